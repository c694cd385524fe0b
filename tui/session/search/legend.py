"""The one line that says what the marks of a search mean."""

from collections.abc import Iterator

from tui.drawing.canvas import Ink, Line, length_of, line
from tui.drawing.scene import SYMBOLS, Scene
from tui.session.search.watched import WatchedSearch

SEPARATOR = line(" · ", "faint")
FAULTS = {"alarm": "goes wrong", "missing": "is missing"}


def legend(search: WatchedSearch, scene: Scene, *, in_pixels: bool, shows_numbers: bool, width: int) -> Line:
    """The legend for the picture as it is drawn now, with as many entries as fit."""
    entries = list(_what_is_lit(search))
    is_board = bool(search.painter.layers)  # A maze has no colours, and so no layers.
    shows_wheels = search.has_colours and not scene.is_layered
    if shows_wheels:
        entries += _wheels(search, in_pixels, shows_numbers)
    elif is_board:
        entries += _tiles(search, in_pixels, shows_numbers)
    else:
        entries += _lanes(in_pixels, shows_numbers)

    whole: Line = ()
    for entry in entries:
        separator = SEPARATOR if whole else ()
        longer = whole + separator + entry
        if length_of(longer) <= width:
            whole = longer
    return whole


def _what_is_lit(search: WatchedSearch) -> Iterator[Line]:
    inks = {ink for _, ink in search.highlights()}
    if search.route_end:
        yield line(" route ", "route")
    elif "frontier" in inks:
        yield _sample("lit", "frontier", "this line" if search.is_trace else "comes next")
    for ink, meaning in FAULTS.items():
        if ink in inks:
            yield _sample(SYMBOLS[ink], ink, meaning)


def _wheels(search: WatchedSearch, in_pixels: bool, shows_numbers: bool) -> Iterator[Line]:
    """The entries for one board, on which each square shows its colours.

    While a route is on show, those colours are dimmed or hidden, so they have no entry.
    """
    if not search.route_end:
        yield _word("wheel" if in_pixels else "letters", "colours so far")
    if shows_numbers:
        yield _word("number", "first time here on green")
    if not search.route_end:
        yield _tile("has all five colours")
    elif in_pixels:
        yield _tile("reached")


def _tiles(search: WatchedSearch, in_pixels: bool, shows_numbers: bool) -> Iterator[Line]:
    """The entries for plain distances, on one board or on five."""
    if shows_numbers:
        yield _sample("number", "seen", "distance from S")
    else:
        yield _tile("reached")
    # A square that was reached earlier joins the queue again for each new heading. It then has its own mark.
    shows_queue = not (search.route_end or search.is_trace)
    if shows_queue and "heading" in search.model.seen_by:
        meaning = "a new heading"
        yield _word("outlined", meaning) if in_pixels else _sample("bold", "again", meaning)


def _lanes(in_pixels: bool, shows_numbers: bool) -> Iterator[Line]:
    """The entries for a maze, whose lanes turn from faint to blue as the search reaches them."""
    yield _word("blue", "reached")
    yield _word("faint", "not yet")
    if shows_numbers:
        yield _word("number", "steps from S")
    yield _word("×", "dead end")
    if in_pixels:
        yield _word("●", "a choice")


def _tile(meaning: str) -> Line:
    return _sample("tile", "seen", meaning)


def _sample(word: str, ink: Ink, meaning: str) -> Line:
    """An entry that is written in the ink that it explains."""
    return line(f" {word} ", ink) + line(f" {meaning}", "muted")


def _word(word: str, meaning: str) -> Line:
    return line(word, "strong") + line(f": {meaning}", "muted")
