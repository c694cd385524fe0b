"""The two kinds of puzzle side by side: how each is read, written, solved and answered."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from solvers.abbott import fast as maze_search
from solvers.abbott import judge as maze_judge
from solvers.abbott import rules as maze_rules
from solvers.monocycle import fast as board_search
from solvers.monocycle import judge as board_judge
from solvers.monocycle import rules as board_rules
from solvers.puzzle import AnyPuzzle
from solvers.reading import Line, Lines
from solvers.search import Watch
from solvers.text import counted

P = TypeVar("P", bound=AnyPuzzle)


@dataclass(frozen=True)
class Kind(Generic[P]):
    noun: str
    judge_side: int
    max_side: int
    amount: Callable[[int], str]
    """A route's length with its unit."""
    read: Callable[[Lines], Iterator[P]]
    write: Callable[[P], str]
    content: Callable[[P], str]
    """The same for two puzzles that differ only in their name or in how they are written."""
    terminator: str
    shortest_route: Callable[[P, Any, Watch], str | None]
    answer: Callable[[P, int, str | None], str]
    """The judge's text for a case number and a route."""
    quick_answer: Callable[[P, int], str]
    """The same text, for those who have no use for the route."""
    between_answers: str
    answer_is_route: bool


def _maze_answer(maze: maze_rules.Maze, case: int, route: str | None) -> str:
    return maze_judge.write_answer(maze.name, None if route is None else maze.cells_along(route))


BOARDS = Kind[board_rules.Board](
    noun="board",
    judge_side=board_rules.JUDGE_SIDE,
    max_side=board_judge.MAX_SIDE,
    amount=lambda length: f"{length} sec",
    read=board_judge.read_boards,
    write=board_judge.write_board,
    content=board_judge.write_board,
    terminator=board_judge.TERMINATOR,
    shortest_route=board_search.shortest_route,
    answer=lambda board, case, route: board_judge.write_answer(case, None if route is None else len(route)),
    quick_answer=lambda board, case: board_judge.write_answer(case, board_search.shortest_time(board)),
    between_answers="\n",
    answer_is_route=False,
)

MAZES = Kind[maze_rules.Maze](
    noun="maze",
    judge_side=maze_rules.JUDGE_SIDE,
    max_side=maze_judge.MAX_COORDINATE,
    amount=lambda length: counted(length, "step"),
    read=maze_judge.read_mazes,
    write=maze_judge.write_maze,
    content=maze_judge.write_content,
    terminator=maze_judge.TERMINATOR,
    shortest_route=maze_search.shortest_route,
    answer=_maze_answer,
    quick_answer=lambda maze, case: _maze_answer(maze, case, maze_search.shortest_route(maze, maze.start)),
    between_answers="",
    answer_is_route=True,
)

KINDS: dict[str, Kind[Any]] = {"monocycle": BOARDS, "abbott": MAZES}

BOTH_FORMS = f"a board's ROWS COLUMNS, or a maze's name above its {maze_judge.START_FORM}"


def kind_of(puzzle: AnyPuzzle) -> Kind[Any]:
    return KINDS[puzzle.kind]


def kind_opened_by(lines: Sequence[Line]) -> Kind[Any] | None:
    """The kind of puzzle that begins on the first of these lines."""
    if maze_judge.begins_with_start_line(lines[1:]):
        return MAZES
    if lines and board_judge.SIZE_LINE.fullmatch(lines[0][1]):
        return None if board_judge.LAST_LINE.fullmatch(lines[0][1]) else BOARDS
    return None


def kind_closed_by(lines: Sequence[Line]) -> Kind[Any] | None:
    """The kind whose terminator is the first of these lines."""
    if board_judge.LAST_LINE.fullmatch(lines[0][1]):
        return BOARDS
    return MAZES if maze_judge.is_terminator(lines[0][1], lines[1:]) else None


def judge_input(puzzles: Sequence[AnyPuzzle]) -> str:
    """A whole input file for one or more puzzles of one kind."""
    kind = kind_of(puzzles[0])
    return "".join(map(kind.write, puzzles)) + kind.terminator + "\n"


def judge_answers(puzzles: Iterable[AnyPuzzle]) -> Iterator[str]:
    """The judge's whole output, in one piece for each case."""
    for case, puzzle in enumerate(puzzles, 1):
        kind = kind_of(puzzle)
        yield (kind.between_answers if case > 1 else "") + kind.quick_answer(puzzle, case)
