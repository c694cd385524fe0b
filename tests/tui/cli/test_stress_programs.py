"""Which files make a program, and which problem a class is marked on."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.programs import FOR_A_CLASS, PRINT_RIGHT, TEXTBOOK, needs

USES_A_HEADER = '#include <cstdio>\n#include "maze.h"\nint main() { printf("%s", answer()); }'
HEADER = f"inline const char *answer() {{ return {PRINT_RIGHT}; }}"


@pytest.fixture
def verdicts(monocycle):
    """Marks the folder `class` with these files in it, and gives each row's verdict."""

    def mark(files):
        for name, text in files.items():
            Path("class", name).parent.mkdir(parents=True, exist_ok=True)
            Path("class", name).write_text(text)
        words = "stress", "class", "--input", "tiny.in", "--cases", 1, "-t", 30, "--json", *FOR_A_CLASS
        rows = map(json.loads, monocycle(*words)[1].splitlines())
        return {Path(row["program"]).relative_to("class").as_posix(): row["verdict"] for row in rows}

    return mark


@needs("g++")
def test_a_header_joins_the_program_in_its_folder_and_has_no_row(verdicts):
    files = {
        "ann/main.cpp": USES_A_HEADER,
        "ann/maze.h": HEADER,
        "bob/main.cpp": USES_A_HEADER,
        "bob/maze.h": "const char *answer();",
        "bob/maze.cpp": HEADER.removeprefix("inline "),
    }
    assert verdicts(files) == {"ann/main.cpp": "AC", "bob/main.cpp": "AC"}


@needs("g++")
def test_a_header_in_the_shared_folder_is_lent_to_nobody(verdicts):
    files = {"ann.cpp": USES_A_HEADER, "maze.h": HEADER, "bob.py": TEXTBOOK}
    assert verdicts(files) == {"ann.cpp": None, "bob.py": "AC"}


@needs("g++")
def test_a_lone_program_may_use_the_header_beside_it(monocycle):
    Path("main.cpp").write_text(USES_A_HEADER)
    Path("maze.h").write_text(HEADER)
    assert monocycle("stress", "main.cpp", "--input", "tiny.in", "-t", 30)[0] == 0


@needs("javac")
def test_a_program_that_compiles_alone_is_not_joined_to_a_classmates_file(verdicts):
    main = f"public static void main(String[] a) {{ Queue<String> q; System.out.print({PRINT_RIGHT}); }}"
    files = {
        "ann.java": f"import java.util.Queue;\nclass Main {{ {main} }}",
        "Queue.java": "public class Queue {}",
        "bob.py": TEXTBOOK,
    }
    found = verdicts(files)
    assert (found["ann.java"], "Queue.java" in found) == ("AC", True)


def java_version():
    if not shutil.which("javac"):
        return 0
    said = subprocess.run(["javac", "-version"], capture_output=True, text=True, check=False).stdout
    return int(number[0]) if (number := re.search("[0-9]+", said)) else 0


@pytest.mark.parametrize(
    "frame",
    [
        "void main() { PRINT }",
        "class Ride { void main() { PRINT } }",
        "public class Cell {}\nvoid main() { PRINT }",
    ],
)
def test_java_25_runs_a_main_of_any_form(verdicts, frame):
    if java_version() < 25:
        pytest.skip("it needs JDK 25")
    assert verdicts({"ann.java": frame.replace("PRINT", f"IO.print({PRINT_RIGHT});")}) == {"ann.java": "AC"}


@needs("javac")
def test_java_itself_says_that_there_is_no_main(monocycle):
    Path("a.java").write_text("class Main {}")
    report = monocycle("stress", "a.java", "--input", "tiny.in", "-t", 30)[1]
    assert report.startswith("RE") and "Main method not found" in report


def test_a_class_is_marked_on_one_problem(monocycle):
    Path("ann.py").write_text(TEXTBOOK)
    Path("bob.py").write_text("print('No Solution Possible')")
    flags = "--cases", 1, "-t", 30, *FOR_A_CLASS
    status, table, errors = monocycle("stress", "ann.py", "bob.py", *flags)
    assert (status, table) == (2, "")
    assert "'bob.py' seems to be for abbott; put KIND" in errors
    assert "1 AC, 1 WA" in monocycle("stress", "monocycle", "ann.py", "bob.py", *flags)[1]
