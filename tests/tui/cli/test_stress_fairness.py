"""`stress` on other compilers, under its own load, with a teacher's cases, and when it saves."""

import csv
import errno
import json
import shlex
import sys
import threading
from pathlib import Path

import pytest

from solvers.checking.jobs import Cores
from solvers.checking.languages import HEADERS
from solvers.checking.process import Limits
from tests.helpers import MONOCYCLE, not_on_windows
from tests.programs import RIGHT, TEXTBOOK, TINY_INPUT, compiled, needs
from tests.terminal import Terminal

PRINT_RIGHT = json.dumps(RIGHT)
JAVA_MAIN = "public static void main(String[] words)"


def record(monocycle, *words):
    return json.loads(monocycle("stress", *words, "--input", "tiny.in", "-t", 30, "--json")[1])


@needs("gcc")
@pytest.mark.parametrize(("encoding", "letter"), [("latin-1", "é"), ("gbk", "车")])
def test_the_compiler_gets_the_files_own_bytes(monocycle, encoding, letter):
    size = len(letter.encode(encoding)) + 2
    code = f'#include <stdio.h>\nint main() {{ if (sizeof "{letter}\\n" == {size}) printf({PRINT_RIGHT}); }}'
    Path("mine.c").write_text(code, encoding=encoding)
    assert record(monocycle, "mine.c")["verdict"] == "AC"


@needs("javac")
def test_a_java_program_in_several_files_is_one_program_which_uva_would_not_take(monocycle):
    Path("ann").mkdir()
    Path("ann/Main.java").write_text(f"class Main {{ {JAVA_MAIN} {{ System.out.print(Ride.ANSWER); }} }}")
    Path("ann/Ride.java").write_text(
        "public class Ride { static String ANSWER = Text.RIGHT; } // é", "latin-1"
    )
    Path("ann/Text.java").write_text(f"class Text {{ static String RIGHT = {PRINT_RIGHT}; }}")
    status, table, _ = monocycle("stress", "ann", "--input", "tiny.in", "-t", 30, "-o", "reports")
    assert (status, "1 program: 1 AC" in table) == (0, True)
    assert "UVa will not take this" in Path("reports/Main.java.txt").read_text()


@needs("javac")
@pytest.mark.parametrize(("start", "has_note"), [("class Main", False), ("package a; class Main", True)])
def test_java_gets_a_note_if_uva_would_not_compile_it(monocycle, start, has_note):
    Path("a.java").write_text(f"{start} {{ {JAVA_MAIN} {{ System.out.print({PRINT_RIGHT}); }} }}")
    status, report, _ = monocycle("stress", "a.java", "--input", "tiny.in", "-t", 30)
    assert (status, "UVa" in report) == (0, has_note)


@needs("g++")
def test_cxx_names_the_compiler_and_a_missing_header_is_supplied(monocycle, monkeypatch):
    Path("bare").mkdir()  # a library with every standard header, all empty, and no bits/stdc++.h
    for header in (HEADERS / "bits" / "stdc++.h").read_text().split("<")[1:]:
        Path("bare", header.partition(">")[0]).touch()
    monkeypatch.setenv("CXX", f'g++ -nostdinc -I "{Path("bare").resolve()}" -DCHOSEN')
    code = f'extern "C" int printf(const char *, ...);\nint main() {{ if (CHOSEN) printf({PRINT_RIGHT}); }}'
    Path("mine.cpp").write_text(f"#include <bits/stdc++.h>\n{code}")
    assert record(monocycle, "mine.cpp")["verdict"] == "AC"


@needs("g++")
@not_on_windows("there the two streams of this short program come out in order")
def test_cout_and_printf_out_of_order_are_named(monocycle):
    Path("mine.cpp").write_text(r"""#include <cstdio>
#include <iostream>
int main() {
    std::ios::sync_with_stdio(false);
    printf("Case #1\n");
    std::cout << "minimum time = 13 sec" << std::endl;
    return !getchar();
}""")
    found = record(monocycle, "mine.cpp")
    assert (found["verdict"], found["cause"], found["line"]) == ("WA", "mixed-output", 4)


