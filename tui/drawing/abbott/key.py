"""The key under a saved picture of a maze."""

from collections.abc import Iterator, Set

from solvers.core.geometry import Heading
from tui.drawing.abbott import symbols
from tui.drawing.abbott.network import Network
from tui.drawing.scene import Mark
from tui.drawing.vector.illustrator import KeyLine
from tui.drawing.vector.marks import MEANINGS, mark_shape
from tui.drawing.vector.shapes import toward
from tui.drawing.vector.svg import arrowhead, group, stroke

WIDTH = 11
"""The width of a line in the key."""


def rules_key(network: Network) -> Iterator[KeyLine]:
    """The rules: enough to solve the maze from the page alone."""
    maze = network.maze
    row, column = maze.entrance
    yield (
        symbols.start_badge(radius=36).svg,
        f"Start at S, in row {row} and column {column}, going {maze.heading.word}.",
    )
    yield _lane("line-0"), "Follow your line the way that its arrowheads point. Lines may join."
    yield _fork(), "At a dot, choose one of the lines that leave it."
    yield _bridge(), "A bridge. Stay on your own line."
    if any(map(network.is_dead_end, network.way_in)):
        yield group(symbols.cross("dead-end").svg, scale=2.5), "A dead end."
    aim = "Reach the star in the fewest steps. Each arrowhead is one step."
    yield group(symbols.STAR.svg, scale=1.6), aim


def search_key(inks: Set[str], has_route: bool) -> Iterator[KeyLine]:
    """The key of a search whose marks have these inks."""
    yield _lane("faint"), "Not reached yet."
    yield _lane("flood"), "Reached. A number is the distance at the first arrival."
    for ink in "frontier", "alarm", "missing":
        if ink in inks:
            yield mark_shape(Mark("", ink), side=60, scale=1, way=toward(Heading.EAST)).svg, MEANINGS[ink]
    if has_route:
        yield _lane("trail"), "The way that the search took."


def _lane(colour: str) -> str:
    head = arrowhead(tip=22 + 0j, direction=toward(Heading.EAST), length=42, fill=colour)
    return stroke((-45, 45), colour, WIDTH) + head


def _fork() -> str:
    fork = -20
    upper_branch = stroke((fork, 45 - 30j), "line-1", WIDTH)
    lower_branch = stroke((fork, 45 + 30j), "line-3", WIDTH)
    way_in = stroke((-48, fork), "line-0", WIDTH)
    dot = symbols.choice(radius=16, is_faint=False)
    return upper_branch + lower_branch + way_in + group(dot.svg, at=-18 + 0j)


def _bridge() -> str:
    above_the_gap = stroke((-40j, -22j), "line-1", WIDTH)
    below_the_gap = stroke((22j, 40j), "line-1", WIDTH)
    through_the_gap = stroke((-45, 45), "line-0", WIDTH)
    return above_the_gap + below_the_gap + through_the_gap
