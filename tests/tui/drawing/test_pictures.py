"""Whole boards and mazes through the renderer, as plain text: it must say everything without colour."""

import re
from itertools import product

import pytest

from solvers import read_file
from solvers.abbott.rules import MazeState
from solvers.core.geometry import Heading, all_cells
from solvers.core.search import search
from tests.helpers import FORK, board, maze
from tests.snapshot import assert_matches_snapshot
from tui.drawing.abbott import streets
from tui.drawing.canvas import ARROWS, POINTERS, TO_ASCII, plain_text
from tui.drawing.inks import INKS, Appearance
from tui.drawing.kinds import painter_for
from tui.drawing.monocycle.painter import colours_offered
from tui.drawing.renderer import Renderer
from tui.drawing.scene import Mark, Scene
from tui.drawing.vector.colours import THEMES
from tui.session.library.collection import BUNDLE

DETOUR = board("S..... #.#### #.T###")
DETOUR_RIDE = "RFFFFLLFFFLFFL"


def bundled(file):
    return read_file(BUNDLE / f"{file}.in").puzzles[0]


def ridden(puzzle, moves=None, **more):
    end = search(puzzle.problem()) if moves is None else puzzle.follow(moves)
    return Scene(end.state, end, **more)


def pictures(puzzle, scene, colourless=True):
    painter = painter_for(puzzle)
    zooms = [zoom for zoom in painter.zooms if zoom.rows == 1 or not colourless]
    return [Renderer(painter, scene, zoom, colourless).picture() for zoom in zooms]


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
    drawn = pictures(puzzle, ridden(puzzle), colourless=False)
    assert text_of(*drawn).translate(TO_ASCII).isascii()


@pytest.mark.parametrize("ink", INKS)
def test_an_ink_asks_for_no_more_colours_than_the_terminal_has(ink):
    def colours(shade):
        style = Appearance(shade).style(ink)
        return [colour for colour in (style.color, style.bgcolor) if colour]

    assert (colours("dark") and colours("light")) or ink in ("rider", "underlined", "ground")
    assert all(colour.is_system_defined for colour in colours("sixteen"))
    assert not colours("colourless")


def test_two_forward_arrows_do_not_share_a_head():
    for north, south in ("F", "F"), ("FL", "F"), ("F", "FR"), ("FLR", "FLR"):
        puzzle = maze(f"3 2 N 3 3|1 2 ER *|2 2 N{north} S{south} *")
        plate = "".join(plain_text(row)[12:19] for row in pictures(puzzle, Scene())[1][5:8])
        assert [plate.count(arrow) for arrow in "▲▼"] == [1, 1]
        assert sum(map(plate.count, "◀▶")) == len(north + south) - 2


def test_dead_ends_and_signs_that_no_road_leads_to():
    puzzle = maze("2 1 N 2 2|1 1 WL *")
    northbound, _, _, westbound = streets.approaches(puzzle, (1, 1))
    assert northbound.is_dead_end
    assert not westbound.has_way_in
    played, edited = (pictures(puzzle, Scene(is_editing=is_editing))[1] for is_editing in (False, True))
    assert text_of(played).count("×") == 2
    assert "╭" not in text_of(played)
    assert inked_with(edited, "unused") == "╭▼"


def test_only_the_arrows_taken_are_lit():
    puzzle = maze(FORK)
    painter = painter_for(puzzle)
    fork = painter.tile((2, 2), ridden(puzzle, "FL"), painter.zooms[1], colourless=False)
    assert inked_with(fork[:3], "taken") == "◀┱"
    assert "◀┱▶" in text_of(fork)


