"""What the commands' arguments have in common."""

import argparse
import re
from functools import partial
from typing import NoReturn

from solvers.core.text import quoted, visible

SUMMARIES = {
    "solve": "print the judge's answer",
    "generate": "print new puzzles as judge input",
    "draw": "draw a puzzle, its route or its search, as text, SVG or PNG",
    "check": "judge a program's output, case by case",
    "stress": "find a tiny input on which a program fails",
}

_NOT_A_FLAG = "\0"  # no real argument can hold it


class Parser(argparse.ArgumentParser):
    def parse_words(self, words: list[str]) -> argparse.Namespace:
        """Flags and files in any order, and only files after `--`, which `parse_intermixed_args` forgets."""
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
    digits = re.fullmatch(r"0*([0-9]{1,18})", text)
    if not digits or int(digits[1]) < least:
        raise argparse.ArgumentTypeError(f"expected a number from {least} up, found {quoted(text)}")
    return int(digits[1])


positive, zero_or_more = partial(_number, least=1), partial(_number, least=0)
