"""A maze as a metro map: its lines, their colours, the start, and the flood of a search."""

import re
from itertools import combinations, pairwise, product

import pytest
from hypothesis import given

from solvers import read_file
from solvers.abbott.editing import switch_turn
from solvers.abbott.rules import MazeState
from solvers.analysis.running import run_to_next_choice
from solvers.core.geometry import HEADINGS, MOVES, Heading
from tests.helpers import FORK, TESTS, maze, mazes
from tests.tui.drawing.test_vectors import colours_in, ridden
from tui.drawing.abbott import paths, symbols
from tui.drawing.abbott.colouring import colours_of
from tui.drawing.abbott.metro import Metro
from tui.drawing.abbott.network import Lane, Network, Turn
from tui.drawing.illustrators import illustrator_for
from tui.drawing.scene import Mark, Scene

BUNDLED = sorted((TESTS.parent / "puzzles" / "abbott").glob("*.in"))
each_bundled_maze = pytest.mark.parametrize("path", BUNDLED, ids=lambda path: path.stem)


def bundled(name):
    return read_file(BUNDLED[0].with_stem(name)).puzzles[0]


def stamps_with(puzzle, scene, words):
    return [stamp for stamp in illustrator_for(puzzle).stamps(scene) if words in stamp.shape.svg]


@given(mazes())
def test_a_line_keeps_its_colour_until_a_choice(puzzle):
    network = Network(puzzle)
    colours = colours_of(network)
    assert set(colours) == set(network.lanes)
    for lane in network.lanes:
        onward = network.ways_on.get(lane.end, [])
        if len(onward) == 1:
            assert colours[onward[0]] == colours[lane]


@each_bundled_maze
def test_two_lines_at_a_choice_differ_in_colour(path):
    network = Network(read_file(path).puzzles[0])
    colours = colours_of(network)
    line_of = {lane: line for line in network.lines() for lane in line}
    for ways in network.ways_on.values():
        for one, other in combinations(ways, 2):
            assert (colours[one] == colours[other]) == (line_of[one] == line_of[other])


@given(mazes())
def test_a_dot_stands_wherever_the_rules_give_a_choice(puzzle):
    network = Network(puzzle)
    for state in network.way_in:
        has_a_choice = len(list(puzzle.moves(state))) > 1 and not puzzle.is_goal(state)
        assert network.is_choice(state) == has_a_choice
    dots = stamps_with(puzzle, Scene(), '"choice-rim"')
    assert len(dots) == sum(map(network.is_choice, [*network.way_in, *network.beginnings()]))


def test_a_run_ends_at_the_next_dot():
    puzzle = bundled("rush-hour")
    network = Network(puzzle)
    *passed, last = [
        visit.state for visit in puzzle.follow(run_to_next_choice(puzzle, puzzle.follow(""))).path()
    ]
    assert network.is_choice(last)
    assert not any(map(network.is_choice, passed))


def paths_cross(one, other):
    def side(a, b, point):
        return ((point - a) / (b - a)).imag > 0

    pieces = product(pairwise(paths.bend(one)), pairwise(paths.bend(other)))
    return any(side(a, b, c) != side(a, b, d) and side(c, d, a) != side(c, d, b) for (a, b), (c, d) in pieces)


def test_the_lanes_that_get_a_bridge_are_those_whose_drawn_paths_cross():
    turns = [Turn(came, came.after(move)) for came in HEADINGS for move in MOVES]
    lanes = [Lane(MazeState((2, 2), turn.way_in), MazeState((0, 0), turn.way_out)) for turn in turns]
    for one, other in product(lanes, lanes):
        forks_or_joins = one.start == other.start or one.end == other.end
        expected = not forks_or_joins and paths_cross(one.turn, other.turn)
        assert bool(one.crossed_among([other])) == expected


def test_a_crossing_has_a_gap_and_a_fork_has_none():
    def gaps(puzzle):
        return stamps_with(puzzle, Scene(), 'stroke="ground"')

    assert not gaps(maze(FORK))
    assert len(gaps(maze("3 2 N 2 3|2 2 NF EF *|1 2 NL *|1 1 WL *|2 1 SL *"))) == 1


