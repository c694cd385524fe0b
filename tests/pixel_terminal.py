"""A pseudo-terminal that behaves as one of several real ones, and keeps the screen that it would show."""

import base64
import io
import re
import signal
import struct
import time
from dataclasses import dataclass
from fractions import Fraction

from PIL import Image
from rich.cells import cell_len

from tests.terminal import Terminal

TOKEN = re.compile(
    r"""
      \x1b_G (?P<kitty> [^\x1b]* ) \x1b\\
    | \x1bP [\d;]* q (?P<sixel> [^\x1b]* ) \x1b\\
    | \x1b\] [^\x1b\x07]* (?: \x1b\\ | \x07 )
    | \x1b\[ (?P<numbers> [0-?]* ) [ -/]* (?P<command> [@-~] )
    | \x1b[78]
    | (?P<text> [^\x1b]+ )
    """,
    re.VERBOSE,
)
BEGIN_FRAME, END_FRAME = b"\x1b7", b"\x1b8\x1b[?2026l"
CLEAR = 0, 0, 0, 0


@dataclass(frozen=True)
class Habits:
    """What sets one terminal apart from the others."""

    name: str
    protocol: str | None
    features: str
    """Its reply to the roll call, in which a 4 claims sixel."""
    cell: tuple = 10, 20
    """A character's size in pixels."""
    tells_cell: bool = True
    """Whether it answers `16 t`."""
    tells_the_system: bool = False
    """Whether TIOCGWINSZ has its size in pixels."""
    window_is_in_points: bool = False
    """Whether it answers `14 t` in points of two pixels, and with its title bar."""
    shares_placements: bool = False
    """Whether a kitty image replaces those with the same `p`, and not those with the same `i`."""
    text_wipes_kitty_images: bool = False

    def __str__(self):
        return self.name


KITTY = Habits("kitty", "kitty", "62;", tells_the_system=True)
ITERM2 = Habits(
    "iTerm2",
    "kitty",
    "64;1;2;4;6;17;18;21;22",
    cell=(14, 34),
    tells_cell=False,
    tells_the_system=True,
    window_is_in_points=True,
    shares_placements=True,
)
WINDOWS_TERMINAL = Habits("Windows Terminal", "sixel", "61;4;6;7;14;21;22;23;24;28;32;42")
XTERM_JS = Habits(
    "xterm.js", "kitty", "62;4;9;22", cell=(Fraction(36, 5), Fraction(84, 5)), text_wipes_kitty_images=True
)
NO_IMAGES = Habits("VTE", None, "65;1;9")


@dataclass
class Placement:
    """A kitty image on the screen."""

    settings: dict
    image: Image.Image
    left: int
    top: int


