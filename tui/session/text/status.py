"""What the status bar, the board's title and the notices above it say."""

from decimal import Decimal

from solvers.core.geometry import MOVES, cell_text
from solvers.core.text import counted, quoted
from tui.drawing.canvas import ARROWS, Line, line
from tui.session.library.documents import Document
from tui.session.mode import Mode
from tui.session.play.editor import Editor
from tui.session.play.game import Game
from tui.session.play.notes import Note, sentence
from tui.session.play.referee import earns_star
from tui.session.play.replay import Replay
from tui.session.session import Session
from tui.session.text.browser_rows import best_ride

WARNINGS_SHOWN = 2


def headline(session: Session, is_answer_folded: bool) -> Line:
    """The row beside the badge: the aim or the ride so far, what there is to beat, and any job."""
    game, busy = session.game, session.jobs.summary()
    working = line(f"{busy} " if busy else "", "warning")
    if not game:
        return working + line("No puzzle is open. b browses, n makes one, or you can paste one.")
    if session.editor:
        return working + _edited_route(session.editor, game)
    now, facts = game.ride.now, []
    if game.covered and game.kind.answer_is_route and game.solution and game.solution.length:
        facts.append(f"best possible: {game.kind.amount(game.solution.length)}")
    if (best := best_ride(game.case, session.store)) and not game.ride.finished:
        mark = ", helped" if best.helped else " ★" if earns_star(best) else ""
        facts.append(f"your best: {len(best.moves)}{mark}")
    if session.settings.handlebar:
        facts.append("handlebar")
    if is_answer_folded and game.covered:
        facts.append("press a to see it")
    ride = line(game.painter.time_taken(now), "strong") if now.depth else line(game.painter.aim)
    return working + ride + _facts(facts)


def remarks(session: Session) -> list[Line]:
    """The row below the badge: what has just happened, or else the caption."""
    if editor := session.editor:
        return [line(editor.refusal, "warning") if editor.refusal else line(_editing_advice(editor), "muted")]
    game, browsing, text = session.game, session.browsing, caption(session)
    note = Note("") if not game else _replay_status(game, game.replay) if game.replay else game.note
    if not note.text or (text and browsing.has_focus):
        return [line(text, "muted")]
    return [line(*note), line(text, "muted")] if browsing.filter.query else [line(*note)]


def banner(session: Session) -> str:
    """The words beside a finished ride."""
    game = session.game
    if not game or session.game_mode is not Mode.SOLVED:
        return ""
    is_shortest = game.solution and game.solution.length == game.ride.now.depth
    star = " ★" if is_shortest and game.referee.has_star(game.case) else ""
    following = session.neighbour(1)
    offer = "makes another" if session.document.spec else following and f"opens {following.title}"
    return f"Solved in {game.kind.amount(game.ride.now.depth)}{star}" + (f" · Enter {offer}" if offer else "")


def _edited_route(editor: Editor, game: Game) -> Line:
    if game.covered:
        return line("The route is covered: press a to see it.", "muted")
    if editor.in_reach:
        return line("No route. • marks what can be reached.", "warning")
    if not editor.route:
        return ()
    before, length, routes = editor.length_before, editor.route.depth, editor.routes
    change = f" ({length - before:+})" if before and before != length else ""
    many = counted(routes, "shortest route") if routes < 10**9 else f"{Decimal(routes):.1e} shortest routes"
    return line(game.kind.amount(length) + change, "strong") + _facts([many * bool(routes), editor.grade])


def _facts(facts: list[str]) -> Line:
    return line("".join(f" · {fact}" for fact in facts if fact), "muted")


def _editing_advice(editor: Editor) -> str:
    if "F" not in editor.edits.changes:
        return "Click or drag to draw walls. You edit a copy, and Ctrl+S saves it."
    ways = ", ".join(f"{move.lower()} {ARROWS[editor.cursor.heading.after(move)]}" for move in MOVES)
    return f"Add or remove an arrow at {cell_text(editor.cursor.cell)}: {ways}. Ctrl+S saves your copy."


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


def caption(session: Session) -> str:
    """A bundled puzzle's scene, a file's summary, or what the filter has found."""
    document, browsing = session.document, session.browsing
    if browsing.filter.query:
        found = f"{len(document.listed):,} of {counted(len(document.puzzles), 'case')}"
        text = f"Filter {quoted(browsing.filter.typed.strip())}: {found}{' so far' * browsing.is_filtering}."
        is_blind = browsing.filter.needs_results and browsing.hides_results
        keys = "Enter opens the first." if browsing.has_focus else "] opens the next, Esc clears."
        if not document.listed and not browsing.is_filtering:
            keys = "Ctrl+P looks in all the puzzles."
        return f"{text} {'The answers are covered.' if is_blind else keys}"
    if session.game and session.game.case.entry:
        return session.game.case.entry.scene
    return ", ".join(summary(document, browsing.hides_results))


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
    count = len(case.document.puzzles)
    return f"{case.title} · {case.index + 1} of {count}" if count > 1 else case.title


def slips(game: Game | None) -> list[Line]:
    """A hint that the open puzzle has a typing mistake."""
    if not game or not game.slips:
        return []
    first, *others = game.slips
    more = f" {len(others):,} more like it." if others else ""
    return [line(f"A typing mistake? {sentence(first)}{more}", "warning")]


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
