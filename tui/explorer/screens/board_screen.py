"""What riding and watching the search have in common: a board, a timeline, the answer and their keys."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, cast

from textual import events
from textual.actions import SkipAction
from textual.screen import Screen

from solvers.core.text import quoted
from solvers.kinds import KINDS, judge_input
from solvers.writing import write_file
from tui.explorer import keys
from tui.explorer.layout import WIDER
from tui.explorer.screens.base import skip_if_stale
from tui.explorer.screens.dialogs import DiscardDialog, FileDialog, SaveDialog
from tui.explorer.screens.help import HelpScreen, why_the_picture_is_text
from tui.explorer.terminal_app import TerminalApp
from tui.explorer.widgets.answer import AnswerPanel
from tui.explorer.widgets.board import BoardView
from tui.explorer.widgets.footer import Footer
from tui.explorer.widgets.panel import Panel
from tui.explorer.widgets.timeline import Timeline
from tui.session import saving, sources
from tui.session.commands import Command, session_commands
from tui.session.library.documents import Case, Document
from tui.session.play.game import Game
from tui.session.play.notes import sentence
from tui.session.session import Session
from tui.session.text import status

SECONDS_TO_WAIT_FOR_A_LOCK = 0.5
TALL = 34
"""From this height up, the window has room for the large gauge and for all of the search's panels."""


