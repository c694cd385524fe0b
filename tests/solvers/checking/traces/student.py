"""A student's search with the trace line in it, in a style of its own. It shares no code with the reader."""

from dataclasses import dataclass

from solvers.abbott.checks import cases as maze_cases
from solvers.monocycle.checks import cases as board_cases

OFFSETS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
TURNS = {"F": 0, "L": 3, "R": 1, "LL": 2}


def some_puzzle(rng):
    boards = [board_cases.tiny, board_cases.tiny, board_cases.single_line]
    return rng.choice([*boards, maze_cases.tiny, maze_cases.loop, maze_cases.small])(rng)


def some_student(rng):
    numbers = rng.sample(range(4), 4)
    return Student(
        origin=rng.choice([0, 1]),
        column_first=rng.random() < 0.2,
        headings=rng.choice(["0123", "NESW", numbers, [n + 1 for n in numbers], [78, 69, 83, 87]]),
        colours=rng.choice(["01234", "12345", "23401", "04321"]),
        order=rng.sample("FLR", 3),
        marks_on=rng.choice(["queue", "take"]),
        marks_start=rng.random() < 0.7,
        tests_walls_on=rng.choice(["queue", "queue", "take"]),
        tests_goal_on=rng.choice(["take", "queue", "never"]),
        turns_round=rng.random() < 0.3,
        starts_inside=rng.random() < 0.6,
        first_time=rng.choice([None, 0, 0, 1]),
    )


@dataclass
class Student:
    origin: int = 0
    column_first: bool = False
    headings: str = "0123"
    colours: str = "01234"
    order: str = "FLR"
    marks_on: str = "queue"
    marks_start: bool = True
    tests_walls_on: str = "queue"
    tests_goal_on: str = "take"
    turns_round: bool = False
    """Whether a half turn is one move of two seconds. The quickest state is then taken first."""
    starts_inside: bool = False
    first_time: int | None = 0
    bug: str = ""

    def trace(self, puzzle):
        self.puzzle, self.is_board = puzzle, puzzle.kind == "monocycle"
        return "".join(map(self._line, self._taken()))

    def _taken(self):
        start = (*self.puzzle.start.cell, int(self.puzzle.start.heading), 0, 0)
        if self.starts_inside and not self.is_board:
            start = self._after(start, "F")
        queue = [start]
        seen = {self._key(start)} if self.marks_on == "queue" and self.marks_start else set()
        for _ in range(300 if self.bug else 10_000):
            if not queue:
                return
            if self.turns_round:
                queue.sort(key=lambda state: state[4])
            yield (state := queue.pop(-1 if self.bug == "stack" else 0))
            if self._is_in_a_wall(state) or (self.marks_on == "take" and self._key(state) in seen):
                continue
            if self.tests_goal_on == "take" and self._is_goal(state):
                return
            if self.marks_on == "take" or self.bug == "marks late":
                seen.add(self._key(state))
            for move in self._moves(state):
                new = self._after(state, move)
                if self.tests_goal_on == "queue" and self._is_goal(new):
                    return
                if self._key(new) in seen or (self.tests_walls_on == "queue" and self._is_in_a_wall(new)):
                    continue
                queue.append(new)
                if self.marks_on == "queue" and self.bug not in ("marks late", "never marks"):
                    seen.add(self._key(new))

    def _is_entering(self, state):
        return not self.is_board and state[4] == 0

    def _is_goal(self, state):
        has_colour = state[3] == 0 or self.bug == "any colour"
        return state[:2] == self.puzzle.goal and has_colour and not self._is_entering(state)

    def _key(self, state):
        parts = {"seen without colour": 3, "seen by cell": 2}.get(self.bug, 4)
        return "entering" if self._is_entering(state) else state[:parts]

    def _moves(self, state):
        moves = [move for move in self.order if (self.bug, move) != ("no left", "L")]
        if self.is_board:
            return [*moves, "LL"] if self.turns_round and self.marks_on == "take" else moves
        if self._is_entering(state):
            return "F"
        sign = self.puzzle.signposts.get(state[:2], [""] * 4)[state[2]]
        return [move for move in moves if move in sign or (sign and self.bug == "any turn")]

    def _after(self, state, move):
        row, column, heading, colour, time = state
        turned = (heading + TURNS[move]) % 4
        if self.is_board and move != "F":
            return row, column, turned, colour, time + (2 if self.bug == "slow turns" else len(move))
        down, right = OFFSETS[turned]
        right = down if self.bug == "one table twice" else right
        colour += self.is_board and self.bug != "old colour"
        colour %= {"four colours": 4, "six colours": 6}.get(self.bug, 5)
        return row + down, column + right, heading if self.bug == "old heading" else turned, colour, time + 1

    def _is_in_a_wall(self, state):
        row, column = cell = state[:2]
        if self.bug == "one column more" and column == self.puzzle.columns + 1:
            return not 1 <= row <= self.puzzle.rows
        if self.bug == "no walls":
            return not self.puzzle.contains(cell)
        return self.is_board and not self.puzzle.is_free(cell)

    def _line(self, state):
        row, column, heading, colour, time = state
        values = [row - 1 + self.origin, column - 1 + self.origin][:: -1 if self.column_first else 1]
        values.append(self.headings[heading])
        if self.is_board:
            values.append(self.colours[colour])
        if self.first_time is not None:
            values.append(f"time={time + self.first_time}")
        return " ".join(map(str, values)) + "\n"
