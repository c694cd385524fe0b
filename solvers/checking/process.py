"""Runs a command once, within limits, and leaves nothing of it behind."""

import os
import subprocess
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event, Thread
from typing import IO, NamedTuple
from uuid import uuid4

import psutil

from solvers.checking.verdicts import Verdict, decode_output
from solvers.core import system

MIB = 2**20
ERROR_BYTES_KEPT = 8 * MIB
"""How much of standard error is kept, half from each end. The whole trace of a tiny case fits."""
END_OF_JAVA_STACKS = b"JNI global ref"
LONGEST_GAP = 0.25
"""More seconds between two looks at a run mean a pause, as by Ctrl+Z. The program is not charged for it."""
MARK = "MONOCYCLE_RUN"
"""A variable that every process of a run inherits, even one that leaves its parent and its group."""

_cancelled = Event()


class CannotJudgeError(Exception):
    """A program cannot be judged at all, and so gets no verdict."""


class MachineError(CannotJudgeError):
    """The fault is this machine's, such as a missing compiler, and not the program's."""


class Limits(NamedTuple):
    seconds: float
    memory: int
    """Resident bytes, of all the program's processes together."""
    output: int = 32 * MIB
    busy_seconds: float = float("inf")
    """Processor time, to stop a suspected hang early. Unlike the clock, it ignores the machine's load."""


class Run(NamedTuple):
    output: str
    errors: str
    """Standard error, or the two ends of a long one."""
    status: int
    stopped: Verdict | None
    """The verdict for the limit that it met. For too much output, that is WA."""
    seconds: float
    read_input: bool


def run_command(
    command: Sequence[str],
    text: str,
    limits: Limits,
    folder: Path | None = None,
    environment: Mapping[str, str] = os.environ,
    stack_signal: int | None = None,
) -> Run:
    """A program that meets a limit is first sent `stack_signal`, to make it say where it is."""
    mark, older_pids = uuid4().hex, set(psutil.pids())
    system.silence_crash_dialogs()
    # A file, unlike a pipe, cannot hold us up when the program never reads.
    with TemporaryFile(buffering=0) as given:
        given.write(text.encode())
        given.seek(0)
        try:
            process = subprocess.Popen(
                system.startable(command),
                bufsize=0,
                stdin=given,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                cwd=folder,
                env={**environment, MARK: mark},
                **system.OWN_PROCESS_GROUP,
            )
        except OSError as error:
            raise MachineError(f"cannot start '{command[0]}': {error.strerror}") from None
        assert process.stdout and process.stderr
        output, errors = _Pipe(process.stdout, limits.output), _Pipe(process.stderr, ERROR_BYTES_KEPT)
        try:
            stopped, seconds = _watch(process, limits, lambda: output.size > limits.output)
            if stopped and stack_signal:
                _ask_for_stack(process, stack_signal, output.kept, limits)
        finally:
            _end(process, mark, older_pids)
            texts = output.text(), errors.text()  # this also waits until the processes are gone
        if output.size > limits.output:  # even if it ended before we looked
            stopped = stopped or Verdict.WA
        return Run(*texts, process.returncode, stopped, seconds, given.tell() > 0)


def _watch(
    process: subprocess.Popen[bytes], limits: Limits, has_printed_enough: Callable[[], bool]
) -> tuple[Verdict | None, float]:
    """Waits for the end or for a limit. This is where Ctrl+C takes effect."""
    seconds, last_look = 0.0, time.monotonic()
    while not _cancelled.is_set():
        system.raise_if_asked_to_end()
        with suppress(subprocess.TimeoutExpired):  # looking is costly, so a long run gets fewer looks
            process.wait(min(0.01 if seconds < 0.5 else 0.05, limits.seconds - seconds))
        gap = time.monotonic() - last_look
        seconds, last_look = seconds + min(gap, LONGEST_GAP), last_look + gap
        if process.returncode is not None:
            return None, seconds
        memory, busy_seconds = 0, 0.0
        for member in _family(process):
            with suppress(psutil.Error):
                memory += member.memory_info().rss
                busy_seconds += sum(member.cpu_times()[:2])
        if has_printed_enough():
            return Verdict.WA, seconds
        if memory > limits.memory:
            return Verdict.MLE, seconds
        # The clock must agree with the processor time, which adds up over a program's threads.
        if seconds > limits.seconds or min(seconds, busy_seconds) > limits.busy_seconds:
            return Verdict.TLE, seconds
    raise CancelledError


def _ask_for_stack(process: subprocess.Popen[bytes], signal: int, output: bytearray, limits: Limits) -> None:
    output.clear()  # a flood must not push the stack out
    with suppress(psutil.Error, OSError, StopIteration):  # on Windows there may be no console
        next(member for member in _family(process) if member.name() != "bwrap").send_signal(signal)
        _watch(process, Limits(5, limits.memory + 512 * MIB), lambda: END_OF_JAVA_STACKS in output)


def _family(process: subprocess.Popen[bytes]) -> list[psutil.Process]:
    with suppress(psutil.Error):
        first = psutil.Process(process.pid)
        return [first, *first.children(recursive=True)]
    return []


def _end(process: subprocess.Popen[bytes], mark: str, older_pids: set[int]) -> None:
    _do_to_each(psutil.Process.kill, _family(process))
    system.kill_process_group(process.pid)
    while newer := set(psutil.pids()) - older_pids:  # one of them may just have started another
        older_pids |= newer
        _do_to_each(psutil.Process.kill, _marked(newer, mark))
    process.wait()


def _marked(pids: Iterable[int], mark: str = "") -> Iterator[psutil.Process]:
    """Those of these processes that belong to a run: to the one with this mark, or to any."""
    for pid in pids:
        with suppress(psutil.Error, OSError, SystemError, KeyError):  # macOS adds the middle two
            if (process := psutil.Process(pid)).environ()[MARK].startswith(mark):
                yield process


def _do_to_each(action: Callable[[psutil.Process], object], processes: Iterable[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):  # it has ended by itself
            action(process)


@contextmanager
def build_threads(count: int) -> Iterator[ThreadPoolExecutor]:
    """Threads to run compilers in. The way out ends the runs that are left."""
    threads = ThreadPoolExecutor(count)
    try:
        yield threads
    finally:
        _cancelled.set()
        threads.shutdown(cancel_futures=True)
        _cancelled.clear()


@contextmanager
def runs_paused() -> Iterator[None]:
    """Inside, the runs that were under way stand still."""
    members = list(_marked(child.pid for child in psutil.Process().children(recursive=True)))
    _do_to_each(psutil.Process.suspend, members)
    try:
        yield
    finally:
        _do_to_each(psutil.Process.resume, members)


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
        with self.pipe:
            while chunk := self.pipe.read(2**16):
                self.size += len(chunk)
                self.kept += chunk
                if len(self.kept) > 3 * self.half:
                    del self.kept[self.half : -self.half]

    def text(self) -> str:
        self.join(5)
        if len(self.kept) >= 2 * self.half and self.size > 2 * self.half:
            self.kept[self.half : -self.half] = b"\n...\n"
        return decode_output(bytes(self.kept)).replace("\r\n", "\n")
