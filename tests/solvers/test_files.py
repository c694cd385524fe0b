import tracemalloc
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from solvers import InputError, read_file, read_text, solve
from solvers.core.reading import MAX_BYTES, MAX_PUZZLES, Lines
from solvers.files import looks_like_puzzles, with_case_replaced
from solvers.kinds import KINDS, judge_answers, judge_input
from tests.helpers import (
    INPUT_CASES,
    JUDGE_DATA,
    TESTS,
    board,
    boards,
    expected_answer,
    input_cases,
    mazes,
    needs_judge_data,
)

files = st.lists(boards(), min_size=1, max_size=3) | st.lists(mazes(), min_size=1, max_size=3)


@pytest.fixture(scope="module")
def read_bytes(tmp_path_factory):
    path = tmp_path_factory.mktemp("bytes") / "puzzle.in"

    def read(data):
        path.write_bytes(data)
        return read_file(path)

    return read


@pytest.mark.parametrize("case", input_cases())
def test_input_cases(case):
    path = INPUT_CASES / case["file"]
    file = read_file(path)
    assert "".join(judge_answers(file.puzzles)) == expected_answer(case)
    assert ("error" if file.error else "warning" if file.warnings else "nothing") == case["standard error"]
    if case["line"].isdigit():
        assert str(file.error or file.warnings[0]).startswith(f"{path}:{case['line']}: ")


@needs_judge_data
@pytest.mark.parametrize("name", ["monocycle-sample", "abbott-sample", "abbott-nine-mazes"])
def test_the_judges_files(name):
    puzzles = read_file(JUDGE_DATA / f"{name}.in").puzzles
    assert "".join(judge_answers(puzzles)).encode() == (JUDGE_DATA / f"{name}.out").read_bytes()
    for solution in map(solve, puzzles):
        assert solution.route is None or solution.puzzle.is_goal(solution.states[-1])


@given(files)
def test_writing_then_reading_gives_the_same_puzzles(puzzles):
    assert read_text(judge_input(puzzles)) == (puzzles, [], None)


@given(files, st.randoms(use_true_random=True), st.sampled_from(["utf-8", "utf-16-le", "utf-16-be"]))
def test_untidy_spacing_line_ends_and_encodings_change_nothing(read_bytes, puzzles, rng, encoding):
    def gap(least):
        return "".join(rng.choices(" \t\xa0\u3000\f\u2028\x85", k=rng.randint(least, 2)))

    lines = judge_input(puzzles).splitlines()[: rng.choice([None, -1])]
    ends = ["\n", "\r\n", "\r", "\n\n", "\r\n \r\n"]
    text = "".join(gap(0) + gap(1).join(line.split()) + gap(0) + rng.choice(ends) for line in lines)
    bom = rng.choice(["", "\ufeff"]) if encoding == "utf-8" else "\ufeff"
    assert read_bytes((bom + rng.choice([text, text.rstrip()])).encode(encoding)) == (puzzles, [], None)


@given(
    files,
    st.lists(st.tuples(st.integers(0), st.integers(0, 3), st.binary(max_size=3)), max_size=4),
    st.binary(),
)
def test_any_bytes_give_puzzles_or_a_clear_error(read_bytes, puzzles, edits, noise):
    data = bytearray(judge_input(puzzles).encode())
    for place, length, replacement in edits:
        place %= len(data) + 1
        data[place : place + length] = replacement
    for file in read_bytes(data), read_bytes(noise):
        messages = [*file.warnings, *([str(file.error)] if file.error else [])]
        assert all(message.isprintable() and "puzzle.in" in message for message in messages)
        assert all(solve(puzzle).answer().endswith("\n") for puzzle in file.puzzles)


@given(files)
def test_the_quick_reader_takes_all_of_a_tidy_file(puzzles):
    assert list(KINDS[puzzles[0].kind].read_tidy(Lines(judge_input(puzzles), ""))) == puzzles


