"""The one owner of the drafts, which are the puzzles that have no file."""

from collections.abc import Iterable

from solvers.core.puzzle import AnyPuzzle
from solvers.kinds import judge_input
from tui.session.library.documents import UNREAD, Contents, Document, fingerprint_of
from tui.session.library.maze_size import as_its_file_reads
from tui.session.saved.draft import Draft, new_id
from tui.session.saved.store import Store

GENERATED_PUZZLES_KEPT = 20


class Drafts:
    """Lists the drafts as documents, and keeps them in the store. Nothing else adds, changes or removes one.

    It is also a node of the browser's tree, and so has a `title`, `children` and `expanded` like a folder.
    """

    title = "Not saved as files"

    def __init__(self, store: Store) -> None:
        self.children: list[Document] = []
        self.expanded = True
        self._store = store
        self._has_read_the_store = False
        self._own_work: set[Document] = set()
        """The drafts that this explorer has made or changed."""
        store.drafts_to_rescue = lambda: _drafts_in(self.children)
        self.list_stored()

    def find(self, draft_id: str) -> Document | None:
        for document in self.children:
            if document.draft and document.draft.id == draft_id:
                return document
        return None

    def numbered(self, title: str) -> str:
        """The title with a number that is higher than that of any draft with the same title."""
        highest = 0
        for document in self.children:
            name, _, number = document.title.rpartition(" ")
            if name == title and number.isdecimal():
                highest = max(highest, int(number))
        return f"{title} {highest + 1}"

    def add(self, draft: Draft, contents: Contents = UNREAD) -> Document:
        document = Document.of(draft).load(contents)
        self.children.append(document)
        self.expanded = True
        self._own_work.add(document)
        self._store.replace_draft(old=None, new=draft)
        self._drop_old_generated_puzzles()
        return document

    def _drop_old_generated_puzzles(self) -> None:
        generated = [document for document in self.children if document.is_generated]
        while len(generated) > GENERATED_PUZZLES_KEPT:
            oldest = generated.pop(0)
            self.remove(oldest)

    def change(self, document: Document, puzzle: AnyPuzzle) -> None:
        """Puts an edited puzzle in place of the one that a draft holds."""
        old = document.draft
        assert old
        text = judge_input([puzzle])
        document.draft = old._replace(id=new_id(), text=text, rows=puzzle.rows, columns=puzzle.columns)
        document.load(Contents([as_its_file_reads(puzzle)]))
        self._own_work.add(document)
        self._store.replace_draft(old, document.draft)

    def remove(self, document: Document) -> None:
        """Forgets a draft that has been saved or discarded. Any other document is left alone."""
        if draft := document.draft:
            document.draft = None
            self.children.remove(document)
            self._own_work.discard(document)
            self._store.replace_draft(old=draft, new=None)

    def unwritten(self) -> list[Document]:
        """The drafts that the store has not taken yet, and that quitting would lose."""
        return [each for each in self.children if each.draft and self._store.is_unwritten(each.draft)]

    def put_back(self, open_document: Document) -> None:
        """Stores again the drafts that matter here: the open one, and those made or changed in this run.

        A second explorer shares the store, and may have removed them from it.
        """
        wanted = [each for each in self.children if each is open_document or each in self._own_work]
        self._store.keep_if_missing(_drafts_in(wanted))

    def list_stored(self) -> bool:
        """Lists the store's drafts, the first time that it can be read. Returns whether this call did so."""
        if self._has_read_the_store:
            return False
        stored = self._store.read_drafts()
        if stored is None:
            return False
        self._has_read_the_store = True
        for draft in stored:
            if not self.find(draft.id):
                self._list(draft)
        return True

    def migrate_rides(self, document: Document) -> None:
        """Moves a maze's rides to the fingerprint that it has now.

        Releases before 3.0 took the fingerprint of the maze with the editor's empty rows and columns.
        """
        if document.draft and document.puzzles:
            case = document.case(0)
            in_the_editor = case.puzzle_to_edit()
            has_empty_edges = in_the_editor is not case.puzzle
            if has_empty_edges:
                self._store.move_rides(fingerprint_of(in_the_editor), case.fingerprint)

    def _list(self, draft: Draft) -> None:
        document = Document.of(draft)
        self.children.append(document)
        if document.is_quickly_read:  # A large one is read when it is opened.
            document.load(document.read())
            self.migrate_rides(document)


def _drafts_in(documents: Iterable[Document]) -> list[Draft]:
    return [document.draft for document in documents if document.draft]
