"""Reads a program's answer for a maze, and walks its route. Any legal shortest route is right."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from solvers.abbott.fast.routes import shortest_walk
from solvers.abbott.judge_format import write_answer
from solvers.abbott.rules import Maze, MazeState
from solvers.core.checks import AnswerLine, AnswerStart, ParsedAnswer, PrintedRoute
from solvers.core.geometry import HEADINGS, Cell, Move, cell_text, heading_between
from solvers.core.reading import MAX_PUZZLES
from solvers.core.search import layers
from solvers.core.text import counted, quoted

LONGEST_WALK = 10_000
"""No more steps of a printed route are followed than this, unless the maze has more states."""
LONGEST_LABEL = 1000

_PAIR = r"\s*(-?[0-9]{1,12})\s*,\s*(-?[0-9]{1,12})\s*"
_CELL = re.compile(rf"\({_PAIR}\)")
_NOT_A_CELL = re.compile(rf"\((?!{_PAIR}\))[^()]*\)")
"""Brackets with anything but a pair of numbers inside."""
_NO_ROUTE = re.compile(r"No\s*Solution\s*Possible", re.IGNORECASE)
_RESULT = re.compile(rf"\([-0-9(),.;\s]*|(?i:{_NO_ROUTE.pattern})\.?")
"""What follows a maze's name: a bracket and then only numbers and punctuation, or the words for no route."""
_NOT_A_ROUTE = re.compile(r"[0-9][,\s]++-?[0-9]++[,\s]++-?[0-9]|\)\s*+-?[0-9]")
"""What marks a program's debugging output: three numbers in a row, or a number just after a `)`."""
_LINE = re.compile(r"^[^\S\n]*+\S.*\n?", re.MULTILINE)


def answer_lines(output: str, labels: set[str]) -> Iterator[AnswerLine]:
    """The lines that hold only names and results, each with its names."""
    stray = None  # the line before, if that was no part of an answer
    follows_a_name = False
    for line in _LINE.finditer(output):
        names = _names_in(line, labels)
        if names is None:
            stray = line
            continue
        is_a_nameless_result = not names and not follows_a_name
        if stray and is_a_nameless_result:
            # The stray line stands where the name should, so it is taken for a misspelt name.
            yield stray, [AnswerStart(stray.start(), without_spaces(stray[0]))]
        yield line, names
        stray = None
        follows_a_name = bool(names)


def _names_in(line: re.Match[str], labels: set[str]) -> list[AnswerStart] | None:
    """The names in a line, or None if it holds anything but names and results."""
    text = line[0]
    # A maze may be named like a result, but only the result is indented.
    is_an_indented_result = text[0].isspace() and _RESULT.fullmatch(text.strip())
    if without_spaces(text) in labels and not is_an_indented_result:
        return [AnswerStart(line.start(), without_spaces(text))]
    if _NOT_A_ROUTE.search(text):
        return None
    names: list[AnswerStart] = []
    position = 0
    while position < len(text):
        # Whatever stands before the next result, or before the end of the line, must be a name.
        result = _RESULT.search(text, position)
        name_end = result.start() if result else len(text)
        if name := without_spaces(text[position:name_end]):
            has_too_many = len(names) > MAX_PUZZLES  # No input has so many mazes to name.
            if name not in labels or has_too_many:
                return None
            names.append(AnswerStart(line.start() + position, name))
        position = result.end() if result else len(text)
    return names


def without_spaces(text: str) -> str:
    return "".join(text[:LONGEST_LABEL].split())


