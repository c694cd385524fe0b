"""A student's source file, and what can be learned by reading it."""

import codecs
import re
import sys
from collections.abc import Container, Sequence
from pathlib import Path
from tempfile import mkdtemp

from solvers.checking import java
from solvers.checking.languages import HEADERS, JAVA, Language, read_source, read_source_bytes
from solvers.checking.verdicts import decode_output
from solvers.kinds import KINDS


class Source:
    """A source file. It is built from a copy, so the user's own folder is never touched."""

    def __init__(self, path: Path, language: Language, scratch: Path) -> None:
        text = read_source(path)
        self.path = path
        self.scratch = scratch
        """The folder of ours in which each copy gets a folder of its own."""
        self.language = language
        self.lines = text.split("\n")
        self.code = language.without_comments(text)
        """The text without its comments. It keeps its strings, and each line keeps its number."""
        # The code is the surest clue. The comments and the file's name count only if that does not tell.
        self.kind = only_kind_in(self.code) or only_kind_in(f"{text} {path.name}")
        self.name_of_copy = java.file_name(path) if language is JAVA else f"main{language.suffixes[0]}"

    def copy(self, helpers: Sequence[Path]) -> list[Path]:
        """Copies the source and these helpers to a new folder. Returns the copies, the source's first."""
        folder = Path(mkdtemp(dir=self.scratch))
        copies = [_copied(helper, folder / helper.name) for helper in helpers]
        return [_copied(self.path, folder / self.name_of_copy), *copies]

    def lines_with(self, pattern: str, compiled: Container[int] = ()) -> list[int]:
        """The numbers of the lines that match.

        An `#if` may leave a line out of the program. So a line under one counts only if its number is among
        `compiled`, the lines that are known to reach the compiler.
        """
        numbers = []
        open_ifs = 0
        for number, line in enumerate(self.code.split("\n"), 1):
            if re.match(r"\s*#\s*if", line):
                open_ifs += 1
            elif re.match(r"\s*#\s*endif", line):
                open_ifs -= 1
            elif (not open_ifs or number in compiled) and re.search(pattern, line):
                numbers.append(number)
        return numbers

    def line_of_first_error(self, errors: str) -> int | None:
        name = re.escape(self.name_of_copy)
        before_the_number = (
            rf"^{name}:"  # a compiler says main.c:12
            rf'|File "{name}", line '  # Python says File "main.py", line 12
            rf"|\({name}, line "  # or, about indentation, (main.py, line 12)
        )
        place = re.search(rf"(?:{before_the_number})(?P<number>[0-9]+)", errors, re.MULTILINE)
        return int(place["number"]) if place else None

    def with_name(self, name: str, messages: str) -> str:
        """What a compiler or a program said, with this name for the copy, and without our own folders."""
        folders_of_copies = rf"{re.escape(str(self.scratch))}[/\\]\w+"
        other_folders = [re.escape(str(folder)) for folder in (HEADERS, sys.prefix, sys.base_prefix)]
        for folder in folders_of_copies, *other_folders:
            messages = re.sub(rf"{folder}[/\\]", "", messages)
        # The copy's name does not count at the end of a longer name or path, such as domain.c.
        the_copy = rf"(?<![\w/\\]){re.escape(self.name_of_copy)}"
        # The name is given by a function, because `re.sub` would take a backslash in a string for an escape.
        return re.sub(the_copy, lambda _: name, messages)


def only_kind_in(words: str) -> str | None:
    """The problem that a text has clues for, if there is just one."""
    kinds = [name for name, kind in KINDS.items() if kind.checks.clues.search(words)]
    return kinds[0] if len(kinds) == 1 else None


def _copied(original: Path, copy: Path) -> Path:
    """The copy has the file's own bytes, unless it begins with a byte order mark, which compilers refuse."""
    data = read_source_bytes(original)
    has_mark = data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    copy.write_bytes(decode_output(data).encode() if has_mark else data)
    return copy
