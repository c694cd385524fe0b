"""Long work, done in threads so that the screen stays alive."""

import time
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from threading import Lock, Thread
from typing import Any, TypeVar

from solvers.core.progress import OnProgress, no_progress

T = TypeVar("T")
Later = Callable[[Callable[[], object]], object]

QUICK_AREA = 2500
"""The largest puzzle on which work is over before a frame could show its progress."""
SECONDS_BETWEEN_REPORTS = 0.25


class _CancelledError(Exception):
    pass


@dataclass(eq=False)
class Job:
    activity: str
    """The job's name in the status line, which leaves out a job that has none."""
    share: float = 0
    reported: float = 0


class Jobs:
    """The running jobs. Each cancels the one before it in its slot, whose result is then never used.

    Threads change nothing themselves. They leave calls for the main thread to make.
    """

    def __init__(self, changed: Callable[[], None]) -> None:
        self.running: dict[str, Job] = {}
        self.wake: Callable[[], object] = lambda: None
        """Called from any thread when there is something for `run_pending_calls` to do."""
        self.after_next_frame: Later = lambda start: start()
        self.changed = changed
        """Tells the screen to draw again."""
        self._calls: deque[Callable[[], object]] = deque()
        self._turns: dict[str, Lock] = defaultdict(Lock)

    def on_main_thread(self, call: Callable[[], object]) -> None:
        self._calls.append(call)
        self.wake()

    def run_pending_calls(self) -> None:
        while self._calls:
            self._calls.popleft()()
            self.changed()

    def start(
        self,
        slot: str,
        activity: str,
        work: Callable[[OnProgress], T],
        done: Callable[[T], None],
        quick: bool = False,
    ) -> None:
        self.cancel(slot)
        if quick:
            done(work(no_progress))
            self.changed()
            return
        job = self.running[slot] = Job(activity)
        # A daemon, so that quitting does not wait for it.
        thread = Thread(target=self._run, args=(slot, job, self._turns[slot], work, done), daemon=True)
        self.after_next_frame(thread.start)
        self.changed()

    def try_at_once(
        self, slot: str, activity: str, work: Callable[[OnProgress], T], done: Callable[[T], None]
    ) -> None:
        """Does work that is often a mere look-up, and makes it a job only if it has progress to report."""

        def give_up(share: float) -> None:
            raise _CancelledError

        try:
            result = work(give_up)
        except _CancelledError:
            self.start(slot, activity, work, done)
        else:
            self.start(slot, activity, lambda on_progress: result, done, quick=True)

    def cancel(self, *slots: str) -> None:
        for slot in slots:
            self.running.pop(slot, None)

    def summary(self) -> str:
        jobs = [job for job in self.running.values() if job.activity]
        return ", ".join(f"{job.activity}…" + (f" {job.share:.0%}" if job.share else "") for job in jobs)

    def _run(
        self, slot: str, job: Job, turn: Lock, work: Callable[[OnProgress], Any], done: Callable[[Any], None]
    ) -> None:
        def on_progress(share: float) -> None:
            if self.running.get(slot) is not job:
                raise _CancelledError
            if time.monotonic() - job.reported > SECONDS_BETWEEN_REPORTS:
                job.share, job.reported = min(share, 0.99), time.monotonic()
                self.on_main_thread(self.changed)

        def finish(result: Any) -> None:
            if self.running.get(slot) is job:
                self.cancel(slot)
                done(result)

        try:
            with turn:  # reading cannot be interrupted, and ten large files must not be read at once
                on_progress(0)
                self.on_main_thread(partial(finish, work(on_progress)))
        except _CancelledError:
            pass
        except Exception as error:
            self.on_main_thread(partial(_raise, error))


def _raise(error: Exception) -> None:
    raise error
