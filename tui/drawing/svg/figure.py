"""A figure: all that goes into a saved or printed picture."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tui.drawing.scene import Mark, Place, Scene

MAX_DRAWN_AREA = 150 * 150

Changes = Mapping[Place, Mark | None]
"""The marks that may differ from the frame before."""


class Figure(NamedTuple):
    title: str
    scene: Scene
    """The last frame."""
    counter: Sequence[str] = ("",)
    """How far the ride or the search has got: one text for each frame. With more than one, it is animated."""
    caption: Sequence[str] = ()
    """The lines below the drawing."""
    search: Sequence[Changes] = ()
    """A search's changed marks, for each frame."""
