"""`stress` on other compilers, on a faulty machine, under its own load, and when it saves."""

import errno
import json
import shlex
from pathlib import Path

import pytest

from solvers.checking.languages import HEADERS
from tests.helpers import MONOCYCLE, not_on_windows
from tests.programs import FOR_A_CLASS, PRINT_RIGHT, RIGHT, TEXTBOOK, TINY_INPUT, compiled, needs
from tests.terminal import Terminal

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
def test_a_java_program_in_several_files_is_one_program(monocycle):
    Path("ann").mkdir()
    Path("ann/Main.java").write_text(f"class Main {{ {JAVA_MAIN} {{ System.out.print(Ride.ANSWER); }} }}")
    Path("ann/Ride.java").write_text(
        "public class Ride { static String ANSWER = Text.RIGHT; } // é", "latin-1"
    )
    Path("ann/Text.java").write_text(f"class Text {{ static String RIGHT = {PRINT_RIGHT}; }}")
    status, table, _ = monocycle(
        "stress", "ann", "--input", "tiny.in", "-t", 30, "-o", "reports", *FOR_A_CLASS
    )
    assert (status, "1 program: 1 AC" in table) == (0, True)


@needs("g++")
def test_cxx_names_the_compiler_and_a_missing_header_is_supplied(monocycle, monkeypatch):
    Path("bare").mkdir()  # a library with every standard header, all empty, and no bits/stdc++.h
    for header in (HEADERS / "bits" / "stdc++.h").read_text().split("<")[1:]:
        Path("bare", header.partition(">")[0]).touch()
    monkeypatch.setenv("CXX", f'g++ -nostdinc -I "{Path("bare").resolve()}" -DCHOSEN')
    code = 'extern "C" int printf(const char *, ...);\n'
    code += f"int main() {{ if (std::__gcd(4, 6) == 1 + CHOSEN) printf({PRINT_RIGHT}); }}"
    Path("mine.cpp").write_text(f"#include <bits/stdc++.h>\n{code}")
    assert record(monocycle, "mine.cpp")["verdict"] == "AC"


@needs("g++")
@not_on_windows("the MinGW that the tests use begins with C++98")
@pytest.mark.parametrize(
    ("code", "standard"),
    [
        ("int size;", "gnu++11"),
        ("int move[4];", "gnu++98"),
        ("int lim[2] = {1e9, 1e9}; int size;", "gnu++98"),
    ],
)
def test_a_program_that_needs_an_older_standard_gets_it_and_is_told(monocycle, code, standard):
    name = "move" if "move" in code else "size"
    main = f"int main() {{ if (&{name}) printf({PRINT_RIGHT}); }}"
    Path("a.cpp").write_text(f"#include <cstdio>\n#include <vector>\nusing namespace std;\n{code}\n{main}")
    status, report, _ = monocycle("stress", "a.cpp", "--input", "tiny.in", "-t", 30)
    assert status == 0 and f"only with -std={standard}" in report


@needs("g++")
@not_on_windows("the MinGW that the tests use begins with C++98")
def test_an_error_is_neither_hidden_nor_buried_under_warnings(monocycle):
    Path("a.cpp").write_text(
        "int warns() {}\nint lim[2] = {1e9, 1e9};\nint main() { []{}(); return nullptr != 0; }"
    )
    found = record(monocycle, "a.cpp")
    assert (found["verdict"], found["line"]) == ("CE", 2)


@needs("gcc")
@pytest.mark.parametrize(("header", "has_hint"), [("iostream", True), ("stdio.h", False)])
def test_cpp_in_a_c_file_gets_a_hint(monocycle, header, has_hint):
    Path("a.c").write_text(f"#include <{header}>\nint main() {{ oops }}")
    report = monocycle("stress", "a.c", "--input", "tiny.in")[1]
    assert report.startswith("CE") and ("Name it .cpp" in report) == has_hint


@needs("javac")
@not_on_windows("the faulty tool is a shell script")
@pytest.mark.parametrize(
    ("tool", "said"), [("javac", "Unable to locate a Java Runtime"), ("java", "UnsupportedClassVersionError")]
)
def test_a_faulty_tool_is_not_the_students_fault(monocycle, monkeypatch, tmp_path, tool, said):
    (faulty := tmp_path / "tools" / tool).parent.mkdir()
    faulty.write_text(f"#!/bin/sh\necho {said} >&2; exit 1")
    faulty.chmod(0o755)
    monkeypatch.setenv("PATH", str(faulty.parent), prepend=":")
    Path("a.java").write_text(f"class Main {{ {JAVA_MAIN} {{ System.out.print({PRINT_RIGHT}); }} }}")
    Path("b.py").write_text(TEXTBOOK)
    words = "stress", "a.java", "b.py", "--input", "tiny.in", "--json", *FOR_A_CLASS
    status, output, errors = monocycle(*words)
    marks = [(row["verdict"], row["files_passed"]) for row in map(json.loads, output.splitlines())]
    assert (status, marks, said in errors) == (2, [(None, None), ("AC", 1)], True)