def parse_answer(maze: Maze, case: int, answer: str) -> ParsedAnswer:
    shortest = shortest_walk(maze)
    best = None if shortest is None else len(shortest) - 1
    # This holds only what is right. Each return below adds what it has learnt about the program's answer.
    blank = ParsedAnswer(best, expected=write_answer(maze.name, shortest))
    result = answer.lstrip().removeprefix(maze.name)
    if malformed := _NOT_A_CELL.search(result):
        return blank._replace(fault=f"{quoted(malformed[0])} is not an intersection")
    if not _CELL.search(result):
        if not _NO_ROUTE.search(result):
            return blank
        fault = None if best is None else f"a route exists, of {counted(best, 'step')}"
        return blank._replace(readable=True, fault=fault)

    # A program that loops can print millions of intersections, so they are not all kept.
    cell_count = sum(1 for _ in _CELL.finditer(result))
    claimed = cell_count - 1  # The entrance takes no step.
    longest_walk = max(LONGEST_WALK, len(HEADINGS) * maze.area)
    matches = islice(_CELL.finditer(result), longest_walk + 1)
    cells = [(int(match[1]), int(match[2])) for match in matches]
    printed = _walk(maze, cells)
    parsed = blank._replace(readable=True, claimed=claimed, walk=printed)
    was_cut_short = claimed > longest_walk
    is_legal_so_far = len(printed.moves) == len(cells) - 1
    if was_cut_short and is_legal_so_far:
        return parsed._replace(fault=f"the route goes round and round, for {claimed:,} steps", walk=None)
    if printed.illegal_step and (misprint := _misprint(maze, cells, best)):
        return parsed._replace(fault=f"{misprint}, so look at how the route is printed", misprinted=True)
    if printed.illegal_step:
        return parsed._replace(fault=printed.illegal_step)
    if claimed != best:
        longer = f"the route is legal but longer: {claimed} steps, and the shortest has {best}"
        return parsed._replace(fault=longer)
    return parsed._replace(expected=write_answer(maze.name, cells))


def _misprint(maze: Maze, cells: Sequence[Cell], best: int | None) -> str | None:
    """What the cells are, if they are a right route in reverse or without its beginning."""
    if best is None or len(cells) > best + 1:
        return None
    missing = best + 1 - len(cells)
    if _ends_a_shortest_route(maze, cells, missing):
        if missing == 1:
            return "this is the end of a right route, without the entrance"
        return "this is the end of a right route"
    if _ends_a_shortest_route(maze, cells[::-1], missing):
        return "this is a right route in reverse"
    return None


def _ends_a_shortest_route(maze: Maze, cells: Sequence[Cell], missing: int) -> bool:
    """Whether some route passes these cells to the goal, after its first `missing` steps."""
    if cells[-1] != maze.goal:
        return False
    later_layers = islice(layers(maze.problem()), missing, None)
    after_missing_steps = next(later_layers)
    states = {visit.state for visit in after_missing_steps if visit.state.cell == cells[0]}
    for cell in cells[1:]:
        states = {reached for state in states for _, reached in maze.moves(state) if reached.cell == cell}
    return bool(states)


def _walk(maze: Maze, cells: Sequence[Cell]) -> PrintedRoute:
    entrance, goal = cell_text(maze.entrance), cell_text(maze.goal)
    if cells[0] != maze.entrance:
        return PrintedRoute("", f"the route starts at {cell_text(cells[0])}, not the entrance {entrance}")
    state, moves = maze.start, ""
    for step, cell in enumerate(cells[1:], 1):
        try:
            move, state = _step_to(maze, state, cell)
        except ValueError as why:
            where = f"from {cell_text(state.cell)} to {cell_text(cell)}"
            return PrintedRoute(moves, f"step {step}, {where}: {why}")
        moves += move
    if maze.is_goal(state):
        return PrintedRoute(moves, None)
    if state.cell == maze.goal:
        return PrintedRoute(moves, "the entrance is the goal, so the route must leave it and return")
    return PrintedRoute(moves, f"the route stops at {cell_text(state.cell)}, not the goal {goal}")


def _step_to(maze: Maze, state: MazeState, cell: Cell) -> tuple[Move, MazeState]:
    """Raises ValueError with the reason, if no move leads to the cell."""
    if maze.is_goal(state):
        raise ValueError("the walk has already ended, at the goal")
    heading = heading_between(state.cell, cell)
    if heading is None:
        raise ValueError("they are not neighbours")
    move = state.heading.move_toward(heading)
    if move is None and state.entering:
        # Turning back has no letter. The entrance refuses every turn in the same words, so L stands in.
        raise ValueError(maze.refusal(state, "L"))
    if move is None:
        raise ValueError("no sign allows turning back")
    reached = maze.step(state, move)
    if reached is None:
        raise ValueError(maze.refusal(state, move))
    return move, reached
