"""`stress`, `check` and `generate --tests`, as a user calls them, but in this process."""

import json
import shlex
import shutil
import sys
from functools import partial
from pathlib import Path

import pytest

from solvers import read_text
from solvers.checking.cases import our_plan
from solvers.checking.process import MIB, Limits
from solvers.checking.program import Program
from solvers.kinds import judge_input
from tests.programs import CHECKER_CASES, FOR_A_CLASS, RIGHT, TEXTBOOK, TINY_INPUT, compiled, needs


def c_program(statement):
    return f"""#include <stdio.h>
int cells[4], rows;
int main(void) {{
#ifndef ONLINE_JUDGE
    freopen("local.txt", "r", stdin);
#endif
    {statement}
    return 0;
}}"""


def java_program(statement):
    return f"""package homework; // public class Old
class Helper {{ public static class Node {{}} }}
public class Ride {{
    public static void main(String[] words) throws Exception {{
        int rows = System.in.read(), cells[] = new int[4];
        {statement}
    }}
}}"""


def case(name, text, verdict, line, cause=None, limit=30):
    tool = {".c": "gcc", ".cpp": "g++", ".java": "javac"}.get(Path(name).suffix, sys.executable)
    if sys.platform == "win32" and name in ("index.c", "hang.c", "crash.cpp", "hang.py", "hungry.py"):
        line = None  # finding it takes a sanitizer or SIGABRT
    return pytest.param(name, text, limit, (verdict, line, cause), marks=needs(tool), id=name)


@pytest.mark.parametrize(
    ("name", "text", "limit", "expected"),
    [
        case("index.c", c_program('scanf("%d", &rows); printf("%d", cells[rows + 2]);'), "WA", 7),
        case("hang.c", c_program('scanf("%d", &rows); for (;;) rows ^= 1;'), "TLE", 7, limit=0.1),
        case("silent.c", c_program("if (!rows) return 0;"), "WA", None),
        case("file.c", c_program('freopen("in.txt", "r", stdin);'), "WA", 7, "reads-a-file"),
        case("broken.cpp", c_program("rows = ;"), "CE", 7),
        case("crash.cpp", c_program('scanf("%d", &rows); cells[rows << 28] = 1;'), "RE", 7),
        case("crash.java", java_program("cells[rows] = 1;"), "RE", 6),
        case("hang.java", java_program("while (rows > 0) Thread.sleep(1000);"), "TLE", 6, limit=1),
        case("crash.py", "def read():\n    return [][len(input())]\nread()", "RE", 2),
        case("hang.py", "import time\ninput()\ntime.sleep(60)", "TLE", 3, limit=0.3),
        case("hungry.py", "held = [input()]\nwhile True: held.append(b'x' * 10**6)", "MLE", 2),
        case("broken.py", "\nprint 'old'", "CE", 2),
        case("file.py", "# open('old.txt')\nopen('in.txt')", "RE", 2, "reads-a-file"),
    ],
)
def test_the_students_own_line_is_found(monocycle, name, text, limit, expected):
    Path(name).write_text(text)
    status, output, _ = monocycle("stress", name, "--input", "tiny.in", "-t", limit, "-m", 100, "--json")
    found = json.loads(output)
    assert (status, (found["verdict"], found["line"], found["cause"])) == (1, expected)
    assert {path.name for path in Path().iterdir()} == {name, "tiny.in"}


def test_a_report_quotes_the_line_and_prints_the_board_once(monocycle):
    Path("mine.py").write_text("import sys\nprint('\\tdebug \\x1b[2J', file=sys.stderr)\n[][len(input())]")
    status, report, _ = monocycle("stress", "mine.py", "--input", "tiny.in", "-o", "failing.in")
    assert (status, Path("failing.in").read_text()) == (1, TINY_INPUT)
    assert "mine.py:3: [][len(input())]" in report
    assert r"        debug \x1b[2J" in report
    assert 'File "mine.py", line 3' in report
    assert [word for word in report.split() if word in ("S", "T")] == ["T", "S"]


@pytest.mark.parametrize("encoding", ["utf-16", "gbk", "utf-8-sig"])
def test_a_source_may_be_in_any_encoding_and_tells_its_kind(monocycle, encoding):
    Path("queue.py").write_text(
        f"# coding: {'gbk' if encoding == 'gbk' else 'utf-8'}\n# 独轮车\n{TEXTBOOK}",
        encoding=encoding,
        newline="\r\n",
    )
    assert monocycle("stress", "queue.py", "--cases", 2, "--seed", 1, "-t", 30, *FOR_A_CLASS) == (
        0,
        "AC: passed 2 cases (seed 1). That is evidence, not proof.\n",
        "",
    )


