"""Takes programs from their source files to their outcomes: all compiled, then judged one at a time."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import psutil

from solvers.checking import process
from solvers.checking.build import Build, CompileError
from solvers.checking.cases import MOST_CASES_MADE_AHEAD, our_plan
from solvers.checking.languages import language_of
from solvers.checking.outcome import Outcome
from solvers.checking.process import CannotJudgeError, Limits
from solvers.checking.program import Cases, Program
from solvers.checking.sandbox import why_no_sandbox
from solvers.checking.source import Source
from solvers.checking.stress import OnActivity, Stress
from solvers.core import system
from solvers.core.reading import InputError
from solvers.kinds import KINDS

PUT_KIND_FIRST = f"put KIND ({' or '.join(KINDS)}) first"
USUAL_MEMORY_OF_A_COMPILER = 512 * process.MIB
SOLVERS = Path(__file__).parents[1]
"""It is hidden from a program too, since it knows every answer."""


@dataclass(frozen=True)
class Setup:
    """What every program of one command line is judged with."""

    limits: Limits
    count: int
    seed: int
    files: Sequence[Cases] = ()
    """The cases of each of the user's input files, which take the place of ours."""
    private: Sequence[Path] | None = None
    """The folders that the sandbox must hide, or None for no sandbox."""


@contextmanager
def open_judge(setup: Setup) -> Iterator["Judge"]:
    """However it is left, even by Ctrl+C, no process and no folder remains."""
    fitting = psutil.virtual_memory().available // USUAL_MEMORY_OF_A_COMPILER
    with (
        system.endings_held(),
        system.pauses_within(process.runs_paused),
        TemporaryDirectory(prefix="monocycle-", ignore_cleanup_errors=True) as folder,
        process.build_threads(max(1, min(system.core_count(), fitting))) as threads,
    ):
        yield Judge(setup, Path(folder).resolve(), threads)


class Judge:
    """First `compile` all the sources, then `judge` each program."""

    def __init__(self, setup: Setup, folder: Path, threads: ThreadPoolExecutor) -> None:
        self.why_no_sandbox = None if setup.private is None else why_no_sandbox(folder)
        self.setup = replace(setup, private=None) if self.why_no_sandbox else setup
        self.folder, self.threads = folder, threads
        plan = partial(our_plan, count=setup.count, seed=setup.seed)
        self.plan = cache(plan) if setup.count <= MOST_CASES_MADE_AHEAD else plan
        self.commands: dict[Build, Future[list[str]]] = {}

    def compile(self, outcomes: Sequence[Outcome], report: OnActivity) -> None:
        report("compiling", 0)
        for outcome in (outcome for outcome in outcomes if not outcome.problem):
            try:
                self._start_build(outcome)
            except (CannotJudgeError, InputError) as error:
                outcome.problem = error
        for kind in {outcome.kind for outcome in outcomes if outcome.kind and not self.setup.files}:
            self.plan(kind)  # the cases are made while the compilers work
        # A lone program leaves a core free for its second build, which a failure would have to wait for.
        for build, compiling in self.commands.items() if len(outcomes) == 1 < system.core_count() else ():
            if build.source.language.sanitizers and not compiling.done():
                build.sanitized = self.threads.submit(build.sanitized).result
        while waiting := wait(self.commands.values(), 0.05).not_done:
            report("compiling", 1 - len(waiting) / len(self.commands))

    def _start_build(self, outcome: Outcome) -> None:
        path, private = Path(outcome.program), self.setup.private
        if not (language := language_of(path)):
            raise CannotJudgeError(f"'{outcome.program}' is not a .c, .cpp, .java or .py file")
        source = outcome.source = Source(path, language, Path(mkdtemp(dir=self.folder)))
        outcome.kind = outcome.kind or source.kind
        hidden = None if private is None else [*private, Path.home(), self.folder, SOLVERS]
        build = outcome.build = Build(source, self.setup.limits.memory, hidden)
        self.commands[build] = self.threads.submit(build.compile)

    def judge(self, outcome: Outcome, report: OnActivity, command: Sequence[str] = ()) -> None:
        """Fills in the outcome of a command, or of a source that has been through `compile`."""
        if outcome.problem:
            return
        try:
            self._stress(outcome, report, command)
        except CannotJudgeError as error:
            outcome.problem, outcome.failure, outcome.cases_run = error, None, 0

    def _stress(self, outcome: Outcome, report: OnActivity, command: Sequence[str]) -> None:
        if build := outcome.build:
            if isinstance(error := self.commands[build].exception(), CompileError):
                build.check_the_machine()
                outcome.compile_errors = str(error)
                return
            command = self.commands[build].result()
        if not outcome.kind:
            raise CannotJudgeError(f"cannot tell which problem '{outcome.program}' solves; {PUT_KIND_FIRST}")
        stress = Stress(Program(command, self.setup.limits, build), outcome, report)
        if self.setup.files:
            stress.mark(self.setup.files)
        else:
            stress.hunt(self.plan(outcome.kind))
        if failure := outcome.failure:
            if build and not (failure.judgements or failure.run.read_input):
                build.check_the_machine()
            stress.explain(failure)
