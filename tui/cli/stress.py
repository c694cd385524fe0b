"""`monocycle stress`: a tiny input on which someone's program fails, and where it goes wrong."""

import os.path
from argparse import ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from solvers.checking.errors import CannotJudgeError, MachineError
from solvers.checking.explaining import Explanation
from solvers.checking.judge import PUT_KIND_FIRST, Judge, OnMark, Setup, open_judge
from solvers.checking.languages import language_of
from solvers.checking.marking import InputFile, Mark, OnActivity
from solvers.checking.outcome import Outcome
from solvers.checking.process import MIB, Limits
from solvers.checking.submissions import files_in, flat_names, lone_submission, submissions_of_a_class
from solvers.checking.verdicts import Verdict
from solvers.core import system
from solvers.core.reading import InputError
from solvers.core.text import quoted, visible
from solvers.files import named_by, read_argument
from solvers.generating import new_seed
from solvers.kinds import KINDS, judge_input
from solvers.writing import refuse_inputs, refuse_to_replace, write_file
from tui.cli.arguments import Parser, is_a_folder, positive
from tui.cli.exits import BAD_INPUT, DONE, WRONG, UsageError, complain, writing_files
from tui.cli.progress_bar import progress_bar
from tui.cli.stress_advice import Style, trace_beside
from tui.cli.stress_report import full_report, verdict_in_words
from tui.cli.stress_table import VerdictTable, as_json

EITHER_KIND = " or ".join(KINDS)
LANGUAGES = "C, C++, Java or Python"
SHELL_OPERATORS = ["|", "&&", "||", ";", "<", ">"]
MOST_SECONDS = 60 * 60
"""The longest time limit that `-t` takes."""


def seconds(text: str) -> float:
    """Reads `-t`. If `float` raises, argparse says "invalid seconds value", after this function's name."""
    if not 0 < float(text) <= MOST_SECONDS:
        raise ArgumentTypeError(f"expected more than 0 and at most {MOST_SECONDS}, found {quoted(text)}")
    return float(text)


def add_arguments(parser: Parser) -> None:
    parser.usage = "%(prog)s [KIND] SOURCE... [options]\n       %(prog)s KIND -c COMMAND [options]"
    parser.epilog = (
        "A source runs in a sandbox where bubblewrap works. With none, and with -c, a program can do all "
        "that you can, such as delete your files."
    )
    add = parser.add_argument
    sources = f"a {LANGUAGES} file, or a folder of them; KIND ({EITHER_KIND}) may come first"
    add("words", nargs="*", metavar="SOURCE", help=sources)
    add("-c", dest="command", metavar="COMMAND", help=f"run this instead, such as {system.EXAMPLE_COMMANDS}")
    add("--input", metavar="PATH", help="mark with one run on this file, or on each .in file of this folder")
    add("-t", dest="limit", type=seconds, default=3.0, metavar="SECONDS", help="for each run (default: 3)")
    add("-m", dest="memory", type=positive, default=1024, metavar="MIB", help="of memory (default: 1024)")
    add("--cases", type=positive, default=1000, metavar="N", help="how many to try (default: 1000)")
    add("--seed", type=int, metavar="N", help="the same seed gives the same cases")
    add("-o", dest="save", metavar="PATH", help="save the failing input here; for a class, a new folder")
    add("--no-sandbox", action="store_true", help="give the programs your files and the network")
    add("--json", action="store_true", help="print one JSON object for each program")
    add("--ascii", action="store_true", help="draw in ASCII only")


def run(arguments: Namespace) -> int:
    kind, source_arguments = _kind_and_sources(arguments.words, has_command=arguments.command is not None)
    input_names = [] if arguments.input is None else _input_names(arguments.input, source_arguments)
    kind, input_files = _read_inputs(input_names, kind)
    sources = _sources(source_arguments, input_names)
    is_a_class = len(sources) > 1 or any(Path(name).is_dir() for name in source_arguments)

    wants_a_sandbox = bool(sources) and not arguments.no_sandbox
    private = _paths_to_hide(source_arguments, [*sources, *input_names], arguments.save)
    setup = Setup(
        kind=kind,
        limits=Limits(arguments.limit, arguments.memory * MIB),
        count=arguments.cases,
        seed=new_seed() if arguments.seed is None else arguments.seed,
        files=input_files,
        files_are_secret=is_a_class,
        private=private if wants_a_sandbox else None,
    )
    uses_our_cases = not input_files
    in_ascii = arguments.ascii or not system.shows_unicode()
    style = Style(seed=setup.seed if uses_our_cases else None, in_ascii=in_ascii)
    if arguments.json and arguments.seed is None and uses_our_cases:
        complain(f"monocycle: seed {setup.seed}")

    if is_a_class:
        return _run_a_class(arguments, setup, style, sources)
    return _run_one_program(arguments, setup, style, sources, input_names)


# Reading the command line


