"""Remakes the pictures in docs/images, in kitty: `python -m scripts.screenshots`.

It needs what `real_terminals.py` does.
"""

import time
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from PIL import Image, ImageGrab

from scripts.real_terminals import explorer_in

IMAGES = Path(__file__).parent.parent / "docs" / "images"

# The picture's name: the command line, the terminal's size and the keys to press.
SHOTS = {
    "board": ("", (120, 34), "/Rose_window s space Home" + " Right" * 84),
    "maze": ("", (120, 40), "/Two_islands s space Home" + " Right" * 16 + " Return"),
    "editing": ("", (120, 34), "/Heart e" + " Up" * 5 + " Right" * 2 + " space"),
    "five-boards": ("", (120, 34), "/Four_answers v End"),
    "wheels": ("", (120, 34), "/Orchard v Home" + " Right" * 16),
    "one-state": ("", (120, 34), "/Four_answers v Home" + " Right" * 7 + " period" * 3),
    "colour-ignored": ("", (120, 34), "/Four_answers v End m"),
    "forgetful": ("", (120, 36), "/Three_answers a v End m m d"),
    "trace": ("case.in --trace case.trace", (100, 28), "d"),
}

# The example in docs/traces.md, from a program that lets the rider go one column too far.
FILES = {
    "case.in": "2 1\nS\nT\n0 0\n",
    "case.trace": "0 0 0 0 time=0\n0 0 3 0 time=1\n0 0 1 0 time=1\n0 0 2 0 time=2\n"
    "0 1 1 1 time=2\n1 0 2 1 time=3\n0 1 0 1 time=3\n0 1 2 1 time=3\n",
}


def film(window, seconds):
    """The window, 25 times a second, each frame with its time."""
    place = dict(
        line.split("=") for line in window.run("xdotool", "getwindowgeometry", "--shell", window.id).split()
    )
    x, y, width, height = (int(place[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))
    began = time.monotonic()
    while (now := time.monotonic()) < began + seconds:
        yield now, ImageGrab.grab((x, y, x + width, y + height), xdisplay=window.environment["DISPLAY"])
        time.sleep(max(0, now + 0.04 - time.monotonic()))


def record_the_explorer():
    with explorer_in("kitty", (100, 34)) as window:
        frames = []
        for opening, keys, seconds in ("/Heart", "s", 7), ("Escape /Valentine", "f space s plus plus", 12):
            window.press(opening)
            window.settle()
            Thread(target=window.press, args=[keys]).start()
            frames += [(later - now, image) for (now, image), (later, _) in pairwise(film(window, seconds))]
    sample = Image.new("RGB", (frames[0][1].width, frames[0][1].height * 2))
    sample.paste(frames[len(frames) // 3][1])
    sample.paste(frames[-1][1], (0, frames[0][1].height))
    palette = sample.quantize(255, Image.Quantize.MEDIANCUT)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for _, image in frames)
    durations = [round(seconds * 100) * 10 for seconds, _ in frames]
    first.save(IMAGES / "explorer.gif", save_all=True, append_images=rest, duration=durations, loop=0)


record_the_explorer()
for name, (words, size, keys) in SHOTS.items():
    with TemporaryDirectory() as folder:
        for file, text in FILES.items() if words else ():
            Path(folder, file).write_text(text, encoding="utf-8", newline="\n")
        with explorer_in("kitty", size, *words.split(), folder=folder) as window:
            window.press(keys)
            window.save(IMAGES / f"{name}.png")
