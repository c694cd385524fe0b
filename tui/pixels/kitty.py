"""Images by the kitty protocol. They lie over the text, and stay until they are deleted."""

import re
from base64 import b64encode
from io import BytesIO

from PIL.Image import Image

from tui.pixels.holes import Tile

DELETE_ALL = "\x1b_Ga=d,d=A,q=2\x1b\\"


def as_kitty(image: Image, tile: Tile) -> str:
    """An image at the cursor, fitted to a tile. It replaces an earlier one at that place."""
    image.save(png := BytesIO(), "PNG", compress_level=1)
    pieces = re.findall(".{1,4096}", b64encode(png.getvalue()).decode())
    opening = f"a=T,f=100,i={_number(tile)},p=1,c={tile.width},r={tile.height},C=1,"
    return "".join(
        f"\x1b_G{opening if count == 1 else ''}q=2,m={int(count < len(pieces))};{piece}\x1b\\"
        for count, piece in enumerate(pieces, 1)
    )


def deletion(tile: Tile) -> str:
    return f"\x1b_Ga=d,d=I,i={_number(tile)},q=2\x1b\\"


def _number(tile: Tile) -> int:
    return 1 + tile.y * 4096 + tile.x
