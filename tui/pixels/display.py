"""Keeps the terminal's images up to date, by sending only the tiles that change.

Each frame ends with a roll call. The replies tell how far behind the terminal is.
"""

import time
from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from PIL.Image import Image

from tui.pixels import kitty
from tui.pixels.answers import ROLL_CALL, SECONDS_TO_REPLY, Answers
from tui.pixels.holes import Holes, Tile
from tui.pixels.sixel import Sixel

MOST_SECONDS_A_FRAME = 0.03
MOST_BYTES_A_FRAME = 48_000
"""A change that needs more time or more bytes is split over frames, so that keys get a turn in between."""
MOST_FRAMES_ON_THE_WAY = 2
"""While this many frames have no reply, no more are sent. So a slow link drops frames, and does not lag."""
WRITE_SIZE = 8192
"""The most characters in one write. Python on Windows garbles longer ones."""

BEGIN_FRAME = "\x1b[?2026h\x1b7"
"""Tells the terminal to show nothing new until the frame ends, and saves the cursor's place."""
END_FRAME = "\x1b8\x1b[?2026l"


class Content(Protocol):
    """What a tile shows. Equal contents have equal images."""

    def image(self) -> Image: ...


class Shown(NamedTuple):
    """What the terminal has in one tile."""

    content: Content
    pixels: bytes


class Display:
    """The images on the terminal's screen."""

    def __init__(self, answers: Answers, write: Callable[[str], object]) -> None:
        self.holes = Holes()
        self._answers = answers
        self._write = write
        self._is_kitty = answers.protocol == "kitty"
        self._shown: dict[Tile, Shown] = {}
        self._time_of_last_call = 0.0

    def around_images(self, painted: str) -> str:
        """Changes text for the terminal so that it steps over the images, and removes any that it covers."""
        painted = self.holes.cut_out(painted)
        if not self.holes.were_covered:
            return painted
        covered = [tile for tile in self._shown if not self.holes.contain(tile)]
        return self._remove(covered) + painted

    def is_behind(self) -> bool:
        """Whether the terminal has too many frames still to deal with."""
        return self._answers.replies_owed >= MOST_FRAMES_ON_THE_WAY

    def call_again_if_silent(self) -> None:
        """Repeats the roll call if a reply seems to be lost. The new reply counts in place of that one."""
        now = time.monotonic()
        if self._answers.replies_owed and now > self._time_of_last_call + SECONDS_TO_REPLY:
            self._time_of_last_call = now
            self._write(ROLL_CALL)

    def show(self, wanted: Mapping[Tile, Content], get_encoder: Callable[[], Sixel]) -> bool:
        """Sends one frame. It returns False if some tiles must wait for the next.

        The sixel encoder is asked for only when it is needed, because the kitty protocol does without it.
        """
        deadline = time.monotonic() + MOST_SECONDS_A_FRAME
        frame = self._remove([tile for tile in self._shown if tile not in wanted])
        is_whole = True
        for tile, content in wanted.items():
            if tile in self._shown and self._shown[tile].content == content:
                continue
            is_full = len(frame) > MOST_BYTES_A_FRAME or time.monotonic() > deadline
            # Every frame gets at least one tile, so that even a very slow machine makes progress.
            if frame and is_full:
                is_whole = False
                break
            frame += self._draw(tile, content, get_encoder)
        if frame:
            self.send(BEGIN_FRAME + frame + END_FRAME)
        return is_whole

    def send(self, text: str) -> None:
        """Sends text, and a roll call to learn when the terminal has dealt with it."""
        self._answers.roll_calls += 1
        self._time_of_last_call = time.monotonic()
        text += ROLL_CALL
        for start in range(0, len(text), WRITE_SIZE):
            self._write(text[start : start + WRITE_SIZE])

    def forget(self) -> None:
        """Starts afresh, as the terminal may have moved or lost its images. All text must be painted anew."""
        self.holes.clear()
        self._shown.clear()
        if self._is_kitty:
            self._write(kitty.DELETE_ALL)

    def leave(self) -> None:
        """Takes the images away, and waits for the last replies, or the shell would take them for keys."""
        self.forget()
        deadline = time.monotonic() + SECONDS_TO_REPLY
        while self._answers.replies_owed and time.monotonic() < deadline:
            time.sleep(0.005)  # Another thread reads the replies.
        # A reply that is still missing is taken to be lost, so that no later frame waits for it.
        self._answers.replies = self._answers.roll_calls

    def _draw(self, tile: Tile, content: Content, get_encoder: Callable[[], Sixel]) -> str:
        """Notes a tile's new content, and returns the escape codes that draw it."""
        image = content.image()
        pixels = image.tobytes()
        before = self._shown.get(tile)
        self._shown[tile] = Shown(content, pixels)
        if before and before.pixels == pixels:  # Different contents can still look the same.
            return ""
        move_the_cursor = f"\x1b[{tile.y + 1};{tile.x + 1}H"
        if self._is_kitty:
            return move_the_cursor + kitty.encode(image, tile)
        return move_the_cursor + get_encoder().encode(image)

    def _remove(self, tiles: list[Tile]) -> str:
        """Forgets some tiles, and returns the escape codes that delete their images."""
        for tile in tiles:
            del self._shown[tile]
        if not self._is_kitty:
            return ""  # Text that is written over a sixel image wipes it out.
        return "".join(kitty.deletion(tile) for tile in tiles)
