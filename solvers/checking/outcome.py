"""All that `stress` finds out about one program."""

from dataclasses import dataclass

from solvers.checking.build import CompileError
from solvers.checking.explaining import Explanation
from solvers.checking.marking import Mark
from solvers.checking.source import Source


@dataclass(frozen=True)
class Outcome:
    """A program has either a mark, or a problem that kept it from being judged."""

    program: str
    """The file or the command, as the user gave it."""
    kind: str | None
    source: Source | None = None
    problem: Exception | None = None
    compile_error: CompileError | None = None
    older_standard: str = ""
    """The standard that it took to compile the program, if the usual one would not."""
    mark: Mark | None = None
    explanation: Explanation | None = None

    @property
    def line(self) -> int | None:
        """The line of the source that the report points to."""
        if self.source and self.compile_error:
            return self.source.line_of_first_error(self.compile_error.errors)
        if self.explanation and self.explanation.location:
            return self.explanation.location.line
        return None
