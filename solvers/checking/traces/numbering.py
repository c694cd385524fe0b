"""The ways in which the values on a line may stand for states."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, islice, permutations, product
from typing import Any, NamedTuple

from solvers.checking.traces.lines import COMPASS, HEADING_NAMES, NUMBERS, TIME_LABELS, TraceLine, Value
from solvers.core.geometry import HEADINGS, Cell, Heading, distance
from solvers.core.puzzle import AnyPuzzle
from solvers.core.tracing import Tracing

SAMPLE = 200
"""So many lines show what a column holds."""

MAX_LAYOUTS, MAX_NUMBERINGS = 120, 12_000
"""A line of many small numbers can be taken in countless ways. Only the plainest are tried."""

HEADING_ORDERS = sorted(
    permutations(HEADINGS), key=lambda order: (order[0].opposite != order[2], order[0].after("R") != order[1])
)
"""The most usual first: clockwise, anticlockwise, and then the rest."""


class Column(NamedTuple):
    """The place of one value on every line."""

    family: int
    place: int

    def of(self, line: TraceLine) -> Value:
        values = line.values[self.family]
        return values[self.place] if -len(values) <= self.place < len(values) else None

    def shifted(self, places: int) -> "Column":
        return Column(self.family, self.place + places)


class LineLayout(NamedTuple):
    """Where one state stands on a line."""

    cell: int
    """The place of the first of its two numbers."""
    heading: Column
    colour: Column | None

    def columns(self) -> list[Column]:
        cell = Column(NUMBERS, self.cell)
        return [cell, cell.shifted(1), self.heading, *filter(None, [self.colour])]


@dataclass(frozen=True)
class Numbering:
    """One way to read a trace's lines."""

    tracing: Tracing[Any]
    layout: LineLayout
    source: LineLayout | None
    """If a line is a move, where the state that it leaves stands."""
    origin: Cell
    column_first: bool
    headings: Mapping[Value, Heading]
    colours: Sequence[Value]
    """From green on, as far as the trace shows them."""

    def read(self, line: TraceLine, layout: LineLayout) -> Any:
        """A state, or None if the line has no such heading or colour."""
        heading = self.headings.get(layout.heading.of(line))
        colour = layout.colour.of(line) if layout.colour else None
        if heading is None or colour not in self.colours:
            return None
        cell = _cell_on(line, layout, self.origin, self.column_first)
        return self.tracing.state(cell, heading, self.colours.index(colour))

    def write(self, state: Any) -> str | None:
        """A state in the student's numbers, if the trace shows what they would be."""
        cell = [place - 1 + first for place, first in zip(state.cell, self.origin, strict=True)]
        heading = [name for name, heading in self.headings.items() if heading == state.heading]
        colour = self.colours[self.tracing.colour_of(state) :][:1]
        if not heading or not colour:
            return None
        values = [*(reversed(cell) if self.column_first else cell), *heading, *colour]
        pairs = list(zip(self.layout.columns(), values, strict=False))
        if all(column.family == NUMBERS for column, _ in pairs):
            pairs.sort()
        return " ".join(shown(value) for _, value in pairs)

    def oddness(self) -> float:
        """How rare it is among students, as the number of right lines that it takes to make up for that."""
        order = list(self.headings.values())
        goes_round = len(order) < 3 or order[0].opposite == order[2]
        return (
            2 * (not goes_round)
            + (order[0] != Heading.NORTH) / 2
            + self.column_first
            + (self.origin[0] != self.origin[1])
            + min(2, _untidiness(self.layout)[2] / 2)
        )

    def spare_columns(self, line: TraceLine) -> list[Column]:
        """The numbers that are no part of a state. One of them may be the time."""
        used = self.layout.columns() + (self.source.columns() if self.source else [])
        return [Column(NUMBERS, at) for at in range(len(line.numbers)) if (NUMBERS, at) not in used]


def shown(value: Value) -> str:
    return str(value).upper() if len(str(value)) == 1 else str(value)


def numberings(
    puzzle: AnyPuzzle, tracing: Tracing[Any], lines: Sequence[TraceLine], as_moves: bool
) -> Iterator[Numbering]:
    """Those that put the first line near the start, the plainest first."""
    return islice(_numberings(puzzle, tracing, lines, as_moves), MAX_NUMBERINGS)


def _numberings(
    puzzle: AnyPuzzle, tracing: Tracing[Any], lines: Sequence[TraceLine], as_moves: bool
) -> Iterator[Numbering]:
    columns = _columns(lines[:SAMPLE])
    states = _layouts(tracing, columns, len(lines[0].numbers))
    reach = len(tracing.opening(puzzle))
    for layout, source in _move_layouts(states) if as_moves else [(state, None) for state in states]:
        places = [
            (origin, column_first)
            for column_first, origin in product((False, True), tracing.origins)
            if distance(_cell_on(lines[0], layout, origin, column_first), puzzle.start.cell) <= reach
        ]
        if not places:
            continue
        printed = columns[layout.heading] + (columns[source.heading] if source else [])
        headings = heading_numberings(printed, tracing.mirrors)
        colours = _colour_numberings(lines, layout, source, len(tracing.colours))
        for place, heading_names, colour_names in product(places, headings, colours):
            yield Numbering(tracing, layout, source, *place, heading_names, colour_names)


