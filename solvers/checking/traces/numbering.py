"""Picks the values out of a trace's lines, and lists the ways in which they may stand for states."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations, product
from typing import Any, NamedTuple

from solvers.core.geometry import HEADINGS, Cell, Heading, ahead, distance
from solvers.core.puzzle import AnyPuzzle
from solvers.core.tracing import Tracing

Value = int | str | None
Column = tuple[int, int]
"""A family of values, and a place in it. A place below 0 counts from the end of the line."""
Form = tuple[object, ...]
"""What the lines of one print statement share: their count of numbers, and their other words."""

NUMBERS, LETTERS, WORDS = range(3)
COMPASS, SCREEN = [heading.word for heading in HEADINGS], ["up", "right", "down", "left"]
HEADING_NAMES: list[Sequence[Value]] = [COMPASS, SCREEN, *map(list, ["nesw", "urdl", "^>v<", "↑→↓←"])]
HEADING_ORDERS = sorted(permutations(HEADINGS), key=lambda order: order[0].opposite != order[2])
"""Every order of the headings. Those that go round the compass come first."""
ORDERS = ["rchk", "rckh", "hkrc"]
"""The orders in which a state's numbers may stand together: row, column, heading and colour (k)."""

_NAMES = {*COMPASS, *SCREEN, "green", "black", "red", "blue", "white"}
_TIME_LABELS = {"t", "time", "sec", "secs", "seconds", "dist", "dis", "distance", "depth", "cost", "level"}
_ARROW_OR_STYLE = re.compile(r"[-=]+>|<-+(?!\d)|\x1b\[[\d;]*m")
_TOKEN = re.compile(r"([a-z_]\w*(?=\s*=)|[a-z]\d(?=:)|[a-z](?=-?\d))|(-?\d{1,18})|([a-z]+|[\^<>↑→↓←\[(])")
"""A label, as in `x1=2` or `r2`; a number; or a word. A bracket ends a label, as in `dist[2][1]`."""


class TraceLine(NamedTuple):
    number: int
    text: str
    values: tuple[list[Any], ...]
    """The line's values by family, so that a word which only some lines have shifts no number."""
    time: Column | None
    """The number that has a label such as `time`."""
    form: Form

    def at(self, column: Column | None) -> Any:
        if not column:
            return None
        values, place = self.values[column[0]], column[1]
        return values[place] if -len(values) <= place < len(values) else None


def state_lines(texts: Sequence[str], first_number: int) -> Iterator[TraceLine]:
    """The lines that have enough values for a state."""
    for number, text in enumerate(texts, first_number):
        values: tuple[list[Any], ...] = [], [], []
        words, time, before = [], None, ""
        for label, digits, word in _TOKEN.findall(_ARROW_OR_STYLE.sub(" ", text[:400].lower())):
            if digits:
                time = (NUMBERS, len(values[NUMBERS])) if before in _TIME_LABELS else time
                values[NUMBERS].append(int(digits))
            elif (len(word) == 1 and word not in "[(") or word in _NAMES:
                values[LETTERS if len(word) == 1 else WORDS].append(word)
            else:
                words.append(label or word)
            before = label or word
        if 2 <= len(values[NUMBERS]) <= 14 and sum(map(len, values)) >= 3:
            yield TraceLine(number, text, values, time, (len(values[NUMBERS]), *words))


class Numbering(NamedTuple):
    """One way to read a trace's lines as states."""

    tracing: Tracing[Any]
    forms: frozenset[Form]
    """The forms of the lines that hold states. Other lines are headers, or prints of something else."""
    columns: Mapping[str, Column]
    """Where the row (r), the column (c), the heading (h) and the colour (k) stand."""
    origin: Cell
    headings: Mapping[Value, Heading]
    colours: Sequence[Value]
    """The names of the colours from green on, as far as the trace shows them."""
    is_leaving: bool
    """Whether a line gives the heading with which its cell is left, and so stands for the next cell."""

    def read(self, line: TraceLine) -> Any:
        """The line's state, or None if it has no such heading or colour."""
        row, column, name, colour = (line.at(self.columns.get(part)) for part in "rchk")
        if None in (row, column) or name not in self.headings or colour not in self.colours:
            return None
        cell, heading = (row + 1 - self.origin[0], column + 1 - self.origin[1]), self.headings[name]
        cell = ahead(cell, heading) if self.is_leaving else cell
        return self.tracing.state(cell, heading, self.colours.index(colour))

    def write(self, state: Any) -> str:
        """A state in the student's numbers."""
        row, column = ahead(state.cell, state.heading.opposite) if self.is_leaving else state.cell
        heading = next(name for name, heading in self.headings.items() if heading == state.heading)
        colour = dict(enumerate(self.colours)).get(self.tracing.colour_of(state), "?")
        values = {"r": row - 1 + self.origin[0], "c": column - 1 + self.origin[1], "h": heading, "k": colour}
        return " ".join(shown(values[part]) for part in sorted(self.columns, key=self.columns.__getitem__))

    def oddness(self) -> float:
        """How rare this numbering is, as the number of right lines that it takes to make up for that."""
        first, _, third, _ = self.headings.values()
        return (
            2 * (first.opposite != third)
            + (self.columns["c"] < self.columns["r"])
            + (first != HEADINGS[0]) / 2
        )

    def with_colours_of(self, lines: Sequence[TraceLine]) -> "Numbering":
        """This numbering with the colours that the lines name. They first appear in the wheel's order."""
        printed = (line.at(self.columns.get("k")) for line in lines if line.form in self.forms)
        return self._replace(colours=[*dict.fromkeys([*self.colours, *printed])][:5])


