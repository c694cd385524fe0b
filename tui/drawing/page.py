"""A whole picture file: a title, the drawing, its caption and its key."""

from collections.abc import Iterable, Sequence
from html import escape
from textwrap import wrap

from rich.cells import cell_len, chop_cells

from solvers.core.puzzle import AnyPuzzle
from solvers.core.text import visible
from tui.drawing.illustrators import illustrator_for
from tui.drawing.vector.clock import Clock
from tui.drawing.vector.colours import Theme, coloured
from tui.drawing.vector.figure import Figure, FigureWriter
from tui.drawing.vector.illustrator import KeyLine
from tui.drawing.vector.svg import element, group, text, written

NARROWEST, WIDEST, MARGIN = 520, 760, 24
"""The page's widths. A drawing is scaled to fit, so that the words can be read when the page is printed."""
MOST_PIXELS = 8000

SANS = "Helvetica, Arial, 'DejaVu Sans', sans-serif"
MONOSPACE = "Menlo, Consolas, 'DejaVu Sans Mono', monospace"
LETTER_WIDTH = 0.61
"""A monospaced letter's width as a share of its size. It is an estimate: readers' fonts differ."""


def as_svg(puzzle: AnyPuzzle, figure: Figure, theme: Theme, zoom: float = 1) -> str:
    drawing = illustrator_for(puzzle, is_layered=figure.scene.is_layered)
    writer, scale = FigureWriter(drawing, figure), min(drawing.scale, WIDEST / drawing.size.real)
    page = _Page(max(NARROWEST, drawing.size.real * scale), visible(figure.title))
    page.add_heading(figure.counter, writer.clock)
    page.add_drawing(writer.svg(), drawing.size, scale)
    page.add_caption([visible(line) for line in figure.caption])
    page.add_key(drawing.key(figure.scene))
    return coloured(page.finished(max(zoom, 0.6 * drawing.scale / scale)), theme)


def as_file(name: str, puzzle: AnyPuzzle, figure: Figure, theme: Theme) -> bytes:
    """A picture as PNG if that is what the file's name asks for, and otherwise as SVG."""
    if not name.lower().endswith(".png"):
        return as_svg(puzzle, figure, theme).encode()
    from tui.drawing.vector.raster import as_png  # SVG needs neither resvg nor Pillow

    return as_png(as_svg(puzzle, figure, theme, zoom=2), system_fonts=True)


class _Page:
    """An SVG page, which is filled from the top down."""

    def __init__(self, width: float, title: str) -> None:
        self.width = width
        self.title = title
        self.parts: list[str] = []
        self.y = 0.0

    def add_heading(self, counter: Sequence[str], clock: Clock) -> None:
        for frame, words in enumerate(filter(None, counter)):
            figures = text(complex(self.width, 10), words, 15, text_anchor="end", fill="muted")
            self.parts.append(clock.showing(figures, frame, frame + 1 if frame < clock.last else None))
        room = self.width - max(map(len, counter)) * 15 * LETTER_WIDTH
        letters = max(1, int(room / 14))
        # Breaking between words does not count the width of Chinese characters, so those are cut again.
        for line in (piece for words in wrap(self.title, letters) for piece in chop_cells(words, letters)):
            self.parts.append(text(complex(0, self.y + 10), line, 20, font_weight="bold"))
            self.y += 26
        self.y += 8

    def add_drawing(self, svg: str, size: complex, scale: float) -> None:
        self.parts.append(group(svg, at=complex((self.width - size.real * scale) / 2, self.y), scale=scale))
        self.y += size.imag * scale + 18

    def add_caption(self, lines: Sequence[str]) -> None:
        size = min(14, self.width / LETTER_WIDTH / max([1, *map(cell_len, lines)]))
        verbatim = {"font_family": MONOSPACE, "xml:space": "preserve"}
        for line in lines:
            self.parts.append(text(complex(0, self.y + size / 2), line, size, **verbatim))
            self.y += size * 1.4
        self.y += 12 if lines else 0

    def add_key(self, key: Iterable[KeyLine]) -> None:
        for symbol, words in key:
            lines = wrap(words, int((self.width - 46) / 7.1))
            height = max(36, 17 * len(lines) + 8)
            middle = self.y + height / 2
            self.parts.append(group(symbol, at=complex(17, middle), scale=0.33))
            for number, line in enumerate(lines):
                self.parts.append(text(complex(46, middle + 17 * (number - (len(lines) - 1) / 2)), line, 13))
            self.y += height

    def finished(self, zoom: float) -> str:
        width, height = self.width + 2 * MARGIN, self.y + 1.5 * MARGIN
        zoom = min(zoom, MOST_PIXELS / max(width, height))
        svg = element(
            "svg",
            element("title", escape(self.title)),
            element("rect", width="100%", height="100%", fill="paper"),
            group("\n".join(self.parts), at=complex(MARGIN, MARGIN), font_family=SANS, fill="ink"),
            **{"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"},
            role="img",
            viewBox=written(0, 0, width, height),
            width=round(width * zoom),
            height=round(height * zoom),
        )
        return svg + "\n"
