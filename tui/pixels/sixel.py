"""Images as sixel. A letter is a column of six pixels, and each band of six rows is painted once a colour."""

import re
from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageColor

ONLY = [bytes(value == colour for value in range(256)) for colour in range(256)]
"""For each colour, the table that turns it into 1 and every other into 0."""
RUN = re.compile(rb"\?{4,}|~{4,}")
"""Only empty and full columns repeat enough to be worth counting."""


class Sixel:
    """An encoder. All its images share one palette, or the seams between them would show."""

    def __init__(self, colours: Sequence[str], grounds: Sequence[str], most: int) -> None:
        """The palette has the colours and, for their smooth edges, their blends with each ground."""
        pure, under = ([ImageColor.getrgb(each)[:3] for each in names] for names in (colours, grounds))
        blends = (
            tuple(round(a + (b - a) * share) for a, b in zip(ground, colour, strict=True))
            for ground in under
            for share in (1 / 3, 2 / 3)
            for colour in pure
        )
        palette = list(dict.fromkeys([*under, *pure, *blends]))[:most]
        self._palette = Image.new("P", (1, 1))
        self._palette.putpalette([part for colour in palette for part in colour])
        self._definitions = [
            b"#%d;2;%d;%d;%d" % (number, *(round(part / 2.55) for part in colour))
            for number, colour in enumerate(palette)
        ]

    def encode(self, image: Image.Image) -> str:
        width, height = image.size
        pixels = image.quantize(palette=self._palette, dither=Image.Dither.NONE).tobytes()
        # A row is part of one long number, with a byte for each pixel, so a whole row is added at once.
        row = 8 * width
        one, three, empty = (1 << row) - 1, (1 << 3 * row) - 1, int.from_bytes(b"?" * width)
        bands = []
        for top in range(0, height, 6):
            band, layers = pixels[top * width : (top + 6) * width], []
            for colour in set(band):
                rows = int.from_bytes(band.translate(ONLY[colour]), "little")
                rows = (rows & three) + (rows >> 3 * row << 3)  # the lower three, onto the upper three
                letters = empty + (rows & one) + ((rows >> row & one) << 1) + (rows >> 2 * row << 2)
                layers.append(b"#%d%s" % (colour, letters.to_bytes(width, "little").rstrip(b"?")))
            bands.append(b"$".join(layers))
        definitions = b"".join(self._definitions[colour] for colour in set(pixels))
        body = RUN.sub(lambda run: _counted(run[0]), b"-".join(bands))
        return f'\x1bP0;1q"1;1;{width};{height}{(definitions + body).decode()}\x1b\\'


@cache
def _counted(run: bytes) -> bytes:
    return b"!%d%c" % (len(run), run[0])
