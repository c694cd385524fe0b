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
from tui.explorer.terminal import Ending, handle_signals, set_up_again
from tui.pixels.answers import Answers
from tui.pixels.asking import why_no_pixels

if TYPE_CHECKING:
    from tui.explorer.projector import Projector


class TerminalApp(App[None], inherit_bindings=False):
    """A Textual app that can show images, and that leaves the terminal as it found it."""

    def __init__(self, save: Callable[[], object], answers: Answers | None) -> None:
        """If the app has to end at once, it calls `save` first, from another thread."""
        self._save = save
        self._answers = answers or Answers()
        self.why_no_pixels = why_no_pixels(self._answers)
        self.can_show_pixels = not self.why_no_pixels
        self._first_character_size = self._answers.character_size() if self.can_show_pixels else None
        """A character's size at the start, or None if this run cannot show images."""
        self.projector: Projector | None = None
        """Set while the puzzle is shown in pixels."""
        self._is_repaint_queued = False

        _correct_the_colours(has_images=bool(self._answers.protocol))
        # Under NO_COLOR, Textual turns colours into greys. With `ansi_color` it drops them instead.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        mend_input(self._answers)

    def show_pixels(self, is_wanted: bool) -> None:
        """Switches between pixels and text. Where the terminal has no images, it stays text."""
        if not self._first_character_size:
            return  # Only a run that can show images has this size.
        if is_wanted and not self.projector:
            # This import loads Pillow and resvg, which a start in text does not wait for.
            from tui.explorer.projector import Projector

            self.projector = Projector(self, self._answers, self._first_character_size)
            self._start_pixels_again()  # The font may have changed while the picture was text.
        elif self.projector and not is_wanted:
            self._remove_pixels()
            self.projector = None
        # `app.tcss` has rules for this class. Before the app runs, there are no styles to update.
        self.set_class(bool(self.projector), "-pixels", update=self.is_running)

    def on_load(self) -> None:
        self.ending = Ending(self, self._save, has_pixels=self.can_show_pixels)

    def on_mount(self) -> None:
        if not self.is_headless:
            handle_signals(self, self.ending)
        self.app_suspend_signal.subscribe(self, lambda _: self._remove_pixels(), immediate=True)
        self.app_resume_signal.subscribe(self, lambda _: self._start_pixels_again(), immediate=True)

    def action_repaint(self) -> None:
        """Brings back a wiped screen. Presses that are waiting together share one repaint, as it is slow."""
        if not self._is_repaint_queued and not self.is_headless:
            self._is_repaint_queued = True
            self.call_later(self._repaint)

    def _repaint(self) -> None:
        # Painting is not enough. A terminal that was reset has also gone back to the shell's screen, and no
        # longer reports the mouse.
        if not self._is_leaving:
            set_up_again(self)
        self._is_repaint_queued = False

    @property
    def _is_leaving(self) -> bool:
        return self.return_code is not None

    def post_message(self, message: Message) -> bool:
        """Acts on Ctrl+C at once. Every other message waits for its turn in the queue."""
        if isinstance(message, events.Key) and message.key == "ctrl+c":
            self.ending.begin(signal.SIGINT)
            return True
        return super().post_message(message)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent) and self.ending.drops_keys:
            return
        if isinstance(event, events.Key):
            # A key comes here from the terminal, and comes back a second time if no widget has used it.
            is_from_the_terminal = not event.is_forwarded
            is_typing_text = isinstance(self.focused, Input)  # A text field needs its letters unchanged.
            if is_from_the_terminal and not is_typing_text:
                event = as_command(event)
        elif isinstance(event, events.Resize):
            self._start_pixels_again()
        await super().on_event(event)

    def exit(self, result: None = None, return_code: int = 0, message: RenderableType | None = None) -> None:
        self._remove_pixels()
        super().exit(result, return_code, message)

    def panic(self, *renderables: RenderableType) -> None:
        """Ends with status 1. After a crash in the thread that reads the keys, Textual would end with 0."""
        self.exit(return_code=1)
        super().panic(*renderables)

    def _remove_pixels(self) -> None:
        if self.projector:
            self.projector.leave()

    def _start_pixels_again(self) -> None:
        is_on_screen = self.screen_stack and not self._is_leaving
        if self.projector and is_on_screen:
            self.projector.start_again()

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        """Keeps Textual from painting over the images. All that it paints passes through this method."""
        if self.projector and isinstance(renderable, CompositorUpdate):
            renderable = _ChangedUpdate(renderable, self.projector.display.around_images)
            self.projector.wake()
        super()._display(screen, renderable)


def _correct_the_colours(has_images: bool) -> None:
    """Makes Textual use 256 colours where the environment promises too few or too many."""
    promised = Console().color_system
    # xterm's TERM promises only 16 colours, but any terminal that shows images has 256.
    are_too_few = promised == "standard" and has_images
    # GNU screen passes on the outer terminal's COLORTERM, but garbles the 24-bit colours that it promises.
    are_too_many = promised == "truecolor" and "STY" in os.environ
    if are_too_few or are_too_many:
        vars(constants)["COLOR_SYSTEM"] = "256"  # mypy forbids a plain assignment, as the name is `Final`.


class _ChangedUpdate(CompositorUpdate):
    """An update of the screen, whose text is changed on its way to the terminal."""

    def __init__(self, update: CompositorUpdate, change: Callable[[str], str]) -> None:
        self._update = update
        self._change = change

    def render_segments(self, console: Console) -> str:
        return self._change(self._update.render_segments(console))
