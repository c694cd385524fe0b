"""Best rides, unfinished rides, drafts and settings. docs/progress.md describes their file."""

import sqlite3
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple
from uuid import uuid4

from platformdirs import user_data_path

from tui.session.saved.draft import Draft, generated_draft, parse_spec
from tui.session.saved.schema import (
    FIRST_VERSION_WITH,
    SQLITE_ERRORS,
    is_damaged,
    is_lock,
    transaction,
    version_of,
)
from tui.session.saved.settings import Settings
from tui.session.saved.statements import (
    DRAFT_COLUMNS,
    FORGET_ALL_BUT_THE_LATEST,
    FORGET_DRAFT,
    FORGET_UNFINISHED,
    KEEP_DRAFT,
    KEEP_IF_BETTER,
    KEEP_SETTING,
    KEEP_UNFINISHED,
    Statement,
)

SECONDS_TO_WAIT = 0.01
"""How long a write waits for another explorer's lock. It is too short to hold up a key."""
SECONDS_TO_WAIT_ON_QUITTING = 10
TRIES_BEFORE_A_LOCK_IS_REPORTED = 20
UNFINISHED_RIDES_KEPT = 200


class Result(NamedTuple):
    """A finished ride."""

    helped: bool
    moves: str
    perfect: bool

    def rank(self) -> tuple[bool, int, bool]:
        """The better of two rides has the lower rank.

        False sorts before True. So a ride without help wins, then the shorter, then one marked as perfect.
        """
        return self.helped, len(self.moves), not self.perfect


class Unfinished(NamedTuple):
    """A ride that can be resumed."""

    helped: bool
    moves: str


NO_RIDE = Unfinished(helped=False, moves="")
"""A ride with no moves. Keeping it makes the store forget a puzzle's unfinished ride."""


def usual_store() -> Path:
    return user_data_path("monocycle", appauthor=False) / "progress.sqlite3"


