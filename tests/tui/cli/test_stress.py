"""Real programs, run through the real command."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
from random import Random

import pytest

from solvers import read_file
from solvers.checking.program import Program
from solvers.checking.stress import batches
from solvers.checking.trial import try_cases
from solvers.kinds import KINDS, judge_input
from tests.helpers import MONOCYCLE, TESTS, run
from tests.solvers.test_generating import assert_strict


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    if not shutil.which("g++"):
        pytest.skip("g++ is not installed")
    folder = tmp_path_factory.mktemp("programs")
    for kind, source in ("monocycle", "boards.cpp"), ("abbott", "mazes.cpp"):
        subprocess.run(
            ["g++", "-std=c++17", "-O1", "-o", folder / kind, TESTS / "programs" / source], check=True
        )
    return lambda kind, arguments: [str(folder / kind), *arguments.split()]


def stress(kind, command, *options):
    result = run("stress", kind, "-c", shlex.join(map(str, command)), "--seed", 1, *options)
    return result.returncode, result.stdout.decode()


def caught(kind, command, saved):
    """The report and the saved cases, which must be strict and must still fail."""
    status, report = stress(kind, command, "-o", saved)
    assert status == 1, report
    assert_strict(saved)
    cases = read_file(saved).puzzles
    assert report.startswith(try_cases(Program(command, 5), cases).verdict.name)
    return report, cases


@pytest.mark.parametrize(
    ("kind", "fault", "mistake"),
    [
        ("monocycle", "no-colour", "without the colour"),
        ("monocycle", "no-heading", "without the heading"),
        ("monocycle", "any-colour", "any colour finishes"),
        ("monocycle", "free-turns", "turns are free"),
        ("monocycle", "quick-about-turn", "about-turn"),
        ("monocycle", "turning-rolls", "turning also turns the wheel"),
        ("monocycle", "faces-east", "wrong heading"),
        ("monocycle", "stops-at-target", "cannot be crossed"),
        ("monocycle", "four-colours", None),
        ("monocycle", "finds-nothing", None),
        ("abbott", "by-intersection", "by intersection"),
        ("abbott", "by-intersection RLF", "by intersection"),
        ("abbott", "by-intersection-after-first", "by intersection"),
        ("abbott", "mirrored", "swapped"),
        ("abbott", "entrance-seen", "entrance is marked"),
        ("abbott", "not-forced", "not forced"),
        ("abbott", "ends-at-once", "at once"),
        ("abbott", "two-turns", None),
    ],
)
def test_a_wrong_program_is_caught_on_a_tiny_case_and_named_if_known(
    compiled, tmp_path, kind, fault, mistake
):
    report, (case,) = caught(kind, compiled(kind, fault), tmp_path / "failing.in")
    assert report.startswith("WA")
    assert KINDS[kind].load_checks().size(case) <= 8
    named = report.partition("Likely mistake: ")[2].partition("\n")[0]
    assert mistake in named if mistake else not named


def test_state_that_is_not_reset_keeps_two_cases(compiled, tmp_path):
    report, cases = caught("monocycle", compiled("monocycle", "not-reset"), tmp_path / "failing.in")
    assert len(cases) == 2
    assert "Likely mistake" not in report


def test_a_program_that_gives_up_on_very_long_rides_is_caught(compiled):
    cases = next(batches("monocycle", 100, Random(1)))
    assert try_cases(Program(compiled("monocycle", "gives-up"), 60), cases).verdict.name == "WA"


def test_arrays_that_are_too_small_keep_the_size(compiled, tmp_path):
    report, (case,) = caught("monocycle", compiled("monocycle", "small-arrays"), tmp_path / "failing.in")
    assert f"RE (runtime error): it was killed by signal {signal.SIGABRT:d}" in report
    assert (case.rows, case.columns) == (1, 21)


@pytest.mark.parametrize(("kind", "fault"), [("monocycle", "blank-after"), ("abbott", "break-after-ten")])
def test_a_presentation_error_is_made_visible(compiled, tmp_path, kind, fault):
    report, (case,) = caught(kind, compiled(kind, fault), tmp_path / "failing.in")
    assert KINDS[kind].load_checks().size(case) <= 8
    assert report.startswith("PE")
    assert "\n    $\n" in report


@pytest.mark.parametrize(
    ("kind", "arguments"), [("monocycle", ""), ("abbott", ""), ("abbott", "- RLF"), ("abbott", "- LFR")]
)
def test_right_programs_pass_however_they_break_ties(compiled, kind, arguments):
    assert stress(kind, compiled(kind, arguments)) == (
        0,
        "AC: passed 1,000 cases (seed 1). That is evidence, not proof.\n",
    )


def test_a_right_program_in_python_passes():
    assert (
        stress("monocycle", [sys.executable, TESTS / "programs" / "textbook.py"], "--cases", 100, "-t", 60)[0]
        == 0
    )


@pytest.mark.parametrize("kind", KINDS)
def test_every_case_is_strict_judge_input(tmp_path, kind):
    for cases in batches(kind, 500, Random(1)):
        (tmp_path / "batch.in").write_text(judge_input(cases))
        assert_strict(tmp_path / "batch.in")


@pytest.mark.parametrize(
    ("script", "limit", "words"),
    [
        ("sleep 60", 0.1, "TLE"),
        ("yes", 30, "WA (wrong answer): it printed far more"),
        ("true", 30, "WA (wrong answer): the output has no answer"),
        (r"printf 'oops \033[2J' >&2; exit 3", 30, r"oops \x1b[2J"),
    ],
)
def test_unruly_programs_get_a_verdict(script, limit, words):
    status, report = stress("monocycle", ["sh", "-c", script], "-t", limit, "--cases", 2)
    assert status == 1
    assert words in report


@pytest.mark.parametrize(("ending", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 130), (None, 1)])
def test_a_program_and_its_children_do_not_outlive_the_run(tmp_path, ending, status):
    os.mkfifo(pipe := tmp_path / "alive")
    script = f"exec 3>{shlex.quote(str(pipe))}; echo started >&3; sleep 600 & {'wait' if ending else 'exit'}"
    command = [
        *MONOCYCLE,
        "stress",
        "abbott",
        "-t",
        "600",
        "--cases",
        "1",
        "-c",
        shlex.join(["sh", "-c", script]),
    ]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process, pipe.open() as alive:
        assert alive.readline() == "started\n"
        if ending:
            process.send_signal(ending)
        assert process.wait(60) == status
        assert set(alive.read().split()) <= {"started"}  # it ends only when every holder of the pipe is gone


@pytest.mark.parametrize("command", ["./no-such-program", "", "'unclosed", "a | b"])
def test_a_command_that_cannot_start_is_a_usage_error(command):
    result = run("stress", "abbott", "-c", command)
    assert (result.returncode, result.stdout) == (2, b"")
    assert result.stderr.startswith(b"monocycle: error: ")


def test_check_names_the_mistake_and_keeps_its_report_short(compiled, tmp_path):
    (given := tmp_path / "cases.in").write_text(judge_input(next(batches("monocycle", 100, Random(1)))))
    output = subprocess.run(
        compiled("monocycle", "any-colour"), input=given.read_bytes(), capture_output=True
    ).stdout
    result = run("check", given, "-", given=output)
    assert result.returncode == 1
    assert b"Likely mistake: any colour finishes" in result.stdout
    assert result.stdout.count(b"\n") < 50
