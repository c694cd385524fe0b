"""Keeps a program, and its compiler, away from the user's variables, files and network."""

import os
import shutil
import signal
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from solvers.checking.process import MIB, Limits, Run, run_command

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
    "ASAN_OPTIONS": "handle_abort=1:handle_sigill=1:handle_sigtrap=1:detect_leaks=0",
    "UBSAN_OPTIONS": "print_stacktrace=1",
}
SYSTEM = ["usr", "bin", "lib*", "nix/store", "etc/ld.so.*", "etc/alternatives", "etc/java*", "etc/crypto-*"]
PARTS_OF_A_TOOL = ["bin", "lib*", "include", "conf", "jre", "*-linux-*", "pyvenv.cfg"]
"""What a tool needs of the folder that it is installed in. The user may keep other things there."""
_ISOLATION = ["--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev"]


class Sandbox:
    """Bubblewrap, showing only the system and the given paths, read-only, but none of the private folders.

    If `private` is None, nothing is hidden, and a command gets only the clean environment.
    """

    def __init__(self, shown: Iterable[Path], private: Sequence[Path] | None) -> None:
        self.private = private
        self.mounts: dict[Path, list[str]] = {}
        if private is None:
            return
        for path in filter(os.path.exists, [*_matches(Path("/"), SYSTEM), *shown]):
            real = path.resolve()
            self.mounts[path] = ["--symlink", str(real), str(path)]
            self.mounts[real] = ["--ro-bind", str(real), str(real)]
        for path in filter(Path.is_dir, map(Path.resolve, private)):
            self.mounts[path] = ["--tmpfs", str(path)]
        for path in sorted(self.mounts):  # a mount is needed only where it changes what is seen
            if self._shows(path) == self._shows(path.parent):
                del self.mounts[path]

    def _shows(self, path: Path) -> bool:
        nearest = next((self.mounts[each] for each in (path, *path.parents) if each in self.mounts), None)
        return nearest is not None and nearest[0] != "--tmpfs"

    def run(
        self, command: Sequence[str], text: str, limits: Limits, folder: Path, stack_signal: int | None = None
    ) -> Run:
        """Runs a command in a folder, which is the only place where it can write."""
        environment = {name: value for name, value in os.environ.items() if name in KEPT_VARIABLES}
        environment |= FIXED_VARIABLES | dict.fromkeys(["TMPDIR", "TMP", "TEMP"], str(folder))
        if self.private is None:
            return run_command(command, text, limits, folder, environment, stack_signal)
        words = ["bwrap", *_ISOLATION, *(word for path in sorted(self.mounts) for word in self.mounts[path])]
        words += ["--bind", str(folder), str(folder), "--chdir", str(folder)]
        for path in "/", "/dev", *(str(path) for path in self.mounts if not self._shows(path)):
            words += ["--remount-ro", path]
        run = run_command([*words, "--", *command], text, limits, folder, environment, stack_signal)
        # Bubblewrap reports a signal as a shell does.
        return run._replace(status=128 - run.status) if 0 < run.status - 128 < signal.NSIG else run


def why_no_sandbox(folder: Path) -> str | None:
    """Why no sandbox works here, or None if one does. It is tried in the given folder."""
    if sys.platform != "linux":
        return "it needs Linux"
    if not shutil.which("bwrap"):
        return "bwrap was not found (on Debian and Ubuntu, install the package bubblewrap)"
    run = Sandbox([Path("/bin/sh")], []).run(["/bin/sh", "-c", ""], "", Limits(30, 256 * MIB), folder)
    return (run.errors.strip() or "bwrap failed") if run.status else None


def files_of(tool: Path) -> Iterator[Path]:
    """A tool, each link on the way to it, and its installation, wherever that is."""
    yield tool
    if tool.is_symlink():
        yield from files_of(Path(os.path.normpath(tool.parent.resolve() / tool.readlink())))
    prefix = tool.parent.parent
    is_installed = not tool.is_symlink() or (prefix / "pyvenv.cfg").exists()
    holds_the_home = Path.home().resolve().is_relative_to(prefix.resolve())
    if is_installed and tool.parent.name == "bin" and not holds_the_home:
        yield from _matches(prefix, PARTS_OF_A_TOOL)


def _matches(folder: Path, patterns: Sequence[str]) -> list[Path]:
    return [path for pattern in patterns for path in folder.glob(pattern)]
