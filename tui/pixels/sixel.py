"""Images as sixel.

An image is cut into bands of six rows, and a band is painted once for each of its colours. One letter paints
a column of the band: it is `?` plus a number of six bits, in which the lowest bit is the top pixel.
"""

import re
from collections.abc import Sequence
from functools import cache
from itertools import chain

from PIL import Image, ImageColor

Rgb = tuple[int, ...]

BEGIN_IMAGE = "\x1bP0;1q"
"""The 1 tells the terminal not to fill in the pixels that the image leaves unpainted."""
END_IMAGE = "\x1b\\"

BAND_HEIGHT = 6
BACK_TO_THE_LEFT = b"$"
NEXT_BAND = b"-"
EMPTY_COLUMN = b"?"

MASKS = [bytes(value == colour for value in range(256)) for colour in range(256)]
"""Tables for `bytes.translate`. `MASKS[7]` turns each pixel of colour 7 into 1, and any other into 0."""
RUN = re.compile(rb"\?{4,}|~{4,}")
"""Matches a run of empty or of full columns. No other letter repeats enough to be worth counting."""


class Sixel:
    """An encoder. All its images share one palette, or the seams between them would show."""

    def __init__(self, colours: Sequence[str], grounds: Sequence[str], most_colours: int) -> None:
        """`grounds` are the backgrounds on which the other colours are drawn."""
        palette = _palette(colours, grounds)[:most_colours]
        self._palette_image = Image.new("P", (1, 1))  # Pillow takes a palette only as part of an image.
        self._palette_image.putpalette(list(chain.from_iterable(palette)))  # Red, green, blue, red, green…
        self._definitions = [_definition(number, colour) for number, colour in enumerate(palette)]

    def encode(self, image: Image.Image) -> str:
        """The escape code that shows an image at the cursor."""
        width, height = image.size
        # Each pixel becomes one byte: the number of the nearest colour in the palette.
        pixels = image.quantize(palette=self._palette_image, dither=Image.Dither.NONE).tobytes()
        definitions = b"".join(self._definitions[colour] for colour in set(pixels))
        band_size = BAND_HEIGHT * width
        bands = [
            _band(pixels[start : start + band_size], width) for start in range(0, len(pixels), band_size)
        ]
        body = RUN.sub(lambda run: _counted(run.group()), NEXT_BAND.join(bands))
        square_pixels_and_size = f'"1;1;{width};{height}'
        return f"{BEGIN_IMAGE}{square_pixels_and_size}{definitions.decode()}{body.decode()}{END_IMAGE}"


def _palette(colour_names: Sequence[str], ground_names: Sequence[str]) -> list[Rgb]:
    """The grounds, the colours and, for smooth edges, blends of the two. The most needed come first."""
    colours = [_rgb(name) for name in colour_names]
    grounds = [_rgb(name) for name in ground_names]
    palette: list[Rgb] = [*grounds, *colours]
    for ground in grounds:
        for share in 1 / 3, 2 / 3:
            palette += [_blend(ground, colour, share) for colour in colours]
    return list(dict.fromkeys(palette))


def _rgb(name: str) -> Rgb:
    red, green, blue, *_opacity = ImageColor.getrgb(name)
    return red, green, blue


def _blend(ground: Rgb, colour: Rgb, share: float) -> Rgb:
    return tuple(round(under + (over - under) * share) for under, over in zip(ground, colour, strict=True))


def _definition(number: int, colour: Rgb) -> bytes:
    """Gives a colour its number. The 2 in the code means that red, green and blue follow, in percent."""
    red, green, blue = (round(100 * part / 255) for part in colour)
    return b"#%d;2;%d;%d;%d" % (number, red, green, blue)


def _band(pixels: bytes, width: int) -> bytes:
    """Paints up to six rows of pixels, one colour after another.

    A loop over the pixels would be too slow. So the band is read as one long number, with a byte for each
    pixel and the top row lowest. Shifting and adding then work on all the columns at once.
    """
    row_bits = 8 * width
    one_row = (1 << row_bits) - 1
    three_rows = (1 << (3 * row_bits)) - 1
    empty_columns = int.from_bytes(EMPTY_COLUMN * width)
    layers = []
    for colour in set(pixels):
        rows = int.from_bytes(pixels.translate(MASKS[colour]), "little")
        # Each byte is now 1 or 0. The aim is one byte for each column, in which bit N is the pixel of row N.
        # The first step folds six rows into three: a byte's bit 0 is its own pixel, and its bit 3 is the
        # pixel three rows below.
        top_half = rows & three_rows
        bottom_half = rows >> (3 * row_bits)
        folded = top_half + (bottom_half << 3)
        rows_0_and_3 = folded & one_row
        rows_1_and_4 = (folded >> row_bits) & one_row
        rows_2_and_5 = folded >> (2 * row_bits)
        # The second step shifts each pair from bits 0 and 3 to the bits of its own rows.
        columns = rows_0_and_3 + (rows_1_and_4 << 1) + (rows_2_and_5 << 2)
        letters = (empty_columns + columns).to_bytes(width, "little")
        choose_the_colour = b"#%d" % colour
        layers.append(choose_the_colour + letters.rstrip(EMPTY_COLUMN))  # An empty end need not be sent.
    return BACK_TO_THE_LEFT.join(layers)


@cache
def _counted(run: bytes) -> bytes:
    """A run of one letter, written as its length and the letter: `~~~~~` becomes `!5~`."""
    letter = run[:1]
    return b"!%d%s" % (len(run), letter)
