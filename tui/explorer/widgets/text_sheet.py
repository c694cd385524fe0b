"""Shows a puzzle of any size as text.

Here a tile is the block of characters that shows one cell. Only the tiles in view are drawn, and after a
move only the rows that have changed are painted again.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from textual.geometry import Offset, Region, Size
from textual.widget import Widget

from solvers.core.geometry import Cell, Heading
from tui.drawing.canvas import Ink, Line, line, trimmed
from tui.drawing.layers import renderer_for
from tui.drawing.painter import Painter, Zoom
from tui.drawing.scene import Scene
from tui.explorer.widgets.panel import appearance_of

ACROSS, DOWN = 0, 1
"""The two axes, as indexes into a size or an offset."""
SMALLEST, LARGEST = 0, -1
"""Indexes into a list of zooms, which is always in order of size."""

CELLS_KEPT_IN_VIEW = 3
"""The cells that scrolling keeps in view on each side of the rider, where there is room."""


class Label(NamedTuple):
    """A text to put over the panel. The top and left borders are at -1."""

    x: int
    y: int
    text: str
    ink: Ink


class TextSheet:
    """One puzzle at one scale, in a panel of one size. `PixelSheet` is its counterpart in pixels."""

    def __init__(
        self,
        panel: Widget,
        painter: Painter[Any],
        scene: Scene,
        room: Size,
        is_switched: bool,
        rows_lent: int,
    ) -> None:
        self._panel = panel
        self._painter = painter
        self._room = room
        self._usual_room = room + Size(0, rows_lent)
        """The room by which the puzzle is scaled and centred, so that a long message does not move it."""
        appearance = appearance_of(panel)
        usual, other = self._two_zooms(scene, has_half_blocks=not appearance.plain)
        self.zoom = other if is_switched else usual
        self._renderer = renderer_for(painter, scene, self.zoom, colourless=appearance.shade == "colourless")
        self._extent = Size(*self._renderer.size)
        """The whole puzzle's size in characters, without its numbers."""
        self._margin = self._renderer.margin
        """The width of the rows' numbers."""
        self.size = self._extent + Size(self._margin, 0)
        self.is_readable = self._fits(scene, self.zoom)
        self.shows_distances = painter.shows_numbers(self.zoom)
        cells_touch = self.zoom.gap == (0, 0)
        self._has_edge = cells_touch and not scene.is_layered
        """A board's squares fill their tiles, so the board needs a line round it."""

    def _two_zooms(self, scene: Scene, has_half_blocks: bool) -> tuple[Zoom, Zoom]:
        """The zoom that the puzzle opens at, and the one that `z` switches to."""
        zooms = self._painter.zooms_for(scene)
        if not has_half_blocks:  # Only half blocks can show two rows of cells in one line.
            zooms = [zoom for zoom in zooms if zoom.rows == 1]
        detailed = [zoom for zoom in zooms if not zoom.is_overview]
        fitting = [zoom for zoom in detailed if self._fits(scene, zoom)]
        numbered = [zoom for zoom in detailed if self._painter.shows_numbers(zoom)]
        is_a_search = scene.mark is not None
        if fitting:
            usual = fitting[LARGEST]
        elif is_a_search and numbered:  # A search that has to scroll anyway may as well show its numbers.
            usual = numbered[SMALLEST]
        else:
            usual = detailed[SMALLEST]

        # `z` gives an overview of a puzzle that has to scroll, if there is one. Otherwise it goes closer.
        if not fitting and zooms[SMALLEST].is_overview:
            return usual, zooms[SMALLEST]
        closer = [zoom for zoom in detailed if zoom.height > usual.height]
        other = closer[SMALLEST] if closer else usual
        return usual, other

    def _fits(self, scene: Scene, zoom: Zoom) -> bool:
        renderer = renderer_for(self._painter, scene, zoom)
        width, height = renderer.size
        return renderer.margin + width <= self._usual_room.width and height <= self._usual_room.height

    def show(self, scene: Scene, speed: int) -> None:
        """Repaints each row of tiles from its first changed tile to its last."""
        before = self._renderer
        if scene == before.scene:
            return
        self._renderer = renderer_for(self._painter, scene, self.zoom, before.colourless)
        origin = self._origin()
        columns = self._columns()
        lefts = self._tile_starts(ACROSS)
        for top in self._tile_starts(DOWN):
            old_tiles = before.tiles(top, columns)
            new_tiles = self._renderer.tiles(top, columns)
            changed = [left for left, old, new in zip(lefts, old_tiles, new_tiles, strict=True) if old != new]
            if changed:
                start, end = changed[0], changed[-1] + self.zoom.width
                region = Region(start, top, width=end - start, height=self.zoom.height).translate(origin)
                self._panel.refresh(region.intersection(self._room.region))

    def scroll_for(self, cell: Cell, layer: int) -> list[int]:
        """The x and y to scroll to, so that a cell is well in view. The view moves as little as it can."""
        view, corner = self._view(), self._renderer.corner_of(cell, layer)
        wanted = []
        for axis in ACROSS, DOWN:
            tile, room = self.zoom.size[axis], view.size[axis]
            cell_length = tile - self.zoom.gap[axis]
            room_on_each_side = (room - cell_length) // 2
            # The clearance is kept in view on each side of the cell. It takes at most a third of a small
            # panel, so that the rider can still move without scrolling.
            clearance = min(CELLS_KEPT_IN_VIEW * tile, room_on_each_side, room // 3)
            needed_start = corner[axis] - clearance
            needed_end = corner[axis] + cell_length + clearance
            view_start = view.offset[axis]
            if view_start + room < needed_end:
                view_start = needed_end - room
            if view_start > needed_start:
                view_start = needed_start
            wanted.append(view_start)
        return wanted

    def place_at(self, x: float, y: float) -> tuple[Cell, Heading, int | None] | None:
        """The cell at a point of the panel, the way into it that is nearest, and its layer."""
        origin = self._origin()
        tile, heading = self.zoom.place_at(x - origin.x, y - origin.y)
        cell, layer = self._renderer.cell_at(tile)
        is_on_a_board = layer is None or 0 <= layer < len(self._painter.layers)
        return (cell, heading, layer) if is_on_a_board and self._painter.puzzle.contains(cell) else None

    def free_row(self) -> int:
        """The panel's row below the puzzle and its bottom edge, where a banner can go."""
        return self._origin().y + self._extent.height + 1

    def begin_painting(self) -> list[Label]:
        """Called before the lines are asked for. It returns the labels that go over them."""
        # Every line needs these three, so they are worked out once.
        self._painted_origin = self._origin()
        self._painted_columns = self._columns()
        self._painted_scroll_x = self._panel.scroll_offset.x
        return [*self._top_and_bottom_edges(), *self._ruler(), *self._pointer_to_goal()]

    def line(self, y: int) -> Line:
        """One line of the panel: the row's number, which stays put, and the tiles, which scroll."""
        origin, columns, scrolled = self._painted_origin, self._painted_columns, self._painted_scroll_x
        y -= origin.y
        if not 0 <= y < self._extent.height:
            return line(" " * self._room.width)
        # Scrolling moves the origin to the left. Adding it back gives the column where the tiles come into
        # view, and the number gets all the columns before that one.
        number_width = origin.x + scrolled
        tiles_width = min(self._extent.width - scrolled, self._room.width - number_width)
        blank_width = self._room.width - number_width - tiles_width

        number = self._renderer.row_number(y).rjust(number_width)
        # The first and the last tile may be only partly in view.
        cut_left = scrolled % self.zoom.width
        cut_right = len(columns) * self.zoom.width - cut_left - tiles_width
        tiles = trimmed(self._renderer.line(y, columns), cut_left, cut_right)
        if not self._has_edge:
            return line(number, "muted") + tiles + line(" " * blank_width)
        left_edge = line(" " if scrolled else "│", "faint")
        right_edge = line("│".ljust(blank_width) if blank_width else "", "faint")
        # The left edge takes the place of the space after the number.
        return line(number[:-1], "muted") + left_edge + tiles + right_edge

    def _top_and_bottom_edges(self) -> Iterator[Label]:
        if not self._has_edge:
            return
        origin, view = self._origin(), self._view()
        corner_width = 1  # An edge begins with its corner, which sticks out to the left of the tiles.
        straight = "─" * self._extent.width
        row_above, row_below = origin.y - 1, origin.y + self._extent.height
        edges = {row_above: f"┌{straight}┐", row_below: f"└{straight}┘"}
        x = origin.x + view.x - corner_width
        in_view = slice(view.x, view.right + corner_width)
        for y, edge in edges.items():
            if 0 <= y < self._room.height:
                yield Label(x, y, edge[in_view], "faint")

    def _ruler(self) -> Iterator[Label]:
        """The columns' numbers, on the line above the puzzle, which may be the border."""
        view = self._view()
        view_in_the_panel = self._origin() + view.offset
        ruler = self._renderer.ruler(self._columns(), view.column_range)
        numbers = ruler.lstrip()
        indent = len(ruler) - len(numbers)
        yield Label(view_in_the_panel.x + indent, view_in_the_panel.y - 1, numbers, "muted")

    def _pointer_to_goal(self) -> Iterator[Label]:
        """For a goal that is out of view: a label on the nearest edge."""
        view = self._view()
        corner = self._renderer.corner_of(self._painter.puzzle.goal)
        x, y = Offset(*corner) + Offset(*self.zoom.label_at)  # This is the goal's middle, in the drawing.
        is_beyond = {"↑": y < view.y, "→": x >= view.right, "↓": y >= view.bottom, "←": x < view.x}
        arrows = "".join(arrow for arrow in is_beyond if is_beyond[arrow])
        if arrows:
            text = f" {self._painter.goal_symbol} {arrows} "
            over_the_goal = Region(x - len(text) // 2, y, len(text), 1)
            moved_into_view = over_the_goal.translate_inside(view)
            in_the_panel = self._origin() + moved_into_view.offset
            yield Label(in_the_panel.x, in_the_panel.y, text, "target")

    def _tile_starts(self, axis: int) -> range:
        """Where each tile in view begins, `ACROSS` or `DOWN`."""
        tile, start = self.zoom.size[axis], self._panel.scroll_offset[axis]
        end = min(start + self._room[axis], self._extent[axis])
        out_of_view = start % tile  # The first tile may begin before the view does.
        return range(start - out_of_view, end, tile)

    def _columns(self) -> range:
        """The puzzle's columns that are in view, counted from 1."""
        starts = self._tile_starts(ACROSS)
        first = starts.start // self.zoom.width + 1
        return range(first, first + len(starts))

    def _view(self) -> Region:
        """The part of the drawing that there is room to show."""
        return Region(*self._panel.scroll_offset, self._room.width - self._margin, self._room.height)

    def _origin(self) -> Offset:
        """Where the top left tile begins in the panel. A small puzzle is centred."""
        spare = self._usual_room - self.size  # Textual's sizes never go below zero.
        left = spare.width // 2 + self._margin
        top = (spare.height + 1) // 2  # An odd row goes above the puzzle, where the columns' numbers are.
        return Offset(left, top) - self._panel.scroll_offset
