"""Keeps a program, and its compiler, away from the user's variables, files and network."""

import os
import shutil
import signal
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from solvers.checking import timing
from solvers.checking.family import Launch
from solvers.checking.folders import temporary_folder
from solvers.checking.process import MIB, Limits, Run, run_command
from solvers.core import system

KEPT_VARIABLES = {
    *("PATH", "HOME", "LD_LIBRARY_PATH", "JAVA_HOME"),
    *("SDKROOT", "DEVELOPER_DIR"),  # macOS
    *("SYSTEMROOT", "COMSPEC", "PATHEXT"),  # Windows
}
FIXED_VARIABLES = {
    "ONLINE_JUDGE": "1",
    "LC_ALL": "C.UTF-8",
    "PYTHONUTF8": "1",
    "CCACHE_DISABLE": "1",
    # These make the sanitizers print a stack however the program dies. A leak is no failure.
    "ASAN_OPTIONS": "handle_abort=1:handle_sigill=1:handle_sigtrap=1:detect_leaks=0",
    "UBSAN_OPTIONS": "print_stacktrace=1",
}
SYSTEM_PATHS = [
    *("usr", "bin", "lib*", "nix/store"),
    *("etc/ld.so.*", "etc/alternatives", "etc/java*", "etc/crypto-*"),
]
"""What every command may see of the machine, as patterns under the root folder."""
PARTS_OF_A_TOOL = ["bin", "lib*", "include", "conf", "jre", "*-linux-*", "pyvenv.cfg"]
"""What a tool needs of the folder that it is installed in. The user may keep other things there."""
APPARMOR_SIGNS = ["Failed RTM_NEWADDR", "setting up uid map: Permission denied"]
APPARMOR_REMEDY = (
    "On Ubuntu 24.04, AppArmor stops bwrap. To allow it, install the package apparmor-profiles, copy "
    "/usr/share/apparmor/extra-profiles/bwrap-userns-restrict into /etc/apparmor.d/, "
    "and run: sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict"
)

_BWRAP = ["bwrap", "--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--as-pid-1"]
"""Bubblewrap's command. What it runs has no network and no privileges, and ends when we do.

The last flag leaves out bubblewrap's own first process, so that `_FIRST_PROCESS` takes its place.
"""
_SHELL_SCRIPT = (
    "exec 3>&2 2>/dev/null; "  # the shell puts standard error aside as descriptor 3, and silences its own
    '(exec "$@" 2>&3 3>&-); '  # a child takes standard error back, and becomes the command
    "exit"  # with something left to do, the shell cannot become the command itself
)
_FIRST_PROCESS = ["/bin/sh", "-c", _SHELL_SCRIPT, "sh"]
"""A shell that runs the command and waits for it. Its own words, such as "Killed", are thrown away.

Bubblewrap's own first process would lose the program's peak of memory. The program cannot be the first
either, because that process ignores signals, even the one that `abort` sends.
"""
_COVER_WITH_AN_EMPTY_FOLDER = "--tmpfs"
_WRAPPERS = 2
"""The processes that stand above a program in the sandbox: bubblewrap, and `_FIRST_PROCESS`."""


