"""Everything that the browser offers: open documents, the bundled collection and a folder."""

import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import puzzles
from solvers.core.progress import OnProgress
from solvers.core.puzzle import AnyPuzzle
from solvers.files import looks_like_puzzles, read_file
from solvers.kinds import kind_of
from tui.session.library.documents import Case, Contents, Document, Entry
from tui.session.library.drafts import Drafts
from tui.session.library.file_status import FileStatus, status_of

BUNDLE = Path(puzzles.__file__).parent
GROUP_TITLES = {"monocycle": "Monocycle boards", "abbott": "Abbott mazes", "unsolvable": "No route"}
BYTES_LOOKED_AT = 8192
"""How much of a file is read to tell whether it holds puzzles."""
SORTED_NUMBER_WIDTH = 20
"""The numbers in file names are padded with zeros to this width, so that they sort by their value."""


@dataclass(eq=False)
class Folder:
    """A folder on disk, and what was last found in it."""

    title: str
    path: Path
    expanded: bool = False
    children: list["Folder | Document"] = field(default_factory=list)
    remark: str = "reading…"
    """The text that stands in for the children while there are none."""
    status: FileStatus | None = None

    def scan(self, on_progress: OnProgress) -> "Folder":
        """A new `Folder` with what is on disk now, for `load` to take over. Any thread may call this."""
        fresh = Folder(self.title, self.path, remark="(empty)", status=status_of(self.path))
        try:
            with os.scandir(self.path) as entries:
                shown = [entry for entry in entries if not entry.name.startswith(".")]
        except OSError as error:
            fresh.remark = error.strerror or "cannot be read"
            return fresh
        for entry in shown:
            on_progress(0)  # This lets the job be cancelled.
            if child := _child_at(entry):
                fresh.children.append(child)
        fresh.children.sort(key=_listing_order)
        return fresh

    def load(self, scan: "Folder") -> None:
        """Takes over a scan. A child that is still there stays the same object, and so stays open."""
        # The type is in the key, because a file may have taken the place of a folder with the same name.
        known = {(type(child), child.title): child for child in self.children}
        self.status = scan.status
        self.remark = scan.remark
        children = []
        for scanned in scan.children:
            child = known.get((type(scanned), scanned.title), scanned)
            if isinstance(child, Document) and isinstance(scanned, Document):
                child.holds_puzzles = scanned.holds_puzzles
            children.append(child)
        self.children = children

    def puzzle_files(self) -> Iterator[Document]:
        """The files with puzzles, here and in the subfolders that have been scanned."""
        for child in self.children:
            if isinstance(child, Folder):
                yield from child.puzzle_files()
            elif child.holds_puzzles:
                yield child


def _holds_puzzles(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return looks_like_puzzles(file.read(BYTES_LOOKED_AT))
    except OSError:
        return False


def _child_at(entry: os.DirEntry[str]) -> Folder | Document | None:
    """A folder's child, unless it is a pipe or a device: reading one might never end."""
    name, path = entry.name, Path(entry.path)
    with suppress(OSError):  # For example, a link may lead to itself.
        if entry.is_dir():
            return Folder(name, path)
        if entry.is_file():
            return Document(name, path, holds_puzzles=_holds_puzzles(path))
    return None


def _listing_order(child: Folder | Document) -> tuple[int, str]:
    """Folders come first, then puzzle files, then the rest. In each group, `2.in` comes before `10.in`."""
    name = re.sub(r"[0-9]+", _padded_number, child.title.casefold())
    if isinstance(child, Folder):
        return 0, name
    if child.holds_puzzles:
        return 1, name
    return 2, name


def _padded_number(number: re.Match[str]) -> str:
    return number.group().zfill(SORTED_NUMBER_WIDTH)


def bundled_groups() -> list[Document]:
    catalog = tomllib.loads((BUNDLE / "catalog.toml").read_text(encoding="utf-8"))
    groups = []
    for key, title in GROUP_TITLES.items():
        entries = [Entry(**fields) for fields in catalog[key]]
        group_puzzles = [_bundled_puzzle(entry) for entry in entries]
        first_puzzle = group_puzzles[0]
        # A maze's answer is its route, which would spoil the puzzle.
        starts_covered = kind_of(first_puzzle).answer_is_route
        group = Document(title, entries=entries, starts_covered=starts_covered)
        group.load(Contents(group_puzzles))
        groups.append(group)
    return groups


def _bundled_puzzle(entry: Entry) -> AnyPuzzle:
    """The one puzzle in an entry's file."""
    return read_file(BUNDLE / entry.file).puzzles[0]


class Library:
    """All the documents but the drafts: those that were opened, the bundled ones and a folder's."""

    def __init__(self, folder: Path | None = None) -> None:
        self.opened: list[Document] = []
        """The documents that were given on the command line, or saved since."""
        self.bundled = bundled_groups()
        self.is_folder_given = folder is not None
        if folder:
            name = folder.resolve().name  # Resolving gives `.` its real name. Only the root has none.
            self.folder = Folder(name or "/", folder, expanded=True)
        else:
            self.folder = Folder("This folder", Path(), expanded=True)
        self.stand_in = Document(self.folder.title)
        """The empty document that is open until a puzzle file is found in a given folder."""

    def roots(self, drafts: Drafts) -> list[Folder | Drafts | Document]:
        """The top rows of the browser, in order."""
        unsaved = [drafts] if drafts.children else []
        if self.is_folder_given:
            return [self.folder, *self.opened, *unsaved, *self.bundled]
        return [*self.opened, *unsaved, *self.bundled, self.folder]

    def bundled_cases(self) -> Iterator[Case]:
        for group in self.bundled:
            for index in range(len(group.puzzles)):
                yield group.case(index)

    def bundled_case(self, file: str | None) -> Case:
        """The bundled case in that file, or else the very first."""
        for case in self.bundled_cases():
            if case.entry and case.entry.file == file:
                return case
        return self.bundled[0].case(0)
