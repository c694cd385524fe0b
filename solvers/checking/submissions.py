"""The rules about a class's files: which of them are programs, and which belong together."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from solvers.checking.helpers import helpers_of
from solvers.checking.languages import language_of


class Submission(NamedTuple):
    """A file that is to be judged."""

    name: str
    """Its path, as the user gave it."""
    helpers: Sequence[Path] = ()
    has_own_folder: bool = True
    """Whether it may use its helpers. In the folder that the class shares, they may be a classmate's."""
    refusal: str | None = None
    """Why it must not be judged."""


def files_in(folder: Path, tests: Iterable[str]) -> list[Path]:
    """All that was handed in: a folder's files, except hidden ones and the teacher's tests and answers."""
    inputs = {Path(os.path.realpath(file)) for file in tests}
    answers = {file.with_suffix(".out") for file in inputs}
    teachers_files = inputs | answers
    files = []
    for path in sorted(folder.rglob("*")):
        if any(part.startswith(".") for part in path.relative_to(folder).parts):
            continue
        if path.is_symlink():  # a link is listed wherever it leads, so that it is refused openly
            files.append(path)
            continue
        if not path.is_dir() and path.resolve() not in teachers_files:
            files.append(path)
    return files


def lone_submission(name: str) -> Submission:
    """A user's own program, which may use any file beside it."""
    return Submission(name, helpers_of(Path(name).resolve()))


def submissions_of_a_class(names: Sequence[str]) -> list[Submission]:
    """The submissions in these files. A program with a folder of its own is one, with all its helpers."""
    helpers = {name: helpers_of(Path(name)) for name in names}
    all_helpers = {helper for its_helpers in helpers.values() for helper in its_helpers}
    sources = [path for path in map(Path, names) if language_of(path)]
    main_files = [path.absolute() for path in sources if path not in all_helpers]

    submissions = []
    for name in names:
        is_shared = _is_shared(Path(name).absolute().parent, main_files)
        # A link may lead to a classmate's file, or to the answers.
        refusal = f"'{name}' is only a link to another file" if Path(name).is_symlink() else None
        submissions.append(Submission(name, helpers[name], has_own_folder=not is_shared, refusal=refusal))

    # A helper in a student's own folder is a part of that program. One in the shared folder may be someone
    # else's whole submission, so it stays in the list.
    parts_of_programs: set[Path] = set()
    for submission in submissions:
        if submission.has_own_folder:
            parts_of_programs.update(submission.helpers)
    return [submission for submission in submissions if Path(submission.name) not in parts_of_programs]


def _is_shared(folder: Path, main_files: Sequence[Path]) -> bool:
    """Whether a folder is the whole class's: there are several programs, and all lie somewhere under it."""
    return len(main_files) > 1 and all(folder in file.parents for file in main_files)


def flat_names(names: Sequence[str]) -> list[str]:
    """A different file name for each path, without the folders that all of them begin with.

    So `class/ann/main.c` and `class/bob/main.c` become `ann_main.c` and `bob_main.c`.
    """
    paths = [_parts_below_the_root(name) for name in names]
    while _begin_with_one_folder(paths):
        paths = [parts[1:] for parts in paths]
    flat: list[str] = []
    for name in map("_".join, paths):
        while name.casefold() in map(str.casefold, flat):  # some file systems ignore the case
            name += "_"
        flat.append(name)
    return flat


def _parts_below_the_root(name: str) -> list[str]:
    _root, *parts = Path(name).absolute().parts
    return parts


def _begin_with_one_folder(paths: Sequence[Sequence[str]]) -> bool:
    """Whether the first part of every path is a folder, and the same one."""
    if any(len(parts) <= 1 for parts in paths):
        return False
    first_folders = {parts[0] for parts in paths}
    return len(first_folders) == 1
