"""What `stress` advises is true, or else it says nothing."""

import json
import shlex
import sys
from pathlib import Path

import pytest

from solvers.kinds import KINDS, judge_input
from tests.helpers import not_on_windows
from tests.programs import TEXTBOOK, needs

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the sandbox")


@pytest.fixture
def report(monocycle):
    def run(name, text, *flags):
        Path(name).write_bytes(text.encode("gbk"))
        return monocycle("stress", name, "--input", "tiny.in", "-t", 30, *flags)[1]

    return run


def test_a_program_that_is_only_slow_is_not_said_to_mark_too_late(monocycle):
    """It takes as long as a search with a list for "seen": in proportion to the square of the states."""
    Path("ties.in").write_text(judge_input([KINDS["monocycle"].checks.many_ties()]))
    waiting = "    import time; time.sleep(1.3 * (len(free) / 210) ** 2 * (1 + (len(free) > 200)))\n"
    Path("a.py").write_text(TEXTBOOK.replace("    times, queue =", f"{waiting}    times, queue ="))
    found = json.loads(monocycle("stress", "a.py", "--input", "ties.in", "-t", 2, "--json")[1])
    assert (found["verdict"], found["cause"]) == ("TLE", None)


@needs("g++")
@not_on_windows("MinGW has no sanitizers")
def test_a_finding_that_we_have_no_words_for_is_shown_in_the_sanitizers_own(report):
    source = '#include <cstdio>\nint read() { getchar(); }\nint main() { read(); puts("1"); }'
    assert "without returning a value" in report("a.cpp", source)


@needs("gcc")
@pytest.mark.parametrize(("condition", "cause"), [("LOCAL", "reads-a-file"), ("ONLINE_JUDGE", None)])
def test_a_freopen_under_an_if_counts_if_it_is_compiled(report, condition, cause):
    opening = f'#ifndef {condition}\nfreopen("in.txt", "r", stdin);\n#endif'
    found = json.loads(report("a.c", f"#include <stdio.h>\nint main() {{\n{opening}\nreturn 0; }}", "--json"))
    assert (found["cause"], found["line"]) == (cause, 4 if cause else None)


def test_a_python_file_that_cannot_start_gets_its_whole_error_and_no_trace_line(report):
    said = report("a.py", f"# 独轮车\n{TEXTBOOK}")
    assert "SyntaxError" in said and "..." not in said and "sys.stderr" not in said


def test_a_command_that_crashes_is_not_told_to_trace_its_search(monocycle):
    command = shlex.join([sys.executable, "-S", "-c", "int(input())"])
    said = monocycle("stress", "-c", command, "--input", "tiny.in", "-t", 30)[1]
    assert "ValueError" in said and "first wrong step" not in said


@on_linux
def test_where_apparmor_stops_the_sandbox_the_remedy_is_given(monocycle, monkeypatch, tmp_path):
    (bwrap := tmp_path / "tools" / "bwrap").parent.mkdir()
    bwrap.write_text(
        "#!/bin/sh\necho 'bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted' >&2; exit 1"
    )
    bwrap.chmod(0o755)
    monkeypatch.setenv("PATH", str(bwrap.parent), prepend=":")
    Path("class").mkdir()
    Path("class/ann.py").write_text(TEXTBOOK)
    flags = "--input", "tiny.in", "-t", 30
    status, _, errors = monocycle("stress", "class", *flags)
    assert status == 2 and "apparmor_parser -r" in errors
    status, _, errors = monocycle("stress", "class/ann.py", *flags)
    assert status == 0 and "runs with no sandbox" in errors and "apparmor_parser -r" in errors
    assert monocycle("stress", "class/ann.py", *flags, "--no-sandbox")[2] == ""


@not_on_windows("the stand-in for a compiler is a shell script")
def test_a_temporary_folder_that_runs_nothing_is_named(monocycle, monkeypatch, tmp_path):
    """A test cannot mount a folder `noexec`. A program without the permission to run looks the same."""
    (temporary := tmp_path / "no-exec").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(temporary))
    monkeypatch.setenv("CC", "sh -c 'cp main.c main' cc")
    Path("a.c").write_text("")
    status, _, errors = monocycle("stress", "a.c", "--input", "tiny.in")
    assert status == 2 and str(temporary.resolve()) in errors and "TMPDIR" in errors