def shown(value: Value) -> str:
    return str(value).upper() if len(str(value)) == 1 else str(value)


def numberings(puzzle: AnyPuzzle, tracing: Tracing[Any], lines: Sequence[TraceLine]) -> Iterator[Numbering]:
    """The numberings that put the first line near the start, the plainest first."""
    counts = Counter(line.form for line in lines)
    repeated = [form for form, count in counts.most_common() if count > 1]
    for forms in dict.fromkeys(map(frozenset, [repeated[:1], repeated, repeated[1:2]])):
        chosen = [line for line in lines if line.form in forms]
        for columns in _layouts(chosen, bool(tracing.colours)) if chosen else ():
            row, column = (chosen[0].at(columns[part]) for part in "rc")
            origins = [
                (top, left)
                for top, left in tracing.origins
                if distance((row + 1 - top, column + 1 - left), puzzle.start.cell)
                <= len(tracing.opening(puzzle))
            ]
            headings, colours = ([line.at(columns.get(part)) for line in chosen] for part in "hk")
            leaving = (False, True) if tracing.turns_as_it_goes else (False,)
            for is_leaving, origin, names, wheel in product(
                leaving, origins, _headings(headings, tracing), _wheels(colours)
            ):
                yield Numbering(tracing, forms, columns, origin, names, wheel, is_leaving)


def _layouts(lines: Sequence[TraceLine], has_colour: bool) -> Iterator[dict[str, Column]]:
    """Where a state may stand. Of two on a line, the second comes first: it is where a move leads."""
    first = lines[0]
    numbers = [(NUMBERS, at) for at in range(len(first.values[NUMBERS])) if (NUMBERS, at) != first.time]
    names: dict[tuple[Value, ...], Column] = {}
    for family in LETTERS, WORDS:
        count = min(6, len(first.values[family]))
        for place in [*range(-1, -count - 1, -1), *range(count)]:
            names.setdefault(tuple(line.at((family, place)) for line in lines), (family, place))
    headings = [at for seen, at in names.items() if any({*seen} <= {*known} for known in HEADING_NAMES)]
    colours = [at for seen, at in names.items() if has_colour and {"g", "green"} & {*seen[:4]}]
    for swapped, heading, colour in product((False, True), [*headings, None], [*colours, None]):
        named = {part: column for part, column in (("h", heading), ("k", colour)) if column}
        parts = {*"rchk"[: 3 + has_colour]} - named.keys()
        for order in dict.fromkeys("".join(filter(parts.__contains__, order)) for order in ORDERS):
            starts = range(len(numbers) - len(order) + 1)
            for start in reversed(starts) if len(starts) > len(order) else starts:
                placed = zip(order.replace("rc", "cr") if swapped else order, numbers[start:], strict=False)
                yield dict(placed) | named


def _headings(printed: Sequence[Value], tracing: Tracing[Any]) -> list[dict[Value, Heading]]:
    """What the printed headings may mean. Numbers may have any order, but names mean what they say."""
    used, orders = set(printed), HEADING_ORDERS
    names = next((names for names in HEADING_NAMES if used <= {*names}), None)
    if names:
        mirrored = tuple(way.opposite if way % 2 else way for way in HEADINGS)
        orders = [tuple(HEADINGS)] if tracing.turns_as_it_goes else [tuple(HEADINGS), mirrored]
    elif len(used) == 4 and not used & {1, 2, 3}:  # degrees, or the codes of letters
        names = sorted(used, key=str)
    else:
        names = range(1, 5) if 4 in used and 0 not in used else range(4)
    return [dict(zip(names, order, strict=True)) for order in orders]


def _wheels(printed: Sequence[Value]) -> list[list[Value]]:
    """The colours in the order of their first lines. If the start is not printed, a roll may come first."""
    colours = list(dict.fromkeys(printed))
    if len(colours) > 6 or ("b" in colours and len(colours) == 4):  # a counter; or B for black and blue
        return []
    return [colours[:5], [colours[1], colours[0], *colours[2:5]]] if len(colours) > 1 else [colours]
