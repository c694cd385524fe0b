"""The rows below the panels.

The first has the mode's badge, and then the ride, the timeline or the filter. The rest hold a message.
"""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from tui.drawing.canvas import length_of
from tui.explorer.widgets.fields import TextField
from tui.explorer.widgets.panel import Panel
from tui.explorer.widgets.timeline import Timeline
from tui.session.session import Session
from tui.session.text import status

USUAL_ROWS, MOST_ROWS = 2, 3
"""The bar's height, as in `app.tcss`. In text, only a long message takes the third row.

With pixels the bar always has three, or a long message would change the picture's scale.
"""


class FilterField(TextField):
    """The filter deals with Enter and Esc itself, so that keys which were typed ahead keep their order."""

    def __init__(self, close: Callable[[bool], None]) -> None:
        self._close = close
        super().__init__(placeholder="a name, number or grade, no route, a verdict such as WA, or >100")
        self.display = False

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """The field leaves `?` to the screen, so that it opens the help here too."""
        return character != "?" and super().check_consume_key(key, character)

    def on_key(self, event: events.Key) -> None:
        has_closed = not self.display  # Keys that were typed ahead, after Enter, still arrive here.
        is_for_the_screen = event.character == "?" or has_closed
        if is_for_the_screen:
            event.prevent_default()  # The field does not type the key, which goes on up to the screen.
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
        self.headline = Panel(id="headline")
        self.text = Panel(id="status", wraps=True)

    def compose(self) -> ComposeResult:
        yield Horizontal(self.badge, self.headline, self.timeline, self.filter_field, id="controls")
        yield self.text

    def steady_height(self) -> int:
        """The rows that the bar takes when its message is short."""
        return MOST_ROWS if self.app.has_class("-pixels") else USUAL_ROWS

    def redraw(self) -> None:
        session = self.session
        is_typing = self.filter_field.display
        badge = status.badge(session, "FILTER" if is_typing else str(session.mode.name))
        badge_width = length_of(badge)
        self.badge.show(badge)
        self.badge.styles.width = badge_width
        self.timeline.show()
        self.timeline.display = bool(session.playback) and not is_typing
        self.headline.display = not (session.playback or is_typing)
        self.headline.show(status.headline(session, self.app.size.width - badge_width))
        self.text.show(*status.remarks(session))
