"""The search's loop as a few lines of code, with the values of one step."""

from typing import Any, NamedTuple

from solvers.analysis.recording import Recording
from solvers.core.geometry import HEADINGS, MOVES, Heading, ahead
from solvers.core.model import Model
from solvers.core.puzzle import AnyVisit
from tui.drawing.canvas import ARROWS, Line, line
from tui.drawing.painter import Painter

CODE_WIDTH = 30
"""The room that the code's lines need, in characters. A lit line is padded to this."""
LIT_INK = "mode"
"""The ink of a line that differs from the full search. It is borrowed from the mode's badge."""
SET_UP = "queue = [start]"
TAKE = "  state = queue.take()"
STEP = "    new = step(state, move)"
WALK_BACK = "walk parents back to start"


class StepValues(NamedTuple):
    """The lines that show one step of the search, in place of `TAKE` and `STEP`."""

    taken: Line
    moves: list[Line]


def code_lines(model: Model[Any], full: Model[Any], values: StepValues | None) -> tuple[Line, ...]:
    """A model's search as code, in which the lines that differ from the full search are lit.

    If a step's `values` are given, they take the place of the lines `TAKE` and `STEP`.
    """
    replacements: dict[str, list[Line]] = {}
    if values:  # The lines before and after the loop give up their room to the values.
        replacements = {SET_UP: [], TAKE: [values.taken], STEP: values.moves, WALK_BACK: []}
    lines: list[Line] = []
    for text, usual in zip(_loop(model), _loop(full), strict=True):
        if text in replacements:
            lines += replacements[text]
        elif text == usual:
            lines.append(line(text))
        else:
            lines.append(line(text.ljust(CODE_WIDTH), LIT_INK))
    return tuple(lines)


def step_values(painter: Painter[Any], recording: Recording, taken: AnyVisit) -> StepValues:
    """The line for the state that left the queue, and a line for what each move led to."""
    state, model = taken.state, recording.model
    open_ways = recording.attempts(taken)  # A move that is blocked has no entry here.
    lines = []
    for letter, way in _ways_to_try(model, state.heading).items():
        if way in open_ways:
            next_state, earlier_visit = open_ways[way]
            next_name = name_of(model, next_state, in_words=True)
            result = line(f"{next_name} ", "strong") + _new_or_seen(taken, earlier_visit)
        else:
            is_inside = recording.puzzle.contains(ahead(state.cell, way))
            result = line(painter.obstacle if is_inside else "the edge", "error")
        lines.append(line(f"    {letter}: ") + result)
    taken_name = name_of(model, state, in_words=True)
    taken_line = line("  state = ") + line(f"{taken_name} at {taken.depth}", "strong")
    return StepValues(taken=taken_line, moves=lines)


def _ways_to_try(model: Model[Any], heading: Heading) -> dict[str, Heading]:
    """The letter of each of a model's moves, with the heading that the move leads to."""
    if "heading" in model.keeps:
        return {move: heading.after(move) for move in MOVES}
    # Without a heading there is no left or right, so the moves are the points of the compass.
    return {way.letter: way for way in HEADINGS}


def _new_or_seen(taken: AnyVisit, earlier_visit: AnyVisit | None) -> Line:
    if earlier_visit:
        return line(f"seen at {earlier_visit.depth}", "warning")
    return line(f"new at {taken.depth + 1}", "good")


def name_of(model: Model[Any], state: Any, in_words: bool = False) -> str:
    """A state in short, with only the parts that the model keeps."""
    row, column = state.cell
    name = f"{row},{column}"
    if "heading" in model.keeps:
        name += ARROWS[state.heading]
    if "colour" in model.keeps:
        name += f" {state.colour.word}" if in_words else state.colour.letter
    return name


def _loop(model: Model[Any]) -> list[str]:
    return [
        f"key = {', '.join(model.seen_by)}",
        SET_UP,
        "while queue:",
        TAKE,
        f"  if {model.goal}: stop",
        f"  for move in {model.moves}:",
        STEP,
        "    if key(new) not in seen:",
        "      mark it and queue it",
        "      parent[new] = state",
        WALK_BACK,
    ]
