"""Seeded nonsense on every screen. The explorer must neither crash nor freeze."""

from random import Random

import pytest
from textual import events
from textual.geometry import Size

from solvers.kinds import judge_input
from tests.helpers import FORK, LOOP, board, maze
from tests.tui.user import explorer
from tui.explorer import keys

KEYS = sorted(
    {name for key in keys.ALL for name in key.keys.split(",")} - {"q"} | {"enter", "escape", "1", "x"}
)
PASTES = [judge_input([maze(LOOP)]), "1 3\nS#T", "2 2\nS.", "a[/x]\x1b[2J", "", "迷路\n2 1 N 1 1\n0"]
SIZES = [(1, 1), (4, 9), (200, 3), (9, 70), (80, 24), (109, 33), (120, 40), (150, 45)]

# The command line, and the keys that open the screen to start on.
STARTS = {
    "ride": (".", "escape"),
    "browser": (".", ""),
    "replay": ("boards.in --ascii", "s"),
    "compare": ("mazes.in --compare mine.out", "w"),
    "search": ("mazes.in --ascii", "v"),
    "trace": ("boards.in --trace mine.trace", "d"),
    "editing": ("mazes.in", "e"),
    "help": ("boards.in", "?"),
    "new puzzle": ("mazes.in", "n"),
    "palette": ("boards.in", "ctrl+p"),
}


def resize(size):
    return events.Resize(Size(*size), Size(*size))


async def do_something(user, rng):
    """Events are posted as a terminal would send them, with no pause in between."""
    app, chance = user.app, rng.random()
    if chance < 0.7:
        for key in rng.choices(KEYS, k=rng.randint(1, 4)):
            if not app.screen.is_modal or rng.random() < 0.7:
                app.post_message(events.Key(key, key if len(key) == 1 else None))
            else:
                app.post_message(events.Key("escape", None))
    elif chance < 0.87:
        x, y = (
            rng.randrange(app.size.width),
            rng.randrange(max(1, app.size.height - 1)),
        )  # the footer can quit
        for event in (events.MouseDown, events.MouseUp) if app.size.height > 1 else ():
            app.post_message(event(None, x, y, 0, 0, 1, False, False, False))
    elif chance < 0.93:
        app.post_message(events.Paste(rng.choice(PASTES)))
    else:
        for size in rng.choices(SIZES, k=4):
            app.post_message(resize(size))
            await user.pilot.pause(0.01)
    await user.pilot.pause(0)


@pytest.mark.parametrize("start", STARTS)
async def test_a_monkey_cannot_break_it(saved, start, seed=1):
    saved(board("S....T"), board("S#T"), board("S.. .#. ..T"), name="boards.in")
    saved(maze(FORK), maze(LOOP), name="mazes.in")
    saved("Maze\n  (3,2) (2,2) (2,3) (1,3)\n", name="mine.out")
    saved("0 0 0 0\n0 0 1 0\n-1 0 0 1\n-2 0 0 2\n0 0 7 0 [/x]\x1b[2J\n0 0 0 0\n0 0 1 0\n", name="mine.trace")
    command_line, opening = STARTS[start]
    rng = Random(f"{start} {seed}")
    async with explorer(*command_line.split()) as user:
        await user.until(lambda: user.session.search or not user.session.is_searching)
        await user.press(opening)
        for _ in range(25):
            await do_something(user, rng)
        await user.pilot.resize_terminal(80, 24)
        await user.press("escape escape escape escape")
        await user.sees("? help")


@pytest.mark.parametrize("opening", ["", "v", "?", "n", "ctrl+p"])
async def test_two_resizes_with_a_message_between_them_come_to_rest(opening):
    async with explorer() as user:
        await user.press(opening)
        screen, seen = user.app.screen, []
        screen.message_signal.subscribe(screen, seen.append, immediate=True)
        for size in (100, 30), (90, 28):
            user.app.post_message(resize(size))
            screen.post_message(resize(size))
            screen.call_later(lambda: None)
        await user.until(lambda: screen.size == (90, 28))
        await user.settles()
        assert sum(isinstance(message, events.Resize) for message in seen) < 10
