"""The classic ways to get The Monocycle wrong."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from solvers.core.checks import BAD_HEADING_ORDERS, Mistake, search_variants, turned_in
from solvers.core.geometry import HEADINGS, MOVES, Cell, Heading, Move
from solvers.core.search import Problem
from solvers.monocycle.models import colour_ignored, combined_moves
from solvers.monocycle.rules import Board, BoardState, ride


def seen_without_colour(board: Board) -> Problem[BoardState]:
    return replace(board.problem(), key=lambda state: (state.cell, state.heading))


def seen_without_heading(board: Board) -> Problem[BoardState]:
    return replace(board.problem(), key=lambda state: (state.cell, state.colour))


def one_second_for(routes: str, board: Board) -> Problem[BoardState]:
    """The search that takes each of these short routes, such as "LF", for one move."""
    return replace(board.problem(), moves=partial(combined_moves, board, routes=tuple(routes.split())))


def turning_rolls(board: Board) -> Problem[BoardState]:
    def moves(state: BoardState) -> Iterator[tuple[Move, BoardState]]:
        for move, (cell, heading, _) in board.moves(state):
            yield move, BoardState(cell, heading, state.colour.rolled())

    return replace(board.problem(), moves=moves)


def starts_facing(heading: Heading, board: Board) -> Problem[BoardState]:
    return replace(board.problem(), start=board.start._replace(heading=heading))


def starts_facing_every_way(board: Board) -> Problem[BoardState]:
    def moves(state: BoardState) -> Iterator[tuple[Move, BoardState]]:
        headings = HEADINGS if state == board.start else [state.heading]
        for heading in headings:
            yield from board.moves(state._replace(heading=heading))

    return replace(board.problem(), moves=moves)


def target_stops_the_ride(board: Board) -> Problem[BoardState]:
    def moves(state: BoardState) -> Iterator[tuple[Move, BoardState]]:
        if state.cell != board.goal:
            yield from board.moves(state)

    return replace(board.problem(), moves=moves)


class _OtherWheel(NamedTuple):
    """The state of a program whose wheel has another number of colours."""

    true_state: BoardState
    colour: int


def wheel_of(colours: int, board: Board) -> Problem[_OtherWheel]:
    def moves(state: _OtherWheel) -> Iterator[tuple[Move, _OtherWheel]]:
        for move, reached in board.moves(state.true_state):
            colour = (state.colour + 1) % colours if move == "F" else state.colour
            yield move, _OtherWheel(reached, colour)

    return Problem(
        start=_OtherWheel(board.start, 0),
        moves=moves,
        is_goal=lambda state: state.true_state.cell == board.goal and state.colour == 0,
        key=lambda state: (state.true_state.cell, state.true_state.heading, state.colour),
    )


def rolling_onto(is_open: Callable[[Cell], bool], board: Board) -> Problem[BoardState]:
    """The search that has its own idea of which squares are open."""

    def moves(state: BoardState) -> Iterator[tuple[Move, BoardState]]:
        for move in MOVES:
            reached = ride(state, move)
            if move != "F" or is_open(reached.cell):
                yield move, reached

    return replace(board.problem(), moves=moves)


def bounds_swapped(board: Board, *, outside_is_free: bool) -> Problem[BoardState]:
    """The search with rows and columns swapped in its bounds.

    Squares outside the board seem free to a program that tests for `#`, but not to one that tests for `.`.
    """

    def is_open(cell: Cell) -> bool:
        is_free = board.is_free(cell) if board.contains(cell) else outside_is_free
        row, column = cell
        return is_free and board.contains((column, row))

    return rolling_onto(is_open, board)


def edge_left_out(board: Board, *, down: int, right: int) -> Problem[BoardState]:
    """The search that keeps off each square whose neighbour in this direction is off the board."""

    def is_open(cell: Cell) -> bool:
        row, column = cell
        return board.is_free(cell) and board.contains((row + down, column + right))

    return rolling_onto(is_open, board)


def one_too_many(board: Board, *, extra_rows: int, extra_columns: int) -> Problem[BoardState]:
    """The search that lets in this many more rows and columns, and finds them free."""

    def is_open(cell: Cell) -> bool:
        if board.contains(cell):
            return board.is_free(cell)
        row, column = cell
        return 1 <= row <= board.rows + extra_rows and 1 <= column <= board.columns + extra_columns

    return rolling_onto(is_open, board)


def negative_indexes(board: Board, *, seen_wraps_too: bool) -> Problem[BoardState]:
    """The search in Python with no lower bounds, where index -1 is the last row or column."""

    def wrapped(cell: Cell) -> Cell:
        row, column = cell
        if row < 1:
            row += board.rows
        if column < 1:
            column += board.columns
        return row, column

    return replace(
        rolling_onto(lambda cell: board.is_free(wrapped(cell)), board),
        is_goal=lambda state: board.is_goal(state._replace(cell=wrapped(state.cell))),
        key=lambda state: state._replace(cell=wrapped(state.cell)) if seen_wraps_too else state,
    )


def headings_listed(order: Sequence[Heading], board: Board) -> Problem[BoardState]:
    def moves(state: BoardState) -> Iterator[tuple[Move, BoardState]]:
        for move, reached in board.moves(state):
            yield move, reached._replace(heading=turned_in(order, state.heading, move))

    return replace(board.problem(), moves=moves)


_ROW_COLUMN_OR_BOTH = [(1, 0), (0, 1), (1, 1)]
"""By how many rows and how many columns a program's bounds may be out."""
_WRONG_STARTS = [partial(starts_facing, heading) for heading in HEADINGS if heading != Heading.NORTH]

