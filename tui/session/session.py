"""The session: what is open, and how other puzzles get opened."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from solvers.core.puzzle import AnyPuzzle
from tui.session.browser.state import BrowserState
from tui.session.jobs import Jobs
from tui.session.library.collection import Library
from tui.session.library.documents import UNREAD, Case, Contents, Document
from tui.session.library.drafts import Drafts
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
"""A longer ride takes too long to save at every tick, so it is saved only when its puzzle is left."""
QUICKLY_RECORDED_AREA = 625
"""The largest puzzle whose searches are recorded at once, and not in a job."""

# These are the slots of the session's own jobs.
READER = "reader"
RECORDER = "recorder"


class Session:
    """What is open and being played. Keys call it, and the screen is then drawn from it."""

    def __init__(
        self,
        library: Library,
        document: Document | None = None,
        index: int = 0,
        covers_everything: bool = False,
    ) -> None:
        """With no document, it opens on the bundled puzzle or the draft that was open last."""
        self.changed: Callable[[], object] = lambda: None
        """The explorer sets this to redraw the screen. It is called after each key, click and job."""
        self.toasts: list[Note] = []
        """The messages that are still to be shown, each for a few seconds."""
        self.library = library
        self.jobs = Jobs(self.warn)
        self.store = Store(usual_store(), self.warn)
        self.drafts = Drafts(self.store)
        self.covers_everything = covers_everything
        """Whether every document opens with its answers covered."""
        self.keeper = RideKeeper(self.store)
        self.browser = BrowserState(library, self.drafts, self.jobs, self.open)
        self.tree = self.browser.tree
        self.game: Game | None = None
        self.editor: Editor | None = None
        """The editor, while the open puzzle is being edited."""
        self.editors: list[Editor] = []
        """One for each puzzle that has been edited."""
        self.search: SearchViewState | None = None
        self.is_searching = False
        """Whether the search view is open. Its state is None until the searches have been recorded."""
        self.document, self._first_index = self._what_to_open(document, index)

    def _what_to_open(self, given: Document | None, index: int) -> tuple[Document, int]:
        if self.library.is_folder_given:
            return self.library.stand_in, 0
        if given:
            return given, index
        if draft := self.drafts.find(self.settings.last_draft):
            return draft, 0
        case = self.library.bundled_case(self.settings.last_puzzle)
        return case.document, case.index

    def start(self) -> None:
        """Opens the first case. It starts jobs, so set `jobs.wake` and `jobs.after_next_frame` first."""
        self._show(self.document, self._first_index)
        # If the store is locked, the puzzle that was open last is unknown, and the one at index 0 opens.
        # Remembering that one would overwrite the right puzzle in the store. Any other index was chosen.
        if self._first_index != 0:
            self._remember_what_is_open()
        if self.library.is_folder_given:
            self.tree.reveal(self.library.folder)
        else:
            self.tree.reveal(self.document, self.index)
        self.tick()
        if self.document.trace is not None:
            self.open_search()

    def close(self) -> str | None:
        """Saves what is pending. If that fails, returns a sentence that says so. Any thread may call this."""
        self.jobs.wake = lambda: None
        if self.game:
            self.game.leave()
        self.jobs.cancel(*self.jobs.running)
        self.keeper.keep_all_again()
        failure = self.store.close()
        if failure:
            return failure
        # The store can tell which drafts it lacks only now that nothing is pending.
        # Putting them back makes new changes, so the store is closed once more.
        self.drafts.put_back(self.document)
        return self.store.close()

    def tick(self) -> None:
        """Does the work that is due a few times a second, whatever the player does."""
        rebuilds_before = self.tree.rebuilds
        self.follow_the_file()
        self.browser.follow_folders()
        self.browser.apply_filter()
        self.browser.keep_surveying()
        self._save_progress()
        if self.drafts.list_stored():  # The store was locked at the start, and has only now been read.
            self.tree.rebuild()
        if self.tree.rebuilds != rebuilds_before or self.jobs.running or self.toasts:
            self.changed()

    def _save_progress(self) -> None:
        game = self.game
        if game:
            # A ride is stored under its puzzle's fingerprint, which would be slow to make here.
            is_quickly_saved = game.case.has_fingerprint and game.ride.now.depth <= QUICKLY_SAVED_MOVES
            if is_quickly_saved:
                self.keeper.keep(game.case, game.ride)
        self.store.sync()
        self.drafts.put_back(self.document)

    def tell(self, text: str) -> None:
        self.toasts.append(Note(text))

    def warn(self, text: str) -> None:
        self.toasts.append(Note(text, "warning"))

    # Settings

    @property
    def settings(self) -> Settings:
        return self.store.settings

    def choose(self, **settings: Any) -> None:
        self.store.change_settings(replace(self.settings, **settings))

    def change_speed(self, notches: int) -> None:
        wanted = SPEEDS.index(self.settings.speed) + notches
        notch = max(0, min(wanted, len(SPEEDS) - 1))
        self.choose(speed=SPEEDS[notch])

    def switch_steering(self) -> None:
        self.choose(handlebar=not self.settings.handlebar)
        if not self.game or self.game.ride.finished:
            return
        if self.settings.handlebar:
            self.game.say("Handlebar steering: ↑ is forward, ← your left and → your right.")
        else:
            self.game.say("Compass steering: an arrow names a direction on the screen.")

    # The open puzzle

    @property
    def index(self) -> int:
        return self.game.case.index if self.game else 0

    @property
    def game_mode(self) -> Mode:
        """What is being done with the open puzzle, whether or not the browser has the focus."""
        if self.is_searching:
            return Mode.SEARCH
        if not self.game:
            return Mode.EMPTY
        if self.editor:
            return Mode.EDITING
        if self.game.replay:
            return Mode.REPLAY
        return Mode.SOLVED if self.game.ride.finished else Mode.DRIVING

    @property
    def mode(self) -> Mode:
        """The mode on the badge. While the browser has the focus, the keys of `game_mode` work too."""
        if self.browser.has_focus and not self.is_searching:
            return Mode.BROWSING
        return self.game_mode

    @property
    def playback(self) -> Playback | None:
        """The playback of the search view or the replay, whichever is showing."""
        if self.search:
            return self.search
        return self.game.replay if self.game else None

    def hint(self) -> None:
        if self.game:
            self.game.hint(self.settings.handlebar)

    def open(self, document: Document, index: int = 0) -> None:
        """Opens a case, and puts the browser's cursor on it."""
        self.preview(document, index)
        self.tree.reveal(document, self.index)

    def preview(self, document: Document, index: int = 0) -> None:
        """Opens a case, and leaves the browser's cursor where it is."""
        self._show(document, index)
        self._remember_what_is_open()

    def _remember_what_is_open(self) -> None:
        """Notes an open bundled puzzle or draft in the settings, so that the next run opens on it."""
        if self.game and self.game.case.entry:
            self.choose(last_puzzle=self.game.case.entry.file, last_draft="")
        elif self.document.draft:
            self.choose(last_draft=self.document.draft.id)

    def add_draft(self, draft: Draft, contents: Contents = UNREAD) -> None:
        """Keeps a new draft, and opens it with the focus on the board."""
        self.open(self.drafts.add(draft, contents))
        self.set_browsing(False)

    def set_editor(self, editor: Editor | None) -> None:
        """Begins or ends the editing of the open case."""
        if self.game and editor is not self.editor:
            self.editor = editor
            self._play(self.game.case)

    def neighbour(self, step: int) -> Case | None:
        """The next listed case (for a step of 1), or the one before (for -1)."""
        listed = self.document.listed
        if self.index in listed:
            place = listed.index(self.index) + step
        elif self.browser.filter.longest_first:  # The filter hides the open case, so begin at the top.
            place = 0
        else:  # The filter hides the open case, and its number is between two listed ones.
            earlier_cases = [index for index in listed if index < self.index]
            place_after = len(earlier_cases)
            place_before = place_after - 1
            place = place_after if step > 0 else place_before
        if 0 <= place < len(listed):
            return self.document.case(listed[place])
        if self.browser.filter.query:
            return None
        return self._case_in_the_next_document(step)

    def _case_in_the_next_document(self, step: int) -> Case | None:
        """The bundled groups run on into each other, and so do the drafts. A file ends at its last case."""
        documents = self.library.bundled if self.document.is_bundled else self.drafts.children
        if self.document not in documents:
            return None
        place = documents.index(self.document)
        if step > 0:
            for later in documents[place + 1 :]:
                if later.puzzles:
                    return later.case(0)
        else:
            for earlier in reversed(documents[:place]):
                if earlier.puzzles:
                    last_index = len(earlier.puzzles) - 1
                    return earlier.case(last_index)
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
            document.load(contents)
            self.drafts.migrate_rides(document)
            self._show(document, self.index)

        if READER not in self.jobs.running and document.is_stale:
            self.jobs.start(READER, "reading", document.read, show, quick=document.is_quickly_read)

    def _show(self, document: Document, index: int) -> None:
        """Makes a document the open one, and plays its case at that index, or its last if it has fewer."""
        if document is not self.document:
            self.jobs.cancel(READER)
        self.document = document
        if self.covers_everything:
            document.starts_covered = True
        if document.puzzles:
            last_index = len(document.puzzles) - 1
            self._play(document.case(min(index, last_index)))
        else:
            self._play(None)
        self.browser.turn_to(document)
        self.follow_the_file()

    def _play(self, case: Case | None) -> None:
        """Begins a game of the case, unless that game is open already. With no case, there is no game."""
        if self.editor and self.editor.case is not case:
            self.editor = None
        if case and self._is_playing(case):
            return
        if self.game:
            self.game.leave()
        if case:
            self.game = Game(case, self._puzzle_to_show(case), self.jobs, self.keeper)
        else:
            self.game = None
        self._renew_search()

    def _is_playing(self, case: Case) -> bool:
        """Whether the open game is of this case, and shows its puzzle as that is now."""
        game = self.game
        return game is not None and game.case is case and game.puzzle is self._puzzle_to_show(case)

    def _puzzle_to_show(self, case: Case) -> AnyPuzzle:
        return self.editor.now if self.editor else case.puzzle

    def _renew_search(self) -> None:
        """Drops the recorded searches. If the search view is open, records those of the open puzzle."""

        def show(search: SearchViewState) -> None:
            self.search = search

        self.search = None
        self.jobs.cancel(RECORDER)
        game = self.game
        if self.is_searching and game and not too_large_to_search(game.puzzle):
            game.ride.use(Aid.WATCHING)
            is_quick = game.puzzle.area <= QUICKLY_RECORDED_AREA and self.document.trace is None
            record = partial(SearchViewState, game)
            self.jobs.start(RECORDER, "searching", record, show, quick=is_quick)

    # The browser

    def set_browsing(self, has_focus: bool) -> None:
        self.browser.has_focus = has_focus
        if has_focus:
            self.set_editor(None)

    def move_in_browser(self, rows: int) -> None:
        """The board shows whatever puzzle the cursor lands on."""
        self.tree.move(rows)
        row = self.tree.current
        node = row.node
        if not isinstance(node, Document):
            return
        if row.case is not None:
            self.preview(node, row.case)
        elif node is not self.document and node.holds_puzzles:
            self.preview(node)

    def filter_cases(self, typed: str, open_first_match: bool = False) -> None:
        self.browser.set_filter(replace(self.browser.filter, typed=typed), open_first_match)
        is_still_typing = bool(typed.strip()) and not open_first_match
        if is_still_typing:
            self.tree.reveal(self.document)  # The cursor waits on the document's row, above the matches.
        else:
            self.tree.reveal(self.document, self.index)

    def switch_order(self) -> None:
        longest_first = not self.browser.filter.longest_first
        if longest_first and self.document.hides_results:
            self.tell("The answers are covered, so the cases stay in order of number.")
            return
        reordered = replace(self.browser.filter, longest_first=longest_first)
        self.browser.set_filter(reordered, open_first_match=longest_first)
        self.tree.reveal(self.document, self.index)