def test_a_folder_gives_a_table_and_a_report_for_each(monocycle):
    for student, text in ("ann", TEXTBOOK), ("bob", TEXTBOOK.replace("% 5", "% 4")), ("cy", "print(1)"):
        Path("class", student).mkdir(parents=True)
        Path("class", student, "main.py").write_text(text)
    Path("class", "dee.js").write_text("")
    Path("class", "ed.cpp.txt").write_text("")
    status, table, errors = monocycle(
        "stress", "class", "--cases", 16, "--seed", 1, "-t", 30, "-o", "marks", *FOR_A_CLASS
    )
    rows = [line.split()[1:] for line in table.splitlines()[1:6]]
    assert (status, [row[0] for row in rows]) == (1, ["AC", "WA", "WA", "error", "error"])
    assert (rows[1][1], rows[1][-1]) == ("16", "four-colours")
    assert "ed.cpp.txt' is not a .c" in errors
    saved = sorted(path.name for path in Path("marks").iterdir())
    reports = ["ann_main.py.txt", "bob_main.py.in", "bob_main.py.txt", "cy_main.py.in", "cy_main.py.txt"]
    assert saved == [*reports, "dee.js.txt", "ed.cpp.txt.txt", "marks.csv"]
    assert "the wheel has four colours" in Path("marks/bob_main.py.txt").read_text()


def test_json_has_every_key_and_null_for_what_is_unknown(monocycle):
    command = shlex.join(compiled("abbott", "end-prefix"))
    status, output, _ = monocycle("stress", "abbott", "-c", command, "--cases", 20, "--seed", 1, "--json")
    found = json.loads(output)
    assert read_text(found.pop("input")).puzzles[0].name == "ENDL"
    assert found.pop("seconds") >= 0
    del found["memory"]  # Wine may not know it for so short a run
    known = {"program": command, "kind": "abbott", "verdict": "WA", "cause": "name-reading", "unusual": True}
    unknown = dict.fromkeys(["files", "files_passed", "passed", "line", "trace_line"])
    assert (status, found) == (1, known | {"cases": 19} | unknown)


def test_an_unusual_failure_says_so(monocycle):
    report = monocycle(
        "stress", "abbott", "-c", shlex.join(compiled("abbott", "ends-at-once")), "--cases", 20
    )[1]
    assert "This input is valid but unusual: the entrance" in report


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("while True: print('y' * 999)", "WA (wrong answer): it printed far more"),
        ("pass", "Is there a freopen"),
        (f"print({RIGHT!r})", "\n    $\n"),
        (
            "import sys; sys.exit('x.c:3: runtime error: index 9\\n\\n' + 'legend\\n' * 30)",
            "error: index 9\n\n",
        ),
    ],
)
def test_unruly_commands_get_a_verdict(monocycle, monkeypatch, script, words):
    monkeypatch.setattr("tui.cli.stress.Limits", partial(Limits, output=MIB))
    command = shlex.join([sys.executable, "-S", "-c", script])
    status, report, _ = monocycle("stress", "-c", command, "--input", "tiny.in", "-t", 30)
    assert status == 1
    assert words in report


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["abbott", "-c", "./no-such-program"], "cannot start"),
        (["abbott", "-c", ""], "is empty"),
        (["abbott", "-c", "'unclosed"], "cannot read"),
        (["abbott", "-c", "a | b"], "needs a shell"),
        (["-c", "a"], "put KIND"),
        ([], "name a source file"),
        (["missing.cpp"], "there is no file"),
        (["tiny.in"], "give cases with --input"),
        (["abbott", "main.cpp", "--input", "tiny.in"], "not for abbott"),
        (["main.cpp", "-o", "main.cpp"], "something other than puzzles"),
        (["main.cpp"], "C++ needs g++, which was not found; install"),
    ],
)
def test_usage_errors(monocycle, monkeypatch, words, message):
    Path("main.cpp").write_text("int main() {}")
    monkeypatch.setattr(shutil, "which", lambda name: None)
    status, output, errors = monocycle("stress", *words)
    assert (status, output) == (2, "")
    assert message in errors


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("route-tail", "WA: this is the end of a right route, so look at how the route is printed"),
        ("malformed-pair", "WA: '(2.1)' is not an intersection"),
        ("debug-line", "WA: the answer is right, but other output stands in it"),
        ("no-final-newline", "PE: the last line has no line end"),
        ("name-like-an-answer", "AC: 2 cases"),
    ],
)
def test_check_explains(monocycle, name, words):
    status, report, _ = monocycle("check", CHECKER_CASES / f"{name}.in", CHECKER_CASES / f"{name}.out")
    assert words in report
    assert status == (0 if words.startswith("AC") else 1)


