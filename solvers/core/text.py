"""Small helpers for text, above all for showing other people's text safely."""

import unicodedata

LONGEST_LINE = 120
"""The most characters that a report shows of one line of other people's text."""
LONGEST_QUOTATION = 40
"""The most characters that a message quotes, which leaves room on the line for its own words."""

_SPACES = "Zs"
"""Unicode's category for spaces of every width."""
_JOINERS = "\u200c\u200d"
"""These two are invisible, but they are part of ordinary spelling in several scripts."""


def is_invisible(letter: str) -> bool:
    """Whether it is one of Unicode's format characters, such as a zero-width space or a byte order mark."""
    return unicodedata.category(letter) == "Cf"


def without_invisible(text: str) -> str:
    if text.isascii():
        return text
    return text.translate({ord(letter): None for letter in set(text) if is_invisible(letter)})


def trimmed(text: str) -> str:
    """The text without whitespace or invisible characters at either end."""
    if text.isascii():
        return text.strip()
    blanks = [letter for letter in set(text) if letter.isspace() or is_invisible(letter)]
    return text.strip("".join(blanks))


def visible(text: str) -> str:
    r"""One line of text, with stand-ins such as `\x1b` for whatever a terminal would obey or hide."""
    if text.isprintable():
        return text
    return "".join(letter if _is_harmless(letter) else _stand_in(letter) for letter in text)


def _is_harmless(letter: str) -> bool:
    is_a_space = unicodedata.category(letter) == _SPACES
    return letter.isprintable() or is_a_space or letter in _JOINERS


def _stand_in(letter: str) -> str:
    return letter.encode("unicode_escape").decode()


def shortened(text: str, limit: int = LONGEST_QUOTATION) -> str:
    return visible(text[:limit]) + ("..." if len(text) > limit else "")


def quoted(text: str) -> str:
    return f"'{shortened(text)}'"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def excerpt(text: str, space: str | None = None, limit: int = 30) -> list[str]:
    """The first `limit` lines of a text, safe to show.

    If `space` is given, the spacing is made visible: it replaces each space, and `$` ends each line.
    """
    if not text:
        return ["(nothing)"]
    lines = text.removesuffix("\n").split("\n", maxsplit=limit)
    shown = [shortened(line, LONGEST_LINE) for line in lines[:limit]]
    if space:
        shown = [line.replace(" ", space) + "$" for line in shown]
    if len(lines) > limit:
        rest = lines[-1]
        hidden = rest.count("\n") + 1
        shown.append(f"(and {counted(hidden, 'more line')})")
    return shown
