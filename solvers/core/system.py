"""All that differs between operating systems. `solve` starts without this module.

The same names are defined twice: first for Windows, and then for Linux and macOS. Read the second half
first, since it says what the names are for. The first half says only how Windows differs.
"""

import errno
import locale
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from types import FrameType
from typing import Any

from solvers.core.descriptors import STDERR, STDIN, STDOUT

STACK_BYTES = 8 * 2**20
"""The stack of every program that is judged. It is what Linux usually gives."""

if sys.platform == "win32":
    import ctypes

    EXECUTABLE_SUFFIX = ".exe"
    # The linker sets the stack here. A static program needs none of the compiler's DLLs.
    LINKER_FLAGS = f"-static -Wl,--stack={STACK_BYTES}"
    WHERE_TO_GET_GCC = "GCC (MinGW-w64, as MSYS2 has it), and put its bin folder on PATH"
    WHERE_TO_GET_JAVA = "a JDK, and put its bin folder on PATH"
    EXAMPLE_COMMANDS = r'.\a.exe or "python bfs.py"'
    SHELL = "cmd /c"
    HOW_TO_SET_AN_EDITOR = '$env:EDITOR="notepad" in PowerShell (set EDITOR=notepad in cmd)'

    OWN_PROCESS_GROUP: dict[str, Any] = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    ABORT_SIGNAL: int | None = None
    THREAD_DUMP_SIGNAL: int | None = signal.CTRL_BREAK_EVENT
    ENDING_SIGNALS = [signal.SIGTERM, signal.SIGBREAK]
    PAUSING_SIGNALS: list[signal.Signals] = []
    RESUMING_SIGNALS: list[signal.Signals] = []
    _KEYBOARD_SIGNALS = [signal.SIGINT, signal.SIGBREAK]

    # These flags have the names and the values that Windows gives them.
    _SEM_FAILCRITICALERRORS = 0x1
    _SEM_NOGPFAULTERRORBOX = 0x2
    _PROCESS_QUERY_LIMITED_INFORMATION = 0x1000

    _LARGEST_ORDINARY_STATUS = 255
    """A larger exit status is usually an error code of Windows, and those are looked up in hexadecimal."""

    _CRASHES = {
        0xC0000005: "an access violation",
        0xC000001D: "an illegal instruction",
        0xC0000094: "a division by zero",
        0xC00000FD: "a stack overflow",
        0xC0000135: "a missing DLL",
        0xC0000374: "a damaged heap",
        0xC0000409: "an abort or a damaged stack",
    }

    def split_command(command: str) -> list[str]:
        """A backslash is part of a path here, and escapes nothing."""
        words = shlex.shlex(command, posix=True)
        words.whitespace_split = True
        words.commenters = ""
        words.escape = ""
        return list(words)

    def join_command(words: Sequence[str]) -> str:
        return " ".join(map(_quoted, words))

    def _quoted(word: str) -> str:
        """A word quoted for both PowerShell and cmd. Where no form suits both, for PowerShell."""
        needs_no_quotes = re.fullmatch(r"[\w./\\:+-]+", word)
        if needs_no_quotes:
            return word
        # PowerShell takes curly quotes for straight ones.
        is_changed_by_double_quotes = re.search(r'[$`"“”„]', word)
        if not is_changed_by_double_quotes:
            return f'"{word}"'
        # Between single quotes, only a single quote is special. Written twice, it stands for itself.
        with_quotes_doubled = word
        for quote in "'‘’‚‛":
            with_quotes_doubled = with_quotes_doubled.replace(quote, quote * 2)
        return f"'{with_quotes_doubled}'"

    def startable(command: Sequence[str]) -> Sequence[str] | str:
        """What `Popen` needs. Windows looks only for an `.exe`, and would miss a script like `code.cmd`."""
        name, *arguments = command
        program = shutil.which(name) or name
        words = [program, *arguments]
        is_a_script = program.lower().endswith((".cmd", ".bat"))
        if is_a_script:
            # A script is run by cmd, which takes an `&` outside quotes as the start of another command.
            return " ".join(f'"{word}"' for word in words)
        return words

    def silence_crash_dialogs() -> None:
        ctypes.windll.kernel32.SetErrorMode(_SEM_FAILCRITICALERRORS | _SEM_NOGPFAULTERRORBOX)

    def set_the_stack_of_children() -> None:
        """On Windows, each program holds the size of its own stack."""

    def with_limits(command: Sequence[str], file_size: int) -> list[str]:
        """Windows has no limit on the size of a file."""
        return list(command)

    class _MemoryCounters(ctypes.Structure):
        """Windows calls this PROCESS_MEMORY_COUNTERS."""

        _fields_ = [
            ("size", ctypes.c_uint32),
            ("page_faults", ctypes.c_uint32),
            ("peak_working_set", ctypes.c_size_t),
            ("others", ctypes.c_size_t * 7),  # Windows needs room for seven more, which we do not read.
        ]

    def peak_memory(pid: int) -> int:
        """The most bytes that a process has held. Windows knows it even for a child that has ended."""
        kernel = ctypes.windll.kernel32
        counters = _MemoryCounters()
        children_inherit_it = False
        handle = kernel.OpenProcess(_PROCESS_QUERY_LIMITED_INFORMATION, children_inherit_it, pid)
        kernel.K32GetProcessMemoryInfo(handle, ctypes.byref(counters), ctypes.sizeof(counters))
        kernel.CloseHandle(handle)
        return int(counters.peak_working_set)

    def kill_process_group(leader: int) -> None:
        """Windows cannot end a group as one."""

    def describe_exit(status: int) -> str:
        if status in _CRASHES:
            return f"it was ended by {_CRASHES[status]}"
        if status > _LARGEST_ORDINARY_STATUS:
            return f"it exited with status {hex(status)}"
        return f"it exited with status {status}"

    def is_a_closed_pipe(error: OSError) -> bool:
        return error.errno in (errno.EPIPE, errno.EINVAL) and error.filename is None

    def shows_unicode() -> bool:
        """Python writes to a console in Unicode, whatever its code page."""
        return True

    def reopen_the_terminal() -> None:
        """Points standard input at the console, whether or not it has been redirected.

        `os.isatty` cannot tell us that here, because Windows calls even its null device a terminal.
        """
        console = os.open("CONIN$", os.O_RDWR)
        os.dup2(console, STDIN)

    def stop_until_resumed() -> None:
        """Windows has no job control."""

    def wait_for_the_foreground() -> None:
        """Windows has no job control."""

