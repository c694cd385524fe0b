"""Nothing that a run starts may outlive it, or take the machine down."""

import os
import shlex
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from itertools import cycle

import psutil
import pytest

from solvers import read_text
from solvers.checking.errors import MachineError
from solvers.checking.family import Launch, runs_paused
from solvers.checking.judge import Setup, open_judge
from solvers.checking.marking import InputFile
from solvers.checking.process import ERROR_BYTES_KEPT, MIB, Limit, Limits, run_command
from solvers.checking.submissions import Submission
from tests.helpers import MONOCYCLE, not_on_windows
from tests.programs import needs, needs_a_sandbox

MAZE = "A\n1 1 E 1 2\n0\nEND\n"
on_posix = not_on_windows("it needs a POSIX shell and signals")


def python(script, **limits):
    launch = Launch([sys.executable, "-S", "-c", script], is_metered=True)
    return run_command(launch, "input\n", Limits(30, 256 * MIB)._replace(**limits))


def judged(command, files=()):
    with open_judge(Setup("abbott", Limits(30, 256 * MIB), 1, 1, files)) as judge:
        return judge.judge_command("mine", command, lambda *_: None, lambda _: None)


def test_the_memory_of_children_counts():
    hungry = "import time; held = b'x' * 80_000_000; time.sleep(60)"
    run = python(
        f"import subprocess, sys; subprocess.run([sys.executable, '-c', {hungry!r}])", memory=64 * MIB
    )
    assert run.exceeded == Limit.MEMORY


@pytest.mark.parametrize(
    ("script", "exceeded"),
    [
        ("while True: pass", Limit.TIME),
        ("import subprocess, sys; subprocess.run([sys.executable, '-c', 'while 1: pass'])", Limit.TIME),
        pytest.param(
            "import time; time.sleep(0.8)",
            None,
            marks=not_on_windows("Wine gives every process our own time"),
        ),
    ],
)
def test_only_work_counts_as_being_busy_and_waiting_does_not(script, exceeded):
    assert python(script, seconds=600, busy_seconds=0.4).exceeded == exceeded


def test_standard_error_has_no_limit_and_keeps_both_ends():
    run = python(
        "import sys; print('first', 'x' * 30_000_000, 'last', file=sys.stderr); print(input())", output=99
    )
    assert (run.exceeded, run.output, run.read_input) == (None, "input\n", True)
    assert (run.errors[:6], run.errors[-6:]) == ("first ", " last\n")
    assert len(run.errors) < ERROR_BYTES_KEPT + 10


@on_posix
@pytest.mark.parametrize("missing", ["folder", "program"])
def test_a_metered_run_that_cannot_start_leaves_no_socket_open(monkeypatch, tmp_path, missing):
    """Without its folder the meter cannot start. Without the program it starts, and reports that."""
    sockets, make_pair = [], socket.socketpair

    def make_and_keep_pair():
        pair = make_pair()
        sockets.extend(pair)
        return pair

    monkeypatch.setattr(socket, "socketpair", make_and_keep_pair)
    folder = tmp_path / "absent" if missing == "folder" else tmp_path
    with pytest.raises(MachineError, match="cannot start"):
        run_command(Launch(["./absent"], folder, is_metered=True), "", Limits(30, 256 * MIB))
    assert [each.fileno() for each in sockets] == [-1] * 4  # a closed socket has the number -1


def test_ctrl_c_just_as_the_program_starts_does_not_leave_it_running(monkeypatch):
    started, start = [], subprocess.Popen

    def start_and_interrupt(*arguments, **options):
        monkeypatch.setattr(subprocess, "Popen", start)  # a second Ctrl+C would hit another test
        started.append(start(*arguments, **options))
        signal.raise_signal(signal.SIGINT)
        return started[0]

    monkeypatch.setattr(subprocess, "Popen", start_and_interrupt)
    with pytest.raises(KeyboardInterrupt):
        judged([sys.executable, "-S", "-c", "import time; time.sleep(60)"])
    assert not psutil.pid_exists(started[0].pid)


