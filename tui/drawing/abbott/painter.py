"""Decides what each tile of a maze shows, and tells a walk in words.

A tile is an intersection, with the roads to its east and south.
"""

from functools import lru_cache, partial
from itertools import islice
from typing import cast

from solvers.abbott.rules import Maze, MazeState, origin_of
from solvers.core.geometry import HEADINGS, MOVE_WORDS, Cell, Heading, Move, ahead, cell_text
from solvers.core.puzzle import AnyVisit, State
from solvers.core.text import counted
from tui.drawing.abbott import streets
from tui.drawing.abbott.plate import Arrow, Plate, draw_plate
from tui.drawing.abbott.roads import Pen, Road, RoadLabel, draw_tile
from tui.drawing.abbott.streets import Approach
from tui.drawing.canvas import ARROWS, HEAVY, HOLLOW_POINTERS, POINTERS, Ink, Line, Picture, Run, line
from tui.drawing.painter import Painter, Zoom
from tui.drawing.scene import SYMBOLS, Scene
from tui.drawing.trail import FRESH_STEPS, Pass

OVERVIEW = Zoom(width=5, height=2, label_at=(1, 0), gap=(2, 1), is_overview=True)
COMPACT = Zoom(width=9, height=4, label_at=(3, 1), gap=(2, 1))
MEDIUM = Zoom(width=12, height=5, label_at=(4, 1), gap=(3, 2))
SPACIOUS = Zoom(width=15, height=7, label_at=(5, 2), gap=(4, 2))
LONG_ROADS = (
    Zoom(width=11, height=5, label_at=(3, 1), gap=(4, 2)),
    Zoom(width=16, height=5, label_at=(4, 1), gap=(7, 2)),
    Zoom(width=19, height=7, label_at=(5, 2), gap=(8, 2)),
)
"""The scales for a search, which writes its distances on the roads."""

UNWALKED = Pen("road", across="─", down="│")
TRIED = Pen("tried", across="┄", down="┆")
UNREACHED = Pen("unreached", across="┄", down="┆")
FRESH = Pen("trail", band="band")
OLD = Pen("old-trail", band="old-band")
WON = Pen("won", band="won-band")

FLOOD_INKS = {"seen": "flooded", "frontier": "flood-edge", "again": "flood-edge"}
"""The ink of a road and of the sign at its end, by the ink of the search's mark there."""

STEPS_REMEMBERED = 2000
"""How far back a remark looks, so that a key costs the same however long the walk."""

EXAMPLE = [
    "     │",
    "     ×        The road from the top ends in ×: it is a dead end.",
    "──╮  ▲ ◀───   The road from the right goes straight on: only ◀.",
    "  ▼ ◀┤        The road from the left bends down: from there, only ▼.",
    "     │        The road from the bottom forks: choose ◀ or ▲.",
]