else:
    import resource

    EXECUTABLE_SUFFIX = ""
    LINKER_FLAGS = ""
    WHERE_TO_GET_GCC = "GCC or Clang (on Debian and Ubuntu, the package g++)"
    WHERE_TO_GET_JAVA = "a JDK (on Debian and Ubuntu, the package default-jdk)"
    EXAMPLE_COMMANDS = "./a.out or 'python3 bfs.py'"
    SHELL = "sh -c"
    HOW_TO_SET_AN_EDITOR = "export EDITOR=nano in your shell"

    OWN_PROCESS_GROUP: dict[str, Any] = {"start_new_session": True}
    """Arguments for `Popen` that keep the terminal's keys from the new process."""
    ABORT_SIGNAL: int | None = signal.SIGABRT
    """The signal that makes a sanitizer, or Python's fault handler, print the stack and exit."""
    THREAD_DUMP_SIGNAL: int | None = signal.SIGQUIT
    """The signal that makes Java print its stacks and carry on."""
    ENDING_SIGNALS = [signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT]
    PAUSING_SIGNALS = [signal.SIGTSTP]
    RESUMING_SIGNALS = [signal.SIGCONT]
    _KEYBOARD_SIGNALS = [signal.SIGINT, signal.SIGQUIT]

    _BLOCK_BYTES = 512
    """The unit in which `ulimit` takes the size of a file."""
    _PEAK_MEMORY = re.compile(rb"^VmHWM:\s*(?P<kib>[0-9]+) kB", re.MULTILINE)
    """The line of a process's status that gives the "high water mark" of its memory."""

    def split_command(command: str) -> list[str]:
        """Raises ValueError for a quote that is not closed."""
        return shlex.split(command)

    def join_command(words: Sequence[str]) -> str:
        """A command as the user would type it."""
        return shlex.join(words)

    def startable(command: Sequence[str]) -> Sequence[str] | str:
        """What `Popen` needs to start the program that a shell would."""
        return command

    def silence_crash_dialogs() -> None:
        """Only on Windows does a program that we start wait for a click when it crashes."""

    def set_the_stack_of_children() -> None:
        """Children inherit our limit. Raises ValueError if the user's shell forbids so large a stack."""
        # Python cannot set this limit on macOS. There, a child gets its stack from `with_limits` alone.
        if sys.platform != "darwin":
            _, hard_limit = resource.getrlimit(resource.RLIMIT_STACK)
            resource.setrlimit(resource.RLIMIT_STACK, (STACK_BYTES, hard_limit))

    def with_limits(command: Sequence[str], file_size: int) -> list[str]:
        """The command, changed to have our stack, no core dump, and no file over `file_size` bytes."""
        stack_kib = STACK_BYTES // 1024
        file_blocks = file_size // _BLOCK_BYTES
        limits = f"ulimit -S -s {stack_kib}; ulimit -c 0; ulimit -f {file_blocks}"
        # A shell sets the limits on itself, and then becomes the command. The first word after its script
        # is the shell's own name, and "$@" stands for the words after that.
        script = f'{limits}; exec "$@"'
        return ["/bin/sh", "-c", script, "sh", *command]

    def peak_memory(pid: int) -> int:
        """The most bytes that a running process has held. It is 0 on macOS, which does not tell."""
        with suppress(OSError):
            status = Path(f"/proc/{pid}/status").read_bytes()
            if peak := _PEAK_MEMORY.search(status):
                return int(peak["kib"]) * 1024
        return 0

    def kill_process_group(leader: int) -> None:
        with suppress(ProcessLookupError, PermissionError):  # how Linux and macOS say "all gone"
            os.killpg(leader, signal.SIGKILL)

    def describe_exit(status: int) -> str:
        if status < 0:
            return f"it was killed by signal {-status} ({signal.strsignal(-status)})"
        return f"it exited with status {status}"

    def is_a_closed_pipe(error: OSError) -> bool:
        return error.errno == errno.EPIPE

    def shows_unicode() -> bool:
        """Asks the locale. A stream cannot tell, since Python makes it UTF-8 even under LC_ALL=C."""
        return locale.getencoding().upper() == "UTF-8"

    def reopen_the_terminal() -> None:
        """Points standard input and standard error at the terminal that standard output is on.

        Textual reads keys from the first and draws on the second, whatever they have been redirected to.
        """
        for descriptor in STDIN, STDERR:
            if not os.isatty(descriptor):
                terminal = os.open(os.ttyname(STDOUT), os.O_RDWR)
                os.dup2(terminal, descriptor)

    def stop_until_resumed() -> None:
        """Stops this process, as Ctrl+Z would, and returns when it is in the foreground again."""
        # The caller goes on from here, so a handler for being resumed must not run as well.
        with _handled_by(signal.SIG_DFL, RESUMING_SIGNALS):
            os.kill(os.getpid(), signal.SIGSTOP)
            wait_for_the_foreground()

    def wait_for_the_foreground() -> None:
        """Stops this process each time that it runs in the background, where the terminal is not its own."""
        with suppress(OSError):  # A terminal with no job control raises this, and has no background.
            while os.tcgetpgrp(STDIN) != os.getpgrp():
                os.kill(os.getpid(), signal.SIGSTOP)


