"""What a widget does to show pixels: it draws holes, and tells the projector what belongs in them."""

from typing import TYPE_CHECKING, NamedTuple

from textual.widget import Widget

from tui.pixels.answers import CellSize

if TYPE_CHECKING:  # text starts without the vectors
    from tui.drawing.vector.shapes import Stamp


class View(NamedTuple):
    stamps: "list[Stamp]"
    scale: float
    """In pixels to a unit of the drawing."""
    corner: complex
    """The point of the drawing, in pixels, that is at the top left of the widget."""
    is_moving: bool


class Pictured(Widget):
    mounted: "list[Pictured]" = []

    def on_mount(self) -> None:
        self.mounted.append(self)

    def on_unmount(self) -> None:
        self.mounted.remove(self)

    @property
    def cell_size(self) -> CellSize | None:
        """A character's size while pixels are shown, and otherwise None."""
        projector = getattr(self.app, "projector", None)
        return projector.cell if projector else None

    def redraw_pixels(self) -> None:
        if projector := getattr(self.app, "projector", None):
            projector.wake()

    def view(self) -> View | None:
        """What the widget shows at this moment, or None if it is all text."""

    def lay_out(self) -> None:
        """Called when a character's size in pixels changes, and when pixels are switched on or off."""
        self.refresh()
