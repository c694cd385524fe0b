"""Draws a maze's lanes as a metro map: lines, bridges, arrowheads, dots and dead ends."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache

from solvers.abbott.rules import MazeState
from solvers.core.geometry import Cell
from tui.drawing.abbott import paths, symbols
from tui.drawing.abbott.network import Lane, Network, Turn
from tui.drawing.abbott.ramp import first_lane, free_ramp, stem
from tui.drawing.vector.lanes import Stretch, arrow, gaps_under, line_along, part_of
from tui.drawing.vector.shapes import Point, Shape, Stamp, toward

# The widths of a lane
THIN = 3  # in the background
LANE = 4.6  # plain
TRAIL = 6  # walked
BOLD = 7.5  # lit

GAP = 3
"""The room on each side of a lane where it passes over another."""
LEAST_LINE_SCALE = 0.4
"""Below this scale, a line gets no thinner on the screen."""
DOT_RADIUS = 7.5
LEAST_DOT_PIXELS = 3.4
"""A dot's radius is at least this on the screen, however small the drawing."""
ARROWHEAD_LENGTH = 9
ARROWHEAD_GROWTH = 1.6
"""An arrowhead is longer by this many widths of its line, so that it stands out from a bold line too."""


class Metro:
    """The pen that draws one network at one scale."""

    def __init__(self, network: Network, centre_of: Callable[[Cell], Point], pixel: float) -> None:
        """`pixel` is the size of a pixel in the drawing's units."""
        self.network = network
        self.centre_of = centre_of
        self.pixel = pixel
        self.ramp = free_ramp(network)

    # Places

    def place(self, state: MazeState, offset: Point) -> Point:
        """One of the places in `paths`, turned to a state's heading at the state's intersection."""
        return self.centre_of(state.cell) + toward(state.heading) * offset

    def stop_of(self, state: MazeState) -> Point:
        """Where the walker waits in a state."""
        return self.place(state, self.ramp.walker if state.entering else paths.STOP)

    def way_along(self, lane: Lane) -> Stretch:
        """The walker's way along a lane, from one stop to the next."""
        if lane.start.entering:
            return first_lane(self.ramp, lane.start.heading)
        return paths.whole_lane(lane.turn)

    def drawn_width(self, width: float) -> float:
        """The width that a line really gets. In a small drawing it is more, so that no line fades."""
        least_pixels = LEAST_LINE_SCALE * width
        return max(width, least_pixels * self.pixel)

    # The map

    def map(
        self, colours: Mapping[Lane, str], width: float = LANE, steps: Mapping[MazeState, int] | None = None
    ) -> Iterator[Stamp]:
        """Some lanes in their colours, each with its arrowhead. A later lane passes over an earlier one.

        For an animation, `steps` says when each state is reached. Its lanes come one step later.
        """
        drawn: dict[Cell, list[Lane]] = defaultdict(list)
        # Bends lie on top, because the gaps beside a straight lane would cut the bends that fork from it.
        for lane in sorted(colours, key=Lane.is_bend):
            step = 0
            if steps:
                start_reached_at = steps.get(lane.start, 0)  # Only S is not listed, and it is step 0.
                step = start_reached_at + 1
            earlier = drawn[lane.start.cell]
            yield from self.bridges(lane, lane.crossed_among(earlier), width, step)
            yield self.lane(lane, colours[lane], width, step)
            earlier.append(lane)
        # Lanes that end in the same state share one arrowhead.
        colour_by_end = {lane.end: colour for lane, colour in colours.items()}
        for state, colour in colour_by_end.items():
            step = steps[state] if steps else 0
            yield self.arrowhead(state, colour, width, step)
        for state in self.network.beginnings():
            way_on, *_ = self.network.ways_on[state]  # If there are several, the first lends its colour.
            if way_on in colours:
                yield from self._beginning(state, colours[way_on], width)

    def dots(self, states: Iterable[MazeState], is_faint: bool = False) -> Iterator[Stamp]:
        """A dot for each of these states that is a choice."""
        radius = max(DOT_RADIUS, LEAST_DOT_PIXELS * self.pixel)
        dot = symbols.choice(radius, is_faint)
        for state in filter(self.network.is_choice, states):
            yield Stamp(self.place(state, paths.GATE), dot)

    def dead_ends(self, states: Iterable[MazeState], colour: str = "dead-end") -> Iterator[Stamp]:
        """A cross for each of these states that has no way on."""
        for state in filter(self.network.is_dead_end, states):
            yield Stamp(self.place(state, paths.DEAD_END), symbols.cross(colour))

    def loose_lanes(self, lanes: Iterable[Lane], colour: str) -> Iterator[Stamp]:
        """Lanes that belong to no line. Each ends in an arrowhead, or in a cross at the maze's edge."""
        for lane in lanes:
            points = self.way_along(lane)
            centre = self.centre_of(lane.start.cell)
            if self.network.maze.contains(lane.end.cell):
                yield Stamp(centre, line_along(points, colour, self.drawn_width(THIN)))
                yield self.arrowhead(lane.end, colour, THIN)
            else:
                up_to_the_edge = points[:-1]  # The last point is the next stop, which is outside the maze.
                yield Stamp(centre, line_along(up_to_the_edge, colour, self.drawn_width(THIN)))
                yield Stamp(centre + up_to_the_edge[-1], symbols.cross(colour))

    # One lane

    def lane(self, lane: Lane, colour: str, width: float, step: int = 0) -> Stamp:
        """A lane's line on the map. From a choice, it begins at the dot."""
        if self.network.is_choice(lane.start):
            return self.from_the_gate(lane, colour, width, step)
        return self.from_the_stop(lane, colour, width, step)

    def from_the_gate(self, lane: Lane, colour: str, width: float, step: int = 0) -> Stamp:
        """A lane's line from its gate on, so that it keeps clear of the arrowhead before it."""
        if lane.start.entering:
            return self.from_the_stop(lane, colour, width, step)
        drawn = _bend(lane.turn, colour, self.drawn_width(width))
        return Stamp(self.centre_of(lane.start.cell), drawn, step)

    def from_the_stop(self, lane: Lane, colour: str, width: float, step: int = 0, share: float = 1) -> Stamp:
        """A lane's line from one stop to the next, or a share of that. The first lane's begins at S."""
        points = self.way_along(lane)
        if share < 1:
            points = part_of(points, share)
        if lane.start.entering:
            points = *stem(self.ramp, lane.start.heading), *points
        drawn = line_along(points, colour, self.drawn_width(width))
        return Stamp(self.centre_of(lane.start.cell), drawn, step)

    def bridges(self, lane: Lane, beneath: Iterable[Lane], width: float, step: int = 0) -> Iterator[Stamp]:
        """The gaps that a lane makes in the lanes that it passes over."""
        if turns := frozenset(other.turn for other in beneath):
            gaps = _gaps(lane.turn, turns, self.drawn_width(width + 2 * GAP))
            yield Stamp(self.centre_of(lane.start.cell), gaps, step)

    def arrowhead(self, state: MazeState, colour: str, width: float, step: int = 0) -> Stamp:
        length = ARROWHEAD_LENGTH + ARROWHEAD_GROWTH * self.drawn_width(width)
        return Stamp(self.stop_of(state), arrow(toward(state.heading), length, colour), step)

    def _beginning(self, state: MazeState, colour: str, width: float) -> Iterator[Stamp]:
        """A bar across the road, and the short piece of line from there to the gate."""
        way = toward(state.heading)
        width = self.drawn_width(width)
        to_the_gate = way * paths.STOP, way * paths.GATE
        yield Stamp(self.centre_of(state.cell), line_along(to_the_gate, colour, width))
        yield Stamp(self.stop_of(state), symbols.terminus(way, colour, width))


# A large maze asks for these shapes a million times. Their caches are keyed by turns, because a turn is
# much quicker to hash than all the points of its lane.


@lru_cache(maxsize=1024)
def _bend(turn: Turn, colour: str, width: float) -> Shape:
    return line_along(paths.bend(turn), colour, width)


@lru_cache(maxsize=1024)
def _gaps(over: Turn, beneath: frozenset[Turn], width: float) -> Shape:
    return gaps_under([paths.bridge(over, under) for under in sorted(beneath)], width)
