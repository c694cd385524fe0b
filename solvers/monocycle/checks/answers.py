"""Reads a program's answer for a board."""

import re
from collections.abc import Iterator

from solvers.core.checks import AnswerLine, AnswerStart, ParsedAnswer
from solvers.monocycle.fast.routes import shortest_time
from solvers.monocycle.judge_format import write_answer
from solvers.monocycle.rules import Board

# These patterns are looser than the judge, so that a slip in the wording is put on the right case.
# A `*+` or `++` never gives back what it has matched, which keeps a long line from taking long.
_CASE = re.compile(r"case(?:\s*+#)?[ \t]*+(?P<number>[0-9]{1,12})", re.IGNORECASE)
_RESULT = re.compile(r"time\s*+[=:]?\s*+(?P<seconds>-?[0-9]{1,12})(?![0-9])|reachable", re.IGNORECASE)
_LOOSE_TIME = r"min[a-z]*[ \t]*+time[ \t=:]*+-?[0-9]++[a-z \t]*+"  # such as "min time: 8 seconds"
_LOOSE_NO_ROUTE = r"dest[a-z \t]*reachable"  # such as "destination unreachable"
_LOOSE_RESULT = rf"(?:{_LOOSE_TIME}|{_LOOSE_NO_ROUTE})"
# A line holds a case's number, a result, or both, and may end in a full stop.
_LOOSE_LINE = rf"[ \t]*+(?i:{_CASE.pattern}[: \t]*+{_LOOSE_RESULT}?|{_LOOSE_RESULT})\.?"
# The judge's very words count even where a prompt, or the line before, runs into them.
_EXACT_ENDING = r".*(?:Case #[0-9]+|minimum time = [0-9]+ sec|destination not reachable)"
_ANSWER_LINE = re.compile(rf"^(?:{_LOOSE_LINE}|{_EXACT_ENDING})[^\S\n]*+$\n?", re.MULTILINE)


def answer_lines(output: str, labels: set[str]) -> Iterator[AnswerLine]:
    return ((line, _starts_in(line)) for line in _ANSWER_LINE.finditer(output))


def _starts_in(line: re.Match[str]) -> Iterator[AnswerStart]:
    """An answer begins where its line does, unless an earlier answer stands on the same line."""
    output = line.string
    for earlier_cases, case in enumerate(_CASE.finditer(output, line.start(), line.end())):
        follows_an_answer = earlier_cases > 0 or _RESULT.search(output, line.start(), case.start())
        position = case.start() if follows_an_answer else line.start()
        yield AnswerStart(position, label=case["number"])


def parse_answer(board: Board, case: int, answer: str) -> ParsedAnswer:
    best = shortest_time(board)
    expected = write_answer(case, best)
    result = _RESULT.search(answer)
    if not result:
        return ParsedAnswer(best, expected)
    seconds = result["seconds"]  # "not reachable" has none
    claimed = int(seconds) if seconds else None
    return ParsedAnswer(best, expected, readable=True, claimed=claimed, fault=_fault(claimed, best))


def _fault(claimed: int | None, best: int | None) -> str | None:
    if claimed == best:
        return None
    if claimed is None:
        return f"a route exists, of {best} sec"
    if best is None:
        return "no route exists: the target is walled off"
    if claimed < best:
        return f"no ride is as quick as {claimed} sec: the shortest takes {best}"
    return f"{claimed} sec is not the least: the shortest ride takes {best}"
