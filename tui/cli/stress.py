"""`monocycle stress`: a tiny input on which someone's program fails, and where it goes wrong."""

import os.path
from argparse import ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from solvers.checking.java import helpers_of
from solvers.checking.judge import PUT_KIND_FIRST, Setup, open_judge
from solvers.checking.languages import language_of
from solvers.checking.outcome import Outcome
from solvers.checking.process import MIB, CannotJudgeError, Limits, MachineError
from solvers.checking.program import Cases
from solvers.checking.stress import OnActivity
from solvers.checking.verdicts import Verdict
from solvers.core import system
from solvers.core.reading import InputError
from solvers.core.text import quoted, visible
from solvers.files import named_by, read_argument
from solvers.generating import new_seed
from solvers.kinds import KINDS, judge_input
from solvers.writing import File, refuse_inputs, refuse_to_replace, write_file
from tui.cli.arguments import Parser, positive
from tui.cli.exits import BAD_INPUT, DONE, WRONG, UsageError, complain, writing_files
from tui.cli.progress_bar import progress_bar
from tui.cli.stress_report import Style, full_report, trace_beside, verdict_in_words
from tui.cli.stress_table import VerdictTable, as_json

EITHER_KIND = " or ".join(KINDS)
LANGUAGES = "C, C++, Java or Python"


def seconds(text: str) -> float:
    if not 0 < float(text) <= 3600:
        raise ArgumentTypeError(f"expected more than 0 and at most 3600, found {quoted(text)}")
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
    kind, names = _kind_and_sources(arguments.words, arguments.command is not None)
    case_files = [] if arguments.input is None else _case_files(arguments.input, names)
    files: list[Cases] = []
    for argument in case_files:
        files.append(_read_cases(argument, kind))
        kind = files[0][0].kind
    handed_in = list(dict.fromkeys(file for name in names for file in _files_in(name, case_files)))
    helpers = [helper for file in handed_in for helper in _helpers_of(Path(file))]
    sources = [file for file in handed_in if Path(file) not in helpers]

    folders = {Path(file).parent for file in (*handed_in, *case_files)}
    private = [*folders, *map(Path, [*names, ".", arguments.save or "."])]
    has_sandbox = sources and not arguments.no_sandbox
    seed = new_seed() if arguments.seed is None else arguments.seed
    limits = Limits(arguments.limit, arguments.memory * MIB)
    setup = Setup(limits, arguments.cases, seed, files, private if has_sandbox else None)
    style = Style(None if files else seed, arguments.ascii or not system.shows_unicode())
    if arguments.json and arguments.seed is None and not files:
        complain(f"monocycle: seed {seed}")

    outcomes = [Outcome(name, kind, len(files) or None) for name in sources or [arguments.command]]
    if len(sources) > 1 or any(Path(name).is_dir() for name in names):
        return _run_a_class(arguments, setup, style, outcomes)
    return _run_one(arguments, setup, style, outcomes[0], [named_by(file)[0] for file in case_files])


def _kind_and_sources(words: list[str], has_command: bool) -> tuple[str | None, list[str]]:
    kind, names = (words[0], words[1:]) if words and words[0] in KINDS else (None, words)
    if has_command and names:
        raise UsageError(f"with -c, expected only KIND ({EITHER_KIND}); found {quoted(names[0])}")
    if not has_command and not names:
        raise UsageError("name a source file, as in: monocycle stress main.cpp (or give a command with -c)")
    return kind, names


def _case_files(argument: str, sources: list[str]) -> list[str]:
    if spilled := next((name for name in sources if name.endswith(".in")), None):
        raise UsageError(f"--input takes one file, or one folder of them; found {quoted(spilled)} too")
    is_folder = argument != "-" and os.path.isdir(argument)  # noqa: PTH112  # Path.is_dir can raise
    return sorted(map(str, Path(argument).glob("*.in") if is_folder else [])) or [argument]


