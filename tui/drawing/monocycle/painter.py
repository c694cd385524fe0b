"""Draws a monocycle board."""

from functools import lru_cache

from solvers.core.geometry import HEADINGS, Cell, Heading
from solvers.monocycle.rules import COLOURS, Board, BoardState, Colour
from tui.drawing.canvas import ARROWS, JUNCTIONS, POINTERS, Canvas, Ink, Picture
from tui.drawing.monocycle.wheel import wheel_gauge
from tui.drawing.painter import Painter, Zoom
from tui.drawing.scene import Mark, Scene


class BoardPainter(Painter[Board]):
    zooms = Zoom(2, 1, (0, 0)), Zoom(4, 2, (1, 0)), Zoom(6, 3, (2, 1)), Zoom(10, 5, (4, 2))
    search_zooms = (
        Zoom(2, 1, (1, 0), automatic=False),
        Zoom(3, 1, (2, 0)),
        Zoom(4, 2, (2, 0)),
        Zoom(6, 3, (3, 1)),
        Zoom(10, 5, (5, 2)),
    )
    aim = "Reach T with green on the ground."
    goal_symbol = "T"
    gauge_title = "Wheel"

    def tile(self, cell: Cell, scene: Scene, zoom: Zoom) -> Picture:
        square = self.puzzle.plan[self.puzzle.index_of(cell)]
        if square == "#":
            return _wall(zoom, scene.mark(cell))
        paper = (
            "reach" if scene.in_reach and scene.in_reach(cell) else "floor" if sum(cell) % 2 else "floor-2"
        )
        at = scene.rider
        rider = (at.heading, at.colour) if isinstance(at, BoardState) and at.cell == cell else None
        return _square(zoom, square, paper, scene.trail.get(cell, 0), rider, scene.mark(cell))

    def gauge(self, state: BoardState, large: bool, plain: bool) -> Picture:
        return wheel_gauge(state, large, plain)

    @staticmethod
    def example() -> Picture:
        sectors = (
            (f" {colour.letter} {colour.word} ", f"{colour.word} rider")
            for colour in (*COLOURS, Colour.GREEN)
        )
        return (tuple(run for sector in sectors for run in ((" → ", ""), sector))[1:],)

    def states_in(self, cell: Cell) -> dict[str, dict[str, BoardState]]:
        return {
            f"{ARROWS[way]} {way.letter}": {
                colour.letter: BoardState(cell, way, colour) for colour in COLOURS
            }
            for way in HEADINGS
        }


@lru_cache(maxsize=64)
def _wall(zoom: Zoom, mark: Mark | None) -> Picture:
    canvas = Canvas(zoom.width, zoom.height, "wall", "▒")  # solid where there is colour
    if mark:
        canvas.put(zoom.label_at[0] - 2, zoom.label_at[1], mark.text, mark.ink)
    return canvas.picture()


@lru_cache(maxsize=4096)
def _square(
    zoom: Zoom, square: str, paper: Ink, trail: int, rider: tuple[Heading, Colour] | None, mark: Mark | None
) -> Picture:
    landmark = {"S": "start", "T": "target"}.get(square)
    own_paper = mark.ink if mark else landmark or (rider and f"{rider[1].word} rider")
    canvas = Canvas(zoom.width, zoom.height, own_paper or paper)
    x, y = (zoom.width - 1) // 2, (zoom.height - 1) // 2
    canvas.put(x, y, "•" if paper == "reach" else "·", "" if paper == "reach" else "faint")
    if trail:
        _draw_trail(canvas, zoom, trail, "" if own_paper else "trail")
    if mark:
        _draw_mark(canvas, zoom, mark)
    elif landmark:
        canvas.put(x, y, square)
    if landmark and zoom.height > 1 and (square not in mark.text if mark else rider):
        canvas.put(0, 1 if zoom.height == 2 else 0, f"{square} ", landmark)
    if rider and not mark:
        heading, colour = rider
        badge = POINTERS[heading] + colour.letter
        margin = " " if zoom.width > 2 else ""
        canvas.put(x - len(margin), y, f"{margin}{badge}{margin}", f"{colour.word} rider")
    return canvas.picture()


def _draw_trail(canvas: Canvas, zoom: Zoom, sides: int, ink: Ink) -> None:
    x, y = (zoom.width - 1) // 2, (zoom.height - 1) // 2
    if sides & 1 << Heading.NORTH:
        canvas.put_lines(x, 0, "│" * y, ink)
    if sides & 1 << Heading.SOUTH:
        canvas.put_lines(x, y, "│" * zoom.height, ink)
    if sides & 1 << Heading.WEST:
        canvas.put(0, y, "─" * x, ink)
    if sides & 1 << Heading.EAST:
        canvas.put(x, y, "─" * zoom.width, ink)
    canvas.put(x, y, JUNCTIONS[sides], ink)


def _draw_mark(canvas: Canvas, zoom: Zoom, mark: Mark) -> None:
    x, y = zoom.label_at
    canvas.put(x - 2, y, mark.text)
    if zoom.height > 2:
        canvas.put(x - 2, y + 1, mark.detail.rstrip())
