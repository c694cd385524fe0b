"""Best rides and settings, kept in SQLite. docs/progress.md describes the store."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from platformdirs import user_data_path

SCHEMA_VERSION = 1
SECONDS_TO_WAIT_FOR_A_LOCK = 5

SCHEMA = [
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    """CREATE TABLE rides (
        puzzle TEXT NOT NULL, helped INTEGER NOT NULL, moves TEXT NOT NULL, perfect INTEGER NOT NULL,
        PRIMARY KEY (puzzle, helped))""",
    f"PRAGMA user_version = {SCHEMA_VERSION}",
]
# The comparison is SQLite's, so another explorer's better ride is never overwritten.
KEEP_IF_BETTER = """INSERT INTO rides VALUES (?, ?, ?, ?) ON CONFLICT (puzzle, helped)
    DO UPDATE SET moves = excluded.moves, perfect = excluded.perfect
    WHERE length(excluded.moves) < length(moves)"""
SET = "INSERT OR REPLACE INTO settings VALUES (?, ?)"

SIGNS_OF_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR}


class Result(NamedTuple):
    helped: bool
    moves: str
    perfect: bool

    def rank(self) -> tuple[bool, int]:
        return self.helped, len(self.moves)


class NewerStoreError(Exception):
    pass


def usual_store() -> Path:
    return user_data_path("monocycle", appauthor=False) / "progress.sqlite3"


class Progress:
    """It always works in memory. What could not be written is tried again with the next change."""

    def __init__(self, path: Path, tell: Callable[[str], object]) -> None:
        self.path = path
        self.settings: dict[str, str] = {}
        self.best: dict[str, Result] = {}
        """By the puzzle's fingerprint. A ride without help beats any with it."""
        self._tell = tell
        self._has_complained = False
        self._unwritten: list[tuple[str, tuple[object, ...]]] = []
        self._save(first=True)

    def set(self, name: str, value: str) -> None:
        if self.settings.get(name) != value:
            self.settings[name] = value
            self._unwritten.append((SET, (name, value)))
            self._save()

    def record(self, fingerprint: str, result: Result) -> None:
        self._note(fingerprint, result)
        self._unwritten.append((KEEP_IF_BETTER, (fingerprint, *result)))
        self._save()

    def _note(self, fingerprint: str, result: Result) -> None:
        self.best[fingerprint] = min(self.best.get(fingerprint, result), result, key=Result.rank)

    def _save(self, first: bool = False) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            found = self.path.stat().st_ino if self.path.exists() else None
            try:
                self._exchange(first)
            except sqlite3.DatabaseError as error:
                if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF not in SIGNS_OF_DAMAGE:
                    raise
                if self.path.stat().st_ino == found:  # or another explorer has just replaced it
                    self._set_aside()
                self._exchange(first)
        except (OSError, sqlite3.Error, NewerStoreError) as error:
            if not self._has_complained:
                self._has_complained = True
                self._tell(f"Progress is not being saved in {self.path}: {error}.")

    def _exchange(self, first: bool) -> None:
        """Write what is new and read what others wrote, all in one transaction."""
        store = sqlite3.connect(self.path, timeout=SECONDS_TO_WAIT_FOR_A_LOCK, isolation_level=None)
        with closing(store):
            store.execute("BEGIN IMMEDIATE")
            version = store.execute("PRAGMA user_version").fetchone()[0]
            if version > SCHEMA_VERSION:
                raise NewerStoreError("it belongs to a newer version of monocycle")
            for statement in SCHEMA if version == 0 else ():
                store.execute(statement)
            if first:
                if store.execute("PRAGMA quick_check").fetchone()[0] != "ok":
                    raise sqlite3.DatabaseError("the store fails its check")
                self.settings = {name: str(value) for name, value in store.execute("SELECT * FROM settings")}
            for statement, values in self._unwritten:
                store.execute(statement, values)
            for fingerprint, helped, moves, perfect in store.execute("SELECT * FROM rides"):
                self._note(fingerprint, Result(bool(helped), str(moves), bool(perfect)))
            store.execute("COMMIT")
        self._unwritten.clear()

    def _set_aside(self) -> None:
        aside = self.path.with_name(f"damaged-{time.strftime('%Y-%m-%d')}-{uuid4().hex[:6]}.sqlite3")
        self.path.rename(aside)
        self._unwritten += [(KEEP_IF_BETTER, (puzzle, *result)) for puzzle, result in self.best.items()]
        self._unwritten += [(SET, setting) for setting in self.settings.items()]
        self._tell(f"The saved progress was damaged. It is kept as {aside}, and a new store has begun.")
