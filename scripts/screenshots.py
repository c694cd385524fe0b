"""Remakes the pictures in docs/images by using the explorer: `python -m scripts.screenshots`.

It needs `rsvg-convert` and the Fira Code font (in Debian, librsvg2-bin and fonts-firacode).
"""

import asyncio
import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.tui.user import explorer

IMAGES = Path(__file__).parent.parent / "docs" / "images"

# The picture's name: a bundled puzzle, the terminal's size and the keys to press.
SHOTS = {
    "board": ("Rose window", (112, 34), "s space home" + " right" * 84 + " enter"),
    "maze": ("Colosseum", (140, 43), "s space home" + " right" * 24 + " enter a"),
    "wave": ("Four answers", (80, 24), "v home tab up up tab tab" + " right" * 4),
    "wave-again": ("Four answers", (80, 24), "v home tab up up tab tab" + " right" * 8),
    "colour-ignored": ("Four answers", (80, 24), "v end m"),
    "forgetful": ("Three answers", (80, 24), "v end m m d"),
}


async def take(name: str, title: str, size: tuple[int, int], keys: str) -> None:
    async with explorer(size=size) as user:
        await user.runs(title)
        await user.press(keys)
        await user.pilot.pause()
        # Without this, rsvg-convert closes up the runs of spaces.
        drawing = user.app.export_screenshot().replace("<svg ", '<svg xml:space="preserve" ', 1)
    subprocess.run(["rsvg-convert", "-o", IMAGES / f"{name}.png"], input=drawing.encode(), check=True)


for name, shot in SHOTS.items():
    with TemporaryDirectory() as home:
        os.environ.update(HOME=home, XDG_DATA_HOME=home, COLORTERM="truecolor")
        (folder := Path(home, "empty")).mkdir()
        os.chdir(folder)
        asyncio.run(take(name, *shot))
