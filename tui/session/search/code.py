"""The search's loop as a few lines of code, with the values of one step."""

from typing import Any

from solvers.analysis.recording import Recording
from solvers.core.geometry import HEADINGS, MOVES, ahead
from solvers.core.model import Model
from solvers.core.puzzle import AnyVisit
from tui.drawing.canvas import ARROWS, Line, line
from tui.drawing.painter import Painter

WIDTH = 30
SET_UP, WALK_BACK = "queue = [start]", "walk parents back to start"
TAKE, STEP = "  state = queue.take()", "    new = step(state, move)"


def code_lines(model: Model[Any], full: Model[Any], step: tuple[Line, list[Line]] | None) -> tuple[Line, ...]:
    """A model's search. The lines that differ from the full search are lit, and two show a step's values."""
    # The values take the room of the lines before and after the loop.
    filled = {SET_UP: [], TAKE: [step[0]], STEP: step[1], WALK_BACK: []} if step else {}
    lines: list[Line] = []
    for text, usual in zip(_loop(model), _loop(full), strict=True):
        lines += filled.get(text, [line(text) if text == usual else line(text.ljust(WIDTH), "mode")])
    return tuple(lines)


def values(painter: Painter[Any], recording: Recording, taken: AnyVisit) -> tuple[Line, list[Line]]:
    """The line for the state that left the queue, and a line for what each move led to."""
    state, model, attempts = taken.state, recording.model, recording.attempts(taken)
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
    return line("  state = ") + line(f"{name} at {taken.depth}", "strong"), lines


def name_of(model: Model[Any], state: Any, in_words: bool = False) -> str:
    """A state in short, with only the parts that the model keeps."""
    name = f"{state.cell[0]},{state.cell[1]}"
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
