"""`monocycle generate`: new puzzles as judge input."""

from argparse import Namespace

from solvers.generating import Order, OrderError, generate, new_seed
from solvers.kinds import KINDS, judge_input
from solvers.puzzle import AnyPuzzle
from solvers.reading import MAX_PUZZLES
from tui.commands import DONE, UsageError, complain
from tui.commands.progress_bar import progress_bar


def run(arguments: Namespace) -> int:
    if arguments.count > MAX_PUZZLES:
        raise UsageError(f"--count is over the limit of {MAX_PUZZLES:,} puzzles")
    try:
        order = Order.parse(arguments.kind, arguments.size, arguments.difficulty)
        side = KINDS[order.kind].judge_side
        if max(order.rows, order.columns) > side:
            complain(f"monocycle: warning: the judge's puzzles are at most {side}x{side}")
        seed = arguments.seed
        if seed is None:
            seed = new_seed()
            complain(f"monocycle: seed {seed}")
        puzzles = make_puzzles(order, seed, arguments.count)
    except OrderError as error:
        raise UsageError(str(error)) from None
    print(judge_input(puzzles), end="")
    return DONE


def make_puzzles(order: Order, seed: int, count: int) -> list[AnyPuzzle]:
    puzzles: list[AnyPuzzle] = []
    with progress_bar() as report:

        def watch(share: float) -> None:
            report(f"{order} {len(puzzles) + 1:,} of {count:,}", (len(puzzles) + share) / count)

        for puzzle in generate(order, seed, count, watch):
            puzzles.append(puzzle)
    return puzzles
