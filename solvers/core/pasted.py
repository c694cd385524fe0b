"""The marks that stand around a sample in a source comment or on a Markdown page."""

import re


def comment_mark(line: str) -> str:
    """The mark, such as `//`, that a line begins with, or an empty string."""
    mark = re.match(r"//+!?|[*#;%]+|--|>", line)
    return mark[0] if mark else ""


def closes_a_sample(line: str) -> bool:
    """Whether a line begins with the end of a comment or of a block of code."""
    return bool(re.match(r"\*+/|```|~~~|\"\"\"|'''|-->|</pre>|#endif", line))
