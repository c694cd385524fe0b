"""Samples in source comments, on Markdown pages, and beside text in another encoding."""

from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from solvers import read_file
from solvers.files import holds_only_puzzles, looks_like_puzzles, with_case_replaced

BOARDS = ["2 3", "#S.", "##T", "1 2", "TS", "0 0"]
MAZES = ["A", "2 1 N 1 2", "1 1 NR", "*", "0 B", "2 1 N 1 1", "0", "END"]
GBK = "样例输入".encode("gbk").decode(errors="surrogateescape")


def as_bytes(text):
    return text.replace("|", "\n").encode(errors="surrogateescape")


def read(text):
    with TemporaryDirectory() as folder, chdir(folder):
        Path("sample").write_bytes(as_bytes(text))
        return read_file("sample")


@pytest.mark.parametrize("sample", [BOARDS, BOARDS[:-1], MAZES, MAZES[:-1]], ids=range(4))
@pytest.mark.parametrize(
    ("above", "mark", "below"),
    [
        ("/*", "", "*/|int main() {}"),
        ("/* Sample", "", "**/"),
        ("Sample Input", "", "*/"),
        ("", "", "*/ int main() {}"),
        ("# UVa|## Input 1|Sample|```text", "", "```|## Output|```|Case #1|```"),
        ("~~~", "", "~~~"),
        ('"""', "", '"""|import sys'),
        ("<!--", "", "-->"),
        ("#if 0", "", "#endif"),
        ("", "//", ""),
        ("/// Sample|///", "/// ", "///"),
        ("", "#", ""),
        ("#include <cstdio>|// My own test", "// ", "int main() {}|// 1 2|// ST"),
        ("Week 3|TEST|T1|Test.|2024-12-30 10:00|1. Input|-----", "", ""),
        ("|".join(["Some prose."] * 50), "", ""),
        ("#!/usr/bin/env python|#", "# ", ""),
        ("## Input", "> ", ""),
        ("/**| * Sample Input| *", " * ", " */|class Main {}"),
        ("/**| * <pre>", "\t* ", " * </pre>| */"),
        ("/// # Example|/// ```", "/// ", "/// ```|fn main() {}"),
        (f"/*|{GBK}", "", f"*/|{GBK}"),
    ],
)
def test_a_pasted_sample_reads_as_the_clean_text_with_one_warning(sample, above, mark, below):
    text = "|".join([above, *(mark + line for line in sample), below])
    file = read(text)
    assert (file.puzzles, file.error) == (read("|".join(sample)).puzzles, None)
    assert len(file.warnings) == 1
    assert looks_like_puzzles(as_bytes(text))


@pytest.mark.parametrize("sample", [BOARDS, MAZES], ids=["boards", "mazes"])
@pytest.mark.parametrize(
    ("opening", "mark"),
    [
        ("/* ", ""),
        ("int main() {}|/**", ""),
        ('"""', ""),
        ("'''", ""),
        ('sample = r"""', ""),
        ("<pre>", ""),
        ('<pre class="input"><code>', ""),
        ("/**| * <pre>", " * "),
    ],
)
def test_an_opening_mark_may_share_the_first_line(sample, opening, mark):
    text = opening + f"|{mark}".join(sample)
    file = read(text)
    assert (file.puzzles, file.error) == (read("|".join(sample)).puzzles, None)
    assert len(file.warnings) == 1
    assert not holds_only_puzzles(as_bytes(text))


@pytest.mark.parametrize("name", ["/* B", '"""B', "<pre>B"])
def test_an_opening_mark_before_a_later_maze_is_part_of_its_name(name):
    file = read(f"A|2 1 N 1 1|0|{name}|2 1 N 1 1|0")
    assert [maze.name for maze in file.puzzles] == ["A", name]


def test_replacing_the_first_case_keeps_the_opening_mark():
    (puzzle,) = read("1 2|TS").puzzles
    assert with_case_replaced("/* 1 3\nS.T\n0 0 */", 0, puzzle) == "/* 1 2\nTS\n0 0 */"


def test_the_warning_says_which_lines_were_read():
    (warning,) = read("## Input|```|1 2|ST|```|## Input 2|```|1 2|TS|```").warnings
    assert warning.startswith("sample:1: warning: ")
    assert "lines 3 to 4" in warning


@pytest.mark.parametrize("text", [f"{GBK}|1 2|ST|0 0|{GBK}", "/*|1 2|ST|0 0 */", "A|2 1 N 1 1|0|END*/"])
def test_other_endings(text):
    file = read(text)
    assert (len(file.puzzles), len(file.warnings), file.error) == (1, 1, None)


@pytest.mark.parametrize("name", ["/*", "*/", "```", "# Heading", "// A", "* A", "/**", "<pre>", "/* A */"])
def test_a_line_above_a_start_line_is_a_name(name):
    file = read(f"{name}|2 1 N 1 1|0|{name}|2 1 n 1 1|0")
    assert ([maze.name for maze in file.puzzles], file.warnings, file.error) == ([name, name], [], None)


def test_a_row_inside_a_board_is_a_row():
    file = read("3 3|ST#|```|# # #")
    assert ([board.plan for board in file.puzzles], file.warnings) == (["ST#\n...\n###"], [])


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("2 x|# S .|# . T|1 2|ST", 1, "'2 x'"),
        ("/*|2 x|#S|#T|1 2|ST", 2, "'2 x'"),
        ("# 2 x|# S.|# .T|# 1 2|# ST", 1, "2 x"),
        ("## Input|A|2 1 X 1 1|0|B|2 1 N 1 1|0", 3, "'2 1 X 1 1' below 'A'"),
        ("```|2 2|ST|```", 4, "a row of 2 squares"),
        ("Title|Sample|1,3|SXT|1 2|ST", 3, "'1,3'"),
        ("Title|S.|.T|1 2|ST", 2, "'S.' below 'Title'"),
        ("1 2 ST|1 2|ST", 1, "'1 2 ST'"),
        ("// 2 x|// S.|// .T|// 1 2|// ST", 1, "2 x"),
        ("A|2,1,N,1,1|(1,1) NF *|0|B|2 1 N 1 1|0", 2, "'2,1,N,1,1'"),
        ("A|2,1,N,1,1|0|B|2 1 N 1 1|0", 2, "'2,1,N,1,1'"),
        ("Some prose.|" * 51 + "1 2|ST", 1, "'Some prose.'"),
        ("//1 2|//ST|//1 x|//TS", 3, "'1 x'"),
        ("/**| * A| * 2 1 N 1 1| * 1 1 NF *| */|int a;", 2, "a 0 to close the maze 'A'"),
        ("/**| * 2 2| * ST| */", 2, "2 rows, but the comment ends after 1"),
        ("#2 2|#S.|.T", 1, "the comment ends after 1"),
        ("2 3|S.\udcff|..T", 2, "save the file as UTF-8"),
        ("A|2 1 N 1 1|1 1\udcff\udcffNF *|0", 3, "save the file as UTF-8"),
    ],
)
def test_what_may_be_a_broken_puzzle_is_an_error(text, line, words):
    error = read(text).error
    assert error.line == line
    assert words in error.message


def test_a_name_that_cannot_be_decoded_is_an_error():
    file = read(f"A|2 1 N 1 1|0|{GBK}|2 1 N 1 1|0|END")
    assert ([maze.name for maze in file.puzzles], file.error.line) == (["A"], 4)
    assert file.error.message.endswith("save the file as UTF-8")
