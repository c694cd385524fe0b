"""The search's loop as a few lines of code, with the values of one step."""

from typing import Any, NamedTuple

from solvers.analysis.recording import Recording
from solvers.core.geometry import HEADINGS, MOVES, ahead
from solvers.core.model import Model
from solvers.core.puzzle import AnyVisit
from tui.drawing.canvas import ARROWS, Line, line
from tui.drawing.painter import Painter

WIDTH = 30
SET_UP = "queue = [start]"
TAKE = "  state = queue.take()"
STEP = "    new = step(state, move)"
WALK_BACK = "walk parents back to start"


class StepValues(NamedTuple):
    """The lines that show one step of the search, in place of `TAKE` and `STEP`."""

    taken: Line
    moves: list[Line]


def code_lines(model: Model[Any], full: Model[Any], step: StepValues | None) -> tuple[Line, ...]:
    """A model's search. The lines that differ from the full search are lit, and two show a step's values."""
    replacements: dict[str, list[Line]] = {}
    if step:  # The lines before and after the loop give up their room to the values.
        replacements = {SET_UP: [], TAKE: [step.taken], STEP: step.moves, WALK_BACK: []}
    lines: list[Line] = []
    for text, usual in zip(_loop(model), _loop(full), strict=True):
        if text in replacements:
            lines += replacements[text]
        elif text == usual:
            lines.append(line(text))
        else:
            lines.append(line(text.ljust(WIDTH), "mode"))
    return tuple(lines)


def values(painter: Painter[Any], recording: Recording, taken: AnyVisit) -> StepValues:
    """The line for the state that left the queue, and a line for what each move led to."""
    state, model = taken.state, recording.model
    attempts = recording.attempts(taken)
    if "heading" in model.keeps:
        ways = {move: state.heading.after(move) for move in MOVES}
    else:
        ways = {way.letter: way for way in HEADINGS}
    lines = []
    for move, way in ways.items():
        if way in attempts:
            new, seen_as = attempts[way]
            result = line(f"{name_of(model, new, in_words=True)} ", "strong")
            if seen_as:
                result += line(f"seen at {seen_as.depth}", "warning")
            else:
                result += line(f"new at {taken.depth + 1}", "good")
        else:
            is_inside = recording.puzzle.contains(ahead(state.cell, way))
            result = line(painter.obstacle if is_inside else "the edge", "error")
        lines.append(line(f"    {move}: ") + result)
    name = name_of(model, state, in_words=True)
    return StepValues(line("  state = ") + line(f"{name} at {taken.depth}", "strong"), lines)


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
