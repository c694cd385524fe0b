"""The same program gets the same mark, whatever the moment, the shell or the runs before it."""

import csv
import json
import shlex
import sys
from pathlib import Path

import pytest

from tests.helpers import not_on_windows
from tests.programs import FOR_A_CLASS, PRINT_RIGHT, RIGHT, TINY_INPUT, needs, needs_a_sandbox

ANSWER = f"input(); print({RIGHT!r}, end='')\n"
SANDBOX_OR_NOT = [
    pytest.param([], marks=needs_a_sandbox, id="sandbox"),
    pytest.param(["--no-sandbox"], id="none"),
]
needs_the_peak = not_on_windows("Wine forgets the peak of a process that has ended")


def in_c(statement, before=""):
    headers = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
    return f"{headers}{before}\nint main() {{ getchar(); {statement}; printf({PRINT_RIGHT}); return 0; }}"


def holding(mebibytes):
    """A program that gives its memory back at once, so that a look at it would see little."""
    size = f"({mebibytes} << 20)"
    touch = f"for (i = 0; i < {size}; i += 4096) held[i] = 1"
    return in_c(f"int i; volatile char *held = malloc({size}); {touch}; free((char *) held)")


@pytest.fixture
def mark(monocycle):
    def run(name, text, *flags, files=1):
        Path(name).write_text(text)
        Path("tests").mkdir(exist_ok=True)
        for number in range(files):
            Path(f"tests/{number}.in").write_text(TINY_INPUT)
        return json.loads(monocycle("stress", name, "--input", "tests", "-t", 30, "--json", *flags)[1])

    return run


@needs("gcc")
@needs_the_peak
@pytest.mark.parametrize("flags", SANDBOX_OR_NOT)
def test_a_short_peak_over_the_limit_fails_every_file(mark, flags):
    found = mark("a.c", holding(33), "-m", 32, *flags, files=10)
    assert (found["verdict"], found["files_passed"]) == ("MLE", 0)


@needs("gcc")
@needs_the_peak
@pytest.mark.parametrize("flags", SANDBOX_OR_NOT)
@pytest.mark.parametrize(("mebibytes", "most"), [(1, 20), (200, 215)])
def test_the_peak_is_the_programs_own(mark, flags, mebibytes, most):
    ballast = b"x" * 100 * 2**20
    assert mebibytes <= mark("a.c", holding(mebibytes), *flags)["memory"] <= most < len(ballast)


@needs("gcc")
@not_on_windows("there the linker sets the stack")
@pytest.mark.parametrize(("shells", "needed", "verdict"), [(64, 12, "RE"), (2, 6, "AC")])
def test_the_stack_is_8_mib_whatever_the_shell_has(mark, shells, needed, verdict):
    import resource

    usual = resource.getrlimit(resource.RLIMIT_STACK)
    local = f"int i; volatile char local[{needed} << 20]"
    fill = f"{local}; for (i = sizeof local; i > 0; i -= 4096) local[i - 1] = 1"
    try:
        resource.setrlimit(resource.RLIMIT_STACK, (shells * 2**20, usual[1]))
    except ValueError:
        pytest.skip("the stack cannot be changed here")
    try:
        assert mark("a.c", in_c(fill))["verdict"] == verdict
    finally:
        resource.setrlimit(resource.RLIMIT_STACK, usual)


@pytest.mark.parametrize("flags", SANDBOX_OR_NOT)
def test_each_run_starts_in_a_new_empty_folder(mark, flags):
    script = f"import os\nassert not os.listdir()\nopen('log', 'a').close()\n{ANSWER}"
    assert mark("a.py", script, *flags, files=3)["files_passed"] == 3


def test_a_command_runs_in_the_users_own_folder(monocycle):
    command = shlex.join([sys.executable, "-S", "-c", f"open('tiny.in'); {ANSWER}"])
    assert monocycle("stress", "-c", command, "--input", "tiny.in", "-t", 30)[0] == 0


@needs_a_sandbox
def test_each_run_has_a_tmp_of_its_own(mark):
    assert mark("a.py", f"open('/tmp/my-log', 'x').close()\n{ANSWER}", files=2)["files_passed"] == 2


@pytest.mark.parametrize(
    "sizes",
    [
        pytest.param({"log": 300}, id="one file"),
        pytest.param({"a": 130, "b": 130}, id="two files"),
        pytest.param({"a": 130, "/tmp/b": 130}, id="with /tmp", marks=needs_a_sandbox),
    ],
)
def test_writing_too_much_is_a_runtime_error(monocycle, sizes):
    writing = f"for name, size in {sizes}.items(): open(name, 'wb').write(bytes(size * 2**20))\n"
    Path("a.py").write_text(ANSWER + writing)
    report = monocycle("stress", "a.py", "--input", "tiny.in", "-t", 30)[1]
    assert report.startswith("RE (runtime error): it wrote more than 256 MiB to files")


@needs("gcc")
def test_a_build_that_writes_too_much_is_a_compile_error(monocycle):
    Path("a.c").write_text(in_c("", before="int big[1000][1000][75] = {-1};"))
    report = monocycle("stress", "a.c", "--input", "tiny.in", "-t", 30)[1]
    assert report.startswith("CE (compile error): compiling it writes more than 256 MiB")


@needs("g++")
def test_a_standard_that_the_user_chose_has_no_fallback(mark, monkeypatch):
    monkeypatch.setenv("CXX", "g++ -std=c++98")
    assert mark("a.cpp", in_c("auto nothing = [] {}; nothing()"))["verdict"] == "CE"


def test_explaining_does_not_change_the_verdict(monocycle):
    """The file's run is MLE. Any smaller input hangs instead."""
    Path("two.in").write_text("2 1\nT\nS\n" + TINY_INPUT)
    script = "import sys, time\nheld = b'x' * 2 ** (14 * sys.stdin.read().count('S'))\ntime.sleep(60)"
    Path("a.py").write_text(script)
    words = "stress", "a.py", "--input", "two.in", "-m", 64, "-t", 2
    assert json.loads(monocycle(*words, "--json")[1])["verdict"] == "MLE"
    report = monocycle(*words)[1]
    assert report.startswith("MLE (memory limit exceeded): it ran out of memory")
    assert "The input below gets TLE" in report


def test_the_table_and_its_file_give_the_greatest_time_and_memory(monocycle):
    Path("class").mkdir()
    Path("tests").mkdir()
    Path("tests/1.in").write_text(TINY_INPUT.replace("T\nS", "S\nT"))
    Path("tests/2.in").write_text(TINY_INPUT)
    heavy = "if sys.stdin.read().split()[2] == 'S':\n    held = b'x' * 80 * 2**20\n    time.sleep(0.5)"
    Path("class/ann.py").write_text(f"import sys, time\n{heavy}")
    words = "stress", "class", "--input", "tests", "--cases", 1, "-t", 30, "-o", "reports", *FOR_A_CLASS
    heading, printed, *_ = map(str.split, monocycle(*words)[1].splitlines())
    (row,) = csv.DictReader(Path("reports/marks.csv").read_text("utf-8-sig").splitlines())
    for cells in row, dict(zip(heading, printed, strict=False)):
        assert float(cells["seconds"]) >= 0.45 and 80 < int(cells["memory"]) < 120
