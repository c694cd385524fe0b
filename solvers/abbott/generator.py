"""Generates mazes: lay a route, grow false trails from it, and keep the result if the solver agrees."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil, inf
from random import Random
from typing import NamedTuple

from solvers.abbott.rules import Maze, MazeState, group_by_cell, origin_of, walk
from solvers.core.counting import shortest_routes, ways_by_layer
from solvers.core.geometry import HEADINGS, MOVES, Cell, Move, ahead, all_cells
from solvers.core.progress import OnProgress

STATES_IN_9_BY_9 = 288
"""A 9×9 maze has 144 roads, and each can be walked in two directions."""
CELLS_TO_SKETCH = 50_000
"""The intersections of all the sketches together, which allows a larger maze fewer restarts."""
FEWEST_RESTARTS = 20
MOST_RESTARTS = 2000
LEAD_BACK_CHANCE = 0.9
"""The chance that the end of a false trail leads back into the maze, and is not left a dead end."""


class Grade(NamedTuple):
    least_steps: int
    most_steps: int
    trails: float
    """The states that can be reached without passing the goal, as a multiple of the route's length."""
    clutter: float
    """The share of the other states that get a sign too, to mislead those who work back from the goal."""


def state_count(rows: int, columns: int) -> int:
    """The states of a maze: one for each direction of each road."""
    roads_across = rows * (columns - 1)
    roads_down = columns * (rows - 1)
    return 2 * (roads_across + roads_down)


def grade_for(rows: int, columns: int, difficulty: str) -> Grade:
    states = state_count(rows, columns)

    def steps(in_9_by_9: int, at_least: int) -> int:
        """A route's length in a 9×9 maze, scaled to this maze."""
        return max(at_least, ceil(in_9_by_9 * states / STATES_IN_9_BY_9))

    easy = Grade(steps(12, at_least=1), steps(24, at_least=max(rows, columns)), trails=0, clutter=0.3)
    medium = Grade(steps(40, at_least=5), steps(70, at_least=8), trails=1.5, clutter=0.6)
    hard = Grade(steps(100, at_least=10), steps(140, at_least=14), trails=1.5, clutter=1)
    expert = hard._replace(most_steps=states)
    return {"easy": easy, "medium": medium, "hard": hard, "expert": expert}[difficulty]


def earns(puzzle: Maze, difficulty: str) -> bool:
    """Whether there is exactly one shortest route, of the grade's length and with its false trails."""
    grade = grade_for(puzzle.rows, puzzle.columns, difficulty)

    def moves_until_the_goal(state: MazeState) -> Iterable[tuple[Move, MazeState]]:
        return () if puzzle.is_goal(state) else puzzle.moves(state)

    stops_at_goal = replace(puzzle.problem(), moves=moves_until_the_goal)
    layers = list(ways_by_layer(stops_at_goal))
    length, routes = shortest_routes(stops_at_goal, layers)
    after_the_start = layers[1:]
    on_trails = sum(not puzzle.is_goal(state) for layer in after_the_start for state in layer)
    has_its_length = grade.least_steps <= length <= grade.most_steps
    has_its_trails = on_trails >= grade.trails * length
    return routes == 1 and has_its_length and has_its_trails


def generate(
    rows: int, columns: int, difficulty: str, name: str, rng: Random, on_progress: OnProgress
) -> Maze | None:
    grade = grade_for(rows, columns, difficulty)
    cells = all_cells(rows, columns)
    restarts = max(FEWEST_RESTARTS, min(MOST_RESTARTS, CELLS_TO_SKETCH // len(cells)))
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
        self.states = [state for state in states if self.is_passable(state.cell) and self.can_arrive(state)]
        self.depths: dict[MazeState, int] = {}
        self.signs: dict[MazeState, str] = {}

    def draw(self, name: str) -> Maze | None:
        route = self.find_route()
        if not route:
            return None
        self.depths = {state: depth for depth, state in enumerate(route)}
        for state, following in pairwise(route):
            move = state.heading.move_toward(following.heading)
            assert move is not None  # A route never turns straight back.
            self.add_arrow(state, move)
        # A third of the route's states get a false trail, which may be about a third as long as the route.
        third = len(route) // 3
        for state in self.rng.sample(route[:-1], third):
            self.grow_false_trail(state, length=self.rng.randint(2, 2 + third))
        for state in self.states:
            self.add_harmless_arrow(state)
        return Maze(name, origin_of(route[0]), route[0].heading, self.goal, group_by_cell(self.signs))

    def find_route(self) -> list[MazeState] | None:
        """Wander backwards from the goal until the way is long enough and comes in from the rim."""
        least, most = self.grade.least_steps, self.grade.most_steps
        wanted = self.rng.randint(least, (least + most) // 2)
        from_goal: list[MazeState] = []
        tried = set()
        # Each entry is a number of steps from the goal, and a state to try at that place in `from_goal`.
        pending = [(0, MazeState(self.goal, heading)) for heading in self.rng.sample(HEADINGS, 4)]
        while pending:
            steps, state = pending.pop()
            route_is_full = steps == most
            if state in tried or route_is_full or not self.can_arrive(state):
                continue
            tried.add(state)
            del from_goal[steps:]  # This backs out of a way that came to nothing.
            from_goal.append(state)
            origin = origin_of(state)
            if len(from_goal) >= wanted:
                behind_origin = ahead(origin, state.heading.opposite)
                if behind_origin not in self.cells:
                    return from_goal[::-1]
            # The heading before is the same, or a quarter turn to either side, just like the heading after.
            for move in self.shuffled():
                earlier = MazeState(origin, state.heading.after(move))
                pending.append((steps + 1, earlier))
        return None

    def grow_false_trail(self, state: MazeState, length: int) -> None:
        for _ in range(length):
            fresh = [(move, reached) for move, reached in self.exits(state) if reached not in self.depths]
            if not fresh:
                return
            move, reached = fresh[0]  # The exits are shuffled, so the first is a random one.
            self.add_arrow(state, move)
            self.depths[reached] = self.depths[state] + 1
            state = reached

    def add_harmless_arrow(self, state: MazeState) -> None:
        """Lead the ends of trails back into the maze, fork some other signs, and add the clutter."""
        exits = self.exits(state)
        if state in self.depths:
            depth = self.depths[state]
            # An arrow to a deeper state could be a short cut. So could one into the clutter, which has no
            # depth and counts as endlessly deep.
            exits = [(move, reached) for move, reached in exits if self.depths.get(reached, inf) <= depth]
            fork_chance = self.grade.clutter / 3
            chance = fork_chance if state in self.signs else LEAD_BACK_CHANCE
        else:
            chance = self.grade.clutter
        if exits and self.rng.random() < chance:
            move, _ = exits[0]
            self.add_arrow(state, move)

    def exits(self, state: MazeState) -> list[tuple[Move, MazeState]]:
        """The moves that stay in the maze and off the goal, in random order."""
        options = ((move, walk(state, move)) for move in self.shuffled())
        return [(move, reached) for move, reached in options if self.is_passable(reached.cell)]

    def add_arrow(self, state: MazeState, move: Move) -> None:
        self.signs[state] = "".join(sorted(self.signs.get(state, "") + move))

    def is_passable(self, cell: Cell) -> bool:
        return cell in self.cells and cell != self.goal

    def can_arrive(self, state: MazeState) -> bool:
        """Whether the road into a state comes from inside the maze, and not from the goal."""
        return self.is_passable(origin_of(state))

    def shuffled(self) -> list[Move]:
        return self.rng.sample(MOVES, 3)
