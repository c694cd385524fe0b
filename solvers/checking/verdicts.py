"""A verdict for each case of an output."""

import re
from collections.abc import Iterator, Sequence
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

_SYMBOL = re.compile(r"[0-9]+|\S")
_LINE = re.compile(r".*\n|.+")
_FILLED_LINE = re.compile(r"\S.*")


class Verdict(IntEnum):
    """A judge's verdict. Of several, the greatest is the one to report."""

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


def read_output(argument: str, limit: int = MAX_OUTPUT_BYTES) -> str:
    return decode_output(read_bytes(*named_by(argument), limit))


def decode_output(data: bytes) -> str:
    """A program's output as text. Bytes that are not text make a wrong answer, not an error."""
    text: str = webencodings.decode(data, "utf-8", "replace")[0]
    return text


def judge_output(
    puzzles: Sequence[AnyPuzzle], output: str, on_progress: OnProgress = no_progress
) -> list[Judgement]:
    if not puzzles:
        return []
    judgements = []
    is_first = True
    answers = split_answers(puzzles, output.replace("\r\n", "\n"))
    for case, (puzzle, actual) in enumerate(zip(puzzles, answers, strict=True), 1):
        on_progress(case / len(puzzles))
        judgements.append(_judge_case(case, puzzle, actual, is_first))
        is_first = is_first and not actual
    return judgements


def _judge_case(case: int, puzzle: AnyPuzzle, actual: str, is_first: bool) -> Judgement:
    kind = kind_of(puzzle)
    answer, other_lines = split_output([puzzle], actual)
    parsed = kind.checks.parse_answer(puzzle, case, answer)
    if other_lines:
        whole = kind.checks.parse_answer(puzzle, case, actual)
        if _are_alike(_SYMBOL, whole.expected, actual):  # they are pieces of the answer's own lines
            parsed, answer, other_lines = whole, actual, ""
    expected = ("" if is_first else kind.between_answers) + parsed.expected
    # Where no answer can be read, one of the other lines is probably meant as the answer.
    answer = answer if parsed.readable else actual
    verdict, reason = _verdict(parsed, expected, answer)
    is_answer_wrong = verdict == Verdict.WA
    if is_answer_wrong and not parsed.fault and (prefix := _text_in_front(expected, answer)):
        is_answer_wrong = False
        reason = f"the answer is right, but a debug print with no line end runs into it: {quoted(prefix)}"
    elif other_lines and not is_answer_wrong:
        count = other_lines.removesuffix("\n").count("\n") + 1
        lines = "one line of other output stands" if count == 1 else f"{count:,} lines of other output stand"
        first = other_lines[:100].partition("\n")[0]
        verdict, reason = Verdict.WA, f"the answer is right, but {lines} in it: {quoted(first)}"
    return Judgement(case, puzzle, verdict, reason, expected, actual, parsed, is_answer_wrong)


def _text_in_front(expected: str, actual: str) -> str:
    """The first text that stands in front of a line, if nothing else is wrong with any line."""
    first = ""
    for wanted, found in zip_longest(_filled_lines(expected), _filled_lines(actual), fillvalue=""):
        if not (wanted and found.endswith(wanted)):
            return ""
        first = first or found.removesuffix(wanted).strip()
    return first


def _verdict(parsed: ParsedAnswer, expected: str, actual: str) -> tuple[Verdict, str]:
    if actual == expected:
        return Verdict.AC, "accepted"
    if not actual.strip():
        return Verdict.WA, "the output has no answer for this case"
    if parsed.fault:
        return Verdict.WA, parsed.fault
    if _are_alike(_SYMBOL, expected, actual):
        return Verdict.PE, _spacing_fault(expected, actual)
    return Verdict.WA, _wording_fault(expected, actual)


def _pieces(pattern: re.Pattern[str], text: str) -> Iterator[str]:
    """The matches, one at a time: a list of them can take many times the room of the text."""
    return (match[0] for match in pattern.finditer(text))


def _filled_lines(text: str) -> Iterator[str]:
    return map(str.strip, _pieces(_FILLED_LINE, text))


def _are_alike(pattern: re.Pattern[str], expected: str, actual: str) -> bool:
    pairs = zip_longest(_pieces(pattern, expected), _pieces(pattern, actual))
    return all(wanted == found for wanted, found in pairs)


def _wording_fault(expected: str, actual: str) -> str:
    lines = _filled_lines(expected), _filled_lines(actual)
    wanted, found = next(pair for pair in zip_longest(*lines, fillvalue="") if not _are_alike(_SYMBOL, *pair))
    if not wanted:
        return f"extra output: {quoted(found)}"
    return f"expected {quoted(wanted)}, found {quoted(found) if found else 'nothing more'}"


def _spacing_fault(expected: str, actual: str) -> str:
    lines = ((line.removesuffix("\n") for line in _pieces(_LINE, text)) for text in (expected, actual))
    wanted, found = next((pair for pair in zip_longest(*lines) if pair[0] != pair[1]), (None, None))
    if found is None:
        return "the last line has no line end"
    if wanted is None:
        return "a blank line follows the last case"
    if not wanted and found.strip():
        return "the blank line before this case is missing"
    if wanted and not found.strip():
        return "there is an extra blank line"
    if wanted == found.rstrip():
        return "a line ends with spaces"
    if wanted.strip() == found.strip():
        return "a line is indented wrongly"
    if _are_alike(_SYMBOL, wanted, found):
        return "the spaces within a line differ"
    if wanted.startswith(found.rstrip() + " "):
        return "a line break stands where a space should"
    return "the lines break in the wrong places"