def _kind_and_sources(words: list[str], has_command: bool) -> tuple[str | None, list[str]]:
    kind, names = None, words
    if words and words[0] in KINDS:
        kind, names = words[0], words[1:]
    if has_command and names:
        raise UsageError(f"with -c, expected only KIND ({EITHER_KIND}); found {quoted(names[0])}")
    if not has_command and not names:
        raise UsageError("name a source file, as in: monocycle stress main.cpp (or give a command with -c)")
    return kind, names


def _input_names(argument: str, source_arguments: list[str]) -> list[str]:
    """The files that `--input` stands for."""
    for name in source_arguments:
        if name.endswith(".in"):  # a shell has expanded `--input *.in`
            raise UsageError(f"--input takes one file, or one folder of them; found {quoted(name)} too")
    if is_a_folder(argument):
        in_folder = sorted(map(str, Path(argument).glob("*.in")))
        if in_folder:
            return in_folder
    # A folder with no `.in` file is passed on like a file, so that reading it reports the error.
    return [argument]


def _read_inputs(names: list[str], kind: str | None) -> tuple[str | None, list[InputFile]]:
    """The kind, and the files, which must all be of it. If no kind was named, the first file decides it."""
    files = []
    for name in names:
        file = _read_input(name, kind)
        files.append(file)
        kind = file.cases[0].kind
    return kind, files


def _read_input(name: str, kind: str | None) -> InputFile:
    file = read_argument(name)
    complain(*file.warnings)
    if file.error:
        raise file.error
    if not file.puzzles:
        raise UsageError(f"{visible(name)} holds no cases")
    if kind not in (None, file.puzzles[0].kind):
        raise UsageError(f"{visible(name)} holds cases for {file.puzzles[0].kind}, not for {kind}")
    _, name_in_messages = named_by(name)
    return InputFile(Path(name_in_messages).name, file.puzzles)


def _sources(source_arguments: list[str], input_names: list[str]) -> list[str]:
    """The files that were named and the files of the folders that were named, each once."""
    sources = []
    for name in source_arguments:
        # `Path.exists` is not used, because it raises for a name that is too long.
        if not os.path.exists(name):  # noqa: PTH110
            raise UsageError(f"there is no file or folder '{name}'")
        if not Path(name).is_dir():
            sources.append(name)
            continue
        files = files_in(Path(name), input_names)
        if not any(map(language_of, files)):
            raise UsageError(f"the folder '{name}' holds no {LANGUAGES} file")
        sources += map(str, files)
    return list(dict.fromkeys(sources))  # Unlike a set, a dict drops the repeats and keeps the order.


def _paths_to_hide(source_arguments: list[str], files: list[str], save: str | None) -> list[Path]:
    """The places that a judged program must not see, since they may hold tests or other people's work."""
    folders_of_files = [Path(file).parent for file in files]
    named = [Path(name) for name in source_arguments]
    current_folder = Path()
    results = Path(save) if save else current_folder
    return [*folders_of_files, *named, current_folder, results]


def _command_words(command: str) -> list[str]:
    """The words of `-c`. No shell runs them, since a missing program would then seem to crash."""
    try:
        words = system.split_command(command)
    except ValueError as error:
        raise UsageError(f"cannot read the command {quoted(command)}: {error}") from None
    if not words:
        raise UsageError("the command is empty")
    for word in words:
        if word in SHELL_OPERATORS:
            raise UsageError(f"{word} needs a shell; write -c \"{system.SHELL} '...'\"")
    return list(map(os.path.expanduser, words))


def _path_to_save(name: str, input_names: list[str]) -> Path:
    """The file that `-o` names. It is checked first, so that nobody waits for a result that is then lost."""
    path = Path(name)
    if path.is_dir() or not path.parent.is_dir():
        raise UsageError(f"-o needs a file in a folder that exists; found {quoted(name)}")
    inputs = []
    for input_name in input_names:
        path_or_descriptor, _ = named_by(input_name)
        inputs.append(path_or_descriptor)
    with writing_files():
        refuse_inputs(path, inputs)
        refuse_inputs(trace_beside(path), inputs)
        refuse_to_replace(path)
    return path


# One program


def _run_one_program(
    arguments: Namespace, setup: Setup, style: Style, sources: list[str], input_names: list[str]
) -> int:
    """Judges the only source, or the command of `-c` if there is none, and prints the report."""
    save_to = _path_to_save(arguments.save, input_names) if arguments.save else None
    outcome = _judge_a_source(setup, sources[0]) if sources else _judge_a_command(setup, arguments.command)
    all_is_saved = True
    if save_to:
        all_is_saved = _save_failure(outcome.explanation, save_to)
    if arguments.json:
        print(as_json(outcome, len(setup.files)))
    else:
        print(full_report(outcome, style, saved=save_to if all_is_saved else None))
    return _status(outcome) if all_is_saved else BAD_INPUT