CPP_FLAGS = "-std=gnu++17" if sys.platform == "darwin" else ""
"""Apple's Clang defaults to an older standard than GCC does."""

Handler = Callable[[int, FrameType | None], Any] | int | None

_held_endings: list[int] = []


@contextmanager
def endings_held() -> Iterator[None]:
    """Inside, a request to end, such as Ctrl+C, is only noted.

    KeyboardInterrupt is raised later: by `raise_if_asked_to_end`, or at the end of the `with` block. At any
    other moment, it could leave a lock taken or a process forgotten.
    """

    def note(number: int, _: FrameType | None) -> None:
        _held_endings.append(number)

    try:
        with _handled_by(note, [signal.SIGINT, *ENDING_SIGNALS]):
            yield
    finally:
        if _held_endings:
            _held_endings.clear()
            raise KeyboardInterrupt


def raise_if_asked_to_end() -> None:
    if _held_endings:
        raise KeyboardInterrupt


def endings_as_interrupts() -> AbstractContextManager[None]:
    """Inside, every request to end raises KeyboardInterrupt at once."""
    return _handled_by(signal.default_int_handler, [signal.SIGINT, *ENDING_SIGNALS])


def core_count() -> int:
    """The number of cores that we may use, or of all cores where the system does not tell."""
    if hasattr(os, "sched_getaffinity"):
        this_process = 0
        return len(os.sched_getaffinity(this_process))
    return os.cpu_count() or 1


def pauses_within(context: Callable[[], AbstractContextManager[None]]) -> AbstractContextManager[None]:
    """Inside, Ctrl+Z stops us within a `with context():` block, which ends when we are resumed."""

    def pause(number: int, _: FrameType | None) -> None:
        with context(), _handled_by(signal.SIG_DFL, [number]):
            # With the default handler back, the same signal stops us on this line until we are resumed.
            signal.raise_signal(number)

    return _handled_by(pause, PAUSING_SIGNALS)


@contextmanager
def keyboard_left_to_a_child() -> Iterator[None]:
    """Inside, Ctrl+C goes only to a child such as an editor, and Ctrl+Z stops both it and us."""

    def do_nothing(number: int, _: FrameType | None) -> None:
        """Stands in for `SIG_IGN`, which the child would inherit, and so ignore Ctrl+C as well."""

    with _handled_by(do_nothing, _KEYBOARD_SIGNALS), _handled_by(signal.SIG_DFL, PAUSING_SIGNALS):
        yield


def handle(handler: Handler, numbers: Iterable[int]) -> dict[int, Handler]:
    """Sets the handler of these signals, and returns the handlers that it replaced.

    A signal that is ignored, as under `nohup`, stays ignored.
    """
    heeded = [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]
    return {number: signal.signal(number, handler) for number in heeded}


@contextmanager
def _handled_by(handler: Handler, numbers: Iterable[int]) -> Iterator[None]:
    previous = handle(handler, numbers)
    try:
        yield
    finally:
        for number, old_handler in previous.items():
            signal.signal(number, old_handler)
