"""A student's program with a print in it, in a style drawn by chance. It shares no code with the reader."""

from collections import deque

from solvers.abbott.checks import cases as maze_cases
from solvers.kinds import judge_answers
from solvers.monocycle.checks import cases as board_cases

OFFSETS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
TURNS = {"F": 0, "L": 3, "R": 1}
FORMS = [
    "{r} {c} {d} {k} {t}",
    "pop x={r} y={c} dir={d} col={k} t={t}",
    "x1={r} y1={c} d1={d} c1={k} {t}",
    "{n}: ({r},{c},{d},{k}) {t}",
    "[{t}] {d} {k} ({r}, {c})",
    "r{r} c{c} {k} {d} {t} queue {q}",
]


def some_puzzle(rng, kind=None):
    recipes = {
        "monocycle": [board_cases.tiny, board_cases.tiny, board_cases.single_line],
        "abbott": [maze_cases.tiny, maze_cases.loop, maze_cases.small],
    }
    return rng.choice(recipes[kind or rng.choice(list(recipes))])(rng)


class Student:
    def __init__(self, rng, kind, **fixed):
        self.is_board = kind == "monocycle"
        self.origin = rng.choice([0, 1])
        self.column_first = rng.random() < 0.3
        numbers = rng.sample(range(4), 4)
        names = ["NESW", "nesw", ["north", "east", "south", "west"], "URDL"]
        self.headings = rng.choice([range(4), numbers, [number + 1 for number in numbers], rng.choice(names)])
        words = ["green", "black", "red", "blue", "white"]
        self.colours = rng.choice([range(5), range(1, 6), [2, 3, 4, 0, 1], [0, 4, 3, 2, 1], "GKRBW", words])
        self.order = rng.sample("FLR", 3)
        self.prints_on = rng.choice(["take", "take", "queue", "queue", "try", "both"])
        self.marks_on = rng.choice(["queue", "queue", "take"])
        self.tests_goal_on = rng.choice(["take", "queue", "never"])
        self.prints_before_the_test = rng.random() < 0.5
        self.expands_goal = rng.random() < 0.5
        self.prints_start = rng.random() < 0.5
        self.starts_inside = not self.is_board and rng.random() < 0.6
        self.as_moves = rng.random() < 0.25
        self.first_time = rng.choice([None, 0, 0, 1])
        self.form = rng.choice(FORMS)
        self.header = rng.choice(["", "", "--- search ---\n", "size 3 4 from 1 2\n"])
        self.prints_answer = rng.random() < 0.4
        self.bug = None
        vars(self).update(fixed)

    def __repr__(self):
        return f"Student({vars(self)})"

    def output(self, puzzles):
        pieces = zip(puzzles, judge_answers(puzzles), strict=True)
        return "".join(self.trace(puzzle) + answer * self.prints_answer for puzzle, answer in pieces)

    def trace(self, puzzle):
        self.lines, self.queue = [], deque()
        self._search(puzzle)
        return self.header + "".join(self.lines)

    def _search(self, puzzle):
        start = (*puzzle.start.cell, int(puzzle.start.heading), 0, 0)
        if self.bug == "starts east":
            start = (*start[:2], 1, 0, 0)
        if self.starts_inside:
            start = self._after(start, "F")
        self.queue.append((start, None))
        seen = set() if self.marks_on == "take" or self._is_entering(start) else {self._key(start)}
        if self.prints_start and self.prints_on != "take":
            self._print(start, None, "push")
        while self.queue and len(self.lines) < (400 if self.bug else 4000):
            state, parent = self.queue.pop() if self.bug == "stack" else self.queue.popleft()
            is_goal = self._is_goal(puzzle, state)
            stops = is_goal and self.tests_goal_on != "never"
            if self.prints_on in ("take", "both") and (self.prints_before_the_test or not stops):
                self._print(state, parent, "pop")
            if stops:
                return
            if self.marks_on == "take" and not self._is_entering(state):
                if self._key(state) in seen:
                    continue
                seen.add(self._key(state))
            for move in self.order if self.expands_goal or not is_goal else ():
                new, is_allowed = self._after(state, move), self._allows(puzzle, state, move)
                stops = is_allowed and self.tests_goal_on == "queue" and self._is_goal(puzzle, new)
                joins = is_allowed and (self._key(new) not in seen or self.bug == "never marks")
                is_printed = self.prints_on == "try" or (joins and self.prints_on != "take")
                if is_printed and (self.prints_before_the_test or not stops):
                    self._print(new, state, "push")
                if stops:
                    return
                if joins:
                    self.queue.append((new, state))
                    seen |= {self._key(new)} if self.marks_on == "queue" else set()
        assert self.bug or not self.queue, "the puzzle is too large"

    def _is_entering(self, state):
        return not self.is_board and state[4] == 0

    def _is_goal(self, puzzle, state):
        has_colour = state[3] == 0 or self.bug == "any colour"
        return state[:2] == puzzle.goal and has_colour and not self._is_entering(state)

    def _key(self, state):
        return state[: {"seen without colour": 3, "seen by cell": 2}.get(self.bug, 4)]

    def _after(self, state, move):
        row, column, heading, colour, time = state
        heading = (heading + TURNS[move]) % 4
        if self.is_board and move != "F":
            return row, column, heading, colour, time + (self.bug != "free turns")
        down, right = OFFSETS[0 if (self.bug, heading) == ("wrong table", 1) else heading]
        if self.bug == "unordered table":
            down, right = OFFSETS[[0, 2, 1, 3][heading]]
        if self.bug == "one table twice":
            right = down
        wheel = 4 if self.bug == "four colours" else 5
        heading = state[2] if self.bug == "old heading" else heading
        colour += self.is_board and self.bug != "old colour"
        return row + down, column + right, heading, colour % wheel, time + 1

    def _allows(self, puzzle, state, move):
        if self.bug == "no left" and move == "L":
            return False
        if not self.is_board:
            signs = "F" if self._is_entering(state) else puzzle.signposts.get(state[:2], [""] * 4)[state[2]]
            return move in signs or (self.bug == "any turn" and bool(signs) and not self._is_entering(state))
        row, column = self._after(state, move)[:2]
        if self.bug == "one column more" and column == puzzle.columns + 1:
            return 1 <= row <= puzzle.rows
        return puzzle.contains((row, column)) if self.bug == "no walls" else puzzle.is_free((row, column))

    def _print(self, state, parent, verb):
        text = self._text(state, self.form)
        if self.as_moves:
            if not parent:
                return
            text = " -> ".join(self._text(each, "({r}, {c}, {d}, {k})") for each in (parent, state))
        self.lines.append(f"{verb} {text}\n" if self.prints_on == "both" else f"{text}\n")

    def _text(self, state, form):
        row, column, heading, colour, time = state
        cell = [row - 1 + self.origin, column - 1 + self.origin][:: -1 if self.column_first else 1]
        return form.format(
            r=cell[0],
            c=cell[1],
            d=self.headings[heading],
            k=self.colours[colour] if self.is_board else "",
            t="" if self.first_time is None else time + self.first_time,
            n=len(self.lines) + 1,
            q=len(self.queue),
        )
