"""The lines that stand around a sample in a source comment or on a Markdown page."""

import re

# `re` compiles each pattern at its first use, so a plain file never pays for these.
_OPENERS_AND_CLOSERS = {
    r"/\*+!?": r"\*+/",
    r"```+[^`]*": r"```+",
    r"~~~+[^~]*": r"~~~+",
    r'r?"""': '"""',
    r"r?'''": "'''",
    r"<!--": r"-->",
    r"<pre>": r"</pre>",
    r"#if 0": r"#endif",
}
_MARK = r"//+!?|[*#;%]+|--|>"
_EMPTY_COMMENT = r"//+|[*#]"
_HEADING = r"#{1,6}\s.*"
_ROW = r"[#.STst\s]+|#(\s+\S)+"


def is_opener(line: str) -> bool:
    """Whether a line only opens a comment or a code fence, or is a heading that no board could hold."""
    if any(re.fullmatch(opener, line) for opener in [*_OPENERS_AND_CLOSERS, _EMPTY_COMMENT]):
        return True
    return bool(re.fullmatch(_HEADING, line)) and not re.fullmatch(_ROW, line)


def closes(line: str, lines_above: list[str]) -> bool:
    """Whether a line closes what one of the lines above the puzzles opened. `*/` needs no opener."""
    return any(
        re.match(closer, line) and any(re.match(opener, above) for above in ["/*", *lines_above])
        for opener, closer in _OPENERS_AND_CLOSERS.items()
    )


def comment_marks(lines: list[str]) -> list[str]:
    """The different marks that these lines begin with."""
    return list(dict.fromkeys(mark[0] for line in lines if (mark := re.match(_MARK, line))))
