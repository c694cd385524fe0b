"""Lays out a saved picture's page: a title, the drawing, its caption and its key."""

from collections.abc import Iterable, Sequence
from html import escape
from textwrap import wrap
from typing import Any

from rich.cells import cell_len, chop_cells

from solvers.core.text import visible
from tui.drawing.vector.figure import Figure
from tui.drawing.vector.illustrator import Illustrator, KeyLine
from tui.drawing.vector.svg import element, group, text, written

MARGIN = 24
NARROWEST, WIDEST = 520, 760
"""The width between the margins. A drawing is scaled to fit, so that the words can be read in print."""
LEAST_DETAIL = 0.6
"""The share of its full scale at which a drawing's details can still be read."""

SANS = "Helvetica, Arial, 'DejaVu Sans', sans-serif"
MONOSPACE = "Menlo, Consolas, 'DejaVu Sans Mono', monospace"
LETTER_WIDTH = 0.61
"""A monospaced letter's width as a share of its size. It is an estimate: readers' fonts differ."""

TITLE_SIZE = 20
TITLE_LETTER_WIDTH = 14
COUNTER_SIZE = 15
CAPTION_SIZE = 14

# These are the heights of a line, as multiples of its letters' size.
TITLE_LINE_SPACING = 1.3
CAPTION_LINE_SPACING = 1.4

SPACE_BELOW_TITLE = 8
SPACE_BELOW_DRAWING = 18
SPACE_BELOW_CAPTION = 12

KEY_SIZE = 13
KEY_LETTER_WIDTH = 7.1
KEY_LINE_HEIGHT = 17
KEY_INDENT = 46
"""The room for an entry's symbol, to the left of its words."""
SYMBOL_X = 17
SYMBOL_SCALE = 0.33
LEAST_ENTRY_HEIGHT = 36
ENTRY_PADDING = 8


class Page:
    """A page in SVG, filled from the top down. The drawing's place is empty until `set_drawing`."""

    def __init__(self, drawing: Illustrator[Any], figure: Figure) -> None:
        self._drawing = drawing
        self._title = visible(figure.title)
        self._parts: list[str] = []
        self.scale = min(drawing.scale, WIDEST / drawing.size.real)
        """The drawing's scale on the page."""
        self._text_width = max(NARROWEST, drawing.size.real * self.scale)
        self.width = self._text_width + 2 * MARGIN

        self._y: float = MARGIN
        self._add_heading(figure)
        self._parts_before_drawing = len(self._parts)
        self.drawing_top = self._y
        self.drawing_bottom = self.drawing_top + drawing.size.imag * self.scale
        self._y = self.drawing_bottom + SPACE_BELOW_DRAWING
        self._add_caption([visible(line) for line in figure.caption])
        self._add_key(drawing.key(figure.scene))
        self.height = self._y + MARGIN / 2

    @property
    def longer_side(self) -> float:
        return max(self.width, self.height)

    def zoom_for_details(self, least: float) -> float:
        """How much to enlarge the page, so that a large puzzle's details can be read."""
        readable_scale = LEAST_DETAIL * self._drawing.scale
        zoom_needed = readable_scale / self.scale
        return max(least, zoom_needed)

    def set_drawing(self, svg: str) -> None:
        left = (self._text_width - self._drawing.size.real * self.scale) / 2
        placed = group(svg, at=complex(left, self.drawing_top), scale=self.scale)
        self._parts.insert(self._parts_before_drawing, placed)

    def svg(self, zoom: float, top: int, bottom: int) -> str:
        """The enlarged page between two rows of pixels, as a whole SVG document."""
        view_corner = complex(0, top / zoom)
        view_size = complex(self.width, (bottom - top) / zoom)
        paper_height = self.height + 1  # The rows of pixels are rounded, so they may reach beyond the page.
        svg = element(
            "svg",
            element("title", escape(self._title)),
            element("rect", width=self.width, height=paper_height, fill="paper"),
            group("\n".join(self._parts), at=complex(MARGIN, 0), font_family=SANS, fill="ink"),
            **{"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"},
            role="img",
            viewBox=written(view_corner, view_size),
            width=round(self.width * zoom),
            height=bottom - top,
        )
        return svg + "\n"

    def _add_heading(self, figure: Figure) -> None:
        """The title on the left, and the counter on the right."""
        clock = figure.clock
        top_right = complex(self._text_width, self._y + TITLE_SIZE / 2)
        # The counter has a text for each frame. A still picture has only one, which may be empty.
        counter_texts = [words for words in figure.counter if words]
        for frame, words in enumerate(counter_texts):
            counter = text(top_right, words, COUNTER_SIZE, text_anchor="end", fill="muted")
            next_frame = frame + 1 if frame < clock.last_step else None  # The last text stays on show.
            self._parts.append(clock.showing(counter, first=frame, until=next_frame))
        counter_width = max(map(len, figure.counter)) * COUNTER_SIZE * LETTER_WIDTH
        title_width = self._text_width - counter_width
        letters_per_line = max(1, int(title_width / TITLE_LETTER_WIDTH))
        for words in wrap(self._title, letters_per_line):
            # `wrap` does not know that a Chinese character is wide, so each line is cut again.
            for line in chop_cells(words, letters_per_line):
                self._add_text(0, self._y + TITLE_SIZE / 2, line, TITLE_SIZE, font_weight="bold")
                self._y += TITLE_SIZE * TITLE_LINE_SPACING
        self._y += SPACE_BELOW_TITLE

    def _add_caption(self, lines: Sequence[str]) -> None:
        if not lines:
            return
        longest = max(1, *map(cell_len, lines))
        room_for_a_letter = self._text_width / longest
        size_that_fits = room_for_a_letter / LETTER_WIDTH
        size = min(CAPTION_SIZE, size_that_fits)
        verbatim = {"font_family": MONOSPACE, "xml:space": "preserve"}
        for line in lines:
            self._add_text(0, self._y + size / 2, line, size, **verbatim)
            self._y += size * CAPTION_LINE_SPACING
        self._y += SPACE_BELOW_CAPTION

    def _add_key(self, key: Iterable[KeyLine]) -> None:
        letters_per_line = int((self._text_width - KEY_INDENT) / KEY_LETTER_WIDTH)
        for symbol, words in key:
            lines = wrap(words, letters_per_line)
            height = max(LEAST_ENTRY_HEIGHT, KEY_LINE_HEIGHT * len(lines) + ENTRY_PADDING)
            middle = self._y + height / 2
            self._parts.append(group(symbol, at=complex(SYMBOL_X, middle), scale=SYMBOL_SCALE))
            first_line = middle - KEY_LINE_HEIGHT * (len(lines) - 1) / 2
            for number, line in enumerate(lines):
                self._add_text(KEY_INDENT, first_line + KEY_LINE_HEIGHT * number, line, KEY_SIZE)
            self._y += height

    def _add_text(self, x: float, y: float, words: str, size: float, **attributes: object) -> None:
        self._parts.append(text(complex(x, y), words, size, **attributes))
