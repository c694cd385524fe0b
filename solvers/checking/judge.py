"""Takes programs from their source files to their outcomes: all compiled, then judged one at a time."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import psutil

from solvers.checking import timing
from solvers.checking.build import Build, CompileError, Executable
from solvers.checking.cases import MOST_CASES_MADE_AHEAD, Plan, our_plan, plan_for_explaining
from solvers.checking.errors import CannotJudgeError
from solvers.checking.explaining import Explanation, explain
from solvers.checking.family import runs_paused
from solvers.checking.folders import temporary_folder
from solvers.checking.languages import language_of, read_source
from solvers.checking.marking import InputFile, Mark, OnActivity, mark_files, mark_our_cases
from solvers.checking.outcome import Outcome
from solvers.checking.process import MIB, Limits, build_threads
from solvers.checking.program import Program
from solvers.checking.sandbox import why_no_sandbox
from solvers.checking.source import Source, only_kind_in
from solvers.checking.submissions import Submission
from solvers.checking.verdicts import Verdict
from solvers.core import system
from solvers.core.reading import InputError
from solvers.kinds import KINDS

PUT_KIND_FIRST = f"put KIND ({' or '.join(KINDS)}) first"
USUAL_MEMORY_OF_A_COMPILER = 512 * MIB
SOLVERS = Path(__file__).parents[1]
"""Our own solvers are hidden from a program too, since they know every answer."""

OnMark = Callable[[Mark], None]
"""A function that is told the mark as soon as it is known. Explaining it may take much longer."""


@dataclass(frozen=True)
class Setup:
    """What every program of one command line is judged with."""

    kind: str | None
    """The problem, or None if the sources must tell."""
    limits: Limits
    count: int
    seed: int
    files: Sequence[InputFile] = ()
    """The user's input files, which take the place of our cases."""
    files_are_secret: bool = False
    """Whether the reports go to students. Failures are then explained with our cases, not with the files."""
    private: Sequence[Path] | None = None
    """The folders that the sandbox must hide, or None for no sandbox."""


@dataclass
class _Entry:
    """A submission on its way through the compiler."""

    submission: Submission
    problem: Exception | None = None
    build: Build | None = None
    compiling: Future[Executable] | None = None


@contextmanager
def open_judge(setup: Setup) -> Iterator["Judge"]:
    """However it is left, even by Ctrl+C, no process and no folder remains."""
    compilers_that_fit = psutil.virtual_memory().available // USUAL_MEMORY_OF_A_COMPILER
    compilers_at_once = max(1, min(system.core_count(), compilers_that_fit))
    with (
        system.endings_held(),
        system.pauses_within(runs_paused),
        temporary_folder() as scratch,
        build_threads(compilers_at_once) as threads,
    ):
        yield Judge(setup, scratch, threads)