def test_check_names_the_mistake_and_keeps_its_report_short(monocycle):
    cases = next(iter(our_plan("monocycle", 100, 1).ordinary))
    trial = Program(compiled("monocycle", "any-colour"), Limits(30, 256 * MIB)).judge(cases)
    Path("cases.in").write_text(judge_input(cases))
    Path("mine.out").write_text(trial.run.output)
    status, report, _ = monocycle("check", "cases.in", "mine.out")
    assert status == 1
    assert "any colour finishes" in report.partition("Likely mistake: ")[2]
    assert report.count("\n") < 50


def test_generate_tests_lists_what_each_case_catches(monocycle):
    status, output, errors = monocycle("generate", "abbott", "--tests", "--seed", 1)
    assert (status, len(read_text(output).puzzles)) == (0, 100)
    assert "left and right are swapped: caught by case" in errors
    assert monocycle("generate", "abbott", "--tests", "--size", "4x4")[0] == 2


def test_with_no_trace_and_no_cause_it_shows_the_line_to_add(monocycle):
    Path("mine.py").write_text(TEXTBOOK.replace("{times[state]}", "{times[state] + 1}"))
    assert "file=sys.stderr)" in monocycle("stress", "mine.py", "--input", "tiny.in")[1]


@pytest.mark.parametrize("slip", ["Minimum time", "minimum tme"])
def test_a_slip_in_the_wording_is_not_blamed_on_the_search(monocycle, slip):
    Path("mine.py").write_text(TEXTBOOK.replace("minimum time", slip))
    report = monocycle("stress", "mine.py", "--input", "tiny.in")[1]
    assert f"found '{slip} = 13 sec'" in report and "sys.stderr" not in report


def test_a_failing_board_shows_the_right_ride(monocycle):
    Path("mine.py").write_text(TEXTBOOK.replace("% 5", "% 4"))
    assert "turn):\n    FLLFLLFLLFLLF\n" in monocycle("stress", "mine.py", "--input", "tiny.in")[1]


@needs("gcc")
@pytest.mark.skipif(sys.platform == "win32", reason="MinGW has no sanitizers")
def test_a_bad_index_beside_a_wrong_answer_is_only_also_found(monocycle):
    Path("mine.c").write_text(c_program('scanf("%d", &rows); printf("%d", cells[rows + 2]);'))
    report = monocycle("stress", "mine.c", "--input", "tiny.in")[1]
    assert "Also found: an index is out of range" in report and "Likely" not in report


def test_check_asks_whether_a_silent_program_crashed(monocycle):
    Path("mine.out").write_text("")
    assert "Did the program crash?" in monocycle("check", "tiny.in", "mine.out")[1]


def test_the_teachers_cases_in_the_folder_get_no_row(monocycle):
    Path("ride.py").write_text(TEXTBOOK, encoding="utf-8")
    status, table, _ = monocycle("stress", ".", "--input", "tiny.in", "-t", 30, *FOR_A_CLASS)
    assert (status, "tiny.in" in table) == (0, False)


def test_a_failing_maze_is_drawn(monocycle):
    Path("silent.py").write_text("pass")
    Path("maze.in").write_text("A\n1 1 S 2 2\n2 1 SL *\n0\nEND\n")
    assert "Case 1, drawn:" in monocycle("stress", "silent.py", "--input", "maze.in")[1]


@pytest.mark.parametrize(("second", "is_swapped"), [("tiny.in", True), ("right.out", False), ("none", False)])
def test_check_notices_swapped_files(monocycle, second, is_swapped):
    Path("right.out").write_text(RIGHT)
    status, _, errors = monocycle("check", "right.out", second)
    assert status == 2 and errors.startswith("right.out:1: ")
    assert ("The order is INPUT OUTPUT." in errors) == is_swapped
