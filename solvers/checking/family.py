"""Starts a command, and keeps track of all the processes that come from it."""

import os
import socket
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple
from uuid import uuid4

import psutil

from solvers.checking.errors import MachineError
from solvers.core import system

TAG = "MONOCYCLE_RUN"
"""A variable that every process of a run inherits, even one that leaves its parent and its group."""
METER = [sys.executable, "-I", "-S", str(Path(__file__).with_name("meter.py"))]


class Launch(NamedTuple):
    """How to start a program."""

    command: Sequence[str]
    folder: Path | None = None
    environment: Mapping[str, str] = os.environ
    wrappers: int = 0
    """How many processes of the sandbox stand between us and the program. They are not charged to it."""
    is_metered: bool = False
    """Whether the program's exact peak of memory is worth the time that `meter.py` takes to start."""


class Usage(NamedTuple):
    memory: int
    busy_seconds: float


class Family:
    """The process that we start, and its descendants."""

    def __init__(self, launch: Launch, given: IO[bytes]) -> None:
        self.tag = uuid4().hex
        self.older_pids = set(psutil.pids())
        self.wrappers = launch.wrappers
        self.meter: socket.socket | None = None
        _prepare_to_start()
        try:
            if launch.is_metered and sys.platform != "win32":  # Windows keeps a true peak by itself
                self.first = self._start_through_the_meter(launch, given)
            else:
                self.first = self._start(launch, given)
        except OSError as error:
            raise MachineError(f"cannot start '{launch.command[0]}': {error.strerror}") from None

    def _start(self, launch: Launch, given: IO[bytes], passed: Sequence[int] = ()) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            system.startable(launch.command),
            bufsize=0,
            stdin=given,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            pass_fds=passed,
            cwd=launch.folder,
            env={**launch.environment, TAG: self.tag},
            **system.OWN_PROCESS_GROUP,
        )

    def _start_through_the_meter(self, launch: Launch, given: IO[bytes]) -> subprocess.Popen[bytes]:
        """Returns only when the command itself runs, so that the meter's start is not on its clock."""
        started, meters_started = socket.socketpair()
        report, meters_report = socket.socketpair()
        with started:
            with meters_started, meters_report:
                passed = [meters_started.fileno(), meters_report.fileno()]
                command = [*METER, *map(str, passed), *launch.command]
                meter = self._start(launch._replace(command=command), given, passed)
            reason = started.recv(1000).decode()
        if reason:
            meter.communicate()
            report.close()
            raise OSError(0, reason)
        self.meter = report
        self.wrappers += 1
        return meter

    def members(self) -> list[psutil.Process]:
        """The processes that are still alive, each after its parent."""
        with suppress(psutil.Error):
            first = psutil.Process(self.first.pid)
            return [first, *first.children(recursive=True)]
        return []

    def own_members(self) -> list[psutil.Process]:
        """The program's own processes, without the meter and the sandbox."""
        return self.members()[self.wrappers :]

    def usage(self) -> Usage:
        """What the program's processes use together. The memory is never less than the peak of one."""
        together, largest_peak, busy_seconds = 0, 0, 0.0
        for member in self.own_members():
            with suppress(psutil.Error):
                together += member.memory_info().rss
                largest_peak = max(largest_peak, system.peak_memory(member.pid))
                times = member.cpu_times()
                busy_seconds += times.user + times.system
        return Usage(max(together, largest_peak), busy_seconds)

    def end(self) -> tuple[int, int]:
        """Kills all that is left. Returns the exit status, and the peak of memory or 0 if that is unknown."""
        _do_to_each(psutil.Process.kill, self.members())
        system.kill_process_group(self.first.pid)
        # Any process that is killed may just have started another, so look again until none is new.
        while newer := set(psutil.pids()) - self.older_pids:
            self.older_pids |= newer
            _do_to_each(psutil.Process.kill, _tagged(newer, self.tag))
        status = self.first.wait()
        if not self.meter:
            return status, system.peak_memory(self.first.pid)
        with self.meter:
            report = self.meter.recv(1000).split()
        if not report:  # the meter was killed, together with a program that had met a limit
            return status, 0
        return int(report[0]), int(report[1])


def _prepare_to_start() -> None:
    system.silence_crash_dialogs()
    try:
        system.set_the_stack_of_children()
    except ValueError:
        raise MachineError(
            "a program needs 8 MiB of stack, but this shell's `ulimit -s` forbids it"
        ) from None


@contextmanager
def runs_paused() -> Iterator[None]:
    """Inside, the runs that were under way stand still."""
    descendants = psutil.Process().children(recursive=True)
    members = list(_tagged(process.pid for process in descendants))
    _do_to_each(psutil.Process.suspend, members)
    try:
        yield
    finally:
        _do_to_each(psutil.Process.resume, members)


def _tagged(pids: Iterable[int], tag: str | None = None) -> Iterator[psutil.Process]:
    """Those of these processes that belong to the run with this tag. With no tag, any run will do."""
    for pid in pids:
        # On macOS, an environment that cannot be read raises OSError or SystemError.
        with suppress(psutil.Error, OSError, SystemError):
            process = psutil.Process(pid)
            its_tag = process.environ().get(TAG)
            if its_tag and tag in (None, its_tag):
                yield process


def _do_to_each(action: Callable[[psutil.Process], object], processes: Iterable[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):  # it has ended by itself
            action(process)
