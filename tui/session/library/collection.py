"""Everything that the browser offers: open documents, the bundled collection and a folder."""

import os
import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import puzzles
from solvers.core.progress import OnProgress
from solvers.files import looks_like_puzzles, read_file
from solvers.kinds import kind_of
from tui.session.library.documents import Case, Contents, Document, Entry, Stamp, stamp_of
from tui.session.saved.draft import Draft

BUNDLE = Path(puzzles.__file__).parent
GROUP_TITLES = {"monocycle": "Monocycle boards", "abbott": "Abbott mazes", "unsolvable": "No route"}
BYTES_LOOKED_AT = 8192
QUICKLY_READ_BYTES = 64 * 1024


@dataclass(eq=False)
class Folder:
    """A folder on disk, and what was last found in it."""

    title: str
    path: Path
    expanded: bool = False
    children: list["Folder | Document"] = field(default_factory=list)
    remark: str = "reading…"
    """The text that stands in for the children while there are none."""
    stamp: Stamp | None = None

    def scan(self, on_progress: OnProgress) -> "Folder":
        """The folder as it is now: subfolders, puzzle files, and then the rest. Any thread may call this."""
        now = Folder(self.title, self.path, remark="(empty)", stamp=stamp_of(self.path))
        try:
            with os.scandir(self.path) as entries:
                shown = [entry for entry in entries if not entry.name.startswith(".")]
            now.children = [child for entry in shown if (child := _child_at(entry, on_progress))]
        except OSError as error:
            now.remark = error.strerror or "cannot be read"
        now.children.sort(key=_listing_order)
        return now

    def load(self, scan: "Folder") -> None:
        """Takes over a scan. Children that are still there keep what has been done with them."""
        known = {(type(child), child.title): child for child in self.children}
        self.stamp, self.remark = scan.stamp, scan.remark
        self.children = [known.get((type(child), child.title), child) for child in scan.children]
        for child, scanned in zip(self.children, scan.children, strict=True):
            if isinstance(child, Document) and isinstance(scanned, Document):
                child.holds_puzzles = scanned.holds_puzzles

    def puzzle_files(self) -> Iterator[Document]:
        """The files with puzzles, here and in the subfolders that have been scanned."""
        for child in self.children:
            if isinstance(child, Folder):
                yield from child.puzzle_files()
            elif child.holds_puzzles:
                yield child


@dataclass(eq=False)
class Shelf:
    """Documents that are listed together, like a folder's."""

    title: str
    children: list[Document] = field(default_factory=list)
    expanded: bool = True


def _holds_puzzles(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return looks_like_puzzles(file.read(BYTES_LOOKED_AT))
    except OSError:
        return False


def _child_at(entry: os.DirEntry[str], on_progress: OnProgress) -> Folder | Document | None:
    """A folder's child, unless it is a pipe or a device: reading one might never end."""
    on_progress(0)
    name, path = entry.name, Path(entry.path)
    with suppress(OSError):  # such as a link that leads to itself
        if entry.is_dir():
            return Folder(name, path)
        if entry.is_file():
            return Document(name, path, holds_puzzles=_holds_puzzles(path))
    return None


def _listing_order(child: Folder | Document) -> tuple[int, str]:
    group = 0 if isinstance(child, Folder) else 1 if child.holds_puzzles else 2
    return group, re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), child.title.casefold())


def bundled_groups() -> list[Document]:
    catalog = tomllib.loads((BUNDLE / "catalog.toml").read_text(encoding="utf-8"))
    groups = []
    for key, title in GROUP_TITLES.items():
        entries = [Entry(**entry) for entry in catalog[key]]
        group = [read_file(BUNDLE / entry.file).puzzles[0] for entry in entries]
        are_mazes = kind_of(group[0]).answer_is_route
        groups.append(Document(title, entries=entries, starts_covered=are_mazes).load(Contents(group)))
    return groups


class Library:
    def __init__(self, folder: Path | None = None) -> None:
        self.opened: list[Document] = []
        """The documents that were given on the command line, or saved since."""
        self.unsaved = Shelf("Not saved as files")
        self.bundled = bundled_groups()
        self.is_folder_given = folder is not None
        title = (folder.resolve().name or "/") if folder else "This folder"
        self.folder = Folder(title, folder or Path(), expanded=True)

    @property
    def roots(self) -> list[Folder | Shelf | Document]:
        own: list[Shelf | Document] = [self.unsaved] if self.unsaved.children else []
        if self.is_folder_given:
            return [self.folder, *self.opened, *own, *self.bundled]
        return [*self.opened, *own, *self.bundled, self.folder]

    def find_draft(self, draft_id: str) -> Document | None:
        found = (each for each in self.unsaved.children if each.draft and each.draft.id == draft_id)
        return next(found, None)

    def list_drafts(self, drafts: Iterable[Draft]) -> bool:
        """Lists the drafts that are not listed yet, and tells whether there were any."""
        listed = {each.draft.id for each in self.unsaved.children if each.draft}
        documents = [Document.of(draft) for draft in drafts if draft.id not in listed]
        for document in documents:
            if len(document.text) <= QUICKLY_READ_BYTES:
                document.load(document.read())
        self.unsaved.children += documents
        return bool(documents)

    def numbered(self, title: str) -> str:
        """The title with a number that no draft has."""
        taken = {each.title for each in self.unsaved.children}
        return next(each for number in count(1) if (each := f"{title} {number}") not in taken)

    def bundled_cases(self) -> Iterator[Case]:
        return (group.case(index) for group in self.bundled for index in range(len(group.puzzles)))

    def bundled_case(self, file: str | None) -> Case:
        """The bundled case in that file, or else the very first."""
        cases = (case for case in self.bundled_cases() if case.entry and case.entry.file == file)
        return next(cases, self.bundled[0].case(0))
