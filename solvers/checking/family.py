"""Starts a command, and keeps track of all the processes that come from it."""

import os
import socket
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple
from uuid import uuid4

import psutil

from solvers.checking.errors import MachineError
from solvers.core import system

TAG = "MONOCYCLE_RUN"
"""A variable that every process of a run inherits, even one that leaves its parent and its group."""
METER = [sys.executable, "-I", "-S", str(Path(__file__).with_name("meter.py"))]
"""The meter's command. The two flags keep the user's settings and packages out, so that it stays small."""
MOST_BYTES_FROM_THE_METER = 1000
"""The meter sends only two numbers, or the few words of an error."""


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


class Ending(NamedTuple):
    status: int
    peak_memory: int
    """The most bytes that the program held, or 0 if that is unknown."""


class Family:
    """The process that we start, and its descendants."""

    def __init__(self, launch: Launch, stdin: IO[bytes]) -> None:
        self.tag = uuid4().hex
        self.ignored_pids = set(psutil.pids())
        """The processes that `end` skips: those from before the run, and those that it has dealt with."""
        self.wrappers = launch.wrappers
        self.report_socket: socket.socket | None = None
        """Where the meter's report will arrive, if there is a meter."""
        self.first: subprocess.Popen[bytes]
        """The process that we start: the meter, the sandbox, or else the program itself."""
        _prepare_to_start()
        try:
            if launch.is_metered and sys.platform != "win32":  # Windows keeps a true peak by itself
                self.first = self._start_through_the_meter(launch, stdin)
            else:
                self.first = self._start(launch, stdin)
        except OSError as error:
            raise MachineError(f"cannot start '{launch.command[0]}': {error.strerror}") from None

    def _start(
        self, launch: Launch, stdin: IO[bytes], inherited_descriptors: Sequence[int] = ()
    ) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            system.startable(launch.command),
            bufsize=0,
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            pass_fds=inherited_descriptors,
            cwd=launch.folder,
            env={**launch.environment, TAG: self.tag},
            **system.OWN_PROCESS_GROUP,
        )

    def _start_through_the_meter(self, launch: Launch, stdin: IO[bytes]) -> subprocess.Popen[bytes]:
        """Returns only when the command itself runs, so that the meter's start is not on its clock."""
        # These are STARTED and REPORT of `meter.py`. We keep one end of each, and hand it the far end.
        start_socket, far_start_socket = socket.socketpair()
        report_socket, far_report_socket = socket.socketpair()
        with start_socket, ExitStack() as on_failure:
            on_failure.callback(report_socket.close)
            with far_start_socket, far_report_socket:
                far_ends = [far_start_socket.fileno(), far_report_socket.fileno()]
                command = [*METER, *map(str, far_ends), *launch.command]
                meter = self._start(launch._replace(command=command), stdin, far_ends)
            # This waits until the far end closes in silence, as the command starts, or sends an error.
            why_not_started = start_socket.recv(MOST_BYTES_FROM_THE_METER).decode()
            if why_not_started:
                meter.communicate()
                error_number = None  # the meter sends only the words
                raise OSError(error_number, why_not_started)
            on_failure.pop_all()  # the command runs, so the report's socket stays open for `end`
        self.report_socket = report_socket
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
        """What the program's processes use together.

        The memory is what they hold now, or the most that any one of them has held, if that is more.
        """
        together, largest_peak, busy_seconds = 0, 0, 0.0
        for member in self.own_members():
            with suppress(psutil.Error):
                together += member.memory_info().rss
                largest_peak = max(largest_peak, system.peak_memory(member.pid))
                times = member.cpu_times()
                busy_seconds += times.user + times.system
        return Usage(max(together, largest_peak), busy_seconds)

    def end(self) -> Ending:
        """Kills all that is left, and says how the program ended."""
        _do_to_each(psutil.Process.kill, self.members())
        system.kill_process_group(self.first.pid)
        # Any process that is killed may just have started another, so look again until none is new.
        while newer := set(psutil.pids()) - self.ignored_pids:
            self.ignored_pids |= newer
            _do_to_each(psutil.Process.kill, _tagged(newer, self.tag))
        status = self.first.wait()
        if not self.report_socket:
            return Ending(status, system.peak_memory(self.first.pid))
        with self.report_socket:
            report = self.report_socket.recv(MOST_BYTES_FROM_THE_METER).split()
        if not report:  # the meter was killed, together with a program that had met a limit
            return Ending(status, peak_memory=0)
        programs_status, peak_memory = map(int, report)
        return Ending(programs_status, peak_memory)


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
            if not its_tag:
                continue
            if tag is None or its_tag == tag:
                yield process


def _do_to_each(action: Callable[[psutil.Process], object], processes: Iterable[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):  # it has ended by itself
            action(process)