def test_standard_error_that_goes_to_a_file_is_no_trace_and_no_cause(monocycle):
    wrong = TEXTBOOK.replace("{times[state]}", "{times[state] + 1}")
    Path("mine.py").write_text(f"import sys\nsys.stderr = open('log', 'w')\n{wrong}")
    report = " ".join(monocycle("stress", "mine.py", "--input", "tiny.in")[1].split())
    assert "Line 2 sends standard error to a file" in report and "Likely" not in report


@pytest.mark.parametrize(
    ("kind", "fault"),
    [
        ("monocycle", "no-colour debug"),
        ("monocycle", "not-reset"),
        ("abbott", "by-intersection"),
        ("abbott", "two-turns"),
        ("abbott", "ends-at-once"),
    ],
)
def test_the_report_on_a_tiny_case_fits_forty_lines(monocycle, monkeypatch, kind, fault):
    monkeypatch.setattr("solvers.checking.shrinker.MAX_RUNS", 60)
    command = shlex.join(compiled(kind, fault))
    report = monocycle("stress", kind, "-c", command, "--cases", 100, "--seed", 1, "-t", 30)[1]
    assert len(report.splitlines()) <= 40
    assert report.startswith("WA") and report.find("Likely mistake") < report.index("Input (seed 1):")


@pytest.mark.parametrize(
    "text", [TINY_INPUT, "A\n1 1 E 9 9\n" + "".join(f"{n} {n} EL *\n" for n in range(1, 9)) + "0\nEND\n"]
)
def test_the_report_on_a_noisy_crash_fits_forty_lines(monocycle, monkeypatch, text):
    monkeypatch.setattr("solvers.checking.shrinker.Shrinker.shrink", lambda self, *_: self.first)
    Path("case.in").write_text(text)
    noise = "for n in range(99): print(n), print('debug', file=sys.stderr)"
    Path("mine.py").write_text(f"import sys\ninput()\n{noise}\ndef a(): 1 / 0\ndef b(): a()\nb()")
    report = monocycle("stress", "mine.py", "--input", "case.in")[1]
    assert len(report.splitlines()) <= 40
    assert "ZeroDivisionError" in report and "first wrong step" not in report


@pytest.mark.parametrize(("width", "is_asked"), [(21, True), (20, False)])
def test_a_failure_that_needs_a_large_case_points_at_the_arrays(monocycle, monkeypatch, width, is_asked):
    monkeypatch.setattr("solvers.checking.shrinker.Shrinker.shrink", lambda self, *_: self.first)
    Path("case.in").write_text(f"2 {width}\nST{'.' * (width - 2)}\n{'.' * width}\n0 0\n")
    command = shlex.join(compiled("monocycle", "small-arrays"))
    assert ("too small?" in monocycle("stress", "-c", command, "--input", "case.in")[1]) == is_asked


def answering(rule):
    """A quick program for boards with no route, which does what the rule says before each answer."""
    return f"""import sys, time
for case, size in enumerate(sys.stdin.read().split()[1:-2:3]):
    {rule}
    print("\\n" * bool(case) + f"Case #{{case + 1}}\\ndestination not reachable")
"""


def write_cases(sizes):
    Path("tests.in").write_text("".join(f"1 {size}\nS{'#' * (size - 2)}T\n" for size in sizes) + "0 0\n")