class Sandbox:
    """Bubblewrap, showing only the system and the given paths, read-only, but none of the private folders.

    If `private` is None, nothing is hidden. A command still gets the clean environment and a new folder.
    Such folders are made inside `scratch`.
    """

    def __init__(self, shown: Iterable[Path], private: Sequence[Path] | None, scratch: Path) -> None:
        self.private = private
        self.scratch = scratch
        self.mounts: dict[Path, list[str]] = {}
        """For each path that is shown or hidden, the flags that tell bubblewrap so."""
        if private is None:
            return
        system_paths = _matches(Path("/"), SYSTEM_PATHS)
        for path in *system_paths, *shown:
            self._show(path)
        for folder in private:
            self._hide(folder)
        self._drop_needless_mounts()

    def _show(self, path: Path) -> None:
        """Shows a path, read-only, if it exists. A link is shown together with what it leads to."""
        # `Path.exists` would raise for a path in a folder that we may not enter.
        if not os.path.exists(path):  # noqa: PTH110
            return
        real = path.resolve()
        if path != real:
            self.mounts[path] = ["--symlink", str(real), str(path)]
        self.mounts[real] = ["--ro-bind", str(real), str(real)]

    def _hide(self, folder: Path) -> None:
        real = folder.resolve()
        if real.is_dir():
            self.mounts[real] = [_COVER_WITH_AN_EMPTY_FOLDER, str(real)]

    def _drop_needless_mounts(self) -> None:
        """Keeps only the mounts that change what is seen.

        A path inside a shown folder is shown already, and one inside a hidden folder is hidden already.
        """
        for path in sorted(self.mounts):
            if self._shows(path) == self._shows(path.parent):
                del self.mounts[path]

    def _shows(self, path: Path) -> bool:
        """Whether a command can see the path. The nearest mount at or above it decides."""
        for folder in path, *path.parents:
            if folder in self.mounts:
                return _COVER_WITH_AN_EMPTY_FOLDER not in self.mounts[folder]
        return False

    def run(
        self,
        command: Sequence[str],
        text: str,
        limits: Limits,
        stack_signal: int | None = None,
        is_metered: bool = False,
    ) -> Run:
        """Runs a program in a new, empty folder, with a new, empty /tmp."""
        # The two lie in one parent, so that what is written to both counts towards one limit.
        with temporary_folder(self.scratch) as parent:
            folder, temporary = parent / "work", parent / "tmp"
            folder.mkdir()
            temporary.mkdir()
            launch = self._launch(command, limits, folder, temporary)._replace(is_metered=is_metered)
            run = run_command(launch, text, limits, writable=[parent], stack_signal=stack_signal)
            return self._with_true_status(run)

    def run_compiler(self, command: Sequence[str], limits: Limits, folder: Path) -> Run:
        """Runs a compiler in a folder that is kept.

        Its /tmp has a limit of its own. The program is in both folders for a moment, as the linker copies
        it, and the verdict must not depend on whether we look just then.
        """
        with temporary_folder(self.scratch) as temporary:
            launch = self._launch(command, limits, folder, temporary)
            return self._with_true_status(run_command(launch, "", limits, [folder, temporary]))

    def _launch(self, command: Sequence[str], limits: Limits, folder: Path, temporary: Path) -> Launch:
        environment = {name: value for name, value in os.environ.items() if name in KEPT_VARIABLES}
        environment |= FIXED_VARIABLES
        # The system stops a file a little past the limit, so that we find the folder over it.
        command = system.with_limits(command, limits.files + MIB)
        if self.private is None:
            environment |= dict.fromkeys(["TMPDIR", "TMP", "TEMP"], str(temporary))
            return Launch(command, folder, environment)
        environment |= dict.fromkeys(["TMPDIR", "TMP", "TEMP"], "/tmp")
        command = [*_BWRAP, *self._mount_flags(folder, temporary), "--", *_FIRST_PROCESS, *command]
        return Launch(command, folder, environment, _WRAPPERS)

    def _mount_flags(self, folder: Path, temporary: Path) -> list[str]:
        # Our own folders are usually inside /tmp, so that must be mounted before them.
        flags = ["--proc", "/proc", "--dev", "/dev", "--bind", str(temporary), "/tmp"]
        for path in sorted(self.mounts):
            flags += self.mounts[path]
        flags += ["--bind", str(folder), str(folder), "--chdir", str(folder)]
        hidden = [str(path) for path in self.mounts if not self._shows(path)]
        # Bubblewrap keeps the root, /dev and the empty covers in memory, where no limit would see what a
        # program writes. So they are made read-only.
        for in_memory in "/", "/dev", *hidden:
            flags += ["--remount-ro", in_memory]
        return flags

    def _with_true_status(self, run: Run) -> Run:
        """The sandbox's shell reports signal N as the status 128 + N. Python's way is -N."""
        signal_number = run.status - 128
        if self.private is not None and 0 < signal_number < signal.NSIG:
            return run._replace(status=-signal_number)
        return run


def why_no_sandbox(scratch: Path) -> str | None:
    """Why no sandbox works here, or None if one does."""
    if sys.platform != "linux":
        return "it needs Linux"
    if not shutil.which("bwrap"):
        return "bwrap was not found (on Debian and Ubuntu, install the package bubblewrap)"
    sandbox = Sandbox(shown=[Path("/bin/sh")], private=[], scratch=scratch)
    do_nothing = ["/bin/sh", "-c", ""]
    ample_limits = Limits(timing.SECONDS_FOR_A_TOOL, memory=256 * MIB)
    run = sandbox.run(do_nothing, text="", limits=ample_limits)
    if not run.status:
        return None
    said = " ".join(run.errors.split()) or "bwrap failed"
    if any(sign in said for sign in APPARMOR_SIGNS):
        return f"{said}. {APPARMOR_REMEDY}"
    return said


def files_of(tool: Path) -> Iterator[Path]:
    """A tool, each link on the way to it, and its installation, wherever that is."""
    yield tool
    if tool.is_symlink():
        # Only this one link is followed. Resolving the target would skip any further links on the way.
        target = tool.parent.resolve() / tool.readlink()
        yield from files_of(Path(os.path.normpath(target)))

    # A tool at PREFIX/bin/tool is installed in PREFIX.
    prefix = tool.parent.parent
    is_in_bin = tool.parent.name == "bin"
    # A link is installed elsewhere. But a virtual environment's Python is a link that needs its own PREFIX.
    is_a_mere_link = tool.is_symlink() and not (prefix / "pyvenv.cfg").exists()
    # For a tool in ~/bin, the folders beside that one are the user's own, and must stay hidden.
    holds_the_home = Path.home().resolve().is_relative_to(prefix.resolve())
    if is_in_bin and not is_a_mere_link and not holds_the_home:
        yield from _matches(prefix, PARTS_OF_A_TOOL)


def _matches(folder: Path, patterns: Sequence[str]) -> list[Path]:
    return [path for pattern in patterns for path in folder.glob(pattern)]
