"""The part of the app that deals with the terminal: its keys, its pixels and its ending."""

import os
import signal
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from rich.console import Console, RenderableType
from textual import constants, events
from textual._compositor import CompositorUpdate
from textual.app import App
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Input

from tui.explorer.keyboard import as_command, mend_input
from tui.explorer.terminal import Ending, handle_signals
from tui.pixels.answers import Answers

if TYPE_CHECKING:
    from tui.explorer.projector import Projector


class TerminalApp(App[None], inherit_bindings=False):
    def __init__(self, save: Callable[[], object], answers: Answers | None) -> None:
        """If the app has to end at once, it calls `save` first, from another thread."""
        self._save, self._answers = save, answers or Answers()
        if self._answers.protocol and Console().color_system == "standard":
            vars(constants)["COLOR_SYSTEM"] = "256"  # xterm owns to only 16, though it shows images
        # Textual drops colours, rather than turning them grey, only if it starts with the terminal's own.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        mend_input(self._answers)
        self._cell = self._answers.cell_size() if self._answers.protocol else None
        self.can_show_pixels = bool(self._cell)
        self.projector: Projector | None = None
        """Set while the puzzle is shown in pixels."""

    def show_pixels(self, is_wanted: bool) -> None:
        if is_wanted and self._cell and not self.projector:
            from tui.explorer.projector import Projector  # text starts without Pillow and resvg

            self.projector = Projector(self, self._answers, self._cell)
            self._start_again()  # the font may have changed while there was text
        elif self.projector and not is_wanted:
            self._leave()
            self.projector = None
        self.set_class(bool(self.projector), "-pixels", update=self.is_running)

    def on_load(self) -> None:
        self.ending = Ending(self, self._save)

    def on_mount(self) -> None:
        if not self.is_headless:
            handle_signals(self, self.ending)
        self.app_suspend_signal.subscribe(self, lambda _: self._leave(), immediate=True)
        self.app_resume_signal.subscribe(self, lambda _: self._start_again(), immediate=True)

    def action_repaint(self) -> None:
        self._start_again()
        self.screen.refresh()

    def post_message(self, message: Message) -> bool:
        if isinstance(message, events.Key) and message.key == "ctrl+c":  # it must not wait for its turn
            self.ending.begin(signal.SIGINT)
            return True
        return super().post_message(message)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent) and self.ending.drops_keys:
            return
        if isinstance(event, events.Key) and not event.is_forwarded and not isinstance(self.focused, Input):
            event = as_command(event)
        elif isinstance(event, events.Resize):
            self._start_again()
        await super().on_event(event)

    def exit(self, result: None = None, return_code: int = 0, message: RenderableType | None = None) -> None:
        self._leave()
        super().exit(result, return_code, message)

    def panic(self, *renderables: RenderableType) -> None:
        """Textual would end with status 0 after a crash in the thread that reads the keys."""
        self.exit(return_code=1)
        super().panic(*renderables)

    def _leave(self) -> None:
        if self.projector:
            self.projector.leave()

    def _start_again(self) -> None:
        if self.projector and self.screen_stack and self.return_code is None:
            self.projector.start_again()

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        """Textual has no public way to see what it paints, and would paint over the images."""
        if self.projector and isinstance(renderable, CompositorUpdate):
            renderable = _Filtered(renderable, self.projector.display.spared)
            self.projector.wake()
        super()._display(screen, renderable)


class _Filtered(CompositorUpdate):
    def __init__(self, update: CompositorUpdate, change: Callable[[str], str]) -> None:
        self._update, self._change = update, change

    def render_segments(self, console: Console) -> str:
        return self._change(self._update.render_segments(console))
