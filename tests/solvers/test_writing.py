import os
import subprocess
import sys
from contextlib import suppress

import pytest

from solvers.writing import refuse_to_replace, refuse_unless_empty, write_file
from tests.helpers import not_on_windows

posix_only = not_on_windows("it needs POSIX permissions, links, limits or devices")


def in_a_process(code, **options):
    script = f"from solvers.writing import write_file\n{code}"
    return subprocess.run([sys.executable, "-c", script], stderr=subprocess.PIPE, timeout=60, **options)


@pytest.fixture
def old(tmp_path):
    (tmp_path / "old").write_text("old")
    return tmp_path / "old"


def test_a_file_is_replaced_in_utf_8_with_its_own_line_ends(old):
    write_file(old, "迷\n路\r\n")
    assert old.read_bytes() == "迷\n路\r\n".encode()
    assert list(old.parent.iterdir()) == [old]


@posix_only
def test_a_full_disk_leaves_the_old_file_and_no_draft(old):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))"
    result = in_a_process(f"{limit}; write_file({str(old)!r}, 'new' * 100)")
    assert f"File too large: {str(old)!r}" in result.stderr.decode()
    assert (old.read_text(), list(old.parent.iterdir())) == ("old", [old])


@posix_only
def test_permissions_and_links_are_kept(old):
    link, new = old.with_name("link"), old.with_name("new")
    write_file(new, "new")
    assert new.stat().st_mode == old.stat().st_mode
    old.chmod(0o750)
    link.symlink_to(old)
    write_file(link, "new")
    assert (link.is_symlink(), old.read_text(), old.stat().st_mode & 0o777) == (True, "new", 0o750)


def test_a_read_only_file_is_refused(old):
    old.chmod(0o444)
    with suppress(PermissionError), old.open("a"):
        pytest.skip("the superuser may write any file")
    with pytest.raises(PermissionError):
        write_file(old, "new")
    assert old.read_text() == "old"


@pytest.mark.parametrize("name", ["missing/new", "."])
def test_an_error_names_the_path_that_was_given(tmp_path, name):
    with pytest.raises(OSError) as raised:
        write_file(tmp_path / name, "new")
    assert raised.value.filename == str(tmp_path / name)


def test_an_input_is_refused_under_any_name(old):
    (old.parent / "folder").mkdir()
    with old.open() as stream:
        for same in old.parent / "folder" / ".." / "old", stream.fileno():
            with pytest.raises(OSError, match="an input of this command"):
                write_file(old, "new", inputs=["missing", same])
    assert old.read_text() == "old"


@posix_only
def test_standard_output_is_written_in_turn_as_a_pipe_or_as_a_file(old):
    code = "print(1); write_file('/dev/stdout', '2'); print(3)"
    assert in_a_process(code, stdout=subprocess.PIPE).stdout == b"1\n23\n"
    with old.open("a") as stream:
        in_a_process(code, stdout=stream)
    assert old.read_text() == "old1\n23\n"


@pytest.mark.parametrize("text", ["", "\n", "0 0\n", "1 3\r\nSTT\r\n", "迷宫\n2 1 N 1 1\n0\nEND\n"])
def test_puzzles_may_replace_nothing_or_puzzles(old, text):
    old.write_bytes(text.encode())
    for path in old, old.with_name("new"), os.devnull:
        assert refuse_to_replace(path) is None


@pytest.mark.parametrize(
    "text",
    [
        "int main() {}",
        "/*\n1 2\nST\n*/\nint main() {}",
        "// 1 2\n// ST\n",
        "My notes\n1 2\nST\n",
        "1 2\nST\n0 0\nMy notes",
        "1 2\nST\n2 2\nS.",
        "\0",
    ],
)
def test_puzzles_may_replace_nothing_else(old, text):
    old.write_text(text)
    for path in old, old.parent:
        with pytest.raises(OSError) as raised:
            refuse_to_replace(path)
        assert raised.value.filename == str(path)


@pytest.mark.parametrize("text", ["1 2\nST\n0 0\n", "int main() {}", "\n"])
def test_only_a_new_or_an_empty_file_counts_as_empty(old, text):
    old.write_text(text)
    for path in old, old.parent:
        with pytest.raises(OSError) as raised:
            refuse_unless_empty(path)
        assert raised.value.filename == str(path)
    old.write_text("")
    for path in old, old.with_name("new"), os.devnull:
        assert refuse_unless_empty(path) is None
