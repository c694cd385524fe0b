"""What the illustrators draw for a scene, and the moments between two scenes."""

from dataclasses import replace

import pytest

from solvers.monocycle.rules import Colour
from tests.helpers import FORK, board, maze
from tui.drawing import glide
from tui.drawing.illustrators import illustrator_for
from tui.drawing.monocycle.vehicle import Pose
from tui.drawing.scene import Mark, Scene
from tui.drawing.vector.colours import THEMES
from tui.drawing.vector.raster import Patch
from tui.drawing.vector.rulers import Rulers
from tui.drawing.vector.shapes import Stamp

ROAD = board("S....T")


def ridden(puzzle, moves, **more):
    end = puzzle.follow(moves)
    return Scene(end.state, end, **more)


def colours_in(puzzle, scene, scale=0.8):
    drawing = illustrator_for(puzzle, scale, scene.is_layered)
    size = drawing.size * scale
    image = Patch((0, 0, int(size.real), int(size.imag)), drawing.stamps(scene), scale, "dark").image()
    found = {"#{:02x}{:02x}{:02x}".format(*colour) for count, colour in image.getcolors(2**20) if count > 20}
    return {name for name, colour in THEMES["dark"].items() if colour in found}


@pytest.mark.parametrize(
    ("puzzle", "moves", "hint"), [(ROAD, "R", "F"), (ROAD, "", "R"), (maze(FORK), "F", "L")]
)
def test_a_hint_a_cursor_and_what_can_be_reached_show(puzzle, moves, hint):
    wanted = {"hint", "cursor", "reach"}
    assert not wanted & colours_in(puzzle, ridden(puzzle, moves))
    assert wanted <= colours_in(
        puzzle, ridden(puzzle, moves, hint=hint, cursor=(1, 1), in_reach=lambda _: True)
    )


def test_a_maze_shows_the_ways_on_and_the_lanes_that_were_tried():
    puzzle = maze(FORK)
    step = puzzle.follow("F").state, puzzle.follow("FL").state
    assert {"way-on", "tried"} & colours_in(puzzle, ridden(puzzle, "F")) == {"way-on"}
    assert "tried" in colours_in(puzzle, ridden(puzzle, "F", tried=frozenset([step])))


def test_the_wheel_turns_one_sector_for_a_roll_and_pivots_on_the_spot():
    turn, roll = ROAD.follow("R"), ROAD.follow("RF")
    assert [Pose.of(turn, share) for share in (0, 1)] == [(0, 0, Colour.GREEN), (90, 0, Colour.GREEN)]
    assert [Pose.of(roll, share) for share in (0.25, 1)] == [(90, 18, Colour.GREEN), (90, 72, Colour.BLACK)]
    drawing = illustrator_for(ROAD)
    assert drawing.rider(turn, 0.5)[0].at == drawing.centre_of((1, 1))
    assert drawing.rider(roll, 0.5)[0].at == (drawing.centre_of((1, 1)) + drawing.centre_of((1, 2))) / 2


def test_a_point_on_five_boards_names_its_square_and_its_board():
    drawing = illustrator_for(ROAD, 0.3, is_layered=True)
    assert [drawing.place_at(drawing.centre_of((1, 4), layer))[::2] for layer in range(5)] == [
        ((1, 4), layer) for layer in range(5)
    ]
    assert drawing.place_at(drawing.size * 0.9) is None
    scene = Scene(mark=lambda place: Mark("7", "alarm") if place == ((1, 2), 4) else None, is_layered=True)
    assert "alarm" in colours_in(ROAD, scene)


def test_the_titles_of_five_narrow_boards_do_not_overlap():
    stamps = illustrator_for(board("S . T"), 0.3, is_layered=True).stamps(Scene())
    green, black = [each for each in stamps if " down<" in each.shape.svg][:2]
    assert (green.at + green.shape.high).real <= (black.at + black.shape.low).real


def test_on_five_boards_an_arrowhead_points_from_the_middle_of_its_square():
    puzzle = board("ST")
    drawing = illustrator_for(puzzle, is_layered=True)
    stamps = drawing.stamps(Scene(route=puzzle.follow("RFLLFLLF"), mark=lambda _: None))
    assert {each.at.imag for each in stamps if each.step} == {drawing.centre_of((1, 1)).imag}


def test_riding_to_and_fro_for_long_needs_no_new_shapes():
    """Each new shape is rasterised, and a key would wait for hundreds."""
    drawing = illustrator_for(ROAD)
    before, after = (drawing.stamps(ridden(ROAD, "R" + "FLL" * rolls)) for rolls in (300, 301))
    assert len({each.shape for each in after} - {each.shape for each in before}) < 10


def test_a_glide_goes_forward_or_back_and_a_new_move_ends_it(monkeypatch):
    now = [0]
    monkeypatch.setattr(glide.time, "monotonic", lambda: now[0])
    scenes = [Scene(visit.state, visit) for visit in ROAD.follow("RFFF").path()]
    running = glide.Glide(scenes[0], scenes[2], speed=1)
    now[0] = 1.5
    assert running.moment() == replace(scenes[2], share=0.5)
    back = running.on_to(scenes[1], speed=1)
    now[0] = 1.75
    assert back.moment() == replace(scenes[2], share=0.75)
    now[0] = 2.5
    assert (back.moment(), back.is_moving()) == (scenes[1], False)
    assert not glide.Glide(scenes[1], ridden(ROAD, "RF")).is_moving()  # another ride


@pytest.mark.parametrize("between_squares", [" ", ""], ids=["row", "column"])
@pytest.mark.parametrize("number", [4, 44, 1000])
def test_a_rulers_number_is_not_cut_off(between_squares, number):
    rulers = Rulers(board(between_squares.join("S" + "." * 998 + "T")), scale=1)
    (stamp,) = [stamp for stamp in rulers.numbers(0j) if f">{number}<" in stamp.shape.svg]
    roomy = stamp.shape._replace(low=stamp.shape.low * 2, high=stamp.shape.high * 2)
    drawn, whole = (
        Patch((-60, -20, 20, 20), [Stamp(0j, shape)], 1, "dark") for shape in (stamp.shape, roomy)
    )
    assert drawn.image().tobytes() == whole.image().tobytes()
