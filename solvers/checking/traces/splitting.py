"""Parts a trace from the answers, and a trace of several cases into one for each."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from solvers.checking.splitting import SplitOutput, labels_of, split_answers, split_output
from solvers.checking.traces.cuts import find_cuts
from solvers.checking.traces.lines import lines_of, parse_line, without_crash_numbers
from solvers.core.progress import OnProgress, no_progress
from solvers.core.puzzle import AnyPuzzle
from solvers.kinds import kind_of

# `stress` saves these notes below the trace, so that `--trace` knows all that it knew.
ANSWER_NOTE = "# monocycle: the trace ends here. The program answered:\n"
CUT_SHORT_NOTE = "# monocycle: the trace ends here, before the search was over.\n"
SAMPLE_NOTE = "# monocycle: the same program on a sample case, which shows its numbering:\n"


class CaseTrace(NamedTuple):
    text: str
    first_line: int
    """Its number among the lines of the whole trace."""
    answer: str
    """Empty if the trace came without it."""
    finished: bool
    sample: str
    """The same program's trace of the sample case, if it was saved too."""
    may_be_right: bool
    """The cuts were worked out from the states, and some numbering makes those of every case right."""


def without_answers(puzzles: Sequence[AnyPuzzle], text: str) -> SplitOutput:
    """A heading such as `Case #1` is no answer if no result comes with it."""
    parts, checks = split_output(puzzles, text), kind_of(puzzles[0]).checks
    return parts if checks.parse_answer(puzzles[0], 1, parts.answers).readable else SplitOutput("", text)


def split_trace(
    puzzles: Sequence[AnyPuzzle], text: str, on_progress: OnProgress = no_progress
) -> list[CaseTrace]:
    """One for each puzzle, in order. Those that the trace does not get to have an empty one."""
    text, _, sample = without_crash_numbers(text.replace("\r\n", "\n")).partition(SAMPLE_NOTE)
    text, is_cut_short, _ = text.partition(CUT_SHORT_NOTE)
    text, _, noted = text.partition(ANSWER_NOTE)
    output, trace = without_answers(puzzles, text)
    checks, labels, texts = kind_of(puzzles[0]).checks, labels_of(puzzles), lines_of(trace)
    answers = split_answers(noted or output, list(checks.find_starts(noted or output, set(labels))), labels)
    ends = _ends_by_answers(text, checks.answer_lines(text, set(labels)), answers) if output else []
    may_be_right = False
    if len(puzzles) > 1 and 2 * len(set(ends)) <= len(puzzles):  # no answers, or a buffer held them back
        lines = [parse_line(place, text) for place, text in enumerate(texts)]
        ends, may_be_right = find_cuts(puzzles, lines, on_progress)
    cuts = [0, *ends[: len(puzzles) - 1]]
    cuts += [len(texts)] * (len(puzzles) + 1 - len(cuts))
    return [
        CaseTrace("".join(texts[start:end]), start + 1, answer, not is_cut_short, sample, may_be_right)
        for (start, end), answer in zip(pairwise(cuts), answers, strict=True)
    ]


def _ends_by_answers(text: str, answer_lines: Iterable[re.Match[str]], answers: Sequence[str]) -> list[int]:
    """For each case, how many lines of the trace stand above the last line of its answer."""

    def count_lines(piece: str) -> int:
        return sum(not line.isspace() for line in lines_of(piece))

    above, end = [0], 0
    for line in answer_lines:
        above.append(above[-1] + count_lines(text[end : line.start()]))
        end = line.end()
    return [above[min(last, len(above) - 1)] for last in accumulate(map(count_lines, answers))]
