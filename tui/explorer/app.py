"""The explorer: which puzzle is open, how others get opened, and how it all looks.

Screens that the first frame does not need are imported when they are first shown.
"""

import os
import signal
from collections.abc import Sequence
from functools import partial
from itertools import chain, count
from pathlib import Path

from textual import events
from textual.app import App
from textual.binding import Binding
from textual.filter import LineFilter
from textual.screen import Screen

from solvers.core.progress import OnProgress
from solvers.core.text import counted, visible
from solvers.files import PuzzleFile, read_text
from solvers.generating import PuzzleSpec, SpecError, generate, new_seed
from solvers.kinds import judge_input
from tui.drawing.inks import Appearance
from tui.explorer import keys
from tui.explorer.screens.board_screen import BoardScreen
from tui.explorer.screens.palette import Command, Palette
from tui.explorer.screens.ride_screen import RideScreen
from tui.explorer.themes import THEMES, AsciiFilter
from tui.explorer.widgets.browser import Browser
from tui.session.documents import Contents, Document, stamp_of
from tui.session.game import Game, sentence
from tui.session.jobs import Jobs
from tui.session.library import Folder, Library
from tui.session.store import Progress, usual_store

SECONDS_BETWEEN_LOOKS_AT_THE_FILE = 0.3
QUICKLY_READ_BYTES = 64 * 1024
READER, GENERATOR = "reader", "generator"


