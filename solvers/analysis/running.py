"""Running on to the next choice, so that a long corridor takes one key."""

from collections.abc import Iterator
from itertools import islice

from solvers.core.geometry import HEADINGS, Heading, Move, ahead
from solvers.core.puzzle import AnyPuzzle, AnyVisit, State
from solvers.monocycle.rules import Board

LONGEST_RUN = 10_000
"""In moves. One corridor may fill a board of a million squares."""


def run_to_next_choice(puzzle: AnyPuzzle, ride: AnyVisit) -> str:
    """The moves from the end of a ride to its next choice. There are none if it must choose first."""
    if puzzle.is_goal(ride.state):
        return ""
    moves = _along_corridor(puzzle, ride) if isinstance(puzzle, Board) else _along_signs(puzzle, ride.state)
    return "".join(islice(moves, LONGEST_RUN))


def _along_signs(maze: AnyPuzzle, state: State) -> Iterator[Move]:
    """The moves while there is one way on, and at most once round a loop."""
    passed = set()
    while state not in passed and not maze.is_goal(state):
        ways = list(maze.moves(state))
        if len(ways) != 1:
            return
        passed.add(state)
        move, state = ways[0]
        yield move


def _along_corridor(board: Board, ride: AnyVisit) -> Iterator[Move]:
    """The moves to a side opening, a dead end or the target, and at most once round a ring."""
    first = cell = ride.state.cell
    heading = ride.state.heading
    ways = _ways_to_set_off(board, ride)
    while len(ways) == 1:
        only_way = ways[0]
        yield from _turns(heading, only_way)
        yield "F"
        heading = only_way
        behind = cell
        cell = ahead(cell, heading)
        way_back = heading.opposite
        ways = [way for way in HEADINGS if way != way_back and board.is_free(ahead(cell, way))]
        # A room's corner has one way on, just as a corridor's bend has. The square on the inside of the
        # turn tells them apart: it is free in a room, and a wall in a corridor.
        insides_of_turns = [ahead(behind, way) for way in ways if way != heading]
        is_in_a_room = any(board.is_free(inside) for inside in insides_of_turns)
        if is_in_a_room or cell in (first, board.goal):
            return


def _ways_to_set_off(board: Board, ride: AnyVisit) -> list[Heading]:
    """The ways in which a run may begin. It goes straight on if it can, and back only from a dead end."""
    cell, heading = ride.state.cell, ride.state.heading
    ways = [way for way in HEADINGS if board.is_free(ahead(cell, way))]
    if heading in ways:
        return [heading]
    if len(ways) <= 1:
        return ways
    # The rider may have turned on the spot, so its heading does not tell where it came from.
    earlier_cells = (visit.state.cell for visit in ride.backwards() if visit.state.cell != cell)
    came_from = next(earlier_cells, None)
    return [way for way in ways if ahead(cell, way) != came_from]


def _turns(heading: Heading, wanted: Heading) -> list[Move]:
    """The turns on the spot from one heading to another."""
    if wanted == heading:
        return []
    turn = heading.move_toward(wanted)
    about_turn = ["L", "L"]
    return [turn] if turn else about_turn