@pytest.mark.parametrize(
    ("rule", "sizes", "expected"),
    [
        ("assert size != '4'", [3, 4, 3, 3, 4, 5], ("RE", 6, 4)),
        ("size == '4' and time.sleep(60)", [3, 4, 5], ("TLE", 3, 2)),
        ("case and print('stale')", [3, 3, 3], ("WA", 3, 1)),
        ("sys.exit(1)", [3] * 12, ("RE", 10, 0)),
        ("pass", [3, 4], ("AC", 2, 2)),
    ],
)
def test_every_one_of_the_users_cases_is_tried_and_counted(monocycle, rule, sizes, expected):
    write_cases(sizes)
    command = shlex.join([sys.executable, "-S", "-c", answering(rule)])
    limit = 0.6 if "sleep" in rule else 30
    found = json.loads(monocycle("stress", "-c", command, "--input", "tests.in", "-t", limit, "--json")[1])
    assert (found["verdict"], found["cases"], found["passed"]) == expected


def test_a_class_gets_marks_and_reports_without_the_teachers_paths(monocycle, tmp_path):
    write_cases([3, 4])
    Path("=1+1.py").write_text(answering("pass"))
    Path("private").mkdir()
    Path("private/bob.py").write_text(answering("size == '4' and __import__('json').loads('')"))
    Path("private/cy.py").write_text("print 1")
    words = "=1+1.py", tmp_path / "private", "--input", "tests.in", "-t", 30, "-o", tmp_path / "graded"
    table = monocycle("stress", *words)[1]
    assert table.split()[:4] == ["program", "verdict", "cases", "passed"]
    rows = list(csv.DictReader(Path("graded/marks.csv").read_text().splitlines()))
    assert [(row["verdict"], row["passed"]) for row in rows] == [("AC", "2"), ("RE", "1"), ("CE", "0")]
    assert rows[0]["program"] == "./=1+1.py"
    reports = "".join(path.read_text() for path in Path("graded").glob("*.txt"))
    assert "bob.py:3: " in reports and "passed 1 of the 2 cases" in reports
    assert not any(
        words in reports for words in ("graded", str(tmp_path), sys.base_prefix + "/", "of your own")
    )


@pytest.mark.parametrize(
    ("words", "kept"),
    [
        (["class", "--input", "reports/ann.py.in", "-o", "reports"], "reports/ann.py.in"),
        (["monocycle", "-c", "python3 class/ann.py", "-o", "class/ann.py"], "class/ann.py"),
        (["monocycle", "-c", "sh -c 'python3 class/ann.py|cat'", "-o", "./class/ann.py"], "class/ann.py"),
    ],
)
def test_no_input_is_deleted_or_replaced(monocycle, words, kept):
    for name, text in ("class/ann.py", "pass"), ("reports/ann.py.in", TINY_INPUT):
        Path(name).parent.mkdir()
        Path(name).write_text(text)
    before = Path(kept).read_text()
    status, _, errors = monocycle("stress", *words)
    assert (status, "would overwrite" in errors, Path(kept).read_text()) == (2, True, before)


@pytest.mark.parametrize("source", ["class", "class/ann.py"])
def test_a_failure_to_save_does_not_cost_the_report(monocycle, monkeypatch, source):
    def refuse(*_):
        raise OSError(errno.EACCES, "Permission denied")

    monkeypatch.setattr("solvers.writing._replace", refuse)
    Path("class").mkdir()
    Path("class/ann.py").write_text("input(); print(1)")
    status, report, errors = monocycle("stress", source, "--input", "tiny.in", "-o", "saved")
    assert (status, "WA" in report, "saved" in report) == (2, True, False)
    assert "cannot save 'saved" in errors


@pytest.fixture
def two_cores(monkeypatch):
    monkeypatch.setattr("solvers.core.system.core_count", lambda: 2)


def use_a_compiler(monkeypatch, program, sanitizing):
    """A stand-in, which makes a shell script of `mine.c`, or runs `sanitizing` for the second build."""
    Path("mine.c").write_text(f"#!/bin/sh\n{program}\nprintf {shlex.quote(RIGHT)}")
    script = f'case "$*" in *fsanitize*) {sanitizing};; *) cp main.c main; chmod +x main;; esac'
    monkeypatch.setenv("CC", shlex.join(["sh", "-c", script, "cc"]))


