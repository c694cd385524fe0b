"""The session: what is open, and how other puzzles get opened."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from solvers.core.progress import OnProgress
from solvers.core.text import counted
from solvers.files import PuzzleFile, read_text
from solvers.generating import PuzzleSpec, SpecError, generate, new_seed
from solvers.kinds import judge_input
from tui.session.documents import Contents, Document, stamp_of
from tui.session.game import Game, sentence
from tui.session.jobs import Jobs
from tui.session.library import Folder, Library
from tui.session.playback import Playback
from tui.session.search_view.view import SearchView
from tui.session.settings import SPEEDS, Settings
from tui.session.store import Store, usual_store
from tui.session.tree import Node, Tree

QUICKLY_READ_BYTES = 64 * 1024
READER, GENERATOR = "reader", "generator"


class Toast(NamedTuple):
    """A message that shows for a few seconds."""

    text: str
    is_warning: bool = False


class Session:
    """All the explorer's state. Keys call it, and it tells its listeners when anything has changed."""

    def __init__(self, library: Library, document: Document | None = None, index: int = 0) -> None:
        """With no document, it opens on the bundled puzzle that was open last."""
        self.listeners: list[Callable[[], object]] = []
        self.toasts: list[Toast] = []
        """Whoever shows them takes them out."""
        self.library = library
        self.tree = Tree(library)
        self.jobs = Jobs(self.changed)
        self.store = Store(usual_store(), self.jobs.on_main_thread, self.warn)
        self.game: Game | None = None
        self.search: SearchView | None = None
        self.is_searching = False
        """Whether the search view is open. It has no search while no puzzle is open."""
        self.is_browsing = library.is_folder_given
        """Whether the browser has the arrows."""
        self.last_spec: PuzzleSpec | None = None
        self._helped: set[str] = set()
        self._paste_numbers = count(1)
        if not document:
            last = library.bundled_case(self.settings.last_puzzle)
            document, index = last.document, last.index
        self.document, self._first_index = document, index

    def start(self) -> None:
        """Until now no thread runs, so there is time to set `jobs.wake` and `jobs.after_next_frame`."""
        self._show(self.document, self._first_index)
        self.tree.reveal(self.document, self.index)
        if self.library.is_folder_given:
            self.tree.reveal(self.library.folder)
        self._scan(self.library.folder)
        self.jobs.after_next_frame(self.store.start)
        if self.document.trace is not None:
            self.open_search()

    def close(self) -> str | None:
        """Saves what is pending. If that fails, returns a sentence that says so."""
        self.jobs.wake = lambda: None
        self.jobs.cancel(*self.jobs.running)
        return self.store.close()

    def changed(self) -> None:
        for listener in self.listeners:
            listener()

    def tell(self, text: str) -> None:
        self.toasts.append(Toast(text))
        self.changed()

    def warn(self, text: str) -> None:
        self.toasts.append(Toast(text, is_warning=True))
        self.changed()

    # Settings

    @property
    def settings(self) -> Settings:
        return self.store.settings

    def choose(self, settings: Settings) -> None:
        self.store.change(settings)
        self.changed()

    def change_speed(self, notches: int) -> None:
        notch = max(0, min(SPEEDS.index(self.settings.speed) + notches, len(SPEEDS) - 1))
        self.choose(replace(self.settings, speed=SPEEDS[notch]))

    def switch_steering(self) -> None:
        self.choose(replace(self.settings, handlebar=not self.settings.handlebar))
        if self.game and not self.game.ride.finished:
            self.game.say(
                "Handlebar steering: ↑ is forward, ← your left and → your right."
                if self.settings.handlebar
                else "Compass steering: an arrow names a direction on the screen."
            )

    # The open puzzle

    @property
    def index(self) -> int:
        return self.game.case.index if self.game else 0

    @property
    def playback(self) -> Playback | None:
        """Of the search view or the replay, whichever is showing."""
        if self.search:
            return self.search.playback
        return self.game.replay.playback if self.game and self.game.replay else None

    def open(self, document: Document, index: int = 0) -> None:
        self._show(document, index)
        self.tree.reveal(document, self.index)
        self._remember_puzzle()

    def step_case(self, step: int) -> None:
        if self.game and self.game.case.neighbour(step):
            self.open(self.document, self.index + step)
        else:
            self.tell(
                f"This is the {'last' if step > 0 else 'first'} puzzle here. The browser (b) has others."
            )

    def open_search(self) -> None:
        if self.game:
            self.game.leave_replay()
            self.is_searching = True
            self._renew_search()

    def close_search(self) -> None:
        self.is_searching = False
        self._renew_search()

    def follow_the_file(self) -> None:
        """Reads the open file again if it has changed."""
        document = self.document

        def show(contents: Contents) -> None:
            document.load(contents)
            self.tree.rebuild()
            self._show(document, self.index)

        if document.path and READER not in self.jobs.running and document.is_stale:
            is_small = stamp_of(document.path).size <= QUICKLY_READ_BYTES
            self.jobs.start(READER, "reading", document.read, show, quick=is_small)

    def _show(self, document: Document, index: int) -> None:
        if document is not self.document:
            self.jobs.cancel(READER)
        self.document = document
        case = document.case(min(index, len(document.puzzles) - 1)) if document.puzzles else None
        if case is not (self.game and self.game.case):
            if self.game:
                self.game.leave()
            self.game = Game(case, self.jobs, self.store, self._helped, self.changed) if case else None
            self._renew_search()
        self.follow_the_file()
        self.changed()

    def _renew_search(self) -> None:
        if self.search:
            self.search.close()
        self.search = SearchView(self.game, self.changed) if self.game and self.is_searching else None
        self.changed()

    def _remember_puzzle(self) -> None:
        if self.game and (entry := self.game.case.entry):
            self.choose(replace(self.settings, last_puzzle=entry.file))

    # The browser

    def set_browsing(self, is_browsing: bool) -> None:
        self.is_browsing = is_browsing
        self.changed()

    def move_in_browser(self, rows: int) -> None:
        """The board shows whatever the cursor lands on."""
        self.tree.move(rows)
        _, node, case = self.tree.current
        if isinstance(node, Document) and (case is not None or node is not self.document):
            self._show(node, case or 0)
            self._remember_puzzle()
        self.changed()

    def fold(self, node: Node, expanded: bool) -> None:
        node.expanded = expanded
        self.tree.rebuild()
        if expanded and isinstance(node, Folder):
            self._scan(node)
        self.changed()

    def _scan(self, folder: Folder) -> None:
        def fill(found: tuple[list[Node], str]) -> None:
            folder.children, folder.remark = found
            self.tree.rebuild()

        self.jobs.start(f"scanning {folder.path}", "", lambda on_progress: folder.scan(), fill)

    # Puzzles that come from no file

    def paste(self, text: str) -> None:
        def show(file: PuzzleFile) -> None:
            if file.puzzles:
                self._add(Document(f"Pasted {next(self._paste_numbers)}").load(Contents(file)))
            else:
                self.warn(str(file.error or "The pasted text holds no puzzles."))

        is_small = len(text) <= QUICKLY_READ_BYTES
        self.jobs.start("paste", "reading", lambda on_progress: read_text(text, "<paste>"), show, is_small)

    def generate(self, spec: PuzzleSpec) -> None:
        self.last_spec, seed = spec, new_seed()

        def make(on_progress: OnProgress) -> PuzzleFile | SpecError:
            try:
                return PuzzleFile(list(generate(spec, seed, on_progress=on_progress)), [])
            except SpecError as error:
                return error

        def show(made: PuzzleFile | SpecError) -> None:
            if isinstance(made, SpecError):
                self.warn(sentence(str(made)))
            else:
                self._add(Document(f"{spec.difficulty}, seed {seed}", is_challenge=True).load(Contents(made)))

        self.jobs.start(GENERATOR, f"making a new {spec}", make, show)

    def save(self, document: Document, path: Path) -> None:
        """Makes a file of a document, which then follows it. Raises OSError."""
        path.write_text(judge_input(document.puzzles), encoding="utf-8", newline="\n")
        document.path, document.title = path, path.name
        self.tree.rebuild()
        self.tell(f"Saved {counted(len(document.puzzles), 'puzzle')} as {path}.")

    def _add(self, document: Document) -> None:
        self.library.opened.append(document)
        self.open(document)
        self.set_browsing(False)
