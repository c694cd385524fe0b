"""`monocycle generate`: new puzzles as judge input."""

from argparse import Namespace
from functools import partial
from pathlib import Path

from solvers.checking.homework import Homework, make_homework
from solvers.core.reading import MAX_PUZZLES
from solvers.generating import DIFFICULTIES, PuzzleSpec, SpecError, generate, new_seed
from solvers.kinds import KINDS, judge_answers, judge_input
from solvers.writing import refuse_unless_empty, write_file
from tui.cli.arguments import STANDARD_OUTPUT, Parser, positive
from tui.cli.exits import DONE, UsageError, complain, writing_files
from tui.cli.progress_bar import progress_bar

TEST_SET_SIZE = 100


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add("kind", choices=KINDS)
    add(
        "--size",
        metavar="ROWSxCOLUMNS",
        help="default: 12x12 for a board and 9x9 for a maze, or 9x9 and 6x6 if they are tricky",
    )
    add(
        "--difficulty",
        choices=DIFFICULTIES,
        help="default: medium. A hard puzzle is long; a tricky one is small, and full of traps",
    )
    add("--tests", action="store_true", help="a test set for a homework, which catches the classic mistakes")
    add("--count", type=positive, metavar="N", help=f"how many (default: 1, or {TEST_SET_SIZE} with --tests)")
    add("--seed", type=int, metavar="N", help="the same seed gives the same puzzles")
    add(
        "-o",
        dest="output",
        default=STANDARD_OUTPUT,
        metavar="PATH",
        help="write a new or empty file; with --tests, a folder or a NAME.in",
    )


def run(arguments: Namespace) -> int:
    usual_count = TEST_SET_SIZE if arguments.tests else 1
    count = arguments.count or usual_count
    if count > MAX_PUZZLES:
        raise UsageError(f"--count is over the limit of {MAX_PUZZLES:,} puzzles")
    if arguments.tests:
        _make_test_set(arguments, count)
    else:
        _make_puzzles(arguments, count)
    return DONE


def _make_puzzles(arguments: Namespace, count: int) -> None:
    with writing_files():
        _refuse_a_used_file(arguments.output)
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


def _make_test_set(arguments: Namespace, count: int) -> None:
    output = arguments.output
    with writing_files():  # A path that cannot even be looked at cannot be written either.
        is_folder = _names_a_folder(output)
        if is_folder:
            _refuse_a_used_folder(output)
        else:
            _refuse_a_used_file(output)
    if arguments.size is not None or arguments.difficulty:
        raise UsageError("--tests chooses its own sizes, so it takes no --size or --difficulty")

    seed = _given_or_new_seed(arguments.seed)
    with progress_bar() as report:
        homework = make_homework(arguments.kind, count, seed, partial(report, "choosing cases"))
    if is_folder:
        with writing_files():
            case_names = _write_pairs(homework, Path(output))
    else:
        _print_or_write(output, judge_input(homework.cases))
        case_names = {number: f"case {number}" for number in range(1, count + 1)}
    _say_what_it_catches(homework, case_names)


def _given_or_new_seed(seed: int | None) -> int:
    if seed is None:
        seed = new_seed()
        complain(f"monocycle: seed {seed}")
    return seed


def _names_a_folder(output: str) -> bool:
    """Whether a test set goes into a folder. A new name means a folder, unless it ends in `.in`."""
    if output == STANDARD_OUTPUT:
        return False
    path = Path(output)
    if path.exists():
        return path.is_dir()
    return path.suffix != ".in"


def _refuse_a_used_file(output: str) -> None:
    if output != STANDARD_OUTPUT:
        refuse_unless_empty(output)


def _refuse_a_used_folder(output: str) -> None:
    if any(file.suffix.lower() in (".in", ".out") for file in Path(output).glob("*")):
        raise UsageError(f"{output} already has .in or .out files; choose another folder")


def _say_what_it_catches(homework: Homework, case_names: dict[int, str]) -> None:
    for mistake, numbers in homework.catches.items():
        if numbers:
            cases = ", ".join(case_names[number] for number in numbers)
            complain(f"{mistake}: caught by {cases}")
        else:
            complain(f"monocycle: warning: this --count is too small to be sure to catch: {mistake}")


def _write_pairs(homework: Homework, folder: Path) -> dict[int, str]:
    """Write `01.in`, `01.out` and so on. Returns names such as "case 2 of 01.in", by number in the set."""
    folder.mkdir(parents=True, exist_ok=True)
    case_names: dict[int, str] = {}
    for file_number, numbers_in_set in enumerate(homework.in_files(), 1):
        stem = f"{file_number:02}"
        cases = [homework.cases[number - 1] for number in numbers_in_set]
        write_file(folder / f"{stem}.in", judge_input(cases))
        write_file(folder / f"{stem}.out", "".join(judge_answers(cases)))
        for number_in_file, number_in_set in enumerate(numbers_in_set, 1):
            case_names[number_in_set] = f"case {number_in_file} of {stem}.in"
    return case_names


def _print_or_write(output: str, text: str) -> None:
    if output == STANDARD_OUTPUT:
        print(text, end="")
    else:
        with writing_files():
            write_file(output, text)
