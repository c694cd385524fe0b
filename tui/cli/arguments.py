"""What the commands' arguments have in common."""

import argparse
import re
from typing import NoReturn

from solvers.core.text import quoted, visible

SUMMARIES = {
    "solve": "print the judge's answer",
    "generate": "print new puzzles as judge input",
    "draw": "draw a puzzle, its route or its search, as text or SVG",
    "check": "judge a program's output, case by case",
    "stress": "find a tiny input on which a program fails",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(visible(message))  # it quotes the arguments, and a file's name can hold anything


def positive(text: str) -> int:
    return _number(text, least=1)


def zero_or_more(text: str) -> int:
    return _number(text, least=0)


def _number(text: str, least: int) -> int:
    digits = re.fullmatch(r"0*([0-9]{1,18})", text)
    if not digits or int(digits[1]) < least:
        raise argparse.ArgumentTypeError(f"expected a number from {least} up, found {quoted(text)}")
    return int(digits[1])
