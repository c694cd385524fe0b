"""A search's queue, and the whole list of its states, as text."""

from typing import Any

from solvers.analysis.recording import Moment, Recording
from solvers.core.model import Model
from solvers.core.puzzle import State
from tui.drawing.canvas import ARROWS, Line, line
from tui.drawing.painter import Painter

ROWS = 2
MARGIN = 7


def name_of(painter: Painter[Any], model: Model[Any], state: Any, in_words: bool = False) -> str:
    """A state in short, with only the parts that the model keeps."""
    name = f"{state.cell[0]},{state.cell[1]}" + ARROWS[state.heading] * ("heading" in model.keeps)
    if "colour" in model.keeps:
        name += f" {painter.layers[state.colour]}" if in_words else painter.colour_letter(state)
    return name


def queue_lines(painter: Painter[Any], moment: Moment, width: int, is_step: bool) -> list[Line]:
    """The state that has just left, then the queue from its head. Its middle gives way if room is short."""
    taken = moment.last_taken
    waiting = moment.frontier

    def entry(state: State) -> str:
        return name_of(painter, moment.recording.model, state)

    room = max(1, width - MARGIN)
    first = [(entry(taken.state), "cursor" if is_step else "muted"), ("◀", "muted")] if taken else []
    shown = waiting if len(waiting) < room else [*waiting[:room], *waiting[-4:]]
    entries = [(entry(visit.state), "") for visit in shown if not taken or visit.parent is not taken]
    if joined := [entry(visit.state) for visit in shown[len(entries) :]]:
        entries.append((" ".join(["new:", *joined]), "good"))
    rows = _wrapped([*first, *(entries or [("empty", "muted")])], room)
    head, tail = entries[:-1][: room // 2], entries[-1:]
    while len(rows) > ROWS and head:
        head.pop()
        rows = _wrapped(
            [*first, *head, (f"({len(waiting) - len(head) - (len(joined) or 1)} more)", "muted"), *tail], room
        )
    return [line(f"{'' if place else ' Queue':{MARGIN}}", "strong") + row for place, row in enumerate(rows)]


def listing(painter: Painter[Any], recording: Recording) -> str:
    """A line for each state, in the order of the queue: row, column, heading, colour and time."""
    rows = (
        (*visit.state.cell, visit.state.heading.letter, *painter.colour_letter(visit.state), visit.depth)
        for visit in recording.visits
    )
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def _wrapped(entries: list[tuple[str, str]], width: int) -> list[Line]:
    rows: list[Line] = [()]
    used = 0
    for text, ink in entries:
        if used and used + len(text) > width:
            rows.append(())
            used = 0
        rows[-1] += (text, ink), (" ", "")
        used += len(text) + 1
    return rows
