import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from random import Random

import pytest

from tests.helpers import FORK, board, maze
from tests.tui.user import drive, started
from tui.session.library.documents import Case
from tui.session.saved import store as store_module
from tui.session.saved.settings import Settings
from tui.session.saved.store import Result, Store, usual_store

WRITER = """
import pathlib, sys
from tui.session.saved.store import Result, Store
store = Store(pathlib.Path(sys.argv[1]), sys.exit)
for number in range(int(sys.argv[3])):
    store.record(f"{sys.argv[2]}{number}", Result(False, "F" * 5000, True))
    assert not store.close()
    print(number, flush=True)
"""
VERSION_1 = """
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE rides (puzzle TEXT NOT NULL, helped INTEGER NOT NULL, moves TEXT NOT NULL,
                    perfect INTEGER NOT NULL, PRIMARY KEY (puzzle, helped));
INSERT INTO settings VALUES ('theme', 'light');
INSERT INTO rides VALUES ('b4e030e8fee219481c8ed251a133f4a090377a413ca8ca5cafe5c5e4a3261ecf', 0, 'RFFFFF', 1);
INSERT INTO rides VALUES ('1f8a80aca9946c29a7ccab9620eae9144d8474e0ba4b3440a2816ae1bc4bee9f', 1, 'FLRRF', 1);
PRAGMA user_version = 1;
"""


STAR = Result(False, "F", True)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "progress.sqlite3"


@contextmanager
def opened(path, warn=pytest.fail):
    store = Store(path, warn)
    yield store
    store.close()


def saved_in(path):
    with opened(path) as store:
        return store.best


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def fingerprint(puzzle):
    return Case(None, 0, puzzle).fingerprint


def writer(path, name, count):
    return subprocess.Popen([sys.executable, "-c", WRITER, path, name, str(count)], stdout=subprocess.PIPE)


def test_a_store_of_version_1_opens_whole(path):
    execute(path, VERSION_1)
    with opened(path) as store:
        assert store.settings == Settings(light_theme=True)
        assert store.best == {
            fingerprint(board("S....T")): Result(False, "RFFFFF", True),
            fingerprint(maze(FORK)): Result(True, "FLRRF", True),
        }


def test_a_fingerprint_ignores_how_a_maze_is_written():
    first, second = maze("2 1 N 1 2|1 1 NRF *|2 2 SL *"), maze("2 1 N 1 2|2 2 SL *|1 1 nfr *|1 2 *")
    second.name = "Renamed"
    assert fingerprint(first) == fingerprint(second) != fingerprint(maze("2 1 N 1 2|1 1 NR *|2 2 SL *"))


def test_the_best_ride_is_kept_and_one_without_help_comes_first(path):
    with opened(path) as second, opened(path) as first:
        first.record("a", Result(False, "FFF", False))
        second.record("a", Result(False, "FFFF", False))
        second.record("a", Result(True, "F", True))
    assert saved_in(path) == first.best == {"a": Result(False, "FFF", False)}


def test_two_explorers_at_once_lose_nothing(path):
    with writer(path, "a", 20) as first, writer(path, "b", 20) as second:
        assert first.wait() == second.wait() == 0
    assert len(saved_in(path)) == 40


def test_a_kill_in_the_middle_of_writing_loses_nothing_that_was_saved(path):
    for name in "ab":
        with writer(path, name, 10**6) as process:
            saved = [int(process.stdout.readline()) for _ in range(5)]
            while not path.with_name(f"{path.name}-journal").exists():
                assert process.poll() is None
            process.kill()
        assert {f"{name}{number}" for number in saved} <= saved_in(path).keys()


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: b"not a database" * 50, id="another file"),
        pytest.param(lambda data: data[:5000], id="cut short"),
        pytest.param(lambda data: data[:4096] + b"\xff" * (len(data) - 4096), id="overwritten"),
        pytest.param(
            lambda data: data.replace(b"autoindex_rides", b"autoindex_\x9dides"), id="an index's name"
        ),
        pytest.param(lambda data: data[:18] + b"\x09" + data[19:], id="read-only to SQLite"),
        pytest.param(lambda data: data.replace(b"perfect", b"perfekt"), id="a column's name"),
        pytest.param(lambda data: data[:60] + bytes(4) + data[64:], id="no version"),
    ],
)
def test_a_damaged_store_is_set_aside(path, damage):
    with opened(path) as store:
        store.record("old", STAR)
    path.write_bytes(damaged := damage(path.read_bytes()))
    told = []
    with opened(path, told.append) as store:
        store.record("new", STAR)
    assert len(told) == 1
    assert [aside.read_bytes() for aside in path.parent.glob("damaged-*")] == [damaged]
    assert list(saved_in(path)) == ["new"]


