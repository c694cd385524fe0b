"""Cuts an output into one answer for each case, so that a missing or garbled one spoils no other."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from solvers.core.checks import AnswerStart


def split_answers(output: str, starts: Sequence[AnswerStart], labels: Sequence[str]) -> list[str]:
    """Every character goes to some case. A case that the output does not mention gets an empty answer."""
    pairs = _pair_up([opening.label for opening in starts], labels) or [(0, 0)]
    cuts = [0, *(_cut_before(output, starts[found].position) for found, _ in pairs[1:]), len(output)]
    answers = [""] * len(labels)
    for (_, case), (start, end) in zip(pairs, pairwise(cuts), strict=True):
        answers[case] = output[start:end]
    return answers


def _cut_before(output: str, position: int) -> int:
    """Blank lines belong to the answer below them."""
    cut = position
    while position and output[position - 1].isspace():
        position -= 1
        if output[position] == "\n":
            cut = position + 1
    return cut


def _pair_up(found: Sequence[str], wanted: Sequence[str]) -> list[tuple[int, int]]:
    """Which opening answers which case. After a mismatch, the nearest match brings the two back in step."""
    if len(found) == len(wanted) and not any(map(str.__eq__, found, wanted)):
        return [(case, case) for case in range(len(wanted))]  # numbered from 0, most likely
    cases_by_label = defaultdict(list)
    for case, label in enumerate(wanted):
        cases_by_label[label].append(case)

    pairs: list[tuple[int, int]] = []
    next_found = next_case = 0
    while next_found < len(found) and next_case < len(wanted):
        match = len(found), len(wanted)
        for place in range(next_found, len(found)):
            if place + next_case >= sum(match):
                break
            cases = cases_by_label.get(found[place], [])
            if (later := bisect_left(cases, next_case)) < len(cases):
                match = min(match, (place, cases[later]), key=sum)
        pairs += zip(range(next_found, match[0]), range(next_case, match[1]), strict=False)
        if match[0] < len(found):
            pairs.append(match)
        next_found, next_case = match[0] + 1, match[1] + 1
    return pairs
