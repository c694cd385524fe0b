"""Nothing that a run starts may outlive it, or take the machine down."""

import os
import shlex
import signal
import subprocess
import sys
import tempfile
import threading
from itertools import cycle

import psutil
import pytest

from solvers import read_text
from solvers.checking.jobs import Setup, stressing
from solvers.checking.process import ERROR_BYTES_KEPT, MIB, Limits, Stop, run_command
from tests.helpers import MONOCYCLE, not_on_windows

MAZE = "A\n1 1 E 1 2\n0\nEND\n"
on_posix = not_on_windows("it needs a POSIX shell and signals")


def python(script, **limits):
    return run_command(
        [sys.executable, "-S", "-c", script], "input\n", Limits(30, 256 * MIB)._replace(**limits)
    )


def test_the_memory_of_children_counts():
    hungry = "import time; held = b'x' * 80_000_000; time.sleep(60)"
    run = python(
        f"import subprocess, sys; subprocess.run([sys.executable, '-c', {hungry!r}])", memory=64 * MIB
    )
    assert run.stopped == Stop.TOO_MUCH_MEMORY


@pytest.mark.parametrize(
    ("script", "stopped"),
    [
        ("while True: pass", Stop.TOO_BUSY),
        ("import subprocess, sys; subprocess.run([sys.executable, '-c', 'while 1: pass'])", Stop.TOO_BUSY),
        ("import time; time.sleep(0.8)", None),
    ],
)
def test_only_work_counts_as_being_busy_and_waiting_does_not(script, stopped):
    assert python(script, busy_seconds=0.4).stopped == stopped


def test_standard_error_has_no_limit_and_keeps_both_ends():
    run = python(
        "import sys; print('first', 'x' * 30_000_000, 'last', file=sys.stderr); print(input())", output=99
    )
    assert (run.stopped, run.output, run.read_input) == (None, "input\n", True)
    assert (run.errors[:6], run.errors[-6:]) == ("first ", " last\n")
    assert len(run.errors) < ERROR_BYTES_KEPT + 10


def test_ctrl_c_just_as_the_program_starts_does_not_leave_it_running(monkeypatch):
    started, start = [], subprocess.Popen

    def start_and_interrupt(*arguments, **options):
        monkeypatch.setattr(subprocess, "Popen", start)  # a second Ctrl+C would hit another test
        started.append(start(*arguments, **options))
        signal.raise_signal(signal.SIGINT)
        return started[0]

    monkeypatch.setattr(subprocess, "Popen", start_and_interrupt)
    setup = Setup("abbott", Limits(30, 256 * MIB), 1, 1)
    command = [sys.executable, "-S", "-c", "import time; time.sleep(60)"]
    with pytest.raises(KeyboardInterrupt), stressing(setup, ["sleeper"], command) as (job,):
        while not job.wait(0.01):
            pass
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

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    setup = Setup("abbott", Limits(1, 256 * MIB), 1, 1)
    command = [sys.executable, "-S", "-c", "import time; time.sleep(60)"]
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(owner, step, step_and_interrupt)
        with stressing(setup, ["sleeper"], command):
            pass
    assert (set(threading.enumerate()) - threads, list(tmp_path.iterdir())) == (set(), [])


@on_posix
def test_ctrl_c_ends_a_class_whose_output_nobody_reads(tmp_path):
    (tmp_path / "ann.py").write_text("input()")
    long_rows = "import tui.cli.stress; tui.cli.stress.as_json = lambda _: 'x' * 10**7; exit(tui.cli.main())"
    command = [sys.executable, "-c", long_rows, "stress", "abbott", ".", "--cases", "1", "--json"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as process:
        assert process.stdout.read(1) == b"x"
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130


def test_a_program_is_ended_though_the_environment_of_a_process_cannot_be_read(monkeypatch):
    def fail(_):
        raise next(errors)

    errors = cycle([OSError(), SystemError()])
    monkeypatch.setattr(psutil.Process, "environ", fail)
    monkeypatch.setattr(psutil.Process, "ppid", lambda _: 1)
    child = [sys.executable, "-S", "-c", "import time; time.sleep(60)"]
    assert python(f"import subprocess; subprocess.run({child!r}, timeout=0.3)").status == 1


@on_posix
def test_ctrl_z_ends_the_program_and_the_run_then_starts_afresh(tmp_path):
    mark = shlex.quote(str(tmp_path / "pid"))
    script = f"if [ -e {mark} ]; then exit 7; else echo $$ > {mark}; kill -TSTP $PPID; sleep 60; fi"
    command = [
        *MONOCYCLE,
        "stress",
        "abbott",
        "--cases",
        "1",
        "-t",
        "90",
        "-c",
        shlex.join(["sh", "-c", script]),
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, process_group=0) as process:
        assert os.WIFSTOPPED(os.waitpid(process.pid, os.WUNTRACED)[1])
        was_running = psutil.pid_exists(int((tmp_path / "pid").read_text()))
        process.send_signal(signal.SIGCONT)
        assert b"it exited with status 7" in process.stdout.read()
    assert not was_running


@on_posix
@pytest.mark.parametrize("sources", [["a.c"], ["a.c", "b.c", "c.c"]])
def test_ctrl_c_leaves_no_compiler_and_none_of_its_files(tmp_path, sources):
    os.mkfifo(pipe := tmp_path / "alive")
    (temporary := tmp_path / "tmp").mkdir()
    script = f'touch "$TMPDIR/cc.s"; exec 3>{shlex.quote(str(pipe))}; echo started >&3; sleep 600'
    variables = os.environ | {"TMPDIR": str(temporary), "CC": shlex.join(["sh", "-c", script])}
    for name in sources:
        (tmp_path / name).write_text("")
    command = [*MONOCYCLE, "stress", "abbott", *sources, "--cases", "1", "--json", "--seed", "1"]
    with subprocess.Popen(command, cwd=tmp_path, env=variables) as process, pipe.open() as alive:
        assert alive.readline() == "started\n"
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
        alive.read()  # it ends only when every holder of the pipe is gone
    assert list(temporary.iterdir()) == []


@on_posix
def test_a_signal_that_is_ignored_as_under_nohup_stays_ignored():
    previous = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    command = ["sh", "-c", "kill -HUP $PPID $$; echo alive"]
    try:
        with stressing(
            Setup("abbott", Limits(30, 256 * MIB), 1, 1, read_text(MAZE).puzzles), ["sh"], command
        ) as (job,):
            job.work.result()
    finally:
        signal.signal(signal.SIGHUP, previous)
    assert job.outcome.failure.run.output == "alive\n"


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
