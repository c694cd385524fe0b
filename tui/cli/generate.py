"""`monocycle generate`: new puzzles as judge input."""

from argparse import Namespace
from functools import partial

from solvers.checking.homework import make_homework
from solvers.core.reading import MAX_PUZZLES
from solvers.generating import DIFFICULTIES, PuzzleSpec, SpecError, generate, new_seed
from solvers.kinds import KINDS, judge_input
from tui.cli.arguments import Parser, positive
from tui.cli.exits import DONE, UsageError, complain
from tui.cli.progress_bar import progress_bar

TEST_SET_SIZE = 100


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add("kind", choices=KINDS)
    add("--size", metavar="ROWSxCOLUMNS", help="default: 12x12 for a board, 9x9 for a maze")
    add("--difficulty", choices=DIFFICULTIES, help="default: medium")
    add("--tests", action="store_true", help="a test set for a homework, which catches the classic mistakes")
    add("--count", type=positive, metavar="N", help=f"how many (default: 1, or {TEST_SET_SIZE} with --tests)")
    add("--seed", type=int, metavar="N", help="the same seed gives the same puzzles")


def run(arguments: Namespace) -> int:
    count = arguments.count or (TEST_SET_SIZE if arguments.tests else 1)
    if count > MAX_PUZZLES:
        raise UsageError(f"--count is over the limit of {MAX_PUZZLES:,} puzzles")
    if arguments.tests:
        if arguments.size is not None or arguments.difficulty:
            raise UsageError("--tests chooses its own sizes, so it takes no --size or --difficulty")
        _print_test_set(arguments.kind, _given_or_new_seed(arguments.seed), count)
        return DONE
    try:
        spec = PuzzleSpec.parse(arguments.kind, arguments.size, arguments.difficulty or "medium")
        side = KINDS[spec.kind].judge_side
        if max(spec.rows, spec.columns) > side:
            complain(f"monocycle: warning: the judge's puzzles are at most {side}x{side}")
        seed = _given_or_new_seed(arguments.seed)
        with progress_bar() as report:
            puzzles = list(generate(spec, seed, count, partial(report, str(spec))))
    except SpecError as error:
        raise UsageError(str(error)) from None
    print(judge_input(puzzles), end="")
    return DONE


def _given_or_new_seed(seed: int | None) -> int:
    if seed is None:
        seed = new_seed()
        complain(f"monocycle: seed {seed}")
    return seed


def _print_test_set(kind: str, seed: int, count: int) -> None:
    with progress_bar() as report:
        homework = make_homework(kind, count, seed, partial(report, "choosing cases"))
    print(judge_input(homework.cases), end="")
    for mistake, numbers in homework.catches:
        if not numbers:
            complain(f"monocycle: warning: this --count is too small to be sure to catch: {mistake.summary}")
        elif len(numbers) == 1:
            complain(f"case {numbers[0]} catches: {mistake.summary}")
        else:
            complain(f"cases {', '.join(map(str, numbers))} catch: {mistake.summary}")
