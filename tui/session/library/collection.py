"""Everything that the browser offers: open documents, the bundled collection and a folder."""

import os
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import puzzles
from solvers.core.progress import OnProgress
from solvers.files import PuzzleFile, looks_like_puzzles, read_file
from tui.session.library.documents import Case, Contents, Document, Entry, Stamp, stamp_of

BUNDLE = Path(puzzles.__file__).parent
GROUP_TITLES = {"monocycle": "Monocycle boards", "abbott": "Abbott mazes", "unsolvable": "No route"}
BYTES_LOOKED_AT = 8192


@dataclass(eq=False)
class Folder:
    """A folder on disk, and what was last found in it."""

    title: str
    path: Path
    expanded: bool = False
    children: list["Folder | Document"] = field(default_factory=list)
    remark: str = "reading…"
    """Stands in for the children while there are none."""
    stamp: Stamp | None = None

    def scan(self, on_progress: OnProgress) -> "Scan":
        """What the folder holds now. Any thread may call this."""
        stamp = stamp_of(self.path)
        try:
            with os.scandir(self.path) as entries:
                found = [(kind, entry.name) for entry in entries if (kind := _kind_of_entry(entry))]
        except OSError as error:
            return Scan(stamp, [], [], [], error.strerror or "cannot be read")
        scan = Scan(stamp, [], [], [], "(empty)")
        for kind, name in sorted(found, key=lambda child: _in_natural_order(child[1])):
            on_progress(0)
            if kind is Folder:
                scan.folders.append(name)
            else:
                (scan.puzzle_files if _holds_puzzles(self.path / name) else scan.other_files).append(name)
        return scan

    def load(self, scan: "Scan") -> None:
        """Children that are still there keep what has been done with them."""
        folders = {child.title: child for child in self.children if isinstance(child, Folder)}
        files = {child.title: child for child in self.children if isinstance(child, Document)}
        self.stamp, self.remark = scan.stamp, scan.remark
        self.children = [folders.get(name) or Folder(name, self.path / name) for name in scan.folders]
        for names, holds_puzzles in (scan.puzzle_files, True), (scan.other_files, False):
            for name in names:
                file = files.get(name) or Document(name, self.path / name)
                file.holds_puzzles = holds_puzzles
                self.children.append(file)

    def puzzle_files(self) -> Iterator[Document]:
        """The files with puzzles, here and in the subfolders that have been scanned."""
        for child in self.children:
            if isinstance(child, Folder):
                yield from child.puzzle_files()
            elif child.holds_puzzles:
                yield child


class Scan(NamedTuple):
    """The names in a folder."""

    stamp: Stamp
    folders: list[str]
    puzzle_files: list[str]
    other_files: list[str]
    remark: str


def _holds_puzzles(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return looks_like_puzzles(file.read(BYTES_LOOKED_AT))
    except OSError:
        return False


def _kind_of_entry(entry: os.DirEntry[str]) -> type[Folder] | type[Document] | None:
    """Pipes and devices are left out: reading one might never end."""
    try:
        if entry.name.startswith("."):
            return None
        return Folder if entry.is_dir() else Document if entry.is_file() else None
    except OSError:  # such as a link that leads to itself
        return None


def _in_natural_order(name: str) -> str:
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), name.casefold())


def bundled_groups() -> list[Document]:
    catalog = tomllib.loads((BUNDLE / "catalog.toml").read_text(encoding="utf-8"))
    groups = []
    for key, title in GROUP_TITLES.items():
        entries = [Entry(**entry) for entry in catalog[key]]
        file = PuzzleFile([read_file(BUNDLE / entry.file).puzzles[0] for entry in entries], [])
        groups.append(Document(title, entries=entries, is_challenge=True).load(Contents(file)))
    return groups


class Library:
    def __init__(self, folder: Path | None = None) -> None:
        self.opened: list[Document] = []
        """Given on the command line, pasted or generated."""
        self.bundled = bundled_groups()
        self.is_folder_given = folder is not None
        title = (folder.resolve().name or "/") if folder else "This folder"
        self.folder = Folder(title, folder or Path(), expanded=True)

    @property
    def roots(self) -> list[Folder | Document]:
        if self.is_folder_given:
            return [*self.opened, self.folder, *self.bundled]
        return [*self.opened, *self.bundled, self.folder]

    def bundled_cases(self) -> Iterator[Case]:
        return (group.case(index) for group in self.bundled for index in range(len(group.puzzles)))

    def bundled_case(self, file: str | None) -> Case:
        """The bundled case in that file, or else the very first."""
        cases = (case for case in self.bundled_cases() if case.entry and case.entry.file == file)
        return next(cases, self.bundled[0].case(0))
