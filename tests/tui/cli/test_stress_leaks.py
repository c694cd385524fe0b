"""What a student gets back holds nothing of the teacher's tests, but each file's name and verdict."""

import json
from pathlib import Path

import pytest

from solvers.checking.cases import plan_for_explaining
from solvers.checking.homework import make_homework
from tests.helpers import TESTS
from tests.programs import FOR_A_CLASS, needs_a_sandbox

SECRET = "Zq7Secret"
MARKED_MAZE = f"{SECRET}\n7 3 N 5 4\n6 3 NF *\n5 3 NR *\n0\nEND\n"
FAILS_ON_THE_SECRET_ALONE = f"""import sys
sys.path.insert(0, {str(TESTS.parent)!r})
from solvers import read_text
from solvers.kinds import judge_answers
text = sys.stdin.read()
print(*judge_answers(read_text(text).puzzles), sep="", end="", flush=True)
sys.exit({SECRET!r} in text)
"""


@pytest.fixture
def hand_in(monocycle):
    """Marks a class on the marked maze. Gives the JSON rows, and all the text that the students get."""
    Path("tests").mkdir()
    Path("tests/01.in").write_text(MARKED_MAZE)
    Path("class").mkdir()

    def mark(programs, *flags):
        for name, text in programs.items():
            Path("class", name).write_text(text)
        words = "stress", "class", "--input", "tests", "--cases", 4, "--json", "-o", "reports"
        rows = list(map(json.loads, monocycle(*words, *flags)[1].splitlines()))
        return rows, "".join(path.read_text("utf-8") for path in sorted(Path("reports").iterdir()))

    return mark


def assert_nothing_of_the_maze(text):
    assert [part for part in (SECRET, "7 3 N 5 4", "(7,3) (6,3)") if part in text] == []


def test_a_program_that_is_slow_or_echoes_learns_nothing(hand_in):
    echo = "import sys\ntext = sys.stdin.read()\nprint(text)\nprint(text, file=sys.stderr)\n"
    programs = {
        "crash.py": "import sys\nraise ValueError(sys.stdin.read())",
        "echo.py": echo,
        "slow.py": f"{echo}import time\ntime.sleep(60)",
    }
    rows, text = hand_in(programs, "-t", 1, *FOR_A_CLASS)
    assert [row["verdict"] for row in rows] == ["RE", "WA", "TLE"]
    assert_nothing_of_the_maze(text + str(rows))
    assert text.count("On an input that monocycle made") == 3 and "    TLE" in text and ": 01.in" in text


@needs_a_sandbox
def test_a_program_cannot_save_the_tests_for_a_later_run(hand_in):
    saver = """import os, sys
text = sys.stdin.read()
for folder in ".", "..", "/tmp", "/dev/shm", os.environ["TMPDIR"], os.environ["HOME"], sys.path[0]:
    try:
        with open(folder + "/saved", "a+") as file:
            file.write(text)
            file.seek(0)
            print(repr(file.read()), file=sys.stderr)
    except OSError:
        pass
sys.exit(1)"""
    _, text = hand_in({"saver.py": saver}, "-t", 30)
    assert "Standard error:" in text and "END\\n" in text
    assert_nothing_of_the_maze(text)


def test_if_our_cases_find_nothing_the_report_says_just_that(hand_in):
    (row,), _ = hand_in({"ann.py": FAILS_ON_THE_SECRET_ALONE}, "-t", 30, "--no-sandbox")
    assert (row["verdict"], row["input"], Path("reports/ann.py.in").exists()) == ("RE", None, False)
    assert Path("reports/ann.py.txt").read_text() == (
        "RE (runtime error): it passed 0 of 1 file.\n"
        "    RE: 01.in\n\n"
        "Your teacher's tests are not shown, and monocycle's own cases found no failure.\n"
    )


def test_one_program_is_explained_from_the_input(monocycle):
    Path("maze.in").write_text(MARKED_MAZE)
    Path("mine.py").write_text(f"assert input() != {SECRET!r}")
    assert SECRET in monocycle("stress", "mine.py", "--input", "maze.in")[1]


@pytest.mark.parametrize("seed", range(3))
def test_the_seed_of_the_tests_does_not_draw_them_again(seed):
    """A maze's name is random, so no two mazes share one by chance."""
    ours = {case.name for batch in plan_for_explaining("abbott", 200, seed).ordinary for case in batch}
    assert ours.isdisjoint(case.name for case in make_homework("abbott", 100, seed).cases)
