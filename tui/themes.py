"""The light and dark themes, and the filter that turns the whole screen into ASCII."""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

from tui.painters.canvas import TO_ASCII

THEMES = [
    Theme(
        "monocycle-dark",
        primary="#7cc4ff",
        accent="#ffc857",
        foreground="#d5dbea",
        background="#12151f",
        surface="#181c2a",
        panel="#222940",
        variables={"border-blurred": "#3f4968"},
    ),
    Theme(
        "monocycle-light",
        primary="#1f62b8",
        accent="#8f5400",
        foreground="#252b3b",
        background="#f3f4f8",
        surface="#ffffff",
        panel="#e1e5ef",
        dark=False,
        variables={"border-blurred": "#aab1c4"},
    ),
]


class AsciiFilter(LineFilter):
    """It sees every line of every widget, so borders, scrollbars and the footer are covered too."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(TO_ASCII), style, control) for text, style, control in segments]
