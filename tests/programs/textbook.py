"""A right program for The Monocycle, as slow as a first attempt in Python is."""

import sys
from collections import deque


def shortest(grid):
    free = {
        (row, column): square
        for row, line in enumerate(grid)
        for column, square in enumerate(line)
        if square != "#"
    }
    start = (*next(cell for cell in free if free[cell] == "S"), -1, 0, 0)
    times, queue = {start: 0}, deque([start])
    while queue:
        row, column, down, right, colour = state = queue.popleft()
        if free[row, column] == "T" and colour == 0:
            return f"minimum time = {times[state]} sec"
        turns = (row, column, right, -down, colour), (row, column, -right, down, colour)
        for reached in *turns, (row + down, column + right, down, right, (colour + 1) % 5):
            if reached[:2] in free and reached not in times:
                times[reached] = times[state] + 1
                queue.append(reached)
    return "destination not reachable"


words, answers = iter(sys.stdin.read().split()), []
while (rows := int(next(words))) and next(words):
    answers.append(f"Case #{len(answers) + 1}\n{shortest([next(words) for _ in range(rows)])}\n")
print("\n".join(answers), end="")
