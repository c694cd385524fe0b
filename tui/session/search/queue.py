"""A search's queue, and the whole list of its states, as text."""

from textwrap import wrap
from typing import Any

from solvers.analysis.recording import Moment, Recording
from solvers.core.model import Model
from tui.drawing.canvas import ARROWS, Line, line
from tui.drawing.painter import Painter

MARGIN = 7


def name_of(painter: Painter[Any], model: Model[Any], state: Any, in_words: bool = False) -> str:
    """A state in short, with only the parts that the model keeps."""
    name = f"{state.cell[0]},{state.cell[1]}" + ARROWS[state.heading] * ("heading" in model.keeps)
    if "colour" in model.keeps:
        name += f" {painter.layers[state.colour]}" if in_words else painter.colour_letter(state)
    return name


def queue_lines(painter: Painter[Any], moment: Moment, width: int) -> list[Line]:
    """The queue from its head, as far as it fits in two rows."""
    names = " ".join(
        name_of(painter, moment.recording.model, visit.state) for visit in moment.frontier[:width]
    )
    rows = wrap(names or "empty", max(MARGIN, width - MARGIN), max_lines=2, placeholder=" …")
    return [
        line(f"{'' if place else ' Queue':{MARGIN}}", "strong") + line(row) for place, row in enumerate(rows)
    ]


def listing(painter: Painter[Any], recording: Recording) -> str:
    """A line for each state, in the order of the queue: row, column, heading, colour and time."""
    rows = (
        (*visit.state.cell, visit.state.heading.letter, *painter.colour_letter(visit.state), visit.depth)
        for visit in recording.visits
    )
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)
