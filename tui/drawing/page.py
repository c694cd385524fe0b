"""A whole SVG file: a title, the drawing, its caption and its key."""

from collections.abc import Iterable, Sequence
from textwrap import wrap
from typing import Any
from xml.etree.ElementTree import Element, indent, tostring

from rich.cells import cell_len, chop_cells

from solvers.core.puzzle import AnyPuzzle
from solvers.core.text import visible
from tui.drawing.abbott.illustrator import MazeIllustrator
from tui.drawing.monocycle.illustrator import BoardIllustrator
from tui.drawing.svg.clock import Clock
from tui.drawing.svg.colours import Colours
from tui.drawing.svg.illustrator import Figure, Illustrator, KeyLine
from tui.drawing.svg.shapes import add, group, text, written

ILLUSTRATORS: dict[str, type[Illustrator[Any]]] = {"monocycle": BoardIllustrator, "abbott": MazeIllustrator}

NARROWEST, WIDEST, MARGIN = 520, 760, 24
"""The page's widths. A drawing is scaled to fit, so that the words can be read when the page is printed."""
LARGEST_SCALE, LARGEST_PITCH = 1.1, 115
PIXELS_A_UNIT, MOST_PIXELS = 0.6, 8000

SANS = "Helvetica, Arial, 'DejaVu Sans', sans-serif"
MONOSPACE = "Menlo, Consolas, 'DejaVu Sans Mono', monospace"
LETTER_WIDTH = 0.61
"""A monospaced letter's width as a share of its size. It is an estimate: readers' fonts differ."""


def as_svg(puzzle: AnyPuzzle, figure: Figure, colours: Colours) -> str:
    drawing = ILLUSTRATORS[puzzle.kind](puzzle, figure, colours)
    scale = min(LARGEST_SCALE, LARGEST_PITCH / drawing.layout.pitch, WIDEST / drawing.size.real)
    page = _Page(max(NARROWEST, drawing.size.real * scale), colours, visible(figure.title))
    page.add_heading(figure.counter, drawing.clock)
    drawing.draw(page.add_room(drawing.size, scale))
    page.add_caption([visible(line) for line in figure.caption])
    page.add_key(drawing.key())
    return page.finished(max(1, PIXELS_A_UNIT / scale))


class _Page:
    """An SVG page, which is filled from the top down."""

    def __init__(self, width: float, colours: Colours, title: str) -> None:
        self.width = width
        self.colours = colours
        self.title = title
        self.root = Element("svg", xmlns="http://www.w3.org/2000/svg", role="img")
        self.root.set("xmlns:xlink", "http://www.w3.org/1999/xlink")
        add(self.root, "title").text = title
        add(self.root, "rect", width="100%", height="100%", fill=colours["paper"])
        self.body = group(self.root, complex(MARGIN, MARGIN), font_family=SANS, fill=colours["ink"])
        self.y = 0.0

    def add_heading(self, counter: Sequence[str], clock: Clock) -> None:
        counters = group(self.body, complex(self.width, 10), text_anchor="end", fill=self.colours["muted"])
        for frame, words in enumerate(counter):
            if words:
                clock.show(text(counters, 0j, words, 15), frame, frame + 1 if frame < clock.last else None)
        room = self.width - max(map(len, counter)) * 15 * LETTER_WIDTH
        letters = max(1, int(room / 14))
        # Breaking between words does not count the width of Chinese characters, so those are cut again.
        for line in (piece for words in wrap(self.title, letters) for piece in chop_cells(words, letters)):
            text(self.body, complex(0, self.y + 10), line, 20, font_weight="bold")
            self.y += 26
        self.y += 8

    def add_room(self, size: complex, scale: float) -> Element:
        room = group(self.body, complex((self.width - size.real * scale) / 2, self.y), scale)
        self.y += size.imag * scale + 18
        return room

    def add_caption(self, lines: Sequence[str]) -> None:
        size = min(14, self.width / LETTER_WIDTH / max([1, *map(cell_len, lines)]))
        for line in lines:
            element = text(self.body, complex(0, self.y + size / 2), line, size, font_family=MONOSPACE)
            element.set("xml:space", "preserve")
            self.y += size * 1.4
        self.y += 12 * bool(lines)

    def add_key(self, key: Iterable[KeyLine]) -> None:
        for draw_sample, words in key:
            lines = wrap(words, int((self.width - 46) / 7.1))
            height = max(36, 17 * len(lines) + 8)
            middle = self.y + height / 2
            draw_sample(group(self.body, complex(17, middle)))
            for number, line in enumerate(lines):
                text(self.body, complex(46, middle + 17 * (number - (len(lines) - 1) / 2)), line, 13)
            self.y += height

    def finished(self, zoom: float) -> str:
        width, height = self.width + 2 * MARGIN, self.y + 1.5 * MARGIN
        zoom = min(zoom, MOST_PIXELS / max(width, height))
        self.root.set("viewBox", written(0, 0, width, height))
        self.root.attrib |= {"width": str(round(width * zoom)), "height": str(round(height * zoom))}
        indent(self.root, "")
        return tostring(self.root, encoding="unicode") + "\n"
