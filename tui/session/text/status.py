"""The main screen's small panels of text."""

from collections.abc import Iterable
from itertools import islice

from solvers.core.geometry import cell_text
from solvers.core.text import counted, quoted
from tui.drawing.canvas import Line, line
from tui.session.library.documents import Document
from tui.session.mode import Mode
from tui.session.play.game import Game
from tui.session.play.notes import Note, sentence
from tui.session.play.referee import earns_star
from tui.session.play.replay import Replay
from tui.session.saved.store import Store
from tui.session.session import Session
from tui.session.text.browser_rows import best_ride

WARNINGS_SHOWN = 2


def phrases_in_lines(phrases: Iterable[str], width: int) -> list[str]:
    """Lines break only between phrases."""
    lines: list[str] = []
    for phrase in phrases:
        if lines and len(lines[-1]) + 1 + len(phrase) <= width:
            lines[-1] += f" {phrase}"
        else:
            lines.append(phrase)
    return lines


def status(session: Session) -> Note:
    game = session.game
    if not game:
        return Note("No puzzle is open. b browses, n makes one, or you can paste one.")
    if game.replay:
        return _replay_status(game, game.replay)
    if session.mode is not Mode.SOLVED:
        return game.note
    if session.document.spec:
        return game.note._replace(text=f"{game.note.text} Enter makes another.")
    following = session.neighbour(1)
    offer = f" Enter opens {following.title}." if following else ""
    return game.note._replace(text=game.note.text + offer)


def _replay_status(game: Game, replay: Replay) -> Note:
    now = replay.visit
    if not now.parent:
        return replay.ending if now is replay.path[-1] else Note(replay.opening)
    move = game.painter.move_made(now.parent.state, now.move, now.state)
    if now is replay.path[-1]:
        return Note(f"{move} {replay.ending.text}", replay.ending.ink)
    warning = game.puzzle.warning(now.state)
    remark = sentence(warning) if warning else game.painter.remark(now)
    return Note(f"{move} {remark}", "warning") if remark else Note(move)


def caption(session: Session, width: int) -> list[str]:
    """A bundled puzzle's scene, a file's summary, or what the filter has found."""
    document, browsing = session.document, session.browsing
    if browsing.filter.query:
        found = f"{len(document.listed):,} of {counted(len(document.puzzles), 'case')}"
        text = f"Filter {quoted(browsing.filter.typed.strip())}: {found}{' so far' * browsing.is_filtering}."
        is_blind = browsing.filter.needs_results and browsing.hides_results
        keys = "Enter opens the first." if browsing.has_focus else "] opens the next, Esc clears."
        if not document.listed and not browsing.is_filtering:
            keys = "Ctrl+P looks in all the puzzles."
        return [f"{text} {'The answers are covered.' if is_blind else keys}"]
    if session.game and session.game.case.entry:
        return [] if session.game.ride.finished else [session.game.case.entry.scene]
    *others, last = summary(document, browsing.hides_results) or [""]
    return phrases_in_lines([*(f"{phrase}," for phrase in others), last], width)


def summary(document: Document, covered: bool) -> list[str]:
    survey, count = document.survey, len(document.puzzles)
    if count < 2:
        return []
    phrases = [counted(count, "case")]
    if covered:
        return phrases
    if not survey.is_complete:
        return [*phrases, f"solving them… {len(survey.lengths) / count:.0%}"]
    phrases.append(f"{survey.without_route:,} with no route")
    return phrases if survey.longest is None else [*phrases, f"longest: case {survey.longest + 1}"]


def title(session: Session, game: Game) -> str:
    case, listed = game.case, session.document.listed
    if session.browsing.filter.query and case.index in listed:
        return f"{case.title} · match {listed.index(case.index) + 1} of {len(listed)}"
    if session.browsing.filter.longest_first and case.index in listed:
        return f"{case.title} · {listed.index(case.index) + 1} of {len(listed)} by length"
    return f"{case.title} · {case.index + 1} of {len(case.document.puzzles)}"


def ride_panel(game: Game, store: Store, width: int) -> list[Line]:
    now = game.shown
    phrases = game.painter.time_taken(now)
    lines = [line(text, "strong") for text in phrases_in_lines(phrases, width)]
    # The moves stand beside a bare length, and below a sum.
    beside = lines.pop() + line(" ") if len(phrases) == 1 else ()
    room = max(1, width - sum(len(text) for text, _ in beside))
    moves = "".join(visit.move for visit in islice(now.backwards(), room))[::-1]
    lines.append(beside + line("…" + moves[1:] if now.depth > room else moves, "trail"))
    lines.append(line(f"at {cell_text(now.state.cell)}, goal {cell_text(game.puzzle.goal)}", "muted"))
    if best := best_ride(game.case, store):
        remark = ", helped" if best.helped else " ★" if earns_star(best) else ""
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
