"""A student's source file, what can be learned by reading it, and the program that is built from it."""

import codecs
import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from solvers.checking.languages import HEADERS, MAX_SOURCE_BYTES, VARIABLES, Language, read_source
from solvers.checking.process import Limits, Run, StackRequest, Stop, run_command
from solvers.checking.trial import Cases, Symptom, Trial, are_tiny, judge_run
from solvers.checking.verdicts import decode_output
from solvers.core.reading import read_bytes
from solvers.kinds import KINDS, judge_input

CRASH_DUMPS = ("core", "hs_err_pid")
_REDIRECTS_STDERR = (
    r"\bfreopen(?:_s)?\s*\(.*\bstderr\b|\bcerr\.rdbuf\s*\([^)]|\bsetErr\s*\(\s*new\b|\bstderr\s*=\s*open\b"
)


class Source:
    """A source file, named as the user gave it, and its copy in a temporary folder."""

    def __init__(self, name: str, language: Language, folder: Path) -> None:
        text = read_source(Path(name))
        self.name = name
        self.language = language
        self.lines = text.split("\n")
        self.kind = self._only_kind(text)
        self.helpers = [_copied(path, folder / path.name) for path in language.helpers(Path(name))]
        self.copy = _copied(Path(name), folder / language.file_name(text))
        self.working_folder = folder / "work"
        self.working_folder.mkdir()
        self.stderr_lines = self.lines_with(_REDIRECTS_STDERR)
        """The lines that send standard error to a file."""
        self.build_sanitized: Callable[[], Sequence[str]] = partial(language.build_sanitized, self.copy)

    def _only_kind(self, text: str) -> str | None:
        """The only kind that the code speaks of, or failing that, the comments and the file's name."""
        for words in self.language.without_comments(text), f"{text} {Path(self.name).name}":
            kinds = [name for name, kind in KINDS.items() if kind.checks.clues.search(words)]
            if len(kinds) == 1:
                return kinds[0]
        return None

    def lines_with(self, pattern: str) -> list[int]:
        """The numbers of the lines of compiled code that match."""
        if not re.search(pattern, "\n".join(self.lines)):  # this spares the preprocessor
            return []
        lines = self.language.live_lines(self.copy).items()
        return [number for number, code in lines if re.search(pattern, code) and "/dev/std" not in code]

    def lines_that_open_files(self) -> list[int]:
        return [line for line in self.lines_with(self.language.opens_a_file) if line not in self.stderr_lines]

    def has_made_a_file(self) -> bool:
        return any(not path.name.startswith(CRASH_DUMPS) for path in self.working_folder.glob("*"))

    def line_of_first_error(self, errors: str) -> int | None:
        name = re.escape(self.copy.name)
        place = re.search(rf'(?:^{name}:|File "{name}", line |\({name}, line )([0-9]+)', errors, re.M)
        return int(place[1]) if place else None

    def with_name(self, name: str, messages: str) -> str:
        """What a compiler or a program said, with this name for the copy, and without our own folders."""
        for folder in self.copy.parent, HEADERS, Path(sys.prefix), Path(sys.base_prefix):
            messages = re.sub(rf"{re.escape(str(folder))}[/\\]", "", messages)
        return re.sub(rf"(?<![\w/\\]){re.escape(self.copy.name)}", lambda _: name, messages)


def _copied(original: Path, copy: Path) -> Path:
    """The copy has the file's own bytes, unless it begins with a byte order mark, which compilers refuse."""
    data = read_bytes(str(original), str(original), MAX_SOURCE_BYTES)
    has_mark = data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    copy.write_bytes(decode_output(data).encode() if has_mark else data)
    return copy


@dataclass
class Program:
    """A program to try cases on. It learns how long it is worth waiting for a few of them."""

    command: Sequence[str]
    limits: Limits
    source: Source | None = None
    """None for a command that the user gave. That runs in the user's own folder and environment."""
    wait_to_be_alone: Callable[[], object] | None = None
    """Returns when nothing else of ours is running, where something may be."""
    quickest: float | None = None
    """The seconds of the quickest run so far, which is about what the program needs to start."""

    def run(self, cases: Cases, limits: Limits, stack_request: StackRequest | None = None) -> Run:
        folder, variables = (self.source.working_folder, VARIABLES) if self.source else (None, {})
        return run_command(self.command, judge_input(cases), limits, folder, variables, stack_request)

    def try_cases(self, cases: Cases, limits: Limits | None = None) -> Trial:
        """A run is too slow only if it is so with nothing else of ours running."""
        limits = limits or self.limits
        trial = self.try_once(cases, limits)
        if trial.run.stopped != Stop.TOO_SLOW or not self.wait_to_be_alone:
            return trial
        return self.try_alone(cases, limits)

    def try_alone(self, cases: Cases, limits: Limits) -> Trial:
        if self.wait_to_be_alone:
            self.wait_to_be_alone()
            self.wait_to_be_alone = None
        return self.try_once(cases, limits)

    def try_once(self, cases: Cases, limits: Limits) -> Trial:
        run = self.run(cases, limits)
        if not run.stopped:
            self.quickest = min(run.seconds, self.quickest or run.seconds)
        return judge_run(cases, run, limits)

    def try_briefly(self, cases: Cases, patience: int = 1) -> Trial:
        """A run that meets these lower limits is only a suspect. A verdict needs the real ones."""
        return self.try_cases(cases, self.brief_limits(cases, patience))

    def brief_limits(self, cases: Cases, patience: int = 1) -> Limits:
        limits = self.limits._replace(output=self.limits.output // 8)
        if self.quickest and are_tiny(cases):  # each of these takes less than starting does
            limits = limits._replace(busy_seconds=patience * (0.02 + (3 + len(cases)) * self.quickest))
        seconds = patience * (0.1 + 4 * (self.quickest or 0.05))
        return limits._replace(seconds=min(seconds, limits.seconds / 3))

    def try_after(self, failure: Trial, cases: Cases) -> Trial:
        """After a runaway, other cases may well run away too, so they do not get the whole time limit."""
        return self.try_briefly(cases) if failure.symptom == Symptom.RUNAWAY else self.try_cases(cases)