def _judge_a_source(setup: Setup, name: str) -> Outcome:
    with open_judge(setup) as judge:
        if judge.why_no_sandbox:
            complain(
                f"monocycle: warning: the program runs with no sandbox: {judge.why_no_sandbox}. "
                "--no-sandbox hides this warning."
            )
        with _progress() as (report, on_mark):
            judge.compile([lone_submission(name)], report)
            outcome = judge.judge(name, report, on_mark)
    if isinstance(outcome.problem, InputError):
        raise outcome.problem
    if outcome.problem:
        advice = "" if language_of(Path(name)) else "; give cases with --input, and any other program with -c"
        raise UsageError(f"{outcome.problem}{advice}")
    return outcome


def _judge_a_command(setup: Setup, command: str) -> Outcome:
    words = _command_words(command)
    if not setup.kind:
        raise UsageError(f"with -c, {PUT_KIND_FIRST}")
    with open_judge(setup) as judge, _progress() as (report, on_mark):
        outcome = judge.judge_command(command, words, report, on_mark)
    if outcome.problem:
        raise UsageError(f"{outcome.problem}; -c takes a ready program, such as {system.EXAMPLE_COMMANDS}")
    return outcome


# A class


def _run_a_class(arguments: Namespace, setup: Setup, style: Style, sources: list[str]) -> int:
    folder = Path(arguments.save) if arguments.save else None
    if folder and folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError(f"for several programs, -o needs a new or empty folder; found {quoted(str(folder))}")
    status, is_saved = DONE, True
    with open_judge(setup) as judge:
        names = _compile_a_class(judge, sources)
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
        table = VerdictTable(names, len(setup.files))
        report_names = flat_names(names)  # A program's path may have folders in it, and these have none.
        for index, name in enumerate(names):
            with _progress(f"{index + 1} of {len(names)}: ") as (report, on_mark):
                outcome = judge.judge(name, report, on_mark)
            status = max(status, _status(outcome))  # The worse the trouble, the greater its status.
            row = table.add(outcome)
            with system.endings_as_interrupts():  # a reader such as `less` can keep us waiting here
                if outcome.problem:
                    complain(f"monocycle: error: {outcome.problem}")
                print(as_json(outcome, len(setup.files)) if arguments.json else row, flush=True)
            if folder:
                is_saved &= _save_for_a_student(outcome, style, folder, report_names[index])
    if folder:
        is_saved &= _save(folder / "marks.csv", table.as_csv())
    if not arguments.json:
        print(table.ending(style.seed, arguments.save if is_saved else None))
    return status if is_saved else BAD_INPUT


def _compile_a_class(judge: Judge, sources: list[str]) -> list[str]:
    """Returns the names that get a row in the table."""
    if judge.why_no_sandbox:
        raise UsageError(
            f"other people's programs need a sandbox, and none works here: {judge.why_no_sandbox}. "
            "To give them all your files and the network, add --no-sandbox"
        )
    try:
        with _progress() as (report, _):
            return judge.compile(submissions_of_a_class(sources), report)
    except CannotJudgeError as error:
        raise UsageError(str(error)) from None


def _save_for_a_student(outcome: Outcome, style: Style, folder: Path, name: str) -> bool:
    """Saves a student's report and failing input. Returns False at the first that cannot be saved."""
    input_name = Path(f"{name}.in")
    # The report names the input without the teacher's folder, which the student will not have.
    report = full_report(outcome, style._replace(is_for_a_student=True), saved=input_name)
    if not _save(folder / f"{name}.txt", f"{report}\n"):
        return False
    return _save_failure(outcome.explanation, folder / input_name)


# For one program and for a class


def _status(outcome: Outcome) -> int:
    if isinstance(outcome.problem, MachineError):
        return BAD_INPUT
    return DONE if outcome.mark and outcome.mark.verdict == Verdict.AC else WRONG


@contextmanager
def _progress(title: str = "") -> Iterator[tuple[OnActivity, OnMark]]:
    """A bar, with the verdict above it as soon as that is known. Ctrl+C takes effect at each report."""
    headline = ""
    with progress_bar() as show:

        def report(activity: str, share_done: float) -> None:
            system.raise_if_asked_to_end()
            show(title + activity, share_done, headline)

        def on_mark(mark: Mark) -> None:
            nonlocal headline
            headline = verdict_in_words(mark.verdict)

        yield report, on_mark


def _save_failure(explanation: Explanation | None, path: Path) -> bool:
    """Saves the failing input and its trace. With no new trace, an older one is deleted: it would not fit."""
    if not explanation:
        return True
    trace = explanation.trace.text if explanation.trace else None
    if not _save(path, judge_input(explanation.trial.cases)):
        return False
    return _save(trace_beside(path), trace)


def _save(path: Path, text: str | None) -> bool:
    """Writes the text, or deletes the file if there is none. If that fails, it says so and returns False."""
    try:
        if text:
            write_file(path, text)
        elif path.is_file():
            path.unlink()
    except OSError as error:
        complain(f"monocycle: error: cannot save '{error.filename}': {error.strerror}")
        return False
    return True
