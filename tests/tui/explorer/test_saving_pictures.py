from pathlib import Path
from xml.etree import ElementTree

from tests.tui.user import explorer
from tui.session.text import figures


def words_in(path):
    return [text.strip() for text in ElementTree.parse(path).getroot().itertext()]


def saved_by(user):
    """What the palette's command saves, without its two dialogs, which are slow."""
    figures.save_picture(user.session, user.session.game, user.app.screen.board.scene, Path("picture.svg"))
    return words_in("picture.svg")


async def test_the_palette_saves_the_ride_the_replay_and_the_search(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("board.in").write_text("1 5\nS..T.\n0 0\n")
    async with explorer("board.in", "--moves", "RF") as user:
        await user.settles()
        await user.press("ctrl+p s v g enter")
        await user.sees("picture.svg")
        await user.press("enter")
        await user.until(Path("picture.svg").exists)
        assert "2 sec = 1 roll + 1 turn" in words_in("picture.svg")
        await user.press("s end")
        assert {"8 sec", "RFFFFLLF"} <= set(saved_by(user))
        await user.press("v home right")
        assert "depth 1 · frontier 2" in saved_by(user)
        await user.press("a m m m d")
        assert any(text.startswith("Thrown away: ") for text in saved_by(user))
        await user.press("a m end")
        assert "full state: 8 sec" in saved_by(user)
        await user.press("a")
        assert "full state: 8 sec" not in saved_by(user)


async def test_the_palette_saves_a_trace_with_its_wrong_state(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("board.in").write_text("2 1\nS\nT\n0 0\n")
    Path("trace").write_text("0 0 N 0\n0 0 W 0\n0 0 E 0\n0 0 S 0\n0 1 E 1\n1 0 S 1\n0 1 N 1\n0 1 S 1\n")
    async with explorer("board.in", "--trace", "trace") as user:
        await user.settles()
        await user.press("d")
        await user.sees("!")
        assert "Here the search goes wrong." in saved_by(user)


async def test_five_boards_and_the_editors_route_are_saved_as_they_are_shown(saved):
    async with explorer(saved("1 5\nS..T.\n0 0\n"), size=(120, 40)) as user:
        await user.press("v end")
        await user.sees("white down")
        assert {"green down", "white down", "full state: 8 sec"} <= set(saved_by(user))
        await user.press("escape e")
        await user.sees("EDITING", "8 sec")
        assert "RFFFFLLF" in saved_by(user)


async def test_a_picture_needs_a_pictures_name(saved):
    saved("int main() {}", name="main.cpp")
    async with explorer(saved("1 2\nST\n")) as user:
        await user.press("ctrl+p s v g enter")
        await user.sees("picture.svg")
        for name in "main.cpp", "new.jpg":
            await user.press("ctrl+u")
            await user.type(name)
            await user.press("enter ctrl+s")
            assert Path("main.cpp").read_text() == "int main() {}"
            await user.sees(f"Cannot save '{name}'", ".png")
    assert not Path("new.jpg").exists()


async def test_copied_text_needs_a_new_or_an_empty_file(saved):
    source = Path(saved("int main() {}", name="main.cpp"))
    async with explorer(saved("1 2\nST\n")) as user:
        await user.runs("Copy the puzzle")
        await user.press("ctrl+p")
        await user.type("Save the copied")
        await user.press("enter")
        await user.sees("copied.txt")
        await user.type("main.cpp")
        await user.press("enter ctrl+s")
        assert source.read_text() == "int main() {}"
        await user.sees("it is not empty")
        source.write_text("")
        await user.press("enter")
        await user.until(lambda: source.read_text() == "1 2\nST\n0 0\n")
