"""A verdict for each case of an output."""

import re
from collections.abc import Sequence
from enum import IntEnum
from itertools import zip_longest
from typing import NamedTuple

import webencodings

from solvers.checking.splitting import split_answers, split_output
from solvers.core.checks import ParsedAnswer
from solvers.core.progress import OnProgress, no_progress
from solvers.core.puzzle import AnyPuzzle
from solvers.core.reading import read_bytes
from solvers.core.text import quoted
from solvers.files import named_by
from solvers.kinds import kind_of

MAX_OUTPUT_BYTES = 128 * 2**20
"""The limit for an output. A route can take more room than its maze, and UTF-16 doubles it."""
MOST_CHARACTERS_TO_QUOTE = 100
"""A debug print can be huge, and a message shows only how it begins."""

# Two answers are compared by their lines, by their filled lines, or by their symbols without any spacing.
_SYMBOL = re.compile(r"[0-9]+|\S")
_LINE = re.compile(r".*\n|.+")
_FILLED_LINE = re.compile(r"\S(?:.*\S)?")


class Verdict(IntEnum):
    """A judge's verdict. The command `check` gives a whole output the greatest verdict of any case."""

    AC = 0
    PE = 1
    WA = 2
    RE = 3
    TLE = 4
    MLE = 5
    CE = 6


class Judgement(NamedTuple):
    case: int
    puzzle: AnyPuzzle
    verdict: Verdict
    reason: str
    expected: str
    actual: str
    parsed: ParsedAnswer
    is_answer_wrong: bool
    """Whether the answer is wrong even with other lines set aside, and however it is spaced."""

    @property
    def is_failure(self) -> bool:
        return self.verdict is not Verdict.AC


def read_output(argument: str, limit: int = MAX_OUTPUT_BYTES) -> str:
    return decode_output(read_bytes(*named_by(argument), limit))


def decode_output(data: bytes) -> str:
    """A program's output as text. Bytes that are not text make a wrong answer, not an error."""
    # This library obeys a byte order mark, such as that of the UTF-16 which PowerShell's `>` writes.
    text: str
    text, _encoding = webencodings.decode(data, fallback_encoding="utf-8", errors="replace")
    return text


def judge_output(
    puzzles: Sequence[AnyPuzzle], output: str, on_progress: OnProgress = no_progress
) -> list[Judgement]:
    if not puzzles:
        return []
    judgements = []
    follows_an_answer = False
    answers = split_answers(puzzles, output.replace("\r\n", "\n"))
    for case, (puzzle, actual) in enumerate(zip(puzzles, answers, strict=True), 1):
        on_progress(case / len(puzzles))
        judgements.append(_judge_case(case, puzzle, actual, follows_an_answer))
        if actual:  # only an answer that follows another needs a blank line before it
            follows_an_answer = True
    return judgements


def _judge_case(case: int, puzzle: AnyPuzzle, actual: str, follows_an_answer: bool) -> Judgement:
    """Judges `actual`, which is all that was printed for one case, with any debug prints."""
    parsed, answer, other_lines = _find_the_answer(case, puzzle, actual)
    separator = kind_of(puzzle).between_answers if follows_an_answer else ""
    expected = separator + parsed.expected
    # If the answer cannot be read, one of the other lines is probably meant as it, so all are compared.
    compared = answer if parsed.readable else actual
    verdict, reason = _verdict(parsed, expected, compared)
    is_answer_wrong = verdict == Verdict.WA
    if other_lines and not is_answer_wrong:
        beginning = other_lines[:MOST_CHARACTERS_TO_QUOTE]
        first_line, _, _ = beginning.partition("\n")
        verdict = Verdict.WA
        reason = f"the answer is right, but other output stands in it: {quoted(first_line)}"
    return Judgement(case, puzzle, verdict, reason, expected, actual, parsed, is_answer_wrong)


def _find_the_answer(case: int, puzzle: AnyPuzzle, actual: str) -> tuple[ParsedAnswer, str, str]:
    """What a case's output answers, the lines that say so, and its other lines."""
    parse_answer = kind_of(puzzle).checks.parse_answer
    answer, other_lines = split_output([puzzle], actual)
    if other_lines:
        # The other lines may be only pieces of a right answer, whose lines break in the wrong places.
        parsed_as_a_whole = parse_answer(puzzle, case, actual)
        if _same_but_for_spacing(parsed_as_a_whole.expected, actual):
            return parsed_as_a_whole, actual, ""
    return parse_answer(puzzle, case, answer), answer, other_lines


def _verdict(parsed: ParsedAnswer, expected: str, actual: str) -> tuple[Verdict, str]:
    differing_lines = _first_difference(_LINE, expected, actual)
    if not differing_lines:
        return Verdict.AC, "accepted"
    if not actual.strip():
        return Verdict.WA, "the output has no answer for this case"
    if parsed.fault:
        return Verdict.WA, parsed.fault
    if _same_but_for_spacing(expected, actual):
        return Verdict.PE, _spacing_fault(*differing_lines)
    wanted, found = _first_difference(_FILLED_LINE, expected, actual) or differing_lines
    return Verdict.WA, _wording_fault(wanted, found)


def _same_but_for_spacing(expected: str, actual: str) -> bool:
    return _first_difference(_SYMBOL, expected, actual) is None


def _first_difference(pattern: re.Pattern[str], expected: str, actual: str) -> tuple[str, str] | None:
    """Cuts both texts into the pieces that match the pattern, and returns the first pair that differs."""
    # The pieces are made one at a time, because a list of them would take many times the memory of the text.
    wanted_pieces = (match[0] for match in pattern.finditer(expected))
    found_pieces = (match[0] for match in pattern.finditer(actual))
    for wanted, found in zip_longest(wanted_pieces, found_pieces, fillvalue=""):
        if wanted != found:
            return wanted, found
    return None


def _wording_fault(wanted: str, found: str) -> str:
    if not wanted:
        return f"extra output: {quoted(found)}"
    return f"expected {quoted(wanted)}, found {quoted(found) if found else 'nothing more'}"


def _spacing_fault(wanted: str, found: str) -> str:
    if wanted == f"{found}\n":
        return "the last line has no line end"
    if wanted == "\n" and found.strip():
        return "the blank line before this case is missing"
    if wanted != "\n" and found.isspace():
        return "there is an extra blank line"
    if wanted.rstrip() == found.rstrip():
        return "a line ends with spaces"
    return "the spaces or the line breaks differ"
