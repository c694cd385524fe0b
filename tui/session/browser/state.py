"""The browser's side of the session: its rows, their results, the filter and the folders."""

from collections.abc import Callable, Iterable
from functools import partial

from solvers.core.progress import OnProgress
from tui.session.browser.filter import CaseFilter
from tui.session.browser.tree import Row, Tree
from tui.session.jobs import Jobs
from tui.session.library.collection import Folder, Library
from tui.session.library.documents import Document
from tui.session.library.drafts import Drafts
from tui.session.library.file_status import status_of
from tui.session.library.survey import Survey
from tui.session.play.game import SOLVER

SURVEYOR = "surveyor"


class BrowserState:
    def __init__(
        self, library: Library, drafts: Drafts, jobs: Jobs, open_case: Callable[[Document, int], None]
    ) -> None:
        self.tree = Tree(library, drafts)
        self.has_focus = library.is_folder_given
        self.filter = CaseFilter()
        self.document = Document("")
        """The open document, to which the filter applies."""
        self.in_view: list[tuple[Survey, int]] = []
        self._jobs = jobs
        self._open_case = open_case
        self._applied: object = None
        self._wants_first_match = False

    @property
    def is_filtering(self) -> bool:
        """Whether more cases may yet be listed, or their order may change."""
        document = self.document
        return self.filter.needs_results and not (document.survey.is_complete or document.hides_results)

    def turn_to(self, document: Document) -> None:
        """Follows the session to a document. If that is another, or has been read again, so do the rows."""
        self._wants_first_match = False
        if document is not self.document:
            self._jobs.cancel(SURVEYOR)
            self.filter, self.document.listed = CaseFilter(), range(len(self.document.puzzles))
            self.document = document
        self.apply_filter()

    def set_filter(self, case_filter: CaseFilter, open_first_match: bool) -> None:
        self.filter, self._wants_first_match, self._applied = case_filter, open_first_match, None
        self.apply_filter()

    def apply_filter(self) -> None:
        """Applies the filter again if results have come in, or the file has changed."""
        document, lengths = self.document, self.document.survey.lengths
        basis = document.survey, document.hides_results, self.filter.needs_results and len(lengths)
        if basis == self._applied:
            return
        self._applied, is_final = basis, not self.is_filtering
        document.listed = self.filter.apply(document)
        self.tree.rebuild()
        if self._wants_first_match and document.listed:
            first = document.listed[0]
            if is_final or (not self.filter.longest_first and all(each in lengths for each in range(first))):
                self._open_case(document, first)

    def look_at(self, rows: Iterable[Row]) -> None:
        cases = ((node, case) for _, node, case in rows if case is not None)
        self.in_view = [(node.survey, case) for node, case in cases if isinstance(node, Document)]
        self.keep_surveying()

    def keep_surveying(self) -> None:
        """Measures the cases that are in view, and then the rest of the open document."""
        whole = self.document.survey

        def work(on_progress: OnProgress) -> None:
            for next_index in range(len(whole.puzzles) or 1):
                for survey, index in self.in_view:
                    survey.measure(index, on_progress)
                if whole is not self.document.survey or whole.is_complete:
                    return
                whole.measure(next_index, on_progress)

        is_done = whole.is_complete and all(index in survey.lengths for survey, index in self.in_view)
        if SOLVER in self._jobs.running:  # the open puzzle's answer comes first
            self._jobs.cancel(SURVEYOR)
        elif SURVEYOR not in self._jobs.running and not is_done:
            self._jobs.start(SURVEYOR, "", work, lambda nothing: None)

    def fold(self, expanded: bool) -> None:
        """Folds or unfolds what the cursor is on."""
        self.tree.current.node.expanded = expanded
        self.tree.rebuild()
        self.follow_folders()

    def follow_folders(self) -> None:
        """Scans each unfolded folder again if files have come or gone."""
        for folder in self.tree.unfolded_folders():
            slot = f"scanning {folder.path}"
            if slot not in self._jobs.running and folder.status != status_of(folder.path):
                self._jobs.start(slot, "", folder.scan, partial(self._fill, folder))

    def _fill(self, folder: Folder, scan: Folder) -> None:
        folder.load(scan)
        self.tree.rebuild()
        first = next(folder.puzzle_files(), None)
        if first and self.document is self.tree.library.stand_in:
            self._open_case(first, 0)
            self.fold(expanded=False)  # its cases would push the other files out of view
