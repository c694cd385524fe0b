"""What each row of the browser says."""

from collections.abc import Iterator

from rich.cells import cell_len, set_cell_size

from solvers.core.text import visible
from solvers.kinds import kind_of
from tui.drawing.canvas import Ink, Line
from tui.session.browser.filter import NO_ROUTE
from tui.session.browser.tree import REMARK, Row
from tui.session.library.collection import Folder
from tui.session.library.documents import UNREAD, Case, Document, ink_of
from tui.session.play.stars import earns_star
from tui.session.saved.store import Result
from tui.session.session import Session

Part = tuple[str, Ink]
NOTHING: Part = "", ""
SYMBOL_WIDTH = 2
"""A row's symbol, such as an arrow or a star, takes one column, and a space follows it."""
ELLIPSIS = "…"


def row_text(row: Row, session: Session, width: int) -> Line:
    """A row's text: a symbol on the left, the name, and notes on the right."""
    symbol_part, name_part, *note_parts = _parts(row, session)
    symbol, symbol_ink = symbol_part
    name, name_ink = name_part
    indent = " " * row.depth
    margin = indent + symbol.ljust(SYMBOL_WIDTH)
    notes = [(f" {text}", ink) for text, ink in note_parts if text]
    notes_width = sum(len(text) for text, _ in notes)
    room = max(1, width - len(margin) - notes_width)
    if cell_len(name) > room and row.case is not None:
        name = name.removeprefix("Case ")
    return (margin, symbol_ink), (cut_in_the_middle(name, room), name_ink), *notes


def cut_in_the_middle(name: str, width: int) -> str:
    """A name made exactly that wide. The end is kept, because `.in` and `.out` differ only there."""
    if cell_len(name) <= width:
        return set_cell_size(name, width)
    end_width = width // 2
    start_width = width - len(ELLIPSIS) - end_width
    start = set_cell_size(name, start_width)
    # Rich can only keep the start of a text. So the name is reversed, cut, and reversed again.
    reversed_end = set_cell_size(name[::-1], end_width)
    end = reversed_end[::-1]
    return start + ELLIPSIS + end


def what_rows_show(session: Session) -> object:
    """All that the text of the rows in view depends on. It is only compared, to tell when to redraw them."""
    game = session.game
    are_measured = [index in survey.lengths for survey, index in session.browser.in_view]
    # Only the open case can better its ride. For the other rows, it is enough to count the solved puzzles.
    solved_count = len(session.store.best)
    open_case = None
    if game:
        open_case = (game.case, game.covered, session.keeper.best(game.case))
    return session.tree.rebuilds, are_measured, solved_count, open_case


def total(session: Session) -> str:
    """How many of the bundled puzzles with a route are solved, and how many have a star."""
    cases = session.library.bundled_cases()
    solvable = [case for case in cases if case.entry and case.entry.grade != NO_ROUTE]
    results = [session.keeper.best(case) for case in solvable]
    solved = [result for result in results if result]
    starred = [result for result in solved if earns_star(result)]
    return f"✓ {len(solved)}/{len(solvable)}  ★ {len(starred)}"


def _parts(row: Row, session: Session) -> list[Part]:
    """A row's symbol, its name, and then any notes."""
    node, index = row.node, row.case
    arrow_symbol = "▾" if node.expanded else "▸"
    arrow = (arrow_symbol, "muted")
    if isinstance(node, Folder) and index == REMARK:
        return [NOTHING, (node.remark, "muted")]
    if not isinstance(node, Document):
        return [arrow, (visible(node.title), "strong")]
    if index is not None:
        case = node.case(index)
        return [_mark(session.keeper.best(case)), (case.title, ""), *_case_notes(case)]
    if not node.holds_puzzles and not node.puzzles:
        return [NOTHING, (visible(node.title), "faint")]
    title_ink = "strong" if row.depth == 0 else ""
    return [arrow, (visible(node.title), title_ink), _document_note(node)]


def _document_note(document: Document) -> Part:
    if document.contents is UNREAD:
        return NOTHING
    if document.contents.error:
        return "error", "error"
    return f"{len(document.puzzles):,}", "muted"


def _case_notes(case: Case) -> Iterator[Part]:
    if case.entry:
        yield case.entry.grade, "muted"
        return
    puzzle, lengths = case.puzzle, case.document.survey.lengths
    yield f"{puzzle.rows}×{puzzle.columns}", "muted"
    if not case.is_covered and case.index in lengths:
        length = lengths[case.index]
        if length is None:
            yield NO_ROUTE, "warning"
        else:
            yield kind_of(puzzle).amount(length), ""
    if judgement := case.judgement:
        yield judgement.verdict.name, ink_of(judgement)


def _mark(result: Result | None) -> Part:
    if not result:
        return NOTHING
    if result.helped:
        return "h", "muted"
    return ("★", "warning") if earns_star(result) else ("✓", "good")