class Judge:
    """First `compile` all the submissions, then `judge` each. A command needs only `judge_command`."""

    def __init__(self, setup: Setup, scratch: Path, threads: ThreadPoolExecutor) -> None:
        self.setup = setup
        self.scratch = scratch
        self.threads = threads
        self.kind = setup.kind
        self.why_no_sandbox: str | None = None
        """Why there is no sandbox, if the setup asks for one and this machine cannot give it."""
        self.private: list[Path] | None = None
        """The setup's private folders and those that are always private, or None if there is no sandbox."""
        if setup.private is not None:
            self.why_no_sandbox = why_no_sandbox(scratch)
            if not self.why_no_sandbox:
                self.private = [*setup.private, Path.home(), scratch, SOLVERS]
        self.entries: dict[str, _Entry] = {}
        self.plan: Plan | None = None

    # Compiling

    def compile(self, submissions: Sequence[Submission], report: OnActivity) -> list[str]:
        """Returns the names to judge. They leave out each file that has proved to be a part of another.

        Raises CannotJudgeError if the sources are for different problems.
        """
        report("compiling", 0)
        self.entries = {each.name: self._start_compiling(each) for each in submissions}
        builds = [entry.build for entry in self.entries.values() if entry.build]
        self.kind = self.kind or _shared_kind(builds)
        compiling = [entry.compiling for entry in self.entries.values() if entry.compiling]
        if self.kind and not self.setup.files:
            wait(compiling, timeout=timing.SECONDS_TO_START_A_COMPILER)
            self._plan(self.kind)  # the cases are made while the compilers work

        # A lone program leaves a core free. Its build with run-time checks can start now, in case it fails.
        if len(builds) == 1 and builds[0].language.sanitizers and system.core_count() > 1:
            builds[0].start_with_sanitizers(self.threads)

        while True:
            finished, unfinished = wait(compiling, timeout=timing.SECONDS_BETWEEN_LOOKS_AT_BUILDS)
            if not unfinished:
                break
            report("compiling", len(finished) / len(compiling))

        # A file that a program needed in order to compile is a part of that program, and gets no mark.
        executables = [future.result() for future in compiling if not future.exception()]
        needed_helpers = {helper for built in executables for helper in built.helpers}
        return [name for name in self.entries if Path(name) not in needed_helpers]

    def _start_compiling(self, submission: Submission) -> _Entry:
        path = Path(submission.name)
        language = language_of(path)
        if submission.refusal or not language:
            reason = submission.refusal or f"'{submission.name}' is not a .c, .cpp, .java or .py file"
            return _Entry(submission, CannotJudgeError(reason))
        try:
            source = Source(path, language, self.scratch)
            build = Build(source, submission.helpers, self.setup.limits.memory, self.private)
        except (CannotJudgeError, InputError) as error:
            return _Entry(submission, error)
        return _Entry(submission, build=build, compiling=self.threads.submit(build.compile))

    # Judging

    def judge(self, name: str, report: OnActivity, on_mark: OnMark) -> Outcome:
        """The outcome for one of the names that `compile` returned."""
        entry = self.entries[name]
        outcome = Outcome(name, self.kind, entry.build.source if entry.build else None)
        if not entry.build or not entry.compiling:
            return replace(outcome, problem=entry.problem)
        try:
            try:
                built = _executable_to_judge(entry.submission, entry.compiling)
            except CompileError as error:
                entry.build.check_the_machine()
                return replace(outcome, compile_error=error, mark=Mark(Verdict.CE))
            program = Program(built.command, self.setup.limits, built.sandbox)
            mark, explanation = self._mark_and_explain(name, program, built, report, on_mark)
        except (CannotJudgeError, InputError) as error:
            return replace(outcome, problem=error)
        return replace(outcome, older_standard=built.older_standard, mark=mark, explanation=explanation)

    def judge_command(
        self, name: str, command: Sequence[str], report: OnActivity, on_mark: OnMark
    ) -> Outcome:
        program = Program(command, self.setup.limits)
        try:
            mark, explanation = self._mark_and_explain(name, program, None, report, on_mark)
        except CannotJudgeError as error:
            return Outcome(name, self.kind, problem=error)
        return Outcome(name, self.kind, mark=mark, explanation=explanation)

    def _mark_and_explain(
        self, name: str, program: Program, built: Executable | None, report: OnActivity, on_mark: OnMark
    ) -> tuple[Mark, Explanation | None]:
        if not self.kind:
            raise CannotJudgeError(f"cannot tell which problem '{name}' solves; {PUT_KIND_FIRST}")
        if self.setup.files:
            mark, failure = mark_files(program, self.setup.files, report)
        else:
            mark, failure = mark_our_cases(program, self._plan(self.kind), report)
        if not failure:
            return mark, None
        # The fault may be the machine's. A broken tool stops a program before it reads anything, and the
        # limit on memory may be too low for any program in its language.
        may_not_have_started = failure.trial.broke_off and not failure.trial.run.read_input
        ran_out_of_memory = mark.verdict == Verdict.MLE
        if built and (may_not_have_started or ran_out_of_memory):
            built.build.check_the_machine()
        on_mark(mark)

        if self.setup.files and self.setup.files_are_secret:
            # The report must give away nothing about the secret files, so we look for a failure in our own
            # cases. Even the time that the program took on the files is forgotten.
            program = replace(program, quickest=None)
            plan = self._plan(self.kind)
            _, failure = mark_our_cases(program, plan, report, timing.SECONDS_TO_FIND_A_FAILURE_AGAIN)
            if not failure:
                return mark, None
        return mark, explain(failure, program, built, report)

    def _plan(self, kind: str) -> Plan:
        """Our cases. They are made once for all the programs, unless they are too many to keep."""
        # A large plan makes its cases as they are taken, so one program uses it up.
        is_reusable = self.setup.count <= MOST_CASES_MADE_AHEAD
        if self.plan is None or not is_reusable:
            # When the files give the mark, our cases serve only to explain it.
            make = plan_for_explaining if self.setup.files else our_plan
            self.plan = make(kind, self.setup.count, self.setup.seed)
        return self.plan


def _shared_kind(builds: Sequence[Build]) -> str | None:
    """The one problem that the sources tell of, or None if none of them tells."""
    examples: dict[str, Path] = {}
    for build in builds:
        kind = build.source.kind or only_kind_in("\n".join(map(read_source, build.helpers)))
        if kind:
            examples.setdefault(kind, build.source.path)
    if len(examples) > 1:
        disagreement = ", but ".join(f"'{path}' seems to be for {kind}" for kind, path in examples.items())
        raise CannotJudgeError(f"a class is marked on one problem: {disagreement}; {PUT_KIND_FIRST}")
    return next(iter(examples), None)


def _executable_to_judge(submission: Submission, compiling: Future[Executable]) -> Executable:
    """The compiled submission. Raises CompileError, or CannotJudgeError if it may not use its helpers.

    In a folder that the class shares, a helper may be a classmate's. So it is neither run, nor quoted in an
    error.
    """
    if submission.has_own_folder:
        return compiling.result()
    try:
        built = compiling.result()
    except CompileError as error:
        raise error.without_helpers from None
    if built.helpers:
        names = " and ".join(helper.name for helper in built.helpers)
        raise CannotJudgeError(f"'{submission.name}' needs {names}; move them all to a folder of their own")
    return built
