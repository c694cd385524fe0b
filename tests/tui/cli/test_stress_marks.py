"""`stress --input` marks as a judge does: one run for each file."""

import csv
import json
import shlex
import sys
from pathlib import Path

import pytest
from rich.cells import cell_len

from tests.programs import FOR_A_CLASS

ANSWER = 'print("\\n" * bool(case) + f"Case #{case + 1}\\ndestination not reachable", flush=True)'


def answering(rule="pass", answer=ANSWER):
    """A quick program for boards with no route, which does what the rule says before each answer."""
    return f"""import sys, time
for case, size in enumerate(sys.stdin.read().split()[1:-2:3]):
    {rule}
    {answer}
"""


@pytest.fixture(autouse=True)
def three_files(monocycle):
    Path("tests").mkdir()
    for number, sizes in enumerate([[3, 3, 3], [3, 4, 3], [5, 3]], 1):
        boards = "".join(f"1 {size}\nS{'#' * (size - 2)}T\n" for size in sizes)
        Path(f"tests/0{number}.in").write_text(f"{boards}0 0\n")


def mark(monocycle, *words):
    return monocycle("stress", *words, "--input", "tests", "-t", 30, *FOR_A_CLASS)


@pytest.mark.parametrize(
    ("script", "limit", "expected"),
    [
        pytest.param(answering("assert case < 3"), 30, ("AC", 3, 8), id="room for one file"),
        pytest.param(answering("assert size != '4'"), 30, ("RE", 2, 6), id="a crash"),
        pytest.param(answering("time.sleep(0.7 * (size == '3'))"), 2, ("TLE", 2, 5), id="slow in all"),
        pytest.param(answering() + "print()", 30, ("PE", 0, 8), id="a blank line at the end"),
        pytest.param(answering(answer=ANSWER.replace("bool(case)", "0")), 30, ("PE", 0, 8), id="no blanks"),
        pytest.param(answering("size == '5' and print('stale')"), 30, ("WA", 2, 8), id="a debug print"),
        pytest.param(answering().replace("case + 1", "case"), 30, ("WA", 0, 8), id="numbered from 0"),
        pytest.param(answering("if size == '5': continue"), 30, ("WA", 2, 7), id="a missing answer"),
    ],
)
def test_each_file_gets_one_run(monocycle, script, limit, expected):
    command = shlex.join([sys.executable, "-S", "-c", script])
    found = json.loads(monocycle("stress", "-c", command, "--input", "tests", "-t", limit, "--json")[1])
    assert (found["files"], found["cases"]) == (3, 8)
    assert (found["verdict"], found["files_passed"], found["passed"]) == expected


def test_input_takes_one_path(monocycle):
    Path("ann.py").write_text(answering())
    assert monocycle("stress", "ann.py", "--input", "tests/01.in", "tests/02.in")[0] == 2


def test_a_class_gets_marks_and_reports_without_the_teachers_paths(monocycle, tmp_path):
    Path("=1+1.py").write_text(answering())
    Path("private").mkdir()
    Path("private/bob.py").write_text(answering("size != '4' or __import__('json').loads('')"))
    Path("private/cy.py").write_text("print 1")
    Path("private/dan.zip").write_bytes(b"PK\x03\x04")
    mark(monocycle, "=1+1.py", tmp_path / "private", "-o", tmp_path / "graded")
    rows = list(csv.DictReader(Path("graded/marks.csv").read_text("utf-8-sig").splitlines()))
    marks = [(row["verdict"], row["files_passed"], row["files"], row["passed"]) for row in rows]
    assert marks == [
        ("AC", "3", "3", "8"),
        ("RE", "2", "3", "6"),
        ("CE", "0", "3", "0"),
        ("error", "", "3", ""),
    ]
    assert rows[0]["program"] == "./=1+1.py" and "is not a .c" in rows[3]["note"]
    reports = "".join(path.read_text() for path in Path("graded").glob("*.txt"))
    assert "bob.py:3: " in reports and "passed 2 of 3 files" in reports
    assert not any(words in reports for words in ("graded", str(tmp_path), sys.base_prefix + "/"))


def test_a_chinese_name_keeps_the_columns_and_opens_in_excel(monocycle):
    for name in "张伟.py", "annabel.py":
        Path(name).write_text(answering())
    table = mark(monocycle, "张伟.py", "annabel.py", "-o", "graded")[1].splitlines()
    assert table[0].split()[:4] == ["program", "verdict", "files_passed", "passed"]
    assert table[1].split()[:4] == ["张伟.py", "AC", "3/3", "8/8"]
    assert cell_len(table[1]) == cell_len(table[2])
    assert Path("graded/marks.csv").read_bytes().startswith(b'\xef\xbb\xbf"program"')


@pytest.mark.parametrize("folder", ["class", "graded"])
def test_a_reports_folder_that_is_not_empty_is_refused(monocycle, folder):
    files = {
        Path("class/ann.py"): answering(),
        Path("class/ann.py.in"): "mine",
        Path("graded/marks.csv"): "old",
    }
    for path, text in files.items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
    status, output, errors = mark(monocycle, "class", "-o", folder)
    assert (status, output, "new or empty folder" in errors) == (2, "", True)
    assert {path: path.read_text() for path in files} == files
