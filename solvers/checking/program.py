"""A student's source file, what can be learned by reading it, and the program that is built from it."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from solvers.checking.languages import VARIABLES, Language
from solvers.checking.process import Limits, Run, StackRequest, run_command
from solvers.checking.verdicts import decode_output
from solvers.core.reading import read_bytes
from solvers.kinds import KINDS

MAX_SOURCE_BYTES = 4 * 2**20
CRASH_DUMPS = ("core", "hs_err_pid")


class Source:
    """A source file, named as the user gave it, and its copy in a temporary folder."""

    def __init__(self, name: str, language: Language, folder: Path) -> None:
        text = re.sub(r"\r\n?", "\n", decode_output(read_bytes(name, name, MAX_SOURCE_BYTES)))
        # In GBK, Big5 and Shift JIS, the second byte of a character can look like a backslash.
        text = text.replace("\ufffd\\", "\ufffd")
        self.name = name
        self.language = language
        self.lines = text.split("\n")
        self.copy = folder / language.file_name(text)
        self.copy.write_text(language.prepared(text), encoding="utf-8", newline="\n")
        self.working_folder = folder / "work"
        self.working_folder.mkdir()

    def kind(self) -> str | None:
        """The only kind that the code speaks of, or failing that, the comments and the file's name."""
        text = "\n".join(self.lines)
        for words in self.language.without_comments(text), f"{text} {Path(self.name).name}":
            kinds = [name for name, kind in KINDS.items() if kind.checks.clues.search(words)]
            if len(kinds) == 1:
                return kinds[0]
        return None

    def lines_that_open_files(self) -> list[int]:
        return [
            number
            for number, code in self.language.live_lines(self.copy).items()
            if re.search(self.language.opens_a_file, code) and "/dev/std" not in code
        ]

    def line_of_first_error(self, errors: str) -> int | None:
        name = re.escape(self.copy.name)
        place = re.search(rf'(?:^{name}:|File "{name}", line |\({name}, line )([0-9]+)', errors, re.M)
        return int(place[1]) if place else None

    def with_own_name(self, messages: str) -> str:
        """What a compiler or a program said, as if it were about the user's file and not about the copy."""
        copy = rf"(?:{re.escape(str(self.copy.parent))}[/\\]|\b){re.escape(self.copy.name)}"
        return re.sub(copy, lambda _: self.name, messages)


class Program(NamedTuple):
    command: Sequence[str]
    limits: Limits
    source: Source | None = None
    """None for a command that the user gave. That runs in the user's own folder and environment."""

    def run(self, text: str, limits: Limits | None = None, stack_request: StackRequest | None = None) -> Run:
        folder, variables = (self.source.working_folder, VARIABLES) if self.source else (None, {})
        return run_command(self.command, text, limits or self.limits, folder, variables, stack_request)

    def has_made_a_file(self) -> bool:
        made = self.source.working_folder.glob("*") if self.source else []
        return any(not path.name.startswith(CRASH_DUMPS) for path in made)
