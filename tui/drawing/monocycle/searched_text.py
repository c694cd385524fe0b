"""Draws a searched square of a board as text: its number, and a letter for each colour so far."""

from functools import lru_cache

from solvers.core.geometry import Heading
from solvers.monocycle.rules import COLOURS
from tui.drawing.canvas import Canvas, Line, Picture, line, plain_text
from tui.drawing.monocycle.square import LANDMARK_INKS, Square, draw_square
from tui.drawing.painter import Zoom
from tui.drawing.scene import Mark


@lru_cache(maxsize=8192)
def draw_searched(letter: str, mark: Mark | None, sides: frozenset[Heading], zoom: Zoom) -> Picture:
    """A square in a search. The route crosses its edges at `sides`."""
    is_green_board = not zoom.layer  # The only board counts as the green one.
    name = letter if letter == "T" or (letter == "S" and is_green_board) else ""
    if not mark and name != "T":
        return draw_square(Square("#" if letter == "#" else "."), zoom, colourless=False)
    if not mark:  # In its usual colour, a T that has not been reached would pass for the frontier.
        mark = Mark("", "floor awaited" if is_green_board else "floor muted")
    if mark.ink == "seen" and 0 < len(mark.wheel) < len(COLOURS):  # Only a finished square is a tile.
        mark = mark._replace(ink="floor outline")

    paper = "wall" if letter == "#" else mark.ink
    if sides:  # The route's line would be lost on its own colour.
        paper = "floor" if mark.wheel else "seen"
    canvas = Canvas(*zoom.size, paper)
    canvas.put_spokes(zoom.label_at, sides, "trail")
    label = _label(name, mark, zoom)
    _, y = zoom.label_at
    if zoom.height > 1 and not sides:
        _write(canvas, zoom, y + 1, _colours(mark, room=zoom.width))
    elif not mark.text:
        label += _colours(mark, room=zoom.width - len(name))
    _write(canvas, zoom, y, label)
    return canvas.picture()


def _label(name: str, mark: Mark, zoom: Zoom) -> Line:
    """The square's name, if it is S or T, and its number."""
    if not name:
        return line(mark.text, mark.ink)
    if not mark.text and not mark.wheel:
        return line(f"{name} ", mark.ink)
    is_landmark_lit = not zoom.layer and (mark.number or mark.wheel)
    name_ink = LANDMARK_INKS[name] if is_landmark_lit else mark.ink
    if len(name + mark.number) < zoom.width:
        return line(name, name_ink) + line(mark.text, mark.ink)
    # The name would touch the number on its left, so an underline stands for it.
    ink = name_ink if mark.text == mark.number else mark.ink
    return line(mark.text, f"{ink} underlined")


def _colours(mark: Mark, room: int) -> Line:
    """The colours that have come down, or the newest that fit. Once all five have, none is shown."""
    if len(mark.wheel) == len(COLOURS):
        return ()
    colours = (COLOURS[each] for each in sorted(mark.wheel[-room:]))
    return tuple((colour.letter.lower(), colour.word) for colour in colours)


def _write(canvas: Canvas, zoom: Zoom, y: int, runs: Line) -> None:
    """Writes some text so that it ends just right of the centre, or as near there as it can."""
    x, _ = zoom.label_at
    length = len(plain_text(runs))
    end = min(zoom.width, max(x + 2, length + 1))
    canvas.paste(end - length, y, (runs,))
