import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from solvers.generating import PuzzleSpec
from tests.benchmarks.workloads import corner_to_corner, snake
from tests.helpers import board
from tests.tui.user import drive, explorer, is_helped, started, wait_until
from tui.session import sources
from tui.session.play.ride import Ride
from tui.session.saved import schema
from tui.session.saved.settings import Settings
from tui.session.saved.store import Result, Store, Unfinished, usual_store

STREET = board("S....T")
RELEASED_STORE = Path(__file__).with_name("version-1.sqlite3")
"""Written by release 1.0.0: the first board was solved, the second with a hint, and every setting changed."""


def route_on_opening(*words):
    with started(*words) as session:
        return session.game.ride.now.route()


def test_an_unfinished_ride_resumes_under_any_name_and_can_be_undone(saved):
    with started(saved(STREET)) as session:
        drive(session, "RFF")
    with started(saved(STREET, name="renamed.in")) as session:
        assert session.game.note.text.startswith("Resumed your unfinished ride, at 3 sec")
        session.game.drive(lambda ride: ride.history.undo())
        assert "perfect" in drive(session, "FFFF")
    assert route_on_opening(saved(STREET)) == ""


def test_a_large_puzzles_ride_resumes_too(saved):
    with started(name := saved(corner_to_corner(snake(61)))) as session:
        drive(session, "RFF")
    with started(name) as session:
        wait_until(session, lambda: session.game.ride.now.depth)
        assert session.game.ride.now.route() == "RFF"


def test_help_is_kept_with_the_ride_and_goes_when_it_does(saved):
    with started(name := saved(STREET)) as session:
        drive(session, "R")
        session.tick()
        session.game.hint()
    with started(name) as session:
        assert is_helped(session)
        session.game.drive(Ride.restart)
    with started(name) as session:
        assert (is_helped(session), session.game.ride.now.depth) == (False, 0)


@pytest.fixture(autouse=True)
def one_seed(monkeypatch):
    monkeypatch.setattr(sources, "new_seed", lambda: 7)


def generated(session):
    sources.generate_puzzle(session, PuzzleSpec.parse("abbott", "4x5", "easy"))
    wait_until(session, lambda: session.document.spec)
    return session.game


def listed_on_opening():
    with started() as session:
        wait_until(session, lambda: not session.jobs.running)
        session.tick()
        return [document.puzzles[0] for document in session.drafts.children], session.game.case.title


async def test_a_generated_puzzle_comes_back_with_its_ride():
    with started("--case", 2) as session:
        game = generated(session)
        drive(session, "F")
    async with explorer() as user:
        await user.sees(game.case.title, "Resumed your unfinished ride", "a shows the answer")
        assert user.session.game.puzzle == game.puzzle
        await user.runs("First roll")
    assert listed_on_opening() == ([game.puzzle], "First roll")


def test_a_generated_puzzle_outlives_a_change_of_generator_and_can_be_followed_by_another(monkeypatch):
    with started() as session:
        puzzle = generated(session).puzzle
    monkeypatch.setattr("tui.session.saved.draft.generate", None)
    with started() as session:
        assert (session.game.puzzle, session.document.spec.size) == (puzzle, "4x5")


@pytest.mark.parametrize("recipe", ["abbott", "chess 8x8 easy 1", "abbott 0x0 easy 1", "abbott 4x4 easy x"])
def test_a_recipe_that_makes_no_sense_is_ignored(recipe):
    with closing(sqlite3.connect(copy_of_the_released_store())) as connection, connection:
        connection.execute("DELETE FROM settings")
        connection.execute("INSERT INTO settings VALUES ('generated', ?), ('last', 'generated')", [recipe])
    assert listed_on_opening() == ([], "First roll")


@pytest.mark.parametrize(("flags", "plays"), [([], True), (["--covered"], False)])
def test_a_covered_search_waits(saved, flags, plays):
    with started(saved(STREET), *flags) as session:
        session.open_search()
        assert session.playback.playing == plays
        session.playback.seek(3)
        session.search.next_model()
        assert session.playback.position == (3 if plays else 0)


@pytest.mark.parametrize("moves", ["L", "RFFFFF"])
def test_moves_that_were_handed_over_are_help_and_leave_your_own_ride_stored(saved, moves):
    with started(name := saved(STREET)) as session:
        drive(session, "RF")
    with started(name, "--moves", moves) as session:
        assert session.game.ride.now.route() == moves and is_helped(session)
        assert not session.game.has_star
        drive(session, "L")
        session.tick()
    with started(name) as session:
        assert session.game.ride.now.route() == "RF" and not is_helped(session)


def test_moves_that_were_handed_over_resume_with_their_help_if_you_had_no_ride(saved):
    with started(name := saved(STREET), "--moves", "R") as session:
        session.tick()
        drive(session, "F")
    with started(name) as session:
        assert session.game.ride.now.route() == "RF" and is_helped(session)


def test_moves_that_were_handed_over_replace_no_best_ride(saved):
    with started(name := saved(STREET)) as session:
        session.game.hint()
        drive(session, "LRRFFFFF")
    with started(name, "--moves", "RFFFFF") as session:
        assert list(session.store.best.values()) == [Result(True, "LRRFFFFF", False)]


