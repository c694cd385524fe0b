"""Fills the holes that widgets leave on the screen with their drawings, a frame at a time."""

import asyncio
import time
from collections.abc import Iterator
from fractions import Fraction
from functools import cache, lru_cache, partial
from math import ceil
from typing import Any

from textual.app import App
from textual.geometry import Region

from tui.drawing.vector.colours import THEMES, Theme
from tui.drawing.vector.raster import Grid, Patch
from tui.explorer.widgets.pictured import Pictured, View
from tui.pixels.answers import SIZE_QUESTIONS, Answers, CharacterSize
from tui.pixels.display import Display
from tui.pixels.holes import Tile
from tui.pixels.sixel import Sixel

FRAMES_A_SECOND = 32
SECONDS_BETWEEN_TRIES = 1
"""How often a frame is tried again while the terminal does not reply."""
TILE_WIDTH, TILE_HEIGHT = 6, 3
"""In characters. Smaller tiles send fewer pixels when something moves, but each tile has a fixed cost."""
GRIDS_KEPT = 4


class Projector:
    """Decides when a frame is due, and cuts the widgets' drawings into tiles for the display."""

    def __init__(self, app: App[Any], answers: Answers, character_size: CharacterSize) -> None:
        self.display = Display(answers, self._write)
        self.character_size = character_size
        self._app = app
        self._answers = answers
        self._has_the_terminal = True
        """False while the shell or a text editor has the terminal."""
        self._is_frame_queued = False
        self._is_waiting_for_a_reply = False
        self._timer: asyncio.TimerHandle | None = None
        self._grid_for = lru_cache(maxsize=GRIDS_KEPT)(Grid)
        """Makes a `Grid`, or returns a recent one, which remembers the tiles that each stamp reaches."""
        answers.on_reply = self._on_reply

    def wake(self) -> None:
        """Asks for a frame, after the keys that are waiting. Any thread may call this."""
        if not self._is_frame_queued:
            self._is_frame_queued = True
            self._app.call_later(self._send_frame_if_ready)

    def start_again(self) -> None:
        """Sends everything anew: the window has a new size or font, or another program has used it."""
        self._has_the_terminal = True
        self.display.forget()
        self.display.send(SIZE_QUESTIONS)
        self._app.screen.refresh()

    def leave(self) -> None:
        """Takes the images away, and sends no more until `start_again`."""
        if self._has_the_terminal:
            self._has_the_terminal = False
            self.display.leave()

    def _write(self, text: str) -> None:
        if self._app._driver:
            self._app._driver.write(text)

    def _on_reply(self) -> None:
        if self._is_waiting_for_a_reply or self._has_font_changed():
            self.wake()

    def _has_font_changed(self) -> bool:
        return self._latest_character_size() != self.character_size

    def _latest_character_size(self) -> CharacterSize:
        return self._answers.character_size() or self.character_size

    def _wake_in(self, seconds: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(seconds, self.wake)

    def _send_frame_if_ready(self) -> None:
        self._is_frame_queued = False
        if self._timer:
            self._timer.cancel()
        if not self._has_the_terminal:
            return
        # This flag makes the next reply wake the projector. Replies come in another thread, so if the flag
        # were set after `is_behind`, a reply between the two would wake nothing.
        self._is_waiting_for_a_reply = True
        self.display.call_again_if_silent()
        if self.display.is_behind():
            self._wake_in(SECONDS_BETWEEN_TRIES)
            return
        self._is_waiting_for_a_reply = False
        self._send_frame()

    def _send_frame(self) -> None:
        next_frame_at = time.monotonic() + 1 / FRAMES_A_SECOND
        self.character_size = self._latest_character_size()
        theme: Theme = "dark" if self._app.current_theme.dark else "light"
        wanted: dict[Tile, Patch] = {}
        is_moving = False
        for region, view in self._views():
            wanted |= self._cut(region, view, theme)
            is_moving |= view.is_moving
        is_whole = self.display.show(wanted, partial(sixel_for, theme, self._answers.colours))
        if not is_whole:
            self.wake()
        elif is_moving:
            self._wake_in(next_frame_at - time.monotonic())

    def _views(self) -> Iterator[tuple[Region, View]]:
        """Each widget's drawing, with its place on the screen."""
        # A dialog covers only a part of the screen under it, whose drawings go on showing.
        top_first = reversed(self._app.screen_stack)
        main_screen = next(screen for screen in top_first if not screen.is_modal)
        for widget in main_screen.walk_children(Pictured):
            if view := widget.view():
                yield widget.content_region, view

    def _cut(self, region: Region, view: View, theme: Theme) -> dict[Tile, Patch]:
        """A widget's drawing, as a patch for each tile that shows."""
        corner_x, corner_y = view.corner.real, view.corner.imag
        character = self.character_size
        pixel_of_column = _edges(region.column_range, corner_x, character.width)
        pixel_of_row = _edges(region.line_range, corner_y, character.height)

        def in_pixels(tile: Tile) -> tuple[int, int, int, int]:
            """The part of the drawing that a tile shows."""
            left, right = pixel_of_column[tile.x], pixel_of_column[tile.x + tile.width]
            top, bottom = pixel_of_row[tile.y], pixel_of_row[tile.y + tile.height]
            return left, top, right, bottom

        columns_a_tile = _rounded_up(TILE_WIDTH, character.width)
        rows_a_tile = _rounded_up(TILE_HEIGHT, character.height)
        tile_size_in_pixels = int(columns_a_tile * character.width), int(rows_a_tile * character.height)
        whole_widget = Tile(region.x, region.y, region.width, region.height)
        grid = self._grid_for(view.scale, in_pixels(whole_widget), tile_size_in_pixels)
        stamps_in = grid.sort(view.stamps)

        patches = {}
        for grid_row, y in enumerate(range(region.y, region.bottom, rows_a_tile)):
            height = min(rows_a_tile, region.bottom - y)  # The widget's edge may cut the last tile short.
            for grid_column, x in enumerate(range(region.x, region.right, columns_a_tile)):
                width = min(columns_a_tile, region.right - x)
                stamps = stamps_in[grid_column, grid_row]
                for uncovered in self.display.holes.within(Tile(x, y, width, height)):
                    patches[uncovered] = Patch(in_pixels(uncovered), stamps, view.scale, theme)
        return patches


def _rounded_up(characters: int, side: Fraction) -> int:
    """Rounds a number of characters up, until they span whole pixels. At 7.2 pixels each, 6 becomes 10."""
    return ceil(characters / side.denominator) * side.denominator


def _edges(characters: range, first_pixel: float, side: Fraction) -> dict[int, int]:
    """For each column or row, the pixel of the drawing at which it begins.

    There is also an entry for the column or row after the last, which tells where the last one ends.
    """
    numerator, denominator = side.as_integer_ratio()  # Whole numbers are much quicker than fractions.
    start = round(first_pixel)
    edges = {}
    for count in range(len(characters) + 1):
        edges[characters.start + count] = start + count * numerator // denominator
    return edges


@cache
def sixel_for(theme: Theme, most_colours: int) -> Sixel:
    """The encoder whose palette has a theme's colours."""
    colours = THEMES[theme]
    grounds = [colours["ground"], colours["paper"]]
    return Sixel(list(colours.values()), grounds, most_colours)
