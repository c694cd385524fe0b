import gc
import sys
from pathlib import Path

import pytest

from tests.programs import TINY_INPUT
from tui import cli


@pytest.fixture
def monocycle(tmp_path, monkeypatch, capsys):
    """Runs a command in an empty folder with `tiny.in`, and gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("solvers.checking.shrinker.MAX_RUNS", 2)
    monkeypatch.setattr("tui.cli.stress.new_seed", lambda: 1)  # so that no test depends on luck
    Path("tiny.in").write_text(TINY_INPUT)

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["monocycle", *map(str, words)])
        return cli.main(), *capsys.readouterr()

    yield run
    gc.enable()  # some commands turn it off
