"""`monocycle stress`: a tiny input on which someone's program fails, and where it goes wrong."""

import os.path
import re
import shutil
from argparse import ArgumentTypeError, Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from solvers.checking.jobs import PUT_KIND_FIRST, Job, Setup, stressing
from solvers.checking.languages import MissingCompilerError, language_of
from solvers.checking.outcome import Outcome
from solvers.checking.process import MIB, Limits
from solvers.checking.trial import Cases
from solvers.checking.verdicts import Verdict
from solvers.core import system
from solvers.core.puzzle import AnyPuzzle
from solvers.core.reading import InputError
from solvers.core.text import counted, quoted, shortened, visible
from solvers.files import named_by, read_argument
from solvers.generating import new_seed
from solvers.kinds import KINDS, judge_input
from solvers.writing import File, refuse_inputs, write_file
from tui.cli.arguments import Parser, positive
from tui.cli.exits import BAD_INPUT, DONE, WRONG, UsageError, complain, writing_files
from tui.cli.progress_bar import progress_bar
from tui.cli.stress_report import Style, full_report, trace_beside, verdict_in_words
from tui.cli.stress_table import VerdictTable, as_json

EITHER_KIND = " or ".join(KINDS)
LANGUAGES = "C, C++, Java or Python"
MARKS = "marks.csv"
OTHER_SOURCES = {".cs", ".go", ".hs", ".js", ".kt", ".pas", ".php", ".rb", ".rs", ".scala", ".swift", ".ts"}
"""In a folder, such a file is somebody's program too, so it gets a row."""


def seconds(text: str) -> float:
    if not 0 < float(text) <= 3600:
        raise ArgumentTypeError(f"expected more than 0 and at most 3600, found {quoted(text)}")
    return float(text)


def add_arguments(parser: Parser) -> None:
    parser.usage = "%(prog)s [KIND] SOURCE... [options]\n       %(prog)s KIND -c COMMAND [options]"
    parser.epilog = (
        "This is no sandbox: a program can do all that you can, such as delete your files. "
        "Run only programs that you trust."
    )
    add = parser.add_argument
    sources = f"a {LANGUAGES} file, or a folder of them; KIND ({EITHER_KIND}) may come first"
    add("words", nargs="*", metavar="SOURCE", help=sources)
    add("-c", dest="command", metavar="COMMAND", help=f"run this instead, such as {system.EXAMPLE_COMMANDS}")
    add("--input", metavar="PATH", help="run the cases of this file, or of this folder's .in files")
    add("-t", dest="limit", type=seconds, default=3.0, metavar="SECONDS", help="for each run (default: 3)")
    add("-m", dest="memory", type=positive, default=1024, metavar="MIB", help="of memory (default: 1024)")
    add("--cases", type=positive, default=1000, metavar="N", help="how many to try (default: 1000)")
    add("--seed", type=int, metavar="N", help="the same seed gives the same cases")
    add("-o", dest="save", metavar="PATH", help="save the failing input here; for several programs, a folder")
    add("--json", action="store_true", help="print one JSON object for each program")
    add("--ascii", action="store_true", help="draw in ASCII only")


def run(arguments: Namespace) -> int:
    kind, names = _kind_and_sources(arguments.words, arguments.command is not None)
    case_files = [] if arguments.input is None else _case_files(arguments.input, names)
    own_cases = _read_cases(case_files, kind)
    seed = new_seed() if arguments.seed is None else arguments.seed
    limits = Limits(arguments.limit, arguments.memory * MIB)
    setup = Setup(own_cases[0].kind if own_cases else kind, limits, arguments.cases, seed, own_cases)
    style = Style(None if own_cases else seed, arguments.ascii or not system.shows_unicode())
    if arguments.json and arguments.seed is None and not own_cases:
        complain(f"monocycle: seed {seed}")

    files = _find_sources(names)
    helpers = [helper for file in files for helper in _helpers_of(Path(file))]
    inputs: list[File] = [*files, *helpers, *(named_by(file)[0] for file in case_files)]
    resolved = {helper.resolve() for helper in helpers}
    sources = [file for file in files if Path(file).resolve() not in resolved]
    if len(sources) > 1 or any(Path(name).is_dir() for name in names):
        return _run_several(arguments, setup, style, sources, inputs)
    return _run_one(arguments, setup, style, sources[0] if sources else arguments.command, inputs)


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


def _read_cases(arguments: list[str], kind: str | None) -> Cases:
    cases: list[AnyPuzzle] = []
    for argument in arguments:
        file = read_argument(argument)
        complain(*file.warnings)
        if file.error:
            raise file.error
        if not file.puzzles:
            raise UsageError(f"{visible(argument)} holds no cases")
        kind = kind or file.puzzles[0].kind
        if file.puzzles[0].kind != kind:
            raise UsageError(f"{visible(argument)} holds cases for {file.puzzles[0].kind}, not for {kind}")
        cases += file.puzzles
    return cases


def _find_sources(names: list[str]) -> list[str]:
    sources = []
    for name in names:
        if not os.path.exists(name):  # noqa: PTH110  # Path.exists can raise
            raise UsageError(f"there is no file or folder '{name}'")
        if not (folder := Path(name)).is_dir():
            sources.append(name)
            continue
        files = [
            path
            for path in sorted(folder.rglob("*"))
            if not path.is_dir() and not any(part[0] == "." for part in path.relative_to(folder).parts)
        ]
        if not any(map(language_of, files)):
            raise UsageError(f"the folder '{name}' holds no {LANGUAGES} file")
        if skipped := [str(path.relative_to(folder)) for path in files if not _is_a_source(path)]:
            listed = shortened(", ".join(skipped), 200)
            count = counted(len(skipped), "file")
            complain(f"monocycle: warning: skipped {count} not in {LANGUAGES}: {listed}")
        sources += map(str, filter(_is_a_source, files))
    return list(dict.fromkeys(sources))


