"""Best rides, unfinished rides and settings. docs/progress.md describes the file that keeps them."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event, Thread
from typing import Any, NamedTuple
from uuid import uuid4

from platformdirs import user_data_path

from tui.session.jobs import Later
from tui.session.saved.schema import SQLITE_ERRORS, error_code, is_damaged, transaction, version_of
from tui.session.saved.settings import Settings

SECONDS_TO_WAIT_FOR_A_LOCK = 5
UNFINISHED_RIDES_KEPT = 200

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

Write = Callable[[sqlite3.Connection], object]
Rows = list[tuple[Any, ...]]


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
    """The saved progress. It is used in memory, and a thread does all the waiting for the file."""

    def __init__(self, path: Path, on_main_thread: Later, warn: Callable[[str], object]) -> None:
        self.path = path
        self.settings = Settings()
        self.best: dict[str, Result] = {}
        """The best ride by each puzzle's fingerprint. A ride without help beats any with it."""
        self._unfinished: dict[str, Unfinished] = {}
        self._ridden: dict[str, Unfinished | None] = {}
        """The unfinished rides that were changed in this run. They win over the file's."""
        self._on_main_thread = on_main_thread
        self._warn = warn
        self._chosen: dict[str, str] = {}
        """The settings that were changed in this run. They win over the file's."""
        self._has_read = self._has_warned = self._is_examined = self._is_closing = False
        self._failure: str | None = None
        self._writes: list[Write] = []
        """The pending writes. The main thread only appends, and the writer only removes from the front."""
        self._has_work = Event()
        self._writer = Thread(target=self._keep_writing, daemon=True)
        # If the file cannot be read at once, the writer reads it later, and says what is wrong.
        with suppress(OSError, *SQLITE_ERRORS):
            if not is_damaged(path, 0):
                with transaction(path, 0) as database:
                    self._merge(*_read(database))
                self._is_examined = True

    def start(self) -> None:
        self._has_work.set()
        self._writer.start()

    def close(self) -> str | None:
        """Write what is pending. If that fails, returns a sentence that says so."""
        self._is_closing = True
        self._has_work.set()
        if self._writer.is_alive():
            self._writer.join()
        if self._writes:
            self._sync()
        return self._failure if self._writes else None

    def change(self, settings: Settings) -> None:
        for row in settings.rows().items() - self.settings.rows().items():
            self._chosen.update([row])
            self._write(SET, *row)
        self.settings = settings

    def record(self, fingerprint: str, result: Result) -> None:
        self._keep_if_better(fingerprint, result)
        self._write(KEEP_IF_BETTER, fingerprint, *result)

    def unfinished(self, fingerprint: str) -> Unfinished | None:
        return self._ridden.get(fingerprint, self._unfinished.get(fingerprint))

    def keep_unfinished(self, fingerprint: str, ride: Unfinished | None) -> None:
        """Keeps the puzzle's unfinished ride, or forgets it if given None."""
        self._ridden[fingerprint] = ride
        if ride:
            self._write(KEEP_UNFINISHED, fingerprint, *ride)
            self._write(FORGET_OLDEST, UNFINISHED_RIDES_KEPT)
        else:
            self._write(FORGET_UNFINISHED, fingerprint)

    def _write(self, statement: str, *values: object) -> None:
        self._writes.append(lambda database: database.execute(statement, values))
        self._has_work.set()

    def _keep_if_better(self, fingerprint: str, result: Result) -> None:
        self.best[fingerprint] = min(self.best.get(fingerprint, result), result, key=Result.rank)

    def _merge(self, settings: Rows, rides: Rows, unfinished: Rows) -> None:
        if not self._has_read:
            self._has_read = True
            self.settings = Settings.from_rows({name: str(value) for name, value in settings} | self._chosen)
        for key, helped, moves, perfect in rides:
            self._keep_if_better(key, Result(bool(helped), str(moves), bool(perfect)))
        self._unfinished = {key: Unfinished(bool(helped), str(moves)) for key, helped, moves in unfinished}

    # The rest runs in the writer's thread.

    def _keep_writing(self) -> None:
        while self._has_work.wait():
            self._has_work.clear()
            if self._is_closing:
                return
            self._sync()

    def _sync(self) -> None:
        """Write what is new and read what others wrote. What fails is tried again with the next change."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self._is_examined:
                self._set_aside_if_damaged()
            try:
                self._write_and_read()
            except SQLITE_ERRORS as error:
                if error_code(error) == sqlite3.SQLITE_BUSY or not self._set_aside_if_damaged():
                    raise
                self._write_and_read()
        except (OSError, *SQLITE_ERRORS) as error:
            self._failure = f"Progress is not being saved in {self.path}: {error}."
            if not self._has_warned:
                self._has_warned = True
                self._on_main_thread(partial(self._warn, self._failure))
            if error_code(error) == sqlite3.SQLITE_BUSY:
                self._has_work.set()

    def _write_and_read(self) -> None:
        writes = self._writes.copy()
        with transaction(self.path, SECONDS_TO_WAIT_FOR_A_LOCK, writing=True) as database:
            for write in writes:
                write(database)
            tables = _read(database)
        del self._writes[: len(writes)]
        self._on_main_thread(partial(self._merge, *tables))

    def _set_aside_if_damaged(self) -> bool:
        found = self.path.stat().st_ino if self.path.exists() else None
        damaged = found is not None and is_damaged(self.path, SECONDS_TO_WAIT_FOR_A_LOCK)
        if damaged and self.path.stat().st_ino == found:  # or another explorer has just replaced it
            aside = self.path.with_name(f"damaged-{time.strftime('%Y-%m-%d')}-{uuid4().hex[:6]}.sqlite3")
            self.path.rename(aside)  # Windows refuses while another explorer reads it; then we look again
            self._writes.append(self._write_everything)
            message = f"The saved progress was damaged. It is kept as {aside}, and a new store has begun."
            self._on_main_thread(partial(self._warn, message))
        self._is_examined = True
        return damaged

    def _write_everything(self, database: sqlite3.Connection) -> None:
        database.executemany(SET, self.settings.rows().items())
        unfinished, best = self._unfinished | self._ridden, self.best.copy()
        database.executemany(KEEP_UNFINISHED, [(key, *ride) for key, ride in unfinished.items() if ride])
        database.executemany(KEEP_IF_BETTER, [(key, *result) for key, result in best.items()])


def _read(database: sqlite3.Connection) -> tuple[Rows, Rows, Rows]:
    """The settings, the finished rides and the unfinished ones, which version 1 did not keep."""
    settings = database.execute("SELECT name, value FROM settings").fetchall()
    rides = database.execute("SELECT puzzle, helped, moves, perfect FROM rides").fetchall()
    if version_of(database) < 2:
        return settings, rides, []
    return settings, rides, database.execute("SELECT puzzle, helped, moves FROM unfinished").fetchall()
