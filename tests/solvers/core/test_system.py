"""Each system's half is tested on that system."""

import subprocess
import sys

import pytest

from solvers.core import system

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="it is about Windows' shells")


@on_windows
def test_a_backslash_is_part_of_a_path():
    assert system.split_command(r'.\a.exe "C:\My files\b.in"') == [r".\a.exe", r"C:\My files\b.in"]


@on_windows
def test_a_printed_command_is_quoted_for_powershell():
    words = ["monocycle", r"marks\a.in", "Ann's (2).in", "a&b,c.in", "Ann's $1.in"]
    assert system.join_command(words) == r"""monocycle marks\a.in "Ann's (2).in" "a&b,c.in" 'Ann''s $1.in'"""


@on_windows
def test_a_cmd_file_starts_by_its_bare_name(tmp_path, monkeypatch):
    (tmp_path / "code.cmd").write_text("@echo %1\n")
    monkeypatch.setenv("PATH", str(tmp_path), prepend=";")
    assert subprocess.check_output(system.startable(["code", "a&b.in"]), text=True) == '"a&b.in"\n'
