"""Shows a puzzle in pixels: whole, or close up round the rider."""

from math import ceil
from typing import Any

from textual.geometry import Region, Size

from solvers.core.geometry import Cell, Heading
from tui.drawing.canvas import Line, line
from tui.drawing.glide import Glide
from tui.drawing.illustrators import illustrator_for
from tui.drawing.painter import Painter
from tui.drawing.scene import Scene
from tui.drawing.vector.shapes import PITCH
from tui.explorer.widgets.pictured import Pictured, View
from tui.explorer.widgets.sheet import Sheet
from tui.pixels.answers import CellSize
from tui.pixels.holes import HOLE

MAX_AREA = 2500
USUAL_LINE_HEIGHT = 20
"""In pixels. Where a line is twice as high, so is everything in the drawing that has a least size."""
SMALLEST_PITCH, READABLE_PITCH = 5, 20
LARGEST, CLOSER = 1.7, 1.6
"""The most that a small puzzle grows beyond its full scale, and the least that `z` enlarges a puzzle."""


class PixelSheet(Sheet):
    has_pixels = True

    def __init__(
        self, panel: Pictured, painter: Painter[Any], scene: Scene, room: Size, is_close: bool, cell: CellSize
    ) -> None:
        self._panel, self._room = panel, room
        self._density = max(1, round(cell[1] / USUAL_LINE_HEIGHT))
        self._cell = complex(*map(float, cell))
        self._window = complex(room.width * self._cell.real, room.height * self._cell.imag)
        puzzle, full = painter.puzzle, illustrator_for(painter.puzzle).scale * PITCH

        def fits(pitch: int) -> bool:
            spare = (
                self._window
                - illustrator_for(puzzle, pitch / PITCH, scene.is_layered).size
                * pitch
                / PITCH
                * self._density
            )
            return spare.real >= 0 and spare.imag >= 0

        # A cell is a whole number of pixels, so that all the walls look alike.
        most = min(full * LARGEST, self._window.real / puzzle.columns, self._window.imag / puzzle.rows)
        pitch = next(filter(fits, range(int(most), SMALLEST_PITCH, -1)), SMALLEST_PITCH)
        self.is_readable = pitch >= READABLE_PITCH
        if is_close:
            pitch = round(max(full * 0.7, pitch * CLOSER))
        self.drawing = illustrator_for(puzzle, pitch / PITCH, scene.is_layered)
        self._scale = self.drawing.scale * self._density
        self._extent = self.drawing.size * self._scale
        self.size = Size(
            ceil(self._extent.real / self._cell.real - 1e-6), ceil(self._extent.imag / self._cell.imag - 1e-6)
        )
        self.glide = Glide(scene, scene)
        self._still: View | None = None

    def show(self, scene: Scene, speed: int) -> None:
        if scene != self.glide.scene:
            self.glide, self._still = self.glide.on_to(scene, speed), None
            self._panel.redraw_pixels()

    def view(self) -> View:
        if self._still:
            return self._still._replace(corner=self._corner())
        view = View([], self._scale, self._corner(), self.glide.is_moving())
        view = view._replace(stamps=self.drawing.stamps(*self.glide.moment()))
        self._still = None if view.is_moving else view
        return view

    def portrait(self, box: Region) -> View | None:
        scene, share = self.glide.moment()
        size = complex(box.width * self._cell.real, box.height * self._cell.imag)
        side = min(size.real, size.imag)
        corner = round((side - size.real) / 2 - box.x * self._cell.real), round(side - size.imag)
        return View(self.drawing.portrait(scene.route, share), side / PITCH, corner) if scene.route else None

    def scroll_for(self, cell: Cell, layer: int) -> list[int]:
        """Scrolling sends the whole picture, so it waits until the cell nears an edge, then centres it."""
        centre, now = self.drawing.centre_of(cell, layer) * self._scale, self._panel.scroll_offset
        place = centre.real / self._cell.real, centre.imag / self._cell.imag
        return [
            now[axis]
            if abs(place[axis] - now[axis] - side / 2) < side * 0.3
            else round(place[axis] - side / 2)
            for axis, side in enumerate(self._room)
        ]

    def place_at(self, x: float, y: float) -> tuple[Cell, Heading, int | None] | None:
        pixel = complex(*self._corner()) + complex(x * self._cell.real, y * self._cell.imag)
        return self.drawing.place_at(pixel / self._scale)

    def line(self, y: int) -> Line:
        return line(HOLE * self._room.width)

    def free_row(self) -> int:
        return ceil((self._extent.imag - self._corner()[1]) / self._cell.imag)

    def _corner(self) -> tuple[int, int]:
        """The pixel of the drawing at the panel's top left. A small puzzle is centred."""
        (x, y), spare = self._panel.scroll_offset, (self._window - self._extent) / 2
        return round(x * self._cell.real - max(0, spare.real)), round(
            y * self._cell.imag - max(0, spare.imag)
        )
