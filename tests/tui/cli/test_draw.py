import re
import sys
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image

from solvers import solve
from solvers.kinds import judge_input
from tests.helpers import FORK, LOOP, board, maze, run
from tui import cli
from tui.drawing.illustrators import illustrator_for
from tui.drawing.scene import Scene
from tui.drawing.trail import TRAIL_LENGTH
from tui.drawing.vector.raster import as_image

OVERSHOOT = board("S..T.")


@pytest.fixture
def draw(tmp_path, monkeypatch, capsys):
    """Returns the exit status, the output and the messages."""
    monkeypatch.chdir(tmp_path)

    def draw(given, *words):
        text = given if isinstance(given, str) else judge_input([given])
        Path("case.in").write_text(text, encoding="utf-8")
        monkeypatch.setattr(sys, "argv", ["monocycle", "draw", "case.in", *words])
        return cli.main(), *capsys.readouterr()

    return draw


@pytest.fixture
def svg(draw):
    def svg(given, *words):
        status, output, _ = draw(given, *words, "-o", "-")
        assert status == 0
        return ElementTree.fromstring(output)

    return svg


def shown(element, definitions=None):
    """The elements that a viewer without animation paints, in order."""
    definitions = definitions or {f"#{each.get('id')}": each for each in element.iter()}
    tag = element.tag.partition("}")[2]
    if tag == "use":
        yield from shown(definitions[element.get("{http://www.w3.org/1999/xlink}href")], definitions)
    elif tag in ("svg", "g") and element.get("display") != "none":
        for child in element:
            yield from shown(child, definitions)
    elif tag != "defs" and not tag.startswith("animate") and element.get("display") != "none":
        yield tag, element.text and element.text.strip(), element.attrib


def picture_of(root):
    ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
    return as_image(ElementTree.tostring(root, encoding="unicode"))


def texts(root):
    return [text for tag, text, _ in shown(root) if tag == "text"]


def test_text_has_the_drawing_and_with_the_route_the_answer(draw):
    assert draw(OVERSHOOT, "--ascii") == (0, "   1 2 3 4 5\n 1 S . . T .\n", "")
    assert draw(OVERSHOOT, "--route")[1].endswith("\n\nCase #1\nminimum time = 8 sec\n")
    _, search, _ = draw(maze(FORK), "--depth", "2", "--ascii")
    assert search.isascii()
    assert search.endswith("= 37 states, 4 reached\ndepth 2 . frontier 2\n")
    boards = draw(OVERSHOOT, "--depth", "3")[1]
    assert "white down" in boards
    assert re.findall(r"\d+", next(line for line in boards.split("\n") if "S0" in line)) == ["0", "2", "3"]


def test_a_search_has_five_boards_only_up_to_thirty_squares(draw):
    thirty, more = (draw(board("S" + "." * squares + "T"), "--depth", "3")[1] for squares in (28, 29))
    assert "white down" in thirty and "Letters are" not in thirty
    assert "white down" not in more and "Letters are" in more


def test_a_question_gives_nothing_away_and_its_answer_has_every_colour_in_order(svg):
    assert "8 sec" not in " ".join(texts(svg(OVERSHOOT)))
    words = texts(svg(board("S....T"), "--route"))
    assert "".join(words[: words.index("S")]).endswith("KRBW")  # The rider shows the last green.
    assert "minimum time = 6 sec" in words


def test_without_a_route_the_answer_shows_what_can_be_reached(svg):
    words = texts(svg(board("S.#T"), "--animate"))
    assert {"destination not reachable", "All that can be reached from the start."} <= set(words)


@pytest.mark.parametrize("puzzle", [OVERSHOOT, maze(FORK), maze(LOOP)], ids=["board", "fork", "loop"])
@pytest.mark.parametrize("words", ["--route", "--depth 2", "--depth 99"])
def test_an_animation_is_well_timed_and_its_last_frame_is_the_still_picture(svg, puzzle, words):
    moving, still = svg(puzzle, *words.split(), "--animate"), svg(puzzle, *words.split())
    assert picture_of(moving).tobytes() == picture_of(still).tobytes()
    assert not [each for each in still.iter() if each.get("keyTimes")]
    animations = [each for each in moving.iter() if each.get("keyTimes")]
    assert animations
    for each in animations:
        times = [float(time) for time in each.get("keyTimes").split(";")]
        assert (times[0], times[-1], len(times)) == (0, 1, len(each.get("values").split(";")))
        assert times == sorted(times)


@pytest.mark.parametrize("puzzle", [OVERSHOOT, maze(FORK)], ids=["board", "maze"])
@pytest.mark.parametrize("words", ["--route", "--depth 99"])
def test_mono_is_grey_and_has_the_same_words(draw, svg, puzzle, words):
    _, output, _ = draw(puzzle, *words.split(), "--mono", "--animate", "-o", "-")
    assert all(len(set(parts)) == 1 for parts in re.findall('"#(..)(..)(..)"', output))
    assert sorted(texts(ElementTree.fromstring(output))) == sorted(texts(svg(puzzle, *words.split())))


