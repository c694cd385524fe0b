"""All that `stress` finds out about one program."""

from collections.abc import Sequence
from dataclasses import dataclass

from solvers.checking.build import Build
from solvers.checking.diagnosis import Diagnosis, Location
from solvers.checking.program import Trial
from solvers.checking.source import Source
from solvers.checking.traces.reader import FailureTrace
from solvers.checking.verdicts import Verdict


@dataclass
class Outcome:
    """The findings about a program, which are filled in as the work goes on."""

    program: str
    """The file or the command, as the user gave it."""
    kind: str | None
    files: int | None = None
    """How many input files the user gave."""

    source: Source | None = None
    build: Build | None = None
    problem: Exception | None = None
    """Why the program could not be judged at all."""
    compile_errors: str | None = None

    cases_run: int = 0
    passed: int = 0
    """How many of the user's cases got the right answer, whatever its layout."""
    files_passed: int = 0

    failure: Trial | None = None
    unusual: Sequence[str] = ()
    """What is unusual about the failure's cases."""
    diagnosis: Diagnosis | None = None
    location: Location | None = None
    trace: FailureTrace | None = None

    @property
    def is_wrong(self) -> bool:
        """Whether a failure has been found that is worse than spacing or debug prints."""
        return bool(self.failure and not self.failure.answers_are_right)

    @property
    def verdict(self) -> Verdict | None:
        if self.problem:
            return None
        if self.compile_errors is not None:
            return Verdict.CE
        return self.failure.verdict if self.failure else Verdict.AC

    @property
    def line(self) -> int | None:
        if self.source and self.compile_errors:
            return self.source.line_of_first_error(self.compile_errors)
        return self.location.line if self.location else None
