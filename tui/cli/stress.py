"""`monocycle stress`: a tiny input on which someone's program fails, and where it goes wrong."""

import os.path
import shutil
from argparse import ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from solvers.checking.cases import Plan, our_plan, own_plan
from solvers.checking.languages import MissingCompilerError, language_of
from solvers.checking.process import MIB, CannotStartError, Limits
from solvers.checking.program import Program
from solvers.checking.stress import PUT_KIND_FIRST, Outcome, stress, stress_source
from solvers.checking.trial import Cases
from solvers.checking.verdicts import Verdict
from solvers.core import system
from solvers.core.reading import InputError
from solvers.core.text import counted, quoted, shortened, visible
from solvers.files import read_argument
from solvers.generating import new_seed
from solvers.kinds import KINDS, judge_input
from tui.cli.arguments import Parser, positive
from tui.cli.exits import BAD_INPUT, DONE, WRONG, UsageError, complain
from tui.cli.progress_bar import progress_bar
from tui.cli.stress_report import Style, VerdictTable, as_json, full_report, trace_beside

EITHER_KIND = " or ".join(KINDS)
LANGUAGES = "C, C++, Java or Python"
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
    add("--input", metavar="FILE", help="run these cases in place of ours")
    add("-t", dest="limit", type=seconds, default=3.0, metavar="SECONDS", help="for each run (default: 3)")
    add("-m", dest="memory", type=positive, default=1024, metavar="MIB", help="of memory (default: 1024)")
    add("--cases", type=positive, default=1000, metavar="N", help="how many to try (default: 1000)")
    add("--seed", type=int, metavar="N", help="the same seed gives the same cases")
    add("-o", dest="save", metavar="PATH", help="save the failing input here; for several programs, a folder")
    add("--json", action="store_true", help="print one JSON object for each program")
    add("--ascii", action="store_true", help="draw in ASCII only")


class Options(NamedTuple):
    """What every program of one command line is tried with."""

    kind: str | None
    limits: Limits
    plan_for: Callable[[str], Plan]
    style: Style
    as_json: bool


def run(arguments: Namespace) -> int:
    kind, names = _kind_and_sources(arguments.words, arguments.command is not None)
    own_cases = _read_cases(arguments.input, kind) if arguments.input is not None else None
    seed = new_seed() if arguments.seed is None else arguments.seed
    options = Options(
        kind=own_cases[0].kind if own_cases else kind,
        limits=Limits(arguments.limit, arguments.memory * MIB),
        plan_for=lambda kind: (
            own_plan(own_cases, seed) if own_cases else our_plan(kind, arguments.cases, seed)
        ),
        style=Style(None if own_cases else seed, arguments.ascii or not system.shows_unicode()),
        as_json=arguments.json,
    )
    if options.as_json and arguments.seed is None and not own_cases:
        complain(f"monocycle: seed {seed}")
    sources = _find_sources(names)
    with system.endings_as_interrupts():
        if len(names) > 1 or any(Path(name).is_dir() for name in names):
            return _run_several(options, sources, arguments.save)
        _check_file_to_save(arguments.save, [*sources, arguments.input])
        outcome = _try_source(options, sources[0]) if sources else _try_command(options, arguments.command)
    if outcome.problem:
        raise UsageError(outcome.problem)
    saved = _save_input(outcome, Path(arguments.save)) if arguments.save else None
    print(as_json(outcome) if options.as_json else full_report(outcome, options.style, saved))
    return DONE if outcome.verdict == Verdict.AC else WRONG


def _kind_and_sources(words: list[str], has_command: bool) -> tuple[str | None, list[str]]:
    kind, names = (words[0], words[1:]) if words and words[0] in KINDS else (None, words)
    if has_command and names:
        raise UsageError(f"with -c, expected only KIND ({EITHER_KIND}); found {quoted(names[0])}")
    if not has_command and not names:
        raise UsageError("name a source file, as in: monocycle stress main.cpp (or give a command with -c)")
    return kind, names


