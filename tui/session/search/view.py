"""The search view of one puzzle: it records the searches, and then has a cursor."""

from collections.abc import Callable

from solvers.analysis.recording import MAX_RECORDED_AREA, Recording
from solvers.core.counting import shortest_routes
from solvers.core.progress import OnProgress
from tui.session.play.game import Game
from tui.session.play.stars import Aid
from tui.session.search.cursor import SearchCursor
from tui.session.search.recorded import RecordedSearch
from tui.session.search.search import Search

RECORDER = "recorder"
QUICKLY_RECORDED_AREA = 625


class SearchView:
    def __init__(self, game: Game, changed: Callable[[], None]) -> None:
        self.game = game
        self.cursor: SearchCursor | None = None
        """None until the searches have been recorded."""
        self.refusal = ""
        self._changed = changed
        area = game.puzzle.area
        if area > MAX_RECORDED_AREA:
            size = f"it has {area:,} squares, and the limit is {MAX_RECORDED_AREA:,}"
            self.refusal = f"This puzzle is too large to show: {size}. Esc goes back."
            return
        game.ride.use(Aid.WATCHING)
        document = game.case.document
        self._puzzles, self._trace, self._case_traces = document.puzzles, document.trace, document.case_traces
        if self._trace is None:
            game.jobs.start(RECORDER, "searching", self._record, self._begin, area <= QUICKLY_RECORDED_AREA)
        else:
            game.jobs.start(RECORDER, "reading the trace", self._record, self._begin)

    def close(self) -> None:
        self.game.jobs.cancel(RECORDER)

    def _record(self, on_progress: OnProgress) -> SearchCursor:
        recordings = [Recording(self.game.puzzle, model, on_progress) for model in self.game.kind.models]
        _, routes = shortest_routes(self.game.puzzle.problem())
        ours = [RecordedSearch(self.game.painter, each, recordings[0], routes) for each in recordings]
        return SearchCursor([*self._read_trace(on_progress), *ours], ours[0], self._changed)

    def _read_trace(self, on_progress: OnProgress) -> list[Search]:
        if self._trace is None:
            return []
        # At the top, these would delay the first frame.
        from solvers.checking.traces.splitting import split_trace
        from tui.session.search.trace import TracedSearch

        self._case_traces = self._case_traces or split_trace(self._puzzles, self._trace)
        return [TracedSearch(self.game.painter, self._case_traces[self.game.case.index], on_progress)]

    def _begin(self, cursor: SearchCursor) -> None:
        self.cursor, document = cursor, self.game.case.document
        if document.puzzles is self._puzzles:
            document.case_traces = self._case_traces
        if self._trace is not None or self.game.covered:  # there is something to read, or to guess, first
            cursor.playback.playing = False
