import pytest

from solvers.kinds import judge_input


@pytest.fixture
def saved(tmp_path, monkeypatch):
    """Saves puzzles or text in an empty current folder, and returns the file's name."""
    monkeypatch.chdir(tmp_path)

    def save(*content, name="puzzle.in"):
        (tmp_path / name).write_text(
            content[0] if isinstance(content[0], str) else judge_input(content), encoding="utf-8"
        )
        return name

    return save
