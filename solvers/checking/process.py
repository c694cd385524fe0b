"""Runs a command once, within limits, and leaves nothing of it behind."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from enum import Enum, auto
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event, RLock, Thread
from typing import IO, NamedTuple
from uuid import uuid4

import psutil

from solvers.checking.verdicts import decode_output
from solvers.core import system

MIB = 2**20
ERROR_BYTES_KEPT = 8 * MIB
"""How much of standard error is kept, half from each end. The whole trace of a tiny case fits."""
SECONDS_FOR_A_STACK = 5
POLLING_SECONDS = 0.01
MARK = "MONOCYCLE_RUN"
"""A variable that every process of a run inherits, even one that leaves its parent and its group."""

_starting = RLock()
_under_way: set["_Running"] = set()
_cancelled = Event()


class CannotTryError(Exception):
    """A program cannot be tried at all, and so gets no verdict."""


class Limits(NamedTuple):
    seconds: float
    memory: int
    """Resident bytes, of all the program's processes together."""
    output: int = 32 * MIB
    """Room for several lines about each state of the largest case."""
    busy_seconds: float = float("inf")
    """Processor time, to stop a suspected hang early. Unlike the clock, it ignores the machine's load."""


class StackRequest(NamedTuple):
    """How to make a running program say where it is, just before it is ended."""

    signal: int | None
    ending: bytes | None = None
    """How the stack ends on standard output, for a program that carries on after printing it."""


class Stop(Enum):
    TOO_SLOW = auto()
    TOO_BUSY = auto()
    TOO_MUCH_MEMORY = auto()
    TOO_MUCH_OUTPUT = auto()


class Run(NamedTuple):
    output: str
    errors: str
    """Standard error, or the two ends of a long one."""
    status: int
    stopped: Stop | None
    seconds: float
    read_input: bool


def run_command(
    command: Sequence[str],
    text: str,
    limits: Limits,
    folder: Path | None = None,
    variables: Mapping[str, str] | None = None,
    stack_request: StackRequest | None = None,
) -> Run:
    """A run that is interrupted starts afresh. Raises CannotTryError or CancelledError."""
    while True:
        # A file, unlike a pipe, cannot hold us up when the program never reads.
        with TemporaryFile(buffering=0) as given:
            given.write(text.encode())
            given.seek(0)
            with _starting:
                raise_if_cancelled()
                running = _Running(command, given, limits, folder, variables or {})
                _under_way.add(running)
            try:
                stopped = running.wait()
                seconds = time.monotonic() - running.started
                if stopped and stack_request:
                    running.ask_for_stack(stack_request)
            finally:
                try:
                    running.end()
                finally:
                    _under_way.remove(running)
            read_input = given.tell() > 0
        if not running.is_interrupted:
            output, errors = running.output.text(), running.errors.text()
            if running.output.size > limits.output:  # even if it ended before we looked
                stopped = stopped or Stop.TOO_MUCH_OUTPUT
            return Run(output, errors, running.process.returncode, stopped, seconds, read_input)


@contextmanager
def runs_interrupted() -> Iterator[None]:
    """Ends the runs of all other threads, and holds them back until the way out."""
    with _starting:
        for running in list(_under_way):
            running.is_interrupted = True
        while _under_way:
            time.sleep(POLLING_SECONDS)
        yield


@contextmanager
def runs_cancelled() -> Iterator[None]:
    """Ends the runs of all other threads for good. Inside, a new one raises CancelledError."""
    with runs_interrupted():
        _cancelled.set()
    try:
        yield
    finally:
        _cancelled.clear()


def raise_if_cancelled() -> None:
    if _cancelled.is_set():
        raise CancelledError


