import json
import os
import signal
import subprocess

import psutil
import pytest

from solvers import read_file, read_text
from solvers.kinds import judge_answers
from tests.helpers import INPUT_CASES, MONOCYCLE, needs_a_terminal, not_on_windows, run
from tests.terminal import Terminal
from tui import __version__, cli

BOARDS = b"1 6\nS....T\n1 3\nS#T\n0 0\n"
ANSWERS = b"Case #1\nminimum time = 6 sec\n\nCase #2\ndestination not reachable\n"


@pytest.fixture(autouse=True)
def in_a_folder_with_boards(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "boards.in").write_bytes(BOARDS)


def test_each_file_is_answered_as_if_alone_and_a_bad_one_stops_nothing():
    result = run("solve", "boards.in", "missing.in", ".", "-", given=BOARDS)
    assert (result.returncode, result.stdout) == (2, ANSWERS * 2)
    assert [line.split(b": ")[:2] for line in result.stderr.splitlines()] == [
        [b"missing.in", b"error"],
        [b".", b"error"],
    ]


def test_json():
    first, second = map(json.loads, run("solve", "--json", given=BOARDS).stdout.splitlines())
    cells = [[1, 1], *([1, column] for column in range(1, 7))]
    assert first == {
        "file": "<stdin>",
        "kind": "monocycle",
        "case": 1,
        "name": None,
        "length": 6,
        "moves": "RFFFFF",
        "cells": cells,
    }
    assert second == first | {"case": 2, "length": None, "moves": None, "cells": None}


@pytest.fixture
def name(tmp_path):
    """That of the maze in `maze.in`."""
    name = "迷路\x1b[2J[bold]"
    (tmp_path / "maze.in").write_text(f"{name}\n2 1 N 1 1\n0\n", encoding="utf-8")
    return name


def test_a_name_is_piped_unchanged(name):
    assert run("solve", "maze.in", env=os.environ | {"LC_ALL": "C"}).stdout.startswith(f"{name}\n".encode())


@needs_a_terminal
def test_a_name_cannot_drive_a_terminal(name):
    with Terminal([*MONOCYCLE, "solve", "maze.in", "\x1b[2J"]) as terminal:
        assert terminal.status() == 2
        assert b"\x1b" not in terminal.output
        assert r"迷路\x1b[2J[bold]".encode() in terminal.output


@not_on_windows("Windows has no /dev/zero")
def test_an_endless_stream_is_refused():
    result = run("solve", "/dev/zero")
    assert (result.returncode, result.stderr) == (2, b"/dev/zero: error: over the limit of 32 MiB\n")


def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*MONOCYCLE, "solve", "boards.in"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


@needs_a_terminal
def test_ctrl_c_ends_quietly():
    with Terminal([*MONOCYCLE, "solve", "missing.in", "-"]) as terminal:
        terminal.wait_for("cannot be read")
        # A signal that came just before Python began to read would wait for the read to end.
        while psutil.Process(terminal.process.pid).status() != psutil.STATUS_SLEEPING:
            terminal.read(0.01)
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.status() == 130
        assert b"Traceback" not in terminal.output


@pytest.mark.parametrize("command", [[], ["solve"], ["generate"], ["check"], ["stress"]])
def test_help_and_version(monocycle, command):
    assert monocycle(*command, "--help")[1].startswith("usage: monocycle")
    assert monocycle(*command, "--version")[1] == f"monocycle {__version__}\n"


def test_the_explorer_needs_a_terminal():
    result = run("boards.in")
    assert (result.returncode, result.stdout) == (2, b"")
    assert b"needs a terminal" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("missing.in", "missing.in: error: cannot be read"),
        ("stres main.cpp", "did you mean stress?"),
        ("boards.in --case 3", "there is no case 3"),
        ("boards.in --case 0", "a number from 1 up"),
        ("boards.in --moves RFX", "move 3 is 'X'"),
        ("boards.in --moves F", "the edge of the board"),
        ("boards.in --compare missing.out", "missing.out: error"),
        ("--compare boards.in", "needs the input file"),
        (". --case 2", "need a file"),
        ("generate monocycle --size 1x2 --difficulty hard", "found no hard 1x2 board"),
        ("generate abbott --size 10x9 --difficulty tricky", "a tricky maze is from 4x4 to 9x9: found 10x9"),
        ("generate abbott --size big", "expected a size"),
        ("check boards.in boards.in .", "EXPECTED cannot be read"),
        ("check boards.in boards.in missing.out", "EXPECTED cannot be read"),
        ("check boards.in - -", "only one of the files"),
        ("generate abbott --tests --seed 1 -o .", "already has .in or .out files"),
        ("generate abbott -o missing/a.in", "a.in: No such file"),
        ("check boards.in missing.out", "missing.out: error"),
        (f"check {INPUT_CASES / 'board-short-row.in'} boards.in", "error: expected a row"),
    ],
)
def test_bad_usage_exits_with_2_and_says_why(monocycle, arguments, words):
    status, output, errors = monocycle(*arguments.split())
    assert (status, output) == (2, "")
    assert words in errors


def test_generate_shows_the_seed_that_repeats_it(monocycle):
    _, output, errors = monocycle("generate", "abbott")
    assert monocycle("generate", "abbott", "--seed", errors.split()[-1])[1] == output
    assert [(maze.rows, maze.columns) for maze in read_text(output).puzzles] == [(9, 9)]


def test_generate_warns_past_the_judges_size(monocycle):
    _, output, errors = monocycle("generate", "monocycle", "--size", "26x5", "--seed", 1, "--count", 2)
    assert "warning" in errors
    assert len(read_text(output).puzzles) == 2