def _cell_on(line: TraceLine, layout: LineLayout, origin: Cell, column_first: bool) -> Cell:
    pair: Any = line.numbers[layout.cell : layout.cell + 2]
    row, column = reversed(pair) if column_first else pair
    return row + 1 - origin[0], column + 1 - origin[1]


def _columns(sample: Sequence[TraceLine]) -> dict[Column, list[Value]]:
    """Where lines have different counts of names, these are also counted from the end."""
    columns = {}
    for family in range(len(sample[0].values)):
        counts = {len(line.values[family]) for line in sample}
        most = min(max(counts), 6) if family != NUMBERS else max(counts)
        for place in [*range(most), *(range(-most, 0) if len(counts) > 1 else ())]:
            values = [Column(family, place).of(line) for line in sample]
            is_time = family == NUMBERS and sample[-1].labels[place] in TIME_LABELS
            if values.count(None) <= len(values) // 4 and not is_time:
                columns[Column(family, place)] = values
    return columns


def _layouts(tracing: Tracing[Any], columns: Mapping[Column, list[Value]], numbers: int) -> list[LineLayout]:
    headings = [column for column in columns if _may_be_headings(column, columns)]
    if any(_names_headings(columns[column]) for column in headings):
        headings = [column for column in headings if column.family != NUMBERS]
    colours: list[Column | None] = [column for column in columns if _may_be_colours(columns[column])]
    layouts = [
        LineLayout(*places)
        for places in product(range(numbers - 1), headings, colours if tracing.colours else [None])
    ]
    possible = (layout for layout in layouts if _all_differ(layout.columns()))
    return sorted(possible, key=_untidiness)[:MAX_LAYOUTS]


def _untidiness(layout: LineLayout) -> tuple[int, int, int]:
    """Names leave no doubt, and numbers usually stand together, as row, column, heading, colour."""
    places = [column.place for column in layout.columns() if column.family == NUMBERS]
    gaps = max(places) - min(places) + 1 - len(places)
    return len(places), gaps, sum(abs(place - layout.cell - due) for due, place in enumerate(places))


def _move_layouts(states: Sequence[LineLayout]) -> Iterator[tuple[LineLayout, LineLayout | None]]:
    """Two states that are printed alike. The second is where the move leads, or else where it began."""
    for pair in combinations(states, 2):
        left, right = sorted(pair, key=lambda layout: layout.cell)
        alike = all(
            a.family == b.family and (a.family != NUMBERS or b.place - a.place == right.cell - left.cell)
            for a, b in zip(left.columns(), right.columns(), strict=True)
        )
        if alike and _all_differ(left.columns() + right.columns()):
            yield right, left
            yield left, right


def _all_differ(columns: Sequence[Column]) -> bool:
    return len(set(columns)) == len(columns)


def _may_be_headings(column: Column, columns: Mapping[Column, list[Value]]) -> bool:
    values = columns[column]
    if column.family != NUMBERS:
        return any(_mostly_in(names, values) for names in HEADING_NAMES)
    neighbours = [columns.get(column.shifted(side), []) for side in (-1, 1)]
    if any({*values, *other} == {-1, 0, 1} and _are_offsets(values, other) for other in neighbours if other):
        return False
    return _mostly_in(range(5), values) or len(set(values)) <= 4


def _names_headings(values: Sequence[Value]) -> bool:
    """Several points of the compass and nothing else, so no number need be tried as the heading."""
    return len(set(values)) > 1 and set(values) <= {*COMPASS, *"nesw"}


def _are_offsets(downs: Sequence[Value], rights: Sequence[Value]) -> bool:
    return all((down == 0) != (right == 0) for down, right in zip(downs, rights, strict=True))


def _may_be_colours(values: Sequence[Value]) -> bool:
    """Every search begins with a few green states."""
    first = values[:4]
    return (
        "g" in first
        or "green" in first
        or all(isinstance(v, int) and -5 <= v <= 5 for v in first[1:] or first)
    )


def _mostly_in(wanted: Any, values: Sequence[Value]) -> bool:
    return 2 * sum(value in wanted for value in values) >= len(values)


def heading_numberings(values: Sequence[Value], mirrors: bool) -> list[Mapping[Value, Heading]]:
    used = set(values)
    if not all(isinstance(value, int) for value in used):
        names = max(HEADING_NAMES, key=lambda names: len(used & names.keys()))
        mirrored = {name: way.opposite if way % 2 else way for name, way in names.items()}
        return [names, mirrored] if mirrors else [names]
    codes: Sequence[Any] = range(1, 5) if 4 in used and 0 not in used else range(4)
    if len(used) <= 4 and not used & {-1, 1, 3} and not used <= set(codes):  # degrees, or letters' codes
        codes = list(dict.fromkeys(values))
    distinct: dict[object, Mapping[Value, Heading]] = {}
    for order in HEADING_ORDERS:
        headings = dict(zip(codes, order, strict=False))
        distinct.setdefault(tuple(map(headings.get, used)), headings)
    return list(distinct.values())


def _colour_numberings(
    lines: Sequence[TraceLine], layout: LineLayout, source: LineLayout | None, count: int
) -> list[list[Value]]:
    """Whatever they are called, the colours first appear in the wheel's order."""
    if not layout.colour:
        return [[None]]
    names = list(islice(dict.fromkeys(map(layout.colour.of, lines)), count))
    if len(names) == 1:
        return [names, ["green", *names]] if source or len(lines) == 1 else [names]
    return [names, [names[1], names[0], *names[2:]]]  # if the start is not printed, a roll may come first