def test_a_ride_that_ends_before_the_solver_is_kept_and_gets_its_star_later(saved):
    large = board("S....T" + "." * 54 + (" " + "." * 60) * 50)
    with started(name := saved(large, STREET)) as session:
        drive(session, "RFFFFF")
        assert not session.game.solution
        session.step_case(1)
    with started(name) as session:
        assert list(session.store.best.values()) == [Result(False, "RFFFFF", False)]
        wait_until(session, lambda: session.game.solution)
    with started(name) as session:
        assert list(session.store.best.values()) == [Result(False, "RFFFFF", True)]


def test_a_ride_is_stored_while_its_puzzle_is_still_open(saved):
    with started(saved(STREET)) as session:
        drive(session, "RF")
        session.tick()
        assert session.store.unfinished[session.game.case.fingerprint] == Unfinished(False, "RF")


def test_a_puzzle_has_one_ride_wherever_it_stands(saved):
    with started(saved(STREET, STREET)) as session:
        drive(session, "RF")
        session.step_case(1)
        assert session.game.ride.now.route() == "RF"


def test_a_stored_ride_that_breaks_the_rules_is_ignored(saved):
    with started(name := saved(STREET)) as session:
        session.store.keep_unfinished({session.game.case.fingerprint: Unfinished(False, "FX")})
    assert route_on_opening(name) == ""


def test_the_last_bundled_puzzle_the_speed_and_text_are_remembered():
    with started() as session:
        session.step_case(1)
        session.change_speed(1)
        session.choose(in_text=True)
    with started() as session:
        assert (session.game.case.title, session.settings.speed) == ("Two roads", 10)
        assert session.settings.in_text


def test_only_the_latest_rides_are_kept():
    with started() as session:
        for number in *range(200), 0, 200:
            session.store.keep_unfinished({str(number): Unfinished(False, "F")})
    with started() as session:
        assert [number for number in range(201) if str(number) not in session.store.unfinished] == [1]


def copy_of_the_released_store():
    usual_store().parent.mkdir(parents=True)
    return shutil.copy(RELEASED_STORE, usual_store())


def version_and_tables(path):
    with closing(sqlite3.connect(path)) as connection:
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return schema.version_of(connection), len(tables)


def test_the_released_store_is_migrated_whole():
    path = copy_of_the_released_store()
    with started() as session:
        drive(session, "L")
    assert version_and_tables(path) == (3, 4)
    with started() as session:
        assert session.settings == Settings(True, True, False, True, 10, "monocycle/overshoot.in")
        best = [session.store.best.get(session.document.case(index).fingerprint) for index in range(2)]
        assert best == [Result(False, "FFFFF", True), Result(True, "FFFFRFFFFFF", True)]
        assert session.game.ride.now.route() == "L"


def test_a_released_store_of_version_2_opens_whole():
    """The first board was solved, the second begun with a hint, and the third begun without."""
    usual_store().parent.mkdir(parents=True)
    shutil.copy(RELEASED_STORE.with_name("version-2.sqlite3"), usual_store())
    with started() as session:
        assert (session.settings.handlebar, session.settings.speed, session.index) == (True, 10, 2)
        found = []
        for _ in range(3):
            found.append(
                (
                    session.game.ride.now.route(),
                    is_helped(session),
                    session.game.has_star,
                )
            )
            session.step_case(-1)
        assert found == [("L", False, False), ("FF", True, False), ("", False, True)]


@pytest.mark.parametrize("was_open", [True, False])
def test_a_puzzle_that_version_2_kept_as_a_seed_becomes_a_draft_with_its_ride(was_open):
    """The released explorer made this store. The test fails if its seed ever gives another maze."""
    usual_store().parent.mkdir(parents=True)
    shutil.copy(RELEASED_STORE.with_name("version-2-generated.sqlite3"), usual_store())
    if not was_open:
        with closing(sqlite3.connect(usual_store())) as connection, connection:
            connection.execute("UPDATE settings SET value = 'bundled' WHERE name = 'last'")
    for _ in range(2):
        puzzles, title = listed_on_opening()
        assert (len(puzzles), title) == (1, "Seed 7" if was_open else "First roll")
    with started() as session:
        session.open(session.drafts.children[0])
        assert (session.game.ride.now.depth, session.game.covered) == (3, True)
        assert len(session.store.best) == 1
        sources.discard(session, session.document)
    assert listed_on_opening()[0] == []


def test_a_released_store_of_version_3_opens_whole():
    """Its last draft is a 5×5 maze, of which only 2×2 is used. It was solved, and then begun again."""
    usual_store().parent.mkdir(parents=True)
    shutil.copy(RELEASED_STORE.with_name("version-3.sqlite3"), usual_store())
    for _ in range(2):
        with started() as session:
            assert (session.document.title, session.game.has_star) == ("My maze 1", True)
            assert (session.settings.handlebar, session.settings.speed) == (True, 10)
            rides = {}
            for document in session.drafts.children:
                session.open(document)
                rides[document.title] = session.game.ride.now.route()
            assert rides == {"Medium maze 1": "F", "Pasted 1": "RF", "Edited copy 1": "L", "My maze 1": "F"}


def test_a_migration_that_fails_changes_nothing(monkeypatch):
    path = copy_of_the_released_store()
    monkeypatch.setattr(schema, "MIGRATIONS", [schema.MIGRATIONS[0], [*schema.MIGRATIONS[1], "NONSENSE"]])
    store = Store(path, lambda message: None)
    store.record("a", Result(False, "F", True))
    assert "not being saved" in store.close()
    assert path.read_bytes() == RELEASED_STORE.read_bytes()
