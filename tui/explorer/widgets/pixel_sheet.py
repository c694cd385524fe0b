"""Shows a puzzle in pixels: whole, or close up round the rider.

A point or a size in pixels is a complex number, as in the drawings: `real` is across, and `imag` is down.

The pitch is the number of pixels from one cell to the next. At a puzzle's full pitch, every detail can be
read. On a screen with very small pixels, the drawing is then magnified by a whole number, the density.
"""

from collections.abc import Callable
from math import ceil
from typing import Any

from textual.geometry import Region, Size

from solvers.core.geometry import Cell, Heading
from solvers.core.puzzle import AnyPuzzle
from tui.drawing.canvas import Line, line
from tui.drawing.glide import Glide
from tui.drawing.painter import Painter
from tui.drawing.scene import Scene
from tui.drawing.vector.shapes import PITCH, Stamp
from tui.explorer.widgets.pictured import Pictured, View
from tui.pixels.answers import CharacterSize
from tui.pixels.holes import HOLE

MAX_AREA = 2500
"""A puzzle with more cells than this is shown as text."""
USUAL_LINE_HEIGHT = 20
"""The pixels in a line of text at a density of 1. Where a line is twice as high, the density is 2."""
SMALLEST_PITCH = 5
READABLE_PITCH = 20
MOST_GROWTH = 1.7
"""How far a small puzzle may grow beyond its full pitch."""
CLOSE_GROWTH = 1.6
"""`z` enlarges a puzzle by at least this factor."""
CLOSE_SHARE = 0.7
"""`z` enlarges a puzzle to at least this share of its full pitch."""
MOST_DRIFT = 0.3
"""The share of the panel by which the rider may leave its centre before the picture scrolls."""


