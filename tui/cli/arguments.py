"""What the commands' arguments have in common."""

import argparse
import os
import re
from typing import NoReturn

from solvers.core.text import quoted, visible

STANDARD_OUTPUT = "-"
"""The name that makes `-o` print, in place of writing a file."""
SUMMARIES = {
    "solve": "print the judge's answer",
    "generate": "print new puzzles as judge input",
    "draw": "draw a puzzle, its route or its search, as text, SVG or PNG",
    "check": "judge a program's output, case by case",
    "stress": "find a tiny input on which a program fails",
}

_NOT_A_FLAG = "\0"
"""A mark that hides the dash of a file such as `-a.in` from argparse. No real argument can hold a NUL."""
_NUMBER = re.compile(r"0*(?P<digits>[0-9]{1,18})")
"""A whole number. With at most 18 digits, it fits in 64 bits."""


class Parser(argparse.ArgumentParser):
    def parse_words(self, words: list[str]) -> argparse.Namespace:
        """Parses flags and files in any order. All words after `--` are files.

        `parse_intermixed_args` forgets the `--`. So the files after it that look like flags are marked
        before the parsing, and the marks are taken off afterwards.
        """
        if "--" in words:
            dashes = words.index("--")
            before, files = words[:dashes], words[dashes + 1 :]
            words = before + [_marked(file) for file in files]
        parsed = self.parse_intermixed_args(words)
        return argparse.Namespace(**{name: _unmarked(value) for name, value in vars(parsed).items()})

    def error(self, message: str) -> NoReturn:
        # The message quotes the arguments, and a file's name can hold anything.
        super().error(visible(message.replace(_NOT_A_FLAG, "")))


def _marked(file: str) -> str:
    return _NOT_A_FLAG + file if file.startswith("-") else file


def _unmarked(value: object) -> object:
    if isinstance(value, list):
        return list(map(_unmarked, value))
    return value.replace(_NOT_A_FLAG, "") if isinstance(value, str) else value


def is_a_folder(argument: str) -> bool:
    """Whether a word of the command line names a folder. `-` never does, since it is standard input."""
    # `Path.is_dir` would raise for a name that is too long, or that we may not look at.
    return argument != "-" and os.path.isdir(argument)  # noqa: PTH112


def _number(text: str, least: int) -> int:
    found = _NUMBER.fullmatch(text)
    if not found or int(found["digits"]) < least:
        raise argparse.ArgumentTypeError(f"expected a number from {least} up, found {quoted(text)}")
    return int(found["digits"])


def positive(text: str) -> int:
    return _number(text, least=1)


def zero_or_more(text: str) -> int:
    return _number(text, least=0)
