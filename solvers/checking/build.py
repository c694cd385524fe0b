"""Builds a source in a folder of ours, and tells the program's faults from the machine's."""

import os
import re
import shutil
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from solvers.checking import java, timing
from solvers.checking.errors import MachineError
from solvers.checking.languages import HEADERS, JAVA, Language, language_of, read_source
from solvers.checking.process import MIB, Limit, Limits, Run
from solvers.checking.sandbox import Sandbox, files_of
from solvers.checking.source import Source
from solvers.core import system

COMPILER_LIMITS = Limits(timing.SECONDS_FOR_A_TOOL, memory=2048 * MIB)
SANITIZER_LIMITS = COMPILER_LIMITS._replace(
    seconds=timing.SECONDS_FOR_A_PAUSED_BUILD, busy_seconds=timing.SECONDS_FOR_A_TOOL
)
SMALLEST_HEAP_MIB = 16
"""`JAVA.run` starts the heap at this size, with `-Xms16m`. Java refuses a limit on the heap below that."""
MOST_CHARACTERS_OF_A_FAULT = 300
"""How much a one-line message quotes of what a broken tool said."""

_WARNING = re.compile(
    r"""^(?: \S.*:\ (?:In|At)\ .*\n )?   # the function that it is in
        \S.*:\ warning:\ .*\n
        (?: (?:\ |\S.*:\ note:\ ).*\n )*  # the quoted code, and the notes""",
    re.MULTILINE | re.VERBOSE,
)
"""One whole warning of a compiler. Warnings are cut from its messages, so that the errors stand out."""
_CHOOSES_A_STANDARD = re.compile(r"--?(?:std\b|ansi$)")
_PATH_IN_A_FLAG = re.compile(r"[\w=-]*(?P<path>/.+)")
"""A flag that ends in an absolute path, such as `-I/opt/include`."""
_LINE_MARKER = re.compile(r'# (?P<number>[0-9]+) "(?P<file>.*)"')
"""How the preprocessor says which line of which file comes next."""


class CompileError(Exception):
    """The source does not compile."""

    def __init__(self, reason: str, errors: str = "") -> None:
        super().__init__(reason)
        self.errors = errors
        """What the compiler said."""
        self.without_helpers = self
        """The error that the source gives by itself. It is this same error, unless helpers were tried."""


class Executable(NamedTuple):
    """A program that has been built."""

    build: "Build"
    command: Sequence[str]
    sandbox: Sandbox
    copy: Path
    """The copy of the source that it was built from."""
    older_standard: str = ""
    """The standard that it took to compile the program, if the usual one would not."""
    helpers: Sequence[Path] = ()
    """The helpers that it needed."""


