"""Runs someone's program once, and leaves nothing of it behind."""

import os
import signal
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from solvers.checking.verdicts import decode_output

MAX_BYTES_IN_A_RUN = 2**20
"""Several times the longest right answer to a batch."""
MAX_ERROR_BYTES = 256 * 2**20
ERROR_BYTES_KEPT = 2000
SECONDS_BETWEEN_LOOKS = 0.02


class CannotStartError(Exception):
    pass


class Stop(Enum):
    TOO_SLOW = auto()
    TOO_MUCH_OUTPUT = auto()


class Run(NamedTuple):
    output: str
    errors: str
    """The end of its standard error."""
    status: int
    """Negative for a signal."""
    stopped: Stop | None


@dataclass(frozen=True)
class Program:
    command: Sequence[str]
    time_limit: float

    def run(self, text: str) -> Run:
        # Files, unlike pipes, cannot hold us up when the program never reads or its children never close.
        with TemporaryFile() as given, TemporaryFile() as output, TemporaryFile() as errors:
            given.write(text.encode())
            given.seek(0)
            try:
                process = subprocess.Popen(
                    self.command, stdin=given, stdout=output, stderr=errors, start_new_session=True
                )
            except OSError as error:
                raise CannotStartError(error.strerror) from None
            try:
                stopped = self._wait(process, output, errors)
            finally:
                with suppress(ProcessLookupError, PermissionError):  # how Linux and macOS say "all gone"
                    os.killpg(process.pid, signal.SIGKILL)
                process.wait()
            output.seek(0)
            errors.seek(max(0, _size(errors) - ERROR_BYTES_KEPT))
            printed, complained = output.read(MAX_BYTES_IN_A_RUN), errors.read(ERROR_BYTES_KEPT)
        return Run(decode_output(printed), decode_output(complained), process.returncode, stopped)

    def _wait(self, process: subprocess.Popen[bytes], output: IO[bytes], errors: IO[bytes]) -> Stop | None:
        deadline = time.monotonic() + self.time_limit
        while True:
            with suppress(subprocess.TimeoutExpired):
                process.wait(SECONDS_BETWEEN_LOOKS)
            if _size(output) > MAX_BYTES_IN_A_RUN:
                return Stop.TOO_MUCH_OUTPUT
            if process.returncode is not None:
                return None
            if time.monotonic() > deadline or _size(errors) > MAX_ERROR_BYTES:
                return Stop.TOO_SLOW


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size
