"""A student's source file, and what can be learned by reading it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from solvers.checking.languages import CompileError, Language
from solvers.checking.verdicts import decode_output
from solvers.core.reading import read_bytes
from solvers.kinds import KINDS

MAX_SOURCE_BYTES = 4 * 2**20


@dataclass(frozen=True)
class Source:
    name: str
    """As the user gave it."""
    language: Language
    lines: Sequence[str]
    copy: Path
    """The file that is compiled, in a temporary folder."""

    @classmethod
    def copied(cls, name: str, language: Language, folder: Path) -> "Source":
        """Whatever its encoding, the code is ASCII. Only comments and prompts may come out garbled."""
        text = re.sub(r"\r\n?", "\n", decode_output(read_bytes(name, name, MAX_SOURCE_BYTES)))
        # In GBK, Big5 and Shift JIS, the second byte of a character can look like a backslash.
        text = text.replace("\ufffd\\", "\ufffd")
        copy = folder / language.file_name(text)
        copy.write_text(language.prepared(text), encoding="utf-8", newline="\n")
        return cls(name, language, text.split("\n"), copy)

    def kind(self) -> str | None:
        """The only kind that its code speaks of, or failing that, its comments and its name."""
        text = "\n".join(self.lines)
        for words in self.language.without_comments(text), f"{text} {Path(self.name).name}":
            kinds = [name for name, kind in KINDS.items() if kind.checks.clues.search(words)]
            if len(kinds) == 1:
                return kinds[0]
        return None

    def lines_that_open_files(self) -> list[int]:
        with suppress(CompileError):
            return [
                number
                for number, code in self.language.live_lines(self.copy).items()
                if re.search(self.language.opens_a_file, code) and "/dev/std" not in code
            ]
        return []

    def line_of_first_error(self, errors: str) -> int | None:
        name = re.escape(self.copy.name)
        place = re.search(
            rf'^{name}:([0-9]+):|File "{name}", line ([0-9]+)|\({name}, line ([0-9]+)', errors, re.M
        )
        return int(place[place.lastindex or 0]) if place else None

    def with_own_name(self, messages: str) -> str:
        """What a compiler or a program said, as if it were about the user's file and not about the copy."""
        copy = rf"(?:{re.escape(str(self.copy.parent))}[/\\]|\b){re.escape(self.copy.name)}"
        return re.sub(copy, lambda _: self.name, messages)
