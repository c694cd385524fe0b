import pytest

from solvers.checking.cases import what_is_unusual
from solvers.checking.homework import make_homework
from solvers.checking.process import MIB, Limits
from solvers.checking.program import Program
from solvers.checking.trial import Runner
from solvers.core.checks import shortest_length
from solvers.kinds import KINDS, judge_answers, judge_input
from tests.programs import compiled
from tests.solvers.test_generating import assert_strict


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("kind", "sizes"), [("monocycle", {(1, 2), (2, 1), (25, 25)}), ("abbott", {(1, 2), (9, 9)})]
)
def test_a_test_set_keeps_its_promises(tmp_path, kind, sizes, seed):
    cases, catches = make_homework(kind, 100, seed)
    (tmp_path / "tests.in").write_text(judge_input(cases), newline="\n")
    assert_strict(tmp_path / "tests.in")
    assert len(set(map(KINDS[kind].content, cases))) == 100
    assert sizes <= {(case.rows, case.columns) for case in cases}
    assert sum("not reachable" in answer or "No Solution" in answer for answer in judge_answers(cases)) >= 3
    assert not what_is_unusual(cases, with_ties=False)
    assert len(catches) == len(KINDS[kind].checks.mistakes) - (kind == "abbott")
    for mistake, numbers in catches:
        listed = [cases[number - 1] for number in numbers]
        for variant in mistake.variants:
            assert any(shortest_length(variant(case)) != shortest_length(case.problem()) for case in listed)


@pytest.mark.parametrize("order", ["FLR", "RLF", "LFR"])
def test_a_judge_that_only_compares_text_is_fair_to_any_order_of_turns(order):
    cases = make_homework("abbott", 100, 3).cases
    trial = Runner(Program(compiled("abbott", f"- {order}"), Limits(20, 256 * MIB))).try_cases(cases)
    assert trial.run.output == "".join(judge_answers(cases))


def test_a_small_set_claims_only_what_it_holds():
    cases, catches = make_homework("monocycle", 4, 1)
    assert len(cases) == 4
    assert {len(numbers) for _, numbers in catches} >= {0, 1}
