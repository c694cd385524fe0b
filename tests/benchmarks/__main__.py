"""Times whole processes in turn, and prints each figure as a ratio within this one run."""

import argparse
import compileall
import json
import os
import subprocess
import sys
import time
from itertools import count, product
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory, mkdtemp

import solvers
import tui
from solvers.kinds import judge_input
from solvers.monocycle.rules import Board
from tests.benchmarks import pixels
from tests.benchmarks.stress import STRESSED, write_sources
from tests.benchmarks.workloads import GROWTH, WORKLOADS, large_scattered
from tests.terminal import Terminal
from tui.session.library.collection import BUNDLE

MONOCYCLE = str(Path(sys.executable).with_name("monocycle"))
GENERATED = {
    "`generate` a tricky 9×9 board": ("monocycle", "9x9"),
    "`generate` a tricky 15×15 board": ("monocycle", "15x15"),
    "`generate` a tricky 6×6 maze": ("abbott", "6x6"),
    "`generate` a tricky 9×9 maze": ("abbott", "9x9"),
}
BARE_APP = """
from textual.app import App
from textual.widgets import Static
class Bare(App):
    def compose(self):
        yield Static("DRIVING")
Bare().run()
"""
# A child's peak memory starts at its parent's size, so it is measured from a small process.
PEAK_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(peak // (2**20 if sys.platform == "darwin" else 2**10))
"""


def timed(command, given):
    with given.open("rb") as stdin:
        began = time.perf_counter()
        printed = subprocess.run(command, stdin=stdin, stdout=subprocess.PIPE, check=True).stdout
        return time.perf_counter() - began, printed


def best_in_turn(rounds, *measurements):
    return map(min, zip(*([measure() for measure in measurements] for _ in range(rounds)), strict=True))


def report(work, ours, theirs, yardstick, remark=""):
    figures = f"{ours * 1000:,.0f} ms | {theirs * 1000:,.0f} ms | {ours / theirs:.2f} × {yardstick}{remark}"
    print(f"| {work} | {figures} |", flush=True)


def compare_solving(work, given, yardstick, rounds):
    outputs = set()

    def measure(command):
        seconds, printed = timed(command, given)
        outputs.add(printed)
        return seconds

    ours, theirs = best_in_turn(rounds, lambda: measure([MONOCYCLE, "solve"]), lambda: measure(yardstick))
    if len(outputs) != 1:
        sys.exit(f"{work}: the two programs print different answers")
    report(work, ours, theirs, "C++", f", in {mebibytes(given)} MiB")


def compare_growth(work, puzzles, given, rounds):
    tenth = given.with_name("tenth.in")
    tenth.write_text(judge_input(puzzles))
    given.write_text(judge_input(puzzles * 10))
    measurements = (lambda file=file: timed([MONOCYCLE, "solve"], file)[0] for file in (given, tenth))
    memory = f", in {mebibytes(given)} MiB against {mebibytes(tenth)}"
    report(work, *best_in_turn(rounds, *measurements), "a tenth of them", memory)


def compare_stress(work, monocycle, faults, folder, rounds):
    sources = write_sources(folder, faults)

    def stress():
        began = time.perf_counter()
        command = [monocycle, "stress", *sources, "--seed", "1", "--json"]
        printed = subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout
        if [json.loads(line)["verdict"] != "AC" for line in printed.splitlines()] != list(map(bool, faults)):
            sys.exit(f"{work}: a verdict is wrong")
        return time.perf_counter() - began

    def compile_in_turn():
        return sum(timed(["g++", "-O2", "-o", folder / "a.out", source], source)[0] for source in sources)

    report(work, *best_in_turn(rounds, stress, compile_in_turn), "`g++ -O2`")


def compare_generating(work, kind, size):
    """The mean over several seeds, because some need more attempts than others."""

    def seconds(difficulty, seed):
        command = [MONOCYCLE, "generate", kind, "--size", size, "--difficulty", difficulty, "--seed", seed]
        return timed(command, Path(os.devnull))[0]

    seeds = [str(seed) for seed in range(1, 11)]
    tricky = [seconds("tricky", seed) for seed in seeds]
    hard = [seconds("hard", seed) for seed in seeds]
    report(work, mean(tricky), mean(hard), "a hard one", f"; the slowest took {max(tricky) * 1000:,.0f} ms")


def mebibytes(given):
    return int(timed([sys.executable, "-c", PEAK_MEMORY, MONOCYCLE, "solve"], given)[1])


def first_frame(command):
    began = time.perf_counter()
    with Terminal(command) as terminal:
        terminal.wait_for("DRIVING")
        return time.perf_counter() - began


def key_to_frame(terminal, key, text):
    printed, began = len(terminal.output), time.perf_counter()
    terminal.type(key)
    terminal.wait_for(text, since=printed)
    delay = time.perf_counter() - began
    while time.perf_counter() < began + 0.05:  # about as fast as a held key repeats
        terminal.read(0.005)
    return delay


def key_delays(given):
    """Seconds from each key to the frame that shows it: while the search runs, and after it."""
    # The explorer opens on a small board, so that the end of its start-up is not counted.
    given.write_text(judge_input([Board("S#T"), *large_scattered(Random(1))]))
    busy, idle = [], []
    for _ in range(30):  # a compiled search is over within a few keys
        if len(busy) >= 60:
            break
        with fresh_explorer(given) as terminal:
            terminal.wait_for("not reachable")
            key_to_frame(terminal, "l", "1 sec")
            key_to_frame(terminal, "]", "solving")
            for moves in count(1):
                delays = idle if b"minimum time" in terminal.output else busy
                if delays is idle and len(idle) >= len(busy):
                    break
                delays.append(key_to_frame(terminal, "l", f"{moves} sec"))
    return busy, idle


def hint_delays(large):
    """Seconds from a key to its frame: for hints after the first, each from a new state, and for moves."""
    hints, moves = [], []
    with fresh_explorer(large) as terminal:
        terminal.wait_for("DRIVING")
        key_to_frame(terminal, "i", "Hint:")
        for made in range(1, 41):
            moves.append(key_to_frame(terminal, "l", f"{made} sec"))
            hints.append(key_to_frame(terminal, "i", "Hint:"))
    return hints, moves


def compare_pixels(work, command, protocol, folder):
    def bare():
        return first_frame([sys.executable, "-c", BARE_APP])

    times = best_in_turn(7, lambda: pixels.first_picture(command, protocol, folder), bare)
    report(f"{work}: first picture", *times, "a bare Textual app")
    delays = (pixels.key_delay(command, each, folder) for each in (protocol, None))
    report(f"{work}: key to first frame, median", *delays, "text")
    frames, size = pixels.replay(command, protocol, folder)
    print(f"| {work}: replay on one core | {frames:.0f} frames a second | | median {size / 1000:.0f} kB |")


def fresh_explorer(puzzles):
    """With a store of its own, so that it does not resume an earlier ride."""
    return Terminal([MONOCYCLE, puzzles], XDG_DATA_HOME=mkdtemp(dir=puzzles.parent))


def main(folder):
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="runs of each program (default: 3)")
    parser.add_argument("--only", default="", help="time only the work whose name holds this text")
    parser.add_argument("--cpp", default=Path(__file__).with_name("queue_bfs.cpp"), help="another yardstick")
    parser.add_argument("--uncompiled", action="store_true", help="run as where there is no C compiler")
    parser.add_argument("--stress-with", default=MONOCYCLE, help="another monocycle, for the rows of stress")
    arguments = parser.parse_args()
    if arguments.uncompiled:
        os.environ["MONOCYCLE_PURE_PYTHON"] = "1"
    subprocess.run([MONOCYCLE, "--version"], check=True)  # it says whether the search is compiled
    os.environ["HOME"] = os.environ["XDG_DATA_HOME"] = str(folder)  # keeps the real progress out of it
    for package in solvers, tui:  # as installing does
        compileall.compile_dir(Path(package.__file__).parent, quiet=1)
    given, yardstick = folder / "work.in", folder / "yardstick"
    subprocess.run(["g++", "-O2", "-o", yardstick, arguments.cpp], check=True)

    print("| work | monocycle | yardstick | ratio |\n|---|--:|--:|---|")
    for work, make in WORKLOADS.items():
        if arguments.only in work:
            puzzles = make(Random(1))
            given.write_text(judge_input(puzzles))
            compare_solving(work, given, [yardstick, puzzles[0].kind], arguments.rounds)

    for work, make in GROWTH.items():
        if arguments.only in work:
            compare_growth(work, make(Random(1)), given, arguments.rounds)

    for work, faults in STRESSED.items():
        if arguments.only in work:
            compare_stress(work, arguments.stress_with, faults, folder, arguments.rounds)

    for work, (kind, size) in GENERATED.items():
        if arguments.only in work:
            compare_generating(work, kind, size)

    if arguments.only in (work := "`solve` on one small board"):
        small = BUNDLE / "monocycle" / "heart.in"
        commands = [MONOCYCLE, "solve"], [sys.executable, "-c", "pass"]
        times = best_in_turn(20, *(lambda command=command: timed(command, small)[0] for command in commands))
        report(work, *times, "`python -c pass`")

    given.write_text(judge_input(large_scattered(Random(1))))
    for work, path in ("first frame", []), ("first frame, 999×999", [given]):
        if arguments.only in work:
            commands = [MONOCYCLE, *path], [sys.executable, "-c", BARE_APP]
            times = best_in_turn(7, *(lambda command=command: first_frame(command) for command in commands))
            report(work, *times, "a bare Textual app")
    for protocol, (noun, puzzle) in product(["kitty", "sixel"], pixels.PUZZLES.items()):
        if arguments.only in (work := f"pixels, {protocol}, {noun}"):
            compare_pixels(work, [MONOCYCLE, puzzle], protocol, folder)
    if arguments.only in (work := "a later hint on a 999×999 board, median"):
        report(work, *map(median, hint_delays(given)), "a move")
    if arguments.only in (work := "key to frame during a 999×999 search, 95th percentile"):
        report(work, *(quantiles(delays, n=20)[-1] for delays in key_delays(given)), "idle")


with TemporaryDirectory() as scratch:
    main(Path(scratch))
