"""The browser's side of the session: its rows, their results, the filter and the folders."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from solvers.core.progress import OnProgress
from tui.session.browser.filter import CaseFilter
from tui.session.browser.tree import Row, Tree
from tui.session.jobs import UNNAMED, Jobs
from tui.session.library.collection import Folder, Library
from tui.session.library.documents import Document
from tui.session.library.drafts import Drafts
from tui.session.library.file_status import status_of
from tui.session.library.survey import Survey
from tui.session.play.game import SOLVER

SURVEYOR = "surveyor"
"""The slot of the job that works out the cases' results."""


class _FilterInput(NamedTuple):
    """All that a filter's list depends on, apart from the filter itself."""

    survey: Survey
    """Each reading of a file makes a new survey, so this also tells whether the file has changed."""
    hides_results: bool
    results_used: int
    """How many results are known. It stays 0 for a filter that needs none, so new ones change nothing."""


class BrowserState:
    """Keeps the tree's rows up to date with the filter, the results and the folders on disk."""

    def __init__(
        self, library: Library, drafts: Drafts, jobs: Jobs, open_case: Callable[[Document, int], None]
    ) -> None:
        self.tree = Tree(library, drafts)
        self.has_focus = library.is_folder_given
        self.filter = CaseFilter()
        self.document = Document("")
        """The open document, to which the filter applies."""
        self.in_view: list[tuple[Survey, int]] = []
        """The cases whose rows are on the screen, each as its document's survey and its index."""
        self._jobs = jobs
        self._open_case = open_case
        self._listed_from: _FilterInput | None = None
        """What the filter was last applied to. It is applied again only when that differs."""
        self._wants_first_match = False
        """Whether the first match is to be opened as soon as it is known."""

    @property
    def is_filtering(self) -> bool:
        """Whether more cases may yet be listed, or their order may change."""
        more_will_be_known = not self.document.survey.is_complete and not self.document.hides_results
        return self.filter.needs_results and more_will_be_known

    def turn_to(self, document: Document) -> None:
        """Lists the cases of the document that has been opened. Another document begins with no filter."""
        self._wants_first_match = False
        if document is not self.document:
            self._jobs.cancel(SURVEYOR)
            self.filter = CaseFilter()
            self.document.listed = range(len(self.document.puzzles))
            self.document = document
        self.apply_filter()

    def set_filter(self, case_filter: CaseFilter, open_first_match: bool) -> None:
        self.filter = case_filter
        self._wants_first_match = open_first_match
        self._listed_from = None
        self.apply_filter()

    def apply_filter(self) -> None:
        """Applies the filter again if results have come in, or the file or its cover has changed."""
        document = self.document
        results_used = len(document.survey.lengths) if self.filter.needs_results else 0
        listed_from = _FilterInput(document.survey, document.hides_results, results_used)
        if listed_from == self._listed_from:
            return
        self._listed_from = listed_from
        # This is asked before the list is made. A job may add the last results meanwhile,
        # and a list that lacks them must not count as final.
        is_final = not self.is_filtering
        document.listed = self.filter.apply(document)
        self.tree.rebuild()
        if self._wants_first_match and document.listed:
            first = document.listed[0]
            if is_final or self._will_stay_first(first):
                self._open_case(document, first)

    def _will_stay_first(self, index: int) -> bool:
        """Whether no result that is still to come can put another match above this one."""
        if self.filter.longest_first:
            return False
        return all(earlier in self.document.survey.lengths for earlier in range(index))

    def look_at(self, rows: Iterable[Row]) -> None:
        """Notes which rows are on the screen, so that their results are worked out first."""
        self.in_view = [
            (row.node.survey, row.case)
            for row in rows
            if isinstance(row.node, Document) and row.case is not None
        ]
        self.keep_surveying()

    def keep_surveying(self) -> None:
        """Starts the job that measures cases, if some are left. The open puzzle's own answer comes first."""
        if SOLVER in self._jobs.running:
            self._jobs.cancel(SURVEYOR)
            return
        is_view_done = all(index in survey.lengths for survey, index in self.in_view)
        is_done = is_view_done and self.document.survey.is_complete
        if not is_done and SURVEYOR not in self._jobs.running:
            measure = partial(self._measure_all, self.document.survey)
            # The job fills in the survey as it goes, so it has no result to use at its end.
            self._jobs.start(SURVEYOR, UNNAMED, measure, done=lambda result: None)

    def _measure_all(self, survey: Survey, on_progress: OnProgress) -> None:
        """Measures the open document's cases in order. Cases that are scrolled into view jump the queue."""
        self._measure_those_in_view(on_progress)
        for index in range(len(survey.puzzles)):
            is_outdated = survey is not self.document.survey
            if is_outdated or survey.is_complete:
                return
            survey.measure(index, on_progress)
            self._measure_those_in_view(on_progress)

    def _measure_those_in_view(self, on_progress: OnProgress) -> None:
        for survey, index in self.in_view:
            survey.measure(index, on_progress)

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
                self._jobs.start(slot, UNNAMED, folder.scan, partial(self._fill, folder))

    def _fill(self, folder: Folder, scan: Folder) -> None:
        """Lists what a scan has found. If the explorer was started on a folder, its first file opens."""
        folder.load(scan)
        self.tree.rebuild()
        first = next(folder.puzzle_files(), None)
        if first and self.document is self.tree.library.stand_in:
            self._open_case(first, 0)
            self.fold(expanded=False)  # Its cases would push the other files out of view.
