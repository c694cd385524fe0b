"""Helps to write a key's call, which is a function that takes the session.

Most keys need only one part of the session. For example, `on_game(act)` makes a call that passes the
session's game to `act`. If that part is missing, as the game is while no puzzle is open, nothing happens.
"""

from collections.abc import Callable

from tui.session import editing
from tui.session.play.editor import Editor
from tui.session.play.game import Game
from tui.session.play.playback import Playback
from tui.session.play.ride import Ride
from tui.session.search.state import SearchViewState
from tui.session.session import Session

Call = Callable[[Session], object]


def on_game(act: Callable[[Game], object]) -> Call:
    return lambda session: act(session.game) if session.game else None


def on_ride(act: Callable[[Ride], None]) -> Call:
    return on_game(lambda game: game.drive(act))


def on_playback(act: Callable[[Playback], object]) -> Call:
    return lambda session: act(session.playback) if session.playback else None


def on_search(act: Callable[[SearchViewState], object]) -> Call:
    return lambda session: act(session.search) if session.search else None


def on_editor(act: Callable[[Editor], None]) -> Call:
    return lambda session: editing.edit(session, act)
