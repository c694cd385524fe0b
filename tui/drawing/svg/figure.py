"""A picture that is to leave the explorer."""

from collections.abc import Sequence
from typing import NamedTuple

from tui.drawing.scene import Scene
from tui.drawing.svg.marks import Changes

MAX_AREA = 150 * 150


class Figure(NamedTuple):
    title: str
    scene: Scene
    """The last frame."""
    counter: Sequence[str] = ("",)
    """How far the ride or the search has got: one text for each frame. With more than one, it is animated."""
    caption: Sequence[str] = ()
    """Lines for below the drawing."""
    search: Sequence[Changes] = ()
    """For each frame of a search, the marks that may have changed."""
