"""What the status bar, the board's title and the notices above it say."""

from collections.abc import Iterator

from solvers.core.geometry import MOVES, cell_text
from solvers.core.text import counted, quoted
from solvers.monocycle.rules import Board
from tui.drawing.canvas import ARROWS, Line, length_of, line
from tui.session.library.documents import UNREAD, Document
from tui.session.play.editor import Editor
from tui.session.play.game import Game
from tui.session.play.notes import Note, sentence
from tui.session.play.replay import Replay
from tui.session.play.stars import earns_star
from tui.session.saved.store import Result
from tui.session.search.narration import routes_text
from tui.session.session import Session

WARNINGS_SHOWN = 2


def badge(session: Session, name: str) -> Line:
    """The mode's name. Once the ride has had help, a warning about that follows."""
    return line(f" {name} ", "mode") + line(" ") + line(_cost_of_help(session), "warning")


def _cost_of_help(session: Session) -> str:
    game = session.game
    if not game or not game.ride.helped or session.editor:
        return ""
    if not game.has_star:
        return "with help, so no ★ · "
    # An earlier ride has earned the star, and help cannot take it away.
    return "" if game.ride.finished else "with help · "


def headline(session: Session, width: int) -> Line:
    """The row beside the badge: any job, the aim or the ride so far, and as many facts as fit."""
    game = session.game
    jobs_text = session.jobs.summary()
    jobs_line = line(f"{jobs_text} " if jobs_text else "", "warning")
    if not game:
        return jobs_line + line("No puzzle is open. b browses, n makes one, or you can paste one.")
    if session.editor:
        return jobs_line + _edited_route(session.editor, game)
    now = game.ride.now
    ride_line = line(game.painter.time_taken(now), "strong") if now.depth else line(game.painter.aim)
    opening = jobs_line + ride_line
    room = width - length_of(opening)
    facts = list(_facts_of_the_ride(session, game))
    while facts and length_of(_line_of_facts(facts)) > room:
        facts.pop()
    return opening + _line_of_facts(facts)


def _facts_of_the_ride(session: Session, game: Game) -> Iterator[str]:
    """What there is to beat, and what to press. The most useful comes first."""
    ride, best = game.ride, session.keeper.best(game.case)
    if ride.finished:
        yield _what_enter_does(session)
    shortest = game.solution.length if game.solution else None
    # A maze's length does not give its route away. A board's length is its answer, and so stays covered.
    if shortest and game.covered and game.kind.answer_is_route:
        yield f"best possible: {game.kind.amount(shortest)}"
    if best and not ride.finished:
        yield _best_ride(best)
    if session.settings.handlebar:
        yield "handlebar"
    has_solved_any = bool(session.store.best)
    is_newcomer = game.case.document.is_bundled and not ride.has_moves and not has_solved_any
    if game.covered:
        yield "a shows the answer"
    elif is_newcomer:
        yield "b lists boards and mazes"
    if ride.helped and not ride.finished:
        yield "0 starts a clean ride"


def _what_enter_does(session: Session) -> str:
    if session.document.spec:
        return "Enter makes another"
    following = session.neighbour(1)
    return f"Enter opens {following.title}" if following else ""


def _best_ride(best: Result) -> str:
    text = f"your best: {len(best.moves)}"
    if best.helped:
        return f"{text}, with help"
    return f"{text} ★" if earns_star(best) else text


def remarks(session: Session) -> list[Line]:
    """The rows below the badge: what has just happened, or else the caption."""
    if editor := session.editor:
        if editor.refusal:
            return [line(editor.refusal, "warning")]
        return [line(_editing_advice(editor), "muted")]
    if session.playback and session.jobs.cancellable_slots():
        # Jobs are usually named in the headline, but during a playback the timeline stands there.
        return [line(session.jobs.summary(), "warning")]
    note = _latest_note(session.game)
    caption_text = caption(session)
    note_line = line(note.text, note.ink)
    caption_line = line(caption_text, "muted")
    if not note.text:
        return [caption_line]
    if session.browser.has_focus and caption_text:
        return [caption_line]  # To choose a puzzle, its caption is of more use than the last move's note.
    if session.browser.filter.query:
        return [note_line, caption_line]  # The caption reminds the player that a filter is on.
    return [note_line]


def _latest_note(game: Game | None) -> Note:
    if not game:
        return Note("")
    return _replay_status(game, game.replay) if game.replay else game.note


