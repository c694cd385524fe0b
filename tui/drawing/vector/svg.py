"""Writes SVG elements. A fill or a stroke is a name from `colours.py`."""

from html import escape

from tui.drawing.vector.shapes import RIGHT, Point

ARROWHEAD_HALF_WIDTH = 0.55
"""As a share of the arrowhead's length."""


def written(*parts: object) -> str:
    """Words, numbers and points as an attribute's value, such as a path's outline."""

    def text_of(part: object) -> str:
        if isinstance(part, complex):
            return f"{text_of(part.real)} {text_of(part.imag)}"
        if isinstance(part, float):
            return f"{round(part, 2):zg}"  # The z keeps "-0" from being written.
        return str(part)

    return " ".join(map(text_of, parts))


def element(tag: str, /, *children: str, **attributes: object) -> str:
    """An SVG element. An attribute such as `stroke_width` becomes `stroke-width`."""
    pairs = ""
    for key, value in attributes.items():
        name = key.replace("_", "-")
        pairs += f' {name}="{written(value)}"'
    if not children:
        return f"<{tag}{pairs}/>"
    return f"<{tag}{pairs}>{''.join(children)}</{tag}>"


def group(*children: str, at: Point = 0j, scale: float = 1, turn: float = 0, **attributes: object) -> str:
    transform = f"translate({written(at)}) scale({scale:.6g}) rotate({written(turn)})"
    return element("g", *children, transform=transform, **attributes)


def path(*outline: object, **attributes: object) -> str:
    return element("path", d=written(*outline), **attributes)


def stroke(points: tuple[Point, ...], colour: str, width: float, **attributes: object) -> str:
    """A line through some points. Its ends and corners are round, unless the attributes say otherwise."""
    attributes = {"stroke_linecap": "round", "stroke_linejoin": "round", **attributes}
    outline = map(complex, points)  # A point that is given as a plain number must be written with its y, too.
    return path("M", *outline, fill="none", stroke=colour, stroke_width=width, **attributes)


def circle(at: Point, radius: float, **attributes: object) -> str:
    return element("circle", cx=at.real, cy=at.imag, r=radius, **attributes)


def rectangle(centre: Point, size: Point, **attributes: object) -> str:
    corner = centre - size / 2
    return element("rect", x=corner.real, y=corner.imag, width=size.real, height=size.imag, **attributes)


def square(side: float, **attributes: object) -> str:
    return rectangle(0j, complex(side, side), **attributes)


def arrowhead(tip: Point, direction: Point, length: float, **attributes: object) -> str:
    base = tip - direction * length
    aside = direction * RIGHT * length * ARROWHEAD_HALF_WIDTH
    return path("M", tip, "L", base + aside, base - aside, "Z", stroke_linejoin="round", **attributes)


def text(at: Point, words: str, size: float, **attributes: object) -> str:
    """Text with `at` halfway up its capitals."""
    # SVG's `dominant-baseline` could centre the text, but some viewers ignore it.
    half_a_capital = 0.35 * size
    baseline = at.imag + half_a_capital
    return element("text", escape(words), x=at.real, y=baseline, font_size=size, **attributes)


def label(centre: Point, words: str, size: float, colour: str) -> str:
    """Centred, bold text. An outline makes it bold, as the font that we rasterise with has no bold face."""
    return text(centre, words, size, fill=colour, stroke=colour, stroke_width=size / 22, text_anchor="middle")