class MazePainter(Painter[Maze]):
    zooms = OVERVIEW, COMPACT, MEDIUM, SPACIOUS
    search_zooms = OVERVIEW, COMPACT, *LONG_ROADS
    obstacle = "not allowed"
    aim = "Reach the goal ★"
    goal_symbol = "★"

    def __init__(self, puzzle: Maze) -> None:
        super().__init__(puzzle)
        self._first_arrival = puzzle.step(puzzle.start, "F")
        # Every frame asks these two about the same cells, so each painter remembers their answers.
        approaches = partial(streets.approaches, puzzle)
        has_road = partial(streets.has_road, puzzle)
        self._approaches = lru_cache(maxsize=4096)(approaches)
        self._has_road = lru_cache(maxsize=16384)(has_road)

    def tile(self, cell: Cell, scene: Scene, zoom: Zoom, colourless: bool) -> Picture:
        if zoom == OVERVIEW:
            plate: Picture = (self._overview_plate(cell, scene),)
        else:
            plate = draw_plate(self._plate(cell, scene, zoom, colourless), zoom, colourless)
        east = self._road(cell, Heading.EAST, scene, zoom, colourless)
        south = self._road(cell, Heading.SOUTH, scene, zoom, colourless)
        return draw_tile(plate, east, south, zoom)

    def shows_numbers(self, zoom: Zoom) -> bool:
        return zoom != COMPACT

    @staticmethod
    def example() -> Picture:
        return tuple(map(line, EXAMPLE))

    def states_in(self, cell: Cell) -> dict[str, list[State]]:
        rows: dict[str, list[State]] = {}
        for way in HEADINGS:
            rows[f"{ARROWS[way]} {way.word}bound"] = [MazeState(cell, way)]
        if cell == self.puzzle.entrance:
            rows["S starting"] = [self.puzzle.start]
        return rows

    def part_of(self, state: MazeState) -> int | None:
        return None if state.entering else state.heading

    def move_made(self, before: State, move: Move, after: State) -> str:
        assert isinstance(before, MazeState)
        went = f"{after.heading.word} to {cell_text(after.cell)}"
        if before.entering:
            return f"Went straight out of the entrance, {went}."
        turn = "Went straight on," if move == "F" else f"Turned {MOVE_WORDS[move]} and went"
        return f"{turn} {went}, as the sign at {cell_text(before.cell)} allows."

    def time_taken(self, visit: AnyVisit) -> str:
        return counted(visit.depth, "step")

    def remark(self, visit: AnyVisit) -> str | None:
        earlier = islice(visit.backwards(), 1, STEPS_REMEMBERED)
        steps = [each.depth for each in earlier if each.state == visit.state]
        if not steps:
            return None
        return f"You were here, heading {visit.state.heading.word}, at step {min(steps)}."

    def _trail_pen(self, scene: Scene, step: int) -> Pen:
        assert scene.route
        if scene.mark:  # In a search, gold is kept for the frontier.
            return FRESH
        if self.is_won(scene):
            return WON
        return FRESH if scene.route.depth - step < FRESH_STEPS else OLD

    # An intersection

    def _plate(self, cell: Cell, scene: Scene, zoom: Zoom, colourless: bool) -> Plate:
        approaches = self._approaches(cell)
        if not scene.is_editing:
            approaches = tuple(map(_without_unused_sign, approaches))
        arrows = []
        for approach in approaches:
            ink = _sign_ink(cell, approach, scene)
            for way in _arrow_exits(approach):
                arrows.append(Arrow(approach.arrival, way, ink))
        spokes = []
        way_out = self.puzzle.heading if cell == self.puzzle.entrance else None
        if way_out is not None:
            spokes.append((way_out, Pen("way-out")))
        passes = scene.trail.get(cell, ())[::-1]  # The oldest comes first, so that the newest lies on top.
        for each in passes:
            if each.way_out is None:  # The trail ends on the road, before the sign.
                continue
            pen = self._trail_pen(scene, each.step)
            spokes.append((each.way_out, pen))
            if each.way_in is not None:
                spokes.append((each.way_in.opposite, pen))
                ink = "won-arrow" if pen is WON else "taken"
                arrows.append(Arrow(each.way_in, each.way_out, ink, HEAVY))
        arrows += self._lit_sign(cell, scene)

        has_step_numbers = (zoom == SPACIOUS or colourless) and not scene.mark
        steps: tuple[int, ...] = ()
        if has_step_numbers:
            steps = tuple(each.step for each in passes if each.step > 0)
        paper = self._paper(cell, approaches, scene)
        label = self._label(cell, scene)
        return Plate(approaches, paper, tuple(spokes), tuple(arrows), label, steps, way_out)

    def _lit_sign(self, cell: Cell, scene: Scene) -> list[Arrow]:
        """The arrows of the sign that the walker must obey, or that is being edited, if it stands here."""
        state = _pointed_at(scene)
        if not state or state.cell != cell or state.entering:
            return []
        arrival = state.heading
        exits = _arrow_exits(self._approaches(cell)[arrival])
        if scene.chosen_road:
            return [Arrow(arrival, way, "edited", HEAVY) for way in exits]
        if self.puzzle.is_goal(state):
            return []
        ways_on = list(self.puzzle.moves(state))
        if not ways_on:
            return [Arrow(arrival, way, "alarm") for way in exits]
        if scene.is_replay:
            return []
        arrows = [Arrow(arrival, to.heading, "way-on", HEAVY) for _, to in ways_on]
        if scene.hint:
            arrows.append(Arrow(arrival, arrival.after(scene.hint), "hint", HEAVY))
        return arrows

    def _paper(self, cell: Cell, approaches: tuple[Approach, ...], scene: Scene) -> Ink:
        if cell == scene.cursor or (scene.chosen_road and scene.chosen_road.cell == cell):
            return "chosen-plate"
        if cell == self.puzzle.goal:
            return "won-plate" if self.is_won(scene) and not scene.mark else "target-plate"
        if cell == self.puzzle.entrance:
            return "start-plate"
        if scene.in_reach and scene.in_reach(cell):
            return "reach-plate"
        if scene.rider and scene.rider.cell == cell:
            return "walker-plate"
        return "plate" if streets.is_in_use(approaches) else ""

    def _label(self, cell: Cell, scene: Scene) -> Line:
        """What an intersection says: S or ★, and the walker or the cursor if it has no road to stand on."""
        landmarks = []
        if cell == self.puzzle.entrance:
            landmarks.append(("S", "start"))
        if cell == self.puzzle.goal:
            landmarks.append(("★", "target"))
        state = _pointed_at(scene)
        if state and state.cell == cell and not self._is_on_a_road(state):
            pointer = _pointer(state.heading, scene)
            # A pointer must not seem to point at S, so one that points west stands on the left of it.
            if state.heading == Heading.WEST:
                return _padded([pointer, *landmarks])
            return _padded([*landmarks, pointer])
        if landmarks:
            return _padded(landmarks)
        if scene.in_reach and scene.in_reach(cell):
            return line("•", "reach")
        return ()

    def _is_on_a_road(self, state: MazeState) -> bool:
        return self.puzzle.contains(origin_of(state)) and not state.entering

    def _overview_plate(self, cell: Cell, scene: Scene) -> Line:
        """An intersection in three characters, which leave no room for signs."""
        is_goal = cell == self.puzzle.goal
        landmark = ("S" if cell == self.puzzle.entrance else "") + ("★" if is_goal else "")
        landmark_ink = "target" if is_goal else "start"
        if scene.mark and (mark := scene.mark((cell, None))):
            return line(_in_three_characters(mark.text, landmark), mark.ink)
        state = _pointed_at(scene)
        if state and state.cell == cell:
            pointer, ink = _pointer(state.heading, scene)
            left = right = " ", ink
            if landmark:
                left = landmark[-1], landmark_ink  # If the entrance is also the goal, this is the ★.
            if scene.hint:
                hinted_way = state.heading.after(scene.hint)
                right = ARROWS[hinted_way], "hint"
            return left, (pointer, ink), right
        if landmark:
            return line(landmark.center(3), landmark_ink)
        if scene.in_reach and scene.in_reach(cell):
            return line(" • ", "reach")
        if passes := scene.trail.get(cell):
            latest = passes[0]
            pen = self._trail_pen(scene, latest.step)
            return line(" • ", f"plate {pen.band} {pen.ink}")
        return line(" · ", "plate" if streets.is_in_use(self._approaches(cell)) else "faint")

    # A road

    def _road(self, cell: Cell, way: Heading, scene: Scene, zoom: Zoom, colourless: bool) -> Road | None:
        """The road to the east or south of a cell, if it can be walked or something stands on it.

        Each of these overrules the pen of those before it: a step that was undone, the first step,
        a search's flood, and the trail.
        """
        # A road has two ends to arrive at: the next intersection and, coming back, this one.
        going_out = MazeState(ahead(cell, way), way)
        coming_back = MazeState(cell, way.opposite)
        arrivals = going_out, coming_back
        pen = UNREACHED if scene.mark else UNWALKED
        labels: dict[Heading, RoadLabel] = {}

        def put(label: RoadLabel) -> None:
            """Gives one end of the road a label, which replaces any other there and is listed last."""
            labels.pop(label.way, None)  # Otherwise, the dict would keep it in the old label's position.
            labels[label.way] = label

        for state in arrivals:
            if state in _tried_arrivals(scene.tried):
                pen = TRIED
                put(RoadLabel(state.heading, HOLLOW_POINTERS[state.heading], pen.ink))
        if self._first_arrival in arrivals:
            is_hinted = scene.hint and scene.rider == self.puzzle.start
            pen = Pen("hint" if is_hinted else "way-out")
            put(RoadLabel(self.puzzle.heading, POINTERS[self.puzzle.heading], pen.ink))
        flood_inks = [_flood_ink(state, scene) for state in arrivals]
        if any(flood_inks):
            pen = Pen("flood-edge" if "flood-edge" in flood_inks else "flooded")
        passes = [each for state in arrivals for each in _passes_arriving(state, scene)]
        for each in sorted(passes, key=lambda each: each.step):
            pen = self._trail_pen(scene, each.step)
            labels.pop(each.state.heading, None)  # The trail replaces an undone or a first step's pointer.
        for state in arrivals:
            if zoom != OVERVIEW and (label := self._road_label(state, scene, zoom, colourless)):
                put(label)
        # A search that ignores the signs also goes where there is no road.
        is_used = pen not in (UNWALKED, UNREACHED)
        if labels or is_used or self._has_road(cell, way):
            return Road(pen, tuple(labels.values()))
        return None

    def _road_label(self, arrival: MazeState, scene: Scene, zoom: Zoom, colourless: bool) -> RoadLabel | None:
        """The search's mark, the walker or the editor's cursor, if one stands at this end of a road."""
        way = arrival.heading
        if scene.mark and (mark := scene.mark((arrival.cell, way))):
            text = mark.text if self.shows_numbers(zoom) else SYMBOLS.get(mark.ink, "")
            if not text and mark.ink in ("seen", "route"):  # The road's own colour says enough.
                return None
            if way == Heading.EAST:  # The pointer goes ahead of its number, which here is to the right.
                return RoadLabel(way, text + POINTERS[way], mark.ink)
            return RoadLabel(way, POINTERS[way] + text, mark.ink)
        if arrival != _pointed_at(scene) or not self._is_on_a_road(arrival):
            return None
        pointer, ink = _pointer(way, scene)
        # Without colour, an @ tells the walker from the arrowhead of a sign.
        body = "@" if colourless and not scene.chosen_road else " "
        if way == Heading.EAST:
            text = body + pointer
        elif way == Heading.WEST:
            text = pointer + body
        else:
            text = body + pointer + " "
        return RoadLabel(way, text, ink, overhang=1)


