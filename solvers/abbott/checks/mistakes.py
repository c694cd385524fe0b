"""The classic ways to get Abbott's Revenge wrong."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from solvers.abbott.models import forgetful, turning_by
from solvers.abbott.rules import JUDGE_SIDE, Maze, MazeState
from solvers.core.checks import (
    BAD_HEADING_ORDERS,
    ENOUGH_WRONG_CASES,
    BuggySearch,
    Cause,
    Mistake,
    ParsedAnswer,
    noticing_early,
    search_variants,
    turned_in,
)
from solvers.core.geometry import Cell, Heading, Move, ahead
from solvers.core.search import Problem


def seen_by_intersection(maze: Maze) -> Problem[MazeState]:
    """The search of `forgetful`, but with the entrance marked too."""
    return replace(maze.problem(), key=lambda state: state.cell)


def in_file_order(search: BuggySearch[Maze]) -> BuggySearch[Maze]:
    """The search that tries a sign's turns in the order in which the file lists them."""
    return lambda maze: replace(search(maze), moves=turning_by(maze.turns, maze).moves)


class _FirstArrival(MazeState):
    """The state after the first move. Its type tells it from a later arrival in the same state."""


def leaving_first_unmarked(search: BuggySearch[Maze]) -> BuggySearch[Maze]:
    """The search that begins with `queue = [first]` and an empty "seen"."""

    def changed(maze: Maze) -> Problem[MazeState]:
        problem = search(maze)
        first = [(move, _FirstArrival(*state)) for move, state in problem.moves(maze.start)]
        # The first arrival gets a key that no other state has, so it never makes a later one count as seen.
        return replace(
            problem,
            moves=lambda state: first if state.entering else problem.moves(state),
            key=lambda state: "first" if isinstance(state, _FirstArrival) else problem.key(state),
        )

    return changed


def mirrored(maze: Maze) -> Problem[MazeState]:
    return turning_by(lambda state: maze.turns(state).translate(str.maketrans("LR", "RL")), maze)


def start_state_seen(maze: Maze) -> Problem[MazeState]:
    """The search that cannot come back to the entrance with the heading that it started with."""
    return replace(maze.problem(), key=lambda state: (state.cell, state.heading))


def whole_entrance_seen(maze: Maze) -> Problem[MazeState]:
    """The search that cannot come back to the entrance with any heading."""
    return replace(maze.problem(), key=lambda state: state.cell if state.cell == maze.entrance else state)


def starts_as_an_arrival(maze: Maze) -> Problem[MazeState]:
    """The search that starts as if it had just walked to the entrance, and so obeys the sign there."""
    return replace(maze.problem(), start=maze.start._replace(entering=False))


def first_move_by_sign(maze: Maze, also_allowed: str = "") -> Problem[MazeState]:
    """The search whose first move is any that the entrance's sign allows, or any in `also_allowed`."""

    def turns(state: MazeState) -> str:
        on_the_sign = maze.turns(state._replace(entering=False))
        return (on_the_sign + also_allowed) if state.entering else on_the_sign

    return turning_by(turns, maze)


def first_move_by_sign_with_start_seen(maze: Maze) -> Problem[MazeState]:
    return replace(first_move_by_sign(maze), key=start_state_seen(maze).key)


def ends_at_once(maze: Maze) -> Problem[MazeState]:
    return replace(maze.problem(), is_goal=lambda state: state.cell == maze.goal)


def first_arrival_never_the_goal(maze: Maze) -> Problem[MazeState]:
    first = maze.step(maze.start, "F")
    return replace(maze.problem(), is_goal=lambda state: maze.is_goal(state) and state != first)


def first_arrival_not_tested(maze: Maze) -> Problem[MazeState]:
    """The search that misses a goal at the first step, but finds it on coming back in the same state."""
    return replace(
        leaving_first_unmarked(Maze.problem)(maze),
        is_goal=lambda state: maze.is_goal(state) and not isinstance(state, _FirstArrival),
    )


def reading_only(kept: slice, maze: Maze) -> Problem[MazeState]:
    """The search that keeps only these letters of each sign."""
    return turning_by(lambda state: maze.turns(state)[kept], maze)


def headings_listed(order: Sequence[Heading], maze: Maze) -> Problem[MazeState]:
    def moves(state: MazeState) -> Iterator[tuple[Move, MazeState]]:
        for move in maze.turns(state):
            heading = turned_in(order, state.heading, move)
            yield move, MazeState(ahead(state.cell, heading), heading)

    return replace(maze.problem(), moves=moves)


