"""What the player has chosen, and how it is written in the store."""

from collections.abc import Mapping
from dataclasses import dataclass

SPEEDS = 1, 2, 4, 6, 10, 20, 60, 200
"""The speeds of a playback, in steps a second."""


@dataclass(frozen=True)
class Settings:
    light_theme: bool = False
    in_ascii: bool = False
    """Whether the screen uses only ASCII characters. It then shows no pixels either."""
    in_text: bool = False
    """Whether puzzles are drawn with characters, even if the terminal can show pixels."""
    handlebar: bool = False
    """Whether the arrows mean forward, left and right, not directions on the screen."""
    speed: int = 6
    last_puzzle: str = ""
    """The file of the bundled puzzle that was open last."""
    last_draft: str = ""
    """The id of the draft that was open last. Opening a bundled puzzle clears it."""

    @classmethod
    def from_rows(cls, rows: Mapping[str, str]) -> "Settings":
        """The settings in the store's rows. A value that is missing or unknown becomes the default."""
        speed_by_text = {str(speed): speed for speed in SPEEDS}
        stored_speed = rows.get("speed", "")
        return cls(
            light_theme=rows.get("theme") == "light",
            in_ascii=rows.get("ascii") == "on",
            in_text=rows.get("pixels") == "off",
            handlebar=rows.get("steering") == "handlebar",
            speed=speed_by_text.get(stored_speed, cls.speed),
            last_puzzle=rows.get("puzzle", ""),
            last_draft=rows.get("last", ""),
        )

    def rows(self) -> dict[str, str]:
        return {
            "theme": "light" if self.light_theme else "dark",
            "ascii": "on" if self.in_ascii else "off",
            "pixels": "off" if self.in_text else "on",
            "steering": "handlebar" if self.handlebar else "compass",
            "speed": str(self.speed),
            "puzzle": self.last_puzzle,
            "last": self.last_draft,
        }
