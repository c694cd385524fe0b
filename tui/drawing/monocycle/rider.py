"""Draws the rider: an arrow as large as its square, with the colour that is down in its tail."""

from solvers.core.geometry import OFFSETS, Heading
from solvers.monocycle.rules import Colour
from tui.drawing.canvas import ARROWS, POINTERS, Canvas, Ink
from tui.drawing.painter import Zoom


def draw_rider(canvas: Canvas, zoom: Zoom, heading: Heading, colour: Colour, plain: bool) -> None:
    if zoom.height == 1:
        canvas.put(zoom.width - 2, 0, POINTERS[heading])
        canvas.put(zoom.width - 1, 0, colour.letter, f"{colour.word} rider")
    elif plain or zoom.height <= 3:
        _draw_in_lines(canvas, zoom, heading, colour)
    else:
        _draw_in_blocks(canvas, zoom, heading, colour)


def draw_turn_hint(canvas: Canvas, zoom: Zoom, way: Heading) -> None:
    """An arrow on the side to turn to. In a square of one row, it takes the letter's place."""
    x, y = _edge(zoom, way) if zoom.height > 1 else (zoom.width - 1, 0)
    if zoom.height == 2:  # clear of the rider's own arrow and letter
        x, y = 0 if way == Heading.WEST else zoom.width - 1, 1
    canvas.put(x, y, ARROWS[way], "hint")


def _edge(zoom: Zoom, way: Heading) -> tuple[int, int]:
    x, y = zoom.label_at
    return ((x, 0), (zoom.width - 1, y), (x, zoom.height - 1), (0, y))[way]


def _draw_in_lines(canvas: Canvas, zoom: Zoom, heading: Heading, colour: Colour) -> None:
    x, y = zoom.label_at
    if heading in (Heading.EAST, Heading.WEST):
        canvas.put(0, y, "━" * zoom.width)
        canvas.put(x, y + 1, f"{colour.letter} ", f"{colour.word} rider")
    else:
        canvas.put_lines(x, 0, "┃" * zoom.height)
        canvas.put(x + 1, y, f"{colour.letter} ", f"{colour.word} rider")
    canvas.put(*_edge(zoom, heading), POINTERS[heading])


def _draw_in_blocks(canvas: Canvas, zoom: Zoom, heading: Heading, colour: Colour) -> None:
    (down, right), half = OFFSETS[heading], zoom.height

    def pixel(x: int, y: int) -> Ink | None:
        across, below = x + 0.5 - half, y + 0.5 - half
        forward, aside = across * right + below * down, abs(across * down + below * right)
        if forward > 0:  # a margin keeps the white apart from a light floor
            return "arrowhead" if forward + aside < half else None
        return colour.word if aside < half / 2 and forward > 1 - half else None

    canvas.put_pixels(pixel)
    x, y = zoom.label_at
    canvas.put(x + (right < 0) - 2 * right, y - down, colour.letter, colour.word)
