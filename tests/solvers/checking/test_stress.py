"""Real programs with known faults, each taken to its cause."""

import sys
from types import SimpleNamespace

import pytest

from solvers import read_file
from solvers.checking.cases import Plan, our_plan, what_is_unusual
from solvers.checking.explaining import explain
from solvers.checking.marking import InputFile, mark_files, mark_our_cases
from solvers.checking.process import MIB, Limit, Limits
from solvers.checking.program import Program
from solvers.core.checks import shortest_length
from solvers.kinds import KINDS, judge_input
from tests.helpers import board
from tests.programs import CHECKER_CASES, PROGRAMS, compiled
from tests.solvers.test_generating import assert_strict

LIMITS = Limits(20, 256 * MIB)
RARELY_SHOWN = ["entrance-seen", "two-turns", "last-goal", "first-step", "only-right"]


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    """On a busy machine, the search for a cause would run out of time."""
    monkeypatch.setattr("solvers.checking.timing.SECONDS_FOR_CASES_ALONE", 600)


def stressed(command, plan, limits=LIMITS):
    """The mark and the explanation for a plan of ours, or for the cases of one file."""
    program = Program(command, limits)
    if isinstance(plan, Plan):
        mark, failure = mark_our_cases(program, plan, lambda *_: None)
    else:
        mark, failure = mark_files(program, [InputFile("cases.in", plan)], lambda *_: None)
    if not failure:
        return SimpleNamespace(mark=mark, failure=None)
    found = explain(failure, program, None, lambda *_: None)
    return SimpleNamespace(mark=mark, failure=found.trial, diagnosis=found.diagnosis, unusual=found.unusual)


def cause_of(result):
    return result.diagnosis and result.diagnosis.cause.name


def caught(tmp_path, kind, arguments, count=40):
    """The result, whose cases must be strict and must still fail."""
    result = stressed(compiled(kind, arguments), our_plan(kind, count, 1))
    (tmp_path / "failing.in").write_text(judge_input(result.failure.cases), newline="\n")
    assert_strict(tmp_path / "failing.in")
    again = Program(compiled(kind, arguments), LIMITS).judge(result.failure.cases)
    assert again.verdict == result.failure.verdict
    return result


@pytest.mark.parametrize(
    ("kind", "fault", "cause"),
    [
        ("monocycle", "no-colour", "seen-without-colour"),
        ("monocycle", "no-heading", "seen-without-heading"),
        ("monocycle", "any-colour", "any-colour"),
        ("monocycle", "any-colour debug", "any-colour"),
        ("monocycle", "free-turns", "free-turns"),
        ("monocycle", "quick-about-turn", "quick-about-turn"),
        ("monocycle", "turning-rolls", "turning-rolls"),
        ("monocycle", "faces-east", "start-heading"),
        ("monocycle", "stops-at-target", "target-not-crossed"),
        ("monocycle", "four-colours", "four-colours"),
        ("monocycle", "six-colours", "six-colours"),
        ("monocycle", "bounds-swapped", "bounds-swapped"),
        ("monocycle", "last-row", "last-row-or-column"),
        ("monocycle", "extra-column", "beyond-the-edge"),
        ("monocycle", "heading-order", "heading-order"),
        ("monocycle", "merged-moves", "unequal-costs"),
        ("monocycle", "only-right", None),
        ("monocycle", "finds-nothing", None),
        ("abbott", "by-intersection", "seen-without-heading"),
        ("abbott", "by-intersection RLF", "seen-without-heading"),
        ("abbott", "by-intersection-after-first", "seen-without-heading"),
        ("abbott", "mirrored", "left-right-swapped"),
        ("abbott", "entrance-seen", "entrance-seen"),
        ("abbott", "not-forced", "first-move-not-forced"),
        ("abbott", "heading-order", "heading-order"),
        ("abbott", "last-row", "last-row-or-column"),
        ("abbott", "stops-at-entrance", "route-printing"),
        ("abbott", "reversed", "route-printing"),
        ("abbott", "no-entrance", "route-printing"),
        ("abbott", "two-turns", "turns-lost"),
        ("abbott", "first-step", "first-step-not-tested"),
        ("abbott", "last-goal", "not-shortest"),
    ],
)
def test_a_wrong_answer_shrinks_to_a_tiny_ordinary_case_and_is_named_if_known(tmp_path, kind, fault, cause):
    result = caught(tmp_path, kind, fault, 300 if fault in RARELY_SHOWN else 100 if kind == "abbott" else 20)
    (judgement,) = result.failure.judgements
    assert judgement.is_answer_wrong
    assert KINDS[kind].checks.size(judgement.puzzle) <= 8
    assert (cause_of(result), what_is_unusual(result.failure.cases, with_ties=True)) == (cause, [])


