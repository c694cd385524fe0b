from pathlib import Path

import pytest

from tests.tui.user import started
from tui.session.editor import chosen_editor, command_to_edit, line_to_edit


@pytest.mark.parametrize(
    ("visual", "editor", "command"),
    [
        ("", "nano", "nano +7 FILE"),
        ("code --wait", "nano", "code --wait --goto FILE:7"),
        ("", "my-editor", "my-editor FILE"),
    ],
)
def test_an_editor_is_given_the_line_only_if_it_takes_one(monkeypatch, visual, editor, command):
    monkeypatch.setenv("VISUAL", visual)
    monkeypatch.setenv("EDITOR", editor)
    path = Path("-odd {name}.in")
    assert command_to_edit(chosen_editor(), path, 7) == [
        word.replace("FILE", str(path.absolute())) for word in command.split()
    ]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Title\n1 2\nST\n\n2 1\nS\nT\n0 0", 5),
        ("A\n2 1 N 1 1\n1 1 NR *\n0\n\nB\n2 1 N 1 1\n0", 6),
        ("1 2\nST\n1 2\nSTX", 4),
        ("% 1 2\n% ST\n% 1 2\n% TS", 3),
        ("-- 1 2\n-- ST\n-- 1 2\n-- TS", 3),
    ],
)
def test_the_line_of_the_second_case(saved, text, line):
    with started(saved(text)) as session:
        assert line_to_edit(session.document, 1) == line
