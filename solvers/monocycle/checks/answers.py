"""Reads a program's answer for a board."""

import re
from collections.abc import Iterator

from solvers.core.checks import AnswerStart, ParsedAnswer
from solvers.monocycle.fast.routes import shortest_time
from solvers.monocycle.judge_format import write_answer
from solvers.monocycle.rules import Board

# Looser than the judge, so that a slip in the wording is reported against the right case.
_CASE = re.compile(r"case\s*(?:#\s*)?([0-9]+)", re.IGNORECASE)
_RESULT = re.compile(r"=\s*([0-9]{1,12})(?![0-9])|not\s*reachable", re.IGNORECASE)


def label(board: Board, case: int) -> str:
    return str(case)


def find_starts(output: str, labels: set[str]) -> Iterator[AnswerStart]:
    return (AnswerStart(match.start(), match[1]) for match in _CASE.finditer(output))


def parse_answer(board: Board, case: int, answer: str) -> ParsedAnswer:
    best = shortest_time(board)
    expected = write_answer(case, best)
    result = _RESULT.search(answer)
    if not result:
        return ParsedAnswer(best, expected)
    claimed = int(result[1]) if result[1] else None
    return ParsedAnswer(best, expected, True, claimed, _fault(claimed, best))


def _fault(claimed: int | None, best: int | None) -> str | None:
    if claimed == best:
        return None
    if claimed is None:
        return f"a route exists, of {best} sec"
    if best is None:
        return "no route exists: the target is walled off"
    if claimed < best:
        return f"no ride is as quick as {claimed} sec: the shortest takes {best}"
    return f"{claimed} sec is too slow: the shortest ride takes {best}"
