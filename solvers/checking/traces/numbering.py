"""The ways in which the numbers on a trace line may stand for a state."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations, product
from typing import Any, NamedTuple

from solvers.checking.traces.splitting import TraceLine
from solvers.core.geometry import HEADINGS, MOVES, Cell, Heading, ahead
from solvers.core.tracing import Tracing

LINES_FOR_A_RARE_HABIT = 2
"""A rare habit, such as putting the column first, costs a numbering this many of its right lines."""


class Numbering(NamedTuple):
    """One guess at what a program means by its numbers."""

    tracing: Tracing[Any]
    origin: Cell
    """What the program calls the top left cell."""
    is_column_first: bool
    is_leaving: bool
    """Whether a line gives the heading with which its cell is left, and so stands for the next cell."""
    headings: Mapping[str, Heading]
    moves: Sequence[str]
    """What the program takes for one move. That may include a half turn."""
    colours: Mapping[str | None, int]
    """For each colour as it is printed, its place on the wheel."""

    def read(self, line: TraceLine) -> Any:
        """The line's state, or None if its heading is not one of the four that this numbering knows."""
        heading = self.headings.get(line.heading)
        if heading is None:
            return None
        row, column = (line.column, line.row) if self.is_column_first else (line.row, line.column)
        top, left = self.origin
        cell = row - top + 1, column - left + 1
        if self.is_leaving:
            cell = ahead(cell, heading)
        return self.tracing.state(cell, heading, self.colours[line.colour])

    def rarity(self) -> int:
        """How many more right lines it takes to prefer this numbering to a usual one."""
        goes_round = _goes_round(list(self.headings.values()))
        rare_habits = [self.is_column_first, self.is_leaving, not goes_round, self.moves != MOVES]
        return LINES_FOR_A_RARE_HABIT * sum(rare_habits)


def _goes_round(order: Sequence[Heading]) -> bool:
    """Whether the headings are listed round the compass, in either direction. N S E W is not."""
    if len(order) != len(HEADINGS):
        return False
    first, _, third, _ = order
    return third == first.opposite


def numberings(tracing: Tracing[Any], lines: Sequence[TraceLine]) -> Iterator[Numbering]:
    """Every numbering, the most usual first."""
    # A search meets the colours in the wheel's order, whatever it calls them.
    colours_met = dict.fromkeys(line.colour for line in lines)
    wheel_size = len(tracing.colours) or 1  # a maze has no colours, so its lines all get the place 0
    colours = {name: place % wheel_size for place, name in enumerate(colours_met)}

    column_first_or_not = [False, True]
    leaving_or_not = [False, True] if tracing.turns_as_it_goes else [False]
    # Besides F, L and R, a kind may let a program make a longer move in one go, such as a half turn.
    move_sets: list[Sequence[str]] = [MOVES]
    with_longer_moves = tuple(tracing.moving.keys())
    if with_longer_moves != MOVES:
        move_sets.append(with_longer_moves)
    choices = product(tracing.origins, column_first_or_not, leaving_or_not, _heading_tables(lines), move_sets)
    for origin, is_column_first, is_leaving, headings, moves in choices:
        yield Numbering(tracing, origin, is_column_first, is_leaving, headings, moves, colours)


def _heading_tables(lines: Sequence[TraceLine]) -> Iterator[Mapping[str, Heading]]:
    """Each way in which the printed headings may stand for the four true ones."""
    printed = dict.fromkeys(line.heading for line in lines)
    if any(name.isalpha() for name in printed):
        yield {heading.letter: heading for heading in HEADINGS}
        return
    name_lists = [["0", "1", "2", "3"], ["1", "2", "3", "4"]]
    # A program may use any other four numbers, such as degrees, or the character codes of N, E, S and W.
    if len(printed) <= len(HEADINGS):
        name_lists.append(sorted(printed, key=int))
    for names, order in product(name_lists, permutations(HEADINGS)):
        yield dict(zip(names, order, strict=False))  # a short trace may not show all four names