def _edited_route(editor: Editor, game: Game) -> Line:
    if game.covered:
        return line("The route is covered: press a to see it.", "muted")
    if editor.shortest.in_reach:  # What can be reached is worked out only when there is no route.
        return line("No route. • marks what can be reached.", "warning")
    if not editor.shortest.route:  # The search is still running.
        return ()
    length = editor.shortest.route.depth
    length_text = game.kind.amount(length)
    if editor.length_before and editor.length_before != length:
        change = length - editor.length_before
        length_text += f" ({change:+})"
    facts = [routes_text(editor.routes), editor.grade] if editor.routes else []
    return line(length_text, "strong") + _line_of_facts(facts)


def _line_of_facts(facts: list[str]) -> Line:
    return line("".join(f" · {fact}" for fact in facts if fact), "muted")


def _editing_advice(editor: Editor) -> str:
    if isinstance(editor.now, Board):
        return "Click or drag to draw walls. You edit a copy, and Ctrl+S saves it."
    keys_and_arrows = []
    for move in MOVES:
        way_out = editor.cursor.heading.after(move)
        keys_and_arrows.append(f"{move.lower()} {ARROWS[way_out]}")
    ways = ", ".join(keys_and_arrows)
    return f"Add or remove an arrow at {cell_text(editor.cursor.cell)}: {ways}. Ctrl+S saves your copy."


def _replay_status(game: Game, replay: Replay) -> Note:
    now = replay.visit
    is_at_the_end = now is replay.path[-1]
    before = now.parent
    if before is None:
        # This is the start. A replay with no moves also ends here.
        return replay.ending if is_at_the_end else Note(replay.opening)
    move = game.painter.move_made(before.state, now.move, now.state)
    if is_at_the_end:
        return Note(f"{move} {replay.ending.text}", replay.ending.ink)
    warning = game.puzzle.warning(now.state)
    remark = sentence(warning) if warning else game.painter.remark(now)
    return Note(f"{move} {remark}", "warning") if remark else Note(move)


def caption(session: Session) -> str:
    """A bundled puzzle's description, a file's summary, or what the filter has found."""
    if session.browser.filter.query:
        return _filter_report(session)
    if session.game and session.game.case.entry:
        return session.game.case.entry.scene
    return _summary(session.document)


def _filter_report(session: Session) -> str:
    document, browser = session.document, session.browser
    found = f"{len(document.listed):,} of {counted(len(document.puzzles), 'case')}"
    if browser.is_filtering:
        found += " so far"
    if browser.filter.needs_results and document.hides_results:
        advice = "The answers are covered."
    elif not document.listed and not browser.is_filtering:
        advice = "Ctrl+P looks in all the puzzles."
    elif browser.has_focus:
        advice = "Enter opens the first."
    else:
        advice = "] opens the next, Esc clears."
    return f"Filter {quoted(browser.filter.typed.strip())}: {found}. {advice}"


def _summary(document: Document) -> str:
    survey, count = document.survey, len(document.puzzles)
    if count < 2:
        return ""
    if document.hides_results:
        return f"{count:,} cases"
    if not survey.is_complete:
        share_solved = len(survey.lengths) / count
        return f"{count:,} cases, solving them… {share_solved:.0%}"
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
    contents = document.contents
    if not contents.error:
        is_empty = contents is not UNREAD and not document.puzzles
        return [line("It holds no puzzles.", "muted")] if is_empty else []
    lines = [line(str(contents.error), "error")]
    cases_read = len(contents.puzzles)
    if len(document.puzzles) > cases_read:
        lines.append(line(f"From case {cases_read + 1} on, you see the last good version.", "muted"))
    return lines


def warnings(session: Session) -> list[Line]:
    """The reader's warnings, and signs that look mistyped. These go beside the board, not above it."""
    game = session.game
    file_warnings = session.document.contents.warnings
    lines = [line(warning, "warning") for warning in file_warnings[:WARNINGS_SHOWN]]
    if more := file_warnings[WARNINGS_SHOWN:]:
        lines.append(line(f"{counted(len(more), 'more warning')}: monocycle solve lists them.", "muted"))
    if game and game.likely_typos and not game.covered:
        first, *others = game.likely_typos
        alike = f" {len(others):,} more like it." if others else ""
        lines.append(line(f"A typing mistake? {sentence(first)}{alike}", "warning"))
    return lines
