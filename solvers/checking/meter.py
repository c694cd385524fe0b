"""A script that runs a command and reports its peak memory: `meter.py STARTED REPORT COMMAND...`.

Linux counts in a process's peak all that its parent held when it was started. So a program that monocycle
started itself would seem as large as monocycle. This script is small, and starts the program in its place.
It imports little, because its own 6 MiB or so are the least that it can report.

STARTED and REPORT are file descriptors. The first is closed once the command runs, or else gets the reason
why it cannot. The second is a socket, which gets the command's exit status and its peak in bytes.
"""

# These are the built-in halves of `signal` and `threading`, which are slow to import.
import _signal as signal  # type: ignore[import-not-found]
import _thread
import os
import sys

if sys.platform != "win32":
    MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024
    """The system gives the peak of memory, `ru_maxrss`, in bytes on macOS and in KiB elsewhere."""
    OWN_PROCESS_GROUP = 0
    """The number by which `killpg` means the caller's group. Here that is the meter and the command."""

    def main() -> None:
        started, report = int(sys.argv[1]), int(sys.argv[2])
        os.set_inheritable(started, False)
        os.set_inheritable(report, False)
        child = os.fork()
        if child == 0:
            become(sys.argv[3:], started)
        os.close(started)
        _thread.start_new_thread(end_with_monocycle, (report,))
        _, status, usage = os.wait4(child, 0)
        os.write(report, f"{os.waitstatus_to_exitcode(status)} {usage.ru_maxrss * MAXRSS_UNIT}".encode())
        os._exit(0)

    def become(command: list[str], started: int) -> None:
        """Turns this process into the command."""
        # The command would inherit Python's habit of ignoring these signals. They should end it, as usual.
        for ignored_by_python in signal.SIGPIPE, signal.SIGXFSZ:
            signal.signal(ignored_by_python, signal.SIG_DFL)
        try:
            os.execvp(command[0], command)
        except OSError as error:
            os.write(started, str(error.strerror).encode())
        os._exit(1)

    def end_with_monocycle(report: int) -> None:
        """Waits until monocycle is gone, and then kills the command, which must not run on unwatched."""
        os.read(report, 1)  # monocycle sends nothing, so this returns only when its end of the socket closes
        os.killpg(OWN_PROCESS_GROUP, signal.SIGKILL)

    if __name__ == "__main__":
        main()
