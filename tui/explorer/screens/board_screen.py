"""What riding and watching the search have in common: a board, a timeline, the answer and their keys.

Screens that the first frame does not need are imported when they are first shown.
"""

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
from tui.explorer.terminal_app import TerminalApp
from tui.explorer.widgets.answer import AnswerPanel
from tui.explorer.widgets.board import BoardView
from tui.explorer.widgets.footer import Footer
from tui.explorer.widgets.panel import Panel
from tui.explorer.widgets.timeline import Timeline
from tui.session import saving, sources
from tui.session.commands import Command, file_commands, setting_commands
from tui.session.play.notes import sentence
from tui.session.session import Session
from tui.session.text import status

SECONDS_TO_WAIT_FOR_A_LOCK = 0.5


class BoardScreen(Screen[None], inherit_bindings=False):
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (WIDER, "-wider")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (34, "-tall")]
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
        self._usable: tuple[object, list[keys.Key]] = None, []

    @abstractmethod
    def redraw(self) -> None:
        """Bring every panel up to date. It is cheap where nothing has changed."""

    def redraw_soon(self) -> None:
        """However many changes a key makes, they are drawn once."""
        if not self._needs_redraw:
            self._needs_redraw = True
            self.call_later(self._redraw_now)

    def _redraw_now(self) -> None:
        self._needs_redraw = False
        if self.is_current:
            self.errors.show(*status.errors(self.session.document))
            self.errors.display = bool(self.errors.lines)
            self.answer.show(self.session.game)
            self.redraw()
            self.footer.offer(self.footer_keys())

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool:
        if action != "press":
            return True
        key, session = keys.ALL[parameters[0]], self.session
        # A key that was typed ahead must not open a second dialog.
        return self.is_active and bool(key.modes & (session.mode | session.game_mode) and key.when(session))

    async def action_press(self, number: int) -> None:
        if isinstance(call := keys.ALL[number].call, str):
            if not await self.app.run_action(call, self):
                raise SkipAction
        else:
            call(self.session)

    def usable_keys(self) -> list[keys.Key]:
        """The listed keys that work now, in this mode and with this focus."""
        situation = self.session.mode, self.session.game_mode, self.session.game, self.focused, self.is_active
        if situation != self._usable[0]:  # asking Textual would slow every key by a tenth
            actions = {active.binding.action for active in self.active_bindings.values()}
            self._usable = situation, [key for key in keys.ALL if key.label and keys.action(key) in actions]
        return self._usable[1]

    def footer_keys(self) -> list[keys.Key]:
        shown = (key for key in self.usable_keys() if key.word and self.session.mode in key.shown)
        is_paused = not self.timeline.playback.playing
        return [key._replace(word="play") if key.word == "pause" and is_paused else key for key in shown]

    def on_mount(self) -> None:
        self.session.listeners.append(self.redraw_soon)
        self._redraw_now()  # or the first frame would be an empty one

    def on_unmount(self) -> None:
        if self.redraw_soon in self.session.listeners:
            self.session.listeners.remove(self.redraw_soon)

    def on_screen_resume(self) -> None:
        self.redraw_soon()

    def on_screen_suspend(self) -> None:
        self.timeline.playback.pause()

    def on_resize(self, event: events.Resize) -> None:
        skip_if_stale(self, event)
        self.call_after_refresh(self.redraw_soon)

    def on_paste(self, event: events.Paste) -> None:
        sources.paste(self.session, event.text)

    def action_zoom(self) -> None:
        self.board.switch_zoom()
        self.redraw_soon()

    def action_quit(self) -> None:
        """Asks only if there are puzzles that the store could not take."""
        session = self.session
        if (failure := session.store.sync(SECONDS_TO_WAIT_FOR_A_LOCK)) and (
            lost := session.store.unwritten_drafts()
        ):
            names = ", ".join(quoted(draft.title) for draft in lost)
            save = partial(self._save_draft, lost[0].id)
            self.ask_to_discard("Quit?", f"Quitting loses {names}. {failure}", save, self.app.exit)
        else:
            self.app.exit()

    def ask_to_discard(
        self, title: str, text: str, save: Callable[[], object], discard: Callable[[], object]
    ) -> None:
        from tui.explorer.screens.dialogs import DiscardDialog

        self.app.push_screen(DiscardDialog(title, text, save, discard))

    def _save_draft(self, draft_id: str) -> None:
        if document := self.session.library.find_draft(draft_id):
            self.session.open(document)
            self.save_puzzles()

    def save_puzzles(self, then: Callable[[Path], object] = lambda path: None) -> None:
        session = self.session

        def save(path: Path) -> None:
            saving.save(session, path)
            self.call_later(then, path)  # once the dialog has closed

        if game := session.game:
            name = Path(game.case.entry.file).name if game.case.entry else f"{game.puzzle.kind}.in"
            self.save_as("Save as judge input", name, save, partial(saving.what_is_replaced, session))

    def action_copy(self) -> None:
        game = self.session.game
        if game and game.solution:
            self.copy(game.answer, "the answer")
        elif game:
            self.session.tell("The answer is still being worked out.")

    def copy(self, text: str, what: str) -> None:
        self.app.copy_to_clipboard(text)
        self.session.copied = text
        # A terminal that ignores the request does not say so.
        self.session.tell(
            f"Asked the terminal to copy {what}. If it did not, press Ctrl+P and choose Save the copied text."
        )

    def save_as(
        self,
        title: str,
        suggestion: str,
        write: Callable[[Path], object],
        replaced: Callable[[Path], str] = lambda path: "all of it",
    ) -> None:
        from tui.explorer.screens.dialogs import SaveDialog

        self.app.push_screen(SaveDialog(title, suggestion, write, replaced))

    def action_help(self) -> None:
        from tui.explorer.screens.help import HelpScreen

        game = self.session.game
        kinds = [game.puzzle.kind] if game else [*KINDS]
        topics = ["search", *kinds] if self.session.is_searching else kinds
        chief = [key for key in self.footer_keys() if key.call not in ("help", "quit")]
        self.app.push_screen(
            HelpScreen(topics, chief, bool(self.board.sheet and self.board.sheet.has_pixels))
        )

    async def action_palette(self) -> None:
        from tui.explorer.screens.palette import Palette

        commands = [*self.commands(), *self._key_commands()]
        # Awaited, so that the next key waits until it can be typed.
        await self.app.push_screen(Palette(self.session, commands))

    def _key_commands(self) -> Iterator[Command]:
        for key in self.usable_keys():
            if key in self.KEYS and key.call not in ("palette", "escape"):
                run = partial(self.app.call_later, self.app.run_action, keys.action(key), self)
                yield Command(sentence(key.meaning)[:-1], run, key.label)

    def commands(self) -> Iterator[Command]:
        """What the palette offers that no key does."""
        session = self.session
        yield from setting_commands(session, cast("TerminalApp", self.app).can_show_pixels)
        if game := session.game:
            yield Command(
                "Copy the puzzle as judge input", lambda: self.copy(judge_input([game.puzzle]), "the puzzle")
            )
            if game.ride.now.depth:
                yield Command("Copy your moves", lambda: self.copy(game.ride.now.route(), "your moves"))
            yield Command("Save the picture as SVG or PNG", self._save_picture)
        if session.copied:
            yield Command(
                "Save the copied text as a file",
                partial(self.save_as, "Save the copied text", "copied.txt", self._write_copied),
            )
        if session.document.path:
            yield Command("Compare with a program's output", self._compare)
        yield from file_commands(session)

    def _compare(self) -> None:
        from tui.explorer.screens.dialogs import FileDialog

        self.app.push_screen(FileDialog("Compare with an output", partial(sources.compare, self.session)))

    def _save_picture(self) -> None:
        from tui.session.text import figures

        session, game = self.session, self.session.game
        if game and (refusal := figures.refusal(game.puzzle)):
            session.tell(sentence(refusal))
        elif game:
            write = partial(figures.save_picture, session, game, self.board.scene)
            self.save_as("Save the picture", "picture.svg", write)

    def _write_copied(self, path: Path) -> None:
        write_file(path, self.session.copied)
        self.session.tell(f"Saved the text as {path}.")
