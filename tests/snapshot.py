"""Compares a picture in text with the one that was saved. `UPDATE_SNAPSHOTS=1 pytest` saves new ones."""

import os
from pathlib import Path

FOLDER = Path(__file__).with_name("snapshots")


def assert_matches_snapshot(name, text):
    path = FOLDER / f"{name}.txt"
    text = "".join(line.rstrip() + "\n" for line in text.split("\n"))
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(text, encoding="utf-8", newline="\n")
    assert text == path.read_text(encoding="utf-8")
