"""A document is a list of cases: a file, a bundled group, a paste or a generated puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from stat import S_ISREG
from typing import TYPE_CHECKING, NamedTuple

from solvers.abbott.rules import Maze
from solvers.core.progress import OnProgress, no_progress
from solvers.core.puzzle import AnyPuzzle
from solvers.core.reading import InputError, UnreadableError
from solvers.core.text import shortened
from solvers.files import read_file, read_text
from solvers.generating import PuzzleSpec
from solvers.kinds import kind_of
from tui.session.jobs import QUICK_AREA
from tui.session.library.survey import Survey
from tui.session.saved.draft import Draft, parse_spec

if TYPE_CHECKING:
    from solvers.checking.verdicts import Judgement


class Stamp(NamedTuple):
    """A file's status, which changes with the file, even if an editor renames another over it."""

    inode: int = 0
    size: int = 0
    modified: int = 0
    changed: int = 0
    """The time of any change, even if `modified` is set back. On Windows, only the time of creation."""
    is_special: bool = False
    """Whether it is a pipe or a device: reading one might never end."""


class Entry(NamedTuple):
    """A bundled puzzle's lines in the catalog."""

    file: str
    title: str
    grade: str
    scene: str


class Contents(NamedTuple):
    """What one reading of a document found."""

    puzzles: list[AnyPuzzle]
    warnings: Sequence[str] = ()
    error: InputError | None = None
    judgements: Sequence["Judgement"] = ()
    stamp: Stamp | None = None


UNREAD = Contents([])


def ink_of(judgement: "Judgement") -> str:
    return "error" if judgement.verdict else "good"


def stamp_of(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return Stamp()
    is_special = not S_ISREG(status.st_mode)
    return Stamp(status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns, is_special)


@dataclass(eq=False)
class Document:
    """A list of cases, and the file that they follow, if any."""

    title: str
    path: Path | None = None
    text: str = ""
    """What it holds, if it has no file."""
    draft: Draft | None = None
    """What the store keeps of it, if it has no file."""
    entries: Sequence[Entry] = ()
    output: str | None = None
    """A program's output, to compare with."""
    trace: str | None = None
    """What a program printed about its search, to show in the search view."""
    starts_covered: bool = False
    """Whether it is made to be played, so that each answer is covered until it is asked for."""
    is_covered: bool = False
    own_covers: dict["Case", bool] = field(default_factory=dict)
    """The cases that are covered or uncovered by themselves, whatever the others are."""
    holds_puzzles: bool = True
    """Whether the start of its file looks like a puzzle."""
    expanded: bool = False
    contents: Contents = UNREAD
    puzzles: list[AnyPuzzle] = field(default_factory=list)
    survey: Survey = field(default_factory=lambda: Survey(()))
    listed: Sequence[int] = ()
    """The indices of the cases that pass the filter, in the chosen order."""
    _cases: dict[int, "Case"] = field(default_factory=dict)

    @classmethod
    def of(cls, draft: Draft) -> "Document":
        return cls(draft.title, None, draft.text, draft, starts_covered=draft.covered)

    @property
    def spec(self) -> PuzzleSpec | None:
        """What a generated puzzle was made from."""
        return parse_spec(self.draft.spec) if self.draft else None

    @property
    def hides_results(self) -> bool:
        """Whether it is covered as a whole, so that no list or order may give a result away."""
        return self.starts_covered or self.is_covered

    def read(self, on_progress: OnProgress = no_progress) -> Contents:
        """What the file or the text holds now. Any thread may call this."""
        stamp = stamp_of(self.path) if self.path else None  # first, so that no change is missed
        if stamp and stamp.is_special:
            error = UnreadableError(str(self.path), None, "cannot be read: it is not an ordinary file")
            return Contents([], error=error, stamp=stamp)
        file = read_file(self.path) if self.path else read_text(self.text, self.title)
        if (draft := self.draft) and file.puzzles and isinstance(maze := file.puzzles[0], Maze):
            maze.rows, maze.columns = max(maze.rows, draft.rows), max(maze.columns, draft.columns)
        if self.output is None:
            return Contents(*file, stamp=stamp)
        from solvers.checking.verdicts import judge_output  # not at the top: it would delay every first frame

        return Contents(*file, judge_output(file.puzzles, self.output, on_progress), stamp)

    def load(self, contents: Contents) -> "Document":
        """Takes over a reading. Cases that an error hides stay, so a half-typed file keeps its board."""
        fresh = contents.puzzles
        self.puzzles = fresh + self.puzzles[len(fresh) :] if contents.error else fresh
        self.contents, self.survey, self.listed = contents, Survey(self.puzzles), range(len(self.puzzles))
        remaining = (case for case in self._cases.values() if case.index < len(self.puzzles))
        self._cases = {case.index: case for case in remaining if case.puzzle == self.puzzles[case.index]}
        return self

    @property
    def is_stale(self) -> bool:
        if self.path:
            return self.contents.stamp != stamp_of(self.path)
        return bool(self.text) and self.contents is UNREAD

    def case(self, index: int) -> "Case":
        if index not in self._cases:
            self._cases[index] = Case(self, index, self.puzzles[index])
        return self._cases[index]

    @property
    def first_failure(self) -> int:
        """The index of the first case that the compared output gets wrong, or else 0."""
        return next((each.case - 1 for each in self.contents.judgements if each.verdict), 0)

    def names(self) -> list[str]:
        return [entry.title for entry in self.entries] or [puzzle.name or "" for puzzle in self.puzzles]

    def title_of(self, index: int) -> str:
        if self.entries:
            return self.entries[index].title
        own_title = self.draft.case_title if self.draft else ""
        return own_title or shortened(self.puzzles[index].name or f"Case {index + 1}", 60)


@dataclass(eq=False)
class Case:
    """One puzzle in its document."""

    document: Document
    index: int
    puzzle: AnyPuzzle

    @cached_property
    def fingerprint(self) -> str:
        return sha256(kind_of(self.puzzle).content(self.puzzle).encode()).hexdigest()

    @property
    def has_fingerprint(self) -> bool:
        """Whether the fingerprint is at hand. A large puzzle's is slow, so a job makes it on opening."""
        return self.puzzle.area <= QUICK_AREA or "fingerprint" in vars(self)

    @property
    def is_covered(self) -> bool:
        """Whether its answer is hidden. That only guards against spoilers, and has no effect on stars."""
        return self.document.own_covers.get(self, self.document.hides_results)

    def set_cover(self, covered: bool) -> None:
        self.document.own_covers[self] = covered

    def toggle_cover(self) -> None:
        """Switches just this case if its document began covered, and otherwise all of the document."""
        if self.document.starts_covered:
            self.set_cover(not self.is_covered)
        else:
            self.document.is_covered, self.document.own_covers = not self.is_covered, {}

    @property
    def title(self) -> str:
        return self.document.title_of(self.index)

    @property
    def entry(self) -> Entry | None:
        return self.document.entries[self.index] if self.document.entries else None

    @property
    def number(self) -> int:
        """The case's number as the judge counts it. An edited copy has its original's."""
        if self.entry:  # each bundled puzzle is a file of its own
            return 1
        return self.index + (self.document.draft.number if self.document.draft else 1)

    @property
    def judgement(self) -> "Judgement | None":
        judgements = self.document.contents.judgements
        return judgements[self.index] if self.index < len(judgements) else None
