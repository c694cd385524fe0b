"""What each part of a drawing looks like, in colour and for a black-and-white printer.

A colour never speaks alone: a letter, a number or a shape always says the same.
"""

from collections.abc import Mapping

_BOTH = {
    "paper": ("#ffffff", "#ffffff"),
    "ink": ("#1c2230", "#000000"),
    "muted": ("#5f6880", "#444444"),
    "start": ("#1596ad", "#777777"),
    "start-plate": ("#cdeef3", "#f2f2f2"),
    "target": ("#a85f00", "#000000"),
    "target-plate": ("#ffe9b0", "#f2f2f2"),
    "reach": ("#dbeafe", "#eeeeee"),
    "rider": ("#b5179e", "#000000"),
    # A board
    "wall": ("#566078", "#777777"),
    "grid": ("#d3d8e2", "#bbbbbb"),
    "track": ("#6b3fb0", "#000000"),
    "green": ("#35c468", "#c4c4c4"),
    "black": ("#1c2230", "#ffffff"),
    "red": ("#d62f3e", "#ffffff"),
    "blue": ("#2563e0", "#ffffff"),
    "white": ("#ffffff", "#ffffff"),
    "on-green": ("#06210f", "#000000"),
    "on-black": ("#ffffff", "#000000"),
    "on-red": ("#ffffff", "#000000"),
    "on-blue": ("#ffffff", "#000000"),
    "on-white": ("#1c2230", "#000000"),
    # A maze
    "block": ("#dfe4ec", "#dcdcdc"),
    "kerb": ("#7d879e", "#555555"),
    "dead-end": ("#c62f3e", "#000000"),
    "walk": ("#dcc4fa", "#cccccc"),
    "walk-edge": ("#a67fdc", "#777777"),
    # A search, by the inks of its marks
    "seen": ("#d9e8fd", "#ececec"),
    "frontier": ("#ffd23e", "#ffffff"),
    "again": ("#fdeebb", "#ffffff"),
    "route": ("#dcc4fa", "#ffffff"),
    "missing": ("#f9b87c", "#ffffff"),
    "alarm": ("#ff9d9d", "#ffffff"),
}

Colours = Mapping[str, str]

IN_COLOUR: Colours = {name: both[0] for name, both in _BOTH.items()}
MONO: Colours = {name: both[1] for name, both in _BOTH.items()}
