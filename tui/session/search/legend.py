"""The one line that says what the marks of a search mean."""

from tui.drawing.canvas import Line, line
from tui.drawing.scene import Scene
from tui.session.search.watched import WatchedSearch

GAP = line("  ")


def legend(search: WatchedSearch, scene: Scene, in_pixels: bool, shows_numbers: bool) -> Line:
    """The legend for the picture as it is drawn now. It fits in 80 columns."""
    has_wheels = search.has_colours and not scene.is_layered
    if has_wheels and in_pixels:
        reached = line("wheel", "strong") + line(" colours so far", "muted")
    elif has_wheels:
        reached = line("k r b w", "strong") + line(" colours so far", "muted")
    elif search.painter.layers:
        reached = line(" blue ", "seen") + line(" reached", "muted")
    else:
        reached = line("faint", "strong") + line(" not reached yet", "muted")
    entries = _what_is_lit(search) + GAP + reached
    if shows_numbers:
        meaning = " first time with green down" if has_wheels else " distance from S"
        entries += GAP + line("number", "strong") + line(meaning, "muted")
    return entries


def _what_is_lit(search: WatchedSearch) -> Line:
    if search.route_end:
        return line(" route ", "route")
    return line(" lit ", "frontier") + line(" this line" if search.is_trace else " comes next", "muted")