@needs("javac")
def test_a_memory_limit_under_which_java_cannot_start_gives_no_verdict(monocycle):
    Path("a.java").write_text(f"class Main {{ {JAVA_MAIN} {{ System.out.print({PRINT_RIGHT}); }} }}")
    status, output, errors = monocycle("stress", "a.java", "--input", "tiny.in", "-m", 8)
    assert (status, output, "more memory than -m gives" in errors) == (2, "", True)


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


def test_standard_error_that_goes_to_a_file_is_no_cause(monocycle):
    Path("mine.py").write_text("import sys\nsys.stderr = open('log', 'w')\ninput()")
    assert record(monocycle, "mine.py")["cause"] is None  # though it printed nothing, and made a file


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
    assert report.startswith("WA") and report.index("Likely mistake") < report.index("Input (seed 1):")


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


@pytest.mark.parametrize(
    ("words", "kept"),
    [
        (["class/ann.py", "--input", "reports/ann.py.in", "-o", "reports/ann.py.in"], "reports/ann.py.in"),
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
    assert (status, "cannot write" in errors, Path(kept).read_text()) == (2, True, before)


def test_a_source_is_not_replaced_by_the_failing_input(monocycle):
    for name in "a.py", "b.py":
        Path(name).write_text("input()")
    status, output, _ = monocycle("stress", "-o", "a.py", "b.py", "--input", "tiny.in")
    assert (status, output, Path("a.py").read_text()) == (2, "", "input()")


def test_an_older_trace_does_not_stay_beside_a_new_input(monocycle):
    Path("a.py").write_text("input()")
    Path("f.trace").write_text("1 1 N\n")
    assert monocycle("stress", "a.py", "--input", "tiny.in", "-o", "f.in")[0] == 1
    assert (Path("f.in").exists(), Path("f.trace").exists()) == (True, False)


@pytest.mark.parametrize("source", ["class", "class/ann.py"])
def test_a_failure_to_save_does_not_cost_the_report(monocycle, monkeypatch, source):
    def refuse(*_):
        raise OSError(errno.EACCES, "Permission denied")

    monkeypatch.setattr("solvers.writing._replace", refuse)
    Path("class").mkdir()
    Path("class/ann.py").write_text("input(); print(1)")
    status, report, errors = monocycle("stress", source, "--input", "tiny.in", "-o", "saved", *FOR_A_CLASS)
    assert (status, "WA" in report, "saved" in report) == (2, True, False)
    assert "cannot save 'saved" in errors


@pytest.fixture
def two_cores(monkeypatch):
    monkeypatch.setattr("solvers.core.system.core_count", lambda: 2)


def use_a_compiler(monkeypatch, program, sanitizing):
    """A stand-in, which makes a shell script of `mine.c`, or runs `sanitizing` for the second build."""
    Path("mine.c").write_text(f"#!/bin/sh\n{program}\nprintf {shlex.quote(RIGHT)}")
    script = f'case "$*" in *fsanitize*) {sanitizing};; *) sleep 0.3; cp main.c main; chmod +x main;; esac'
    monkeypatch.setenv("CC", shlex.join(["sh", "-c", script, "cc"]))


@not_on_windows("the stand-in for a compiler is a shell script")
def test_a_right_program_does_not_wait_for_the_sanitizers(monocycle, monkeypatch, two_cores):
    use_a_compiler(monkeypatch, "", sanitizing="sleep 600")
    assert record(monocycle, "mine.c")["verdict"] == "AC"


@not_on_windows("the stand-in for a compiler is a shell script")
def test_our_second_build_stands_still_while_the_program_is_judged(monocycle, monkeypatch, two_cores):
    ticks = shlex.quote(str(Path("ticks").resolve()))
    is_still = f'[ -s {ticks} ] && before=$(cat {ticks}) && sleep 0.3 && [ "$before" = "$(cat {ticks})" ]'
    ticking = f"while :; do echo tick >> {ticks}; sleep 0.02; done"
    use_a_compiler(monkeypatch, f"{is_still} || exit 1", ticking)
    assert record(monocycle, "mine.c", "--no-sandbox")["verdict"] == "AC"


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


def test_an_empty_program_that_hangs_is_not_said_to_need_memory(monocycle, monkeypatch):
    monkeypatch.setattr("solvers.checking.timing.SECONDS_FOR_A_TOOL", 0.001)
    Path("a.py").write_text("raise SystemExit(1)")
    status, _, errors = monocycle("stress", "a.py", "--input", "tiny.in")
    assert (status, "it does not finish" in errors) == (2, True)
