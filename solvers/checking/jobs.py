"""Takes programs from their source files to their outcomes, in threads and on every core.

The main thread only waits, so that it is free to take Ctrl+C and Ctrl+Z for all of them.
"""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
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
from solvers.checking.outcome import Outcome
from solvers.checking.program import Program, Source
from solvers.checking.stress import Stress
from solvers.checking.trial import Cases
from solvers.core import system
from solvers.core.reading import InputError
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


class Job(NamedTuple):
    outcome: Outcome
    """The outcome is complete once the work is done."""
    work: Future[None]
    raise_if_asked_to_end: Callable[[], None]

    def wait(self, seconds: float) -> bool:
        """Returns whether the work is done. This is where Ctrl+C takes effect, so wait in short steps."""
        is_done = bool(wait([self.work], seconds).done)
        self.raise_if_asked_to_end()
        return is_done


@contextmanager
def stressing(setup: Setup, names: Sequence[str], command: Sequence[str] = ()) -> Iterator[list[Job]]:
    """Starts a job for each source file, or for one command. On the way out, all work is ended."""
    with (
        system.endings_held() as raise_if_asked_to_end,
        system.pauses_within(process.runs_interrupted),
        TemporaryDirectory(prefix="monocycle-", ignore_cleanup_errors=True) as folder,
    ):
        workers = _Workers(setup, Path(folder).resolve(), len(names))
        try:
            yield [Job(*workers.start(name, command), raise_if_asked_to_end) for name in names]
        finally:
            with process.runs_cancelled():
                workers.programs.shutdown(cancel_futures=True)
                workers.chores.shutdown()


class _Workers:
    """Threads for the programs, as many as the cores and the memory allow, and one for their chores."""

    def __init__(self, setup: Setup, folder: Path, programs: int) -> None:
        self.setup = setup
        self.folder = folder
        fitting = psutil.virtual_memory().available // setup.limits.memory
        self.cores = Cores(max(1, min(system.core_count(), programs, fitting)))
        self.has_a_spare_core = programs == 1 < system.core_count()
        self.programs = ThreadPoolExecutor(self.cores.count)
        # The cases and the second build are made in turn. Both at once would slow the first build.
        self.chores = ThreadPoolExecutor(1)
        self.shared_plan = cache(lambda kind: self.chores.submit(self.whole_plan, kind))

    def start(self, name: str, command: Sequence[str]) -> tuple[Outcome, Future[None]]:
        outcome = Outcome(name, self.setup.kind)
        return outcome, self.programs.submit(self.work, outcome, command)

    def work(self, outcome: Outcome, command: Sequence[str]) -> None:
        try:
            if command and outcome.kind:
                Stress(Program(command, self.setup.limits), self.setup.plan(outcome.kind), outcome).run()
            else:
                self.stress_source(outcome)
        except CompileError as error:
            outcome.compile_errors, outcome.passed = str(error), 0 if self.setup.own_cases else None
        except (process.CannotTryError, InputError) as error:
            outcome.problem = error

    def whole_plan(self, kind: str) -> Plan:
        plan = self.setup.plan(kind)
        return plan._replace(ordinary=list(plan.ordinary))

    def start_planning(self, kind: str) -> Callable[[], Plan]:
        """The cases are made once for all programs, while the first of them compile."""
        if self.setup.count > MOST_CASES_MADE_AHEAD:
            return partial(self.setup.plan, kind)
        return self.shared_plan(kind).result

    def stress_source(self, outcome: Outcome) -> None:
        name, limits = outcome.program, self.setup.limits
        if not (language := language_of(Path(name))):
            advice = "give cases with --input" if name.endswith(".in") else "to run another program, use -c"
            raise process.CannotTryError(f"'{name}' is not a .c, .cpp, .java or .py file; {advice}")
        with self.cores.one() as wait_to_be_alone:
            outcome.report("compiling", 0)
            source = outcome.source = Source(name, language, Path(mkdtemp(dir=self.folder)))
            outcome.kind = outcome.kind or source.kind
            get_plan = self.start_planning(outcome.kind) if outcome.kind else None
            if self.has_a_spare_core and language.has_sanitizers:
                early_build = self.chores.submit(source.build_sanitized)
                source.build_sanitized, wait_to_be_alone = early_build.result, early_build.exception
            command = language.build([source.copy, *source.helpers], limits.memory)
            if not get_plan:
                raise process.CannotTryError(f"cannot tell which problem '{name}' solves; {PUT_KIND_FIRST}")
            # Java's command ends with the class that is run, and its package.
            outcome.suits_uva = language.name != "Java" or (command[-1] == "Main" and not source.helpers)
            Stress(Program(command, limits, source, wait_to_be_alone), get_plan(), outcome).run()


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
