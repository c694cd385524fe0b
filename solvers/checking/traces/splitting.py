"""Parts a trace from the answers, and a trace of several cases into one for each."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

from solvers.checking.splitting import SplitOutput, labels_of, split_answers, split_output
from solvers.checking.traces.audit import Audit, Role
from solvers.checking.traces.lines import TraceLine, lines_of, parse_line, selections
from solvers.checking.traces.numbering import Numbering, numberings
from solvers.checking.traces.truth import Truth
from solvers.core.geometry import distance
from solvers.core.progress import OnProgress, no_progress
from solvers.core.puzzle import AnyPuzzle
from solvers.kinds import kind_of

CONVINCING = 12
"""So many right states in a row are the opening of a case, and no accident."""
SLACK = 2
"""A numbering stays in the running while it is at most this many right states behind the best."""
MAX_SPLITS = 150
MAX_FALSE_STARTS = 30
"""An endless loop passes the start again and again."""


class CaseTrace(NamedTuple):
    text: str
    first_line: int
    """Its number among the lines of the whole trace."""
    answer: str
    """Empty unless the answers were mixed in."""


def without_answers(puzzles: Sequence[AnyPuzzle], text: str) -> SplitOutput:
    """A heading such as `Case #1` is no answer if no result comes with it."""
    parts, checks = split_output(puzzles, text), kind_of(puzzles[0]).load_checks()
    return parts if checks.parse_answer(puzzles[0], 1, parts.answers).readable else SplitOutput("", text)


def split_trace(
    puzzles: Sequence[AnyPuzzle], text: str, on_progress: OnProgress = no_progress
) -> list[CaseTrace]:
    """One for each puzzle, in order. Those that the trace does not get to have an empty one."""
    output, trace = without_answers(puzzles, text)
    checks, labels, texts = kind_of(puzzles[0]).load_checks(), labels_of(puzzles), lines_of(trace)
    answers = split_answers(output, list(checks.find_starts(output, set(labels))), labels)
    ends = _ends_by_answers(text, checks.answer_lines(text, set(labels)), answers) if output else []
    if len(puzzles) > 1 and 2 * len(set(ends)) <= len(puzzles):  # no answers, or a buffer held them back
        ends = _cuts(puzzles, [parse_line(place, text) for place, text in enumerate(texts)], on_progress)
    cuts = [0, *ends[: len(puzzles) - 1]]
    cuts += [len(texts)] * (len(puzzles) + 1 - len(cuts))
    return [
        CaseTrace("".join(texts[start:end]), start + 1, answer)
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


@dataclass
class _Split:
    """Where the cases begin under one numbering."""

    numbering: Numbering
    lines: Sequence[TraceLine]
    starts: list[int]
    """Places in `lines`."""
    prints_start: bool
    right_lines: int = 0


class _Cut(NamedTuple):
    place: int
    right_before: int
    right_after: int


def _cuts(puzzles: Sequence[AnyPuzzle], lines: Sequence[TraceLine], on_progress: OnProgress) -> list[int]:
    """A case begins just after the last state of the one before, so that it keeps its header."""
    truth = Truth(puzzles[0])
    splits = []
    for selection in selections(lines):
        for as_moves in True, False:
            for numbering in numberings(truth.puzzle, truth.tracing, selection, as_moves):
                on_progress(0)
                opening = _audit(truth, numbering, selection, 0, CONVINCING)
                splits.append(
                    (opening.right_lines, _Split(numbering, selection, [0], _prints_start(opening)))
                )
    most = max((count for count, _ in splits), default=0)
    splits.sort(key=lambda pair: pair[1].numbering.oddness() - pair[0])
    running = [split for count, split in splits if count >= most - SLACK][:MAX_SPLITS]
    for case, puzzle in enumerate(puzzles[1:], 1):
        if all(split.starts[-1] == len(split.lines) for split in running):
            break
        before, truth = truth, Truth(puzzle)
        for split in running:
            on_progress(case / len(puzzles))
            _find_next_case(split, before, truth)
        most = max(split.right_lines for split in running)
        running = [split for split in running if split.right_lines >= most - SLACK]
    if not running:
        return []
    best = max(running, key=lambda split: split.right_lines + _last_case(split, truth))
    ends = [start for start in best.starts[1:] if start < len(best.lines)]
    return [best.lines[start - 1].number + 1 if start else 0 for start in ends]


def _last_case(split: _Split, truth: Truth) -> int:
    return _audit(truth, split.numbering, split.lines, split.starts[-1], CONVINCING).right_lines


def _find_next_case(split: _Split, current: Truth, following: Truth) -> None:
    """Cut where the right states of this case and of the next one's opening add up to most."""
    audit, begin, end = Audit(current, split.numbering), split.starts[-1], len(split.lines)
    may_be_silent = not split.prints_start and set(following.needed) <= set(following.opening)
    enough = min(CONVINCING // 2, len(following.needed) - 1)
    cuts: list[_Cut] = []
    is_over = is_found = False
    for place in range(begin, min(end, begin + current.most_lines)):
        so_far = audit.right_lines
        count = _opening_at(split, following, place) if place > begin or not split.prints_start else 0
        if not is_over:
            audit.take(split.lines[place])
            is_over = bool(audit.fault) or audit.last.role is Role.STRAY
        is_complete = is_over and bool(audit.goal or not audit.first_missing())
        if count or (is_complete and may_be_silent):
            cuts.append(_Cut(place, so_far, count))
        is_found = is_found or count >= max(1, enough)
        if (
            is_over
            and cuts
            and (len(cuts) > MAX_FALSE_STARTS or is_found or (is_complete and cuts[-1].place == place))
        ):
            break
    if not is_over or not cuts:
        cuts.append(_Cut(end, audit.right_lines, 0))
    cut = max(cuts, key=lambda cut: cut.right_before + cut.right_after)
    split.starts.append(cut.place)
    split.right_lines += cut.right_before


def _opening_at(split: _Split, truth: Truth, place: int) -> int:
    """How many right states follow, if a case begins here."""
    first = split.numbering.read(split.lines[place], split.numbering.layout)
    if not first or distance(first.cell, truth.puzzle.start.cell) > len(truth.opening):
        return 0
    audit = _audit(truth, split.numbering, split.lines, place, 1)
    if not audit.right_lines or _prints_start(audit) != split.prints_start:
        return 0
    return _audit(truth, split.numbering, split.lines, place, CONVINCING).right_lines


def _audit(truth: Truth, numbering: Numbering, lines: Sequence[TraceLine], start: int, enough: int) -> Audit:
    """From some line on, until it goes wrong or has enough right states."""
    audit = Audit(truth, numbering)
    for line in lines[start : start + 8 * enough]:
        audit.take(line)
        if audit.fault or audit.steps[-1].role is Role.STRAY or audit.right_lines >= enough:
            break
    return audit


def _prints_start(audit: Audit) -> bool:
    """Whether the first line is one of the opening states, rather than a move from one."""
    return audit.steps[0].state in audit.truth.opening and audit.steps[0].role is Role.NEW
