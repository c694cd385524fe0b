"""The SQLite file behind the store: its tables, its versions, and telling whether it is damaged."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

MIGRATIONS = [
    [
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        """CREATE TABLE rides (
        puzzle TEXT NOT NULL, helped INTEGER NOT NULL, moves TEXT NOT NULL, perfect INTEGER NOT NULL,
        PRIMARY KEY (puzzle, helped))""",
    ],
    ["CREATE TABLE unfinished (puzzle TEXT PRIMARY KEY, helped INTEGER NOT NULL, moves TEXT NOT NULL)"],
    [
        """CREATE TABLE drafts (
        id TEXT PRIMARY KEY, title TEXT NOT NULL, text TEXT NOT NULL, case_title TEXT NOT NULL,
        covered INTEGER NOT NULL, spec TEXT NOT NULL, original TEXT NOT NULL, origin BLOB NOT NULL,
        number INTEGER NOT NULL, rows INTEGER NOT NULL, columns INTEGER NOT NULL)"""
    ],
]
"""The statements that make each version from the one before. An empty file is version 0.

So the first list makes version 1, and the number of lists is the newest version.
"""

FIRST_VERSION_WITH = {"settings": 1, "rides": 1, "unfinished": 2, "drafts": 3}
"""The version that brought each table."""

SQLITE_ERRORS = sqlite3.Error, UnicodeDecodeError, MemoryError
"""What SQLite may raise: a message may quote a damaged name, and a damaged length may exhaust memory."""

_WRITE_VERSION_OFFSET = 18
"""Where a file's header has the version of the format that is needed to write it."""
_NEWEST_WRITE_VERSION = b"\x02"
"""SQLite itself writes only 1 or 2 there."""

_PRIMARY_CODE_BITS = 0xFF
"""The lowest byte of an SQLite error code says what went wrong. The higher bits only add detail."""
_SIGNS_OF_DAMAGE = {
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_TOOBIG,
}


@contextmanager
def transaction(path: Path, seconds_to_wait: float, writing: bool = False) -> Iterator[sqlite3.Connection]:
    """Opens the file for one transaction. A writing one first brings an older file up to date."""
    with closing(sqlite3.connect(path, timeout=seconds_to_wait, isolation_level=None)) as database:
        database.text_factory = lambda data: data.decode(errors="replace")
        database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        version = version_of(database)
        newest_version = len(MIGRATIONS)
        if version > newest_version:
            raise sqlite3.DatabaseError("it belongs to a newer version of monocycle")
        if writing and version < newest_version:
            _migrate(database, version, newest_version)
        yield database
        database.execute("COMMIT")


def version_of(database: sqlite3.Connection) -> int:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    return int(version)


def is_damaged(path: Path, seconds_to_wait: float) -> bool:
    """Whether the file is damaged. A failed write does not prove it: that may be the disk's fault, or ours.

    Raises where the file cannot be examined, as when it is locked.
    """
    with path.open("rb") as file:
        file.seek(_WRITE_VERSION_OFFSET)
        if file.read(1) > _NEWEST_WRITE_VERSION:
            return True  # SQLite would report no damage, and only treat the file as read-only.
    try:
        with transaction(path, seconds_to_wait) as database:
            (finding,) = database.execute("PRAGMA integrity_check").fetchone()
            return finding != "ok" or not _has_its_tables(database)
    except (UnicodeDecodeError, MemoryError):
        return True
    except sqlite3.Error as error:
        full_code = getattr(error, "sqlite_errorcode", 0)  # An error that Python itself raised has no code.
        primary_code = full_code & _PRIMARY_CODE_BITS
        if primary_code in _SIGNS_OF_DAMAGE:
            return True
        raise


def is_lock(error: BaseException) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")


def _has_its_tables(database: sqlite3.Connection) -> bool:
    """Whether the file has every column of its version. Columns that someone has added do no harm."""
    version = version_of(database)
    if version < 0:
        return False
    if version == 0:  # A new file has no tables yet.
        return not _columns(database)
    with closing(sqlite3.connect(":memory:")) as fresh_database:
        _migrate(fresh_database, old_version=0, new_version=version)
        needed_columns = _columns(fresh_database)
    return needed_columns.issubset(_columns(database))


def _columns(database: sqlite3.Connection) -> set[tuple[object, ...]]:
    """Each column of each table: the table's name, its own name, and its place in the primary key, or 0."""
    query = """SELECT tables.name, columns.name, columns.pk
        FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns"""
    return set(database.execute(query))


def _migrate(database: sqlite3.Connection, old_version: int, new_version: int) -> None:
    for statements in MIGRATIONS[old_version:new_version]:
        for statement in statements:
            database.execute(statement)
    database.execute(f"PRAGMA user_version = {new_version}")