class BoardScreen(Screen[None], inherit_bindings=False):
    # Textual gives the screen one class from each of these lists, according to the window's size.
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (WIDER, "-wider")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (TALL, "-tall")]
    ALLOW_SELECT = False
    KEYS: list[keys.Key] = []
    """The keys that the screen binds itself, and not one of its panels."""

    def __init__(self, session: Session, board: BoardView, timeline: Timeline) -> None:
        super().__init__()
        self.session = session
        self.board = board
        self.timeline = timeline
        self.answer = AnswerPanel()
        self.errors = Panel(id="errors", wraps=True)
        self.footer = Footer()
        self._needs_redraw = False
        self._usable_keys: list[keys.Key] = []
        self._usable_in: object = None
        """The situation for which `_usable_keys` was worked out."""

    @abstractmethod
    def redraw(self) -> None:
        """Brings every panel up to date. It is cheap where nothing has changed."""

    def redraw_soon(self) -> None:
        """However many changes a key makes, they are drawn once."""
        if not self._needs_redraw:
            self._needs_redraw = True
            self.call_later(self._redraw_now)

    def _redraw_now(self) -> None:
        self._needs_redraw = False
        # A screen is current while it can be seen, even under a dialog. It is active only when on top.
        if self.is_current:
            self.errors.show(*status.errors(self.session.document))
            self.errors.display = bool(self.errors.lines)
            self.answer.show(self.session.game)
            self.redraw()
        if self.is_active:  # Under a dialog, Textual cannot tell which keys work.
            self.footer.offer(self.footer_keys())

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool:
        """Tells Textual whether a key works now."""
        if action != "press":
            return True
        if not self.is_active:  # A key that was typed ahead must not open a second dialog.
            return False
        number = parameters[0]  # This is the argument for `action_press`.
        key = keys.ALL[number]
        # While the browser has the focus, the keys of the game's mode work too.
        modes = self.session.mode | self.session.game_mode
        return bool(key.modes & modes) and bool(key.when(self.session))

    async def action_press(self, number: int) -> None:
        """Does what a key does. `number` is its place in `keys.ALL`."""
        call = keys.ALL[number].call
        if isinstance(call, str):
            was_handled = await self.app.run_action(call, self)
            if not was_handled:
                raise SkipAction  # Textual then offers the key to whatever else may want it.
        else:
            call(self.session)
        self.session.changed()

    def usable_keys(self) -> list[keys.Key]:
        """The listed keys that work now, in this mode and with this focus."""
        session = self.session
        can_cancel = bool(session.jobs.cancellable_slots())
        situation = session.mode, session.game_mode, session.game, can_cancel, self.focused
        # The list is kept until the situation changes, because asking Textual for it is slow: it would add
        # a tenth to the time of every key press.
        if situation != self._usable_in:
            actions = {active.binding.action for active in self.active_bindings.values()}
            self._usable_keys = [key for key in keys.ALL if key.label and keys.action(key) in actions]
            self._usable_in = situation
        return self._usable_keys

    def footer_keys(self) -> list[keys.Key]:
        # While the browser has the focus, the ride's keys still work, but the footer leaves them out.
        mode = self.session.mode
        of_this_mode = [key for key in self.usable_keys() if mode in key.modes]
        shown = [key for key in of_this_mode if key.word and mode in key.shown]
        if self.timeline.playback.playing:
            return shown
        # While nothing is playing, the same key is offered with the word "play" instead of "pause".
        play_key = keys.PAUSE._replace(word="play")
        return [play_key if key is keys.PAUSE else key for key in shown]

    def on_mount(self) -> None:
        self._redraw_now()  # With `redraw_soon`, the first frame would be empty.

    def on_screen_resume(self) -> None:
        self.session.changed()

    def on_click(self, event: events.Click) -> None:
        self.session.changed()

    def on_screen_suspend(self) -> None:
        self.timeline.playback.playing = False
        self.redraw_soon()

    def on_resize(self, event: events.Resize) -> None:
        skip_if_stale(self, event)
        self.call_after_refresh(self.redraw_soon)

    def on_paste(self, event: events.Paste) -> None:
        sources.paste(self.session, event.text)
        self.session.changed()

    def action_zoom(self) -> None:
        self.board.switch_zoom()

    def action_quit(self) -> None:
        """Quits. If that would lose puzzles which the store could not take, it asks the player first."""
        failure = self.session.store.sync(SECONDS_TO_WAIT_FOR_A_LOCK)
        lost = self.session.drafts.unwritten()
        if not lost:
            self.app.exit()
            return

        def save_the_first() -> None:
            document = lost[0]
            self.session.open(document)
            self.save_puzzles(document.case(0))  # Any one of its cases stands for the whole document.

        def discard_all() -> None:
            for document in lost:
                self.session.drafts.remove(document)
            self.app.exit()

        titles = ", ".join(quoted(document.title) for document in lost)
        text = f"Quitting loses {titles}. {failure}"
        self.app.push_screen(DiscardDialog("Quit?", text, save=save_the_first, discard=discard_all))

    def save_puzzles(self, case: Case, then: Callable[[Path], object] = lambda path: None) -> None:
        """Asks where to save a case's document. Another puzzle may open meanwhile, and is left alone."""

        def save(path: Path) -> None:
            saving.save(self.session, case, path)
            self.call_later(then, path)  # By then, the dialog has closed.

        bundled = case.entry  # Only a bundled puzzle has an entry in the catalog, which names its file.
        name = Path(bundled.file).name if bundled else f"{case.puzzle.kind}.in"
        loss = partial(saving.loss_by_puzzles, case)
        self.app.push_screen(SaveDialog("Save as judge input", name, save, loss))

    def action_copy(self) -> None:
        game = self.session.game
        if game and game.solution:
            self.copy(game.answer)
        elif game:
            self.session.tell("The answer is still being worked out.")

    def copy(self, text: str) -> None:
        self.app.copy_to_clipboard(text)
        # A terminal that ignores the request does not say so.
        self.session.tell("Asked the terminal to copy it. If it did not, Ctrl+P has Save the copied text.")

    def action_help(self) -> None:
        game = self.session.game
        kinds = [game.puzzle.kind] if game else [*KINDS]
        topics = ["search", *kinds] if self.session.is_searching else kinds
        main_keys = [key for key in self.footer_keys() if key not in (keys.HELP, keys.QUIT)]
        reason_for_text = why_the_picture_is_text(self.session, cast("TerminalApp", self.app).why_no_pixels)
        self.app.push_screen(HelpScreen(topics, main_keys, reason_for_text))

    async def action_palette(self) -> None:
        from tui.explorer.screens.palette import Palette  # It is too slow to import at the start.

        commands = [*self.commands(), *self._key_commands()]
        # This is awaited so that the next key is held back until the palette's text field can take it.
        await self.app.push_screen(Palette(self.session, commands))

    def _key_commands(self) -> Iterator[Command]:
        """A command in the palette for each of this screen's keys."""
        for key in self.usable_keys():
            if key in self.KEYS and key not in (keys.PALETTE, keys.CLEAR_FILTER):
                title = sentence(key.meaning).removesuffix(".")
                yield Command(title, partial(self._press_soon, key), key.label)

    def _press_soon(self, key: keys.Key) -> None:
        """Puts a key's action in the app's queue."""
        self.app.call_later(self.app.run_action, keys.action(key), default_namespace=self)

    def commands(self) -> Iterator[Command]:
        """What the palette offers that no key does."""
        session = self.session
        yield from session_commands(session, cast("TerminalApp", self.app).can_show_pixels)
        if game := session.game:
            yield Command("Copy the puzzle as judge input", lambda: self.copy(judge_input([game.puzzle])))
            if game.ride.has_moves:
                yield Command("Copy your moves", lambda: self.copy(game.ride.now.route()))
            yield Command("Save the picture as SVG or PNG", partial(self._save_picture, game))
        if self.app.clipboard:
            yield Command("Save the copied text as a file", self._save_copied)
        if session.document.path:
            yield Command("Compare with a program's output", partial(self._compare, session.document))

    def _compare(self, document: Document) -> None:
        compare = partial(sources.compare, self.session, document)
        self.app.push_screen(FileDialog("Compare with an output", compare))

    def _save_picture(self, game: Game) -> None:
        from tui.session.text import figures

        if refusal := figures.refusal(game.puzzle):
            self.session.tell(sentence(refusal))
        else:
            write = partial(figures.save_picture, self.session, game, self.board.scene)
            self.app.push_screen(SaveDialog("Save the picture", "picture.svg", write, saving.loss_by_picture))

    def _save_copied(self) -> None:
        def write(path: Path) -> None:
            write_file(path, self.app.clipboard)
            self.session.tell(f"Saved the text as {path}.")

        self.app.push_screen(SaveDialog("Save the copied text", "copied.txt", write, saving.loss_by_text))