def test_while_editing_a_line_that_is_not_touched_keeps_its_colour():
    puzzle = bundled("pocket-watch")
    before = Network(puzzle)
    for state, turns in puzzle.signs():
        after = Network(switch_turn(puzzle, state, turns[0]))
        kept = {}
        old, new = colours_of(before, kept), colours_of(after, kept)
        for line in set(before.lines()) & set(after.lines()):
            assert {new[lane] for lane in line} == {old[lane] for lane in line}


@given(mazes())
def test_the_walker_starts_clear_of_s_and_of_every_lane_that_leads_elsewhere(puzzle):
    network = Network(puzzle)
    metro = Metro(network, lambda cell: complex(cell[1], cell[0]) * 100, pixel=1)
    walker, badge = metro.stop_of(puzzle.start), metro.place(puzzle.start, metro.ramp.badge)
    assert abs(walker - badge) > 30
    for lane in network.lanes:
        points = [metro.centre_of(lane.start.cell) + point for point in metro.way_along(lane)]
        if lane.start.entering:
            assert points[0] == walker
        else:
            assert min(abs(point - badge) for point in points) > 18
        if lane.end != puzzle.step(puzzle.start, "F"):
            assert min(abs(point - walker) for point in points) > 17


def test_a_sign_that_no_lane_leads_into_shows_only_in_the_editor():
    puzzle = maze(FORK + "|3 3 SR *|3 1 NR *")
    assert "unused" not in colours_in(puzzle, Scene(), scale=2)
    assert "unused" in colours_in(puzzle, Scene(is_editing=True), scale=2)


def test_a_false_trail_from_nowhere_stays_and_begins_with_a_bar():
    puzzle = maze("3 1 N 1 1|2 1 NF *|2 3 SR *|2 2 WR *|1 2 NL *")
    network = Network(puzzle)
    assert network.beginnings() == [MazeState((2, 2), Heading.WEST)]
    assert {lane.start.cell for lane in network.lanes} == {(3, 1), (2, 1), (2, 2), (1, 2)}


def test_only_the_next_step_is_green_and_nothing_in_a_replay():
    puzzle = maze(FORK)
    drawing = illustrator_for(puzzle)
    green = [stamp for stamp in stamps_with(puzzle, ridden(puzzle, "F"), '"way-on"') if stamp.shape.is_line]
    assert [stamp.at for stamp in green] == [drawing.centre_of((2, 2))] * 2
    assert not stamps_with(puzzle, ridden(puzzle, "F", is_replay=True), '"way-on')


def test_a_dead_end_has_one_cross_with_the_walker_in_it_too():
    puzzle = maze(FORK)
    for moves in "", "FRR":
        shapes = [stamp.shape for stamp in illustrator_for(puzzle).stamps(ridden(puzzle, moves))]
        assert shapes.count(symbols.cross("dead-end")) == 1


def test_the_editor_has_a_cursor_and_no_walker():
    puzzle = maze(FORK)
    scene = Scene(chosen_road=puzzle.follow("F").state, is_editing=True)
    assert stamps_with(puzzle, scene, 'stroke="cursor"')
    assert not stamps_with(puzzle, scene, '"walker-rim"')


def test_a_search_colours_the_lanes_that_it_has_walked_and_lights_the_newest():
    puzzle = maze(FORK)
    centre_of = illustrator_for(puzzle).centre_of
    marks = {
        ((2, 2), Heading.NORTH): Mark("1", "seen"),
        ((2, 1), Heading.WEST): Mark("2", "frontier"),
        ((2, 3), Heading.EAST): Mark("2", "frontier"),
    }
    scene = Scene(mark=marks.get)

    def lanes_in(scene, colour):
        return {stamp.at for stamp in stamps_with(puzzle, scene, f'"{colour}') if stamp.shape.is_line}

    assert lanes_in(scene, "flood") == {centre_of((3, 2)), centre_of((2, 2))}
    assert lanes_in(scene, "frontier-lane") == {centre_of((2, 2))}
    assert not lanes_in(Scene(mark={}.get), "flood")


def test_the_key_shows_the_frontier_as_it_is_on_the_map():
    drawing = illustrator_for(maze(FORK))
    scene = Scene(mark={((2, 2), Heading.NORTH): Mark("1", "frontier")}.get)
    (symbol,) = [svg for svg, words in drawing.key(scene) if "frontier" in words]
    numbers_in_its_outline = re.search(r'd="M (.*?) Z"', symbol)[1].split()
    assert len(numbers_in_its_outline) == 2 * 5
