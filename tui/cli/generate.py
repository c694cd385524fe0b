"""`monocycle generate`: new puzzles as judge input."""

from argparse import Namespace

from solvers.core.puzzle import AnyPuzzle
from solvers.core.reading import MAX_PUZZLES
from solvers.generating import DIFFICULTIES, PuzzleSpec, SpecError, generate, new_seed
from solvers.kinds import KINDS, judge_input
from tui.cli.arguments import Parser, positive
from tui.cli.exits import DONE, UsageError, complain
from tui.cli.progress_bar import progress_bar


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add("kind", choices=KINDS)
    add("--size", metavar="ROWSxCOLUMNS", help="default: 12x12 for a board, 9x9 for a maze")
    add("--difficulty", choices=DIFFICULTIES, default="medium", help="default: medium")
    add("--count", type=positive, default=1, metavar="N", help="how many puzzles (default: 1)")
    add("--seed", type=int, metavar="N", help="the same seed gives the same puzzles")


def run(arguments: Namespace) -> int:
    if arguments.count > MAX_PUZZLES:
        raise UsageError(f"--count is over the limit of {MAX_PUZZLES:,} puzzles")
    try:
        spec = PuzzleSpec.parse(arguments.kind, arguments.size, arguments.difficulty)
        side = KINDS[spec.kind].judge_side
        if max(spec.rows, spec.columns) > side:
            complain(f"monocycle: warning: the judge's puzzles are at most {side}x{side}")
        seed = arguments.seed
        if seed is None:
            seed = new_seed()
            complain(f"monocycle: seed {seed}")
        puzzles = make_puzzles(spec, seed, arguments.count)
    except SpecError as error:
        raise UsageError(str(error)) from None
    print(judge_input(puzzles), end="")
    return DONE


def make_puzzles(spec: PuzzleSpec, seed: int, count: int) -> list[AnyPuzzle]:
    puzzles: list[AnyPuzzle] = []
    with progress_bar() as report:

        def on_progress(share: float) -> None:
            report(f"{spec} {len(puzzles) + 1:,} of {count:,}", (len(puzzles) + share) / count)

        for puzzle in generate(spec, seed, count, on_progress):
            puzzles.append(puzzle)
    return puzzles