class PixelTerminal(Terminal):
    def __init__(self, command, habits, size=(80, 24), **environment):
        self.habits, self.size, self.cell = habits, size, habits.cell
        self.is_answering = True
        self.owed = ""
        """The answers that are held back while it is not answering."""
        self.frames = []
        """The time of each update that has images, and its size in bytes."""
        self.placements = []
        self.modes = set()
        """The numbers of the modes that are on, such as 1000 for the mouse."""
        self._answered = self._obeyed = 0
        super().__init__(command, size=size, **environment)
        self._tell_the_system()
        self._clear()

    def resize(self, size, cell):
        self.catch_up()
        self.size, self.cell = size, cell
        self._clear()
        self._tell_the_system()
        self.process.send_signal(signal.SIGWINCH)

    def reset(self):
        """Forgets all text, images and modes, as a terminal's Reset does."""
        self.catch_up()
        self._clear()
        self.placements.clear()
        self.modes.clear()

    def answer(self, printed):
        answers = self._answers()
        asked = re.compile(b"|".join(map(re.escape, [*answers, END_FRAME])))
        for question in asked.finditer(self.output, self._answered):
            self._answered = question.end()
            if question[0] == END_FRAME:
                size = question.end() - self.output.rfind(BEGIN_FRAME, 0, question.end())
                self.frames.append((time.perf_counter(), size))
            else:
                self.owed += answers[bytes(question[0])]
        if self.is_answering:
            self.type(self.owed)
            self.owed = ""

    def answer_again(self):
        self.is_answering = True
        self.answer(b"")

    def until(self, condition, seconds=60):
        deadline = time.monotonic() + seconds
        self.catch_up()
        while not condition():
            assert self.read(0.05) and time.monotonic() < deadline, f"the screen stayed at:\n{self.text}"
            while self.prints_within(0):
                pass
            self.catch_up()

    def prints_within(self, seconds):
        size = len(self.output)
        self.read(seconds)
        return len(self.output) > size

    @property
    def text(self):
        return "\n".join("".join(row) for row in self._text)

    def pixel(self, x, y):
        """The pixel in which a point of the screen lies. The point is counted in characters."""
        return int(x * self.cell[0]), int(y * self.cell[1])

    def screenshot(self):
        """The images on a transparent screen."""
        screen = self._sixels.copy()
        for each in self.placements:
            screen.paste(each.image, (each.left, each.top), each.image)
        return screen

    def catch_up(self):
        """Obeys what has been printed. It is slow, so it waits until the screen is looked at."""
        printed = self.output[self._obeyed :].decode(errors="ignore")
        position = 0
        while token := TOKEN.match(printed, position):
            position = token.end()
            if token["kitty"]:
                settings, _, data = token["kitty"].partition(";")
                self._obey_kitty(dict(each.split("=") for each in settings.split(",")), data)
            elif token["sixel"]:
                self._sixels.paste(from_sixel(token["sixel"]), self.pixel(self._x, self._y))
            elif token["command"]:
                self._obey_command(token["command"], token["numbers"])
            elif token["text"]:
                self._write(token["text"].replace("\r", "").replace("\n", ""))
        self._obeyed += len(printed[:position].encode())

    def _answers(self):
        habits = self.habits
        width, height = self._window()
        if habits.window_is_in_points:
            width, height = width // 2 + 10, height // 2 + 32
        answers = {
            b"\x1b[>q": f"\x1bP>|{habits.name}\x1b\\",
            b"\x1b[14t": f"\x1b[4;{height};{width}t",
            b"\x1b[c": f"\x1b[?{habits.features}c",
        }
        if habits.protocol == "kitty":
            answers[b"a=q,t=d,f=24;AAAA"] = "\x1b_Gi=31;OK\x1b\\"
        if habits.tells_cell:
            answers[b"\x1b[16t"] = f"\x1b[6;{round(self.cell[1])};{round(self.cell[0])}t"
        return answers

    def _window(self):
        return round(self.size[0] * self.cell[0]), round(self.size[1] * self.cell[1])

    def _tell_the_system(self):
        import fcntl  # not at the top: Windows has neither, and must still collect the tests
        import termios

        columns, rows = self.size
        pixels = self._window() if self.habits.tells_the_system else (0, 0)
        fcntl.ioctl(self.keyboard, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, *pixels))

    def _clear(self):
        columns, rows = self.size
        self._text = [[" "] * columns for _ in range(rows)]
        self._sixels = Image.new("RGBA", self._window())
        self._x = self._y = 0

    def _obey_command(self, command, numbers):
        if command == "H":
            self._y, self._x = (int(each) - 1 for each in numbers.split(";"))
        elif command == "C":
            self._x += int(numbers)
        elif command == "h":
            self.modes.add(int(numbers.removeprefix("?")))
        elif command == "l":
            self.modes.discard(int(numbers.removeprefix("?")))
        if numbers == "?1049":
            self._clear()

    def _write(self, text):
        left, top = self.pixel(self._x, self._y)
        for letter in text:
            if self._x < self.size[0] and self._y < self.size[1]:
                self._text[self._y][self._x] = letter
            self._x += cell_len(letter)
        right, bottom = self.pixel(self._x, self._y + 1)
        self._sixels.paste(CLEAR, (left, top, right, bottom))
        if self.habits.text_wipes_kitty_images:
            for each in self.placements:
                if each.top < bottom and top < each.top + each.image.height:
                    each.image.paste(
                        CLEAR, (left - each.left, top - each.top, right - each.left, bottom - each.top)
                    )

    def _obey_kitty(self, settings, data):
        assert len(data) <= 4096
        action = settings.get("a")
        if action == "d" and settings["d"] == "A":
            self.placements.clear()
        elif action == "d":
            self._remove_placements("i", settings["i"])
        elif action == "T":
            self._arriving_settings, self._arriving_data = settings, data
        elif action is None:
            self._arriving_data += data
        if settings.get("m") == "0":
            self._place(self._arriving_settings, self._arriving_data)

    def _place(self, settings, data):
        image = Image.open(io.BytesIO(base64.b64decode(data))).convert("RGBA")
        room = int(settings["c"]) * self.cell[0], int(settings["r"]) * self.cell[1]
        if abs(image.width - room[0]) >= 1 or abs(image.height - room[1]) >= 1:
            image = image.resize((round(room[0]), round(room[1])))
        key = "p" if self.habits.shares_placements else "i"
        if key in settings:
            self._remove_placements(key, settings[key])
        self.placements.append(Placement(settings, image, *self.pixel(self._x, self._y)))

    def _remove_placements(self, key, number):
        self.placements = [each for each in self.placements if each.settings.get(key) != number]


def from_sixel(data):
    header = re.match(r'"1;1;(\d+);(\d+)', data)
    image, palette, x, y = Image.new("RGBA", (int(header[1]), int(header[2]))), {}, 0, 0
    pixels = image.load()
    for token in re.finditer(
        r"#(\d+)(?:;2;(\d+);(\d+);(\d+))?|(?:!(\d+))?([?-~])|[$-]", data[header.end() :]
    ):
        if token[2]:
            palette[token[1]] = (*(round(int(part) * 2.55) for part in token.group(2, 3, 4)), 255)
        elif token[1]:
            colour = palette[token[1]]
        elif token[6]:
            bits, count = ord(token[6]) - 63, int(token[5] or 1)
            for bit in range(bits.bit_length()):
                for column in range(x, x + count) if bits >> bit & 1 else ():
                    pixels[column, y + bit] = colour
            x += count
        else:
            x, y = 0, y + (6 if token[0] == "-" else 0)
    return image
