"""Works out from the states where each case begins, in a trace that has no answers between its cases."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from solvers.checking.traces.audit import Audit, Role
from solvers.checking.traces.lines import TraceLine, selections
from solvers.checking.traces.numbering import Numbering, numberings
from solvers.checking.traces.truth import Truth
from solvers.core.geometry import distance
from solvers.core.progress import OnProgress
from solvers.core.puzzle import AnyPuzzle

CONVINCING = 12
"""So many right states in a row are the opening of a case, and no accident."""
SLACK = 2
"""A numbering stays in the running while it is at most this many right states behind the best."""
MAX_SPLITS = 150
MAX_SILENT = 10
"""So many cases at the start may have printed nothing."""
MAX_FALSE_STARTS = 30
"""An endless loop passes the start again and again."""


@dataclass
class _Split:
    """Where the cases begin under one numbering."""

    numbering: Numbering
    lines: Sequence[TraceLine]
    starts: list[int]
    """Places in `lines`."""
    prints_start: bool = False
    right_lines: int = 0


class _Cut(NamedTuple):
    place: int
    right_before: int
    right_after: int


def find_cuts(
    puzzles: Sequence[AnyPuzzle], lines: Sequence[TraceLine], on_progress: OnProgress
) -> tuple[list[int], bool]:
    """Where the cases end, and whether that makes them all right. Such a split is always preferred."""
    right = _right_split(puzzles, lines, on_progress)
    if not (best := right or _likeliest_split(puzzles, lines, on_progress)):
        return [], False
    # A case begins just after the last state of the one before, so that it keeps its header.
    ends = [start for start in best.starts[1:] if start < len(best.lines)]
    return [best.lines[start - 1].number + 1 if start else 0 for start in ends], bool(right)


def _first_splits(truth: Truth, lines: Sequence[TraceLine], on_progress: OnProgress) -> Iterator[_Split]:
    """One for each numbering that puts the first line near this puzzle's start."""
    for selection in selections(lines):
        for as_moves in True, False:
            for numbering in numberings(truth.puzzle, truth.tracing, selection, as_moves):
                on_progress(0)
                yield _Split(numbering, selection, [0])


def _right_split(
    puzzles: Sequence[AnyPuzzle], lines: Sequence[TraceLine], on_progress: OnProgress
) -> _Split | None:
    """Follows every numbering and every cut that leaves the cases so far right."""
    running: list[_Split] = []
    may_be_first = True  # the cases before this one may have printed nothing
    for case, puzzle in enumerate(puzzles):
        truth = Truth(puzzle)
        if may_be_first:
            running += [
                replace(split, starts=[0] * (case + 1)) for split in _first_splits(truth, lines, on_progress)
            ]
            may_be_first = case < MAX_SILENT and truth.may_be_silent
        following: dict[tuple[int, int], _Split] = {}
        for split in sorted(running, key=_merit, reverse=True):
            on_progress(case / len(puzzles))
            for end, count in _right_ends(split, truth):
                key, total = (id(split.numbering), end), split.right_lines + count
                if end and (key not in following or total > following[key].right_lines):
                    following[key] = replace(split, starts=[*split.starts, end], right_lines=total)
        running = list(following.values())
        if not may_be_first and all(split.starts[-1] == len(split.lines) for split in running):
            break
    return max((split for split in running if split.starts[-1] == len(split.lines)), key=_merit, default=None)


def _merit(split: _Split) -> tuple[int, float, int]:
    """Of equal splits, the first to cut is best: a case may open with states that it drops."""
    return split.right_lines, -split.numbering.oddness(), -split.starts[-1]


def _right_ends(split: _Split, truth: Truth) -> Iterator[tuple[int, int]]:
    """Each place where a right search of this case could end, with the number of its right states."""
    audit, begin = Audit(truth, split.numbering), split.starts[-1]
    if begin == len(split.lines) or truth.may_be_silent:
        yield begin, 0
    for place in range(begin, min(len(split.lines), begin + truth.most_lines)):
        audit.take(split.lines[place])
        if audit.fault or audit.last.role is Role.STRAY:
            return
        if audit.may_end():
            yield place + 1, audit.right_lines


def _likeliest_split(
    puzzles: Sequence[AnyPuzzle], lines: Sequence[TraceLine], on_progress: OnProgress
) -> _Split | None:
    """For a search that goes wrong somewhere."""
    truth = Truth(puzzles[0])
    splits = []
    for split in _first_splits(truth, lines, on_progress):
        opening = _audit(truth, split.numbering, split.lines, 0, CONVINCING)
        splits.append((opening.right_lines, replace(split, prints_start=_prints_start(opening))))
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
    return max(running, key=lambda split: split.right_lines + _last_case(split, truth), default=None)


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