MISTAKES: list[Mistake[Board]] = [
    Mistake(
        "seen-without-colour",
        '"seen" is kept without the colour',
        "The same square and heading with another colour down is a new state.",
        search_variants(seen_without_colour),
    ),
    # A search that leaves the heading out of "seen" can never turn. Its answers are the same if it leaves
    # the colour out as well, so this one mistake stands for both.
    Mistake(
        "seen-without-heading",
        '"seen" is kept without the heading',
        "A turn stays on its square but makes a new state: mark row, column, heading and colour. "
        "In Python, [[False] * 5] * 4 has the same effect, since the four headings share one list: "
        "write [[False] * 5 for _ in range(4)]. So does a search that never tries a turn.",
        search_variants(seen_without_heading),
    ),
    Mistake(
        "any-colour", "any colour finishes", "The ride ends only with green on the ground.", [colour_ignored]
    ),
    Mistake(
        "free-turns",
        "turns are free, or merged with the move",
        "Each quarter turn is a move of its own, and takes one second.",
        [partial(one_second_for, routes) for routes in ("F LF RF LLF", "F LF RF", "F LF RF L R")],
    ),
    Mistake(
        "quick-about-turn",
        "an about-turn costs one second",
        "Turning round is two quarter turns, so it takes two seconds.",
        [partial(one_second_for, "F L R LL")],
    ),
    Mistake(
        "turning-rolls",
        "turning also turns the wheel",
        "Only rolling forward changes the colour.",
        [turning_rolls],
    ),
    Mistake(
        "start-heading",
        "the rider starts with the wrong heading",
        "The ride starts facing north: toward the first row.",
        [*_WRONG_STARTS, starts_facing_every_way],
    ),
    Mistake(
        "target-not-crossed",
        "the target cannot be crossed",
        "With any colour but green down, T is a square like any other.",
        [target_stops_the_ride],
    ),
    Mistake(
        "four-colours",
        "the wheel has four colours",
        "It has five, so count them modulo 5. Only the headings go modulo 4.",
        [partial(wheel_of, 4)],
    ),
    Mistake(
        "six-colours",
        "the wheel has six colours",
        "It has five: green is down again after five squares.",
        [partial(wheel_of, 6)],
    ),
    Mistake(
        "bounds-swapped",
        "rows and columns are swapped in the bounds",
        "The first number of a case is its rows, and the second its columns.",
        [partial(bounds_swapped, outside_is_free=False), partial(bounds_swapped, outside_is_free=True)],
    ),
    Mistake(
        "last-row-or-column",
        "the last row or column is left out",
        "Look at the upper bounds: counted from 0 the last row is M - 1, and counted from 1 it is M.",
        [partial(edge_left_out, down=rows, right=columns) for rows, columns in _ROW_COLUMN_OR_BOTH],
    ),
    Mistake(
        "first-row-or-column",
        "the first row or column is left out",
        "Look at the lower bounds: counted from 0, row 0 and column 0 are on the board.",
        [partial(edge_left_out, down=-rows, right=-columns) for rows, columns in _ROW_COLUMN_OR_BOTH],
    ),
    Mistake(
        "beyond-the-edge",
        "the ride can leave the board by one row or column",
        "Look at the upper bounds: counted from 0, row M and column N are off the board.",
        [
            partial(one_too_many, extra_rows=rows, extra_columns=columns)
            for rows, columns in _ROW_COLUMN_OR_BOTH
        ],
    ),
    Mistake(
        "negative-index",
        "a negative index wraps round to the far edge",
        "In Python, index -1 is the last item and raises no error. Test the lower bounds yourself.",
        [partial(negative_indexes, seen_wraps_too=False), partial(negative_indexes, seen_wraps_too=True)],
    ),
    Mistake(
        "heading-order",
        "the headings are not listed in turning order",
        "Adding one is a quarter turn only if they go round: north, east, south, west.",
        [partial(headings_listed, order) for order in BAD_HEADING_ORDERS],
    ),
]