def last_left_out(maze: Maze, *, row: bool, column: bool, spares_first_move: bool) -> Problem[MazeState]:
    """The search that keeps out of row 9, column 9 or both."""

    def is_left_out(cell: Cell) -> bool:
        row_number, column_number = cell
        return (row and row_number == JUDGE_SIDE) or (column and column_number == JUDGE_SIDE)

    def moves(state: MazeState) -> Iterator[tuple[Move, MazeState]]:
        is_spared = state.entering and spares_first_move
        for move, reached in maze.moves(state):
            if is_spared or not is_left_out(reached.cell):
                yield move, reached

    return replace(maze.problem(), moves=moves)


_BY_INTERSECTION = [
    *search_variants(forgetful, seen_by_intersection),
    *map(in_file_order, [forgetful, seen_by_intersection, noticing_early(seen_by_intersection)]),
]
_ENTRANCE_SEEN = [start_state_seen, whole_entrance_seen]
_FIRST_TURN = slice(None, 1)
_FIRST_TWO_TURNS = slice(None, 2)
_LAST_TURN = slice(-1, None)
_ROW_COLUMN_OR_BOTH = [(True, False), (False, True), (True, True)]

MISTAKES: list[Mistake[Maze]] = [
    Mistake(
        "seen-without-heading",
        '"seen" is kept by intersection',
        "Arriving with another heading meets another sign, so it is a new state.",
        [*_BY_INTERSECTION, *map(leaving_first_unmarked, _BY_INTERSECTION)],
    ),
    Mistake(
        "left-right-swapped",
        "left and right are swapped",
        "They are the walker's own: travelling south, left is east.",
        [mirrored],
    ),
    Mistake(
        "entrance-seen",
        "the entrance is marked as seen",
        "Its signs bind when you come back, with any heading. Start the search one step inside.",
        [*_ENTRANCE_SEEN, *map(noticing_early, _ENTRANCE_SEEN)],
    ),
    Mistake(
        "first-move-not-forced",
        "the first move is not forced",
        "It is always straight out of the entrance, whatever signs stand there.",
        [
            starts_as_an_arrival,
            first_move_by_sign_with_start_seen,
            first_move_by_sign,
            partial(first_move_by_sign, also_allowed="F"),
            partial(first_move_by_sign, also_allowed="FLR"),
        ],
    ),
    Mistake(
        "ends-at-once",
        "an entrance that is the goal ends the walk at once",
        "The walker must leave and come back.",
        [ends_at_once],
        needs_unusual_case=True,
    ),
    Mistake(
        "first-step-not-tested",
        "a goal one step from the entrance is missed",
        "The state after the first move can be the goal too. Test each state as it leaves the queue.",
        [first_arrival_never_the_goal, first_arrival_not_tested],
    ),
    Mistake(
        "turns-lost",
        "some of a sign's turns are lost",
        "A sign allows one, two or three turns, in any order. Read and keep every letter.",
        [partial(reading_only, kept) for kept in (_FIRST_TURN, _FIRST_TWO_TURNS, _LAST_TURN)],
    ),
    Mistake(
        "last-row-or-column",
        "the last row or column is left out",
        "Rows and columns run from 1 to 9, and 9 is inside.",
        [
            partial(last_left_out, row=row, column=column, spares_first_move=spares)
            for row, column in _ROW_COLUMN_OR_BOTH
            for spares in (False, True)
        ],
    ),
    Mistake(
        "heading-order",
        "the headings are not listed in turning order",
        "Adding one is a right turn only if they go clockwise: north, east, south, west.",
        [partial(headings_listed, order) for order in BAD_HEADING_ORDERS],
    ),
]

NOT_SHORTEST = Cause(
    "not-shortest",
    "it finds a route, but not always a shortest one",
    "Take states from the front of the queue, set each state's parent only once, and stop at the first goal.",
)
ROUTE_PRINTING = Cause(
    "route-printing",
    "the route is found, but printed wrongly",
    "Print it from the entrance to the goal, with both. A route can pass the entrance again, so follow "
    "the parents back to the first state, and not just to the entrance's row and column.",
)


def other_cause(
    answers: Mapping[Maze, ParsedAnswer], wrong: Sequence[ParsedAnswer]
) -> tuple[Cause, str] | None:
    if all(answer.misprinted for answer in wrong):
        return ROUTE_PRINTING, "Each wrong answer is a right route, reversed or without its start."
    are_too_long = all(answer.is_too_long for answer in wrong)
    are_legal = all(answer.walk and not answer.walk.illegal_step for answer in wrong)
    # A maze that came twice is in `wrong` twice, but in `answers` only once.
    different_mazes = sum(answer.is_too_long for answer in answers.values())
    if are_too_long and are_legal and different_mazes >= ENOUGH_WRONG_CASES:
        return NOT_SHORTEST, "Each wrong answer is a legal route, but a longer one."
    return None
