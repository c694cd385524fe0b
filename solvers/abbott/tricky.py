"""Tricky mazes: one shortest route, with long false trails and lures from both ends.

`traps.py` measures those. This file sets the bar, and makes mazes that reach it.
"""

from collections.abc import Callable
from functools import partial
from math import inf
from random import Random

from solvers.abbott import generator
from solvers.abbott.numbered import Arrow, NumberedMaze, Numbering
from solvers.abbott.rules import Maze
from solvers.abbott.traps import fewest_lures, searchers_ratio, survey_of, traps_from_both_ends
from solvers.core.climbing import climb
from solvers.core.geometry import MOVES
from solvers.core.progress import OnProgress, no_progress, part_of

SIDES = range(4, 10)
USUAL_SIZE = "6x6"

TRAILS_SHARE = 0.5
"""The false trails that a tricky maze needs from each end, as a share of its states."""
STATES_FOR_EACH_LURE = 20
"""A tricky maze needs a lure for so many states, wherever a player's two traces meet."""

ROUTE_SHARE = 0.175
"""The length of a generated route, as a share of the states. A longer route leaves fewer for the trails."""
LEAST_OF_WANTED_STEPS = 0.8
"""A generated route may be shorter than that length, but only down to this share of it."""
SEARCHER_RATIO = 2.5
"""In a generated maze, a random searcher must trace this many states for each step of the route."""
ROUNDS = 3
TRIES_FOR_EACH_STATE = 16
"""The tries of one round. After each round, the maze is kept if it is good enough."""

# The weights of the score, in which a state of a false trail counts 1. They were found by trying them, and
# only guide the climb.
UNAVOIDABLE_LURE_WEIGHT = 10
LURE_WEIGHT = 4
EASY_STEP_WEIGHT = 2
LENGTH_ERROR_WEIGHT = 6


def earns(puzzle: Maze) -> bool:
    """Whether a maze, of a size that the grade is for, is tricky."""
    # A sign that allows all three turns forbids nothing, and the grade is for mazes that have none.
    if any(len(turns) == len(MOVES) for _, turns in puzzle.signs()):
        return False
    numbered = Numbering(puzzle).numbered()
    survey = survey_of(numbered)
    if survey is None:
        return False
    forwards, backwards = traps_from_both_ends(numbered, survey)
    state_count = generator.state_count(puzzle.rows, puzzle.columns)
    has_trails = min(forwards.trails, backwards.trails) >= TRAILS_SHARE * state_count
    has_lures = fewest_lures(forwards, backwards, survey.steps) >= state_count // STATES_FOR_EACH_LURE
    return has_trails and has_lures


def attempt(rows: int, columns: int, name: str, rng: Random, on_progress: OnProgress) -> Maze | None:
    """Start from a hard maze, and allow or forbid one turn at a time until it is tricky."""
    hard = generator.generate(rows, columns, "hard", name, rng, no_progress)
    if hard is None:
        return None
    numbering = Numbering(hard)
    arrows = list(numbering.possible_arrows())
    state_count = generator.state_count(rows, columns)
    change = partial(_change, arrows=arrows, rng=rng)
    wanted_steps = round(ROUTE_SHARE * state_count)
    score = partial(_score, wanted_steps=wanted_steps)
    tries = TRIES_FOR_EACH_STATE * state_count

    numbered = numbering.numbered()
    for done in range(ROUNDS):
        numbered = climb(numbered, change, score, tries, part_of(on_progress, done, ROUNDS))
        tidy = _without_idle_arrows(numbered, arrows, score)
        maze = numbering.maze_of(tidy)
        # A maze shrinks if its last row or column has lost every sign.
        has_its_size = (maze.rows, maze.columns) == (rows, columns)
        if has_its_size and earns(maze) and _is_worth_playing(tidy, wanted_steps, rng):
            return maze
    return None


def _change(maze: NumberedMaze, arrows: list[Arrow], rng: Random) -> NumberedMaze:
    """Allow or forbid one turn, unless its sign would then allow all three."""
    arrow = rng.choice(arrows)
    changed = maze.switched(arrow)
    allows_every_turn = len(changed.ways_on[arrow.source]) == len(MOVES)
    return maze if allows_every_turn else changed


def _score(maze: NumberedMaze, wanted_steps: int) -> float:
    """How tricky a maze is."""
    survey = survey_of(maze)
    if survey is None:
        return -inf
    forwards, backwards = traps_from_both_ends(maze, survey)

    # The grade depends only on the easiest way to trace the maze, so that is scored first.
    score = min(forwards.trails, backwards.trails)
    score += UNAVOIDABLE_LURE_WEIGHT * fewest_lures(forwards, backwards, survey.steps)
    # Each end is scored as well, because a later change may make the harder end the easier one.
    for traps in forwards, backwards:
        score += traps.trails + LURE_WEIGHT * len(traps.lures)
        # The steps before the first lure are a gift to the player.
        easy_steps = min(traps.lures, default=survey.steps)
        score -= EASY_STEP_WEIGHT * easy_steps
    length_error = abs(survey.steps - wanted_steps)
    return score - LENGTH_ERROR_WEIGHT * length_error


def _without_idle_arrows(
    maze: NumberedMaze, arrows: list[Arrow], score: Callable[[NumberedMaze], float]
) -> NumberedMaze:
    """Take away each arrow that adds nothing to the score, because it would only crowd the picture."""
    present = [arrow for arrow in arrows if maze.has(arrow)]
    best_score = score(maze)
    for arrow in present:
        simpler = maze.switched(arrow)
        new_score = score(simpler)
        if new_score >= best_score:
            maze, best_score = simpler, new_score
    return maze


def _is_worth_playing(maze: NumberedMaze, wanted_steps: int, rng: Random) -> bool:
    """Whether the route is neither too short nor easy to find by luck. The grade does not ask for that."""
    survey = survey_of(maze)
    if survey is None or survey.steps < LEAST_OF_WANTED_STEPS * wanted_steps:
        return False
    return searchers_ratio(maze, survey.steps, rng) >= SEARCHER_RATIO