class _Running:
    """A started program, with every process that it starts in turn."""

    def __init__(
        self,
        command: Sequence[str],
        given: IO[bytes],
        limits: Limits,
        folder: Path | None,
        variables: Mapping[str, str],
    ) -> None:
        self.limits = limits
        self.is_interrupted = False
        self.mark = uuid4().hex
        self.older_pids = set(psutil.pids())
        self.family: dict[int, psutil.Process] = {}
        system.silence_crash_dialogs()
        try:
            self.process = subprocess.Popen(
                system.startable(command),
                bufsize=0,
                stdin=given,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                cwd=folder,
                env={**os.environ, **variables, MARK: self.mark},
                **system.OWN_PROCESS_GROUP,
            )
        except OSError as error:
            raise CannotTryError(f"cannot start '{command[0]}': {error.strerror}") from None
        self.started = time.monotonic()
        assert self.process.stdout and self.process.stderr
        self.output = _PipeReader(self.process.stdout, limits.output)
        self.errors = _PipeReader(self.process.stderr, ERROR_BYTES_KEPT)

    def wait(self) -> Stop | None:
        limits, seconds = self.limits, 0.0
        while not self.is_interrupted:
            # Measuring memory is costly, so a long run, such as a compiler's, is looked at less often.
            pause = POLLING_SECONDS * (1 if seconds < 0.5 else 5)
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(min(pause, limits.seconds - seconds))
                return None
            if self.output.size > limits.output:
                return Stop.TOO_MUCH_OUTPUT
            if self.memory() > limits.memory:
                return Stop.TOO_MUCH_MEMORY
            seconds = time.monotonic() - self.started
            # The clock must agree, because a program with several threads adds up their time.
            if seconds > limits.busy_seconds and self.busy_seconds() > limits.busy_seconds:
                return Stop.TOO_BUSY
            if seconds > limits.seconds:
                return Stop.TOO_SLOW
        return None

    def ask_for_stack(self, request: StackRequest) -> None:
        if request.signal is None:
            return
        self.output.kept.clear()  # a flood must not push the answer out
        try:
            self.process.send_signal(request.signal)
        except OSError:  # Windows sends it through the console, and there may be none
            return
        deadline = time.monotonic() + SECONDS_FOR_A_STACK
        while not self.is_interrupted and self.process.poll() is None and time.monotonic() < deadline:
            has_answered = request.ending is not None and request.ending in self.output.kept
            if has_answered or self.memory() > self.limits.memory + 512 * MIB:
                return
            time.sleep(POLLING_SECONDS)

    def memory(self) -> int:
        self.find_family()
        return int(self.total(lambda member: member.memory_info().rss))

    def busy_seconds(self) -> float:
        return self.total(lambda member: (times := member.cpu_times()).user + times.system)

    def total(self, measure: Callable[[psutil.Process], float]) -> float:
        total = 0.0
        for member in self.family.values():
            with suppress(psutil.Error):
                total += measure(member)
        return total

    def find_family(self) -> bool:
        """Updates the set of the run's processes, and returns whether any is new."""
        pids = set(psutil.pids())
        self.older_pids &= pids  # the number of a process that has ended can be used again
        self.family = {pid: member for pid, member in self.family.items() if pid in pids}
        known = len(self.family)
        for pid in sorted(pids - self.older_pids - self.family.keys()):
            with suppress(psutil.Error, OSError, SystemError):  # on macOS, environ() raises the last two
                new = psutil.Process(pid)
                if (
                    pid == self.process.pid
                    or new.ppid() in self.family
                    or new.environ().get(MARK) == self.mark
                ):
                    self.family[pid] = new
        return len(self.family) > known

    def end(self) -> None:
        self.find_family()
        system.kill_process_group(self.process.pid)
        self.process.kill()
        while True:
            for member in self.family.values():
                with suppress(psutil.Error):
                    member.kill()
            if not self.find_family():  # one of them may just have started another
                break
        self.process.wait()
        self.output.join(5)
        self.errors.join(5)


class _PipeReader(Thread):
    """Reads a pipe to its end, so that the writer never waits. Of a long text it keeps the two ends."""

    def __init__(self, pipe: IO[bytes], room: int) -> None:
        super().__init__(daemon=True)
        self.pipe = pipe
        self.half = room // 2
        self.size = 0
        self.kept = bytearray()
        self.start()

    def run(self) -> None:
        with self.pipe:
            while chunk := self.pipe.read(2**16):
                self.size += len(chunk)
                self.kept += chunk
                if len(self.kept) > 3 * self.half:
                    del self.kept[self.half : -self.half]

    def text(self) -> str:
        if len(self.kept) >= 2 * self.half and self.size > 2 * self.half:
            self.kept[self.half : -self.half] = b"\n...\n"
        return decode_output(bytes(self.kept)).replace("\r\n", "\n")
