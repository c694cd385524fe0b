"""Takes programs from their source files to their outcomes, in threads and on every core.

The main thread only waits, so that it is free to take Ctrl+C and Ctrl+Z for all of them.
"""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from threading import Lock, Semaphore
from typing import NamedTuple

import psutil

from solvers.checking import process
from solvers.checking.cases import Plan, our_plan, own_plan
from solvers.checking.languages import CompileError, language_of
from solvers.checking.program import Program, Source
from solvers.checking.stress import Progress, StressResult, stress
from solvers.checking.trial import Cases
from solvers.checking.verdicts import Verdict
from solvers.core import system
from solvers.kinds import KINDS

MOST_CASES_MADE_AHEAD = 2000
"""More are made only as they are needed, because most programs that fail do so early."""
PUT_KIND_FIRST = f"put KIND ({' or '.join(KINDS)}) first"


@dataclass(frozen=True)
class Setup:
    """What every program of one command line is tried with."""

    kind: str | None
    limits: process.Limits
    count: int
    seed: int
    own_cases: Cases = ()

    def plan(self, kind: str) -> Plan:
        if self.own_cases:
            return own_plan(self.own_cases, self.seed)
        return our_plan(kind, self.count, self.seed)


class Outcome(NamedTuple):
    """All that was found out about one program."""

    program: str
    """The file or the command, as the user gave it."""
    kind: str | None
    result: StressResult = StressResult(cases_run=0)
    source: Source | None = None
    compile_errors: str | None = None
    problem: str | None = None
    """Why the program could not be tried at all."""
    suits_uva: bool = True

    @property
    def other_kind(self) -> str | None:
        """The problem that a failing source speaks of, if it was tried on another."""
        failure = self.result.failure
        # Answers in the right form say more about a program than the words in its source do.
        if not self.source or not failure or any(case.parsed.readable for case in failure.judgements):
            return None
        return None if self.source.kind == self.kind else self.source.kind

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


class Job(NamedTuple):
    progress: Progress
    outcome: Future[Outcome]
    """Asking for the result can raise InputError, MissingCompilerError or CannotStartError."""


@contextmanager
def stressing(setup: Setup, names: Sequence[str], command: Sequence[str] = ()) -> Iterator[list[Job]]:
    """Starts a job for each source file, or for one command. On the way out, all work is ended."""
    with (
        system.endings_as_interrupts(),
        system.pauses_within(process.runs_interrupted),
        TemporaryDirectory(prefix="monocycle-", ignore_cleanup_errors=True) as folder,
    ):
        workers = _Workers(setup, Path(folder).resolve(), len(names))
        try:
            yield [workers.start(name, command) for name in names]
        finally:
            with system.signals_held(), process.runs_cancelled():
                workers.programs.shutdown(cancel_futures=True)
                workers.chores.shutdown()


class _Workers:
    """Threads for the programs, as many as the cores and the memory allow, and others for their chores."""

    def __init__(self, setup: Setup, folder: Path, programs: int) -> None:
        self.setup = setup
        self.folder = folder
        fitting = psutil.virtual_memory().available // setup.limits.memory
        self.cores = Cores(max(1, min(system.core_count(), programs, fitting)))
        self.has_a_spare_core = programs == 1 < system.core_count()
        self.programs = ThreadPoolExecutor(self.cores.count)
        self.chores = ThreadPoolExecutor()
        self.shared_plan = cache(lambda kind: self.chores.submit(self.whole_plan, kind))

    def start(self, name: str, command: Sequence[str]) -> Job:
        progress = Progress()
        work = partial(self.stress_command, command) if command else self.stress_source
        return Job(progress, self.programs.submit(work, name, progress))

    def whole_plan(self, kind: str) -> Plan:
        plan = self.setup.plan(kind)
        return plan._replace(ordinary=list(plan.ordinary))

    def start_planning(self, kind: str) -> Callable[[], Plan]:
        """The cases are made once for all programs, while the first of them compile."""
        if self.setup.count > MOST_CASES_MADE_AHEAD:
            return partial(self.setup.plan, kind)
        shared = self.shared_plan(kind)
        return lambda: shared.result()._replace(rng=copy(shared.result().rng))

    def stress_command(self, command: Sequence[str], name: str, progress: Progress) -> Outcome:
        setup = self.setup
        assert setup.kind
        result = stress(Program(command, setup.limits), setup.plan(setup.kind), progress, setup.own_cases)
        return Outcome(name, setup.kind, result)

    def stress_source(self, name: str, progress: Progress) -> Outcome:
        kind, limits = self.setup.kind, self.setup.limits
        if not (language := language_of(Path(name))):
            advice = "give cases with --input" if name.endswith(".in") else "to run another program, use -c"
            return Outcome(name, kind, problem=f"'{name}' is not a .c, .cpp, .java or .py file; {advice}")
        with self.cores.one() as wait_to_be_alone:
            progress.report("compiling", 0)
            source = Source(name, language, Path(mkdtemp(dir=self.folder)))
            kind = kind or source.kind
            get_plan = self.start_planning(kind) if kind else None
            build_sanitized: Callable[[], Sequence[str]] = partial(language.build_sanitized, source.copy)
            if self.has_a_spare_core and language.has_sanitizers and get_plan:
                early_build = self.chores.submit(_in_turn, get_plan, build_sanitized)
                build_sanitized, wait_to_be_alone = early_build.result, early_build.exception
            try:
                command = language.build([source.copy, *source.helpers], limits.memory)
            except CompileError as error:
                nothing = StressResult(cases_run=0, passed=0 if self.setup.own_cases else None)
                return Outcome(name, kind, nothing, source, compile_errors=str(error))
            if not get_plan:
                problem = f"cannot tell which problem '{name}' solves; {PUT_KIND_FIRST}"
                return Outcome(name, kind, problem=problem)
            program = Program(command, limits, source, build_sanitized, wait_to_be_alone)
            result = stress(program, get_plan(), progress, self.setup.own_cases)
        # Java's command ends with the class that is run, and its package.
        suits_uva = language.name != "Java" or (command[-1] == "Main" and not source.helpers)
        return Outcome(name, kind, result, source, suits_uva=suits_uva)


def _in_turn(get_plan: Callable[[], Plan], build: Callable[[], Sequence[str]]) -> Sequence[str]:
    """The spare core makes the cases and then the second build. Both at once would slow the first build."""
    get_plan()
    return build()


class Cores:
    """Each job holds one core. A job that needs the machine to itself takes them all."""

    def __init__(self, count: int) -> None:
        self.count = count
        self.free = Semaphore(count)
        self.turn = Lock()

    @contextmanager
    def one(self) -> Iterator[Callable[[], object] | None]:
        """Yields a function that waits for any other cores, and keeps them for the rest of the job."""
        held = self._take(1)

        def take_all() -> None:
            nonlocal held
            self.free.release(held)  # or two jobs would wait for each other
            held = self._take(self.count)

        try:
            yield take_all if self.count > 1 else None
        finally:
            self.free.release(held)

    def _take(self, count: int) -> int:
        with self.turn:
            for _ in range(count):
                self.free.acquire()
        return count
