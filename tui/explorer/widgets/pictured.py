"""What a widget does to show pixels: it draws holes, and tells the projector what belongs in them."""

from typing import NamedTuple

from textual.widget import Widget

from tui.drawing.vector.shapes import Stamp
from tui.pixels.answers import CharacterSize


class View(NamedTuple):
    """A widget's drawing at one moment."""

    stamps: list[Stamp]
    scale: float
    """In pixels to a unit of the drawing."""
    corner: complex
    """The point of the drawing, in pixels, that is at the top left of the widget."""
    is_moving: bool


class Pictured(Widget):
    """A widget that can show pixels.

    It finds the app's projector with `getattr`, because importing the app's class would make a circle.
    """

    @property
    def character_size(self) -> CharacterSize | None:
        """A character's size while pixels are shown, and otherwise None."""
        projector = getattr(self.app, "projector", None)
        return projector.character_size if projector else None

    def redraw_pixels(self) -> None:
        if projector := getattr(self.app, "projector", None):
            projector.wake()

    def view(self) -> View | None:
        """What the widget shows at this moment, or None if it is all text."""
