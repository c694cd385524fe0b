"""The explorer's modes. The badge in the status line names one, and each key lists those it works in."""

from enum import Flag, auto


class Mode(Flag):
    EMPTY = auto()
    DRIVING = auto()
    SOLVED = auto()
    REPLAY = auto()
    EDITING = auto()
    SEARCH = auto()
    BROWSING = auto()
