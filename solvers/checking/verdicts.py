"""A verdict for each case of an output."""

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import zip_longest
from typing import NamedTuple

import webencodings

from solvers.checking.splitting import split_answers
from solvers.core.checks import ParsedAnswer
from solvers.core.progress import OnProgress, no_progress
from solvers.core.puzzle import AnyPuzzle
from solvers.core.reading import read_bytes
from solvers.core.text import quoted
from solvers.files import named_by
from solvers.kinds import kind_of

MAX_OUTPUT_BYTES = 128 * 2**20
"""A route can take more room than its maze, and UTF-16 doubles it."""

_SYMBOL = re.compile(r"[0-9]+|\S")


class Verdict(IntEnum):
    """Of several, the greatest is the one to report."""

    AC = 0
    PE = 1
    WA = 2
    RE = 3
    TLE = 4


class Judgement(NamedTuple):
    case: int
    puzzle: AnyPuzzle
    verdict: Verdict
    reason: str
    expected: str
    actual: str
    parsed: ParsedAnswer


def read_output(argument: str) -> str:
    return decode_output(read_bytes(*named_by(argument), MAX_OUTPUT_BYTES))


def decode_output(data: bytes) -> str:
    """Bytes that are not text are a wrong answer, not an error."""
    text: str = webencodings.decode(data, "utf-8", "replace")[0]
    return text


def judge_output(
    puzzles: Sequence[AnyPuzzle], output: str, on_progress: OnProgress = no_progress
) -> list[Judgement]:
    if not puzzles:
        return []
    checks = kind_of(puzzles[0]).load_checks()
    output = output.replace("\r\n", "\n")
    if output and not output.endswith("\n"):
        output += "\n"
    labels = [checks.label(puzzle, case) for case, puzzle in enumerate(puzzles, 1)]
    answers = split_answers(output, list(checks.find_starts(output, set(labels))), labels)

    judgements = []
    is_first = True
    for case, (puzzle, actual) in enumerate(zip(puzzles, answers, strict=True), 1):
        on_progress(case / len(puzzles))
        parsed = checks.parse_answer(puzzle, case, actual)
        expected = ("" if is_first else kind_of(puzzle).between_answers) + parsed.expected
        verdict, reason = _verdict(parsed, expected, actual)
        judgements.append(Judgement(case, puzzle, verdict, reason, expected, actual, parsed))
        is_first = is_first and not actual
    return judgements


def worst(judgements: Iterable[Judgement]) -> Verdict:
    return max((judgement.verdict for judgement in judgements), default=Verdict.AC)


def _verdict(parsed: ParsedAnswer, expected: str, actual: str) -> tuple[Verdict, str]:
    if actual == expected:
        return Verdict.AC, "accepted"
    if not actual.strip():
        return Verdict.WA, "the output has no answer for this case"
    if parsed.fault:
        return Verdict.WA, parsed.fault
    symbols = ((match[0] for match in _SYMBOL.finditer(text)) for text in (expected, actual))
    if all(wanted == found for wanted, found in zip_longest(*symbols)):
        return Verdict.PE, _spacing_fault(expected, actual)
    return Verdict.WA, _wording_fault(expected, actual)


def _wording_fault(expected: str, actual: str) -> str:
    lines = ((line[0].strip() for line in re.finditer(r"\S.*", text)) for text in (expected, actual))
    wanted, found = next(
        pair for pair in zip_longest(*lines, fillvalue="") if pair[0].split() != pair[1].split()
    )
    if not wanted:
        return f"extra output: {quoted(found)}"
    return f"expected {quoted(wanted)}, found {quoted(found) if found else 'nothing more'}"


def _spacing_fault(expected: str, actual: str) -> str:
    lines = zip_longest(expected.split("\n")[:-1], actual.removesuffix("\n").split("\n"))
    wanted, found = next((pair for pair in lines if pair[0] != pair[1]), (None, None))
    if found is None:
        return "the line break after the answer is missing"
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
    if "".join(wanted.split()) == "".join(found.split()):
        return "the spaces within a line differ"
    return "the lines break in the wrong places"
