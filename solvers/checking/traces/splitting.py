"""Cuts a trace into its cases, only where the text itself shows a boundary: an answer or a header."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from solvers.checking.splitting import SplitOutput, answer_lines, labels_of, split_answers, split_output
from solvers.core.puzzle import AnyPuzzle
from solvers.kinds import kind_of

MAX_TRACE_BYTES = 8 * 2**20
"""The longest trace: four times what a wordy print of every move on a 25×25 board takes."""

# `stress` saves these notes below the trace, so that `--trace` knows all that it knew.
ANSWER_NOTE = "# monocycle: the trace ends here. The program answered:\n"
CUT_SHORT_NOTE = "# monocycle: the trace ends here, before the search was over.\n"
SAMPLE_NOTE = "# monocycle: the same program on a sample case, which shows its numbering:\n"

_NO_NUMBERS = str.maketrans("", "", "-0123456789 ")


class CaseTrace(NamedTuple):
    lines: Sequence[str]
    first_line: int = 1
    answer: str = ""
    finished: bool = True
    """Whether the trace is whole: the program neither crashed nor was stopped, and no text was cut."""
    sample: str = ""
    """The same program's trace of the sample case, if it was saved too."""
    is_unsplit: bool = False
    """Whether the cases have no boundaries. The first one then has all the lines."""


def without_answers(puzzles: Sequence[AnyPuzzle], text: str) -> SplitOutput:
    """The answers, and the other lines. A heading such as `Case #1` is no answer without a result."""
    parts, checks = split_output(puzzles, text), kind_of(puzzles[0]).checks
    return parts if checks.parse_answer(puzzles[0], 1, parts.answers).readable else SplitOutput("", text)


def split_trace(puzzles: Sequence[AnyPuzzle], text: str) -> list[CaseTrace]:
    """A trace for each puzzle. No state is read here, so this is quick for a long file too."""
    text, _, sample = text.replace("\r\n", "\n").partition(SAMPLE_NOTE)
    text, is_cut_short, _ = text.partition(CUT_SHORT_NOTE)
    text, _, noted = text.partition(ANSWER_NOTE)
    output, trace = without_answers(puzzles, text)
    answers = split_answers(puzzles, noted or output)
    lines = trace.removesuffix("\n").split("\n") if trace else []
    ends = _ends_by_answers(puzzles, text, answers) if output else []
    if 2 * len(set(ends)) <= len(puzzles):  # there are no answers, or a buffer held them back
        ends = _ends_by_headers(lines, labels_of(puzzles))
    is_unsplit = len(puzzles) > 1 and not ends
    cuts = [0, *(ends or [len(lines)] * len(puzzles))[: len(puzzles) - 1], len(lines)]
    return [
        CaseTrace(lines[start:end], start + 1, answer, not is_cut_short, sample, is_unsplit)
        for (start, end), answer in zip(pairwise(cuts), answers, strict=True)
    ]


def _ends_by_answers(puzzles: Sequence[AnyPuzzle], text: str, answers: Sequence[str]) -> list[int]:
    """For each case, how many lines of the trace stand above the last line of its answer."""

    def count_lines(piece: str) -> int:
        return len(re.findall(r"\S.*", piece))

    above, end = [0], 0
    for line, _ in answer_lines(puzzles, text):
        above.append(above[-1] + count_lines(text[end : line.start()]))
        end = line.end()
    return [above[min(last, len(above) - 1)] for last in accumulate(map(count_lines, answers))]


def _ends_by_headers(lines: Sequence[str], labels: Sequence[str]) -> list[int]:
    """Where each case ends, if the first or the last line comes once for each, but for numbers and names."""
    names = {label for label in labels if not label.isdigit()}
    named = (re.sub(r"\w+", lambda word: "" if word[0] in names else word[0], line) for line in lines)
    shapes = [(not line, line.translate(_NO_NUMBERS)) for line in (named if names else lines)]
    counts = Counter(shapes)
    if len(counts) > 1 and counts[shapes[0]] == len(labels):
        return [place for place, shape in enumerate(shapes) if place and shape == shapes[0]]
    if len(counts) > 1 and counts[shapes[-1]] == len(labels):
        return [place for place, shape in enumerate(shapes, 1) if shape == shapes[-1]]
    return []
