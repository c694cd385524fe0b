"""A picture file: a page with its drawing, as SVG or as PNG."""

from io import BytesIO
from typing import Any

from solvers.core.progress import OnProgress, no_progress
from solvers.core.puzzle import AnyPuzzle
from tui.drawing.illustrators import illustrator_for
from tui.drawing.vector.colours import THEMES, Theme, coloured
from tui.drawing.vector.figure import Figure, FigureWriter
from tui.drawing.vector.illustrator import Illustrator
from tui.drawing.vector.layout import Page
from tui.drawing.vector.shapes import PITCH

MOST_SVG_PIXELS = 8000
MOST_PNG_PIXELS = 5000
"""The longest side of a PNG. A square one of this size takes 100 MB of memory."""
LEAST_SVG_ZOOM = 1
LEAST_PNG_ZOOM = 2
"""A PNG blurs when a viewer enlarges it, so it is made at twice the page's size or more."""
PNG_COMPRESSION = 3
"""On a scale up to 9. A higher level makes a smaller file, but takes longer."""
STAMPS_BETWEEN_REPORTS = 5000


def as_file(
    name: str, puzzle: AnyPuzzle, figure: Figure, theme: Theme, on_progress: OnProgress = no_progress
) -> bytes:
    """A picture as PNG if that is what the file's name asks for, and otherwise as SVG."""
    drawing = illustrator_for(puzzle, is_layered=figure.scene.is_layered)
    if name.lower().endswith(".png"):
        return _as_png(drawing, figure, theme, on_progress)
    return _as_svg(drawing, figure, theme).encode()


def _as_svg(drawing: Illustrator[Any], figure: Figure, theme: Theme) -> str:
    page = Page(drawing, figure)
    page.set_drawing(FigureWriter(drawing, figure).svg())
    zoom = min(page.zoom_for_details(LEAST_SVG_ZOOM), MOST_SVG_PIXELS / page.longer_side)
    return coloured(page.svg(zoom, top=0, bottom=round(page.height * zoom)), theme)


def _as_png(drawing: Illustrator[Any], figure: Figure, theme: Theme, on_progress: OnProgress) -> bytes:
    """A picture as PNG.

    The words above and below the drawing are rasterised from the page's SVG. A large drawing has too many
    parts to go in that SVG, so its stamps are pasted onto the image one by one.
    """
    from PIL import Image  # SVG needs neither Pillow nor resvg

    from tui.drawing.vector.raster import as_image, paste

    page = Page(drawing, figure)
    zoom = min(page.zoom_for_details(LEAST_PNG_ZOOM), MOST_PNG_PIXELS / page.longer_side)
    # The drawing is scaled to fit the page, and the page is then zoomed to make the image.
    exact_scale = page.scale * zoom
    # Each cell is a whole number of pixels, so that one rasterised shape serves them all.
    pixels_per_cell = max(1, int(exact_scale * PITCH))
    scale = pixels_per_cell / PITCH
    stamps = drawing.stamps(figure.scene)

    image = Image.new("RGB", (round(page.width * zoom), round(page.height * zoom)), THEMES[theme]["paper"])
    above_the_drawing = 0, round(page.drawing_top * zoom)
    below_the_drawing = round(page.drawing_bottom * zoom), image.height
    for top, bottom in above_the_drawing, below_the_drawing:
        words = as_image(coloured(page.svg(zoom, top, bottom), theme), system_fonts=True)
        image.paste(words, (0, top), words)

    left = (image.width - drawing.size.real * scale) / 2
    origin = complex(left, page.drawing_top * zoom)
    # The drawing moves by less than a pixel, so that the corner of its first cell is on a whole pixel.
    corner_of_each_board = list(drawing.corners.values())
    first_corner = corner_of_each_board[0]
    in_pixels = origin + first_corner * scale
    on_a_whole_pixel = complex(round(in_pixels.real), round(in_pixels.imag))
    origin += on_a_whole_pixel - in_pixels
    for first in range(0, len(stamps), STAMPS_BETWEEN_REPORTS):
        on_progress(first / len(stamps))
        paste(image, stamps[first : first + STAMPS_BETWEEN_REPORTS], origin, scale, theme)

    file = BytesIO()
    image.save(file, "PNG", compress_level=PNG_COMPRESSION)
    return file.getvalue()
