"""Under a locale that is not UTF-8, all that is drawn is ASCII."""

import ast
import os

import pytest

from solvers import solve
from tests.helpers import FORK, MONOCYCLE, TESTS, maze, not_on_windows, run
from tests.terminal import Terminal
from tests.tui.user import started
from tui.drawing.canvas import TO_ASCII

has_a_locale = not_on_windows("a Windows console shows Unicode under any locale")


def test_every_glyph_has_a_stand_in():
    texts = [path.read_text(encoding="utf-8") for path in (TESTS.parent / "tui").rglob("*.md")]
    for path in (TESTS.parent / "tui").rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        if {"vector", "pixels", "keyboard.py"}.isdisjoint(path.parts):
            texts += [str(node.value) for node in set(nodes) - docstrings if isinstance(node, ast.Constant)]
    assert {glyph for glyph in "".join(texts).translate(TO_ASCII) if not glyph.isascii()} == set()


@has_a_locale
def test_the_explorer_is_ascii_and_does_not_store_that(saved):
    with Terminal([*MONOCYCLE, saved("迷路\n2 1 N 1 1\n0\n")], LC_ALL="C") as terminal:
        terminal.wait_for("????")
        os.write(terminal.keyboard, "éq".encode("latin-1"))
        assert (terminal.status(), terminal.output.isascii()) == (0, True)
    with started() as session:
        assert not session.settings.in_ascii


@has_a_locale
@pytest.mark.parametrize(
    ("command", "words"), [("draw puzzle.in", b"*"), ("check puzzle.in -", b"_ is a space")]
)
def test_drawings_and_reports_are_ascii(saved, command, words):
    saved(maze(FORK))
    answer = solve(maze(FORK)).answer().encode().replace(b"\n", b" \n")
    output = run(*command.split(), given=answer, env=os.environ | {"LC_ALL": "C"}).stdout
    assert output.isascii()
    assert words in output
