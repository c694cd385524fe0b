"""The few SVG elements that the drawings are made of.

A point is a complex number, x + yj, with y running down. Multiplying a direction by `RIGHT` turns it right.
"""

from collections.abc import Callable
from typing import TypeVar
from xml.etree.ElementTree import Element, SubElement

from solvers.core.geometry import OFFSETS, Heading

T = TypeVar("T")

Point = complex
RIGHT = 1j


def toward(way: Heading) -> Point:
    down, right = OFFSETS[way]
    return complex(right, down)


def written(*parts: object) -> str:
    """Words, numbers and points as an attribute's value, such as a path's outline."""

    def text_of(part: object) -> str:
        if isinstance(part, complex):
            return written(part.real, part.imag)
        return f"{round(part, 2) + 0:g}" if isinstance(part, float) else str(part)

    return " ".join(map(text_of, parts))


def add(parent: Element, tag: str, /, **attributes: object) -> Element:
    """Adds a child element. An attribute such as `stroke_width` becomes `stroke-width`."""
    return SubElement(parent, tag, {key.replace("_", "-"): written(each) for key, each in attributes.items()})


def group(parent: Element, at: Point = 0j, scale: float = 1, **attributes: object) -> Element:
    steps = [f"translate({written(at)})"] * bool(at) + [f"scale({scale:.4g})"] * (scale != 1)
    if steps:
        attributes["transform"] = " ".join(steps)
    return add(parent, "g", **attributes)


def path(parent: Element, *outline: object, **attributes: object) -> Element:
    return add(parent, "path", d=written(*outline), **attributes)


def circle(parent: Element, at: Point, radius: float, **attributes: object) -> Element:
    return add(parent, "circle", cx=at.real, cy=at.imag, r=radius, **attributes)


def square(parent: Element, centre: Point, side: float, **attributes: object) -> Element:
    x, y = centre.real - side / 2, centre.imag - side / 2
    return add(parent, "rect", x=x, y=y, width=side, height=side, **attributes)


def arrowhead(parent: Element, tip: Point, direction: Point, length: float, **attributes: object) -> Element:
    base, aside = tip - direction * length, direction * RIGHT * length * 0.55
    return path(parent, "M", tip, "L", base + aside, base - aside, "Z", **attributes)


def text(parent: Element, at: Point, words: str, size: float, **attributes: object) -> Element:
    """Adds text with `at` halfway up its capitals: not every viewer knows `dominant-baseline`."""
    element = add(parent, "text", x=at.real, y=at.imag + 0.36 * size, font_size=size, **attributes)
    element.text = words
    return element


def label(parent: Element, centre: Point, words: str, size: float, fill: str) -> Element:
    return text(parent, centre, words, size, fill=fill, text_anchor="middle", font_weight="bold")


class Stamps:
    """Shapes that are drawn once, around the origin, and then used in many places."""

    def __init__(self, parent: Element) -> None:
        self._definitions = add(parent, "defs")
        self._names: dict[object, str] = {}

    def put(self, parent: Element, at: Point, draw: Callable[[Element, T], None], what: T) -> None:
        if (draw, what) not in self._names:
            name = self._names[draw, what] = f"s{len(self._names)}"
            draw(add(self._definitions, "g", id=name), what)
        add(parent, "use", x=at.real, y=at.imag).set("xlink:href", f"#{self._names[draw, what]}")
