"""The numbers that the search view draws, read back from its text and held to the plain search."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings

from solvers import read_file
from solvers.analysis.recording import Recording
from solvers.checking.traces.splitting import split_trace
from solvers.core.geometry import HEADINGS, all_cells
from solvers.core.progress import no_progress
from solvers.core.search import layers
from solvers.kinds import kind_of
from solvers.monocycle.rules import Colour
from tests.helpers import LOOP, maze, puzzles
from tui.drawing.abbott.painter import LONG_ROADS
from tui.drawing.canvas import POINTERS, plain_text
from tui.drawing.kinds import painter_for
from tui.drawing.layers import renderer_for
from tui.session.library.collection import BUNDLE
from tui.session.search.legend import legend
from tui.session.search.recorded import RecordedSearch
from tui.session.search.trace import TracedSearch


def drawn(search, zoom, layered=False):
    search.route_end = None  # The route would lie over the numbers.
    renderer = renderer_for(search.painter, replace(search.scene(None), is_layered=layered), zoom)
    width, height = renderer.size
    columns = range(1, (width - 1) // zoom.width + 2)
    rows = [plain_text(renderer.line(y, columns)) for y in range(height)]
    return renderer, rows


def on_boards(search, layered):
    """The number on each square, by its cell and its board."""
    zoom, found = search.painter.search_zooms[1], {}
    renderer, rows = drawn(search, zoom, layered)
    for cell in all_cells(search.puzzle.rows, search.puzzle.columns):
        for layer in range(5 if layered else 1):
            x, y = renderer.corner_of(cell, layer)
            if number := re.search(r"\d+", rows[y][x : x + zoom.width]):
                found[cell, layer] = int(number[0])
    return found


def on_roads(search):
    """The number beside each arrowhead, by the intersection that it points into and its heading."""
    zoom, found = LONG_ROADS[0], {}
    for y, row in enumerate(drawn(search, zoom)[1]):
        for match in re.finditer(r"([▲▼◀])!?(\d+)|(\d+)(▶)", row):
            pointer, number = match[1] or match[4], match[2] or match[3]
            x = row.index(pointer, match.start())
            cell, _ = zoom.place_at(x + 0.5, y + 0.5)
            found[cell, HEADINGS[POINTERS.index(pointer)]] = int(number)
    return found


def assert_shows(search, visits):
    def earliest(part, visits):
        return {(visit.state.cell, part(visit.state)): visit.depth for visit in reversed(visits)}

    if search.puzzle.kind == "abbott":
        assert on_roads(search) == earliest(lambda state: state.heading, visits[1:])
    elif search.has_colours:
        on_green = [visit for visit in visits if visit.state.colour == Colour.GREEN]
        assert on_boards(search, layered=False) == earliest(lambda state: 0, on_green)
        assert on_boards(search, layered=True) == earliest(lambda state: state.colour, visits)
    else:
        assert on_boards(search, layered=False) == earliest(lambda state: 0, visits)


def plain_search(problem, depth):
    return [visit for layer in layers(problem) for visit in layer if visit.depth <= depth]


@settings(max_examples=20)
@given(puzzles)
def test_every_model_shows_the_distances_of_the_plain_search(puzzle):
    for model in kind_of(puzzle).models:
        recording = Recording(puzzle, model)
        search = RecordedSearch(painter_for(puzzle), recording, recording)
        for depth in recording.last_depth // 2, recording.last_depth:
            search.go_to(recording.at_depth(depth))
            assert_shows(search, plain_search(model.problem(puzzle), depth))


@pytest.mark.parametrize("file", ["monocycle/four-answers", "abbott/three-answers"])
def test_a_trace_shows_the_distances_of_its_lines_so_far(file):
    (puzzle,) = read_file(BUNDLE / f"{file}.in").puzzles
    painter, recording = painter_for(puzzle), Recording(puzzle, kind_of(puzzle).models[0])
    search = TracedSearch(
        painter, *split_trace([puzzle], RecordedSearch(painter, recording, recording).listing()), no_progress
    )
    for lines in 5, len(recording.visits):
        search.seek(lines)
        assert_shows(search, recording.visits[:lines])


def searched(file, depth, model=0):
    (puzzle,) = read_file(BUNDLE / f"{file}.in").puzzles
    truth, recording = (Recording(puzzle, kind_of(puzzle).models[each]) for each in (0, model))
    search = RecordedSearch(painter_for(puzzle), recording, truth)
    search.seek(depth)
    return search


def test_a_search_that_starts_on_its_goal_has_not_reached_it():
    puzzle = maze(LOOP)
    recording = Recording(puzzle, kind_of(puzzle).models[0])
    search = RecordedSearch(painter_for(puzzle), recording, recording)
    search.seek(1)
    assert plain_text(search.commentary(80)[0]) == "The search has not reached ★ yet."


def test_t_fills_with_colours_and_its_number_is_the_answer():
    def on_t(depth):
        search = searched("monocycle/brambles", depth)
        return search.scene().mark((search.puzzle.goal, None))

    assert on_t(45) is None
    assert on_t(46) == ("", "frontier", (Colour.RED,))
    assert on_t(47) == ("", "seen", (Colour.RED,))  # Only the heading is new.
    assert on_t(48) == ("", "frontier", (Colour.RED, Colour.WHITE))
    assert on_t(56).number == "56"


def test_in_text_a_square_without_green_has_a_letter_for_each_colour_so_far():
    search = searched("monocycle/brambles", 48)
    for zoom in search.painter.search_zooms:
        tile = search.painter.tile(search.puzzle.goal, search.scene(), zoom, colourless=True)
        assert "".join(map(plain_text, tile)).replace(" ", "") == "Trw"


@pytest.mark.parametrize("in_pixels", [True, False])
@pytest.mark.parametrize(
    ("file", "model", "meaning"),
    [
        ("monocycle/brambles", 0, "first time here on green"),
        ("monocycle/brambles", 1, "distance from S"),
        ("abbott/three-answers", 0, "steps from S"),
    ],
)
def test_the_legend_fits_and_speaks_of_numbers_only_where_they_show(file, model, meaning, in_pixels):
    search = searched(file, 2, model)
    with_numbers, without = (
        plain_text(legend(search, search.scene(), in_pixels=in_pixels, shows_numbers=shows, width=79))
        for shows in (True, False)
    )
    assert meaning in with_numbers
    assert "number" not in without
    assert max(len(with_numbers), len(without)) <= 79


def test_the_legend_explains_the_sign_of_a_fault():
    search = searched("monocycle/four-answers", 5, model=1)
    words = legend(search, search.scene(), in_pixels=True, shows_numbers=True, width=79)
    assert "!  goes wrong" in plain_text(words)
