"""Images by the kitty protocol. They lie over the text, and stay until they are deleted.

A command is a list of one-letter settings, which https://sw.kovidgoyal.net/kitty/graphics-protocol/ explains.
"""

from base64 import b64encode
from io import BytesIO

from PIL.Image import Image

from tui.pixels.holes import Tile

PIECE_SIZE = 4096
"""The most data that one command may carry."""
MOST_COLUMNS = 4096
"""No screen is wider than this."""


def _command(settings: str, data: str = "") -> str:
    """The escape code for a command. `q=2` tells the terminal not to answer it."""
    payload = f";{data}" if data else ""
    return f"\x1b_G{settings},q=2{payload}\x1b\\"


DELETE_ALL = _command("a=d,d=A")
"""The action (`a`) is to delete, and what to delete (`d`) is all the images."""


def encode(image: Image, tile: Tile) -> str:
    """The commands that show an image at the cursor, fitted to a tile, in place of the tile's last image."""
    png = BytesIO()
    image.save(png, "PNG", compress_level=1)
    data = b64encode(png.getvalue()).decode()
    opening = [
        "a=T,f=100",  # Take a PNG, and show it.
        f"i={_number(tile)}",  # Replace the image that has this number.
        # A placement is one showing of an image. Each tile's placement needs a different number, because
        # iTerm2 removes every other placement that has the same number.
        f"p={_number(tile)}",
        f"c={tile.width},r={tile.height}",  # Fit it to this many columns and rows.
        "C=1",  # Do not move the cursor.
    ]
    commands = ""
    for start in range(0, len(data), PIECE_SIZE):
        end = start + PIECE_SIZE
        more = "m=1" if end < len(data) else "m=0"  # This says whether more pieces follow.
        settings = [*opening, more] if start == 0 else [more]
        commands += _command(",".join(settings), data[start:end])
    return commands


def deletion(tile: Tile) -> str:
    """The command that deletes a tile's image. `d=I` picks the image by its number."""
    return _command(f"a=d,d=I,i={_number(tile)}")


def _number(tile: Tile) -> int:
    """The number of a tile's image. It depends only on the tile's place, and is never 0."""
    return 1 + tile.y * MOST_COLUMNS + tile.x
