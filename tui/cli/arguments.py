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
    if not re.fullmatch(r"0*[1-9][0-9]{0,17}", text):
        raise argparse.ArgumentTypeError(f"expected a number from 1 up, found {quoted(text)}")
    return int(text)
