"""The browser's side of the session: its rows, their results, the filter and the folders."""

from collections.abc import Callable, Sequence
from functools import partial

from tui.session.browser.filter import CaseFilter
from tui.session.browser.tree import Node, Tree
from tui.session.jobs import Jobs
from tui.session.library.collection import Folder, Library
from tui.session.library.documents import Document, stamp_of
from tui.session.library.survey import Surveyor
from tui.session.play.covers import Covers

FILTER = "filter"
QUICKLY_FILTERED_CASES = 5000


class BrowserState:
    def __init__(
        self, library: Library, jobs: Jobs, covers: Covers, open_case: Callable[[Document, int], None]
    ) -> None:
        self.tree = Tree(library)
        self.surveyor = Surveyor(jobs)
        self.has_focus = library.is_folder_given
        self.filter = CaseFilter()
        self.document = Document("")
        """The document that the filter applies to."""
        self._jobs = jobs
        self._covers = covers
        self._open_case = open_case
        self._applied: object = None
        self._wants_first_match = False

    @property
    def hides_results(self) -> bool:
        return self._covers.hides_results(self.document)

    @property
    def is_filtering(self) -> bool:
        """Whether more cases may yet be listed, or their order may change."""
        awaits_results = self.filter.needs_results and not self.document.survey.is_complete
        return FILTER in self._jobs.running or (awaits_results and not self.hides_results)

    def turn_to(self, document: Document) -> None:
        self._wants_first_match = False
        if document is not self.document:
            self._jobs.cancel(FILTER)
            if self.filter != CaseFilter():
                self.filter, self.document.listed = CaseFilter(), range(len(self.document.puzzles))
                self.tree.rebuild()
            self.document = document
        self.apply_filter()

    def set_filter(self, case_filter: CaseFilter, open_first_match: bool = False) -> None:
        self._jobs.cancel(FILTER)
        self.filter, self._wants_first_match, self._applied = case_filter, open_first_match, None
        self.apply_filter()

    def apply_filter(self) -> None:
        """Applies the filter again if results have come in, or the file has changed."""
        document, case_filter, survey = self.document, self.filter, self.document.survey
        known, covered = survey.first_unknown, self.hides_results
        basis = survey, covered, case_filter.needs_results and known
        if basis == self._applied or FILTER in self._jobs.running:
            return
        self._applied = basis

        def show(listed: Sequence[int]) -> None:
            if document.survey is not survey:  # the file has been read again since
                return
            document.listed = listed
            self.tree.rebuild()
            is_final = not case_filter.needs_results or known == len(survey.puzzles) or covered
            if (
                self._wants_first_match
                and listed
                and (is_final or (listed[0] < known and not case_filter.longest_first))
            ):
                self._open_case(document, listed[0])

        is_quick = len(document.puzzles) <= QUICKLY_FILTERED_CASES or case_filter == CaseFilter()
        self._jobs.start(FILTER, "", lambda on_progress: case_filter.apply(document, covered), show, is_quick)

    def fold(self, node: Node, expanded: bool) -> None:
        node.expanded = expanded
        self.tree.rebuild()
        self.follow_folders()

    def follow_folders(self) -> None:
        """Scans each unfolded folder again if files have come or gone."""
        for folder in self.tree.unfolded_folders():
            slot = f"scanning {folder.path}"
            if slot not in self._jobs.running and folder.stamp != stamp_of(folder.path):
                self._jobs.start(slot, "", folder.scan, partial(self._fill, folder))

    def _fill(self, folder: Folder, scan: Folder) -> None:
        folder.load(scan)
        self.tree.rebuild()
        is_nothing_open = not (self.document.path or self.document.contents)
        if is_nothing_open and (first := next(folder.puzzle_files(), None)):
            self._open_case(first, 0)
            self.fold(first, expanded=False)  # its cases would push the other files out of view
