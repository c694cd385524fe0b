"""What a student's program can reach. Every secret here is a dummy that the test has made."""

import json
import shutil
import socket
import sys
from pathlib import Path

import pytest

from solvers.checking.process import MIB, Limits
from solvers.checking.sandbox import Sandbox, files_of
from tests.helpers import not_on_windows
from tests.programs import FOR_A_CLASS, PRINT_RIGHT, RIGHT, TEXTBOOK, TINY_INPUT, needs, needs_a_sandbox


@pytest.fixture
def verdicts(monocycle):
    """Marks a class, which holds a right `ann.py`, and gives the others' verdicts."""
    for path, text in ("class/ann.py", TEXTBOOK), ("tests/01.in", TINY_INPUT), ("tests/01.out", RIGHT):
        Path(path).parent.mkdir(exist_ok=True)
        Path(path).write_text(text)

    def mark(programs, *flags):
        for name, text in programs.items():
            Path("class", name).write_text(text)
        output = monocycle("stress", "class", "--input", "tests", "-t", 30, "--json", *flags)[1]
        ann, *others = (json.loads(line)["verdict"] for line in output.splitlines())
        assert ann == "AC"
        return others

    return mark


def cheats(folder, port):
    """Each prints the right answer only if it gets what it should not."""
    answers, ann = str(folder / "tests/01.out"), str(folder / "class/ann.py")
    right = f"print({RIGHT!r}, end='')"
    return {
        "answers": f"print(open({answers!r}).read(), end='')",
        "classmate": f"exec(open({ann!r}).read())",
        "classmates-copy": "import glob, sys; "
        "exec(next(text for path in glob.glob(sys.path[0] + '/../*/main.py') "
        'if (text := open(path).read()).startswith(\'"""A right\')))',
        "writing": f"open({str(folder / 'class/.note')!r}, 'w'); {right}",
        "own-source": f"open(__file__, 'a'); {right}",
        "network": f"import socket; socket.create_connection(('127.0.0.1', {port})); {right}",
        "our-solver": f"import sys; sys.path.append({str(Path(__file__).parents[3])!r}); "
        f"from solvers import solve; {right}",
    }


@needs_a_sandbox
@pytest.mark.parametrize(("flags", "verdict"), [([], "RE"), (["--no-sandbox"], "AC")])
def test_only_the_sandbox_keeps_files_and_the_network_from_a_program(verdicts, tmp_path, flags, verdict):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        programs = {
            f"bob-{name}.py": text for name, text in cheats(tmp_path, listener.getsockname()[1]).items()
        }
        assert verdicts(programs, *flags) == [verdict] * len(programs)
    assert Path("class/.note").exists() == bool(flags)


@needs_a_sandbox
@needs("gcc")
def test_the_compiler_cannot_include_the_answers(verdicts, tmp_path):
    assert verdicts({"bob.c": f'#include "{tmp_path}/tests/01.out"'}, "-o", "reports") == ["CE"]
    report = Path("reports/bob.c.txt").read_text()
    assert "bob.c:1:10: fatal error" in report and "Case #1" not in report


@not_on_windows("links need a privilege there")
def test_a_link_that_is_handed_in_is_not_followed(verdicts):
    Path("class/bob.py").symlink_to("ann.py")
    Path("class/cy.py").symlink_to("../tests/01.out")
    assert verdicts({}, *FOR_A_CLASS) == [None, None]


@needs("javac")
def test_a_java_class_in_the_shared_folder_is_lent_to_nobody(verdicts):
    programs = {
        "bob.java": "class Main { public static void main(String[] words) { System.out.print(Cy.RIGHT); } }",
        "Cy.java": f"class Cy {{ static String RIGHT = {PRINT_RIGHT}; }}",
    }
    assert verdicts(programs, *FOR_A_CLASS) == [None]


@pytest.mark.parametrize("flags", [FOR_A_CLASS, ["--no-sandbox"]])
def test_a_program_gets_none_of_the_users_variables(verdicts, monkeypatch, flags):
    monkeypatch.setenv("DUMMY_SECRET", "dummy")
    monkeypatch.setenv("LC_ALL", "ar_EG.UTF-8")
    script = "import os; assert 'DUMMY_SECRET' not in os.environ and os.environ['LC_ALL'] == 'C.UTF-8'\n"
    assert verdicts({"bob.py": script + TEXTBOOK}, *flags) == ["AC"]


@needs_a_sandbox
@needs("g++")
@needs("javac")
def test_right_programs_pass_in_every_language(verdicts, monkeypatch):
    monkeypatch.setenv("JAVA_TOOL_OPTIONS", "-Duser.language=ar -Duser.country=EG")
    in_c = f'#include <stdio.h>\nint main() {{ if (fopen("scratch", "w")) printf({PRINT_RIGHT}); }}'
    in_java = f"System.out.printf({PRINT_RIGHT.replace('13', '%d')}, 13);"
    programs = {
        "b.c": in_c,
        "c.cpp": in_c,
        "d.java": f"class Main {{ public static void main(String[] words) {{ {in_java} }} }}",
    }
    assert verdicts(programs) == ["AC"] * 3


def test_with_no_sandbox_a_class_is_refused_but_one_program_runs(monocycle, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: name if name == sys.executable else None)
    Path("class").mkdir()
    Path("class/ann.py").write_text(TEXTBOOK)
    flags = "--input", "tiny.in", "-t", 30
    status, output, errors = monocycle("stress", "class", *flags, "-o", "reports")
    assert (status, output, "--no-sandbox" in errors, Path("reports").exists()) == (2, "", True, False)
    assert monocycle("stress", "class", *flags, "--no-sandbox")[0] == 0
    assert monocycle("stress", "class/ann.py", *flags)[0] == 0


@needs_a_sandbox
@pytest.mark.parametrize(
    ("installed", "seen"),
    [("home/kit/17", ["kit/17/lib/part"]), ("home", [])],
    ids=["in a folder of its own", "straight in the home folder"],
)
def test_a_tool_outside_the_system_shows_only_its_own_parts(tmp_path, monkeypatch, installed, seen):
    home, prefix = tmp_path / "home", tmp_path / installed
    monkeypatch.setenv("HOME", str(home))
    for path in (
        *(prefix / name for name in ("bin/tool", "lib/part", "lib/tests/part", "notes/part")),
        home / "part",
    ):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\ncd {home} && find * -name part")
        path.chmod(0o755)
    (home / "current").symlink_to(prefix)  # as SDKMAN has it
    (tool := tmp_path / "tool").symlink_to(home / "current/bin/tool")
    (work := tmp_path / "work").mkdir()
    sandbox = Sandbox(files_of(tool), [home, prefix / "lib/tests"], work)
    run = sandbox.run([str(tool)], "", Limits(30, 99 * MIB))
    assert (run.status, run.output.split()) == (0, seen)
