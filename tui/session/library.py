"""Everything that the browser offers: open documents, the bundled collection and a folder."""

import os
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import puzzles
from solvers.files import PuzzleFile, read_file
from tui.session.documents import Case, Contents, Document, Entry

BUNDLE = Path(puzzles.__file__).parent
GROUP_TITLES = {"monocycle": "Monocycle", "abbott": "Abbott", "unsolvable": "No route"}


@dataclass(eq=False)
class Folder:
    title: str
    path: Path
    expanded: bool = False
    children: list["Folder | Document"] = field(default_factory=list)
    remark: str = "reading…"
    """Stands in for the children while there are none."""

    def scan(self) -> tuple[list["Folder | Document"], str]:
        """The children and the remark. Changes nothing, so any thread may call it."""
        known = {(type(child), child.title): child for child in self.children}
        try:
            with os.scandir(self.path) as entries:
                found = [(kind, entry.name) for entry in entries if (kind := _kind_of_entry(entry))]
        except OSError as error:
            return [], error.strerror or "cannot be read"
        found.sort(key=lambda child: (child[0] is Document, _in_natural_order(child[1])))
        return [known.get((kind, name)) or kind(name, self.path / name) for kind, name in found], "(empty)"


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
        """The one that this file holds, or else the very first."""
        cases = (case for case in self.bundled_cases() if case.entry and case.entry.file == file)
        return next(cases, self.bundled[0].case(0))
