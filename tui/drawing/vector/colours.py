"""What each part of a drawing looks like: in the light theme, in the dark one, and in black and white.

A colour never speaks alone: a letter, a number or a shape always says the same.
"""

import re
from typing import Literal

Theme = Literal["light", "dark", "mono"]

_ALL = {
    "paper": ("#ffffff", "#15161b", "#ffffff"),
    "ground": ("#edf0f5", "#262a36", "#f0f0f0"),
    "ink": ("#1c2230", "#f2f4fa", "#000000"),
    "muted": ("#5f6880", "#8f99b3", "#444444"),
    "faint": ("#c3c9d6", "#454c5f", "#bbbbbb"),
    "start": ("#0e8ba1", "#4fd0e3", "#666666"),
    "start-plate": ("#c4ebf1", "#174650", "#dddddd"),
    "target": ("#b86e00", "#ffc857", "#000000"),
    "target-plate": ("#ffe6a3", "#574413", "#dddddd"),
    "reach": ("#c5defc", "#1f4663", "#dddddd"),
    "trail": ("#6d1fe0", "#d9a3ff", "#000000"),
    "old-trail": ("#a877f0", "#a173f2", "#000000"),
    "hint": ("#f07800", "#ff9f1c", "#000000"),
    "cursor": ("#d11fd1", "#ff5cf0", "#000000"),
    # A whole route, from its start to its end
    "route-0": ("#0e8ba1", "#4fd0e3", "#000000"),
    "route-1": ("#2563e0", "#62a0ff", "#000000"),
    "route-2": ("#8438f0", "#b48cff", "#000000"),
    "route-3": ("#c920a8", "#ff7ade", "#000000"),
    "route-4": ("#d9422b", "#ff8a66", "#000000"),
    "route-5": ("#b86e00", "#ffc857", "#000000"),
    # A board
    "wall": ("#4a5369", "#1b1d25", "#555555"),
    "floor": ("#fcfbf7", "#414859", "#ffffff"),
    "grid": ("#d9dbe2", "#2e3341", "#bbbbbb"),
    "taken-back": ("#e2d3fa", "#665c94", "#cccccc"),
    "start-floor": ("#cdeef3", "#3f6a7b", "#e4e4e4"),
    "target-floor": ("#ffe9b0", "#776b4d", "#e4e4e4"),
    "edge": ("#4a5369", "#454c5f", "#555555"),
    "green": ("#35c468", "#35d06c", "#c4c4c4"),
    "black": ("#000000", "#000000", "#ffffff"),
    "red": ("#d62f3e", "#e5384a", "#ffffff"),
    "blue": ("#2563e0", "#2f6fed", "#ffffff"),
    "white": ("#ffffff", "#ffffff", "#ffffff"),
    "on-dark": ("#ffffff", "#ffffff", "#000000"),
    "on-light": ("#000000", "#000000", "#000000"),
    # A maze
    "line-0": ("#2563c9", "#5f9df7", "#000000"),
    "line-1": ("#cf3a6c", "#f783a8", "#8c8c8c"),
    "line-2": ("#a37a00", "#dfc05a", "#505050"),
    "line-3": ("#0895b0", "#4ccfe0", "#9c9c9c"),
    "line-4": ("#474f63", "#b4bccd", "#282828"),
    "line-5": ("#dd5f12", "#f58b4c", "#707070"),
    "way-on": ("#009e42", "#4ff08a", "#000000"),
    "tried": ("#dccbf7", "#4d3d78", "#cccccc"),
    "choice-rim": ("#1c2230", "#262a36", "#000000"),
    "unused": ("#a3abbd", "#5d667d", "#999999"),
    "walker-rim": ("#1c2230", "#ffffff", "#ffffff"),
    "hint-glow": ("#ffd9a8", "#7a4c12", "#bbbbbb"),
    "cursor-glow": ("#f6c4f3", "#6a2a68", "#cccccc"),
    "flood": ("#3f8ae8", "#4f8fe8", "#777777"),
    "frontier-lane": ("#f0a800", "#ffe066", "#000000"),
    "frontier-glow": ("#ffeb99", "#75601f", "#bbbbbb"),
    "dead-end": ("#d62f3e", "#ff6b6b", "#000000"),
    # A search, by the inks of its marks
    "seen": ("#c6d7f3", "#2d4a80", "#dddddd"),
    "frontier": ("#ffd23e", "#ffc857", "#ffffff"),
    "frontier-edge": ("#d99a00", "#ffc857", "#000000"),
    "again": ("#e8ad0c", "#d9ab4e", "#777777"),
    "quiet": ("#44587f", "#b4c6e8", "#333333"),
    "empty-sector": ("#a9b1c0", "#5b6377", "#dddddd"),
    "route": ("#7d41e3", "#7d41e3", "#000000"),
    "missing": ("#ffa640", "#ff9f1c", "#bbbbbb"),
    "alarm": ("#d62f3e", "#e5384a", "#bbbbbb"),
}
ROUTE_COLOURS = [name for name in _ALL if name.startswith("route-")]

THEMES: dict[Theme, dict[str, str]] = {
    "light": {name: light for name, (light, _, _) in _ALL.items()},
    "dark": {name: dark for name, (_, dark, _) in _ALL.items()},
    "mono": {name: mono for name, (_, _, mono) in _ALL.items()},
}


def coloured(svg: str, theme: Theme) -> str:
    """SVG with a theme's colours in place of their names.

    A user's text is never changed, even if it says `fill="red"`, because its quotes are escaped.
    """
    colours = THEMES[theme]

    def with_colour(match: re.Match[str]) -> str:
        attribute, name = match.groups()
        colour = colours.get(name, name)  # A word of SVG's own, such as `none`, stays as it is.
        return f' {attribute}="{colour}"'

    return re.sub(r' (fill|stroke)="([\w-]+)"', with_colour, svg)
