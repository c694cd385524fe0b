"""A maze's file does not state its size, so empty last rows and columns exist only in the editor."""

from dataclasses import replace

from solvers.abbott.rules import Maze
from solvers.core.puzzle import AnyPuzzle


def as_its_file_reads(puzzle: AnyPuzzle) -> AnyPuzzle:
    """A maze without its empty last rows and columns. Any other puzzle is returned as it is."""
    if not isinstance(puzzle, Maze):
        return puzzle
    # `replace` builds the maze anew, and a new maze takes its size from its signposts and its two ends.
    copy = replace(puzzle)
    has_same_size = (copy.rows, copy.columns) == (puzzle.rows, puzzle.columns)
    return puzzle if has_same_size else copy


def padded(puzzle: AnyPuzzle, rows: int, columns: int) -> AnyPuzzle:
    """A maze with empty rows and columns up to that size. Any other puzzle is returned as it is."""
    if not isinstance(puzzle, Maze) or (rows <= puzzle.rows and columns <= puzzle.columns):
        return puzzle
    copy = replace(puzzle)
    copy.rows = max(rows, puzzle.rows)
    copy.columns = max(columns, puzzle.columns)
    return copy
