"""Small helpers for messages, above all for showing other people's text safely."""

import unicodedata

JOINERS = "\u200c\u200d"  # invisible, but part of ordinary spelling in several scripts


def visible(text: str) -> str:
    r"""One line of text, with stand-ins such as `\x1b` for whatever a terminal would obey or hide."""
    if text.isprintable():
        return text
    return "".join(letter if _harmless(letter) else ascii(letter)[1:-1] for letter in text)


def _harmless(letter: str) -> bool:
    return letter.isprintable() or letter in JOINERS or unicodedata.category(letter) == "Zs"


def shortened(text: str, limit: int = 40) -> str:
    return visible(text[:limit]) + ("..." if len(text) > limit else "")


def quoted(text: str) -> str:
    return f"'{shortened(text)}'"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def excerpt(text: str, space: str | None = None, limit: int = 30) -> list[str]:
    """The first lines of a text, safe to show. Given a stand-in for a space, `$` also marks line ends."""
    if not text:
        return ["(nothing)"]
    lines = text.removesuffix("\n").split("\n", limit)
    shown = [shortened(line, 120) for line in lines[:limit]]
    if space:
        shown = [line.replace(" ", space) + "$" for line in shown]
    if len(lines) > limit:
        hidden = lines[-1].count("\n") + 1
        shown.append(f"(and {counted(hidden, 'more line')})")
    return shown