@pytest.mark.parametrize(
    ("owner", "step"),
    [(threading.Thread, "start"), (threading.Thread, "join"), (tempfile, "mkdtemp"), (os, "scandir")],
)
def test_ctrl_c_cannot_cut_the_start_or_the_cleaning_up_short(monkeypatch, tmp_path, owner, step):
    take_step, threads = getattr(owner, step), set(threading.enumerate())

    def step_and_interrupt(*arguments):
        result = take_step(*arguments)
        if threading.current_thread() is threading.main_thread():
            signal.raise_signal(signal.SIGINT)
        return result

    (source := tmp_path / "ann.py").write_text("input()")
    (temporary := tmp_path / "tmp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(owner, step, step_and_interrupt)
        with open_judge(Setup("abbott", Limits(1, 256 * MIB), 1, 1, private=[])) as judge:
            judge.compile([Submission(str(source))], lambda *_: None)
    assert (set(threading.enumerate()) - threads, list(temporary.iterdir())) == (set(), [])


@on_posix
def test_ctrl_c_ends_a_class_whose_output_nobody_reads(tmp_path):
    (tmp_path / "ann.py").write_text("input()")
    long_rows = "import tui.cli.stress; tui.cli.stress.as_json = lambda *_: 'x' * 10**7; exit(tui.cli.main())"
    command = [sys.executable, "-c", long_rows, "stress", "abbott", ".", "--json", "--no-sandbox"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as process:
        assert process.stdout.read(1) == b"x"
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130


def test_a_program_is_ended_though_the_environment_of_a_process_cannot_be_read(monkeypatch):
    def fail(_):
        raise next(errors)

    errors = cycle([OSError(), SystemError()])
    monkeypatch.setattr(psutil.Process, "environ", fail)
    run = python("import time; time.sleep(30); print('it was left to finish')", seconds=0.3)
    assert (run.exceeded, run.output, run.status != 0) == (Limit.TIME, "", True)


@on_posix
def test_ctrl_z_pauses_the_program_and_its_clock(tmp_path):
    pid, ours, resumed = (shlex.quote(str(tmp_path / name)) for name in ("pid", "ours", "resumed"))
    script = f"until [ -s {ours} ]; do :; done; "
    script += f"[ -e {pid} ] || {{ echo $$ > {pid}; kill -TSTP $(cat {ours}); }}"
    script += f"; until [ -e {resumed} ]; do :; done; exit 7"
    (tmp_path / "maze.in").write_text(MAZE)
    words = ["stress", "--input", "maze.in", "-t", "2", "-c", shlex.join(["sh", "-c", script])]
    with subprocess.Popen(
        [*MONOCYCLE, *words], cwd=tmp_path, stdout=subprocess.PIPE, process_group=0
    ) as process:
        (tmp_path / "ours").write_text(str(process.pid))
        assert os.WIFSTOPPED(os.waitpid(process.pid, os.WUNTRACED)[1])
        time.sleep(2.1)  # longer than the limit
        status = psutil.Process(int((tmp_path / "pid").read_text())).status()
        process.send_signal(signal.SIGCONT)
        time.sleep(0.1)
        (tmp_path / "resumed").touch()
        assert b"it exited with status 7" in process.stdout.read()
    assert status == psutil.STATUS_STOPPED


def test_a_child_that_is_no_run_of_ours_is_not_paused():
    with (
        subprocess.Popen([sys.executable, "-S", "-c", "input()"], stdin=subprocess.PIPE) as reader,
        runs_paused(),
    ):
        reader.communicate(b"as `tee` is, in a shell's process substitution\n", timeout=30)
    assert reader.returncode == 0


@needs_a_sandbox
@needs("gcc")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM"])
def test_nothing_in_the_sandbox_outlives_the_command(tmp_path, ending):
    (temporary := tmp_path / "tmp").mkdir()
    (tmp_path / "maze.in").write_text(MAZE)
    (tmp_path / "a.c").write_text("""#include <unistd.h>
int main() { if (!fork()) setsid(), execle("/bin/sleep", "sleep", "600", NULL, NULL); pause(); }""")
    command = [*MONOCYCLE, "stress", "a.c", "--input", "maze.in", "-t", "600"]
    with psutil.Popen(command, cwd=tmp_path, env=os.environ | {"TMPDIR": str(temporary)}) as process:
        names = []
        while "sleep" not in names:
            with suppress(psutil.NoSuchProcess):
                names = [member.name() for member in process.children(recursive=True)]
            time.sleep(0.05)
        family = process.children(recursive=True)
        process.send_signal(getattr(signal, ending))
        assert process.wait(60) == 130
    assert (list(filter(is_alive, family)), list(temporary.iterdir())) == ([], [])


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE and bool(process.cmdline())


@on_posix
@pytest.mark.parametrize("sources", [["a.c"], ["a.c", "b.c", "c.c"]])
def test_ctrl_c_leaves_no_compiler_and_none_of_its_files(tmp_path, sources):
    os.mkfifo(pipe := tmp_path / "alive")
    (temporary := tmp_path / "tmp").mkdir()
    script = f'touch "$TMPDIR/cc.s"; exec 3>{shlex.quote(str(pipe))}; echo started >&3; sleep 600'
    variables = os.environ | {"TMPDIR": str(temporary), "CC": shlex.join(["sh", "-c", script])}
    for name in sources:
        (tmp_path / name).write_text("")
    command = [*MONOCYCLE, "stress", "abbott", *sources, "--cases", "1", "--no-sandbox"]
    with subprocess.Popen(command, cwd=tmp_path, env=variables) as process, pipe.open() as alive:
        assert alive.readline() == "started\n"
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
        alive.read()  # it ends only when every holder of the pipe is gone
    assert list(temporary.iterdir()) == []


@on_posix
def test_a_signal_that_is_ignored_as_under_nohup_stays_ignored():
    previous = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    command = ["sh", "-c", f"kill -HUP {os.getpid()} $PPID $$; echo alive"]
    try:
        outcome = judged(command, [InputFile("maze.in", read_text(MAZE).puzzles)])
    finally:
        signal.signal(signal.SIGHUP, previous)
    assert outcome.explanation.trial.run.output == "alive\n"


@on_posix
def test_an_orphan_in_a_session_of_its_own_is_ended(tmp_path):
    os.mkfifo(pipe := tmp_path / "alive")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as alive:
        orphan = (
            f"subprocess.Popen(['sleep', '600'], start_new_session=True, stdout=open({str(pipe)!r}, 'w'))"
        )
        assert python(f"import subprocess; {orphan}").status == 0
        os.set_blocking(alive.fileno(), True)
        assert alive.read() == ""  # it ends only when every holder of the pipe is gone


@on_posix
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGQUIT"])
def test_a_program_and_its_children_do_not_outlive_the_command(tmp_path, ending):
    os.mkfifo(pipe := tmp_path / "alive")
    script = f"exec 3>{shlex.quote(str(pipe))}; echo started >&3; sleep 600 & wait"
    command = [
        *MONOCYCLE,
        "stress",
        "abbott",
        "-t",
        "600",
        "--cases",
        "1",
        "-c",
        shlex.join(["sh", "-c", script]),
    ]
    previous = signal.signal(signal.SIGQUIT, signal.SIG_DFL)  # a shell's background job ignores it
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process, pipe.open() as alive:
        signal.signal(signal.SIGQUIT, previous)
        assert alive.readline() == "started\n"
        process.send_signal(getattr(signal, ending))
        assert process.wait(60) == 130
        assert alive.read() == ""  # it ends only when every holder of the pipe is gone
