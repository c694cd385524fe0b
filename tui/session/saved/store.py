"""Best rides, unfinished rides, drafts and settings. docs/progress.md describes their file."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple
from uuid import uuid4

from platformdirs import user_data_path

from tui.session.saved.draft import Draft, generated_draft, parse_spec
from tui.session.saved.schema import SQLITE_ERRORS, is_damaged, is_lock, transaction, version_of
from tui.session.saved.settings import Settings

SECONDS_TO_WAIT, SECONDS_TO_WAIT_ON_QUITTING = 0.01, 10
"""For a lock. The first is too short to hold up a key."""
TRIES_BEFORE_A_LOCK_IS_REPORTED = 20
UNFINISHED_RIDES_KEPT = 200
GENERATED_PUZZLES_KEPT = 20

# The comparison is SQLite's, so another explorer's better ride is never overwritten.
KEEP_IF_BETTER = """INSERT INTO rides (puzzle, helped, moves, perfect) VALUES (?, ?, ?, ?)
    ON CONFLICT (puzzle, helped) DO UPDATE SET moves = excluded.moves, perfect = excluded.perfect
    WHERE (length(excluded.moves), perfect) < (length(moves), excluded.perfect)"""
SET = "INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)"
# A replaced row gets a new rowid, so the greatest are the latest.
KEEP_UNFINISHED = "INSERT OR REPLACE INTO unfinished (puzzle, helped, moves) VALUES (?, ?, ?)"
FORGET_UNFINISHED = "DELETE FROM unfinished WHERE puzzle = ?"
FORGET_OLDEST = (
    "DELETE FROM unfinished WHERE rowid NOT IN (SELECT rowid FROM unfinished ORDER BY rowid DESC LIMIT ?)"
)
DRAFT_COLUMNS = ", ".join(Draft._fields)
KEEP_DRAFT = (
    f"INSERT OR REPLACE INTO drafts ({DRAFT_COLUMNS}) VALUES ({', '.join('?' for _ in Draft._fields)})"
)
FORGET_DRAFT = "DELETE FROM drafts WHERE id = ?"
FORGET_OLDEST_GENERATED = """DELETE FROM drafts WHERE spec != ''
    AND rowid NOT IN (SELECT rowid FROM drafts WHERE spec != '' ORDER BY rowid DESC LIMIT ?)"""


class Result(NamedTuple):
    """A finished ride."""

    helped: bool
    moves: str
    perfect: bool

    def rank(self) -> tuple[bool, int, bool]:
        """The better of two rides has the lower rank."""
        return self.helped, len(self.moves), not self.perfect


class Unfinished(NamedTuple):
    """A ride that can be resumed."""

    helped: bool
    moves: str


def usual_store() -> Path:
    return user_data_path("monocycle", appauthor=False) / "progress.sqlite3"


class Store:
    """The saved progress. It is used in memory, and each change is written at once, or as soon as it can."""

    def __init__(self, path: Path, warn: Callable[[str], object]) -> None:
        self.path = path
        self.settings = Settings()
        self.best: dict[str, Result] = {}
        """The best ride by each puzzle's fingerprint. A ride without help beats any with it."""
        self.unfinished: dict[str, Unfinished] = {}
        self.drafts: dict[str, Draft] = {}
        self._warn = warn
        self._pending: list[tuple[Any, ...]] = []
        """The statements that are still to be run, each with its values."""
        self._has_read = self._has_warned = False
        self._failed_tries = 0
        self._turn = RLock()  # when the terminal has gone, another thread closes the store
        self.sync()

    def change(self, settings: Settings) -> None:
        rows, self.settings = settings.rows().items() - self.settings.rows().items(), settings
        self._write(*((SET, *row) for row in rows))

    def record(self, fingerprint: str, result: Result) -> None:
        self._keep_if_better(fingerprint, result)
        self._write((KEEP_IF_BETTER, fingerprint, *result))

    def keep_unfinished(self, fingerprint: str, ride: Unfinished) -> None:
        """Keeps the puzzle's unfinished ride, or forgets it if it has no moves."""
        if ride.moves:
            self.unfinished[fingerprint] = ride
            self._write((KEEP_UNFINISHED, fingerprint, *ride), (FORGET_OLDEST, UNFINISHED_RIDES_KEPT))
        elif self.unfinished.pop(fingerprint, None):
            self._write((FORGET_UNFINISHED, fingerprint))

    def replace_draft(self, old: Draft | None, new: Draft | None) -> None:
        """Forgets one draft and keeps another, both or neither."""
        statements: list[tuple[Any, ...]] = []
        if old and self.drafts.pop(old.id, None):
            statements += [(FORGET_DRAFT, old.id)]
        if new and new.text != new.original:  # or there is nothing of the player's to keep
            self.drafts[new.id] = new
            statements += [(KEEP_DRAFT, *new), (FORGET_OLDEST_GENERATED, GENERATED_PUZZLES_KEPT)]
        self._write(*statements)

    def unwritten_drafts(self) -> list[Draft]:
        return [draft for draft in self.drafts.values() if (KEEP_DRAFT, *draft) in self._pending]

    def close(self) -> str | None:
        return self.sync(SECONDS_TO_WAIT_ON_QUITTING) if self._pending else None

    def sync(self, seconds_to_wait: float = 0) -> str | None:
        """Writes what is pending, and reads the file if it has not yet. If that fails, says so."""
        try:
            with self._turn:
                if self._pending or not self._has_read:
                    self._sync(seconds_to_wait)
        except (OSError, *SQLITE_ERRORS) as error:
            failure = f"Progress is not being saved in {self.path}: {error}."
            self._failed_tries += 1
            may_pass = is_lock(error) and self._failed_tries < TRIES_BEFORE_A_LOCK_IS_REPORTED
            if not (may_pass or self._has_warned):
                self._has_warned = True
                self._warn(failure)
            return failure
        self._failed_tries = 0
        return None

    def _write(self, *statements: tuple[Any, ...]) -> None:
        with self._turn:
            self._pending += statements
        self.sync(SECONDS_TO_WAIT)

    def _keep_if_better(self, fingerprint: str, result: Result) -> None:
        self.best[fingerprint] = min(self.best.get(fingerprint, result), result, key=Result.rank)

    def _sync(self, seconds_to_wait: float) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self._has_read:
            self._set_aside_if_damaged(seconds_to_wait)
        try:
            self._write_and_read(seconds_to_wait)
        except SQLITE_ERRORS as error:
            if is_lock(error) or not self._set_aside_if_damaged(seconds_to_wait):
                raise
            self._write_and_read(seconds_to_wait)

    def _write_and_read(self, seconds_to_wait: float) -> None:
        with transaction(self.path, seconds_to_wait, writing=bool(self._pending)) as database:
            for statement, *values in self._pending:
                database.execute(statement, values)
            still_to_write = [] if self._has_read else self._read(database)
        self._pending, self._has_read = still_to_write, True

    def _read(self, database: sqlite3.Connection) -> list[tuple[Any, ...]]:
        """Returns the statements that store version 2's generated puzzle, a mere seed, as a draft."""

        def select(query: str, since_version: int) -> list[Any]:
            return database.execute(query).fetchall() if version_of(database) >= since_version else []

        settings = dict(select("SELECT name, CAST(value AS TEXT) FROM settings", 1))
        self.settings = Settings.from_rows(settings)
        for key, helped, moves, perfect in select("SELECT puzzle, helped, moves, perfect FROM rides", 1):
            self._keep_if_better(key, Result(bool(helped), str(moves), bool(perfect)))
        for key, helped, moves in select("SELECT puzzle, helped, moves FROM unfinished", 2):
            self.unfinished[key] = Unfinished(bool(helped), str(moves))
        for row in select(f"SELECT {DRAFT_COLUMNS} FROM drafts ORDER BY rowid", 3):
            self.drafts[row[0]] = Draft.from_row(row)
        words, _, seed = settings.get("generated", "").rpartition(" ")
        if spec := parse_spec(words):
            with suppress(ValueError):  # version 2 has "generated" in `last` too, so that is its id
                draft = generated_draft(spec, int(seed), "Generated")._replace(id="generated")
                self.drafts[draft.id] = draft
                return [(KEEP_DRAFT, *draft), (SET, "generated", "")]
        return []

    def _set_aside_if_damaged(self, seconds_to_wait: float) -> bool:
        found = self.path.stat().st_ino if self.path.exists() else None
        damaged = found is not None and is_damaged(self.path, seconds_to_wait)
        if damaged and self.path.stat().st_ino == found:  # or another explorer has just replaced it
            aside = self.path.with_name(f"damaged-{time.strftime('%Y-%m-%d')}-{uuid4().hex[:6]}.sqlite3")
            self.path.rename(aside)  # Windows refuses while another explorer reads it; then we look again
            self._pending += [(SET, *row) for row in self.settings.rows().items()]
            self._pending += [(KEEP_IF_BETTER, key, *result) for key, result in self.best.items()]
            self._pending += [(KEEP_UNFINISHED, key, *ride) for key, ride in self.unfinished.items()]
            self._pending += [(KEEP_DRAFT, *draft) for draft in self.drafts.values()]
            self._warn(f"The saved progress was damaged. It is kept as {aside}, and a new store has begun.")
        return damaged