class Explorer(App[None], inherit_bindings=False):
    TITLE = "monocycle"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = [Binding("ctrl+c", "interrupt", show=False, priority=True)]

    def __init__(
        self, library: Library, document: Document | None = None, index: int = 0, in_ascii: bool = False
    ) -> None:
        """With no document, it opens on the bundled puzzle that was open last."""
        # Textual drops colours, rather than turning them grey, only if it starts with the terminal's own.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self.library = library
        self.progress = Progress(usual_store(), lambda message: self.call_later(self.tell, message, True))
        if in_ascii:
            self.progress.set("ascii", "on")
        if not document:
            last = library.bundled_case(self.progress.settings.get("puzzle"))
            document, index = last.document, last.index
        self.document, self.index = document, index
        self.game: Game | None = None
        self.jobs = Jobs(self.call_after_refresh, self.call_later, self.redraw)
        self.browser = Browser(library, self.progress)
        self.ride_screen = RideScreen(self.browser)
        self._last_order: PuzzleSpec | None = None
        self._paste_numbers = count(1)
        for theme in THEMES:
            self.register_theme(theme)
        self._dress()

    def get_default_screen(self) -> Screen[None]:
        return self.ride_screen

    def on_mount(self) -> None:
        self.open(self.document, self.index)
        if self.library.is_folder_given:
            self.browser.reveal(self.library.folder)
            self.ride_screen.show_browser(True)
        self._scan(self.library.folder)
        self.set_interval(SECONDS_BETWEEN_LOOKS_AT_THE_FILE, self._follow_the_file)

    def redraw(self) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, BoardScreen) and screen.is_running:
                screen.redraw()

    def tell(self, message: str, is_trouble: bool = False) -> None:
        seconds = 10 if is_trouble else 3
        self.notify(
            visible(message),
            severity="warning" if is_trouble else "information",
            timeout=seconds,
            markup=False,
        )

    def open(self, document: Document, index: int = 0, reveal: bool = True) -> None:
        if document is not self.document:
            self.jobs.cancel(READER)
        self.document, self.index = document, max(0, min(index, len(document.puzzles) - 1))
        case = document.case(self.index) if document.puzzles else None
        if case is not (self.game and self.game.case):
            if self.game:
                self.game.leave()
            self.game = Game(case, self.jobs, self.progress) if case else None
        if case and case.entry:
            self.progress.set("puzzle", case.entry.file)
        if reveal:
            self.browser.reveal(document, self.index)
        self._follow_the_file()
        self.redraw()

    def action_step_case(self, step: int) -> None:
        if self.game and self.game.case.neighbour(step):
            self.open(self.document, self.index + step)
        else:
            self.tell(
                f"This is the {'last' if step > 0 else 'first'} puzzle here. The browser (b) has others."
            )

    def action_watch_search(self) -> None:
        from tui.explorer.screens.search_screen import SearchScreen

        if self.game and self.screen is self.ride_screen:
            self.game.leave_replay()
            self.push_screen(SearchScreen())
            self.ride_screen.redraw()

    def action_interrupt(self) -> None:
        self.exit(return_code=128 + signal.SIGINT)

    def on_browser_previewed(self, event: Browser.Previewed) -> None:
        if event.index is not None or event.document is not self.document:
            self.open(event.document, event.index or 0, reveal=False)

    def on_browser_unfolded(self, event: Browser.Unfolded) -> None:
        self._scan(event.folder)

    def _scan(self, folder: Folder) -> None:
        def fill(found: tuple[list[Folder | Document], str]) -> None:
            folder.children, folder.remark = found
            self.browser.rebuild()

        self.jobs.start(f"scanning {folder.path}", "", lambda on_progress: folder.scan(), fill)

    def _follow_the_file(self) -> None:
        document = self.document

        def show(contents: Contents) -> None:
            document.load(contents)
            self.browser.rebuild()
            self.open(document, self.index, reveal=False)

        if document.path and READER not in self.jobs.running and document.is_stale:
            is_small = stamp_of(document.path).size <= QUICKLY_READ_BYTES
            self.jobs.start(READER, "reading", document.read, show, quick=is_small)

    def on_paste(self, event: events.Paste) -> None:
        def show(file: PuzzleFile) -> None:
            if file.puzzles:
                self._add(Document(f"Pasted {next(self._paste_numbers)}").load(Contents(file)))
            else:
                self.tell(str(file.error or "The pasted text holds no puzzles."), is_trouble=True)

        if isinstance(self.screen, BoardScreen):
            is_small = len(event.text) <= QUICKLY_READ_BYTES
            self.jobs.start(
                "paste", "reading", lambda on_progress: read_text(event.text, "<paste>"), show, is_small
            )

    def action_new_puzzle(self) -> None:
        from tui.explorer.screens.dialogs import NewPuzzleDialog

        kind = self.game.puzzle.kind if self.game else "monocycle"
        self.push_screen(NewPuzzleDialog(kind, self._last_order), self._generate)

    def _generate(self, spec: PuzzleSpec | None) -> None:
        if not spec:
            return
        self._last_order, seed = spec, new_seed()

        def design(on_progress: OnProgress) -> PuzzleFile | SpecError:
            try:
                return PuzzleFile(list(generate(spec, seed, on_progress=on_progress)), [])
            except SpecError as error:
                return error

        def show(result: PuzzleFile | SpecError) -> None:
            if isinstance(result, SpecError):
                self.tell(sentence(str(result)), is_trouble=True)
            else:
                self._add(
                    Document(f"{spec.difficulty}, seed {seed}", is_challenge=True).load(Contents(result))
                )

        self.jobs.start(GENERATOR, f"making a new {spec}", design, show)

    def _add(self, document: Document) -> None:
        self.library.opened.append(document)
        self.open(document)
        self.ride_screen.start_driving()

    def action_save(self) -> None:
        from tui.explorer.screens.dialogs import SaveDialog

        document = self.document
        if document.path or document.entries or not document.puzzles:
            self.tell("Only a generated, pasted or piped puzzle needs saving.")
            return

        def saved(path: Path | None) -> None:
            if path:
                document.path, document.title = path, path.name
                self.tell(f"Saved {counted(len(document.puzzles), 'puzzle')} as {path}.")

        self.push_screen(SaveDialog(judge_input(document.puzzles), f"{document.puzzles[0].kind}.in"), saved)

    def action_palette(self) -> None:
        screen = self.screen
        shade = "dark" if self.progress.settings.get("theme") == "light" else "light"
        in_ascii = "off" if self.look.in_ascii else "on"
        commands = [
            Command(f"Switch to the {shade} theme", partial(self._switch, "theme", shade)),
            Command(f"Switch ASCII {in_ascii}", partial(self._switch, "ascii", in_ascii)),
        ]
        usable = {
            active.binding.action for active in screen.active_bindings.values() if active.node is screen
        }
        for binding in chain(*keys.SECTIONS.values()):
            if binding.tooltip and binding.action in usable - {"app.palette"}:
                run = partial(self.call_later, self.run_action, binding.action, screen)
                commands.append(Command(sentence(binding.tooltip)[:-1], run, binding.key_display or ""))
        palette = Palette(commands, [self.document, *self.library.opened, *self.library.bundled], self.open)
        self.push_screen(palette, self._obey)

    def _obey(self, command: Command | None) -> None:
        if command:
            command.run()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *[AsciiFilter()] * self.look.in_ascii]

    def _switch(self, setting: str, value: str) -> None:
        self.progress.set(setting, value)
        self._dress()
        self.refresh_css(animate=False)
        self.redraw()

    def _dress(self) -> None:
        shade = "light" if self.progress.settings.get("theme") == "light" else "dark"
        has_few_colours = self.console.color_system not in ("truecolor", "256")
        inks = "colourless" if self.no_color else "sixteen" if has_few_colours else shade
        self.look = Appearance(inks, self.progress.settings.get("ascii") == "on")
        self.theme = f"monocycle-{shade}" if inks == shade else f"ansi-{shade}"
