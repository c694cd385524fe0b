"""The search view of one puzzle: recording its searches, and moving through them."""

from collections.abc import Callable

from solvers.analysis.recording import MAX_AREA, Recording
from solvers.core.progress import OnProgress
from tui.session.game import Game
from tui.session.playback import Playback
from tui.session.search_view.cursor import SearchCursor

RECORDER = "recorder"
QUICKLY_RECORDED_AREA = 625


class SearchView:
    def __init__(self, game: Game, changed: Callable[[], None]) -> None:
        self.game = game
        self.cursor: SearchCursor | None = None
        """None until the searches have been recorded."""
        self.playback = Playback(0, changed)
        self.refusal = ""
        self._changed = changed
        area = game.puzzle.area
        if area > MAX_AREA:
            self.refusal = (
                f"This puzzle is too large to trace: it has {area:,} squares, and the limit is {MAX_AREA:,}. "
                "Esc goes back."
            )
            return
        game.take_help()
        game.jobs.start(RECORDER, "tracing", self._record, self._begin, quick=area <= QUICKLY_RECORDED_AREA)

    def close(self) -> None:
        self.game.jobs.cancel(RECORDER)

    def look(self, action: Callable[[SearchCursor], None]) -> None:
        """Choose something, and let the search play on."""
        if self.cursor:
            action(self.cursor)
            self._changed()

    def stop_and(self, action: Callable[[SearchCursor], None]) -> None:
        if self.cursor:
            action(self.cursor)
            self.playback.last, self.playback.position = (
                self.cursor.recording.last_depth,
                self.cursor.moment.depth,
            )
            self.playback.pause()

    def step(self, layers: int) -> None:
        """From inside a layer, a step back goes to the start of that layer."""
        if cursor := self.cursor:
            is_within_a_layer = cursor.moment != cursor.recording.at_depth(cursor.moment.depth)
            self.playback.seek(self.playback.position + (0 if layers < 0 and is_within_a_layer else layers))

    def next_model(self) -> None:
        was_playing = self.playback.playing
        self.stop_and(SearchCursor.next_model)
        self.playback.playing = was_playing and self.playback.position < self.playback.last

    def _record(self, on_progress: OnProgress) -> list[Recording]:
        return [Recording(self.game.puzzle, model, on_progress) for model in self.game.kind.models]

    def _begin(self, recordings: list[Recording]) -> None:
        cursor = self.cursor = SearchCursor(self.game.painter, recordings)

        def follow() -> None:
            cursor.go_to(cursor.recording.at_depth(self.playback.position))

        self.playback = Playback(recordings[0].last_depth, self._changed, follow)
