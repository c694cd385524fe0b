"""Fields that are one line high: Textual's own input, and its radio buttons."""

from collections.abc import Sequence

from textual import events
from textual.binding import Binding
from textual.widgets import Input, RadioButton, RadioSet

from solvers.core.text import visible

LONGEST_PASTE = 1000


class TextField(Input):
    def __init__(self, value: str = "", placeholder: str = "") -> None:
        super().__init__(value, placeholder, compact=True)

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()
        event.stop()
        first_line, _, _ = event.text.strip().partition("\n")
        pasted = visible(first_line.strip()[:LONGEST_PASTE])
        self.replace(pasted, self.selection.start, self.selection.end)


class Choice(RadioSet, inherit_bindings=False):
    """Radio buttons. ← and → choose at once, which leaves ↑, ↓ and Enter to the dialog."""

    BINDINGS = [Binding("left", "turn(-1)"), Binding("right,space", "turn(1)")]

    def __init__(self, options: Sequence[str], value: str) -> None:
        self.buttons = {option: _Button(option, option == value) for option in options}
        super().__init__(*self.buttons.values(), compact=True)
        self.value = value

    def action_turn(self, step: int) -> None:
        options = list(self.buttons)
        place = options.index(self.value) + step
        self.value = options[place % len(options)]
        self.buttons[self.value].value = True

    def on_radio_set_changed(self, event: RadioSet.Changed) -> None:
        self.value = list(self.buttons)[event.index]


class _Button(RadioButton):
    """A radio button with a dot only when it is on: Textual tells on from off by colour alone."""

    @property
    def BUTTON_INNER(self) -> str:  # type: ignore[override]
        return "●" if self.value else " "