def test_whichever_byte_is_damaged_the_next_ride_is_saved(path):
    with opened(path) as store:
        store.record("old", STAR)
    healthy, rng = path.read_bytes(), Random(1)
    in_use = [at for at, byte in enumerate(healthy) if (byte or at < 100) and at not in range(60, 64)]
    for at in rng.sample(in_use, 60):
        path.write_bytes(healthy[:at] + bytes([rng.choice([0, 0x41, 0x9D, 0xFF])]) + healthy[at + 1 :])
        with opened(path, lambda message: None) as store:
            store.record("new", STAR)
        assert "new" in saved_in(path), at


def test_an_extra_column_does_no_harm(path):
    execute(path, VERSION_1 + "ALTER TABLE rides ADD note TEXT; ALTER TABLE settings ADD note TEXT;")
    with opened(path) as store:
        store.record("new", STAR)
        store.change_settings(Settings(speed=20))
    assert len(saved_in(path)) == 3


def test_a_slip_in_our_own_sql_does_not_set_a_healthy_store_aside(path, monkeypatch):
    execute(path, VERSION_1)
    monkeypatch.setattr(store_module, "KEEP_SETTING", "INSERT INTO nowhere VALUES (?, ?)")
    told = []
    with opened(path, told.append) as store:
        store.change_settings(Settings(speed=20))
    assert ["no such table" in message for message in told] == [True]
    assert len(saved_in(path)) == 2


def test_a_newer_store_is_left_untouched(path):
    execute(path, "PRAGMA user_version = 99")
    before, told = path.read_bytes(), []
    with opened(path, told.append) as store:
        store.record("a", STAR)
    assert (path.read_bytes(), len(told), list(store.best)) == (before, 1, ["a"])


def test_a_home_that_cannot_be_written_is_mentioned_once_and_tried_again(tmp_path):
    (obstacle := tmp_path / "home").touch()
    told = []
    with opened(obstacle / "progress.sqlite3", told.append) as store:
        store.record("a", STAR)
        assert "not being saved" in store.close()
        assert "not being saved" in store.close()
        obstacle.unlink()
    assert len(told) == 1
    assert list(saved_in(store.path)) == ["a"]


@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE"])
def test_nothing_waits_for_a_lock_and_quitting_writes_what_is_pending(lock, monkeypatch):
    monkeypatch.setattr(store_module, "SECONDS_TO_WAIT_ON_QUITTING", 1000)  # beyond the test's time limit
    usual_store().parent.mkdir(parents=True)
    execute(usual_store(), VERSION_1)
    with closing(sqlite3.connect(usual_store())) as other:
        other.execute(f"BEGIN {lock}")
        with started() as session:
            drive(session, "FFFFF")
            session.step_case(1)
            other.rollback()
    with started() as session:
        assert (len(session.store.best), session.index, session.settings.light_theme) == (3, 1, True)


def test_settings_that_were_locked_away_arrive_later():
    usual_store().parent.mkdir(parents=True)
    execute(usual_store(), VERSION_1)
    with closing(sqlite3.connect(usual_store())) as other:
        other.execute("BEGIN EXCLUSIVE")
        with started("--ascii") as session:
            other.rollback()
            session.tick()
            assert session.settings.light_theme and session.settings.in_ascii


def test_a_lock_is_mentioned_only_if_it_lasts(path):
    execute(path, VERSION_1)
    told = []
    with closing(sqlite3.connect(path)) as other, opened(path, told.append) as store:
        other.execute("BEGIN IMMEDIATE")
        store.record("new", STAR)
        assert not told
        for _ in range(50):
            store.sync()
        assert ["locked" in message for message in told] == [True]
        other.rollback()
    assert "new" in saved_in(path)


def test_another_thread_can_close_the_session():
    with started() as session:
        drive(session, "FF")
        with ThreadPoolExecutor() as pool:
            assert pool.submit(session.close).result() is None
        assert [ride.moves for ride in Store(usual_store(), pytest.fail).unfinished.values()] == ["FF"]
