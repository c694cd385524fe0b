"""The ways in which the numbers on a trace line may stand for a state."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations, product, starmap
from typing import Any, NamedTuple

from solvers.checking.traces.splitting import TraceLine
from solvers.core.geometry import HEADINGS, MOVES, Cell, Heading, ahead
from solvers.core.tracing import Tracing


class Numbering(NamedTuple):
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

    def read(self, line: TraceLine) -> Any:
        """The line's state, or None if it has a fifth heading."""
        if (heading := self.headings.get(line.heading)) is None:
            return None
        row, column = (line.column, line.row) if self.is_column_first else (line.row, line.column)
        cell = row + 1 - self.origin[0], column + 1 - self.origin[1]
        cell = ahead(cell, heading) if self.is_leaving else cell
        return self.tracing.state(cell, heading, self.colours[line.colour])

    def rarity(self) -> int:
        """How many more right lines it takes to prefer this numbering to a usual one."""
        order = list(self.headings.values())
        goes_round = len(order) == len(HEADINGS) and order[0].opposite == order[2]
        return 2 * sum([self.is_column_first, self.is_leaving, not goes_round, self.moves != MOVES])


def numberings(tracing: Tracing[Any], lines: Sequence[TraceLine]) -> Iterator[Numbering]:
    """Every numbering, the most usual first."""
    printed = dict.fromkeys(line.heading for line in lines)
    headings = [{heading.letter: heading for heading in HEADINGS}]
    if not any(map(str.isalpha, printed)):
        names = [["0", "1", "2", "3"], ["1", "2", "3", "4"]]
        if len(printed) <= len(HEADINGS):  # such as degrees, or the codes of letters
            names.append(sorted(printed, key=int))
        headings = [dict(zip(*pair, strict=False)) for pair in product(names, permutations(HEADINGS))]
    # A search meets the colours in the wheel's order, whatever it calls them.
    met = dict.fromkeys(line.colour for line in lines)
    colours = {name: place % (len(tracing.colours) or 1) for place, name in enumerate(met)}
    leaving = [False, True] if tracing.turns_as_it_goes else [False]
    moves = dict.fromkeys([MOVES, tuple(tracing.moving)])
    return starmap(
        Numbering, product([tracing], tracing.origins, [False, True], leaving, headings, moves, [colours])
    )
