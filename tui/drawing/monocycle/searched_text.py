"""Draws a searched square of a board as text: its number, and a letter for each colour so far."""

from functools import lru_cache

from solvers.core.geometry import Heading
from solvers.monocycle.rules import COLOURS, Colour
from tui.drawing.canvas import Canvas, Line, Picture, line, plain_text
from tui.drawing.monocycle.square import LANDMARK_INKS, Square, draw_square
from tui.drawing.painter import Zoom
from tui.drawing.scene import SYMBOLS, Mark


@lru_cache(maxsize=8192)
def draw_searched(letter: str, mark: Mark | None, sides: frozenset[Heading], zoom: Zoom) -> Picture:
    """A square in a search. The route crosses its edges at `sides`."""
    is_green_board = _is_green_board(zoom)
    # T is named on every board, and S only on the green one, where the search begins.
    is_named = letter == "T" or (letter == "S" and is_green_board)
    name = letter if is_named else ""
    if not mark:
        if letter != "T":
            bare = Square("#" if letter == "#" else ".")
            return draw_square(bare, zoom, colourless=False)
        # In its usual colour, a T that has not been reached would pass for the frontier.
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


def _is_green_board(zoom: Zoom) -> bool:
    """Whether the green board of five is being painted. A board on its own counts as the green one."""
    return zoom.layer in (Colour.GREEN, None)


def _label(name: str, mark: Mark, zoom: Zoom) -> Line:
    """The square's name, if it is S or T, and its number."""
    if not name:
        return line(mark.text, mark.ink)
    if not mark.text and not mark.wheel:
        return line(f"{name} ", mark.ink)
    is_reached = bool(mark.number or mark.wheel)
    is_landmark_lit = is_reached and _is_green_board(zoom)
    name_ink = LANDMARK_INKS[name] if is_landmark_lit else mark.ink
    if len(name + mark.number) < zoom.width:
        return line(name, name_ink) + line(mark.text, mark.ink)
    # The name would touch the number on its left, so an underline stands for it.
    is_fault = mark.ink in SYMBOLS
    ink = mark.ink if is_fault else name_ink
    return line(mark.text, f"{ink} underlined")


def _colours(mark: Mark, room: int) -> Line:
    """The colours that have come down, or the newest that fit. Once all five have, none is shown."""
    if len(mark.wheel) == len(COLOURS):
        return ()
    newest = mark.wheel[-room:]
    colours = (COLOURS[each] for each in sorted(newest))  # They are written in the wheel's order.
    return tuple((colour.letter.lower(), colour.word) for colour in colours)


def _write(canvas: Canvas, zoom: Zoom, y: int, runs: Line) -> None:
    """Writes some text so that it ends just right of the centre, or as near there as it can."""
    x, _ = zoom.label_at
    length = len(plain_text(runs))
    # `end` is the column after the last character.
    usual_end = x + 2
    end_after_one_space = 1 + length  # A space keeps the text apart from that of the square to the left.
    end = min(max(usual_end, end_after_one_space), zoom.width)
    canvas.paste(end - length, y, (runs,))
