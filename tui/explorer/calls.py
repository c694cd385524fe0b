"""Turns an action on one part of the session into a call on the whole, which is what a key holds.

Where that part is not there, such as the game while no puzzle is open, the call does nothing.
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
