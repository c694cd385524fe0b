"""Takes one program from its source file, or its command, to a verdict."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from solvers.checking.cases import Plan
from solvers.checking.languages import CompileError, Language
from solvers.checking.process import Limits
from solvers.checking.program import Program
from solvers.checking.source import Source
from solvers.checking.stress import Report, StressResult, stress
from solvers.checking.trial import Trial
from solvers.checking.verdicts import Verdict


class UnclearKindError(Exception):
    pass


class Outcome(NamedTuple):
    """All that was found out about one program."""

    program: str
    """Its file or its command, as the user gave it."""
    kind: str | None
    result: StressResult = StressResult(cases_run=0)
    source: Source | None = None
    compile_errors: str | None = None
    problem: str | None = None
    """Why it could not be tried at all."""
    other_kind: str | None = None
    """The problem that a failing source speaks of, if it was tried on another."""

    @property
    def verdict(self) -> Verdict | None:
        if self.problem:
            return None
        if self.compile_errors is not None:
            return Verdict.CE
        return self.result.failure.verdict if self.result.failure else Verdict.AC

    @property
    def line(self) -> int | None:
        if self.source and self.compile_errors:
            return self.source.line_of_first_error(self.compile_errors)
        return self.result.location.lines[0] if self.result.location else None


def stress_source(
    name: str,
    language: Language,
    kind: str | None,
    limits: Limits,
    plan_for: Callable[[str], Plan],
    report: Report,
) -> Outcome:
    """Raises InputError, MissingCompilerError or UnclearKindError where there can be no verdict."""
    with TemporaryDirectory(prefix="monocycle-", ignore_cleanup_errors=True) as folder:
        source = Source.copied(name, language, Path(folder).resolve())
        own_kind = source.kind()
        kind = kind or own_kind
        report("compiling", 0)
        try:
            program = Program.built(source, limits)
        except CompileError as error:
            return Outcome(name, kind, source=source, compile_errors=str(error))
        if not kind:
            raise UnclearKindError
        result = stress(program, plan_for(kind), report)
        is_misplaced = own_kind != kind and result.failure and not _answers_this_problem(result.failure)
        return Outcome(name, kind, result, source, other_kind=own_kind if is_misplaced else None)


def _answers_this_problem(failure: Trial) -> bool:
    """Answers in the right form say more about a program than the words in its source do."""
    return any(judgement.parsed.readable for judgement in failure.judgements)
