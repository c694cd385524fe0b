"""Draws a searched square of a board as text: its number, and a letter for each colour so far."""

from functools import lru_cache

from solvers.core.geometry import Heading
from solvers.monocycle.rules import COLOURS, Colour
from tui.drawing.canvas import Canvas, Line, Picture, length_of, line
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
            # A square with no mark is only wall or floor. Even S is plain floor until it is reached.
            bare = Square("#" if letter == "#" else ".")
            return draw_square(bare, zoom, colourless=False)
        # In its usual colour, a T that has not been reached would pass for the frontier.
        mark = Mark("", "floor awaited" if is_green_board else "floor muted")
    is_wheel_filling = 0 < len(mark.wheel) < len(COLOURS)
    if mark.ink == "seen" and is_wheel_filling:  # A square stays floor until it has had all five colours.
        mark = mark._replace(ink="floor outline")

    paper = "wall" if letter == "#" else mark.ink
    if sides:  # The route's line would be lost on its own colour.
        paper = "floor" if mark.wheel else "seen"
    canvas = Canvas(*zoom.size, paper)
    canvas.put_spokes(zoom.label_at, sides, "trail")
    label = _label(name, mark, zoom)
    _, y = zoom.label_at
    # The colours' letters go on the row below the label. Without that row, they show only if no number does.
    has_free_row_below = zoom.height > 1 and not sides
    if has_free_row_below:
        _write(canvas, zoom, y + 1, _colours(mark, room=zoom.width))
    elif not mark.text:
        label += _colours(mark, room=zoom.width - len(name))
    _write(canvas, zoom, y, label)
    return canvas.picture()


def _is_green_board(zoom: Zoom) -> bool:
    """Whether the green board of five is being painted. A board on its own counts as the green one."""
    return zoom.layer in (Colour.GREEN, None)


def _label(name: str, mark: Mark, zoom: Zoom) -> Line:
    """The square's name, if it is S or T, and the mark's text: its number, after any symbol of a fault."""
    if not name:
        return line(mark.text, mark.ink)
    if not mark.text and not mark.wheel:
        # A label ends just right of the centre, so a space after a lone name puts the name on the centre.
        return line(f"{name} ", mark.ink)
    is_reached = bool(mark.number or mark.wheel)
    is_landmark_lit = is_reached and _is_green_board(zoom)
    name_ink = LANDMARK_INKS[name] if is_landmark_lit else mark.ink
    has_room_for_name = len(name + mark.number) < zoom.width
    if has_room_for_name:
        return line(name, name_ink) + line(mark.text, mark.ink)
    # The name would touch the next square's number, so it is left out. An underline shows S or T instead.
    is_fault = mark.ink in SYMBOLS
    ink = mark.ink if is_fault else name_ink
    return line(mark.text, f"{ink} underlined")


def _colours(mark: Mark, room: int) -> Line:
    """A letter for each colour that has come down, until all five have.

    If there is `room` for only some of the letters, those of the latest colours are kept.
    """
    if len(mark.wheel) == len(COLOURS):
        return ()
    newest = mark.wheel[-room:]
    letters: Line = ()
    for number in sorted(newest):  # They are written in the wheel's order.
        colour = COLOURS[number]
        letters += line(colour.letter.lower(), ink=colour.word)
    return letters


def _write(canvas: Canvas, zoom: Zoom, y: int, runs: Line) -> None:
    """Writes some text so that it ends just right of the centre, or as near there as it can."""
    centre, _ = zoom.label_at
    length = length_of(runs)
    last_column = centre + 1
    x = last_column - length + 1
    x = max(x, 1)  # A space keeps the text apart from that of the square to the left.
    x = min(x, zoom.width - length)  # It matters more that the text ends inside its own square.
    canvas.paste(x, y, (runs,))