class Build:
    """The tools for one source. Each attempt to compile it gets a new folder."""

    def __init__(
        self, source: Source, helpers: Sequence[Path], memory: int, private: Sequence[Path] | None
    ) -> None:
        language = source.language
        self.source = source
        self.language = language
        self.helpers = helpers
        self.memory = memory
        self.private = private
        self.early_sanitized_build: Future[Executable] | None = None
        """The build with run-time checks, if it was started before it was needed."""

        chosen = _chosen_command(language)
        if chosen:
            chosen_name, *flags = chosen
            compiler = _find_tool(language, [chosen_name])
        else:
            flags = []
            compiler = _find_tool(language, language.compilers)
        self.compiler = [compiler, *flags]
        self.launcher = _find_tool(language, ["java"]) if language is JAVA else compiler
        self.standards = _standards_to_try(language, flags)
        self.shown = [*files_of(Path(compiler)), *files_of(Path(self.launcher)), *_paths_in(flags), HEADERS]
        """The paths that the tools need, and that the sandbox must therefore show."""

    def compile(self) -> Executable:
        """Raises CompileError."""
        return self._alone_or_with_helpers(flags="", limits=COMPILER_LIMITS)

    def start_with_sanitizers(self, threads: ThreadPoolExecutor) -> None:
        """Starts the build with run-time checks in the background, so that `sanitized` has less to wait."""
        self.early_sanitized_build = threads.submit(self._compile_with_sanitizers)

    def sanitized(self) -> Executable:
        """The program built with run-time checks. Raises CompileError."""
        if self.early_sanitized_build:
            return self.early_sanitized_build.result()
        return self._compile_with_sanitizers()

    def _compile_with_sanitizers(self) -> Executable:
        return self._alone_or_with_helpers(flags=self.language.sanitizers, limits=SANITIZER_LIMITS)

    def _alone_or_with_helpers(self, flags: str, limits: Limits) -> Executable:
        """Compiles the source alone. Only if that fails does it need its helpers, and they are added."""
        try:
            return self._compile([], flags, limits)
        except CompileError as error:
            if not self.helpers:
                raise
            first_error = error  # Python forgets the name `error` as this block ends
        try:
            return self._compile(self.helpers, flags, limits)
        except CompileError as error:
            error.without_helpers = first_error
            raise

    def _compile(self, helpers: Sequence[Path], flags: str, limits: Limits) -> Executable:
        copies = self.source.copy(helpers)
        copy_of_source = copies[0]
        folder = copy_of_source.parent
        sandbox = self._sandbox_for(folder)
        usual_standard = self.standards[0]
        errors: list[str] = []
        for standard in self.standards:
            compile_command = self._filled_in(f"{self.language.compile} {flags} {standard}", copies)
            run = sandbox.run_compiler(compile_command, limits, folder)
            _raise_if_over_a_limit(run, limits)
            if run.status == 0:
                older_standard = "" if standard == usual_standard else standard
                run_command = self._filled_in(self.language.run, copies)
                return Executable(self, run_command, sandbox, copy_of_source, older_standard, helpers)
            errors.append(_WARNING.sub("", run.errors or run.output))
        # The usual standard's errors are the ones to show. An older one would also object to sound new code.
        raise CompileError("it does not compile", errors[0])

    def _sandbox_for(self, folder: Path) -> Sandbox:
        return Sandbox([*self.shown, folder], self.private, self.source.scratch)

    def _filled_in(self, template: str, copies: Sequence[Path]) -> list[str]:
        """A command of the language's, for these copies of the source and its helpers."""
        copy_of_source = copies[0]
        folder = copy_of_source.parent
        # A header has no language. The compiler is not given it, but finds it through `#include`.
        files_to_compile = [copy.name for copy in copies if language_of(copy)]
        words = {
            "$compiler": self.compiler,
            "$launcher": [self.launcher],
            "$files": files_to_compile,
            "$source": [str(copy_of_source)],
            "$folder": [str(folder)],
            "$program": [str(folder / f"main{system.EXECUTABLE_SUFFIX}")],
            "$headers": [str(HEADERS)],
        }
        if self.language is JAVA:
            # javac refuses bytes that are not in its encoding, even in a comment. Latin-1 has every byte.
            is_utf8 = all(map(_is_utf8, copies))
            words["$encoding"] = ["UTF-8" if is_utf8 else "ISO-8859-1"]
            heap_mib = max(SMALLEST_HEAP_MIB, self.memory // MIB)
            words["$largest_heap"] = [f"-Xmx{heap_mib}m"]
            words["$main_class"] = [java.main_class(copy_of_source)]
        command = []
        for word in template.split():
            if word in words:
                command.extend(words[word])
            else:
                command.append(word)
        return command

    def compiled_lines(self, executable: Executable) -> set[int]:
        """The numbers of the source's lines that the preprocessor passes on to the compiler."""
        if not self.language.preprocess:
            return set()
        standard = executable.older_standard or self.standards[0]
        command = self._filled_in(f"{self.language.preprocess} {standard}", [executable.copy])
        run = executable.sandbox.run_compiler(command, COMPILER_LIMITS, executable.copy.parent)
        numbers = set()
        file, number = "", 0
        for line in run.output.split("\n"):
            if marker := _LINE_MARKER.match(line):
                file, number = marker["file"], int(marker["number"])
                continue
            if file == executable.copy.name and line.strip():
                numbers.add(number)
            number += 1
        return numbers

    def check_the_machine(self) -> None:
        """Raises MachineError if even an empty program fails here, so that no student is blamed for that."""
        if fault := self._fault_of_an_empty_program():
            where = "here" if self.private is None else "in the sandbox (see --no-sandbox)"
            on_one_line = " ".join(fault.split())[:MOST_CHARACTERS_OF_A_FAULT]
            raise MachineError(f"even an empty {self.language.name} program fails {where}: {on_one_line}")

    def _fault_of_an_empty_program(self) -> str | None:
        language, scratch = self.language, self.source.scratch
        file = Path(mkdtemp(dir=scratch), f"Main{language.suffixes[0]}")
        file.write_text(language.empty_program, encoding="utf-8")
        try:
            source = Source(file, language, scratch)
            build = Build(source, helpers=[], memory=self.memory, private=self.private)
            empty = build.compile()
        except CompileError as error:
            return error.errors or str(error)
        program = Path(empty.command[0])
        if program.exists() and not os.access(program, os.X_OK):
            raise MachineError(
                f"no program can run from the temporary folder {scratch.parent}, which seems to be mounted "
                "noexec; name another folder in the variable TMPDIR"
            )
        limits = Limits(timing.SECONDS_FOR_A_TOOL, self.memory)
        run = empty.sandbox.run(empty.command, text="", limits=limits, is_metered=True)
        if run.exceeded is Limit.MEMORY:
            return "it needs more memory than -m gives"
        if run.exceeded:
            return "it does not finish"
        if run.status:
            return run.errors or run.output or system.describe_exit(run.status)
        return None


def _raise_if_over_a_limit(run: Run, limits: Limits) -> None:
    # When the system stops a file from growing, the compiler may delete it before we have seen it.
    was_stopped_writing = run.status and "File size limit exceeded" in run.errors
    if run.exceeded is Limit.FILES or was_stopped_writing:
        raise CompileError(
            f"compiling it writes more than {limits.files // MIB} MiB. Is a huge array given initial values?"
        )
    if run.exceeded:
        raise CompileError("the compiler ran out of time or memory")


def _chosen_command(language: Language) -> list[str]:
    """The compiler and the flags that the user has put in a variable such as CXX. It may be empty."""
    try:
        return system.split_command(os.environ.get(language.variable, ""))
    except ValueError as error:
        raise MachineError(f"cannot read {language.variable}: {error}") from None


def _standards_to_try(language: Language, users_flags: Sequence[str]) -> list[str]:
    """The flag that each attempt to compile adds, with the usual standard first."""
    if any(map(_CHOOSES_A_STANDARD.match, users_flags)):
        return [""]  # the user's choice stands, so there is one attempt, and it adds no flag
    return [language.usual_standard, *language.older_standards]


def _paths_in(flags: Sequence[str]) -> list[Path]:
    matches = map(_PATH_IN_A_FLAG.fullmatch, flags)
    return [Path(match["path"]) for match in matches if match]


def _is_utf8(file: Path) -> bool:
    """Whether a file decodes cleanly. `read_source` puts a special character in place of any bad byte."""
    return "\N{REPLACEMENT CHARACTER}" not in read_source(file)


def _find_tool(language: Language, names: Sequence[str]) -> str:
    for name in names:
        if tool := shutil.which(name):
            # Links are not followed, since a tool such as clang++ acts on the name by which it is called.
            return os.path.abspath(tool)  # noqa: PTH100
    if os.environ.get(language.variable):
        advice = f"install it, or change the variable {language.variable}"
    else:
        advice = f"install {language.where_to_get}"
    raise MachineError(f"{language.name} needs {names[0]}, which was not found; {advice}")
