"""Keeps the terminal's images up to date, by sending only the tiles that change."""

import time
from collections.abc import Callable, Mapping
from typing import Protocol

from PIL.Image import Image

from tui.pixels import kitty
from tui.pixels.answers import ROLL_CALL, Answers
from tui.pixels.holes import Holes, Tile
from tui.pixels.sixel import Sixel

SECONDS_A_FRAME, BYTES_A_FRAME = 0.03, 48_000
"""A larger change is sent over several frames, so that keys have their turn in between."""
FRAMES_ON_THE_WAY = 2
"""No more are sent until the terminal has dealt with one, so a slow link drops frames."""
SECONDS_TO_REPLY = 1
WRITE_SIZE = 8192
"""Python on Windows garbles longer writes."""


class Content(Protocol):
    """What a tile shows. Equal contents have equal images."""

    def image(self) -> Image: ...


class Display:
    def __init__(self, answers: Answers, write: Callable[[str], object]) -> None:
        self.holes = Holes()
        self._answers, self._write = answers, write
        self._is_kitty = answers.protocol == "kitty"
        self._shown: dict[Tile, tuple[Content, bytes]] = {}
        self._last_call = 0.0

    def spared(self, painted: str) -> str:
        """Text for the terminal, changed to leave the images alone, but for those that it covers."""
        before = dict(self.holes.rows)
        painted = self.holes.spared(painted)
        if any(bits & ~self.holes.rows[y] for y, bits in before.items()):
            return self._dropping([tile for tile in self._shown if not self.holes.hold(tile)]) + painted
        return painted

    def is_ready(self) -> bool:
        """Whether the terminal has kept up. A reply may be lost, so a long silence gets another call."""
        if self._answers.calls - self._answers.replies < FRAMES_ON_THE_WAY:
            return True
        if time.monotonic() > self._last_call + 5 * SECONDS_TO_REPLY:
            self._last_call = time.monotonic()
            self._write(ROLL_CALL)
        return False

    def show(self, wanted: Mapping[Tile, Content], sixel: Callable[[], Sixel]) -> bool:
        """Sends one frame. It returns False if some tiles must wait for the next."""
        deadline, is_whole = time.monotonic() + SECONDS_A_FRAME, True
        frame = self._dropping([tile for tile in self._shown if tile not in wanted])
        for tile, content in wanted.items():
            was, pixels_were = self._shown.get(tile, (None, b""))
            if content == was:
                continue
            if len(frame) > BYTES_A_FRAME or (frame and time.monotonic() > deadline):
                is_whole = False
                break
            image = content.image()
            self._shown[tile] = content, (pixels := image.tobytes())
            if pixels != pixels_were:
                drawn = kitty.as_kitty(image, tile) if self._is_kitty else sixel().encode(image)
                frame += f"\x1b[{tile.y + 1};{tile.x + 1}H{drawn}"
        if frame:  # as one update, with the cursor put back
            self.call(f"\x1b[?2026h\x1b7{frame}\x1b8\x1b[?2026l")
        return is_whole

    def call(self, text: str) -> None:
        """Sends text, and a roll call to learn when the terminal has dealt with it."""
        self._answers.calls += 1
        self._last_call, text = time.monotonic(), text + ROLL_CALL
        for start in range(0, len(text), WRITE_SIZE):
            self._write(text[start : start + WRITE_SIZE])

    def forget(self) -> None:
        """For when the terminal may have moved or lost its images. The text must then be painted again."""
        self.holes.rows.clear()
        self._shown.clear()
        if self._is_kitty:
            self._write(kitty.DELETE_ALL)

    def leave(self) -> None:
        """Takes the images away, and waits for the last replies, or the shell would take them for keys."""
        self.forget()
        deadline = time.monotonic() + SECONDS_TO_REPLY
        while self._answers.replies < self._answers.calls and time.monotonic() < deadline:
            time.sleep(0.005)
        self._answers.replies = self._answers.calls

    def _dropping(self, tiles: list[Tile]) -> str:
        for tile in tiles:
            del self._shown[tile]
        return "".join(map(kitty.deletion, tiles)) if self._is_kitty else ""