def _without_unused_sign(approach: Approach) -> Approach:
    """An approach as the player sees it. Only the editor shows a sign that nobody can come to."""
    return approach if approach.has_way_in else approach._replace(exits=())


def _arrow_exits(approach: Approach) -> tuple[Heading | None, ...]:
    """The exit of each `Arrow` of an approach. With no sign, one arrow with no exit draws the road's end."""
    return approach.exits or (None,)


def _in_three_characters(text: str, landmark: str) -> str:
    """A mark's text, after S or ★ if there is room. A text that is too long keeps its last digits."""
    if len(text) > 3:
        return "…" + text[-2:]
    if landmark and len(text) < 3:
        text = landmark[-1] + text  # If the entrance is also the goal, this is the ★.
    return text.rjust(3)


def _pointed_at(scene: Scene) -> MazeState | None:
    """Where the editor's cursor stands, or else the walker."""
    return cast("MazeState | None", scene.chosen_road or scene.rider)


def _passes_arriving(arrival: MazeState, scene: Scene) -> list[Pass]:
    return [each for each in scene.trail.get(arrival.cell, ()) if each.state == arrival]


def _pointer(way: Heading, scene: Scene) -> Run:
    """The editor's cursor differs from the walker both in shape and in colour."""
    if scene.chosen_road:
        return ARROWS[way], "cursor"
    return POINTERS[way], "walker"


def _padded(runs: list[Run]) -> Line:
    """These runs with a space at each end, in the ink that it touches."""
    _, first_ink = runs[0]
    _, last_ink = runs[-1]
    return (" ", first_ink), *runs, (" ", last_ink)


def _sign_ink(cell: Cell, approach: Approach, scene: Scene) -> Ink:
    if scene.mark:
        return _flood_ink(MazeState(cell, approach.arrival), scene) or "unreached"
    if not approach.has_way_in:
        return "unused"
    return "choice" if len(approach.exits) > 1 and not approach.is_finish else "sign"


def _flood_ink(arrival: MazeState, scene: Scene) -> Ink | None:
    """The ink of a lane that a search has reached, and None for any other."""
    mark = scene.mark((arrival.cell, arrival.heading)) if scene.mark else None
    if not mark or not mark.number:  # A mark has no number if the search has not come there.
        return None
    return FLOOD_INKS.get(mark.ink, "flooded")


@lru_cache(maxsize=1)
def _tried_arrivals(tried: frozenset[tuple[State, State]]) -> set[State]:
    return {arrival for _, arrival in tried}