class Store:
    """The saved progress. Each change is written at once, or else as soon as the file allows it.

    Settings and rides are read once, and then kept here. Drafts are read and written here too,
    but it is `Drafts` that keeps them in memory.
    """

    def __init__(self, path: Path, warn: Callable[[str], object]) -> None:
        self.path = path
        self.settings = Settings()
        self.best: dict[str, Result] = {}
        """The best ride by each puzzle's fingerprint. A ride without help beats any with it."""
        self.unfinished: dict[str, Unfinished] = {}
        self.drafts_to_rescue: Callable[[], Iterable[Draft]] = lambda: []
        """Gives the drafts to write into a new file, if this one turns out to be damaged."""
        self._warn = warn
        self._pending: list[Statement] = []
        """The changes that are still to be written."""
        self._has_read = False
        self._has_warned = False
        self._failed_tries = 0
        self._thread_lock = RLock()  # When the terminal has gone, another thread closes the store.
        self.sync()

    # Settings and rides

    def change_settings(self, settings: Settings) -> None:
        """Writes only the settings that differ, so that another explorer's choices stay."""
        old_rows = self.settings.rows()
        changed_rows = [(name, value) for name, value in settings.rows().items() if value != old_rows[name]]
        self.settings = settings
        self._write([Statement(KEEP_SETTING, row) for row in changed_rows])

    def record(self, fingerprint: str, result: Result) -> None:
        self._remember_if_better(fingerprint, result)
        self._write([_keep_if_better(fingerprint, result)])

    def keep_unfinished(self, rides: Mapping[str, Unfinished]) -> None:
        """Keeps a ride for each fingerprint. A ride with no moves is forgotten instead."""
        statements = []
        for fingerprint, ride in rides.items():
            if ride.moves:
                self.unfinished[fingerprint] = ride
                statements.append(_keep_unfinished(fingerprint, ride))
            elif fingerprint in self.unfinished:
                del self.unfinished[fingerprint]
                statements.append(Statement(FORGET_UNFINISHED, [fingerprint]))
        if statements:
            self._write([*statements, Statement(FORGET_ALL_BUT_THE_LATEST, [UNFINISHED_RIDES_KEPT])])

    def move_rides(self, old_fingerprint: str, new_fingerprint: str) -> None:
        """Gives a puzzle the rides that were stored under its old fingerprint."""
        best = self.best.get(old_fingerprint)
        if best and self._is_better(new_fingerprint, best):
            self.record(new_fingerprint, best)
        if ride := self.unfinished.get(old_fingerprint):
            self.keep_unfinished({new_fingerprint: ride, old_fingerprint: NO_RIDE})

    def _is_better(self, fingerprint: str, result: Result) -> bool:
        best = self.best.get(fingerprint)
        return best is None or result.rank() < best.rank()

    def _remember_if_better(self, fingerprint: str, result: Result) -> None:
        if self._is_better(fingerprint, result):
            self.best[fingerprint] = result

    # Drafts

    def read_drafts(self) -> list[Draft] | None:
        """The stored drafts, oldest first, or None if they cannot be read now."""
        rows = self._look_up(f"SELECT {DRAFT_COLUMNS} FROM drafts ORDER BY rowid", table="drafts")
        # Version 2 kept a generated puzzle as a seed in this setting. It becomes a draft, and is cleared.
        seed_rows = self._look_up("SELECT value FROM settings WHERE name = 'generated'", table="settings")
        if rows is None or seed_rows is None:
            return None
        drafts = [Draft.from_row(row) for row in rows]
        for (seed_setting,) in seed_rows:  # There is one such row at most.
            if draft := _draft_of_version_2(str(seed_setting)):
                drafts.append(draft)
                keep_the_draft = Statement(KEEP_DRAFT, draft)
                clear_the_seed = Statement(KEEP_SETTING, ("generated", ""))
                self._write([keep_the_draft, clear_the_seed])
        return drafts

    def replace_draft(self, old: Draft | None, new: Draft | None) -> None:
        """Forgets one draft and keeps another, in one transaction."""
        statements = []
        if old and old.is_worth_keeping:
            statements.append(Statement(FORGET_DRAFT, [old.id]))
        if new and new.is_worth_keeping:
            statements.append(Statement(KEEP_DRAFT, new))
        self._write(statements)

    def keep_if_missing(self, drafts: Sequence[Draft]) -> None:
        """Writes each of the drafts that the file lacks. It does nothing while the file cannot be read."""
        if not drafts:
            return
        rows = self._look_up("SELECT id FROM drafts", table="drafts")
        if rows is None:
            return
        stored_ids = {draft_id for (draft_id,) in rows}
        for draft in drafts:
            if draft.id not in stored_ids:
                self.replace_draft(old=None, new=draft)

    def is_unwritten(self, draft: Draft) -> bool:
        return Statement(KEEP_DRAFT, draft) in self._pending

    # The file

    def close(self) -> str | None:
        """Writes what is pending, and waits longer for a lock. Returns a warning if that fails.

        The file is open only during a transaction, so the store can still be used afterwards.
        """
        return self.sync(SECONDS_TO_WAIT_ON_QUITTING) if self._pending else None

    def sync(self, seconds_to_wait: float = 0) -> str | None:
        """Writes what is pending, and reads the file if it is still unread.

        A failure returns its message. The player is warned only once, and not of a brief lock.
        """
        try:
            with self._thread_lock:
                if self._pending or not self._has_read:
                    self._sync_or_raise(seconds_to_wait)
        except (OSError, *SQLITE_ERRORS) as error:
            failure = f"Progress is not being saved in {self.path}: {error}."
            self._failed_tries += 1
            is_a_brief_lock = is_lock(error) and self._failed_tries < TRIES_BEFORE_A_LOCK_IS_REPORTED
            if not is_a_brief_lock and not self._has_warned:
                self._has_warned = True
                self._warn(failure)
            return failure
        self._failed_tries = 0
        return None

    def _write(self, statements: Iterable[Statement]) -> None:
        with self._thread_lock:
            self._pending += statements
        self.sync(SECONDS_TO_WAIT)

    def _look_up(self, query: str, table: str) -> list[Any] | None:
        """The rows of a query, or None if the file cannot be read now, or lacks our latest changes."""
        if self._pending or not self._has_read:
            return None
        try:
            with transaction(self.path, SECONDS_TO_WAIT) as database:
                return _select(database, query, table)
        except SQLITE_ERRORS:
            return None

    def _sync_or_raise(self, seconds_to_wait: float) -> None:
        """Writes and reads the file. If it turns out to be damaged, a new file takes its place."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self._has_read:
            self._set_aside_if_damaged(seconds_to_wait)
        try:
            self._write_and_read(seconds_to_wait)
        except SQLITE_ERRORS as error:
            if is_lock(error):
                raise
            was_damaged = self._set_aside_if_damaged(seconds_to_wait)
            if not was_damaged:
                raise
            self._write_and_read(seconds_to_wait)

    def _write_and_read(self, seconds_to_wait: float) -> None:
        with transaction(self.path, seconds_to_wait, writing=bool(self._pending)) as database:
            for statement in self._pending:
                database.execute(statement.sql, statement.values)
            if not self._has_read:
                self._read(database)
        self._pending = []
        self._has_read = True

    def _read(self, database: sqlite3.Connection) -> None:
        settings = _select(database, "SELECT name, CAST(value AS TEXT) FROM settings", table="settings")
        self.settings = Settings.from_rows(dict(settings))
        rides = _select(database, "SELECT puzzle, helped, moves, perfect FROM rides", table="rides")
        for fingerprint, helped, moves, perfect in rides:
            self._remember_if_better(fingerprint, Result(bool(helped), str(moves), bool(perfect)))
        unfinished = _select(database, "SELECT puzzle, helped, moves FROM unfinished", table="unfinished")
        for fingerprint, helped, moves in unfinished:
            self.unfinished[fingerprint] = Unfinished(bool(helped), str(moves))

    def _set_aside_if_damaged(self, seconds_to_wait: float) -> bool:
        """Renames a damaged file, so that a new one can begin. Returns whether it was damaged."""
        if not self.path.exists():
            return False
        # An inode is a file's own number, so it tells whether the path still leads to the same file.
        examined_inode = self.path.stat().st_ino
        if not is_damaged(self.path, seconds_to_wait):
            return False
        if self.path.stat().st_ino != examined_inode:
            return True  # Another explorer has just set it aside, and begun a new one.
        today = time.strftime("%Y-%m-%d")
        random_tag = uuid4().hex[:6]  # This keeps apart two files that are set aside on the same day.
        aside = self.path.with_name(f"damaged-{today}-{random_tag}.sqlite3")
        self.path.rename(aside)  # Windows refuses while another explorer reads it. The next sync tries again.
        self._pending += self._all_that_is_known()
        self._warn(f"The saved progress was damaged. It is kept as {aside}, and a new store has begun.")
        return True

    def _all_that_is_known(self) -> list[Statement]:
        """The statements that write everything in memory into a new file."""
        statements = [Statement(KEEP_SETTING, row) for row in self.settings.rows().items()]
        for fingerprint, result in self.best.items():
            statements.append(_keep_if_better(fingerprint, result))
        for fingerprint, ride in self.unfinished.items():
            statements.append(_keep_unfinished(fingerprint, ride))
        drafts = [draft for draft in self.drafts_to_rescue() if draft.is_worth_keeping]
        return statements + [Statement(KEEP_DRAFT, draft) for draft in drafts]


def _keep_if_better(fingerprint: str, result: Result) -> Statement:
    return Statement(KEEP_IF_BETTER, (fingerprint, result.helped, result.moves, result.perfect))


def _keep_unfinished(fingerprint: str, ride: Unfinished) -> Statement:
    return Statement(KEEP_UNFINISHED, (fingerprint, ride.helped, ride.moves))


def _select(database: sqlite3.Connection, query: str, table: str) -> list[Any]:
    """The rows of a query, or none if the file is older than the version that brought its table."""
    if version_of(database) < FIRST_VERSION_WITH[table]:
        return []
    return database.execute(query).fetchall()


def _draft_of_version_2(setting: str) -> Draft | None:
    """Version 2 kept its one generated puzzle as a seed, in a setting such as `abbott 9x9 medium 1234`."""
    words, _, seed = setting.rpartition(" ")
    spec = parse_spec(words)
    if not spec:
        return None
    try:
        draft = generated_draft(spec, int(seed), "Generated")
    except ValueError:  # The seed is not a number, or it gives no puzzle.
        return None
    # If that puzzle was open last, version 2 wrote "generated" in the setting `last`.
    # That setting is now read as a draft's id, so with this id the puzzle opens again.
    return draft._replace(id="generated")
