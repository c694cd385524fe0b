"""Finds a program's helpers: the files beside it that it names, and that have no `main` of their own."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from solvers.checking import java
from solvers.checking.languages import JAVA, PYTHON, Language, language_of, read_source
from solvers.core.reading import InputError

HEADER_SUFFIXES = [".h", ".hpp", ".hh", ".hxx"]

_INCLUDE = re.compile(r'^\s*#\s*include\s*"(?:\./)?([^"\n]+)"', re.MULTILINE)
_MAIN = re.compile(r"\bmain\s*\(")


def helpers_of(program: Path) -> list[Path]:
    """The files that a program may need. Only compiling it alone can show that it does."""
    language = language_of(program)
    if language is None or language is PYTHON or program.is_symlink():
        return []
    with suppress(InputError):  # a file that cannot be read is reported when it is compiled
        if _has_main(program, language):
            return _named_in_turn(program, language)
    return []


def _named_in_turn(program: Path, language: Language) -> list[Path]:
    """The helpers that the program names, then those that they name, and so on."""
    if language is not JAVA and not _INCLUDE.search(language.without_comments(read_source(program))):
        return []  # Most programs name no header, and a class's folder is slow to list for each of them.
    neighbours = [
        path for path in sorted(program.parent.iterdir()) if path.is_file() and not path.is_symlink()
    ]
    helpers: list[Path] = []
    while True:
        files = [program, *helpers]
        named = _classes(files, neighbours) if language is JAVA else _headers(files, neighbours, language)
        new = [file for file in named if file not in files and not _has_main(file, language)]
        if not new:
            return helpers
        # Only the first is taken, and then we look again. It may define several of the missing classes,
        # and then the files that are named after the others are not needed.
        helpers.append(new[0])


def _has_main(file: Path, language: Language) -> bool:
    pattern = java.MAIN if language is JAVA else _MAIN
    return bool(re.search(pattern, language.code_in(file)))


def _classes(files: list[Path], neighbours: list[Path]) -> Iterator[Path]:
    """The neighbours that hold, and are named after, a class which these files use but do not define."""
    code = "\n".join(map(JAVA.code_in, files))
    names_used = set(re.findall(r"[\w$]+", code))
    classes_defined = set(re.findall(java.CLASS, code))
    lacking = names_used - classes_defined
    for path in neighbours:
        is_named = path.suffix == ".java" and path.stem in lacking
        if is_named and path.stem in re.findall(java.CLASS, JAVA.code_in(path)):
            yield path


def _headers(files: list[Path], neighbours: list[Path], language: Language) -> Iterator[Path]:
    """The headers that these files include. A `maze.h` also brings its `maze.cpp`, if there is one."""
    code = "\n".join(language.without_comments(read_source(file)) for file in files)
    included = _INCLUDE.findall(code)
    headers = [path for path in neighbours if path.name in included and path.suffix in HEADER_SUFFIXES]
    yield from headers
    stems = {header.stem for header in headers}
    yield from (path for path in neighbours if path.stem in stems and language_of(path) is language)
