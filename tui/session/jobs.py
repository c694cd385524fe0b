"""Long work, done in threads so that the screen stays alive."""

from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from threading import Lock, Thread
from typing import TypeVar

from solvers.core.progress import OnProgress, no_progress
from solvers.core.reading import InputError
from solvers.generating import SpecError

T = TypeVar("T")
Call = Callable[[], object]

QUICK_AREA = 2500
"""The largest puzzle on which work is over before a frame could show its progress."""


class _CancelledError(Exception):
    pass


@dataclass(eq=False)
class Job:
    activity: str
    """The job's name in the status line, which leaves out a job that has none."""
    cancellable: bool = False
    """Whether the player may cancel it. That is for work they asked for, which nothing else waits on."""
    share: float = 0

    def __str__(self) -> str:
        return f"{self.activity}… {self.share:.0%}" if self.share else f"{self.activity}…"


class Jobs:
    """The running jobs. Each cancels the one before it in its slot, whose result is then never used.

    Threads change nothing themselves. The main thread uses their results, in `finish`.
    """

    def __init__(self, warn: Callable[[str], None]) -> None:
        self.running: dict[str, Job] = {}
        self.wake: Call = lambda: None
        """Called from any thread when there is something for `finish` to do."""
        self.after_next_frame: Callable[[Call], object] = lambda start: start()
        self._warn = warn
        self._ended: deque[tuple[str, Job, Call]] = deque()
        self._turns: dict[str, Lock] = defaultdict(Lock)

    def start(
        self,
        slot: str,
        activity: str,
        work: Callable[[OnProgress], T],
        done: Callable[[T], None],
        quick: bool = False,
        cancellable: bool = False,
    ) -> None:
        """Runs `work` in a thread, or at once if it is `quick`, and then hands its result to `done`."""

        def on_progress(share: float) -> None:
            if self.running.get(slot) is not job:
                raise _CancelledError
            job.share = min(share, 0.99)

        def run() -> None:
            try:
                with turn:  # reading cannot be interrupted, and ten large files must not be read at once
                    on_progress(0)
                    self._ended.append((slot, job, partial(done, work(on_progress))))
            except _CancelledError:
                return
            except (InputError, SpecError) as error:
                self._ended.append((slot, job, partial(self._warn, f"Gave up: {error}")))
            except Exception as error:
                self._ended.append((slot, job, partial(_raise, error)))
            self.wake()

        self.cancel(slot)
        if quick:
            done(work(no_progress))
        else:
            job = self.running[slot] = Job(activity, cancellable)
            turn = self._turns[slot]
            self.after_next_frame(Thread(target=run, daemon=True).start)  # quitting waits for no daemon

    def finish(self) -> None:
        while self._ended:
            slot, job, use_result = self._ended.popleft()
            if self.running.get(slot) is job:
                self.cancel(slot)
                use_result()

    def start_if_slow(
        self, slot: str, activity: str, work: Callable[[OnProgress], T], done: Callable[[T], None]
    ) -> None:
        """Does work that is often a mere look-up. If it reports progress, it becomes a cancellable job."""

        def give_up(share: float) -> None:
            raise _CancelledError

        try:
            self.start(slot, activity, lambda on_progress: work(give_up), done, quick=True)
        except _CancelledError:
            self.start(slot, activity, work, done, cancellable=True)

    def cancel(self, *slots: str) -> None:
        for slot in slots:
            self.running.pop(slot, None)

    def cancellable_slots(self) -> list[str]:
        """The slots whose jobs Esc would cancel. It never cancels one that the status line leaves out."""
        return [slot for slot, job in self.running.items() if job.cancellable and job.activity]

    def cancel_for_the_player(self) -> None:
        self.cancel(*self.cancellable_slots())

    def summary(self) -> str:
        """What the status line says about the running jobs."""
        progress = ", ".join(str(job) for job in self.running.values() if job.activity)
        return f"{progress} (Esc cancels)" if self.cancellable_slots() else progress


def _raise(error: Exception) -> None:
    raise error
