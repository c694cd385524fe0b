"""The two rows below the panels: the mode's badge, and beside it a note, the timeline or the filter."""

from collections.abc import Callable

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from solvers.core.text import counted
from solvers.kinds import kind_of
from tui.drawing.canvas import line
from tui.explorer.widgets.fields import TextField
from tui.explorer.widgets.panel import Panel, Prose
from tui.explorer.widgets.timeline import Timeline
from tui.session.session import Session
from tui.session.text import status


class FilterField(TextField):
    """It deals with Enter and Esc itself, so that keys which were typed ahead keep their order."""

    def __init__(self, close: Callable[[bool], None]) -> None:
        self._close = close
        super().__init__(placeholder="a name or a number, no route, a verdict such as WA, or >100")
        self.display = False

    def on_key(self, event: events.Key) -> None:
        if not self.display:  # it was typed after Enter, so it is a key for the screen
            event.prevent_default()
        elif event.key in ("enter", "escape"):
            event.prevent_default()
            event.stop()
            self._close(event.key == "enter")


class StatusBar(Vertical):
    def __init__(self, session: Session, timeline: Timeline, filter_field: FilterField) -> None:
        super().__init__()
        self.session = session
        self.timeline = timeline
        self.filter_field = filter_field
        self.badge = Panel(id="badge")
        self.controls = Horizontal(self.badge, timeline, self.filter_field, id="controls")
        self.text = Prose(id="status")

    def compose(self) -> ComposeResult:
        yield self.controls
        yield self.text

    def redraw(self, is_browser_hidden: bool) -> None:
        session, width = self.session, self.app.size.width
        is_typing, note, busy = self.filter_field.display, status.status(session), session.jobs.summary()
        badge = line(f" {'FILTER' if is_typing else session.mode.name} ", "mode") + line(" ")
        said = line(f"{busy} " if busy else "", "warning") + line(*note)
        caption = [line(f" {text}", "muted") for text in status.caption(session, width - 1)]
        self.timeline.show(session.playback, session.settings.speed)
        self.timeline.display = bool(session.playback) and not is_typing
        self.controls.display = self.timeline.display or is_typing
        if self.controls.display:
            self.badge.show(badge)
            self.badge.styles.width = sum(len(text) for text, _ in badge)
            self.text.show(*caption if is_typing else [line(" ") + said])
            return
        room = width - sum(cell_len(text) for text, _ in badge + said)
        if is_browser_hidden and len(offer := _offer(session)) <= room:
            said += line(offer.rjust(room), "muted")
        self.text.show(badge + said, *caption if room >= 0 or session.browsing.has_focus else ())


def _offer(session: Session) -> str:
    """With the browser folded away, nothing else would say that there are two kinds."""
    game = session.game
    if not game or not game.case.entry or game.ride.now.depth:
        return ""
    boards, mazes = (
        counted(len(group.puzzles), kind_of(group.puzzles[0]).noun) for group in session.library.bundled[:2]
    )
    return f"  b lists {boards} and {mazes} "
