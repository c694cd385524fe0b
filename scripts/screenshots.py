"""Remakes the pictures in docs/images with the explorer and `draw`: `python -m scripts.screenshots`.

It needs `rsvg-convert` and the Fira Code font (in Debian, librsvg2-bin and fonts-firacode).
"""

import asyncio
import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.tui.user import explorer
from tui.cli import run

IMAGES = Path(__file__).parent.parent / "docs" / "images"

# The picture's name: a bundled puzzle or a command line, the terminal's size and the keys to press.
SHOTS = {
    "board": ("Rose window", (120, 34), "s space home" + " right" * 84 + " enter"),
    "maze": ("Colosseum", (120, 40), "s space home" + " right" * 24),
    "editing": ("Heart", (120, 34), "e" + " up" * 5 + " right" * 2 + " space"),
    "five-boards": ("Four answers", (120, 34), "v end"),
    "one-state": ("Four answers", (120, 34), "v home" + " right" * 7 + " ." * 3),
    "colour-ignored": ("Four answers", (120, 34), "v end m"),
    "forgetful": ("Three answers", (120, 36), "a v end m m d"),
    "trace": ("case.in --trace case.trace", (80, 24), "d"),
}


# The example in docs/traces.md, from a program that lets the rider go one column too far.
FILES = {
    "case.in": "2 1\nS\nT\n0 0\n",
    "case.trace": "0 0 0 0 time=0\n0 0 3 0 time=1\n0 0 1 0 time=1\n0 0 2 0 time=2\n"
    "0 1 1 1 time=2\n1 0 2 1 time=3\n0 1 0 1 time=3\n0 1 2 1 time=3\n",
}


async def take(name: str, title: str, size: tuple[int, int], keys: str) -> None:
    is_bundled = title.split()[0] not in FILES
    for file, text in {} if is_bundled else FILES.items():
        Path(file).write_text(text, encoding="utf-8", newline="\n")
    async with explorer(*([] if is_bundled else title.split()), size=size) as user:
        await (user.runs(title) if is_bundled else user.settles())
        await user.press(keys)
        await user.settles()
        # Without this, rsvg-convert closes up the runs of spaces.
        drawing = user.app.export_screenshot().replace("<svg ", '<svg xml:space="preserve" ', 1)
    subprocess.run(["rsvg-convert", "-o", IMAGES / f"{name}.png"], input=drawing.encode(), check=True)


def draw_replay() -> None:
    board = IMAGES.parent.parent / "puzzles" / "monocycle" / "heart.in"
    run(["draw", str(board), "--route", "--animate", "-o", str(IMAGES / "replay.svg")])


draw_replay()
for name, shot in SHOTS.items():
    with TemporaryDirectory() as home:
        os.environ.update(HOME=home, XDG_DATA_HOME=home, COLORTERM="truecolor")
        (folder := Path(home, "empty")).mkdir()
        os.chdir(folder)
        asyncio.run(take(name, *shot))
