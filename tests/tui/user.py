"""Uses the explorer as a person does: by its command line, its keys and what is on its screen."""

import asyncio
import time
from contextlib import asynccontextmanager, contextmanager

from textual.events import Key
from textual.keys import _character_to_key

from tui.cli.arguments import Parser
from tui.cli.explore import add_arguments, make_session
from tui.explorer.app import Explorer
from tui.explorer.widgets.panel import appearance_of

BADGES = "DRIVING", "BROWSING", "SOLVED", "SEARCH", "EMPTY"


class User:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app
        self.session = pilot.app.session

    @property
    def screen(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    def text_in(self, ink, within):
        """What a widget shows on that ink's background."""
        widget = self.app.screen.query_one(within)
        colour = appearance_of(widget).style(ink).bgcolor
        segments = (segment for y in range(widget.size.height) for segment in widget.render_line(y))
        return "".join(text for text, style, _ in segments if style.bgcolor == colour)

    async def press(self, keys):
        await self.pilot.press(*keys.split())

    async def type(self, text):
        """All at once, as into a text field. Waiting for a frame after each letter would be slow."""
        for letter in text:
            self.app.post_message(Key(_character_to_key(letter), letter))
        await self.pilot.pause()

    async def until(self, condition):
        deadline = time.monotonic() + 40
        while time.monotonic() < deadline:
            await self.pilot.pause(0)
            if condition():
                return
            await asyncio.sleep(0.01)
        raise AssertionError(f"the screen stayed at:\n{self.screen}")

    async def sees(self, *texts):
        await self.until(lambda: all(text in self.screen for text in texts))

    async def settles(self):
        """Until no job runs and the screen has stopped changing."""
        await self.until(lambda: not self.session.jobs.running)
        before = None
        while before != self.screen:
            before = self.screen
            await self.pilot.pause()

    async def runs(self, command):
        await self.press("ctrl+p")
        await self.type(command)
        await self.press("enter")
        await self.until(lambda: not self.app.screen.is_modal)


def session_for(words):
    parser = Parser()
    add_arguments(parser)
    return make_session(parser.parse_args(map(str, words)))


@asynccontextmanager
async def explorer(*words, size=(80, 24)):
    session = session_for(words)
    try:
        async with Explorer(session).run_test(size=size, notifications=True) as pilot:
            user = User(pilot)
            await user.until(lambda: any(badge in user.screen for badge in BADGES))
            yield user
    finally:
        session.close()


@contextmanager
def started(*words):
    """A session with no screen, from the explorer's command line."""
    session = session_for(words)
    session.start()
    try:
        yield session
    finally:
        session.close()


def wait_until(session, condition):
    deadline = time.monotonic() + 60
    while session.jobs.finish() or not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def drive(session, moves):
    """Returns what the status line then says."""
    for move in moves:
        session.game.drive(lambda ride, move=move: ride.move(move))
    return session.game.note.text


def is_helped(session):
    return session.game.ride.helped
