"""The main screen's small panels of text."""

from itertools import islice

from solvers.core.geometry import cell_text
from solvers.core.puzzle import AnyVisit
from solvers.core.text import counted
from tui.drawing.canvas import Line, line
from tui.session.documents import Document
from tui.session.game import Game, Note, sentence

WARNINGS_SHOWN = 2


def status(game: Game, now: AnyVisit) -> tuple[str, Note]:
    """The mode, and what to say in it."""
    replay = game.replay
    if not replay:
        return "DRIVING", game.note
    if now is replay.path[-1]:
        return "REPLAY", replay.ending
    place, warning = (
        f"{replay.title}: move {now.depth} of {len(replay.path) - 1}",
        game.puzzle.warning(now.state),
    )
    return "REPLAY", Note(f"{place}. {sentence(warning)}" if warning else f"{place}.")


def log_book(game: Game, now: AnyVisit, width: int) -> list[Line]:
    time = game.kind.amount(now.depth) + " "
    room = max(1, width - len(time))
    moves = "".join(visit.move for visit in islice(now.backwards(), room))[::-1]
    lines = [
        line(time, "strong") + line("…" + moves[1:] if now.depth > room else moves, "trail"),
        line(f"at {cell_text(now.state.cell)}, goal {cell_text(game.puzzle.goal)}", "muted"),
    ]
    if best := game.store.best.get(game.fingerprint):
        remark = ", helped" if best.helped else " ★" if best.perfect else ""
        lines.append(line(f"best {game.kind.amount(len(best.moves))}{remark}", "muted"))
    return lines


def notices(document: Document) -> list[Line]:
    """What the reader had to say about a file."""
    if not document.contents:
        return []
    puzzles, warnings, error = document.contents.file
    lines = [line(str(error), "error")] if error else []
    if len(document.puzzles) > len(puzzles):
        lines.append(line(f"From case {len(puzzles) + 1} on, you see the last good version.", "muted"))
    lines += [line(warning, "warning") for warning in warnings[:WARNINGS_SHOWN]]
    if more := warnings[WARNINGS_SHOWN:]:
        lines.append(line(f"{counted(len(more), 'more warning')}: monocycle solve lists them.", "muted"))
    if not document.puzzles and not error:
        lines.append(line("It holds no puzzles.", "muted"))
    return lines