@pytest.mark.parametrize(
    ("kind", "fault", "cause", "trait"),
    [
        ("abbott", "ends-at-once", "ends-at-once", "entrance"),
        ("abbott", "end-prefix", "name-reading", "name"),
    ],
)
def test_an_unusual_case_fails_a_program_last(tmp_path, kind, fault, cause, trait):
    result = caught(tmp_path, kind, fault, 60)
    (unusual,) = result.unusual
    assert (cause_of(result), trait in unusual) == (cause, True)


def test_marking_seen_too_late_runs_out_of_memory_where_many_routes_tie():
    plan = [board("ST"), *read_file(CHECKER_CASES / "many-ties-board.in").puzzles]
    result = stressed(compiled("monocycle", "seen-too-late"), plan, Limits(20, 48 * MIB))
    assert (result.failure.verdict.name, cause_of(result)) == ("MLE", "seen-too-late")
    assert result.unusual == ("very many routes tie",)


def test_a_negative_index_in_python_is_modelled():
    (mistake,) = (
        mistake for mistake in KINDS["monocycle"].checks.mistakes if mistake.name == "negative-index"
    )
    wrapping = board("S T . . . .")  # five squares north, round the edge, where the true ride must turn first
    assert [shortest_length(variant(wrapping)) for variant in mistake.variants] == [5, 5]


def test_state_that_is_not_reset_keeps_two_cases(tmp_path):
    result = caught(tmp_path, "monocycle", "not-reset")
    assert (len(result.failure.cases), cause_of(result)) == (2, "not-reset")


def test_a_program_that_stops_after_one_case_is_not_said_to_keep_state():
    script = "import sys; from solvers import *; from solvers.kinds import judge_answers\n"
    script += "print(next(judge_answers(read_text(sys.stdin.read()).puzzles)), end='')"
    result = stressed([sys.executable, "-c", script], [board("ST"), board("S T")])
    assert (len(result.failure.cases), cause_of(result)) == (2, None)


def test_debug_prints_that_overflow_a_batch_are_no_flood():
    limits = LIMITS._replace(output=20_000)
    result = stressed(compiled("monocycle", "- debug"), Plan([[board("S.. ..T")] * 30], [], 30), limits)
    assert (result.mark.cases, result.failure.verdict.name, cause_of(result)) == (30, "WA", "debug-output")


def test_batches_shrink_to_suit_a_slow_right_program(monkeypatch):
    monkeypatch.setattr("solvers.checking.shrinker.MAX_RUNS", 2)  # there is no hang for it to find
    script = "import sys, time; count = sys.stdin.read().count('S'); time.sleep(0.1 * count)\n"
    script += (
        "print(*(f'Case #{n + 1}\\ndestination not reachable\\n' for n in range(count)), sep='\\n', end='')"
    )
    tiny, larger = board("S#T"), board("S#T......")
    plan = Plan([[tiny] * 2 + [larger] * 6], unusual=[], total=8)
    result = stressed([sys.executable, "-S", "-c", script], plan, Limits(0.6, 256 * MIB))
    assert (result.mark.cases, result.failure) == (8, None)


