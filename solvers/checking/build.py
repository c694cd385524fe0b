"""Builds a source in a folder of ours, and tells the program's faults from the machine's."""

import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import mkdtemp

from solvers.checking import java
from solvers.checking.languages import HEADERS, JAVA, Language, read_source
from solvers.checking.process import MIB, Limits, MachineError
from solvers.checking.sandbox import Sandbox, files_of
from solvers.core import system

COMPILER_LIMITS = Limits(seconds=60, memory=2048 * MIB)
_WARNING = re.compile(r"^(?:\S.*: (?:In|At) .*\n)?\S.*: warning: .*\n(?:(?: |\S.*: note: ).*\n)*", re.M)


class CompileError(Exception):
    """The source does not compile. The message is what the compiler said."""


class Build:
    """The program of some files, of which the first is the main one. They are alone in their folder."""

    def __init__(
        self, language: Language, files: Sequence[Path], memory: int, private: Sequence[Path] | None
    ) -> None:
        self.language, self.memory = language, memory
        self.files, self.folder = files, files[0].parent
        self.working_folder = Path(mkdtemp(dir=self.folder))
        self.older_standard: str | None = None
        """The standard that it took to compile the program, if the compiler's own would not."""
        try:
            chosen = system.split_command(os.environ.get(language.variable, ""))
        except ValueError as error:
            raise MachineError(f"cannot read {language.variable}: {error}") from None
        advice = f"it, or change the variable {language.variable}" if chosen else language.where_to_get
        compiler = self._find_tool(chosen[:1] or language.compilers, advice)
        launcher = self._find_tool(["java"], advice) if language is JAVA else compiler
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

    def _find_tool(self, names: Sequence[str], to_install: str) -> str:
        if tool := next(filter(None, map(shutil.which, names)), None):
            return os.path.abspath(tool)  # noqa: PTH100  # a link must keep its name
        raise MachineError(
            f"{self.language.name} needs {names[0]}, which was not found; install {to_install}"
        )

    def compile(self, with_sanitizers: bool = False) -> list[str]:
        """The command that runs the program. Raises CompileError."""
        language, limits, name, flags = self.language, COMPILER_LIMITS, "main", ""
        if with_sanitizers:  # this build stands still while the program is judged, so the clock means nothing
            limits = limits._replace(seconds=3600, busy_seconds=limits.seconds)
            name, flags = "sanitized", language.sanitizers
        words = self.words | {"$program": [str(self.folder / f"{name}{system.EXECUTABLE_SUFFIX}")]}

        def filled_in(template: str) -> list[str]:
            return [part for word in template.split() for part in words.get(word, [word])]

        errors = []
        for standard in "", *language.older_standards:
            run = self.sandbox.run(
                filled_in(f"{language.compile} {flags} {standard}"), "", limits, self.folder
            )
            if run.stopped:
                raise CompileError("The compiler ran out of time or memory.")
            if not run.status:
                break
            errors.append(_WARNING.sub("", run.errors or run.output))
        else:
            raise CompileError(errors[0])
        if standard and not with_sanitizers:
            self.older_standard = standard
        if language is JAVA:
            if not (main := java.main_class(self.files[0])):
                raise CompileError("No class has the method: public static void main(String[] args)")
            words["$main_class"] = [main]
        return filled_in(language.run)

    def check_the_machine(self) -> None:
        """Raises MachineError if even an empty program fails here, so that no student is blamed for that."""
        language = self.language
        file = Path(mkdtemp(dir=self.folder.parent), f"Main{language.suffixes[0]}")
        file.write_text(language.empty_program, encoding="utf-8")
        empty = Build(language, [file], self.memory, self.sandbox.private)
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
