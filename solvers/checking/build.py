"""Builds a source in a folder of ours, and tells the program's faults from the machine's."""

import os
import re
import shutil
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

from solvers.checking import java
from solvers.checking.languages import HEADERS, JAVA, Language, read_source
from solvers.checking.process import MIB, Limits, MachineError
from solvers.checking.sandbox import Sandbox, files_of
from solvers.checking.source import Source
from solvers.core import system

COMPILER_LIMITS = Limits(seconds=60, memory=2048 * MIB)
_WARNING = re.compile(r"^(?:\S.*: (?:In|At) .*\n)?\S.*: warning: .*\n(?:(?: |\S.*: note: ).*\n)*", re.M)


class CompileError(Exception):
    """The source does not compile. The message is what the compiler said."""


class Build:
    """The compiler, the sandbox and the commands for one source."""

    def __init__(self, source: Source, memory: int, private: Sequence[Path] | None) -> None:
        language, files = source.language, [source.copy, *source.helpers]
        self.source, self.memory, self.folder = source, memory, source.copy.parent
        self.working_folder = Path(mkdtemp(dir=self.folder))
        self.older_standard = ""
        """The standard that it took to compile the program, if the compiler's own would not."""
        self.sanitized: Callable[[], list[str]] = partial(self.compile, with_sanitizers=True)
        """Gives the command of a build with run-time checks."""
        try:
            chosen = system.split_command(os.environ.get(language.variable, ""))
        except ValueError as error:
            raise MachineError(f"cannot read {language.variable}: {error}") from None
        compiler = _find_tool(language, chosen[:1] or language.compilers)
        launcher = _find_tool(language, ["java"]) if language is JAVA else compiler
        self.words = {
            "$compiler": [compiler, *chosen[1:]],
            "$launcher": [launcher],
            "$files": [file.name for file in files],
            "$source": [str(files[0])],
            "$folder": [str(self.folder)],
            "$headers": [str(HEADERS)],
            # javac refuses bytes that are not in its encoding, even in a comment. Latin-1 has every byte.
            "$encoding": ["ISO-8859-1" if "\ufffd" in "".join(map(read_source, files)) else "UTF-8"],
            "$largest_heap": [f"-Xmx{max(16, memory // MIB)}m"],
        }
        in_flags = [Path(path[1]) for flag in chosen[1:] if (path := re.fullmatch(r"[\w=-]*(/.+)", flag))]
        shown = [*files_of(Path(compiler)), *files_of(Path(launcher)), *in_flags, HEADERS, self.folder]
        self.sandbox = Sandbox(shown, private)

    def compile(self, with_sanitizers: bool = False) -> list[str]:
        """The command that runs the program. Raises CompileError."""
        language, limits, name, flags = self.source.language, COMPILER_LIMITS, "main", ""
        if with_sanitizers:  # this build stands still while the program is judged, so the clock means nothing
            limits = limits._replace(seconds=3600, busy_seconds=limits.seconds)
            name, flags = "sanitized", language.sanitizers
        words = self.words | {"$program": [str(self.folder / f"{name}{system.EXECUTABLE_SUFFIX}")]}

        def filled_in(template: str) -> list[str]:
            return [part for word in template.split() for part in words.get(word, [word])]

        errors = []
        for standard in "", *language.older_standards:
            command = filled_in(f"{language.compile} {flags} {standard}")
            if (run := self.sandbox.run(command, "", limits, self.folder)).stopped:
                raise CompileError("The compiler ran out of time or memory.")
            if not run.status:
                break
            errors.append(_WARNING.sub("", run.errors or run.output))
        else:
            raise CompileError(errors[0])
        if not with_sanitizers:
            self.older_standard = standard
        if language is JAVA:
            if not (main := java.main_class(self.source.copy)):
                raise CompileError("No class has the method: public static void main(String[] args)")
            words["$main_class"] = [main]
        return filled_in(language.run)

    def check_the_machine(self) -> None:
        """Raises MachineError if even an empty program fails here, so that no student is blamed for that."""
        language = self.source.language
        folder = Path(mkdtemp(dir=self.folder.parent))
        (file := folder / f"Main{language.suffixes[0]}").write_text(language.empty_program, encoding="utf-8")
        empty = Build(Source(file, language, folder), self.memory, self.sandbox.private)
        try:
            run = empty.sandbox.run(empty.compile(), "", Limits(60, self.memory), empty.working_folder)
            if not (run.status or run.stopped):
                return
            said = "it needs more memory than -m gives" if run.stopped else run.errors or run.output
        except CompileError as error:
            said = str(error)
        where = "here" if self.sandbox.private is None else "in the sandbox (see --no-sandbox)"
        raise MachineError(
            f"even an empty {language.name} program fails {where}: {' '.join(said.split())[:300]}"
        )


def _find_tool(language: Language, names: Sequence[str]) -> str:
    if tool := next(filter(None, map(shutil.which, names)), None):
        return os.path.abspath(tool)  # noqa: PTH100  # a link must keep its name
    is_chosen = os.environ.get(language.variable)
    advice = f"it, or change the variable {language.variable}" if is_chosen else language.where_to_get
    raise MachineError(f"{language.name} needs {names[0]}, which was not found; install {advice}")
