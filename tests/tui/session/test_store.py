import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.helpers import FORK, board, maze
from tui.session.documents import Case
from tui.session.store import Progress, Result

WRITER = """
import itertools, pathlib, sys
from tui.session.store import Progress, Result
progress = Progress(pathlib.Path(sys.argv[1]), sys.exit)
for number in range(int(sys.argv[3])):
    progress.record(f"{sys.argv[2]}{number}", Result(False, "F" * 5000, True))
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


@pytest.fixture
def store(tmp_path):
    return tmp_path / "progress.sqlite3"


def fingerprint(puzzle):
    return Case(None, 0, puzzle).fingerprint


def writer(store, name, count):
    return subprocess.Popen([sys.executable, "-c", WRITER, store, name, str(count)], stdout=subprocess.PIPE)


def test_a_store_of_version_1_opens_whole(store):
    with closing(sqlite3.connect(store)) as connection:
        connection.executescript(VERSION_1)
    progress = Progress(store, pytest.fail)
    assert progress.settings == {"theme": "light"}
    assert progress.best == {
        fingerprint(board("S....T")): Result(False, "RFFFFF", True),
        fingerprint(maze(FORK)): Result(True, "FLRRF", True),
    }


def test_a_fingerprint_ignores_how_a_maze_is_written():
    first, second = maze("2 1 N 1 2|1 1 NRF *|2 2 SL *"), maze("2 1 N 1 2|2 2 SL *|1 1 nfr *|1 2 *")
    second.name = "Renamed"
    assert fingerprint(first) == fingerprint(second) != fingerprint(maze("2 1 N 1 2|1 1 NR *|2 2 SL *"))


def test_the_best_ride_is_kept_and_one_without_help_comes_first(store):
    first, second = Progress(store, pytest.fail), Progress(store, pytest.fail)
    first.record("a", Result(False, "FFF", False))
    second.record("a", Result(False, "FFFF", False))
    second.record("a", Result(True, "F", True))
    assert Progress(store, pytest.fail).best == second.best == {"a": Result(False, "FFF", False)}


def test_two_explorers_at_once_lose_nothing(store):
    with writer(store, "a", 40) as first, writer(store, "b", 40) as second:
        assert first.wait() == second.wait() == 0
    assert len(Progress(store, pytest.fail).best) == 80


def test_a_kill_in_the_middle_of_writing_loses_nothing_that_was_saved(store):
    for name in "abcd":
        with writer(store, name, 10**6) as process:
            saved = [int(process.stdout.readline()) for _ in range(5)]
            while not store.with_name(f"{store.name}-journal").exists():
                assert process.poll() is None
            process.kill()
        assert {f"{name}{number}" for number in saved} <= Progress(store, pytest.fail).best.keys()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 50,
        lambda data: data[:5000],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    ],
)
def test_a_damaged_store_is_set_aside(store, damage):
    Progress(store, pytest.fail).record("old", Result(False, "F", True))
    store.write_bytes(damaged := damage(store.read_bytes()))
    told = []
    Progress(store, told.append).record("new", Result(False, "F", True))
    assert len(told) == 1
    assert [path.read_bytes() for path in store.parent.glob("damaged-*")] == [damaged]
    assert list(Progress(store, pytest.fail).best) == ["new"]


def test_a_newer_store_is_left_untouched(store):
    with closing(sqlite3.connect(store)) as connection:
        connection.execute("PRAGMA user_version = 2")
    before, told = store.read_bytes(), []
    progress = Progress(store, told.append)
    progress.record("a", Result(False, "F", True))
    assert (store.read_bytes(), len(told), list(progress.best)) == (before, 1, ["a"])


def test_a_home_that_cannot_be_written_is_mentioned_once_and_tried_again(tmp_path):
    (obstacle := tmp_path / "home").touch()
    told = []
    progress = Progress(obstacle / "progress.sqlite3", told.append)
    progress.record("a", Result(False, "F", True))
    obstacle.unlink()
    progress.set("theme", "light")
    assert len(told) == 1
    assert list(Progress(progress.path, pytest.fail).best) == ["a"]