def _read_cases(argument: str, kind: str | None) -> Cases:
    file = read_argument(argument)
    complain(*file.warnings)
    if file.error:
        raise file.error
    if not file.puzzles:
        raise UsageError(f"{visible(argument)} holds no cases")
    if kind not in (None, file.puzzles[0].kind):
        raise UsageError(f"{visible(argument)} holds cases for {file.puzzles[0].kind}, not for {kind}")
    return file.puzzles


def _files_in(name: str, case_files: list[str]) -> list[str]:
    """The file itself, or all of a folder but its hidden files and the teacher's cases and answers."""
    if not os.path.exists(name):  # noqa: PTH110  # Path.exists can raise
        raise UsageError(f"there is no file or folder '{name}'")
    if not (folder := Path(name)).is_dir():
        return [name]
    tests = {Path(os.path.realpath(file)) for file in case_files}
    tests |= {file.with_suffix(".out") for file in tests}
    files = [
        path
        for path in sorted(folder.rglob("*"))
        if not any(part[0] == "." for part in path.relative_to(folder).parts)
        and (path.is_symlink() or not (path.is_dir() or path.resolve() in tests))
    ]
    if not any(map(language_of, files)):
        raise UsageError(f"the folder '{name}' holds no {LANGUAGES} file")
    return list(map(str, files))


def _helpers_of(path: Path) -> list[Path]:
    with suppress(InputError):  # its own row reports that
        return [] if path.is_symlink() else helpers_of(path)
    return []


def _run_one(arguments: Namespace, setup: Setup, style: Style, outcome: Outcome, inputs: list[File]) -> int:
    command = [] if arguments.command is None else _command_words(outcome.program)
    if command and not outcome.kind:
        raise UsageError(f"with -c, {PUT_KIND_FIRST}")
    if saved := Path(arguments.save) if arguments.save else None:
        if saved.is_dir() or not saved.parent.is_dir():
            raise UsageError(f"-o needs a file in a folder that exists; found {quoted(arguments.save)}")
        with writing_files():
            for path in saved, trace_beside(saved):
                refuse_inputs(path, inputs)
            refuse_to_replace(saved)
    with open_judge(setup) as judge, _progress(outcome) as report:
        if not command:
            judge.compile([outcome], report)
        judge.judge(outcome, report, command)
    if isinstance(outcome.problem, InputError):
        raise outcome.problem
    if outcome.problem and command:
        raise UsageError(f"{outcome.problem}; -c takes a ready program, such as {system.EXAMPLE_COMMANDS}")
    if outcome.problem:
        advice = "" if outcome.source else "; give cases with --input, and any other program with -c"
        raise UsageError(f"{outcome.problem}{advice}")
    is_saved = not saved or _save_failure(outcome, saved)
    print(as_json(outcome) if arguments.json else full_report(outcome, style, saved if is_saved else None))
    return _status(outcome) if is_saved else BAD_INPUT


def _run_a_class(arguments: Namespace, setup: Setup, style: Style, outcomes: list[Outcome]) -> int:
    folder = Path(arguments.save) if arguments.save else None
    if folder and folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError(f"for several programs, -o needs a new or empty folder; found {quoted(str(folder))}")
    sources = [outcome.program for outcome in outcomes]
    for outcome in outcomes:
        outcome.problem = _why_not_its_own(outcome.program, sources)
    table, is_saved = VerdictTable(sources, has_marks=bool(setup.files)), True
    with open_judge(setup) as judge:
        if judge.why_no_sandbox:
            raise UsageError(
                f"other people's programs need a sandbox, and none works here: {judge.why_no_sandbox}. "
                "To give them all your files and the network, add --no-sandbox"
            )
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
        with _progress() as report:
            judge.compile(outcomes, report)
        for number, (stem, outcome) in enumerate(zip(_flat_names(sources), outcomes, strict=True), 1):
            with _progress(outcome, f"{number} of {len(sources)}: ") as report:
                judge.judge(outcome, report)
            rows = table.add(outcome)
            with system.endings_as_interrupts():  # a reader such as `less` can keep us waiting here
                if outcome.problem:
                    complain(f"monocycle: error: {outcome.problem}")
                print(as_json(outcome) if arguments.json else rows, flush=True)
            if folder:
                failing = folder / f"{stem}.in"
                text = full_report(outcome, style._replace(is_for_a_student=True), Path(failing.name))
                is_saved &= _save(folder / f"{stem}.txt", f"{text}\n") and _save_failure(outcome, failing)
    if folder:
        is_saved &= _save(folder / "marks.csv", table.as_csv())
    if not arguments.json:
        print(table.ending(style.seed, arguments.save if is_saved else None))
    return max(map(_status, outcomes)) if is_saved else BAD_INPUT