def test_no_roll_hides_another():
    puzzle = board("S. .. .T")
    stamps = illustrator_for(puzzle).stamps(Scene(route=puzzle.follow("R" + "FR" * 12 + "RFLLF")))
    heads = [each.at for each in stamps if each.step and each.shape.svg.endswith('fill="trail"/>')]
    assert len(heads) == 14
    assert min(abs(one - other) for one, other in combinations(heads, 2)) > 10


def test_a_png_has_its_letters_and_numbers_without_any_font(draw, svg):
    assert draw(OVERSHOOT, "--depth", "3", "-o", "a.png")[0] == 0
    assert Image.open("a.png").format == "PNG"
    root = svg(OVERSHOOT, "--depth", "3")
    pictures = [picture_of(root).tobytes()]  # it uses none of the system's fonts
    for word in "Case 1", "white down", "3", "S":
        for each in root.iter():
            each.text = "" if each.text == word else each.text
        pictures.append(picture_of(root).tobytes())
    assert len(set(pictures)) == len(pictures)


def test_a_long_trail_is_whole(svg):
    route = "RF" + "L" * (2 * TRAIL_LENGTH) + "FF"
    words = texts(svg(board("S....T"), "--moves", route))
    assert words[: words.index("S")][-2:] == ["K", "R"]


def test_a_searchs_key_has_no_numbers_of_its_own(svg):
    words = texts(svg(maze(FORK), "--depth", "2"))
    assert words[-2:] == [
        "Reached. A number is the distance at the first arrival.",
        "The frontier, which is the queue.",
    ]


def test_a_name_stays_text(svg):
    root = svg(judge_input([maze(FORK)]).replace("Maze", "<b>&迷路\x1b]]>\ufffe"), "--route")
    assert texts(root).count(r"<b>&迷路\x1b]]>\ufffe") == 2


def test_100_by_100_is_drawn(svg):
    large = board("S" + "." * 99 + (" " + "." * 100) * 98 + " " + "." * 99 + "T")
    assert f"minimum time = {solve(large).length} sec" in texts(svg(large, "--route"))


@pytest.mark.parametrize(
    ("given", "words", "message"),
    [
        (OVERSHOOT, "--case 2 -o a.svg", "there is no case 2: case.in has 1 case"),
        (OVERSHOOT, "--moves RX -o a.svg", "move 2 is 'X'"),
        (OVERSHOOT, "--moves F -o a.svg", "move 1 (F) is refused"),
        (OVERSHOOT, "--route --depth 1", "not allowed with"),
        (OVERSHOOT, "--depth -1", "from 0 up"),
        (OVERSHOOT, "--animate", "--animate needs -o"),
        (OVERSHOOT, "-o case.in", "ends in .svg or .png"),
        (OVERSHOOT, "--animate -o a.png", "--animate needs -o PICTURE.svg"),
        (OVERSHOOT, "-o missing/a.svg", "cannot write missing/a.svg"),
        ("1 2\nSS\n", "-o a.svg", "case.in:1: error"),
        (maze("1 1 E 151 150"), "-o a.svg", "the limit is 22,500"),
    ],
)
def test_a_refusal_says_why_and_leaves_no_file(draw, given, words, message):
    status, output, errors = draw(given, *words.split())
    assert (status, output) == (2, "")
    assert message in errors
    assert [path.name for path in Path().iterdir()] == ["case.in"]


def test_a_case_before_an_error_is_drawn_from_standard_input():
    result = run("draw", "-", given=b"1 2\nST\n1 2\nSS\n")
    assert (result.returncode, result.stdout.split()) == (2, [b"1", b"2", b"1", b"S", b"T"])
    assert result.stderr.startswith(b"<stdin>:4")


def test_a_png_asks_resvg_for_no_more_as_the_puzzle_grows(draw, monkeypatch):
    """resvg refuses a document with very many parts, and needs much memory long before that."""
    documents = []
    render = resvg_py.svg_to_bytes

    def noting(svg, **options):
        documents.append(svg)
        return render(svg, **options)

    monkeypatch.setattr(resvg_py, "svg_to_bytes", noting)
    side = range(1, 21)
    every_sign = maze("1 1 E 20 20|" + "|".join(f"{r} {c} NLFR ELFR SLFR WLFR *" for r in side for c in side))
    empty = board(" ".join(["S" + "." * 19, *["." * 20] * 18, "." * 19 + "T"]))
    assert draw(every_sign, "-o", "maze.png")[0] == 0
    assert draw(empty, "--depth", "50", "-o", "board.png")[0] == 0
    assert max(svg.count("<") for svg in documents) < 20 * 20
