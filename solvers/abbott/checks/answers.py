"""Reads a program's answer for a maze, and walks its route. Any legal shortest route is right."""

import re
from collections.abc import Iterator, Sequence

from solvers.abbott.fast.routes import shortest_route
from solvers.abbott.judge_format import write_answer
from solvers.abbott.rules import Maze, MazeState
from solvers.core.checks import AnswerStart, ParsedAnswer, PrintedRoute
from solvers.core.geometry import Cell, Move, cell_text, heading_between
from solvers.core.text import counted

_CELL = re.compile(r"\(\s*(-?[0-9]{1,12})\s*,\s*(-?[0-9]{1,12})\s*\)")
_NO_ROUTE = re.compile(r"No\s*Solution\s*Possible", re.IGNORECASE)
_RESULT = f"{_CELL.pattern}|(?i:{_NO_ROUTE.pattern})"
_PIECE = re.compile(rf"(?P<result>{_RESULT})|(?:(?!{_RESULT})\S.*?)(?={_RESULT}|$)")
_LINE = re.compile(r"\S.*")


def label(maze: Maze, case: int) -> str:
    return _squeezed(maze.name)


def find_starts(output: str, labels: set[str]) -> Iterator[AnswerStart]:
    """Whatever is not part of a result may be a name, even a misspelt one, or one that shares a line."""
    in_rubbish = False
    for line in _LINE.finditer(output):
        if _squeezed(line[0]) in labels:  # even if it looks like a result
            in_rubbish = False
            yield AnswerStart(line.start(), _squeezed(line[0]))
            continue
        for piece in _PIECE.finditer(line[0]):
            text = _squeezed(piece[0])
            if not piece["result"] and (text in labels or not in_rubbish):
                yield AnswerStart(line.start() + piece.start(), text)
            in_rubbish = not piece["result"] and text not in labels


def _squeezed(text: str) -> str:
    return "".join(text.split())


def parse_answer(maze: Maze, case: int, answer: str) -> ParsedAnswer:
    route = shortest_route(maze, maze.start)
    best = None if route is None else len(route)
    expected = write_answer(maze.name, None if route is None else maze.cells_along(route))
    result = answer.lstrip().removeprefix(maze.name)
    cells = [(int(row), int(column)) for row, column in _CELL.findall(result)]
    if not cells and not _NO_ROUTE.search(result):
        return ParsedAnswer(best, expected)
    if not cells:
        fault = None if best is None else f"a route exists, of {counted(best, 'step')}"
        return ParsedAnswer(best, expected, True, None, fault)

    walk, claimed = _walk(maze, cells), len(cells) - 1
    if walk.illegal_step:
        return ParsedAnswer(best, expected, True, claimed, walk.illegal_step, walk)
    if claimed != best:
        fault = f"the route is legal but longer: {claimed} steps, and the shortest has {best}"
        return ParsedAnswer(best, expected, True, claimed, fault, walk)
    return ParsedAnswer(best, write_answer(maze.name, cells), True, claimed, None, walk)


def _walk(maze: Maze, cells: Sequence[Cell]) -> PrintedRoute:
    if cells[0] != maze.entrance:
        return PrintedRoute(
            "", f"the route starts at {cell_text(cells[0])}, not the entrance {cell_text(maze.entrance)}"
        )
    state, moves = maze.start, ""
    for number, cell in enumerate(cells[1:], 1):
        try:
            move, state = _step_to(maze, state, cell)
        except ValueError as why:
            return PrintedRoute(
                moves, f"step {number}, from {cell_text(state.cell)} to {cell_text(cell)}: {why}"
            )
        moves += move
    if maze.is_goal(state):
        return PrintedRoute(moves, None)
    if state.cell == maze.goal:
        return PrintedRoute(moves, "the entrance is the goal, so the route must leave it and return")
    return PrintedRoute(
        moves, f"the route stops at {cell_text(state.cell)}, not the goal {cell_text(maze.goal)}"
    )


def _step_to(maze: Maze, state: MazeState, cell: Cell) -> tuple[Move, MazeState]:
    if maze.is_goal(state):
        raise ValueError("the walk has already ended, at the goal")
    heading = heading_between(state.cell, cell)
    if heading is None:
        raise ValueError("they are not neighbours")
    move = state.heading.move_toward(heading)
    if move is None:
        raise ValueError(maze.refusal(state, "L") if state.entering else "no sign allows turning back")
    reached = maze.step(state, move)
    if reached is None:
        raise ValueError(maze.refusal(state, move))
    return move, reached
