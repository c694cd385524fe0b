"""Fills the holes that widgets leave on the screen with their drawings, a frame at a time."""

import asyncio
import time
from fractions import Fraction
from functools import cache, lru_cache
from math import ceil
from typing import Any

from textual.app import App
from textual.geometry import Region

from tui.drawing.vector.colours import THEMES, Theme
from tui.drawing.vector.raster import Grid, Patch
from tui.explorer.widgets.pictured import Pictured, View
from tui.pixels.answers import SIZE_QUESTIONS, Answers, CellSize
from tui.pixels.display import Display
from tui.pixels.holes import Tile
from tui.pixels.sixel import Sixel

FRAMES_A_SECOND = 32
TILE_WIDTH, TILE_HEIGHT = 6, 3
"""In characters. A smaller tile has less to send when something moves, and costs more to begin."""


class Projector:
    def __init__(self, app: App[Any], answers: Answers, cell: CellSize) -> None:
        self.display = Display(answers, lambda text: app._driver and app._driver.write(text))
        self.cell = cell
        self.is_on = True
        """False while the terminal is someone else's."""
        self._app, self._answers = app, answers
        self._is_due = self._is_waiting = False
        self._timer: asyncio.TimerHandle | None = None
        self._grid = lru_cache(maxsize=4)(Grid)
        answers.on_reply = self._on_reply

    def wake(self) -> None:
        """Asks for a frame, after the keys that are waiting. Any thread may call this."""
        if not self._is_due:
            self._is_due = True
            self._app.call_later(self._send_frame)

    def start_again(self) -> None:
        """For a window that has changed its size or its font, or that has been given back."""
        self.is_on = True
        self.display.forget()
        self.display.call(SIZE_QUESTIONS)
        self._app.screen.refresh()

    def leave(self) -> None:
        if self.is_on:
            self.is_on = False
            self.display.leave()

    def _on_reply(self) -> None:
        if self._is_waiting or (self._answers.cell_size() or self.cell) != self.cell:
            self.wake()

    def _send_frame(self) -> None:
        self._is_due, self._is_waiting, began = False, True, time.monotonic()
        if self._timer:
            self._timer.cancel()
        if not self.is_on:
            return
        if not self.display.is_ready():
            self._timer = asyncio.get_running_loop().call_later(1, self.wake)
            return
        self.cell = self._answers.cell_size() or self.cell
        theme: Theme = "dark" if self._app.current_theme.dark else "light"
        screen = next(each for each in reversed(self._app.screen_stack) if not each.is_modal)
        wanted: dict[Tile, Patch] = {}
        is_moving = False
        for widget in screen.walk_children(Pictured):
            if view := widget.view():
                wanted |= self._cut(widget.content_region, view, theme)
                is_moving |= view.is_moving
        is_whole = self.display.show(wanted, lambda: sixel_for(theme, self._answers.colours))
        self._is_waiting = False
        if not is_whole:
            self.wake()
        elif is_moving:
            rest = began + 1 / FRAMES_A_SECOND - time.monotonic()
            self._timer = asyncio.get_running_loop().call_later(rest, self.wake)

    def _cut(self, region: Region, view: View, theme: Theme) -> dict[Tile, Patch]:
        """A widget's drawing, as a patch for each tile that shows."""
        across, down = self.cell
        # Where a character is a fraction of pixels wide, a tile is still a whole number of them.
        width = ceil(TILE_WIDTH / across.denominator) * across.denominator
        height = ceil(TILE_HEIGHT / down.denominator) * down.denominator
        xs = _edges(region.column_range, view.corner.real, across)
        ys = _edges(region.line_range, view.corner.imag, down)
        whole = xs[region.x], ys[region.y], xs[region.right], ys[region.bottom]
        stamps = self._grid(view.scale, whole, (int(width * across), int(height * down))).sort(view.stamps)
        patches = {}
        for row, y in enumerate(range(region.y, region.bottom, height)):
            for column, x in enumerate(range(region.x, region.right, width)):
                tile = Tile(x, y, min(width, region.right - x), min(height, region.bottom - y))
                for piece in self.display.holes.within(tile):
                    box = xs[piece.x], ys[piece.y], xs[piece.x + piece.width], ys[piece.y + piece.height]
                    patches[piece] = Patch(box, stamps[column, row], view.scale, theme)
        return patches


def _edges(characters: range, first: float, side: Fraction) -> dict[int, int]:
    """The pixel at which each of some columns or rows begins, and the one after the last."""
    (pixels, per), start = side.as_integer_ratio(), characters.start
    return {start + step: round(first) + step * pixels // per for step in range(len(characters) + 1)}


@cache
def sixel_for(theme: Theme, most_colours: int) -> Sixel:
    colours = THEMES[theme]
    return Sixel(list(colours.values()), [colours["ground"], colours["paper"]], most_colours)
