"""A document is a list of cases: a file, a bundled group, a paste or a generated puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from solvers.core.progress import OnProgress, no_progress
from solvers.core.puzzle import AnyPuzzle
from solvers.core.reading import InputError, UnreadableError
from solvers.core.text import shortened
from solvers.files import read_file, read_text
from solvers.generating import PuzzleSpec
from solvers.kinds import kind_of
from tui.session.jobs import QUICK_AREA
from tui.session.library.file_status import FileStatus, status_of
from tui.session.library.maze_size import padded
from tui.session.library.survey import Survey
from tui.session.saved.draft import Draft, parse_spec

if TYPE_CHECKING:
    from solvers.checking.verdicts import Judgement

QUICKLY_READ_BYTES = 64 * 1024
"""The largest text that is read at once, and not in a job."""
LONGEST_TITLE = 60


class Entry(NamedTuple):
    """A bundled puzzle's lines in the catalog."""

    file: str
    title: str
    grade: str
    scene: str
    """A line that describes the puzzle to the player. It has nothing to do with a drawing's `Scene`."""


class Contents(NamedTuple):
    """What one reading of a document found."""

    puzzles: list[AnyPuzzle]
    warnings: Sequence[str] = ()
    error: InputError | None = None
    judgements: Sequence["Judgement"] = ()
    status: FileStatus | None = None
    """The status of its file just before the reading."""


UNREAD = Contents([])


def ink_of(judgement: "Judgement") -> str:
    return "error" if judgement.is_failure else "good"


def fingerprint_of(puzzle: AnyPuzzle) -> str:
    """The hash of a puzzle's content, which names it in the store."""
    content = kind_of(puzzle).content(puzzle)
    return sha256(content.encode()).hexdigest()


@dataclass(eq=False)
class Document:
    """A list of cases. If they come from a file, they are read again whenever it changes."""

    title: str
    path: Path | None = None
    piped_text: str = ""
    """What it holds, if it came from standard input or another pipe."""
    draft: Draft | None = None
    """What it holds, if it was pasted, generated or edited. Only `Drafts` changes this."""
    entries: Sequence[Entry] = ()
    """For a bundled group, the catalog's entry for each puzzle."""
    output: str | None = None
    """A program's output, to compare with."""
    trace: str | None = None
    """What a program printed about its search, to show in the search view."""
    starts_covered: bool = False
    """Whether it is made to be played, so that each answer is covered until it is asked for."""
    is_covered_by_player: bool = False
    """Whether the player has covered all of its answers."""
    own_covers: dict["Case", bool] = field(default_factory=dict)
    """The cases that were covered or uncovered one by one. A case's entry overrides the document's cover."""
    holds_puzzles: bool = True
    """Whether the start of its file looks like a puzzle."""
    expanded: bool = False
    contents: Contents = UNREAD
    puzzles: list[AnyPuzzle] = field(default_factory=list)
    """The puzzles of `contents`. From an error on, those of the previous reading fill in."""
    survey: Survey = field(default_factory=lambda: Survey(()))
    listed: Sequence[int] = ()
    """The indices of the cases that pass the filter, in the chosen order."""
    _cases: dict[int, "Case"] = field(default_factory=dict)

    @classmethod
    def of(cls, draft: Draft) -> "Document":
        return cls(draft.title, draft=draft, starts_covered=draft.covered)

    @property
    def is_bundled(self) -> bool:
        return bool(self.entries)

    @property
    def text(self) -> str:
        """What it holds, if it has no file and is not bundled."""
        return self.draft.text if self.draft else self.piped_text

    @property
    def spec(self) -> PuzzleSpec | None:
        """What a generated puzzle was made from."""
        return parse_spec(self.draft.spec) if self.draft else None

    @property
    def is_generated(self) -> bool:
        return self.spec is not None

    @property
    def hides_results(self) -> bool:
        """Whether it is covered as a whole, so that no list or order may give a result away."""
        return self.starts_covered or self.is_covered_by_player

    @property
    def is_stale(self) -> bool:
        """Whether its file has changed since it was read, or its text has not been read yet."""
        if self.path:
            return self.contents.status != status_of(self.path)
        return bool(self.text) and self.contents is UNREAD

    @property
    def is_quickly_read(self) -> bool:
        size = status_of(self.path).size if self.path else len(self.text)
        return size <= QUICKLY_READ_BYTES

    def read(self, on_progress: OnProgress = no_progress) -> Contents:
        """What the file or the text holds now. Any thread may call this."""
        # The status is taken first, so that a change during the reading is noticed afterwards.
        status = status_of(self.path) if self.path else None
        if status and status.is_special:
            message = "cannot be read: it is not an ordinary file"
            error = UnreadableError(str(self.path), line=None, message=message)
            return Contents([], error=error, status=status)
        file = read_file(self.path) if self.path else read_text(self.text, self.title)
        judgements = self._judge(file.puzzles, on_progress)
        return Contents(file.puzzles, file.warnings, file.error, judgements, status)

    def _judge(self, puzzles: list[AnyPuzzle], on_progress: OnProgress) -> Sequence["Judgement"]:
        if self.output is None:
            return ()
        # At the top of the file, this import would delay every first frame.
        from solvers.checking.verdicts import judge_output

        return judge_output(puzzles, self.output, on_progress)

    def load(self, contents: Contents) -> "Document":
        """Takes over what `read` has found. A case whose puzzle is unchanged stays the same `Case`."""
        puzzles = contents.puzzles
        if contents.error:
            # The cases from the error on stay as they were, so that a half-typed file keeps its board.
            cases_read = len(contents.puzzles)
            kept_from_before = self.puzzles[cases_read:]
            puzzles = contents.puzzles + kept_from_before
        self.contents = contents
        self.puzzles = puzzles
        self.survey = Survey(puzzles)
        self.listed = range(len(puzzles))
        self._cases = {
            index: case
            for index, case in self._cases.items()
            if index < len(puzzles) and case.puzzle == puzzles[index]
        }
        return self

    def case(self, index: int) -> "Case":
        if index not in self._cases:
            self._cases[index] = Case(self, index, self.puzzles[index])
        return self._cases[index]

    @property
    def first_failure(self) -> int:
        """The index of the first case that the compared output gets wrong, or else 0."""
        for index, judgement in enumerate(self.contents.judgements):
            if judgement.is_failure:
                return index
        return 0

    def names(self) -> list[str]:
        if self.entries:
            return [entry.title for entry in self.entries]
        return [puzzle.name or "" for puzzle in self.puzzles]

    def title_of(self, index: int) -> str:
        if self.entries:
            return self.entries[index].title
        if self.draft and self.draft.case_title:
            return self.draft.case_title
        name = self.puzzles[index].name or f"Case {index + 1}"
        return shortened(name, limit=LONGEST_TITLE)


