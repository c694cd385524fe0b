from itertools import chain, islice
from random import Random

import pytest

from solvers import solve
from solvers.checking.cases import what_is_unusual
from solvers.checking.homework import ROUNDS, make_homework
from solvers.checking.process import MIB, Limits
from solvers.checking.program import Program
from solvers.core.checks import shortest_length
from solvers.kinds import KINDS, judge_answers, judge_input
from solvers.monocycle.models import combined_moves
from tests.programs import compiled
from tests.solvers.test_generating import assert_strict


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("kind", "sizes"), [("monocycle", {(1, 2), (2, 1), (25, 25)}), ("abbott", {(1, 2), (9, 9)})]
)
def test_a_test_set_keeps_its_promises(tmp_path, kind, sizes, seed):
    cases, catches, _ = make_homework(kind, 100, seed)
    (tmp_path / "tests.in").write_text(judge_input(cases), newline="\n")
    assert_strict(tmp_path / "tests.in")
    assert len(set(map(KINDS[kind].content, cases))) == 100
    assert sizes <= {(case.rows, case.columns) for case in cases}
    assert sum("not reachable" in answer or "No Solution" in answer for answer in judge_answers(cases)) >= 3
    assert not what_is_unusual(cases, with_ties=False)
    listed_for = {summary: [cases[number - 1] for number in numbers] for summary, numbers in catches.items()}
    for summary, traps in KINDS[kind].checks.traps.items():
        assert set(listed_for[summary]) == set(traps[::ROUNDS])
    for mistake in (mistake for mistake in KINDS[kind].checks.mistakes if mistake.name != "ends-at-once"):
        listed = listed_for[mistake.summary]
        for variant in mistake.variants:
            assert any(shortest_length(variant(case)) != shortest_length(case.problem()) for case in listed)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", KINDS)
def test_each_mistake_fails_three_files(kind, seed):
    homework, checks = make_homework(kind, 100, seed), KINDS[kind].checks
    files = [[homework.cases[number - 1] for number in numbers] for numbers in homework.in_files()]
    assert list(map(len, files)) == [10] * 10
    for traps in checks.traps.values():
        holding = [
            {at for at, file in enumerate(files) if {*file} & {*traps[n::ROUNDS]}} for n in range(ROUNDS)
        ]
        assert all(holding) and len(set().union(*holding)) == sum(map(len, holding))
    best = {case: solve(case).length for case in homework.cases}
    for mistake in (mistake for mistake in checks.mistakes if not mistake.needs_unusual_case):
        for search in mistake.variants:
            failed = (
                file for file in files if any(shortest_length(search(case)) != best[case] for case in file)
            )
            assert len(list(islice(failed, 3))) == 3, mistake.name


@pytest.mark.parametrize("count", [1, 7, 25])
def test_a_small_set_has_each_case_in_one_file(count):
    files = make_homework("abbott", count, 1).in_files()
    assert len(files) == min(count, 10) and sorted(chain(*files)) == list(range(1, count + 1))


def test_a_judge_that_only_compares_text_is_fair_to_any_order_of_turns():
    cases = make_homework("abbott", 100, 3).cases
    for order in "FLR", "RLF", "LFR":
        trial = Program(compiled("abbott", f"- {order}"), Limits(20, 256 * MIB)).judge(cases)
        assert trial.run.output == "".join(judge_answers(cases)), order


def test_a_small_set_claims_only_what_it_holds():
    cases, catches, _ = make_homework("monocycle", 4, 1)
    assert len(cases) == 4
    assert {len(numbers) for numbers in catches.values()} >= {0, 1}


def first_length(puzzle, moves, style, rng):
    """What a search finds if it tries the moves, and breaks the queue's ties, in a random order."""
    waiting, seen = [(0, 0, puzzle.start)], set()
    while True:
        if style == "priority queue":
            waiting.sort()
        length, _, state = waiting.pop(0 if style.endswith("queue") else -1)
        if puzzle.is_goal(state):
            return length
        seen.add(state)
        ways = [way for way in moves(puzzle, state) if way[1] not in seen]
        waiting += [(length + len(route), rng.random(), to) for route, to in rng.sample(ways, len(ways))]
        if style != "recursion":  # it marks on pushing
            seen.update(to for _, to in ways)


def single(puzzle, state):
    return puzzle.moves(state)


def merged(board, state):
    return combined_moves(board, state, ("F", "LF", "RF", "LLF"))


@pytest.mark.parametrize(
    ("kind", "moves", "style"),
    [
        *((kind, single, style) for kind in KINDS for style in ("stack", "recursion")),
        *(("monocycle", merged, style) for style in ("queue", "priority queue", "stack", "recursion")),
    ],
)
@pytest.mark.parametrize("number", range(ROUNDS))
def test_each_round_of_traps_catches_a_search_whatever_its_order(kind, moves, style, number):
    traps = KINDS[kind].checks.traps.values()
    best = {case: solve(case).length for cases in traps for case in cases[number::ROUNDS]}
    for seed in range(30):
        assert any(first_length(case, moves, style, Random(seed)) > best[case] for case in best)
