"""The SQL that changes the store."""

from collections.abc import Sequence
from typing import NamedTuple

from tui.session.saved.draft import Draft


class Statement(NamedTuple):
    sql: str
    values: Sequence[object]
    """One value for each question mark."""


KEEP_SETTING = "INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)"

# SQLite compares the two rides itself, so another explorer's better ride is never overwritten.
# `excluded` is SQLite's name for the new row, and a bare column name means the stored row.
KEEP_IF_BETTER = """INSERT INTO rides (puzzle, helped, moves, perfect) VALUES (?, ?, ?, ?)
    ON CONFLICT (puzzle, helped) DO UPDATE SET moves = excluded.moves, perfect = excluded.perfect
    WHERE length(excluded.moves) < length(moves)
    OR (length(excluded.moves) = length(moves) AND excluded.perfect > perfect)"""

KEEP_UNFINISHED = "INSERT OR REPLACE INTO unfinished (puzzle, helped, moves) VALUES (?, ?, ?)"
FORGET_UNFINISHED = "DELETE FROM unfinished WHERE puzzle = ?"
# A replaced row gets a new rowid, so the latest rides have the greatest ones.
FORGET_ALL_BUT_THE_LATEST = """DELETE FROM unfinished
    WHERE rowid NOT IN (SELECT rowid FROM unfinished ORDER BY rowid DESC LIMIT ?)"""

DRAFT_COLUMNS = ", ".join(Draft._fields)
_QUESTION_MARKS = ", ".join("?" for _ in Draft._fields)
KEEP_DRAFT = f"INSERT OR REPLACE INTO drafts ({DRAFT_COLUMNS}) VALUES ({_QUESTION_MARKS})"
FORGET_DRAFT = "DELETE FROM drafts WHERE id = ?"
