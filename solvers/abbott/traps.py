"""Measures how well a maze misleads a player, who may trace from the entrance, from the goal, or from both.

A *false trail* is all that lies behind the wrong way at a choice on the route. It is a *lure* if it looks
better than the right way.
"""

from math import dist
from random import Random
from statistics import mean
from typing import NamedTuple

from solvers.abbott.numbered import GOAL, START, NumberedMaze, Place, Ways

SHORTEST_TRAIL = 3
"""A player sees the end of a shorter false trail at a glance, so it counts for nothing."""
LONGEST_TRAIL = 8
"""A longer false trail counts only this many states, so that many traps score more than one long one."""
SHORTEST_LURE = 4
"""A false trail of three states may be a mere loop round one block, which lures nobody."""
STEPS_SEEN_AHEAD = 8
SEARCHER_RUNS = 200
UNREACHED = -1


class Survey(NamedTuple):
    """What the search from the entrance finds in a maze that has exactly one shortest route."""

    route: list[int]
    """The route's states, from the start to the goal."""
    other_states: set[int]
    """The other states that can be reached. The picture dims most of the rest, so those do not count."""

    @property
    def steps(self) -> int:
        return len(self.route) - 1


class Traps(NamedTuple):
    """What a player meets who traces the whole route from one of its ends."""

    trails: int
    """The false trails' lengths, added up."""
    lures: list[int]
    """For each lure, how many steps from that end it leaves the route."""


def survey_of(maze: NumberedMaze) -> Survey | None:
    """Search breadth first. Returns None if there is no route, or if two are equally short."""
    ways_on = maze.ways_on
    depths = [UNREACHED] * len(ways_on)
    parents = [START] * len(ways_on)
    depths[START] = 0
    tied = set()
    queue = [START]
    for state in queue:  # The loop also comes to the states that it appends.
        depth = depths[state] + 1
        for reached in ways_on[state]:
            if depths[reached] == UNREACHED:
                depths[reached] = depth
                parents[reached] = state
                queue.append(reached)
            elif depths[reached] == depth:
                tied.add(reached)
    if depths[GOAL] == UNREACHED:
        return None

    route = [GOAL]
    while route[-1] != START:
        route.append(parents[route[-1]])
    route.reverse()
    if tied.intersection(route):
        return None
    return Survey(route, set(queue).difference(route))


def traps_from_both_ends(maze: NumberedMaze, survey: Survey) -> tuple[Traps, Traps]:
    forwards = traps_along(survey.route, maze.ways_on, survey.other_states, maze.places)
    backwards = traps_along(survey.route[::-1], maze.ways_back, survey.other_states, maze.places)
    return forwards, backwards


def traps_along(route: list[int], ways: Ways, other_states: set[int], places: list[Place]) -> Traps:
    """Look down the wrong ways at each choice on a route.

    A state that lies behind several choices counts only for the first of them.
    """
    unseen = other_states.copy()
    far_end = places[route[-1]]
    trails = 0
    lures = []
    for step, state in enumerate(route[:-1]):
        if len(ways[state]) == 1:
            continue
        trail = _take_trail(state, ways, unseen)
        if len(trail) >= SHORTEST_TRAIL:
            trails += min(len(trail), LONGEST_TRAIL)
        if len(trail) >= SHORTEST_LURE:
            seen_on_trail = _next_choice(trail[0], ways)
            seen_on_route = _next_choice(route[step + 1], ways)
            if not ways[seen_on_trail]:
                continue  # A dead end that is in plain sight lures nobody.
            looks_nearer = dist(places[seen_on_trail], far_end) < dist(places[seen_on_route], far_end)
            if looks_nearer:
                lures.append(step)
    return Traps(trails, lures)


def _take_trail(choice: int, ways: Ways, unseen: set[int]) -> list[int]:
    """The unseen states that lie behind a choice, the nearest first. They are taken out of `unseen`."""
    queue = [choice]
    for state in queue:
        for reached in ways[state]:
            if reached in unseen:
                unseen.remove(reached)
                queue.append(reached)
    return queue[1:]


def _next_choice(state: int, ways: Ways) -> int:
    """Where the eye stops when it follows a line: at a choice, at an end, or after a few steps."""
    for _ in range(STEPS_SEEN_AHEAD):
        if len(ways[state]) != 1:
            break
        state = ways[state][0]
    return state


def fewest_lures(forwards: Traps, backwards: Traps, steps: int) -> int:
    """The lures that a player must pass who traces from both ends, and meets at the easiest place."""
    # To meet at the entrance is to trace the whole route backwards.
    passed = fewest = len(backwards.lures)
    for meeting in range(1, steps + 1):
        # As the meeting moves on by a step, the forward trace gains that step and the backward one loses it.
        # Each trace counts from its own end how many steps come before that one.
        from_entrance = meeting - 1
        from_goal = steps - meeting
        if from_entrance in forwards.lures:
            passed += 1
        if from_goal in backwards.lures:
            passed -= 1
        fewest = min(fewest, passed)
    return fewest


def searchers_ratio(maze: NumberedMaze, steps: int, rng: Random) -> float:
    """How many states a random searcher traces for each step of the route, from the easier end.

    The false trails alone cannot tell that, because some of them join the route again nearer to the goal.
    """
    from_entrance = mean(_states_traced(maze.ways_on, START, GOAL, rng) for _ in range(SEARCHER_RUNS))
    from_goal = mean(_states_traced(maze.ways_back, GOAL, START, rng) for _ in range(SEARCHER_RUNS))
    return min(from_entrance, from_goal) / steps


def _states_traced(ways: Ways, start: int, end: int, rng: Random) -> int:
    """How many states a searcher traces who tries the ways at random, and backs up where none is new."""
    traced = set()
    stack = [start]
    while stack[-1] != end:
        state = stack.pop()
        if state not in traced:
            traced.add(state)
            onward = list(ways[state])
            rng.shuffle(onward)
            stack += onward
    return len(traced)
