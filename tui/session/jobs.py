"""Long work, done in threads so that the screen stays alive."""

from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from threading import Lock, Thread
from typing import NamedTuple, TypeVar

from solvers.core.progress import OnProgress, no_progress
from solvers.core.reading import InputError
from solvers.generating import SpecError

T = TypeVar("T")
Call = Callable[[], object]

QUICK_AREA = 2500
"""On a puzzle of up to this many squares, work takes too little time to be worth a thread."""
UNNAMED = ""
"""The activity of a job that the status line does not mention."""
HIGHEST_SHARE_SHOWN = 0.99
"""A job that is still running never shows 100%."""


class _CancelledError(Exception):
    pass


@dataclass(eq=False)
class Job:
    activity: str
    """What the status line calls the job, such as "solving", or `UNNAMED`."""
    cancellable: bool = False
    """Whether the player may cancel it. They may if they asked for it, and nothing else needs its result."""
    share_done: float = 0

    @property
    def is_named(self) -> bool:
        return self.activity != UNNAMED

    def __str__(self) -> str:
        return f"{self.activity}… {self.share_done:.0%}" if self.share_done else f"{self.activity}…"


class _EndedJob(NamedTuple):
    """A job whose thread has ended, and what is left for the main thread to do."""

    slot: str
    job: Job
    use_result: Call


class Jobs:
    """The running jobs.

    Each job runs in a slot, which is a name such as "solver". A slot holds one job at a time:
    a new job cancels the old one, whose result is then never used.
    Threads change nothing themselves. The main thread uses their results, in `finish`.
    """

    def __init__(self, warn: Callable[[str], None]) -> None:
        self.running: dict[str, Job] = {}
        self.wake: Call = lambda: None
        """Called from any thread when there is something for `finish` to do."""
        self.after_next_frame: Callable[[Call], object] = lambda start: start()
        """Starts each thread. The explorer sets this, so that the screen is drawn before the work begins."""
        self._warn = warn
        self._ended: deque[_EndedJob] = deque()
        self._slot_locks: dict[str, Lock] = defaultdict(Lock)
        """A new job waits here until the cancelled one in its slot has stopped.

        Reading a file cannot be interrupted, so otherwise ten large files might be read at once.
        """

    def start(
        self,
        slot: str,
        activity: str,
        work: Callable[[OnProgress], T],
        done: Callable[[T], None],
        *,
        quick: bool = False,
        cancellable: bool = False,
    ) -> None:
        """Runs `work` in a thread, or at once if it is `quick`, and then hands its result to `done`."""
        self.cancel(slot)
        if quick:
            done(work(no_progress))
            return
        job = Job(activity, cancellable)
        self.running[slot] = job
        slot_lock = self._slot_locks[slot]

        def on_progress(share_done: float) -> None:
            """Nothing can stop a thread from outside, so a cancelled job stops itself when it reports."""
            if self.running.get(slot) is not job:
                raise _CancelledError
            job.share_done = min(share_done, HIGHEST_SHARE_SHOWN)

        def run() -> None:
            use_result: Call
            try:
                with slot_lock:
                    on_progress(0)  # This stops a job that was cancelled while it waited.
                    result = work(on_progress)
                use_result = partial(done, result)
            except _CancelledError:
                return
            except (InputError, SpecError) as error:
                use_result = partial(self._warn, f"Gave up: {error}")
            except Exception as error:
                # Any other error is a bug. The main thread raises it, so that it is not lost in this thread.
                use_result = partial(_raise, error)
            self._ended.append(_EndedJob(slot, job, use_result))
            self.wake()

        thread = Thread(target=run, daemon=True)  # Python quits without waiting for a daemon thread.
        self.after_next_frame(thread.start)

    def finish(self) -> None:
        """Uses the results of the jobs that have ended, unless they were cancelled."""
        while self._ended:
            slot, job, use_result = self._ended.popleft()
            if self.running.get(slot) is job:
                self.running.pop(slot, None)
                use_result()

    def start_if_slow(
        self, slot: str, activity: str, work: Callable[[OnProgress], T], done: Callable[[T], None]
    ) -> None:
        """Tries the work at once, since it is often a mere look-up.

        Only slow work reports progress. So at its first report it is stopped, and started again as a job.
        """

        def give_up(share_done: float) -> None:
            raise _CancelledError

        self.cancel(slot)
        try:
            result = work(give_up)
        except _CancelledError:
            self.start(slot, activity, work, done, cancellable=True)
        else:
            done(result)

    def cancel(self, *slots: str) -> None:
        for slot in slots:
            self.running.pop(slot, None)

    def cancellable_slots(self) -> list[str]:
        """The slots whose jobs Esc would cancel. It never cancels one that the status line leaves out."""
        return [slot for slot, job in self.running.items() if job.cancellable and job.is_named]

    def cancel_for_the_player(self) -> None:
        self.cancel(*self.cancellable_slots())

    def summary(self) -> str:
        """What the status line says about the running jobs."""
        progress = ", ".join(str(job) for job in self.running.values() if job.is_named)
        return f"{progress} (Esc cancels)" if self.cancellable_slots() else progress


def _raise(error: Exception) -> None:
    raise error
