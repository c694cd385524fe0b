"""A board as vectors: the rider and its landmarks, the trail, and a search's wheels."""

import re
from itertools import product

import pytest

from solvers.monocycle.rules import COLOURS, Colour
from tests.helpers import board
from tests.tui.drawing.test_vectors import ridden
from tui.drawing.illustrators import illustrator_for
from tui.drawing.monocycle.searched import searched_square
from tui.drawing.scene import Mark, Scene
from tui.drawing.trail import TRAIL_LENGTH
from tui.drawing.vector.figure import Figure, FigureWriter
from tui.drawing.vector.raster import Patch
from tui.session.play.ride import Ride

ROAD = board("S....T")


def lettered(stamps, letter):
    return [stamp for stamp in stamps if f">{letter}<" in stamp.shape.svg]


def has_colour(stamps, name):
    return any(f'"{name}"' in stamp.shape.svg for stamp in stamps)


@pytest.mark.parametrize("scale", [0.12, 0.24, 0.35, 0.4, 1])
@pytest.mark.parametrize(("moves", "letter"), [("", "S"), ("L", "S"), ("RFFFFF", "T")])
def test_the_rider_hides_no_part_of_s_or_t(scale, moves, letter):
    drawing = illustrator_for(ROAD, scale)
    stamps = drawing.stamps(ridden(ROAD, moves))
    badge = lettered(stamps, letter)[-1]
    centre, reach = badge.at * scale, badge.shape.high.real * scale * 0.55
    box = [round(side + reach * way) for way in (-1, 1) for side in (centre.real, centre.imag)]
    drawn, alone = (Patch(tuple(box), each, scale, "dark").image() for each in (stamps, [badge]))
    assert drawn.tobytes() == alone.tobytes()


@pytest.mark.parametrize("scale", [0.08, 0.12, 0.24, 1])
def test_the_rider_stays_within_the_picture_and_clear_of_the_row_numbers(scale):
    for puzzle, moves in product([board("S. .T"), board("T. .S")], ["", "L", "R", "LL"]):
        drawing = illustrator_for(puzzle, scale)
        pointer = drawing.rider(puzzle.follow(moves), 1)[0]
        low, high = pointer.at + pointer.shape.low, pointer.at + pointer.shape.high
        assert (low.real - drawing.corners[None].real) * scale > -4.5  # The numbers end five pixels out.
        assert (high - drawing.size).real < 0.01 and (high - drawing.size).imag < 0.01


def test_the_wheel_s_letters_stay_upright_as_it_turns():
    drawing = illustrator_for(ROAD)
    for moves in "RF", "RFF":
        (letter,) = lettered(drawing.portrait(ROAD.follow(moves), 1), "W")
        assert letter.turn == 0


def test_facing_a_wall_the_colours_to_the_side_show_faintly():
    drawing = illustrator_for(ROAD)
    (aside,), (ahead,) = (lettered(drawing.scenery(ridden(ROAD, moves)), "R") for moves in ("", "R"))
    assert aside.at == ahead.at == drawing.centre_of((1, 3))
    assert "opacity" in aside.shape.svg and "opacity" not in ahead.shape.svg


def test_a_finished_route_has_one_colour_and_no_bead_under_the_rider():
    stamps = illustrator_for(ROAD).scenery(ridden(ROAD, "RFFFFF"))
    colours = {
        re.search(r'stroke="(.*?)"', stamp.shape.svg)[1]
        for stamp in stamps
        if stamp.shape.is_line and stamp.step
    }
    assert colours == {"trail"}
    assert [len(lettered(stamps, colour.letter)) for colour in COLOURS] == [0, 1, 1, 1, 1]


def test_rolls_that_were_taken_back_stay_drawn_and_turns_do_not():
    ride, drawing = Ride(ROAD), illustrator_for(ROAD)
    for move in "RFFL":
        ride.move(move)
    ride.history.undo()
    assert not ride.tried()
    ride.history.undo()
    assert [(before.cell, after.cell) for before, after in ride.tried()] == [((1, 2), (1, 3))]
    assert has_colour(drawing.stamps(ridden(ROAD, "RF", tried=ride.tried())), "taken-back")


def test_a_roll_that_is_older_than_the_trail_was_not_taken_back():
    ride = Ride(ROAD)
    for move in "RF" + "L" * TRAIL_LENGTH:
        ride.move(move)
    assert not ride.tried()


def test_a_wheel_has_the_colours_so_far_and_goes_quiet_after_the_last():
    def sectors(mark):
        return {colour for colour in COLOURS if f'"{colour.word}"' in searched_square(mark, 0.4).svg}

    assert sectors(Mark("", "seen", (Colour.RED, Colour.BLACK))) == {Colour.RED, Colour.BLACK}
    assert sectors(Mark("7", "frontier", COLOURS)) == set()
    is_tile = ['"seen"' in searched_square(Mark("7", "seen", COLOURS[:count]), 1).svg for count in (4, 5)]
    assert is_tile == [False, True]


def test_each_of_five_boards_names_t_even_under_a_mark():
    scene = Scene(mark=lambda place: Mark("7", "seen"), is_layered=True)
    stamps = illustrator_for(ROAD, is_layered=True).stamps(scene)
    assert (len(lettered(stamps, "T")), len(lettered(stamps, "S"))) == (5, 1)


def test_in_an_animated_search_t_moves_aside_for_its_wheel():
    drawing = illustrator_for(ROAD)
    marks = {(ROAD.goal, None): Mark("", "frontier", (Colour.RED,))}
    # The last frame has no marks, so only an earlier one can have T in its corner.
    figure = Figure("", Scene(mark={}.get), counter=["0", "1", "2"], earlier_marks=[{}, marks])
    (badge,) = lettered(drawing.landmarks(Scene(mark=marks.get)), "T")
    assert badge.shape.svg in FigureWriter(drawing, figure).svg()