@settings(max_examples=300)
@given(files, st.randoms(use_true_random=True))
def test_the_quick_reader_and_the_careful_one_agree(puzzles, rng):
    typos = [
        *"0019 \n\n*#.STstNFLf\t\f\ufffd迷\u200b\ufeff",
        "",
        "",
        "301",
        "1001",
        "END\n",
        "1 1 NF *\n",
        " NL",
        "\n0\n",
    ]
    text = judge_input(puzzles)
    for _ in range(rng.randint(1, 3)):
        place = rng.randint(0, len(text))
        text = text[:place] + rng.choice(typos) + text[place + rng.randint(0, 1) :]
    both = read_text(text)
    with pytest.MonkeyPatch.context() as patch:
        for name, kind in KINDS.items():
            patch.setitem(KINDS, name, replace(kind, read_tidy=lambda lines: ()))
        careful = read_text(text)
    assert (*both[:2], str(both.error)) == (*careful[:2], str(careful.error))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("1 1001\n", 1, "limit of 1,000"),
        ("9" * 5000 + " 2\nST", 1, "limit of 1,000"),
        ("A\n1 1 N 301 1\n0", 2, "limit of 300"),
        ("A\n1 1 N 2 1\n1 " + "9" * 5000 + " *\n0", 3, "limit of 300"),
        ("1 2\nST\n" * (MAX_PUZZLES + 1), None, "limit of 100,000"),
        ("２ ２\nS。\n.T", 2, "found '。'"),
        ("1 2\nST\0", None, "NUL"),
        ("2 2\nST\n1 2\nST", 3, "expected 2 rows"),
        ("1 2\nS\x1b[2JT", 2, r"\x1b[2J"),
        ("A\n3 1 3 3\n2 1 NF *\n0", 2, "found '3 1 3 3' below 'A'"),
        ("A\n3 1 N 3 3\n2 1 NF\n\n1 1 NR *\n0", 3, "expected a * to end the signpost at (2,1)"),
        ("A\n3 1 N 3 3\n2 1 NF\n0", 3, "expected a * to end"),
        ("Title\nA\n3 1 Q 3 3\n2 1 NF *\n0", 3, "found '3 1 Q 3 3' below 'A'"),
    ],
    ids=range(13),
)
def test_errors_name_the_line_and_the_cause(text, line, words):
    file = read_text(text)
    assert (file.puzzles, file.error.line) == ([], line)
    assert words in file.error.message


def test_a_huge_file_is_refused_without_being_held(tmp_path):
    with (tmp_path / "huge.in").open("wb") as huge:
        huge.truncate(4 * 2**30)
    tracemalloc.start()
    error = read_file(tmp_path / "huge.in").error
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "limit of 32 MiB" in error.message
    assert peak < 2 * MAX_BYTES


def test_far_coordinates_cost_no_memory():
    tracemalloc.start()
    answers = list(judge_answers(read_text("A\n300 300 N 299 300\n0\n" * 200).puzzles))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert answers == ["A\n  (300,300) (299,300)\n"] * 200
    assert peak < 300 * 300 * 4


@pytest.mark.parametrize(
    ("name", "is_read"), [("end", True), ("END", False), ("1 2", True), ("迷路 [b]", True)]
)
def test_awkward_names(name, is_read):
    file = read_text(f"A\n2 1 N 1 1\n0\n{name}\n2 1 N 1 1\n0\nEND\n")
    assert [puzzle.name for puzzle in file.puzzles] == ["A", *[name] * is_read]


@pytest.mark.parametrize(
    "name", ["board-utf16", "board-title", "board-short-row", "maze-cr", "maze-bad-sign"]
)
def test_a_file_whose_first_puzzle_begins_properly_looks_like_puzzles(name):
    assert looks_like_puzzles((INPUT_CASES / f"{name}.in").read_bytes())


def test_a_head_that_is_cut_inside_a_character_still_looks_like_puzzles():
    assert looks_like_puzzles("A\n2 1 N 1 1\n0\n迷".encode()[:-1])


def test_other_files_do_not_look_like_puzzles():
    others = [
        *INPUT_CASES.glob("rule-*.out"),
        *TESTS.glob("programs/*.*"),
        *TESTS.parent.glob("docs/images/*"),
    ]
    others += [INPUT_CASES / "empty.in", INPUT_CASES / "board-only-terminator.in"]
    assert [path.name for path in others if looks_like_puzzles(path.read_bytes()[:4096])] == []


@pytest.mark.parametrize(
    ("rows", "line", "stray"),
    [
        ("SXT .#.", 2, "X"),
        ("S#T 0,0", 3, ","),
        ("SoT ooo", 2, "o"),
        ("S#T ███", 3, "█"),
        ("SXo o#T", 2, "X"),
        ("S#T .t.", 3, "t"),
        ("S#T \x7f\x7f\x7f", 3, r"\x7f"),
    ],
)
def test_a_square_that_may_be_a_mistyped_wall_is_an_error(rows, line, stray):
    error = read_text("2 3\n" + rows.replace(" ", "\n")).error
    assert (error.line, error.message) == (
        line,
        f"expected # for a wall and . for a free square; found '{stray}'",
    )


