"""Images by the kitty protocol. They lie over the text, and stay until they are deleted."""

import re
from base64 import b64encode
from io import BytesIO

from PIL.Image import Image

DELETE_ALL = "\x1b_Ga=d,d=A,q=2\x1b\\"


def as_kitty(image: Image, number: int, columns: int, rows: int) -> str:
    """An image at the cursor, fitted to so many cells. It replaces an earlier one with that number."""
    image.save(png := BytesIO(), "PNG", compress_level=1)
    pieces = re.findall(".{1,4096}", b64encode(png.getvalue()).decode())
    opening = f"a=T,f=100,i={number},p=1,c={columns},r={rows},C=1,"
    return "".join(
        f"\x1b_G{opening if count == 1 else ''}q=2,m={int(count < len(pieces))};{piece}\x1b\\"
        for count, piece in enumerate(pieces, 1)
    )


def deletion(number: int) -> str:
    return f"\x1b_Ga=d,d=I,i={number},q=2\x1b\\"
