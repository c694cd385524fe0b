"""Generates mazes: lay a route, grow false trails from it, and keep the result if the solver agrees."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil
from random import Random
from typing import NamedTuple

from solvers.abbott.rules import Maze, MazeState, group_by_cell, origin_of, walk
from solvers.core.counting import shortest_routes, ways_by_layer
from solvers.core.geometry import HEADINGS, MOVES, Cell, Move, ahead, all_cells
from solvers.core.progress import OnProgress

STATES_IN_9_BY_9 = 288
"""A 9×9 maze has 144 roads, and each can be walked in two directions."""


class Grade(NamedTuple):
    least_steps: int
    most_steps: int
    trails: float
    """The states that can be reached without passing the goal, as a multiple of the route's length."""
    clutter: float
    """The share of the other states that get a sign too, to mislead those who work back from the goal."""


def state_count(rows: int, columns: int) -> int:
    return 2 * (rows * (columns - 1) + columns * (rows - 1))


def grade_for(rows: int, columns: int, difficulty: str) -> Grade:
    states = state_count(rows, columns)

    def steps(in_9_by_9: int, at_least: int) -> int:
        return max(at_least, ceil(in_9_by_9 * states / STATES_IN_9_BY_9))

    return {
        "easy": Grade(steps(12, 1), steps(24, max(rows, columns)), 0, 0.3),
        "medium": Grade(steps(40, 5), steps(70, 8), 1.5, 0.6),
        "hard": Grade(steps(100, 10), steps(140, 14), 1.5, 1),
        "expert": Grade(steps(100, 10), states, 1.5, 1),
    }[difficulty]


def earns(puzzle: Maze, difficulty: str) -> bool:
    """Whether there is exactly one shortest route, of the grade's length and with its false trails."""
    grade = grade_for(puzzle.rows, puzzle.columns, difficulty)
    stops_at_goal = replace(puzzle.problem(), moves=lambda at: () if puzzle.is_goal(at) else puzzle.moves(at))
    layers = list(ways_by_layer(stops_at_goal))
    length, routes = shortest_routes(stops_at_goal, layers)
    on_trails = sum(not puzzle.is_goal(state) for layer in layers[1:] for state in layer)
    return (
        grade.least_steps <= length <= grade.most_steps and routes == 1 and on_trails >= grade.trails * length
    )


def generate(
    rows: int, columns: int, difficulty: str, name: str, rng: Random, on_progress: OnProgress
) -> Maze | None:
    grade = grade_for(rows, columns, difficulty)
    cells = all_cells(rows, columns)
    restarts = max(20, min(2000, 50_000 // len(cells)))
    for restart in range(restarts):
        on_progress(restart / restarts)
        maze = Sketch(cells, grade, rng).draw(name)
        if maze and (maze.rows, maze.columns) == (rows, columns) and earns(maze, difficulty):
            return maze
    return None


class Sketch:
    """One try at a maze. No arrow is a short cut: it leads to a new state, or to one that is no deeper."""

    def __init__(self, cells: Sequence[Cell], grade: Grade, rng: Random) -> None:
        self.cells = set(cells)
        self.grade = grade
        self.rng = rng
        rim = [cell for cell in cells if any(ahead(cell, way) not in self.cells for way in HEADINGS)]
        self.goal = rng.choice(rim)
        states = (MazeState(cell, heading) for cell in cells for heading in HEADINGS)
        self.states = [state for state in states if self.is_passable(state.cell) and self.has_road(state)]
        self.depths: dict[MazeState, int] = {}
        self.signs: dict[MazeState, str] = {}

    def draw(self, name: str) -> Maze | None:
        route = self.find_route()
        if not route:
            return None
        self.depths = {state: depth for depth, state in enumerate(route)}
        for state, following in pairwise(route):
            self.add_arrow(state, state.heading.move_toward(following.heading) or "")
        for state in self.rng.sample(route[:-1], len(route) // 3):
            self.grow_false_trail(state, self.rng.randint(2, 2 + len(route) // 3))
        for state in self.states:
            self.add_harmless_arrow(state)
        return Maze(name, origin_of(route[0]), route[0].heading, self.goal, group_by_cell(self.signs))

    def find_route(self) -> list[MazeState] | None:
        """Wander backwards from the goal until the way is long enough and comes in from the rim."""
        least, most = self.grade.least_steps, self.grade.most_steps
        wanted = self.rng.randint(least, (least + most) // 2)
        trail: list[MazeState] = []
        tried = set()
        pending = [(0, MazeState(self.goal, heading)) for heading in self.rng.sample(HEADINGS, 4)]
        while pending:
            length, state = pending.pop()
            if state in tried or length == most or not self.has_road(state):
                continue
            tried.add(state)
            trail[length:] = [state]
            origin = origin_of(state)
            if len(trail) >= wanted and ahead(origin, state.heading.opposite) not in self.cells:
                return trail[::-1]
            pending += [
                (length + 1, MazeState(origin, state.heading.after(move))) for move in self.shuffled()
            ]
        return None

    def grow_false_trail(self, state: MazeState, length: int) -> None:
        for _ in range(length):
            fresh = [(move, to) for move, to in self.exits(state) if to not in self.depths]
            if not fresh:
                return
            move, reached = fresh[0]
            self.add_arrow(state, move)
            self.depths[reached] = self.depths[state] + 1
            state = reached

    def add_harmless_arrow(self, state: MazeState) -> None:
        """Lead the ends of trails back into the maze, fork some other signs, and add the clutter."""
        exits = self.exits(state)
        if state in self.depths:
            depth = self.depths[state]
            exits = [(move, to) for move, to in exits if self.depths.get(to, depth + 1) <= depth]
            chance = self.grade.clutter / 3 if state in self.signs else 0.9
        else:
            chance = self.grade.clutter
        if exits and self.rng.random() < chance:
            self.add_arrow(state, exits[0][0])

    def exits(self, state: MazeState) -> list[tuple[Move, MazeState]]:
        """The moves that stay in the maze and off the goal, in random order."""
        options = ((move, walk(state, move)) for move in self.shuffled())
        return [(move, reached) for move, reached in options if self.is_passable(reached.cell)]

    def add_arrow(self, state: MazeState, move: Move) -> None:
        self.signs[state] = "".join(sorted(self.signs.get(state, "") + move))

    def is_passable(self, cell: Cell) -> bool:
        return cell in self.cells and cell != self.goal

    def has_road(self, state: MazeState) -> bool:
        return self.is_passable(origin_of(state))

    def shuffled(self) -> list[Move]:
        return self.rng.sample(MOVES, 3)
