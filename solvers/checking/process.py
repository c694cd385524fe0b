"""Runs a command once, within limits, and leaves nothing of it behind."""

import subprocess
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from enum import Enum, auto
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event, Thread
from typing import IO, NamedTuple

import psutil

from solvers.checking import timing
from solvers.checking.family import Family, Launch
from solvers.checking.folders import bytes_in
from solvers.checking.verdicts import decode_output
from solvers.core import system

MIB = 2**20
ERROR_BYTES_KEPT = 8 * MIB
"""How much of standard error is kept, half from each end. The whole trace of a tiny case fits."""
MEMORY_TO_PRINT_A_STACK = 512 * MIB
"""How far past its limit on memory a program may grow while we wait for its stack."""
END_OF_JAVA_STACKS = b"JNI global ref"
"""The words that Java prints just after the stacks of its threads."""
BYTES_READ_AT_ONCE = 2**16
"""This is as much as a pipe holds on Linux."""

_cancelled = Event()
"""While this is set, every run in every thread stops at its next look."""


class Limits(NamedTuple):
    seconds: float
    memory: int
    """Resident bytes, of all the program's processes together."""
    output: int = 32 * MIB
    files: int = 256 * MIB
    """The bytes that it may write into its folder."""
    busy_seconds: float = float("inf")
    """Processor time, to stop a suspected hang early. Unlike the clock, it ignores the machine's load."""


class Limit(Enum):
    """Which of the limits a run has gone over."""

    TIME = auto()
    MEMORY = auto()
    OUTPUT = auto()
    FILES = auto()


class Run(NamedTuple):
    output: str
    errors: str
    """Standard error, or the two ends of a long one."""
    status: int
    exceeded: Limit | None
    seconds: float
    memory: int
    """The most bytes that it is known to have held."""
    read_input: bool


def run_command(
    launch: Launch,
    text: str,
    limits: Limits,
    writable: Sequence[Path] = (),
    stack_signal: int | None = None,
) -> Run:
    """Runs a command with the text as its input. Each `writable` folder is held to the limit on files.

    A program that goes over a limit is first sent `stack_signal`, to make it say where it is.
    """
    # A file, unlike a pipe, cannot hold us up when the program never reads.
    with TemporaryFile(buffering=0) as stdin:
        stdin.write(text.encode())
        stdin.seek(0)
        family = Family(launch, stdin)
        watch = _Watch(family, limits, writable)
        try:
            exceeded = watch.wait()
            if exceeded and stack_signal:
                watch.ask_for_stack(stack_signal)
        finally:
            ending = family.end()
            # Reading the pipes to their ends also waits until the processes are gone.
            output, errors = watch.output.text(), watch.errors.text()
        watch.memory = max(watch.memory, ending.peak_memory)
        # A program may go over a limit and end, all between two looks.
        exceeded = watch.exceeded_space() or exceeded
        # The program shares our position in the file, so any reading has moved that on.
        read_input = stdin.tell() > 0
        return Run(output, errors, ending.status, exceeded, watch.seconds, watch.memory, read_input)


class _Watch:
    """Measures a running program, again and again."""

    def __init__(self, family: Family, limits: Limits, writable: Sequence[Path]) -> None:
        assert family.first.stdout and family.first.stderr
        self.family = family
        self.limits = limits
        self.writable = writable
        self.output = _Pipe(family.first.stdout, limits.output)
        self.errors = _Pipe(family.first.stderr, ERROR_BYTES_KEPT)
        self.seconds = 0.0
        self.memory = 0

    def wait(self) -> Limit | None:
        """Waits until the program ends, or goes over a limit."""
        limits = self.limits
        for seconds in self._looks(limits.seconds):
            self.seconds = seconds
            if self.family.first.returncode is not None:
                return None
            usage = self.family.usage()
            self.memory = max(self.memory, usage.memory)
            if exceeded := self.exceeded_space():
                return exceeded
            # Processor time adds up over a program's threads, so it can run ahead of the clock. A program is
            # not stopped for that: the clock must be past the limit too.
            if usage.busy_seconds > limits.busy_seconds and seconds > limits.busy_seconds:
                break
        return Limit.TIME

    def exceeded_space(self) -> Limit | None:
        """The limit on memory, files or output that the program is over, if any."""
        if self.memory > self.limits.memory:
            return Limit.MEMORY
        if any(bytes_in(folder) > self.limits.files for folder in self.writable):
            return Limit.FILES
        if self.output.size > self.limits.output:
            return Limit.OUTPUT
        return None

    def ask_for_stack(self, signal: int) -> None:
        """Sends the signal, and waits for the stack. Java prints it and runs on, and the others end."""
        self.output.kept.clear()  # a flood must not push the stack out
        try:
            self.family.own_members()[0].send_signal(signal)
        except (IndexError, psutil.Error, OSError):  # it has just ended, or on Windows there is no console
            return
        for _ in self._looks(timing.SECONDS_TO_PRINT_A_STACK):
            if self.family.first.returncode is not None or END_OF_JAVA_STACKS in self.output.kept:
                return
            if self.family.usage().memory > self.limits.memory + MEMORY_TO_PRINT_A_STACK:
                return

    def _looks(self, most_seconds: float) -> Iterator[float]:
        """Yields the seconds so far, each time that a look is due. This is where Ctrl+C takes effect."""
        seconds = 0.0
        last_look = time.monotonic()
        while seconds < most_seconds:
            if _cancelled.is_set():
                raise CancelledError
            system.raise_if_asked_to_end()
            seconds_left = most_seconds - seconds
            until_next_look = min(timing.seconds_between_looks(seconds), seconds_left)
            with suppress(subprocess.TimeoutExpired):
                self.family.first.wait(until_next_look)
            now = time.monotonic()
            seconds += min(now - last_look, timing.LONGEST_GAP)
            last_look = now
            yield seconds


@contextmanager
def build_threads(count: int) -> Iterator[ThreadPoolExecutor]:
    """Threads to run compilers in. Leaving the `with` block stops any compiler that is still running."""
    threads = ThreadPoolExecutor(count)
    try:
        yield threads
    finally:
        _cancelled.set()
        threads.shutdown(cancel_futures=True)
        _cancelled.clear()


class _Pipe(Thread):
    """Reads a pipe to its end, so that the writer never waits. Of a long text it keeps the two ends."""

    def __init__(self, pipe: IO[bytes], room: int) -> None:
        super().__init__(daemon=True)
        self.pipe = pipe
        self.half = room // 2
        self.size = 0
        self.kept = bytearray()
        self.start()

    def run(self) -> None:
        # Cutting out the middle is slow, so it waits until the middle is as long as one of the ends.
        size_to_cut_at = 3 * self.half
        with self.pipe:
            while chunk := self.pipe.read(BYTES_READ_AT_ONCE):
                self.size += len(chunk)
                self.kept += chunk
                if len(self.kept) > size_to_cut_at:
                    del self.kept[self.half : -self.half]

    def text(self) -> str:
        self.join(timing.SECONDS_TO_CLOSE_A_PIPE)
        room = 2 * self.half
        was_too_long = self.size > room
        has_both_ends = len(self.kept) >= room  # it may not have, after `ask_for_stack` has emptied it
        if was_too_long and has_both_ends:
            # The dots go between the two ends, in place of any middle that has not been cut out yet.
            self.kept[self.half : -self.half] = b"\n...\n"
        return decode_output(bytes(self.kept)).replace("\r\n", "\n")
