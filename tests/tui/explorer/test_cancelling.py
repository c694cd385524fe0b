"""Esc cancels long work that the player asked for."""

import time
from threading import Event

import pytest

from tests.tui.user import explorer


def start_endless_job(session, cancellable):
    """Returns an event that is set once the job's thread has stopped."""
    stopped = Event()

    def work(on_progress):
        try:
            while True:
                on_progress(0.4)
                time.sleep(0.005)
        finally:
            stopped.set()

    session.jobs.start("endless", "counting sheep", work, pytest.fail, cancellable=cancellable)
    return stopped


@pytest.mark.parametrize(
    ("key", "badge"), [("f", "DRIVING"), ("e", "EDITING"), ("s", "REPLAY"), ("b", "BROWSING")]
)
async def test_esc_cancels_a_job_and_does_nothing_else(key, badge):
    async with explorer() as user:
        await user.press(key)
        stopped = start_endless_job(user.session, cancellable=True)
        await user.sees("counting sheep… 40% (Esc cancels)")
        await user.press("escape")
        await user.until(lambda: stopped.is_set() and "sheep" not in user.screen)
        assert badge in user.screen


async def test_esc_leaves_other_jobs_alone_and_keeps_its_usual_meaning():
    async with explorer() as user:
        await user.press("e")
        start_endless_job(user.session, cancellable=False)
        await user.sees("counting sheep… 40%")
        assert "Esc cancels" not in user.screen
        await user.press("escape")
        await user.sees("DRIVING", "counting sheep… 40%")
