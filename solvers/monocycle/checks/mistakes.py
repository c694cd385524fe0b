"""The classic ways to get The Monocycle wrong."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from solvers.core.checks import Mistake, search_variants
from solvers.core.geometry import HEADINGS, Heading, Move
from solvers.core.search import Problem
from solvers.monocycle.models import colour_ignored, combined_moves
from solvers.monocycle.rules import Board, BoardState


def seen_without_colour(board: Board) -> Problem[BoardState]:
    return replace(board.problem(), key=lambda state: (state.cell, state.heading))


def seen_without_heading(board: Board) -> Problem[BoardState]:
    return replace(board.problem(), key=lambda state: (state.cell, state.colour))


def one_second_for(routes: str, board: Board) -> Problem[BoardState]:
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
        for heading in HEADINGS if state == board.start else [state.heading]:
            yield from board.moves(state._replace(heading=heading))

    return replace(board.problem(), moves=moves)


def target_stops_the_ride(board: Board) -> Problem[BoardState]:
    return replace(
        board.problem(), moves=lambda state: () if state.cell == board.goal else board.moves(state)
    )


MISTAKES: list[Mistake[Board]] = [
    Mistake(
        '"seen" is kept without the colour',
        "The same square and heading with another colour down is a new state.",
        search_variants(seen_without_colour),
    ),
    # With or without the colour, such a search can never turn, so the answers cannot tell the two apart.
    Mistake(
        '"seen" is kept without the heading',
        "A turn stays on its square but makes a new state: mark row, column, heading and colour. "
        "(A search that never tries a turn gives the same answers.)",
        search_variants(seen_without_heading),
    ),
    Mistake("any colour finishes", "The ride ends only with green on the ground.", [colour_ignored]),
    Mistake(
        "turns are free, or merged with the move",
        "Each quarter turn is a move of its own, and takes one second.",
        [partial(one_second_for, routes) for routes in ("F LF RF LLF", "F LF RF", "F LF RF L R")],
    ),
    Mistake(
        "an about-turn costs one second",
        "Turning round is two quarter turns, so it takes two seconds.",
        [partial(one_second_for, "F L R LL")],
    ),
    Mistake("turning also turns the wheel", "Only rolling forward changes the colour.", [turning_rolls]),
    Mistake(
        "the rider starts with the wrong heading",
        "The ride starts facing north: toward the first row.",
        [*(partial(starts_facing, heading) for heading in HEADINGS[1:]), starts_facing_every_way],
    ),
    Mistake(
        "the target cannot be crossed",
        "With any colour but green down, T is a square like any other.",
        [target_stops_the_ride],
    ),
]