def _read_cases(argument: str, kind: str | None) -> Cases:
    file = read_argument(argument)
    complain(*file.warnings)
    if file.error:
        raise file.error
    if not file.puzzles:
        raise UsageError(f"{visible(argument)} holds no cases")
    if kind and file.puzzles[0].kind != kind:
        raise UsageError(f"{visible(argument)} holds cases for {file.puzzles[0].kind}, not for {kind}")
    return file.puzzles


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


def _check_file_to_save(save: str | None, inputs: list[str | None]) -> None:
    if not save:
        return
    if Path(save).is_dir() or not Path(save).parent.is_dir():
        raise UsageError(f"-o needs a file in a folder that exists; found {quoted(save)}")
    for written in Path(save), trace_beside(Path(save)):
        if written.resolve() in [Path(name).resolve() for name in inputs if name]:
            raise UsageError(f"-o would overwrite {quoted(str(written))}; choose another name")


def _save_input(outcome: Outcome, path: Path) -> Path | None:
    if not outcome.result.failure:
        return None
    path.write_text(judge_input(outcome.result.failure.cases), encoding="utf-8", newline="\n")
    if trace := outcome.result.trace:
        trace_beside(path).write_text(trace.text, encoding="utf-8", newline="")
    return path


def _try_source(options: Options, name: str, title: str = "") -> Outcome:
    if not (language := language_of(Path(name))):
        advice = "give cases with --input" if name.endswith(".in") else "to run another program, use -c"
        return Outcome(name, options.kind, problem=f"'{name}' is not a .c, .cpp, .java or .py file; {advice}")
    try:
        with progress_bar(title) as report:
            return stress_source(name, language, options.kind, options.limits, options.plan_for, report)
    except MissingCompilerError as error:
        raise UsageError(str(error)) from None
    except CannotStartError as error:
        return Outcome(name, options.kind, problem=f"cannot start '{name}' in a temporary folder: {error}")


def _run_several(options: Options, sources: list[str], save: str | None) -> int:
    if save and Path(save).is_file():
        raise UsageError(f"for several programs, -o needs a folder; found the file {quoted(save)}")
    if save:
        Path(save).mkdir(parents=True, exist_ok=True)
    table, status = VerdictTable(sources), DONE
    if not options.as_json:
        print(table.heading(), flush=True)
    for number, (name, stem) in enumerate(zip(sources, _flat_names(sources), strict=True), 1):
        try:
            outcome = _try_source(options, name, f"{number} of {len(sources)}: ")
        except (UsageError, InputError) as error:
            outcome = Outcome(name, options.kind, problem=str(error))
            status = BAD_INPUT if isinstance(error, UsageError) else status
        if outcome.problem:
            complain(f"monocycle: error: {outcome.problem}")
        if save:
            _save_report_and_input(options, outcome, Path(save), stem)
        print(as_json(outcome) if options.as_json else table.row(outcome), flush=True)
        status = max(status, DONE if outcome.verdict == Verdict.AC else WRONG)
    if not options.as_json:
        print(table.ending(options.style.seed, save))
    return status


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


def _save_report_and_input(options: Options, outcome: Outcome, folder: Path, stem: str) -> None:
    (failing := folder / f"{stem}.in").unlink(missing_ok=True)  # an earlier run's would mislead
    trace_beside(failing).unlink(missing_ok=True)
    report = full_report(outcome, options.style, _save_input(outcome, failing))
    (folder / f"{stem}.txt").write_text(report + "\n", encoding="utf-8", newline="\n")


def _try_command(options: Options, command: str) -> Outcome:
    program = Program(_command_words(command), options.limits)
    if not options.kind:
        raise UsageError(f"with -c, {PUT_KIND_FIRST}")
    try:
        with progress_bar() as report:
            return Outcome(command, options.kind, stress(program, options.plan_for(options.kind), report))
    except CannotStartError as error:
        name = program.command[0]
        raise UsageError(f"cannot start '{name}': {error}{_advice_on_starting(name)}") from None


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


def _advice_on_starting(name: str) -> str:
    if not os.path.isfile(name):  # noqa: PTH113  # Path.is_file can raise
        return ""
    if language_of(Path(name)):
        return "; a source file goes without -c"
    # A bare name is looked for on PATH only, except on Windows.
    return (
        f"; try -c ./{name}" if shutil.which(f"./{name}") and not shutil.which(name) else "; is it compiled?"
    )
