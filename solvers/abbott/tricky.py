"""Tricky mazes: one shortest route, with long false trails both from the entrance and back from the goal.

The generator scores thousands of mazes, so this file works on the numbered states of `numbered.py`.
"""

from collections.abc import Callable
from functools import partial
from math import inf
from random import Random
from statistics import mean
from typing import NamedTuple

from solvers.abbott import generator
from solvers.abbott.numbered import GOAL, START, Arrow, NumberedMaze, Numbering, Ways
from solvers.abbott.rules import Maze
from solvers.core.climbing import climb
from solvers.core.geometry import MOVES
from solvers.core.progress import OnProgress, no_progress

SIDES = range(4, 10)
USUAL_SIZE = "6x6"

SHORTEST_TRAIL = 3
"""A player sees the end of a shorter false trail at a glance, so it counts for nothing."""
LONGEST_TRAIL = 8
"""A longer false trail counts only this many states, so that many traps score more than a single long one."""
BAR = 0.6
"""The false trails that a tricky maze needs from each end, as a share of its states."""

ROUTE_SHARE = 0.2
"""The length of a generated route, as a share of the states. A longer route leaves fewer for the trails."""
LEAST_OF_WANTED_STEPS = 0.85
"""A generated route may be shorter than that length, but only down to this share of it."""
TRIES_FOR_EACH_STATE = 35
SEARCHER_RATIO = 2.5
"""In a generated maze, a random searcher must trace this many states for each step of the route."""
SEARCHER_RUNS = 300


class Survey(NamedTuple):
    """What the search from the entrance finds in a maze that has exactly one shortest route."""

    route: list[int]
    """The route's states, from the start to the goal."""
    other_states: set[int]
    """The other states that can be reached. The picture dims the rest, so those mislead nobody."""

    @property
    def steps(self) -> int:
        return len(self.route) - 1


def earns(puzzle: Maze) -> bool:
    """Whether a maze, of a size that the grade is for, is tricky."""
    if any(len(turns) == len(MOVES) for _, turns in puzzle.signs()):
        return False
    numbered = Numbering(puzzle).numbered()
    survey = survey_of(numbered)
    if survey is None:
        return False
    bar = BAR * generator.state_count(puzzle.rows, puzzle.columns)
    return min(trails_from_both_ends(numbered, survey)) >= bar


def survey_of(numbered: NumberedMaze) -> Survey | None:
    """Search breadth first. Returns None if there is no route, or if two are equally short."""
    depths = {START: 0}
    parents = {}
    tied = set()
    queue = [START]
    for state in queue:
        depth = depths[state] + 1
        for reached in numbered.ways_on[state]:
            if reached not in depths:
                depths[reached] = depth
                parents[reached] = state
                queue.append(reached)
            elif depths[reached] == depth:
                tied.add(reached)
    if GOAL not in depths:
        return None

    route = [GOAL]
    while route[-1] != START:
        route.append(parents[route[-1]])
    route.reverse()
    if tied.intersection(route):
        return None
    return Survey(route, set(depths) - set(route))


def trails_from_both_ends(numbered: NumberedMaze, survey: Survey) -> tuple[int, int]:
    from_entrance = false_trails(numbered.ways_on, survey.route, survey.other_states)
    from_goal = false_trails(numbered.ways_back, survey.route[::-1], survey.other_states)
    return from_entrance, from_goal


def false_trails(ways: Ways, route: list[int], other_states: set[int]) -> int:
    """Add up the states behind the wrong ways at each choice on the route. A state counts only once."""
    unseen = other_states.copy()
    total = 0
    choices = [state for state in route[:-1] if len(ways[state]) > 1]
    for choice in choices:
        trail = [choice]
        for state in trail:
            for reached in ways[state]:
                if reached in unseen:
                    unseen.remove(reached)
                    trail.append(reached)
        length = len(trail) - 1
        if length >= SHORTEST_TRAIL:
            total += min(length, LONGEST_TRAIL)
    return total


def attempt(rows: int, columns: int, name: str, rng: Random, on_progress: OnProgress) -> Maze | None:
    """Start from a hard maze, and allow or forbid one turn at a time for as long as there are tries."""
    hard = generator.generate(rows, columns, "hard", name, rng, no_progress)
    if hard is None:
        return None
    numbering = Numbering(hard)
    arrows = list(numbering.possible_arrows())
    state_count = generator.state_count(rows, columns)
    wanted_steps = int(ROUTE_SHARE * state_count)
    change = partial(_change, arrows=arrows, rng=rng)
    score = partial(_score, wanted_steps=wanted_steps)

    numbered = climb(numbering.numbered(), change, score, TRIES_FOR_EACH_STATE * state_count, on_progress)
    numbered = _without_idle_arrows(numbered, arrows, score)
    maze = numbering.maze_of(numbered)
    survey = survey_of(numbered)
    # A maze shrinks if its last row or column has lost every sign.
    has_its_size = (maze.rows, maze.columns) == (rows, columns)
    if survey is None or not has_its_size or not earns(maze):
        return None
    is_long_enough = survey.steps >= LEAST_OF_WANTED_STEPS * wanted_steps
    if is_long_enough and _searchers_ratio(numbered, survey.steps, rng) >= SEARCHER_RATIO:
        return maze
    return None


def _change(numbered: NumberedMaze, arrows: list[Arrow], rng: Random) -> NumberedMaze:
    """Allow or forbid one turn, unless its sign would then allow all three."""
    arrow = rng.choice(arrows)
    changed = numbered.switched(arrow)
    allows_every_turn = len(changed.ways_on[arrow.source]) == len(MOVES)
    return numbered if allows_every_turn else changed


def _score(numbered: NumberedMaze, wanted_steps: int) -> float:
    survey = survey_of(numbered)
    if survey is None:
        return -inf
    easier_end, harder_end = sorted(trails_from_both_ends(numbered, survey))
    steps_off = abs(survey.steps - wanted_steps)
    # The grade depends on the easier end. The harder end counts too, because it may become the easier one.
    return 2 * easier_end + harder_end - 3 * steps_off


def _without_idle_arrows(
    numbered: NumberedMaze, arrows: list[Arrow], score: Callable[[NumberedMaze], float]
) -> NumberedMaze:
    """Take away each arrow that adds nothing to the score, because it would only crowd the picture."""
    for arrow in filter(numbered.has, arrows):
        simpler = numbered.switched(arrow)
        if score(simpler) >= score(numbered):
            numbered = simpler
    return numbered


def _searchers_ratio(numbered: NumberedMaze, steps: int, rng: Random) -> float:
    """How many states a random searcher traces for each step of the route, from the easier end.

    The score cannot tell that, because some false trails join the route again nearer to the goal.
    """
    from_entrance = mean(_states_traced(numbered.ways_on, START, GOAL, rng) for _ in range(SEARCHER_RUNS))
    from_goal = mean(_states_traced(numbered.ways_back, GOAL, START, rng) for _ in range(SEARCHER_RUNS))
    return min(from_entrance, from_goal) / steps


def _states_traced(ways: Ways, start: int, end: int, rng: Random) -> int:
    """How many states a searcher traces who tries the ways at random, and backs up where none is new."""
    traced = set()
    stack = [start]
    while stack[-1] != end:
        state = stack.pop()
        if state not in traced:
            traced.add(state)
            stack += rng.sample(ways[state], len(ways[state]))
    return len(traced)
