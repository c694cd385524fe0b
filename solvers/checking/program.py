"""Someone's program, ready to be run."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from solvers.checking.languages import VARIABLES
from solvers.checking.process import Limits, Run, StackRequest, run_command
from solvers.checking.source import Source

CRASH_DUMPS = ("core", "hs_err_pid")


@dataclass(frozen=True)
class Program:
    command: Sequence[str]
    limits: Limits
    source: Source | None = None
    """None for a command that the user gave. That runs in the user's own folder and environment."""
    stack_request: StackRequest | None = None

    @classmethod
    def built(cls, source: Source, limits: Limits) -> "Program":
        """Raises CompileError or MissingCompilerError."""
        return cls(source.language.build(source.copy, limits.memory), limits, source)

    def for_debugging(self, source: Source) -> "Program":
        """The same program, made to print its stack when it crashes or is stopped. Raises CompileError."""
        command = source.language.build_for_debugging(source.copy, self.command)
        return replace(self, command=command, stack_request=source.language.stack_request)

    def run(self, text: str, limits: Limits | None = None) -> Run:
        limits = limits or self.limits
        if not self.source:
            return run_command(self.command, text, limits)
        folder = _working_folder(self.source)
        folder.mkdir(exist_ok=True)
        return run_command(self.command, text, limits, folder, VARIABLES, self.stack_request)

    def has_made_a_file(self) -> bool:
        made = _working_folder(self.source).iterdir() if self.source else []
        return any(not path.name.startswith(CRASH_DUMPS) for path in made)


def _working_folder(source: Source) -> Path:
    return source.copy.with_name("work")
