"""Gives each line of a maze a colour, so that lines which meet look different."""

from collections.abc import Hashable

from tui.drawing.abbott.network import Lane, MetroLine, Network

LINE_COLOURS = [f"line-{number}" for number in range(6)]

# What it costs if two lines have one colour. The cost is higher where that is more likely to mislead.
AT_ONE_CHOICE = 12
CROSSING = 8
IN_ONE_INTERSECTION = 1


def colours_of(network: Network, earlier: dict[Hashable, str] | None = None) -> dict[Lane, str]:
    """The colour of each lane. The longest lines choose first.

    A line that is in `earlier` keeps its colour, and every other line is added to it.
    So an edit changes only the lines that it touches.
    """
    chosen = {} if earlier is None else earlier
    lines = network.lines()
    old_lines = [line for line in lines if line in chosen]
    new_lines = [line for line in lines if line not in chosen]
    colours: dict[Lane, str] = {}
    for line in old_lines:
        colours.update(dict.fromkeys(line, chosen[line]))
    for line in new_lines:
        chosen[line] = _cheapest_colour(line, network, colours)
        colours.update(dict.fromkeys(line, chosen[line]))
    return colours


def _cheapest_colour(line: MetroLine, network: Network, colours: dict[Lane, str]) -> str:
    """The colour that would mislead least, given the lanes that have a colour already."""
    costs = dict.fromkeys(LINE_COLOURS, 0)
    for lane in line:
        neighbours = [other for other in network.lanes_through[lane.start.cell] if other in colours]
        for other in neighbours:
            costs[colours[other]] += AT_ONE_CHOICE if other.start == lane.start else IN_ONE_INTERSECTION
        for other in lane.crossed_among(neighbours):
            costs[colours[other]] += CROSSING
        lane_before = network.way_in.get(lane.start)  # It is None if no lane leads here, as at S.
        lanes_after = network.ways_on.get(lane.end, [])
        for joined in [lane_before, *lanes_after]:
            if joined in colours:
                costs[colours[joined]] += AT_ONE_CHOICE
    return min(LINE_COLOURS, key=lambda colour: costs[colour])
