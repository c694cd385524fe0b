"""Turns drawings into pixels. Each shape is rasterised once, and then pasted wherever it is stamped."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from io import BytesIO
from itertools import product
from math import ceil, floor
from tempfile import NamedTemporaryFile
from typing import NamedTuple, cast

import resvg_py
from PIL import Image, ImageFont

from tui.drawing.vector.colours import THEMES, Theme, coloured
from tui.drawing.vector.shapes import Point, Shape, Stamp
from tui.drawing.vector.svg import element, group

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""

OWN_FONT = "Aileron"
"""The font inside Pillow, which is there on a machine with no fonts too."""
STEPS_A_PIXEL = 4
"""A stamp is placed to a quarter of a pixel. In whole pixels, a slow glide would shake."""


def as_image(svg: str, system_fonts: bool = False) -> Image.Image:
    """An SVG document's pixels, with their opacity."""
    if "<text" in svg:
        with NamedTemporaryFile(buffering=0) as font:  # resvg takes a font only as a file.
            font.write(_own_font())
            png = resvg_py.svg_to_bytes(
                svg,
                skip_system_fonts=not system_fonts,
                font_files=[font.name],
                font_family=OWN_FONT,
                sans_serif_family=OWN_FONT,
                monospace_family=OWN_FONT,
            )
    else:
        png = resvg_py.svg_to_bytes(svg, skip_system_fonts=True)
    return Image.open(BytesIO(png), formats=["PNG"]).convert("RGBA")


@cache
def _own_font() -> bytes:
    """The file of the font that is inside Pillow. It is the same at any size."""
    font = cast("ImageFont.FreeTypeFont", ImageFont.load_default(size=10))
    return font.font_bytes


class Patch(NamedTuple):
    """A rectangle of a drawing, with the stamps that reach into it. Equal patches have equal pixels."""

    box: Box
    stamps: list[Stamp]
    scale: float
    theme: Theme

    def image(self) -> Image.Image:
        left, top, right, bottom = self.box
        image = Image.new("RGB", (right - left, bottom - top), THEMES[self.theme]["paper"])
        paste(image, self.stamps, -complex(left, top), self.scale, self.theme)
        return image


def paste(image: Image.Image, stamps: Iterable[Stamp], origin: Point, scale: float, theme: Theme) -> None:
    """Puts stamps on an image. `origin` is the place in the image, in pixels, of the drawing's origin."""
    for at, shape, _step, turn in stamps:  # Only an animated SVG needs a stamp's step.
        # Pillow pastes only at whole pixels, so the part of a pixel that is left over goes into the sprite.
        in_steps = STEPS_A_PIXEL * (origin + at * scale)
        x, steps_across = divmod(round(in_steps.real), STEPS_A_PIXEL)
        y, steps_down = divmod(round(in_steps.imag), STEPS_A_PIXEL)
        left_over = complex(steps_across, steps_down) / STEPS_A_PIXEL
        sprite = _sprite(shape, turn, left_over, scale, theme)
        image.paste(sprite.pixels, (x + sprite.left, y + sprite.top), sprite.pixels)


class Grid:
    """Cuts a view into equal tiles, and sorts stamps into them."""

    def __init__(self, scale: float, view: Box, size: tuple[int, int]) -> None:
        """`size` is a tile's width and height in pixels."""
        self.scale = scale
        self.view = view
        self.size = size
        # Nearly all of a frame's stamps were in the frame before, too.
        self._tiles_under = lru_cache(maxsize=2**15)(self._find_tiles_under)

    def sort(self, stamps: Iterable[Stamp]) -> dict[tuple[int, int], list[Stamp]]:
        """The stamps that reach into each tile, by the tile's column and row."""
        found = defaultdict(list)
        for stamp in stamps:
            for tile in self._tiles_under(stamp):
                found[tile].append(stamp)
        return found

    def _find_tiles_under(self, stamp: Stamp) -> list[tuple[int, int]]:
        left, top, right, bottom = _box(stamp.shape, stamp.at * self.scale, self.scale)
        view_left, view_top, view_right, view_bottom = self.view
        width, height = self.size
        # What lies beyond the view is cut off, and the tiles are counted from the view's own corner.
        right = min(right, view_right)
        bottom = min(bottom, view_bottom)
        columns = _tiles_between(left - view_left, right - view_left, width)
        rows = _tiles_between(top - view_top, bottom - view_top, height)
        return list(product(columns, rows))


def _tiles_between(first_pixel: int, last_pixel: int, tile_size: int) -> range:
    return range(max(0, first_pixel) // tile_size, last_pixel // tile_size + 1)


def _box(shape: Shape, at: Point, scale: float) -> Box:
    """The pixels that a shape may touch, with one to spare on each side for its soft edge."""
    low, high = at + shape.low * scale, at + shape.high * scale
    return floor(low.real) - 1, floor(low.imag) - 1, ceil(high.real) + 1, ceil(high.imag) + 1


class Sprite(NamedTuple):
    """A shape's pixels, and the place of their top left corner."""

    pixels: Image.Image
    left: int
    top: int


@lru_cache(maxsize=2048)
def _sprite(shape: Shape, turn: float, at: Point, scale: float, theme: Theme) -> Sprite:
    """A shape's pixels in a theme. `at` is less than a pixel from the origin.

    Rasterising is slow, and a maze has the same lanes in many colours. So a shape of one colour is
    rasterised in black, as a stencil that serves for every colour. Any other is rasterised as it is.
    """
    # A shape's SVG names each of its colours in quotes, as in fill="trail".
    colours = {colour for colour in THEMES[theme] if f'"{colour}"' in shape.svg}
    if len(colours) != 1:
        in_colour = shape._replace(svg=coloured(shape.svg, theme))
        return _rasterised(in_colour, turn, at, scale)
    (colour,) = colours
    black_svg = shape.svg.replace(f'"{colour}"', '"#000"')
    stencil = _rasterised(shape._replace(svg=black_svg), turn, at, scale)
    pixels = Image.new("RGBA", stencil.pixels.size, THEMES[theme][colour])
    pixels.putalpha(stencil.pixels.getchannel("A"))
    return stencil._replace(pixels=pixels)


@lru_cache(maxsize=512)
def _rasterised(shape: Shape, turn: float, at: Point, scale: float) -> Sprite:
    left, top, right, bottom = _box(shape, at, scale)
    placed = group(shape.svg, at=at - complex(left, top), scale=scale, turn=turn)
    svg = element("svg", placed, xmlns="http://www.w3.org/2000/svg", width=right - left, height=bottom - top)
    return Sprite(as_image(svg), left, top)
