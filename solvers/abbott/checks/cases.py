"""Mazes that catch real programs. All are strict judge input, but the judge may hold no unusual ones."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from importlib.resources import files
from itertools import cycle
from random import Random
from string import ascii_letters, digits

from solvers.abbott.generator import Grade, Sketch
from solvers.abbott.judge_format import CELLS_ON_A_LINE, read_maze
from solvers.abbott.rules import JUDGE_SIDE, LONGEST_NAME, Maze, MazeState, group_by_cell, walk
from solvers.core.checks import TINY, UnusualTrait
from solvers.core.geometry import HEADINGS, MOVES, Cell, Heading, ahead, all_cells
from solvers.core.reading import Lines
from solvers.core.search import layers

ODD_NAMES = ["ENDL", "6", "End", "0", "WEEKEND", "N", "816", "NFR", "ENDLESS", "2nd"]
LOOPS = ["FRRR", "FRRFRR", "FRRRF", "FRRRL", "FRRFRRL", "FRRFRRLF", "FFLLLF", "FFRRRL"]
"""Routes that end at the entrance, pass through it, or cross themselves."""
MOSTLY_TURNS = "FLRLR"
"""The moves to draw a tiny route from. Each turn is there twice, to make it twice as likely as F."""
LONGEST_ROUTE = 225
"""The most steps that are ever asked for. The judge's largest maze has only 288 states."""
RARE_LENGTH = 130
"""A sketch seldom finds a route with more steps than this."""


def tiny(rng: Random) -> Maze:
    moves = rng.choices(MOSTLY_TURNS, k=rng.randint(0, TINY))
    route = "F" + "".join(moves)
    if route == "F" * JUDGE_SIDE:  # This one route is a step too long to fit anywhere in a maze.
        route = route[:-1]
    return _with_route(route, rng)


def loop(rng: Random) -> Maze:
    route = rng.choice(LOOPS)
    mirrored = route.translate(str.maketrans("LR", "RL"))
    return _with_route(rng.choice([route, mirrored]), rng)


def three_ways(rng: Random) -> Maze:
    """A short route on which a sign allows every turn that stays in the maze."""
    moves = rng.choices(MOVES, k=rng.randint(1, 3))
    maze = _with_route("F" + "".join(moves), rng)
    signs = {}
    for state, _ in maze.signs():
        shuffled = rng.sample(MOVES, len(MOVES))
        signs[state] = "".join(move for move in shuffled if fits_the_judge(walk(state, move).cell))
    return replace(maze, signposts=group_by_cell(signs))


def endless_loop(rng: Random) -> Maze:
    """A maze whose signs lead round a block for ever. The goal is most likely elsewhere."""
    way_in = rng.choice(["F", "FF"])
    round_the_block = rng.choice(["LLLL", "RRRR"])
    maze = _with_route(way_in + round_the_block, rng)
    return replace(maze, goal=(rng.randint(1, JUDGE_SIDE), rng.randint(1, JUDGE_SIDE)))


def small(rng: Random) -> Maze:
    rows, columns = rng.randint(1, 4), rng.randint(2, 4)
    return _scattered(rows, columns, rng, turn_chance=rng.uniform(0.4, 0.8))


def single_line(rng: Random) -> Maze:
    rows, columns = rng.sample([1, rng.randint(2, JUDGE_SIDE)], 2)  # in either order
    return _scattered(rows, columns, rng, turn_chance=0.9)


def largest(rng: Random) -> Maze:
    return _scattered(JUDGE_SIDE, JUDGE_SIDE, rng, turn_chance=rng.choice([0.35, 0.5, 0.5, 1]))


def smallest(rng: Random) -> Maze:
    return Maze(_name(rng), entrance=(1, 1), heading=Heading.EAST, goal=(1, 2), signposts={})


def corner_to_corner(rng: Random) -> Maze:
    """A route along two sides of the largest maze, among many other signs."""
    signs = dict(_scattered(JUDGE_SIDE, JUDGE_SIDE, rng, turn_chance=0.4).signs())
    between_corners = "F" * (JUDGE_SIDE - 2)
    state = MazeState((1, 2), Heading.EAST)  # The first move needs no sign, and leads here.
    for move in between_corners + "R" + between_corners:
        signs[state] = move
        state = walk(state, move)
    return Maze(_name(rng), (1, 1), Heading.EAST, state.cell, group_by_cell(signs))


def near_a_line_break(rng: Random) -> Maze:
    """A maze whose route ends near the end of an answer's line, which holds ten intersections."""
    # Short answers are listed twice, to make them more likely.
    lines = rng.choice([1, 1, 2, 2, 3, rng.randint(4, 12)])
    steps_to_fill_them = CELLS_ON_A_LINE * lines - 1  # The entrance is printed too, and takes no step.
    return _of_length(steps_to_fill_them + rng.randint(-1, 1), rng)


def very_long(rng: Random) -> Maze:
    return _of_length(rng.choice([rng.randint(100, 200), LONGEST_ROUTE]), rng)


# The recipes are used in turn, so one that is listed more often makes more of the cases.
QUICK_CASES = [tiny, loop, small, three_ways, tiny, loop, small, single_line, endless_loop]
SLOW_CASES = [largest, largest, near_a_line_break, near_a_line_break, near_a_line_break, very_long]
EXTREME_CASES = [smallest, corner_to_corner]