class PixelSheet:
    """One puzzle at one scale, in a panel of one size. `TextSheet` is its counterpart in text."""

    def __init__(
        self,
        panel: Pictured,
        painter: Painter[Any],
        scene: Scene,
        room: Size,
        is_close: bool,
        character: CharacterSize,
    ) -> None:
        from tui.drawing.illustrators import illustrator_for  # Text starts sooner without this.

        self._panel = panel
        self._room = room
        character_width, character_height = character
        self._character = complex(character_width, character_height)
        self._room_in_pixels = self._in_pixels(*room)
        density = max(1, round(character_height / USUAL_LINE_HEIGHT))
        puzzle = painter.puzzle
        full_pitch = illustrator_for(puzzle).scale * PITCH

        def size_at(pitch: int) -> complex:
            scale = pitch / PITCH
            return illustrator_for(puzzle, scale, scene.is_layered).size * scale * density

        fitting = _largest_fitting_pitch(puzzle, self._room_in_pixels, full_pitch * MOST_GROWTH, size_at)
        self.is_readable = fitting is not None and fitting >= READABLE_PITCH
        """Whether the whole puzzle is in view, and its numbers can be read."""
        pitch = fitting or READABLE_PITCH  # A puzzle that has to scroll anyway may as well be readable.
        if is_close:
            pitch = round(max(full_pitch * CLOSE_SHARE, pitch * CLOSE_GROWTH))

        self._drawing = illustrator_for(puzzle, pitch / PITCH, scene.is_layered)
        self.shows_distances = self._drawing.shows_distances
        self._scale = self._drawing.scale * density
        self._extent = self._drawing.size * self._scale
        """The whole drawing's size in pixels."""
        columns, rows = self._in_characters(self._extent)
        self.size = Size(ceil(columns), ceil(rows))
        self._glide = Glide(scene, scene)
        self._still_stamps: list[Stamp] = []
        """The stamps of the still picture, kept to be used again. It is empty while anything moves."""

    def show(self, scene: Scene, speed: int) -> None:
        if scene != self._glide.scene:
            self._glide = self._glide.on_to(scene, speed)
            self._still_stamps = []
            self._panel.redraw_pixels()

    def view(self) -> View:
        is_moving = self._glide.is_moving()
        stamps = self._still_stamps
        if not stamps:
            stamps = self._drawing.stamps(self._glide.moment())
        # Only a picture that has come to rest will be the same in the next frame.
        self._still_stamps = [] if is_moving else stamps
        return View(stamps, self._scale, self._corner(), is_moving)

    def portrait(self, box: Region) -> View:
        """The rider alone at this moment, to fill a box in another panel."""
        is_moving = self._glide.is_moving()
        scene = self._glide.moment()
        size = self._in_pixels(*box.size)
        side = min(size.real, size.imag)
        # The portrait is a square, which stands on the middle of the box's bottom edge.
        in_the_box = complex((size.real - side) / 2, size.imag - side)
        in_the_panel = self._in_pixels(*box.offset) + in_the_box
        corner = -in_the_panel  # A view needs the opposite: where the panel begins, seen from the portrait.
        stamps = self._drawing.portrait(scene.route, scene.share) if scene.route else []
        return View(stamps, side / PITCH, corner, is_moving)

    def scroll_for(self, cell: Cell, layer: int) -> list[int]:
        """Scrolling sends the whole picture, so it waits until the cell nears an edge, then centres it."""
        x, y = self._in_characters(self._drawing.centre_of(cell, layer) * self._scale)
        scrolled = self._panel.scroll_offset
        return [
            _scroll_along_one_axis(place=x, scrolled=scrolled.x, room=self._room.width),
            _scroll_along_one_axis(place=y, scrolled=scrolled.y, room=self._room.height),
        ]

    def place_at(self, x: float, y: float) -> tuple[Cell, Heading, int | None] | None:
        pixel = self._corner() + self._in_pixels(x, y)
        return self._drawing.place_at(pixel / self._scale)

    def line(self, y: int) -> Line:
        return line(HOLE * self._room.width)

    def free_row(self) -> int:
        """The panel's first row below the puzzle, where a banner can go."""
        _, bottom = self._in_characters(self._extent - self._corner())
        return ceil(bottom)

    def _corner(self) -> complex:
        """The point of the drawing, in pixels, at the panel's top left. A small puzzle is centred."""
        spare = (self._room_in_pixels - self._extent) / 2
        margin = complex(max(0, spare.real), max(0, spare.imag))
        return self._in_pixels(*self._panel.scroll_offset) - margin

    def _in_pixels(self, x: float, y: float) -> complex:
        return complex(x * self._character.real, y * self._character.imag)

    def _in_characters(self, pixels: complex) -> tuple[float, float]:
        columns = pixels.real / self._character.real
        rows = pixels.imag / self._character.imag
        # Without the rounding, a tiny error of floating point could make `ceil` add a whole character.
        return round(columns, 3), round(rows, 3)


def _largest_fitting_pitch(
    puzzle: AnyPuzzle, room: complex, limit: float, size_at: Callable[[int], complex]
) -> int | None:
    """The largest pitch, up to a limit, at which the whole drawing fits the room. None if there is none.

    A pitch is a whole number of pixels, so that all the walls look alike.
    """
    room_for_a_cell = min(room.real / puzzle.columns, room.imag / puzzle.rows)
    largest = int(min(limit, room_for_a_cell))
    # The drawing has margins round its cells, so it may need a smaller pitch than they alone would.
    for pitch in reversed(range(SMALLEST_PITCH, largest + 1)):
        size = size_at(pitch)
        if size.real <= room.real and size.imag <= room.imag:
            return pitch
    return None


def _scroll_along_one_axis(place: float, scrolled: int, room: int) -> int:
    """Where to scroll to, so that a place is near the centre. If it is near enough already, nothing moves."""
    centred = round(place - room / 2)
    is_near_enough = abs(centred - scrolled) < room * MOST_DRIFT
    return scrolled if is_near_enough else centred