def _why_not_its_own(name: str, sources: list[str]) -> CannotJudgeError | None:
    """A program must not be built from a classmate's file, or from the answers."""
    if Path(name).is_symlink():
        return CannotJudgeError(f"'{name}' is only a link to another file")
    programs = [Path(source).absolute() for source in sources if language_of(Path(source))]
    is_in_the_shared_folder = all(Path(name).absolute().parent in other.parents for other in programs)
    if len(programs) > 1 and is_in_the_shared_folder and (helpers := _helpers_of(Path(name))):
        return CannotJudgeError(f"'{name}' needs {helpers[0].name}; move both to a folder of their own")
    return None


def _status(outcome: Outcome) -> int:
    if isinstance(outcome.problem, MachineError):
        return BAD_INPUT
    return DONE if outcome.verdict == Verdict.AC else WRONG


@contextmanager
def _progress(outcome: Outcome | None = None, title: str = "") -> Iterator[OnActivity]:
    """A bar, with the verdict above it as soon as that is known. Ctrl+C takes effect at each report."""

    def report(activity: str, share_done: float) -> None:
        system.raise_if_asked_to_end()
        failure = outcome.failure if outcome and outcome.is_wrong else None
        show(title + activity, share_done, verdict_in_words(failure.verdict) if failure else "")

    with progress_bar() as show:
        yield report


def _save(path: Path, text: str | None) -> bool:
    """Writes the text, or deletes the file if there is none. A failure is told, and stops nothing else."""
    try:
        if text:
            write_file(path, text)
        elif path.is_file():
            path.unlink()
    except OSError as error:
        complain(f"monocycle: error: cannot save '{error.filename}': {error.strerror}")
        return False
    return True


def _save_failure(outcome: Outcome, path: Path) -> bool:
    """An older trace would not belong to the new input, so it goes if there is no new one."""
    failure, trace = outcome.failure, outcome.trace.text if outcome.trace else None
    return not failure or (_save(path, judge_input(failure.cases)) and _save(trace_beside(path), trace))


def _flat_names(sources: list[str]) -> list[str]:
    """A different file name for each source, from the part of its path that they do not share."""
    paths = [Path(source).absolute().parts[1:] for source in sources]
    while all(len(parts) > 1 and parts[0] == paths[0][0] for parts in paths):
        paths = [parts[1:] for parts in paths]
    names: list[str] = []
    for name in map("_".join, paths):
        while name.casefold() in map(str.casefold, names):
            name += "_"
        names.append(name)
    return names


def _command_words(command: str) -> list[str]:
    """No shell stands in between: it would report a missing program as one that crashed."""
    try:
        words = system.split_command(command)
    except ValueError as error:
        raise UsageError(f"cannot read the command {quoted(command)}: {error}") from None
    if not words:
        raise UsageError("the command is empty")
    if operator := next((word for word in words if word in ("|", "&&", "||", ";", "<", ">")), None):
        raise UsageError(f"{operator} needs a shell; write -c \"{system.SHELL} '...'\"")
    return list(map(os.path.expanduser, words))
