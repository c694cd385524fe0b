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
    """All that was handed in: a folder's files, but for hidden ones and the teacher's tests and answers."""
    inputs = {Path(os.path.realpath(file)) for file in tests}
    teachers = inputs | {file.with_suffix(".out") for file in inputs}
    files = []
    for path in sorted(folder.rglob("*")):
        if any(part.startswith(".") for part in path.relative_to(folder).parts):
            continue
        if path.is_symlink() or not (path.is_dir() or path.resolve() in teachers):
            files.append(path)
    return files


def lone_submission(name: str) -> Submission:
    """A user's own program, which may use any file beside it."""
    return Submission(name, helpers_of(Path(name).resolve()))


def submissions_of_a_class(names: Sequence[str]) -> list[Submission]:
    """A submission for each file, but for the helpers of programs that have a folder of their own."""
    helpers = {name: helpers_of(Path(name)) for name in names}
    all_helpers = {helper for its_helpers in helpers.values() for helper in its_helpers}
    programs = [path.absolute() for path in map(Path, names) if language_of(path) and path not in all_helpers]

    submissions = []
    for name in names:
        folder = Path(name).absolute().parent
        is_shared = len(programs) > 1 and all(folder in program.parents for program in programs)
        # A link may lead to a classmate's file, or to the answers.
        refusal = f"'{name}' is only a link to another file" if Path(name).is_symlink() else None
        submissions.append(Submission(name, helpers[name], not is_shared, refusal))

    joined = {helper for each in submissions if each.has_own_folder for helper in each.helpers}
    return [each for each in submissions if Path(each.name) not in joined]


def flat_names(names: Sequence[str]) -> list[str]:
    """A different file name for each path, made of the parts that the paths do not all share."""
    paths = [Path(name).absolute().parts[1:] for name in names]
    while all(len(parts) > 1 and parts[0] == paths[0][0] for parts in paths):
        paths = [parts[1:] for parts in paths]
    flat: list[str] = []
    for name in map("_".join, paths):
        while name.casefold() in map(str.casefold, flat):  # some file systems ignore the case
            name += "_"
        flat.append(name)
    return flat