@pytest.mark.parametrize(
    ("output", "status", "words"),
    [
        (ANSWERS.decode().encode("utf-16"), 0, "AC: 2 cases, 2 AC"),
        (ANSWERS.replace(b"sec", b"sec "), 1, "minimum·time·=·6·sec·$"),
        (ANSWERS.replace(b"6", b"5\x1b[2J\xff"), 1, r"\x1b[2J"),
    ],
)
def test_check(monocycle, tmp_path, output, status, words):
    (tmp_path / "mine.out").write_bytes(output)
    found, report, _ = monocycle("check", "boards.in", "mine.out")
    assert found == status
    assert words in report


@pytest.mark.parametrize(
    ("expected", "status"), [(ANSWERS, 0), (ANSWERS.replace(b"\n\n", b" \n"), 0), (b"", 2), (ANSWERS[:-5], 2)]
)
def test_a_judge_that_swaps_the_outputs_passes_no_wrong_program(monocycle, tmp_path, expected, status):
    (tmp_path / "right.out").write_bytes(ANSWERS)
    (tmp_path / "third.out").write_bytes(expected)
    assert monocycle("check", "boards.in", "right.out", "third.out")[0] == status


@pytest.mark.parametrize("flags", [[], ["--tests", "--count", "5"]])
@pytest.mark.parametrize(
    "content", [BOARDS, b"int main() {}\n", b"\n"], ids=["puzzles", "program", "newline"]
)
def test_generate_refuses_a_file_that_is_not_empty(monocycle, tmp_path, flags, content):
    (tmp_path / "cases.in").write_bytes(content)
    status, _, errors = monocycle("generate", "abbott", *flags, "-o", "cases.in")
    assert (status, (tmp_path / "cases.in").read_bytes()) == (2, content)
    assert errors.startswith("monocycle: error: cannot write cases.in: it is not empty")


def test_generate_fills_an_empty_file(monocycle, tmp_path):
    (tmp_path / "cases.in").touch()
    assert monocycle("generate", "abbott", "-o", "cases.in")[0] == 0
    assert read_file("cases.in").puzzles[0].kind == "abbott"


@pytest.mark.parametrize(("kind", "size"), [("monocycle", (9, 9)), ("abbott", (6, 6))])
def test_generate_makes_a_small_tricky_puzzle_by_default(monocycle, kind, size):
    assert monocycle("generate", kind, "--difficulty", "tricky", "--seed", 1, "-o", "tricky.in")[0] == 0
    (puzzle,) = read_file("tricky.in").puzzles
    assert (puzzle.rows, puzzle.columns) == size


@needs_a_terminal
@pytest.mark.parametrize(("key", "status"), [("q", 0), ("\x03", 130)])
def test_a_piped_file_opens_with_a_live_keyboard(key, status):
    reader, writer = os.pipe()
    os.write(writer, BOARDS)
    os.close(writer)
    with Terminal([*MONOCYCLE, "-"], stdin=reader) as terminal:
        terminal.wait_for("DRIVING")
        terminal.type("rfffff")
        terminal.wait_for("Solved in 6 sec")
        terminal.type(key)
        assert terminal.status() == status
    os.close(reader)


def test_a_test_set_in_a_folder_is_ten_pairs_from_small_to_large(tmp_path):
    for output in "set", "all.in":
        assert (
            cli.run(["generate", "monocycle", "--tests", "--count", "30", "--seed", "1", "-o", output]) == 0
        )
    pairs = [(tmp_path / f"set/{file:02}.in", tmp_path / f"set/{file:02}.out") for file in range(1, 11)]
    assert sorted((tmp_path / "set").iterdir()) == [path for pair in pairs for path in pair]
    files = [read_file(given).puzzles for given, _ in pairs]
    assert [answer.read_text() for _, answer in pairs] == ["".join(judge_answers(file)) for file in files]
    cases = [case for file in files for case in sorted(file, key=lambda case: case.area)]
    assert max(case.area for case in files[0]) < min(case.area for case in files[-1])
    assert set(cases) == set(read_file("all.in").puzzles)


@pytest.mark.parametrize(
    ("words", "printed"),
    [
        ("solve boards.in --json -- -x.in", '"file": "-x.in"'),
        ("solve -- --", "6 sec"),
        ("draw --route -- -x.in", "6 sec"),
        ("check -- -x.in --json", "AC: 2 cases"),
    ],
)
def test_only_files_follow_two_dashes(tmp_path, capsys, words, printed):
    for name, content in ("-x.in", BOARDS), ("--", BOARDS), ("--json", ANSWERS):
        (tmp_path / name).write_bytes(content)
    assert cli.run(words.split()) == 0
    assert printed in capsys.readouterr().out


def test_a_commands_name_wins_over_a_file(monocycle, tmp_path):
    (tmp_path / "draw").write_bytes(BOARDS)
    assert "usage: monocycle draw" in monocycle("draw")[2]


def test_draw_does_not_replace_its_input(tmp_path):
    (tmp_path / "a.svg").write_bytes(BOARDS)
    result = run("draw", "a.svg", "-o", "./a.svg")
    assert (result.returncode, (tmp_path / "a.svg").read_bytes()) == (2, BOARDS)
    assert b"cannot write ./a.svg: it is an input" in result.stderr


def test_under_oj_check_does_not_suggest_the_temporary_output(tmp_path, capsys):
    (tmp_path / "temporary").write_bytes(ANSWERS.replace(b"6", b"7"))
    (tmp_path / "boards.out").write_bytes(ANSWERS)
    assert cli.run(["check", "boards.in", "temporary", "boards.out"]) == 1
    assert capsys.readouterr().out.endswith(": monocycle boards.in\n")