def _is_a_source(path: Path) -> bool:
    return bool(language_of(path)) or path.suffix.lower() in OTHER_SOURCES


def _helpers_of(path: Path) -> list[Path]:
    with suppress(InputError):  # its own job reports that
        return language.helpers(path) if (language := language_of(path)) else []
    return []


def _run_one(arguments: Namespace, setup: Setup, style: Style, name: str, inputs: list[File]) -> int:
    command = [] if arguments.command is None else _command_words(name)
    if command and not setup.kind:
        raise UsageError(f"with -c, {PUT_KIND_FIRST}")
    if saved := Path(arguments.save) if arguments.save else None:
        if saved.is_dir() or not saved.parent.is_dir():
            raise UsageError(f"-o needs a file in a folder that exists; found {quoted(arguments.save)}")
        _protect([*inputs, *_files_named_in(command)], [saved, trace_beside(saved)])
    with stressing(setup, [name], command) as (job,):
        outcome = _wait_for(job)
    if isinstance(outcome.problem, InputError):
        raise outcome.problem
    if outcome.problem:
        advice = f"; -c takes a program that is ready to run, such as {system.EXAMPLE_COMMANDS}"
        raise UsageError(f"{outcome.problem}{advice if command else ''}")
    is_saved = not saved or _save(_failing_files(outcome, saved))
    print(as_json(outcome) if arguments.json else full_report(outcome, style, saved if is_saved else None))
    return _status(outcome) if is_saved else BAD_INPUT


def _run_several(
    arguments: Namespace, setup: Setup, style: Style, sources: list[str], inputs: list[File]
) -> int:
    folder, stems = Path(arguments.save) if arguments.save else None, _flat_names(sources)
    if folder and folder.is_file():
        raise UsageError(f"for several programs, -o needs a folder; found the file {quoted(arguments.save)}")
    if folder:
        names = [MARKS, *(stem + suffix for stem in stems for suffix in (".txt", ".in", ".trace"))]
        _protect(inputs, [folder / name for name in names])
        folder.mkdir(parents=True, exist_ok=True)
    table, status, is_saved = VerdictTable(sources, has_marks=bool(setup.own_cases)), DONE, True
    if not arguments.json:
        print(table.heading(), flush=True)
    with stressing(setup, sources) as jobs:
        for number, (stem, job) in enumerate(zip(stems, jobs, strict=True), 1):
            outcome = _wait_for(job, f"{number} of {len(sources)}: ")
            row = table.add(outcome)
            with system.endings_as_interrupts():  # a reader such as `less` can keep us waiting here
                if outcome.problem:
                    complain(f"monocycle: error: {outcome.problem}")
                print(as_json(outcome) if arguments.json else row, flush=True)
            status = max(status, _status(outcome))
            if folder:
                is_saved &= _save(_students_files(outcome, style, folder / stem))
    if folder:
        is_saved &= _save({folder / MARKS: table.as_csv()})
    if not arguments.json:
        print(table.ending(style.seed, arguments.save if is_saved else None))
    return status if is_saved else BAD_INPUT


def _status(outcome: Outcome) -> int:
    if isinstance(outcome.problem, MissingCompilerError):
        return BAD_INPUT
    return DONE if outcome.verdict == Verdict.AC else WRONG


def _wait_for(job: Job, title: str = "") -> Outcome:
    outcome = job.outcome
    with progress_bar() as show:
        while not job.wait(0.05):
            failure = outcome.failure if outcome.is_wrong or outcome.is_settled else None
            headline = verdict_in_words(failure.verdict) if failure else ""
            show(title + outcome.activity, outcome.share_done, headline)
    job.work.result()  # it raises what the work did
    return outcome


@writing_files()
def _protect(inputs: list[File], outputs: list[Path]) -> None:
    for output in outputs:
        refuse_inputs(output, inputs)


def _files_named_in(command: Sequence[str]) -> list[str]:
    """Every word that may be a file, even inside the script of a shell."""
    parts = [part for word in command for part in re.split(r"""[\s<>|;&="']+""", word)]
    return [*command, *parts, *filter(None, map(shutil.which, command[:1]))]


def _failing_files(outcome: Outcome, path: Path) -> dict[Path, str | None]:
    failure, trace = outcome.failure, outcome.trace
    files = {path: failure and judge_input(failure.cases), trace_beside(path): trace and trace.text}
    return {path: text for path, text in files.items() if text}


def _students_files(outcome: Outcome, style: Style, stem: Path) -> dict[Path, str | None]:
    """An earlier run's input or trace would mislead, so it is deleted if there is no new one."""
    failing = Path(f"{stem}.in")
    report = full_report(outcome, style._replace(is_for_a_student=True), Path(failing.name))
    files = {Path(f"{stem}.txt"): report + "\n", failing: None, trace_beside(failing): None}
    return files | _failing_files(outcome, failing)


def _save(files: dict[Path, str | None]) -> bool:
    """Writes each text, or deletes the file if there is none. A failure is told, and stops nothing else."""
    try:
        for path, text in files.items():
            if text is None:
                path.unlink(missing_ok=True)
            else:
                write_file(path, text)
    except OSError as error:
        complain(f"monocycle: error: cannot save '{error.filename}': {error.strerror}")
        return False
    return True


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