@dataclass(eq=False)
class Case:
    """One puzzle in its document."""

    document: Document
    index: int
    puzzle: AnyPuzzle

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint_of(self.puzzle)

    @property
    def has_fingerprint(self) -> bool:
        """Whether the fingerprint is at hand. A large puzzle's is slow, so a job makes it on opening."""
        is_cached = "fingerprint" in vars(self)  # A cached_property keeps its value among the attributes.
        return is_cached or self.puzzle.area <= QUICK_AREA

    def puzzle_to_edit(self) -> AnyPuzzle:
        """The puzzle as the editor shows it, with the empty rows and columns that a maze was made with."""
        draft = self.document.draft
        return padded(self.puzzle, draft.rows, draft.columns) if draft else self.puzzle

    @property
    def is_covered(self) -> bool:
        """Whether its answer is hidden. That only guards against spoilers, and has no effect on stars."""
        return self.document.own_covers.get(self, self.document.hides_results)

    def set_cover(self, covered: bool) -> None:
        self.document.own_covers[self] = covered

    def toggle_cover(self) -> None:
        """Switches just this case if its document began covered, and otherwise all of the document."""
        should_cover = not self.is_covered
        if self.document.starts_covered:
            self.set_cover(should_cover)
        else:
            self.document.is_covered_by_player = should_cover
            self.document.own_covers = {}  # Every case now follows the document.

    @property
    def title(self) -> str:
        return self.document.title_of(self.index)

    @property
    def entry(self) -> Entry | None:
        return self.document.entries[self.index] if self.document.entries else None

    @property
    def number(self) -> int:
        """The case's number as the judge counts it. An edited copy has its original's."""
        if self.entry:
            return 1  # Each bundled puzzle is a file of its own.
        draft = self.document.draft
        first_number = draft.number if draft else 1
        return first_number + self.index

    @property
    def judgement(self) -> "Judgement | None":
        judgements = self.document.contents.judgements
        return judgements[self.index] if self.index < len(judgements) else None
