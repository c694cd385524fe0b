"""Uses the explorer as a person does: by its command line, its keys and what is on its screen."""

import asyncio
from contextlib import asynccontextmanager

from tui.cli.arguments import Parser
from tui.cli.explore import add_arguments, prepare
from tui.explorer.app import Explorer


class User:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    @property
    def screen(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def press(self, keys):
        await self.pilot.press(*keys.split())

    async def type(self, text):
        await self.pilot.press(*text)

    async def until(self, condition):
        for _ in range(3000):
            await self.pilot.pause(0)
            if condition():
                return
            await asyncio.sleep(0.01)
        raise AssertionError(f"the screen stayed at:\n{self.screen}")

    async def sees(self, *texts):
        await self.until(lambda: all(text in self.screen for text in texts))

    async def settles(self):
        """Until no job runs and the screen has stopped changing."""
        await self.until(lambda: not self.app.jobs.running)
        before = None
        while before != self.screen:
            before = self.screen
            await self.pilot.pause()

    async def runs(self, command):
        await self.press("ctrl+p")
        await self.type(command)
        await self.press("enter")
        await self.until(lambda: self.app.screen is self.app.ride_screen)


@asynccontextmanager
async def explorer(*words, size=(80, 24)):
    parser = Parser()
    add_arguments(parser)
    arguments = parser.parse_args(map(str, words))
    async with Explorer(*prepare(arguments), arguments.ascii).run_test(
        size=size, notifications=True
    ) as pilot:
        user = User(pilot)
        await user.sees("DRIVING")
        yield user