def ring(top: int, goal_column: int) -> Maze:
    """A ring that can be walked either way round, with the goal at one of its top corners.

    A depth-first search goes left first or right first. So it takes the long way to one of the two corners.
    """
    middle, bottom = top + 1, top + 2
    text = f"""Ring{top}{goal_column}
        {bottom} 2 N {top} {goal_column}
        {top} 1 NR *
        {top} 2 EF WF *
        {top} 3 NL *
        {middle} 1 WR *
        {middle} 2 NLR *
        {middle} 3 EL *
        0"""
    return read_maze(Lines(text, ""))


# Each maze comes three times running, at another height, for a homework's three rounds.
TRAPS = {"a depth-first search": [ring(top, column) for column in (1, 3) for top in (1, 2, 3)]}


def has_odd_name(maze: Maze) -> bool:
    holds_end = re.search("end", maze.name, re.IGNORECASE)
    begins_like_a_number = re.match("[0-9]", maze.name)
    is_like_a_sign = re.match("[NESW][FLR]*$", maze.name)
    return bool(holds_end or begins_like_a_number or is_like_a_sign)


def ends_at_the_entrance(maze: Maze) -> bool:
    return maze.entrance == maze.goal


def oddly_named_mazes(rng: Random) -> Iterator[Maze]:
    for name in cycle(ODD_NAMES):
        maze = tiny(rng)
        while ends_at_the_entrance(maze):
            maze = tiny(rng)
        yield replace(maze, name=name)


def round_trips(rng: Random) -> Iterator[Maze]:
    for recipe in cycle([loop, loop, small]):
        maze = recipe(rng)
        if not has_odd_name(maze):
            yield replace(maze, goal=maze.entrance)


def many_ties() -> Maze:
    """A maze that was found by changing one sign at a time, and keeping each change that made more ties."""
    name = "many-ties.in"
    return read_maze(Lines((files("solvers.abbott.checks") / name).read_text(encoding="utf-8"), name))


def few_ties() -> Maze:
    """The maze of `many_ties`, with only the arrow by which the search first reaches each state."""
    maze = many_ties()
    signs: dict[MazeState, str] = defaultdict(str)
    for layer in layers(maze.problem()):
        for visit in layer:
            if visit.parent and not visit.parent.state.entering:
                signs[visit.parent.state] += visit.move
    return replace(maze, signposts=group_by_cell(signs))


UNUSUAL_TRAITS = [
    UnusualTrait("the entrance is also the goal", ends_at_the_entrance, round_trips),
    UnusualTrait("the name looks like a number, a sign or the END line", has_odd_name, oddly_named_mazes),
]


def sign_count(maze: Maze) -> int:
    return sum(1 for _ in maze.signs())


def fits_the_judge(cell: Cell) -> bool:
    row, column = cell
    return 1 <= row <= JUDGE_SIDE and 1 <= column <= JUDGE_SIDE


def _name(rng: Random) -> str:
    first = rng.choice(ascii_letters)
    more = rng.choice([3, 5, 7, LONGEST_NAME - 1])
    return first + "".join(rng.choices(ascii_letters + digits, k=more))


def _with_route(route: str, rng: Random) -> Maze:
    """The signs for one route, and some decoys beside it, at some place where it fits."""
    while True:
        entrance = rng.randint(1, JUDGE_SIDE), rng.randint(1, JUDGE_SIDE)
        heading = rng.choice(HEADINGS)
        states = [MazeState(entrance, heading)]
        for move in route:
            states.append(walk(states[-1], move))
        if all(fits_the_judge(state.cell) for state in states):
            break
    goal = states[-1].cell
    decoy_count = rng.choice([0, 1, 2, 6])
    decoys = [(rng.choice(states), rng.choice(MOVES)) for _ in range(decoy_count)]
    # The first move needs no sign, and the last state has no move.
    on_route = zip(states[1:-1], route[1:], strict=True)
    arrows = [*on_route, *decoys]
    signs: dict[MazeState, str] = {}
    for state, move in rng.sample(arrows, len(arrows)):
        if move not in signs.get(state, "") and fits_the_judge(walk(state, move).cell):
            signs[state] = signs.get(state, "") + move
    return Maze(_name(rng), entrance, heading, goal, group_by_cell(signs))


def _scattered(rows: int, columns: int, rng: Random, *, turn_chance: float) -> Maze:
    """A maze in which each turn that stays inside is allowed with this chance."""
    cells = all_cells(rows, columns)
    inside = set(cells)
    states = [MazeState(cell, heading) for cell in cells for heading in HEADINGS]
    signs = dict.fromkeys(states, "")
    for state in states:
        for move in rng.sample(MOVES, 3):
            if rng.random() < turn_chance and walk(state, move).cell in inside:
                signs[state] += move
    start = rng.choice([state for state in states if ahead(state.cell, state.heading) in inside])
    return Maze(_name(rng), start.cell, start.heading, rng.choice(cells), group_by_cell(signs))


def _of_length(steps: int, rng: Random) -> Maze:
    cells = all_cells(JUDGE_SIDE, JUDGE_SIDE)
    tries = 0
    while True:
        grade = Grade(least_steps=steps, most_steps=steps, trails=0, clutter=0.3)
        if maze := Sketch(cells, grade, rng).draw(_name(rng)):
            return maze
        tries += 1
        # After every third failure, settle for a somewhat shorter route.
        if steps > RARE_LENGTH and tries % 3 == 0:
            steps -= 10