@pytest.mark.parametrize("free", ".o0_-^]\\s")
def test_beside_walls_any_one_character_is_a_free_square(free):
    assert read_text(f"2 3\nS{free}T\n{free}#{free}") == ([board("S.T .#.")], [], None)


def full_width(text):
    return text.translate({code: code + 0xFEE0 for code in range(ord("!"), ord("~") + 1)} | {32: 0x3000})


@given(files, st.randoms(use_true_random=True))
def test_full_width_text_reads_as_the_clean_text(puzzles, rng):
    names = {puzzle.name for puzzle in puzzles if not (puzzle.name or "").isdigit()}
    assume(len(names) == len(puzzles) or names == {None})
    lines = [
        line if line in names else "".join(rng.choice([letter, full_width(letter)]) for letter in line)
        for line in judge_input(puzzles).splitlines()
    ]
    assert read_text("\n".join(lines)) == (puzzles, [], None)


@pytest.mark.parametrize("between", ["0\n", "０\n", "０　", "1 1 ＮＦ＊０ "])
def test_a_name_stays_as_it_is_written(between):
    file = read_text(f"Ａ①\n2 1 N 1 1\n{between}迷宫（二） Ｂ\n2 1 N 1 1\n0\nＥＮＤ\n2 1 N 1 1\n0\n")
    assert [maze.name for maze in file.puzzles] == ["Ａ①", "迷宫（二） Ｂ"]


INVISIBLE = "\u200b\u200e\ufeff\u2060\xad\U000e0001"


@given(files, st.randoms(use_true_random=True))
def test_invisible_marks_change_nothing(puzzles, rng):
    def marks():
        return "".join(rng.choices(INVISIBLE, k=rng.randint(0, 2)))

    names = {puzzle.name for puzzle in puzzles}
    lines = []
    for line in judge_input(puzzles).splitlines():
        inside = line if line in names else "".join(letter + marks() for letter in line)
        lines += [f"{marks()} {marks()}{inside}{marks()} {marks()}", marks()]
    assert read_text("\n".join(lines)) == (puzzles, [], None)


@pytest.mark.parametrize("between", ["0\n", "0\n\u200b\n", "0\u200e ", "1 1 \u200b NF * \u200b 0 \u200b "])
def test_a_name_keeps_only_the_invisible_marks_inside_it(between):
    name = "👩\u200d🔬 می\u200cرود"
    file = read_text(f"\u200bA\n2 1 N 1 1\n{between}{name}\u200e\n2 1 N 1 1\n0\nE\u200bND\n2 1 N 1 1\n0\n")
    assert [maze.name for maze in file.puzzles] == ["A", name]


@pytest.mark.parametrize(
    ("around", "old", "new"),
    [
        ("Title|1 2|st||{}|1 x|notes", "1  3|S . T", "1 2|TS"),
        ("Title\r|1 2\r|ST\r|{}\r|", "1 3\r|S.T", "1 2\r|TS"),
        ("// 1 2|// ST|{}|int main() {{}}", "// 1 3|//S.T", "// 1 2|// TS"),
        ("\ufeff// 1 2|// ST|\u200b// {}|// 👩\u200d🔬", "1 3|//S.T", "1 2|// TS"),
        ("A|2 1 n 1 1|0 {} END", "B|2 1 N 1 1|0", "第二个迷宫|3 1 N 1 1|0"),
    ],
)
def test_replacing_a_case_keeps_all_other_text(around, old, new):
    before, after, new = (text.replace("|", "\n") for text in (around.format(old), around.format(new), new))
    (puzzle,) = read_text(new.replace("// ", "")).puzzles
    assert with_case_replaced(before, 1, puzzle) == after
    with pytest.raises(InputError):
        with_case_replaced(before, 2, puzzle)


def test_replacing_a_case_in_a_comment_adds_no_mark_to_its_name():
    text = "// A\n// 2 1 N 1 1\n// 0 B\n// 2 1 N 1 1\n// 0\n"
    assert with_case_replaced(text, 1, read_text(text).puzzles[1]) == text
