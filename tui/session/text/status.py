"""What the status bar, the board's title and the notices above it say."""

from solvers.core.geometry import MOVES, cell_text
from solvers.core.text import counted, quoted
from tui.drawing.canvas import ARROWS, Line, line, plain_text
from tui.session.library.documents import UNREAD, Document
from tui.session.mode import Mode
from tui.session.play.editor import Editor
from tui.session.play.game import Game
from tui.session.play.notes import Note, sentence
from tui.session.play.replay import Replay
from tui.session.play.stars import earns_star
from tui.session.search.narration import routes_text
from tui.session.session import Session

WARNINGS_SHOWN = 2


def badge(session: Session, name: str) -> Line:
    """The mode's name and, from the moment that the ride is helped, what that costs."""
    game, words = session.game, " "
    if game and game.ride.helped and not session.editor and not (game.ride.finished and game.has_star):
        words = " helped · " if game.has_star else " helped: no ★ · "
    return line(f" {name} ", "mode") + line(words, "warning")


def headline(session: Session, width: int) -> Line:
    """The row beside the badge: the aim or the ride so far, what there is to beat, and any job.

    The last facts are left out whole where they do not fit.
    """
    game, busy = session.game, session.jobs.summary()
    working = line(f"{busy} " if busy else "", "warning")
    if not game:
        return working + line("No puzzle is open. b browses, n makes one, or you can paste one.")
    if session.editor:
        return working + _edited_route(session.editor, game)
    now, facts = game.ride.now, []
    if game.covered and game.kind.answer_is_route and game.solution and game.solution.length:
        facts.append(f"best possible: {game.kind.amount(game.solution.length)}")
    if (best := session.keeper.best(game.case)) and not game.ride.finished:
        mark = ", helped" if best.helped else " ★" if earns_star(best) else ""
        facts.append(f"your best: {len(best.moves)}{mark}")
    if session.settings.handlebar:
        facts.append("handlebar")
    if game.covered:
        facts.append("a shows the answer")
    elif game.case.entry and not now.depth and not session.store.best:
        facts.append("b lists boards and mazes")
    if game.ride.helped and not game.ride.finished:
        facts.append("0 starts a clean ride")
    ride = line(game.painter.time_taken(now), "strong") if now.depth else line(game.painter.aim)
    while facts and len(plain_text(working + ride + _facts(facts))) > width:
        facts.pop()
    return working + ride + _facts(facts)


def remarks(session: Session) -> list[Line]:
    """The row below the badge: what has just happened, or else the caption."""
    if editor := session.editor:
        return [line(editor.refusal, "warning") if editor.refusal else line(_editing_advice(editor), "muted")]
    if session.playback and session.jobs.cancellable_slots():
        return [line(session.jobs.summary(), "warning")]  # The timeline has taken the headline's place.
    game, browser, text = session.game, session.browser, caption(session)
    note = Note("") if not game else _replay_status(game, game.replay) if game.replay else game.note
    if not note.text or (text and browser.has_focus):
        return [line(text, "muted")]
    return [line(*note), line(text, "muted")] if browser.filter.query else [line(*note)]


def banner(session: Session) -> str:
    """The words beside a finished ride."""
    game = session.game
    if not game or session.game_mode is not Mode.SOLVED:
        return ""
    is_shortest = game.solution and game.solution.length == game.ride.now.depth
    star = " ★" if is_shortest and game.has_star else ""
    following = session.neighbour(1)
    offer = "makes another" if session.document.spec else following and f"opens {following.title}"
    return f"Solved in {game.kind.amount(game.ride.now.depth)}{star}" + (f" · Enter {offer}" if offer else "")


def _edited_route(editor: Editor, game: Game) -> Line:
    if game.covered:
        return line("The route is covered: press a to see it.", "muted")
    if editor.shortest.in_reach:
        return line("No route. • marks what can be reached.", "warning")
    if not editor.shortest.route:
        return ()
    before, length, routes = editor.length_before, editor.shortest.route.depth, editor.routes
    change = f" ({length - before:+})" if before and before != length else ""
    facts = [routes_text(routes), editor.grade] if routes else []
    return line(game.kind.amount(length) + change, "strong") + _facts(facts)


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
    document, browser = session.document, session.browser
    if browser.filter.query:
        found = f"{len(document.listed):,} of {counted(len(document.puzzles), 'case')}"
        ending = " so far." if browser.is_filtering else "."
        text = f"Filter {quoted(browser.filter.typed.strip())}: {found}{ending}"
        is_blind = browser.filter.needs_results and document.hides_results
        keys = "Enter opens the first." if browser.has_focus else "] opens the next, Esc clears."
        if not document.listed and not browser.is_filtering:
            keys = "Ctrl+P looks in all the puzzles."
        return f"{text} {'The answers are covered.' if is_blind else keys}"
    if session.game and session.game.case.entry:
        return session.game.case.entry.scene
    return _summary(document)


def _summary(document: Document) -> str:
    survey, count = document.survey, len(document.puzzles)
    if count < 2:
        return ""
    if document.hides_results:
        return f"{count:,} cases"
    if not survey.is_complete:
        return f"{count:,} cases, solving them… {len(survey.lengths) / count:.0%}"
    longest = "" if survey.longest is None else f", longest: case {survey.longest + 1}"
    return f"{count:,} cases, {survey.without_route:,} with no route{longest}"


def title(session: Session, game: Game) -> str:
    case, listed = game.case, session.document.listed
    if session.browser.filter.query and case.index in listed:
        return f"{case.title} · match {listed.index(case.index) + 1} of {len(listed)}"
    if session.browser.filter.longest_first and case.index in listed:
        return f"{case.title} · {listed.index(case.index) + 1} of {len(listed)} by length"
    count = len(case.document.puzzles)
    return f"{case.title} · {case.index + 1} of {count}" if count > 1 else case.title


def errors(document: Document) -> list[Line]:
    """Why a file shows no puzzle, or not all of them. This goes above the board."""
    file = document.contents
    if not file.error:
        return [] if document.puzzles or file is UNREAD else [line("It holds no puzzles.", "muted")]
    lines = [line(str(file.error), "error")]
    if len(document.puzzles) > len(file.puzzles):
        lines.append(line(f"From case {len(file.puzzles) + 1} on, you see the last good version.", "muted"))
    return lines


def warnings(session: Session) -> list[Line]:
    """The reader's warnings, and signs that look mistyped. These go beside the board, and take no rows."""
    texts, game = session.document.contents.warnings, session.game
    lines = [line(warning, "warning") for warning in texts[:WARNINGS_SHOWN]]
    if more := texts[WARNINGS_SHOWN:]:
        lines.append(line(f"{counted(len(more), 'more warning')}: monocycle solve lists them.", "muted"))
    if game and game.likely_typos and not game.covered:
        first, *others = game.likely_typos
        alike = f" {len(others):,} more like it." if others else ""
        lines.append(line(f"A typing mistake? {sentence(first)}{alike}", "warning"))
    return lines
