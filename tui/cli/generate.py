"""`monocycle generate`: new puzzles as judge input."""

from argparse import Namespace
from functools import partial
from pathlib import Path

from solvers.checking.homework import Homework, make_homework
from solvers.core.reading import MAX_PUZZLES
from solvers.generating import DIFFICULTIES, PuzzleSpec, SpecError, generate, new_seed
from solvers.kinds import KINDS, judge_answers, judge_input
from solvers.writing import refuse_to_replace, write_file
from tui.cli.arguments import Parser, positive
from tui.cli.exits import DONE, UsageError, complain, writing_files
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
    add(
        "-o",
        dest="output",
        default="-",
        metavar="PATH",
        help="write a file; with --tests, a folder or a NAME.in",
    )


def run(arguments: Namespace) -> int:
    count = arguments.count or (TEST_SET_SIZE if arguments.tests else 1)
    if count > MAX_PUZZLES:
        raise UsageError(f"--count is over the limit of {MAX_PUZZLES:,} puzzles")
    is_folder = _check_output(arguments.output, may_be_a_folder=arguments.tests)
    if arguments.tests:
        if arguments.size is not None or arguments.difficulty:
            raise UsageError("--tests chooses its own sizes, so it takes no --size or --difficulty")
        _make_test_set(arguments.kind, _given_or_new_seed(arguments.seed), count, arguments.output, is_folder)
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
    _print_or_write(arguments.output, judge_input(puzzles))
    return DONE


def _given_or_new_seed(seed: int | None) -> int:
    if seed is None:
        seed = new_seed()
        complain(f"monocycle: seed {seed}")
    return seed


@writing_files()
def _check_output(output: str, may_be_a_folder: bool) -> bool:
    """Refuse a path where writing would destroy someone's work. Returns whether it names a folder."""
    if output == "-":
        return False
    path = Path(output)
    is_folder = may_be_a_folder and (path.is_dir() if path.exists() else path.suffix != ".in")
    if not is_folder:
        refuse_to_replace(output)
    elif any(file.suffix.lower() in (".in", ".out") for file in path.glob("*")):
        raise UsageError(f"{output} already has .in or .out files; choose another folder")
    return is_folder


def _make_test_set(kind: str, seed: int, count: int, output: str, is_folder: bool) -> None:
    with progress_bar() as report:
        homework = make_homework(kind, count, seed, partial(report, "choosing cases"))
    if is_folder:
        places = _write_pairs(homework, Path(output))
    else:
        _print_or_write(output, judge_input(homework.cases))
        places = {number: str(number) for number in range(1, count + 1)}
    for mistake, numbers in homework.catches.items():
        if numbers:
            complain(f"{mistake}: caught by " + ", ".join(f"case {places[number]}" for number in numbers))
        else:
            complain(f"monocycle: warning: this --count is too small to be sure to catch: {mistake}")


@writing_files()
def _write_pairs(homework: Homework, folder: Path) -> dict[int, str]:
    """Write `01.in`, `01.out` and so on. Returns where each case went."""
    folder.mkdir(parents=True, exist_ok=True)
    places: dict[int, str] = {}
    for file, numbers in enumerate(homework.in_files(), 1):
        cases = [homework.cases[number - 1] for number in numbers]
        write_file(folder / f"{file:02}.in", judge_input(cases))
        write_file(folder / f"{file:02}.out", "".join(judge_answers(cases)))
        places |= {number: f"{case} of {file:02}.in" for case, number in enumerate(numbers, 1)}
    return places


def _print_or_write(output: str, text: str) -> None:
    if output == "-":
        print(text, end="")
    else:
        with writing_files():
            write_file(output, text)
