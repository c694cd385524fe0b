"""The session: what is open, and how other puzzles get opened."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from tui.session.browser.state import BrowserState
from tui.session.jobs import Jobs
from tui.session.library.collection import QUICKLY_READ_BYTES, Library
from tui.session.library.documents import UNREAD, Case, Contents, Document, stamp_of
from tui.session.mode import Mode
from tui.session.play.editor import Editor
from tui.session.play.game import Game
from tui.session.play.keeper import RideKeeper
from tui.session.play.notes import Note
from tui.session.play.playback import Playback
from tui.session.play.stars import Aid
from tui.session.saved.draft import Draft
from tui.session.saved.settings import SPEEDS, Settings
from tui.session.saved.store import Store, usual_store
from tui.session.search.state import SearchViewState, too_large_to_search

QUICKLY_SAVED_MOVES = 10_000
"""A longer ride is saved only when its puzzle is left."""
QUICKLY_RECORDED_AREA = 625
READER, RECORDER = "reader", "recorder"


class Session:
    """What is open and being played. Keys call it, and the screen is then drawn from it."""

    def __init__(
        self, library: Library, document: Document | None = None, index: int = 0, covered: bool = False
    ) -> None:
        """With no document, it opens on the bundled puzzle or the draft that was open last."""
        self.changed: Callable[[], object] = lambda: None
        """Has the screen drawn again. It is called after each key, click and job."""
        self.toasts: list[Note] = []
        """The messages that are still to be shown, each for a few seconds."""
        self.library = library
        self.jobs = Jobs(self.warn)
        self.store = Store(usual_store(), self.warn)
        library.list_drafts(self.store.drafts.values())
        self.covers_everything = covered
        self.keeper = RideKeeper(self.store)
        self.browser = BrowserState(library, self.jobs, self.open)
        self.tree = self.browser.tree
        self.game: Game | None = None
        self.editor: Editor | None = None
        self.editors: list[Editor] = []
        """One for each puzzle that has been edited."""
        self.search: SearchViewState | None = None
        self.is_searching = False
        """Whether the search view is open. Its state is None until the searches have been recorded."""
        if library.is_folder_given:
            document = Document(library.folder.title)  # until the folder has been scanned
        elif not (document := document or library.find_draft(self.settings.last_draft)):
            last = library.bundled_case(self.settings.last_puzzle)
            document, index = last.document, last.index
        self.document, self._first_index = document, index

    def start(self) -> None:
        """Until now no thread runs, so there is time to set `jobs.wake` and `jobs.after_next_frame`."""
        # The very first puzzle may only stand in for one that a locked store could not name.
        (self.preview if self._first_index else self._show)(self.document, self._first_index)
        self.tree.reveal(self.library.folder if self.library.is_folder_given else self.document, self.index)
        self.tick()
        if self.document.trace is not None:
            self.open_search()

    def close(self) -> str | None:
        """Saves what is pending. If that fails, returns a sentence that says so. Any thread may call this."""
        self.jobs.wake = lambda: None
        if self.game:
            self.game.leave()
        self.jobs.cancel(*self.jobs.running)
        return self.store.close()

    def tick(self) -> None:
        """What is done a few times a second, whatever the player does."""
        before = self.tree.rebuilds
        self.follow_the_file()
        self.browser.follow_folders()
        self.browser.apply_filter()
        self.browser.keep_surveying()
        if self.game and self.game.case.has_fingerprint and self.game.ride.now.depth <= QUICKLY_SAVED_MOVES:
            self.keeper.keep(self.game.case, self.game.ride)
        settings = self.settings
        self.store.sync()
        if self.library.list_drafts(self.store.drafts.values()) or self.settings is not settings:
            self.tree.rebuild()  # the store was locked until now
        if self.tree.rebuilds != before or self.jobs.running or self.toasts:
            self.changed()

    def tell(self, text: str) -> None:
        self.toasts.append(Note(text))

    def warn(self, text: str) -> None:
        self.toasts.append(Note(text, "warning"))

    # Settings

    @property
    def settings(self) -> Settings:
        return self.store.settings

    def choose(self, **settings: Any) -> None:
        self.store.change(replace(self.settings, **settings))

    def change_speed(self, notches: int) -> None:
        notch = max(0, min(SPEEDS.index(self.settings.speed) + notches, len(SPEEDS) - 1))
        self.choose(speed=SPEEDS[notch])

    def switch_steering(self) -> None:
        self.choose(handlebar=not self.settings.handlebar)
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
    def game_mode(self) -> Mode:
        if self.is_searching:
            return Mode.SEARCH
        if not self.game:
            return Mode.EMPTY
        if self.editor:
            return Mode.EDITING
        return Mode.REPLAY if self.game.replay else Mode.SOLVED if self.game.ride.finished else Mode.DRIVING

    @property
    def mode(self) -> Mode:
        """The mode on the badge. While the browser has the focus, the keys of `game_mode` work too."""
        return Mode.BROWSING if self.browser.has_focus and not self.is_searching else self.game_mode

    @property
    def playback(self) -> Playback | None:
        """The playback of the search view or the replay, whichever is showing."""
        return self.search or (self.game.replay if self.game else None)

    def hint(self) -> None:
        if self.game:
            self.game.hint(self.settings.handlebar)

    def open(self, document: Document, index: int = 0) -> None:
        self.preview(document, index)
        self.tree.reveal(document, self.index)

    def preview(self, document: Document, index: int = 0) -> None:
        """Opens a case, to be resumed at the next start, and leaves the browser's cursor where it is."""
        self._show(document, index)
        if self.game and (entry := self.game.case.entry):
            self.choose(last_puzzle=entry.file, last_draft="")
        elif self.document.draft:
            self.choose(last_draft=self.document.draft.id)

    def add(self, draft: Draft, contents: Contents = UNREAD) -> None:
        """Keeps and lists a new draft, and opens it with the focus on the board."""
        self.store.replace_draft(None, draft)
        document = Document.of(draft).load(contents)
        self.library.unsaved.children.append(document)
        self.library.unsaved.expanded = True
        self.open(document)
        self.set_browsing(False)

    def forget_draft(self, document: Document) -> None:
        if document.draft:
            self.store.replace_draft(document.draft, None)
            document.draft = None
            self.library.unsaved.children.remove(document)

    def neighbour(self, step: int) -> Case | None:
        """The next listed case (1), or the one before (-1).

        The bundled groups run on into each other, and so do the drafts.
        """
        document, listed = self.document, self.document.listed
        if self.index in listed:
            place = listed.index(self.index) + step
        else:  # the filter leaves the open case out
            place = sum(index < self.index for index in listed) - (step < 0)
        if 0 <= place < len(listed):
            return document.case(listed[place])
        shelf = self.library.bundled if document.entries else self.library.unsaved.children
        if document in shelf and not self.browser.filter.query:
            for other in shelf[shelf.index(document) :: step][1:]:
                if other.puzzles:
                    return other.case(0 if step > 0 else len(other.puzzles) - 1)
        return None

    def step_case(self, step: int) -> None:
        end = "last" if step > 0 else "first"
        if case := self.neighbour(step):
            self.open(case.document, case.index)
        elif self.browser.filter.query:
            self.tell(f"This is the {end} match. Esc clears the filter.")
        else:
            self.tell(f"This is the {end} puzzle here. The browser (b) has others.")

    def open_search(self) -> None:
        if self.game:
            self.game.leave_replay()
            self.is_searching = True
            self._renew_search()

    def go_back(self) -> None:
        """From the search view or a replay, to the player's own ride."""
        self.is_searching = False
        self._renew_search()
        if self.game:
            self.game.leave_replay()

    def follow_the_file(self) -> None:
        """Reads the open file again if it has changed."""
        document = self.document

        def show(contents: Contents) -> None:
            self._show(document.load(contents), self.index)

        if READER not in self.jobs.running and document.is_stale:
            size = stamp_of(document.path).size if document.path else len(document.text)
            self.jobs.start(READER, "reading", document.read, show, quick=size <= QUICKLY_READ_BYTES)

    def _show(self, document: Document, index: int) -> None:
        if document is not self.document:
            self.jobs.cancel(READER)
        self.document = document
        document.starts_covered |= self.covers_everything
        case = document.case(min(index, len(document.puzzles) - 1)) if document.puzzles else None
        if self.editor and case is not self.editor.case:
            self.editor = None
        if case is not (self.game and self.game.case):
            if self.game:
                self.game.leave()
            self.game = Game(case, self.jobs, self.keeper) if case else None
            self._renew_search()
        self.browser.turn_to(document)
        self.follow_the_file()

    def _renew_search(self) -> None:
        def show(search: SearchViewState) -> None:
            self.search = search

        self.search = None
        self.jobs.cancel(RECORDER)
        if self.is_searching and (game := self.game) and not too_large_to_search(game.puzzle):
            game.ride.use(Aid.WATCHING)
            is_quick = game.puzzle.area <= QUICKLY_RECORDED_AREA and self.document.trace is None
            self.jobs.start(RECORDER, "searching", partial(SearchViewState, game), show, is_quick)

    # The browser

    def set_browsing(self, has_focus: bool) -> None:
        self.browser.has_focus = has_focus
        if has_focus:
            self.editor = None

    def move_in_browser(self, rows: int) -> None:
        """The board shows whatever puzzle the cursor lands on."""
        self.tree.move(rows)
        _, node, case = self.tree.current
        if isinstance(node, Document) and (
            case is not None or (node is not self.document and node.holds_puzzles)
        ):
            self.preview(node, case or 0)

    def filter_cases(self, typed: str, open_first_match: bool = False) -> None:
        self.browser.set_filter(replace(self.browser.filter, typed=typed), open_first_match)
        self.tree.reveal(self.document, None if typed.strip() and not open_first_match else self.index)

    def switch_order(self) -> None:
        longest_first = not self.browser.filter.longest_first
        if longest_first and self.document.hides_results:
            self.tell("The answers are covered, so the cases stay in order of number.")
            return
        self.browser.set_filter(replace(self.browser.filter, longest_first=longest_first), longest_first)
        self.tree.reveal(self.document, self.index)
