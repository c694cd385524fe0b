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
LEFT_END, RIGHT_END = -45 + 0j, 45 + 0j
"""The ends of a line that runs right across a symbol of the key."""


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
            tag = mark_shape(Mark(number="", ink=ink), side=60, scale=1, way=toward(Heading.EAST))
            yield tag.svg, MEANINGS[ink]
    if has_route:
        yield _lane("trail"), "The way that the search took."


def _lane(colour: str) -> str:
    head = arrowhead(tip=22 + 0j, direction=toward(Heading.EAST), length=42, fill=colour)
    return stroke((LEFT_END, RIGHT_END), colour, WIDTH) + head


def _fork() -> str:
    beginning = -48 + 0j
    fork = -20 + 0j
    just_after_the_fork = fork + 2
    upper_branch = stroke((fork, RIGHT_END - 30j), "line-1", WIDTH)
    lower_branch = stroke((fork, RIGHT_END + 30j), "line-3", WIDTH)
    way_in = stroke((beginning, fork), "line-0", WIDTH)
    dot = symbols.choice(radius=16, is_faint=False)
    return upper_branch + lower_branch + way_in + group(dot.svg, at=just_after_the_fork)


def _bridge() -> str:
    above_the_gap = stroke((-40j, -22j), "line-1", WIDTH)
    below_the_gap = stroke((22j, 40j), "line-1", WIDTH)
    through_the_gap = stroke((LEFT_END, RIGHT_END), "line-0", WIDTH)
    return above_the_gap + below_the_gap + through_the_gap
