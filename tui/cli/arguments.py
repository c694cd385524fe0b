"""What the commands' arguments have in common."""

import argparse
import re
from typing import NoReturn

from solvers.core.text import quoted, visible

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
        end = words.index("--") if "--" in words else len(words)
        files = [_NOT_A_FLAG + word if word.startswith("-") else word for word in words[end + 1 :]]
        parsed = self.parse_intermixed_args([*words[:end], *files])
        return argparse.Namespace(**{name: _unmarked(value) for name, value in vars(parsed).items()})

    def error(self, message: str) -> NoReturn:
        # The message quotes the arguments, and a file's name can hold anything.
        super().error(visible(message.replace(_NOT_A_FLAG, "")))


def _unmarked(value: object) -> object:
    if isinstance(value, list):
        return list(map(_unmarked, value))
    return value.replace(_NOT_A_FLAG, "") if isinstance(value, str) else value


def _number(text: str, least: int) -> int:
    found = _NUMBER.fullmatch(text)
    if not found or int(found["digits"]) < least:
        raise argparse.ArgumentTypeError(f"expected a number from {least} up, found {quoted(text)}")
    return int(found["digits"])


def positive(text: str) -> int:
    return _number(text, least=1)


def zero_or_more(text: str) -> int:
    return _number(text, least=0)