def test_a_loop_is_shrunk_without_waiting_and_uses_up_the_limit_once(monkeypatch):
    events, judge_within = [], Program.judge_within

    def recorded(self, cases, limits):
        trial = judge_within(self, cases, limits)
        events.append("whole limit" if limits == self.limits else trial.run.exceeded)
        return trial

    monkeypatch.setattr(Program, "judge_within", recorded)
    monkeypatch.setattr("solvers.checking.timing.SECONDS_FOR_SHRINKING_A_RUNAWAY", 600)
    # Only processor time stops the short runs here, however busy the machine is.
    brief_limits = Program.brief_limits
    monkeypatch.setattr(Program, "brief_limits", lambda *given: brief_limits(*given)._replace(seconds=20))
    outcome = stressed(compiled("abbott", "circles"), our_plan("abbott", 100, 1), LIMITS._replace(seconds=1))
    assert (outcome.mark.verdict.name, outcome.failure.checks.size(*outcome.failure.cases)) == ("TLE", 0)
    assert events.count("whole limit") == 1
    assert events[: events.index("whole limit")].count(Limit.TIME) > 3


def test_a_right_program_that_is_busy_on_a_tiny_case_is_only_a_suspect():
    script = "import sys, time; boards = sys.stdin.read().split()[2:-2:3]\n"
    script += "while 'S##T' in boards and time.process_time() < 0.5: pass\n"
    script += "answers = (f'Case #{n + 1}\\ndestination not reachable\\n' for n in range(len(boards)))\n"
    script += "print(*answers, sep='\\n', end='')"
    plan = Plan([[board("S#T"), board("S##T")]], unusual=[], total=2)
    result = stressed([sys.executable, "-S", "-c", script], plan)
    assert (result.mark.cases, result.failure) == (2, None)


def test_a_program_that_gives_up_on_very_long_rides_is_caught():
    program = Program(compiled("monocycle", "gives-up"), LIMITS)
    assert any(program.judge(cases).verdict for cases in our_plan("monocycle", 150, 1).ordinary)


def test_arrays_that_are_too_small_keep_the_size():
    failure = stressed(
        compiled("monocycle", "small-arrays"), [board("ST" + "." * 23 + " " + "#" * 25)]
    ).failure
    assert (failure.verdict.name, [(case.rows, case.columns) for case in failure.cases]) == ("RE", [(1, 21)])


@pytest.mark.parametrize(("kind", "fault"), [("monocycle", "blank-after"), ("abbott", "break-after-ten")])
def test_a_presentation_error_shrinks_too(tmp_path, kind, fault):
    failure = caught(tmp_path, kind, fault, 100).failure
    assert (failure.verdict.name, len(failure.cases)) == ("PE", 1)
    assert KINDS[kind].checks.size(failure.cases[0]) <= 8


@pytest.mark.parametrize(
    ("kind", "arguments"), [("monocycle", ""), ("abbott", ""), ("abbott", "- RLF"), ("abbott", "- LFR")]
)
def test_right_programs_pass_however_they_break_ties(kind, arguments):
    result = stressed(compiled(kind, arguments), our_plan(kind, 150, 1))
    assert (result.mark.cases, result.failure) == (150, None)


def test_a_right_program_in_python_passes():
    assert not stressed([sys.executable, PROGRAMS / "textbook.py"], our_plan("monocycle", 20, 1)).failure


@pytest.mark.parametrize("kind", KINDS)
def test_every_case_is_strict_and_the_tiny_come_first_and_the_unusual_last(tmp_path, kind):
    plan = our_plan(kind, 300, 1)
    ordinary, unusual = list(plan.ordinary), list(plan.unusual)
    assert sum(map(len, ordinary + unusual)) == 300
    assert max(map(KINDS[kind].checks.size, ordinary[0])) <= 8
    assert not any(what_is_unusual(cases, with_ties=False) for cases in ordinary)
    assert all(len(what_is_unusual([case], with_ties=True)) == 1 for cases in unusual for case in cases)
    for cases in ordinary + unusual:
        (tmp_path / "batch.in").write_text(judge_input(cases), newline="\n")
        assert_strict(tmp_path / "batch.in")
