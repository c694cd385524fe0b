"""The mistake of merging a turn with the roll after it. Its answers depend on the queue and on the order."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count, permutations, product

from solvers.core.checks import ENOUGH_WRONG_CASES, Cause, ParsedAnswer
from solvers.core.geometry import HEADINGS
from solvers.monocycle.models import combined_moves
from solvers.monocycle.rules import Board, BoardState

UNEQUAL_COSTS = Cause(
    "unequal-costs",
    "moves of 1, 2 and 3 seconds are searched as if they took the same time",
    "If a turn is merged with the roll after it, the first way to a state may not be the quickest. Make each "
    "quarter turn a move of its own. Or use a priority queue, and mark a state (heading included) and test "
    "for the goal only as it leaves.",
)
MERGED_MOVES = ("F", "LF", "RF", "LLF")
WRONG_BOARDS_TRIED = 20
RIGHT_BOARDS_TRIED = 100

Rank = Callable[[int, int, BoardState], object]
"""What a queue sorts its entries by, given an entry's number, its time and its state."""
QUEUES: list[Rank] = [
    lambda number, time, state: number,  # a plain queue
    lambda number, time, state: time,  # GCC's priority_queue, which breaks ties just as heapq does
    lambda number, time, state: (time, state),  # a heap of tuples, as is usual in Python
]


@dataclass(order=True)
class _Entry:
    rank: object
    time: int = field(compare=False)
    state: BoardState = field(compare=False)


def unequal_costs(
    answers: Mapping[Board, ParsedAnswer], wrong: Sequence[ParsedAnswer]
) -> tuple[Cause, str] | None:
    """The cause, if some queue and some order of the moves give just these answers.

    `answers` has one answer for each board. `wrong` has every wrong answer, even to a board that came twice.
    """
    # A search with this mistake still finds a real ride, so it can only be too slow.
    if not all(answer.is_too_long for answer in wrong):
        return None
    boards = sorted(answers, key=lambda board: board.area)
    too_slow = [board for board in boards if answers[board].is_too_long][:WRONG_BOARDS_TRIED]
    if len(too_slow) < ENOUGH_WRONG_CASES:
        return None
    right = [board for board in boards if not answers[board].fault][:RIGHT_BOARDS_TRIED]
    tried = too_slow + right
    # A program loops either over its moves, or over the four headings in which it could roll.
    orders = [*permutations(MERGED_MOVES), *permutations(HEADINGS)]
    for rank, order in product(QUEUES, orders):
        if all(_time_found(board, rank, order) == answers[board].claimed for board in tried):
            return UNEQUAL_COSTS, "A search with this mistake gives the same answers."
    return None


def _time_found(board: Board, rank: Rank, order: Sequence[object]) -> int | None:
    """The answer of a search that marks on pushing. The order lists either the moves or the new headings."""

    def place_in_the_order(way: tuple[str, BoardState]) -> int:
        moves, reached = way
        if moves in order:
            return order.index(moves)
        return order.index(reached.heading)

    # The start is alone in the queue until it leaves, so it needs no rank.
    queue = [_Entry(rank=None, time=0, state=board.start)]
    seen = {board.start}
    numbers = count()
    while queue:
        entry = heappop(queue)
        if board.is_goal(entry.state):
            return entry.time
        ways = combined_moves(board, entry.state, MERGED_MOVES)
        for moves, state in sorted(ways, key=place_in_the_order):
            if state not in seen:
                seen.add(state)
                time = entry.time + len(moves)
                entry_number = next(numbers)
                heappush(queue, _Entry(rank=rank(entry_number, time, state), time=time, state=state))
    return None