@not_on_windows("the stand-in for a compiler is a shell script")
def test_a_right_program_does_not_wait_for_the_sanitizers(monocycle, monkeypatch, two_cores):
    use_a_compiler(monkeypatch, "", sanitizing="sleep 600")
    monkeypatch.setattr("solvers.checking.languages.COMPILER_LIMITS", Limits(600, 2**30))
    assert record(monocycle, "mine.c")["verdict"] == "AC"


@not_on_windows("the stand-in for a compiler is a shell script")
def test_a_program_that_is_slow_only_beside_our_own_build_gets_no_tle(monocycle, monkeypatch, two_cores):
    use_a_compiler(monkeypatch, "[ -e ../built ] || sleep 60", sanitizing="sleep 1.5; touch built")
    assert monocycle("stress", "mine.c", "--input", "tiny.in", "-t", 0.5)[0] == 0


def test_a_job_is_alone_only_when_the_others_have_ended_and_two_may_ask_at_once():
    cores, both_started, events = Cores(2), threading.Barrier(2), []

    def job():
        with cores.one() as wait_to_be_alone:
            both_started.wait()
            wait_to_be_alone()
            events.append("room" if cores.free.acquire(blocking=False) else "alone")

    threads = [threading.Thread(target=job, daemon=True) for _ in range(2)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(30)
    assert events == ["alone", "alone"]


def test_a_class_gives_the_same_reports_on_one_core_as_on_two(monocycle, monkeypatch):
    for name, wheel in ("a.py", "% 4"), ("b.py", "% 3"):
        Path(name).write_text(TEXTBOOK.replace("% 5", wheel))
    monkeypatch.setattr("solvers.checking.experiments.CASES_TRIED_ALONE", 1)
    outputs = []
    for cores in 1, 2:
        monkeypatch.setattr("solvers.core.system.core_count", lambda cores=cores: cores)
        outputs.append(
            monocycle("stress", "a.py", "b.py", "--cases", 8, "--seed", 1, "-t", 30, "-m", 99, "--json")
        )
    assert outputs[0] == outputs[1] and outputs[0][1].count('"WA"') == 2


@not_on_windows("it needs a pseudo-terminal")
def test_a_terminal_shows_the_verdict_while_the_shrinking_goes_on(tmp_path):
    # The first batch fails at once, and every later run hangs.
    script = (
        f"cd {shlex.quote(str(tmp_path))}; [ -e ran ] && sleep 60; [ $(wc -l) -gt 99 ] && touch ran; exit 1"
    )
    with Terminal(
        [*MONOCYCLE, "stress", "abbott", "-t", "90", "-c", shlex.join(["sh", "-c", script])]
    ) as terminal:
        terminal.wait_for("shrinking")
        assert b"RE (runtime error)" in terminal.output and b"Input" not in terminal.output
        terminal.process.terminate()
        assert terminal.status() == 130


def test_a_folder_of_cases_is_marked_whole_and_cases_that_were_given_up_are_counted(monocycle):
    Path("tests").mkdir()
    for name in "01.in", "02.in":
        write_cases([3] * 6)
        Path("tests.in").rename(Path("tests", name))
    for name, rule in ("ann.py", "pass"), ("bob.py", "sys.exit(1)"):
        Path(name).write_text(answering(rule))
    assert monocycle("stress", "ann.py", "--input", "tests/01.in", "tests/02.in")[0] == 2
    monocycle("stress", "ann.py", "bob.py", "--input", "tests", "-t", 30, "-o", "graded")
    rows = csv.DictReader(Path("graded/marks.csv").read_text().splitlines())
    assert [(row["passed"], row["note"]) for row in rows] == [("12", ""), ("0", "2 cases given up")]
    assert "2 more were given up" in Path("graded/bob.py.txt").read_text()