@pytest.mark.parametrize("scale", [1, 2, 3])
def test_the_band_is_unbroken_and_the_newest_dozen_steps_are_brightest(scale):
    puzzle = bundled("abbott/colosseum")
    painter, scene = painter_for(puzzle), ridden(puzzle, search(puzzle.problem()).route()[:40])
    zoom = painter.zooms[scale]
    renderer = Renderer(painter, scene, zoom, colourless=False)
    rows = (renderer.line(y, range(1, 10)) for y in range(renderer.size[1]))
    inks = [[ink for text, ink in row for _ in text] for row in rows]
    cells = [visit.state.cell for visit in scene.route.path()]
    for step in range(2, 40):
        (left, top), (right, bottom) = sorted(map(zoom.corner_of, cells[step - 1 : step + 1]))
        x, y = zoom.label_at
        along = [
            inks[row + y][column + x] for row in range(top, bottom + 1) for column in range(left, right + 1)
        ]
        assert all("band" in ink for ink in along)
        if step > 28:
            assert "old-band" not in along[len(along) // 2]
    assert inked_with(renderer.picture(), "old-band")


def test_no_step_number_is_dropped_silently():
    puzzle = bundled("abbott/grand-tour")
    painter, scene = painter_for(puzzle), ridden(puzzle)
    for cell, passes in scene.trail.items():
        steps = {str(each.step) for each in passes if each.step}
        for zoom in painter.zooms[1:]:
            text = text_of(painter.tile(cell, scene, zoom, colourless=True))
            assert set(re.findall(r"\d+", text)) == steps or "…" in text
        assert not re.search(r"\d", text_of(painter.tile(cell, scene, painter.zooms[1], colourless=False)))


def test_a_board_has_a_dot_wherever_green_came_down_and_bright_colours_only_ahead():
    puzzle = board("S..............T")
    for picture in pictures(puzzle, ridden(puzzle, "R" + "F" * 12), colourless=False)[1:]:
        bright = (text for row in picture for text, inks in row if "muted" not in inks)
        assert re.sub("[^●A-Za-z]", "", "".join(bright)) == "S●●bw" + "Tg"


@pytest.mark.parametrize(
    ("moves", "arrowhead"), [("FFLFFFFFFF", "◀"), ("FFFFFFFFFF", "▲"), ("LFFRFFFFFFF", "▲")]
)
def test_an_arrowhead_shows_at_every_zoom_even_at_a_bend(moves, arrowhead):
    puzzle = board(" ".join(["T" + "." * 8, *["." * 9] * 9, "." * 8 + "S"]))
    for picture in pictures(puzzle, Scene(route=puzzle.follow(moves))):
        assert arrowhead in inked_with(picture, "trail")


@pytest.mark.parametrize(("puzzle", "paper"), [(DETOUR, "target"), (maze(FORK), "won-plate")])
def test_a_win_lights_the_goal_and_the_whole_route(puzzle, paper):
    painter, route = painter_for(puzzle), search(puzzle.problem()).route()
    for moves, is_won in (route, True), (route[:-1], False):
        scene, zoom = ridden(puzzle, moves), painter.zooms[-1]
        picture = Renderer(painter, scene, zoom, colourless=False).picture()
        assert bool(inked_with(picture, "won")) == is_won
        assert bool(inked_with(picture, "trail") + inked_with(picture, "taken")) != is_won
        _, corner_ink = painter.tile(puzzle.goal, scene, zoom, False)[0][0]
        assert (paper in corner_ink.split()) == is_won


def test_a_cursor_shows_on_a_wall_and_a_walker_on_any_road():
    for picture in pictures(DETOUR, Scene(cursor=(2, 1))):
        assert "]" in inked_with(picture, "cursor")
    puzzle = maze(FORK)
    for cell, way in product(all_cells(puzzle.rows, puzzle.columns), Heading):
        scene = Scene(MazeState(cell, way), search(puzzle.problem()))
        for picture in pictures(puzzle, scene, colourless=False):
            assert POINTERS[way] in inked_with(picture, "walker")


@pytest.mark.parametrize(
    ("puzzle", "moves", "hint", "arrow"),
    [(DETOUR, "", "R", "→"), (DETOUR, "R", "F", "→"), (DETOUR, "R", "L", "↑"), (maze(FORK), "F", "L", "←")],
)
@pytest.mark.parametrize("colourless", [True, False])
def test_a_hint_is_drawn_at_every_zoom(puzzle, moves, hint, arrow, colourless):
    for picture in pictures(puzzle, ridden(puzzle, moves, hint=hint), colourless):
        hinted = inked_with(picture, "hint").replace("◀", "←")
        assert set(hinted) & set(ARROWS) == {arrow}


def test_colours_are_offered_in_every_open_direction_as_far_as_a_wall():
    puzzle = board(".S..#. .....T")
    offered = {
        cell: state.colour.letter for cell, state in colours_offered(puzzle, ridden(puzzle, "")).items()
    }
    assert offered == {(1, 1): "K", (1, 3): "K", (1, 4): "R", (2, 2): "K"}
    assert not colours_offered(puzzle, ridden(puzzle, "", is_replay=True))


@pytest.mark.parametrize("puzzle", [DETOUR, maze(FORK)])
def test_a_landmark_hides_no_mark(puzzle):
    painter, scene = painter_for(puzzle), Scene(mark=lambda place: Mark("3", "alarm"))
    for zoom in painter.search_zooms:
        text = text_of(painter.tile(puzzle.start.cell, scene, zoom, True))
        assert ("!3" if painter.shows_numbers(zoom) else "!") in text
        assert "S" in text


def test_a_landmark_gives_way_where_two_numbers_would_run_together():
    painter, scene = painter_for(board("S.T")), Scene(mark=lambda place: Mark("14", "seen"))
    row = Renderer(painter, scene, painter.search_zooms[0]).line(0, range(1, 4))
    assert (plain_text(row), inked_with([row], "underlined")) == (" 14 14 14", "1414")


@pytest.mark.parametrize("colourless", [True, False])
def test_a_lane_that_was_walked_and_undone_stays_marked(colourless):
    puzzle = maze(FORK)
    undone = puzzle.follow("FL")
    tried = frozenset({(undone.parent.state, undone.state)})
    for picture in pictures(puzzle, ridden(puzzle, "F", tried=tried), colourless):
        assert inked_with(picture, "tried").rstrip("┄") == "◁"
        assert text_of(picture).translate(TO_ASCII).isascii()
    assert "◁" not in text_of(*pictures(puzzle, ridden(puzzle, "F"), colourless))


def test_a_choice_is_marked_and_no_other_sign_is():
    picture = pictures(maze(FORK), Scene())[1]
    assert inked_with(picture, "choice") == "◀┬▶"


def test_the_band_is_one_character_wide_and_leaves_the_signs_their_inks():
    puzzle = bundled("abbott/colosseum")
    bare = pictures(puzzle, Scene(), colourless=False)[1]
    walked = pictures(puzzle, Scene(route=puzzle.follow("F")), colourless=False)[1]
    assert len(inked_with(walked, "sign")) == len(inked_with(bare, "sign"))
    bands = [text for row in walked for text, inks in row if "band" in inks.split()]
    assert {len(text) for text in bands} == {1}


def test_the_walker_leaves_s_its_own_colour():
    puzzle = maze(FORK)
    for picture in pictures(puzzle, ridden(puzzle, ""), colourless=False):
        assert (inked_with(picture, "start"), inked_with(picture, "walker")) == ("S", "▲")


def test_no_dead_end_stands_on_the_line_from_s():
    puzzle = bundled("abbott/cloverleaf")
    for picture in pictures(puzzle, Scene())[1:]:
        rows = [plain_text(row) for row in picture]
        y = next(y for y, row in enumerate(rows) if "S" in row)
        x = rows[y].index("S")
        assert "┃×" in [row[x : x + 2] for row in rows[y - 2 : y]]


def test_a_replay_offers_no_ways_on():
    puzzle = maze(FORK)
    driven, replayed = (pictures(puzzle, ridden(puzzle, "F", is_replay=each))[1] for each in (False, True))
    assert inked_with(driven, "way-on") == "◀┳▶"
    assert not inked_with(replayed, "way-on")


def test_the_editor_s_cursor_is_not_the_walker():
    puzzle = maze(FORK)
    for cell, way in product(all_cells(puzzle.rows, puzzle.columns), Heading):
        for picture in pictures(puzzle, Scene(chosen_road=MazeState(cell, way), is_editing=True)):
            assert inked_with(picture, "cursor") == ARROWS[way]
            assert not inked_with(picture, "walker") + inked_with(picture, "way-on")


def test_a_search_floods_the_roads_and_signs_that_it_has_reached():
    puzzle = bundled("abbott/the-fork")
    marks = {((2, 2), Heading.NORTH): Mark("1", "seen"), ((2, 1), Heading.WEST): Mark("2", "frontier")}
    painter = painter_for(puzzle)
    for zoom in painter.search_zooms[1:]:
        picture = Renderer(painter, Scene(mark=marks.get), zoom).picture()
        assert set("◀┬▶") <= set(inked_with(picture, "flooded"))
        assert set("▲╰") <= set(inked_with(picture, "flood-edge"))
        assert set("┄┆") <= set(inked_with(picture, "unreached"))
        assert not inked_with(picture, "sign") + inked_with(picture, "road")


@pytest.mark.parametrize("shade", ["dark", "light", "sixteen"])
def test_a_target_that_the_search_has_not_reached_does_not_look_like_the_frontier(shade):
    painter = painter_for(board("S.T"))
    picture = Renderer(painter, Scene(mark={}.get), painter.search_zooms[0]).picture()
    (ink,) = (ink for row in picture for text, ink in row if "T" in text)
    assert Appearance(shade).style(ink).bgcolor == Appearance(shade).style("floor").bgcolor


XTERM_COLOURS = [
    tuple(bytes.fromhex(code))
    for code in [
        *("000000", "cd0000", "00cd00", "cdcd00", "0000ee", "cd00cd", "00cdcd", "e5e5e5"),
        *("7f7f7f", "ff0000", "00ff00", "ffff00", "5c5cff", "ff00ff", "00ffff", "ffffff"),
    ]
]


def luminance(colour):
    red, green, blue = ((part / 255) ** 2.2 for part in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast_in_xterm(ink, background):
    """The contrast ratio of an ink's text in sixteen colours. xterm brightens a bold colour."""
    style = Appearance("sixteen").style(ink)
    text, paper = tuple(255 - part for part in background), background
    if style.color:
        text = XTERM_COLOURS[style.color.number | (8 if style.bold else 0)]
    if style.bgcolor:
        paper = XTERM_COLOURS[style.bgcolor.number]
    darker, lighter = sorted(luminance(colour) + 0.05 for colour in (text, paper))
    return lighter / darker


@pytest.mark.parametrize("background", [(0, 0, 0), (255, 255, 255)])
def test_sixteen_colours_can_be_read_on_black_and_on_white(background):
    inks = {"key", "good", "warning", "error", "faint", "mode", "target", "trail", "plain-banner"}
    for file in "abbott/colosseum", "monocycle/heart":
        puzzle = bundled(file)
        route = search(puzzle.problem()).route()
        for scene in ridden(puzzle), ridden(puzzle, route[:20], hint=route[20]), ridden(puzzle, ""):
            picture = pictures(puzzle, scene, colourless=False)[1]
            inks |= {ink for row in picture for text, ink in row if text.strip(" ▒▌▐")}
    assert {ink for ink in inks if contrast_in_xterm(ink, background) < 3} == set()


@pytest.mark.parametrize("shade", ["dark", "light", "sixteen"])
def test_the_floor_is_lighter_than_the_walls(shade):
    floor, wall = (Appearance(shade).style(ink).bgcolor.get_truecolor() for ink in ("floor", "wall"))
    assert luminance(floor) > 2 * luminance(wall)


@pytest.mark.parametrize("shade", ["dark", "light"])
def test_every_intersection_stands_out_from_the_screen(shade):
    plates = [ink for ink in INKS if ink.endswith("plate")]
    assert THEMES[shade]["paper"] not in {Appearance(shade).style(ink).bgcolor.name for ink in plates}
