"""A student's source file, and what can be learned by reading it."""

import codecs
import re
import sys
from pathlib import Path

from solvers.checking import java
from solvers.checking.languages import HEADERS, JAVA, MAX_SOURCE_BYTES, Language, read_source
from solvers.checking.verdicts import decode_output
from solvers.core.reading import read_bytes
from solvers.kinds import KINDS


class Source:
    """A source file, and its copy in a temporary folder, from which it is built."""

    def __init__(self, path: Path, language: Language, folder: Path) -> None:
        text = read_source(path)
        self.language = language
        self.lines = text.split("\n")
        self.code = language.without_comments(text)
        self.kind = _only_kind(self.code) or _only_kind(f"{text} {path.name}")
        self.helpers = [_copied(helper, folder / helper.name) for helper in java.helpers_of(path)]
        name = java.file_name(path) if language is JAVA else f"main{language.suffixes[0]}"
        self.copy = _copied(path, folder / name)

    def lines_with(self, pattern: str) -> list[int]:
        """The lines that match, but for those under an `#if`, which may not be compiled."""
        numbers, depth = [], 0
        for number, line in enumerate(self.code.split("\n"), 1):
            depth += bool(re.match(r"\s*#\s*if", line)) - bool(re.match(r"\s*#\s*endif", line))
            if not depth and re.search(pattern, line):
                numbers.append(number)
        return numbers

    def line_of_first_error(self, errors: str) -> int | None:
        name = re.escape(self.copy.name)
        place = re.search(rf'(?:^{name}:|File "{name}", line |\({name}, line )([0-9]+)', errors, re.M)
        return int(place[1]) if place else None

    def with_name(self, name: str, messages: str) -> str:
        """What a compiler or a program said, with this name for the copy, and without our own folders."""
        for folder in self.copy.parent, HEADERS, Path(sys.prefix), Path(sys.base_prefix):
            messages = re.sub(rf"{re.escape(str(folder))}[/\\]", "", messages)
        return re.sub(rf"(?<![\w/\\]){re.escape(self.copy.name)}", lambda _: name, messages)


def _only_kind(words: str) -> str | None:
    kinds = [name for name, kind in KINDS.items() if kind.checks.clues.search(words)]
    return kinds[0] if len(kinds) == 1 else None


def _copied(original: Path, copy: Path) -> Path:
    """The copy has the file's own bytes, unless it begins with a byte order mark, which compilers refuse."""
    data = read_bytes(str(original), str(original), MAX_SOURCE_BYTES)
    has_mark = data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    copy.write_bytes(decode_output(data).encode() if has_mark else data)
    return copy
