"""A pseudo-terminal that answers as a terminal with images does, and keeps the screen that it would show."""

import base64
import io
import re
import signal
import struct
import time

from PIL import Image
from rich.cells import cell_len

from tests.terminal import Terminal

TOKEN = re.compile(
    r"\x1b_G(?P<kitty>[^\x1b]*)\x1b\\|\x1bP[\d;]*q(?P<sixel>[^\x1b]*)\x1b\\|\x1b\][^\x1b\x07]*(?:\x1b\\|\x07)"
    r"|\x1b\[(?P<numbers>[0-?]*)[ -/]*(?P<command>[@-~])|\x1b[78]|(?P<text>[^\x1b]+)"
)


class PixelTerminal(Terminal):
    def __init__(self, command, protocol, size=(80, 24), cell=(10, 20), **environment):
        self.protocol, self.cell = protocol, cell
        self.is_answering = True
        self.owed = ""
        """The answers that are held back while it is not answering."""
        self.frames = []
        """The time of each update that has images, and its size in bytes."""
        self.kitty_images = {}
        self._asked = self._shown = 0
        super().__init__(command, size=size, **environment)
        self._clear(size)

    def resize(self, size, cell):
        import fcntl  # not at the top: Windows has neither, and must still collect the tests
        import termios

        self.catch_up()
        self.cell = cell
        self._clear(size)
        winsize = struct.pack("4H", size[1], size[0], size[0] * cell[0], size[1] * cell[1])
        fcntl.ioctl(self.keyboard, termios.TIOCSWINSZ, winsize)
        self.process.send_signal(signal.SIGWINCH)

    def answer(self, printed):
        answers = {
            b"a=q,t=d,f=24;AAAA": "\x1b_Gi=31;OK\x1b\\" if self.protocol == "kitty" else "",
            b"\x1b[16t": f"\x1b[6;{self.cell[1]};{self.cell[0]}t",
            b"\x1b[c": "\x1b[?64;1;2;4;6;9;15;16;17;18;21;22;28c"
            if self.protocol == "sixel"
            else "\x1b[?62c",
        }
        asked = re.compile(b"|".join([*map(re.escape, answers), rb"\x1b8\x1b\[\?2026l"]))
        for question in asked.finditer(self.output, self._asked):
            if bytes(question[0]) in answers:
                self.owed += answers[bytes(question[0])]
            else:
                self.frames.append(
                    (time.perf_counter(), question.end() - self.output.rfind(b"\x1b7", 0, question.end()))
                )
            self._asked = question.end()
        if self.is_answering:
            self.type(self.owed)
            self.owed = ""

    def until(self, condition, seconds=60):
        deadline = time.monotonic() + seconds
        while self.catch_up() or not condition():
            assert self.read(0.05) and time.monotonic() < deadline, f"the screen stayed at:\n{self.text}"
            while (size := len(self.output)) and self.read(0) and len(self.output) > size:
                pass

    @property
    def text(self):
        return "\n".join("".join(row) for row in self._text)

    def screenshot(self):
        """The images on a transparent screen. Kitty's lie over the text, and text wipes out sixel."""
        screen = self._sixels.copy()
        for image, place in self.kitty_images.values():
            screen.paste(image, place)
        return screen

    def catch_up(self):
        """Obeys what has been printed. It is slow, so it waits until the screen is looked at."""
        printed = self.output[self._shown :].decode(errors="ignore")
        position = 0
        while token := TOKEN.match(printed, position):
            position = token.end()
            if token["kitty"]:
                self._obey_kitty(*token["kitty"].partition(";")[::2])
            elif token["sixel"]:
                self._sixels.paste(from_sixel(token["sixel"]), self._pixel())
            elif token["command"] == "H":
                self._y, self._x = (int(each) - 1 for each in token["numbers"].split(";"))
            elif token["command"] == "C":
                self._x += int(token["numbers"])
            elif token["numbers"] == "?1049":
                self._clear((len(self._text[0]), len(self._text)))
            elif token["text"]:
                self._write(token["text"].replace("\r", "").replace("\n", ""))
        self._shown += len(printed[:position].encode())

    def _clear(self, size):
        self._text = [[" "] * size[0] for _ in range(size[1])]
        self._sixels = Image.new("RGBA", (size[0] * self.cell[0], size[1] * self.cell[1]))
        self._x = self._y = 0

    def _pixel(self):
        return self._x * self.cell[0], self._y * self.cell[1]

    def _write(self, text):
        left, top = self._pixel()
        for letter in text:
            if self._y < len(self._text) and self._x < len(self._text[0]):
                self._text[self._y][self._x] = letter
            self._x += cell_len(letter)
        self._sixels.paste((0, 0, 0, 0), (left, top, self._pixel()[0], top + self.cell[1]))

    def _obey_kitty(self, keys, payload):
        keys = dict(each.split("=") for each in keys.split(","))
        assert len(payload) <= 4096
        if keys.get("a") == "d":
            self.kitty_images.clear() if keys["d"] == "A" else self.kitty_images.pop(keys["i"])
        elif keys.get("a") == "T":
            self._arriving = [keys["i"], payload]
        elif "a" not in keys:
            self._arriving[1] += payload
        if keys.get("m") == "0":
            number, data = self._arriving
            self.kitty_images[number] = Image.open(io.BytesIO(base64.b64decode(data))), self._pixel()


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
