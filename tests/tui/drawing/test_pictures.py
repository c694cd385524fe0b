"""Whole boards and mazes through the renderer, as plain text: it must say everything without colour."""

import pytest

from solvers import read_file
from solvers.core.geometry import Heading
from solvers.core.search import search
from solvers.monocycle.rules import Colour
from tests.helpers import FORK, LOOP, board, maze
from tests.snapshot import assert_matches_snapshot
from tui.drawing.abbott import streets
from tui.drawing.canvas import TO_ASCII, plain_text
from tui.drawing.inks import INKS, Appearance
from tui.drawing.kinds import painter_for
from tui.drawing.monocycle.tracks import colour_ahead
from tui.drawing.renderer import Renderer
from tui.drawing.scene import Mark, Scene
from tui.session.library.collection import BUNDLE

DETOUR = board("S..... #.#### #.T###")
DETOUR_RIDE = "RFFFFLLFFFLFFL"


def bundled(file):
    return read_file(BUNDLE / f"{file}.in").puzzles[0]


def ridden(puzzle, moves=None, **more):
    end = search(puzzle.problem()) if moves is None else puzzle.follow(moves)
    return Scene(end.state, end, **more)


def pictures(puzzle, scene, plain=True):
    painter = painter_for(puzzle)
    zooms = [zoom for zoom in painter.zooms if zoom.rows == 1 or not plain]
    return [Renderer(painter, scene, zoom, plain).picture() for zoom in zooms]


def text_of(*drawn):
    return "\n\n".join("\n".join(map(plain_text, picture)) for picture in drawn)


def inked_with(picture, ink):
    return "".join(text.strip() for row in picture for text, inks in row if ink in inks.split())


def test_a_board_with_a_detour_at_every_zoom():
    assert_matches_snapshot("drawn-detour", text_of(*pictures(DETOUR, ridden(DETOUR, DETOUR_RIDE))))


def test_a_large_board_with_its_route():
    puzzle = bundled("monocycle/heart")
    assert_matches_snapshot("drawn-heart", text_of(pictures(puzzle, ridden(puzzle))[2]))


def test_a_maze_with_and_without_its_route_at_every_zoom():
    puzzle = bundled("abbott/three-answers")
    drawn = *pictures(puzzle, Scene()), *pictures(puzzle, ridden(puzzle))
    assert_matches_snapshot("drawn-three-answers", text_of(*drawn))


def test_a_large_maze_with_its_route_also_in_ascii():
    puzzle = bundled("abbott/colosseum")
    text = text_of(pictures(puzzle, ridden(puzzle))[1])
    assert_matches_snapshot("drawn-colosseum", f"{text}\n\n{text.translate(TO_ASCII)}")


@pytest.mark.parametrize("file", ["abbott/colosseum", "monocycle/heart"])
def test_every_character_has_an_ascii_likeness(file):
    puzzle = bundled(file)
    drawn = pictures(puzzle, ridden(puzzle), plain=False)
    assert text_of(*drawn).translate(TO_ASCII).isascii()


@pytest.mark.parametrize("ink", INKS)
def test_an_ink_asks_for_no_more_colours_than_the_terminal_has(ink):
    def colours(shade):
        style = Appearance(shade).style(ink)
        return [colour for colour in (style.color, style.bgcolor) if colour]

    assert (colours("dark") and colours("light")) or ink == "rider"
    assert all(colour.is_system_defined for colour in colours("sixteen"))
    assert not colours("colourless")


def test_two_forward_arrows_do_not_share_a_head():
    for north, south in ("F", "F"), ("FL", "F"), ("F", "FR"), ("FLR", "FLR"):
        puzzle = maze(f"3 2 N 3 3|1 2 ER *|2 2 N{north} S{south} *")
        plate = "".join(plain_text(row)[12:19] for row in pictures(puzzle, Scene())[1][5:8])
        assert [plate.count(arrow) for arrow in "↑↓"] == [1, 1]
        assert sum(map(plate.count, "←→")) == len(north + south) - 2


def test_dead_ends_and_signs_that_no_road_leads_to():
    puzzle = maze("2 1 N 2 2|1 1 WL *")
    northbound, _, _, westbound = streets.approaches(puzzle, (1, 1))
    assert northbound.is_dead_end
    assert not westbound.has_way_in
    picture = pictures(puzzle, Scene())[1]
    assert (inked_with(picture, "error"), inked_with(picture, "unused")) == ("××", "╭↓")


def test_only_the_arrows_taken_are_lit():
    puzzle = maze(FORK)
    assert streets.arrows_taken(ridden(puzzle, "FL").trail, (2, 2)) == {(Heading.NORTH, Heading.WEST): 2}
    assert "←┱→" in text_of(pictures(puzzle, ridden(puzzle, "FL"))[1])


def test_older_steps_fade():
    puzzle = maze(LOOP)
    picture = pictures(puzzle, ridden(puzzle))[1]
    numbers = [sorted(filter(str.isdigit, inked_with(picture, ink))) for ink in ("trail", "trail-2")]
    assert numbers == [["2", "3", "4"], ["1"]]


@pytest.mark.parametrize(
    ("puzzle", "moves", "hint", "arrow"),
    [(DETOUR, "", "R", "→"), (DETOUR, "R", "F", "→"), (DETOUR, "R", "L", "↑"), (maze(FORK), "F", "L", "←")],
)
@pytest.mark.parametrize("plain", [True, False])
def test_a_hint_is_drawn_at_every_zoom(puzzle, moves, hint, arrow, plain):
    for picture in pictures(puzzle, ridden(puzzle, moves, hint=hint), plain):
        assert set(inked_with(picture, "hint")) == {arrow}


def test_the_colours_ahead_stop_at_a_wall():
    puzzle = board("S..#. ....T")
    rider = puzzle.follow("R").state
    ahead = [colour_ahead(puzzle, rider, (1, column)) for column in range(1, 6)]
    assert ahead == [None, Colour.BLACK, Colour.RED, None, None]


@pytest.mark.parametrize("puzzle", [DETOUR, maze(FORK)])
@pytest.mark.parametrize("chosen", [True, False])
def test_neither_a_landmark_nor_the_cursor_hides_a_mark(puzzle, chosen):
    mark = Mark("+ 3", "again", chosen=chosen)
    painter, scene = painter_for(puzzle), Scene(mark=lambda cell: mark)
    for zoom in painter.search_zooms:
        text = text_of(painter.tile(puzzle.start.cell, scene, zoom, True))
        assert "+" in text
        assert (">" in text) == chosen
        assert "S" in text or zoom.width == 2
