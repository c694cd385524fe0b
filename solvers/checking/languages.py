"""How a program in each language is built, and how it says where it was when it went wrong."""

import os
import re
import shutil
import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from solvers.checking.process import MIB, CannotTryError, Limits, Run, StackRequest, run_command
from solvers.checking.verdicts import decode_output
from solvers.core import system
from solvers.core.reading import read_bytes

MAX_SOURCE_BYTES = 4 * MIB
COMPILER_LIMITS = Limits(seconds=60, memory=2048 * MIB)

VARIABLES = {
    "ONLINE_JUDGE": "1",
    "PYTHONUTF8": "1",
    "PYTHON_COLORS": "0",
    "ASAN_OPTIONS": "handle_abort=1:handle_sigill=1:detect_leaks=0",
    "UBSAN_OPTIONS": "print_stacktrace=1",
}
"""The environment of a program that was built here."""

HEADERS = Path(__file__).resolve().with_name("include")
"""The headers that are supplied to a compiler that lacks them."""

_STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_CLASS = r"\b(?:class|interface|enum|record)\s+([\w$]+)"
_HAS_MAIN = re.compile(r"\bvoid\s+main\s*\(")
_COMPILED_MAIN = re.compile(rb"(?=.*\x00\x04main)(?=.*\(\[Ljava/lang/String;\)V)", re.DOTALL)
"""The name and the signature of `main`, as a class file holds them."""


class MissingCompilerError(CannotTryError):
    pass


class CompileError(Exception):
    """The source does not compile. The message is what the compiler said."""


class Language(ABC):
    """A source is always built from a copy in a folder of ours, under the name that `file_name` gives."""

    name: str
    suffix: str
    comment = r"//[^\n]*|/\*.*?\*/"
    opens_a_file: str
    """The pattern of a line of code that opens a file."""
    stack_request = StackRequest(system.ABORT_SIGNAL)
    has_sanitizers = False

    def file_name(self, text: str) -> str:
        return f"main{self.suffix}"

    @abstractmethod
    def build(self, files: Sequence[Path], memory: int) -> list[str]:
        """The command that runs a file and its helpers. Raises CompileError or MissingCompilerError."""

    def build_sanitized(self, file: Path) -> Sequence[str]:
        """The command of a build with run-time checks, if the language needs one and they are installed."""
        return []

    def helpers(self, file: Path) -> list[Path]:
        """The other files beside this one that are part of its program."""
        return []

    @abstractmethod
    def stack(self, file: Path, run: Run) -> list[int]:
        """The lines of the file that a run was in as it ended, the innermost first."""

    def without_comments(self, text: str) -> str:
        """The code alone, with each line at its old number."""
        pattern = re.compile(f"({_STRING})|{self.comment}", re.DOTALL)
        return pattern.sub(lambda match: match[1] or "\n" * match[0].count("\n"), text)

    def live_lines(self, file: Path) -> dict[int, str]:
        """The code that is compiled, by line number."""
        return dict(enumerate(self.without_comments(read_source(file)).split("\n"), 1))

    def find_tool(self, names: Sequence[str], to_install: str) -> str:
        if tool := next(filter(None, map(shutil.which, names)), None):
            return str(Path(tool).absolute())
        raise MissingCompilerError(f"{self.name} needs {names[0]}, which was not found; install {to_install}")


def read_source(file: Path) -> str:
    """The text of a source. In any encoding the code is ASCII, so only comments are garbled."""
    return re.sub(r"\r\n?", "\n", decode_output(read_bytes(str(file), str(file), MAX_SOURCE_BYTES)))


def _run_compiler(command: Sequence[str], folder: Path) -> Run:
    """A compiler that is ended leaves its temporary files behind, so they go to our own folder."""
    scratch = dict.fromkeys(["TMPDIR", "TMP", "TEMP"], str(folder))
    return run_command(command, "", COMPILER_LIMITS, folder, VARIABLES | scratch)


def _compile(command: Sequence[str], folder: Path) -> None:
    run = _run_compiler(command, folder)
    if run.stopped:
        raise CompileError("The compiler ran out of time or memory.")
    if run.status:
        raise CompileError(run.errors or run.output)


@dataclass
class CFamily(Language):
    name: str
    suffix: str
    variable: str
    """The environment variable that names another compiler."""
    compilers: Sequence[str]
    flags: Sequence[str]
    judges_standard: str

    opens_a_file = r"""\b(?:fopen|freopen)(?:_s)?\s*\((?!\s*NULL)|\b[io]?fstream\b[^>;]*[({]|\.open\s*\("""
    has_sanitizers = True

    def build(self, files: Sequence[Path], memory: int) -> list[str]:
        return self.compile(files[0], "main", ["-O2"])

    def build_sanitized(self, file: Path) -> Sequence[str]:
        checks = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"]
        checks.append("-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE")
        with suppress(CompileError):
            return self.compile(file, "sanitized", ["-g1", "-O0", *checks])
        return []

    def compile(self, file: Path, name: str, flags: list[str]) -> list[str]:
        program = file.with_name(name + system.EXECUTABLE_SUFFIX)
        command = [*self.compiler(file), *flags, "-o", program.name, "-lm", *system.LINKER_FLAGS]
        try:
            _compile(command, file.parent)
        except CompileError as error:
            # The judge's older standard allows `gets`, and names such as `size` and `data`.
            try:
                _compile([*command, f"-std={self.judges_standard}"], file.parent)
            except CompileError:
                raise error from None
        return [str(program)]

    def compiler(self, file: Path) -> list[str]:
        try:
            chosen = system.split_command(os.environ.get(self.variable, ""))
        except ValueError as error:
            raise MissingCompilerError(f"cannot read {self.variable}: {error}") from None
        advice = f"it, or change the variable {self.variable}" if chosen else system.WHERE_TO_GET_GCC
        tool = self.find_tool(chosen[:1] or self.compilers, advice)
        flags = ["-w", "-DONLINE_JUDGE", "-idirafter", str(HEADERS), *self.flags]
        return [tool, *chosen[1:], *flags, file.name]

    def stack(self, file: Path, run: Run) -> list[int]:
        report = re.search(r"^.*(?:: runtime error: |ERROR: AddressSanitizer).*\n(?:.+\n)*", run.errors, re.M)
        return list(map(int, re.findall(rf"\b{re.escape(file.name)}:([0-9]+)", report[0]))) if report else []

    def live_lines(self, file: Path) -> dict[int, str]:
        """The preprocessor drops what stands under `#ifndef ONLINE_JUDGE` and the like."""
        lines: dict[int, str] = {}
        number, is_ours = 0, False
        run = _run_compiler([*self.compiler(file), "-E"], file.parent)
        for line in run.output.split("\n"):
            if marker := re.match(r'# ([0-9]+) "(.*)"', line):
                number, is_ours = int(marker[1]), marker[2] == file.name
                continue
            if is_ours:
                lines[number] = lines.get(number, "") + line
            number += 1
        return lines


class Java(Language):
    name = "Java"
    opens_a_file = (
        r"""new\s+(?:java\.io\.)?(?:File(?:Reader|Writer|InputStream|OutputStream)?\s*\((?!\s*FileDescriptor)"""
        r"""|Print(?:Stream|Writer)\s*\(\s*")|\bFiles\.\w+\s*\("""
    )
    stack_request = StackRequest(system.THREAD_DUMP_SIGNAL, b"JNI global ref")

    def file_name(self, text: str) -> str:
        """A Java file must be named after its public class, if it has one at the top level."""
        code = self.code(text)
        for public in re.finditer(rf"\bpublic\s+(?:\w+\s+)*?{_CLASS}", code):
            if code.count("{", 0, public.start()) == code.count("}", 0, public.start()):
                return f"{public[1]}.java"
        return "Main.java"

    def code(self, text: str) -> str:
        return re.sub(_STRING, "", self.without_comments(text))

    def helpers(self, file: Path) -> list[Path]:
        """The files with no `main` that are named after a class which the program uses but lacks."""
        helpers: list[Path] = []
        code = self.code(read_source(file))
        while _HAS_MAIN.search(code):
            lacking = set(re.findall(r"[\w$]+", code)).difference(re.findall(_CLASS, code))
            named = (path for path in sorted(file.parent.glob("*.java")) if path.stem in lacking)
            if not (helper := next(filter(self.is_a_helper, named), None)):
                break
            helpers.append(helper)
            code += self.code(read_source(helper))
        return helpers

    def is_a_helper(self, file: Path) -> bool:
        code = self.code(read_source(file))
        return file.stem in re.findall(_CLASS, code) and not _HAS_MAIN.search(code)

    def build(self, files: Sequence[Path], memory: int) -> list[str]:
        javac, java = (self.find_tool([name], system.WHERE_TO_GET_JAVA) for name in ("javac", "java"))
        file, classes = files[0], files[0].with_name("classes")
        classes.mkdir()  # JDK 8 does not make it
        # javac refuses bytes that are not in its encoding, even in a comment. Latin-1 has every byte.
        encoding = "ISO-8859-1" if any("\ufffd" in read_source(path) for path in files) else "UTF-8"
        flags = ["-J-XX:-UsePerfData", "-encoding", encoding, "-nowarn", "-d", classes.name]
        _compile([javac, *flags, *(path.name for path in files)], file.parent)
        mains = [path for path in sorted(classes.rglob("*.class")) if _COMPILED_MAIN.match(path.read_bytes())]
        if not mains:
            raise CompileError("No class has the method: public static void main(String[] args)")
        main = next((path for path in mains if path.stem == file.stem), mains[0])
        # A small heap that grows on demand keeps uncollected garbage from counting as memory in use.
        heap = ["-XX:+UseSerialGC", "-Xms16m", f"-Xmx{max(16, memory // MIB)}m"]
        options = [*heap, "-Xss8m", "-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-cp", str(classes)]
        return [java, *options, ".".join(main.relative_to(classes).with_suffix("").parts)]

    def stack(self, file: Path, run: Run) -> list[int]:
        dump = run.output.partition("Full thread dump")[2] if run.stopped else run.errors
        innermost = dump.rpartition("Exception in thread")[2].rpartition("Caused by: ")[2]
        return list(map(int, re.findall(rf"\tat .*\({re.escape(file.name)}:([0-9]+)\)", innermost)))


class Python(Language):
    name = "Python"
    suffix = ".py"
    comment = r"#[^\n]*"
    opens_a_file = r"\bopen\s*\((?!\s*(?:[01]\b|sys\.))|\.(?:read|write)_text\s*\("

    def build(self, files: Sequence[Path], memory: int) -> list[str]:
        _compile([sys.executable, "-m", "py_compile", files[0].name], files[0].parent)
        return [sys.executable, "-X", "faulthandler", str(files[0])]

    def stack(self, file: Path, run: Run) -> list[int]:
        # Since Python 3.14, the fault handler prints the interpreter's own stack below the program's.
        errors = run.errors.partition("Current thread's C stack trace")[0]
        *before, last_stack = re.split(r"\(most recent call (first|last)\):", errors)
        lines = list(map(int, re.findall(rf'File "{re.escape(str(file))}", line ([0-9]+)', last_stack)))
        return lines[::-1] if before[-1:] == ["last"] else lines


_CPP = CFamily("C++", ".cpp", "CXX", ["g++", "clang++"], system.CPP_FLAGS, "gnu++11")

LANGUAGES: dict[str, Language] = {
    ".c": CFamily("C", ".c", "CC", ["gcc", "clang"], [], "gnu89"),
    **dict.fromkeys([".cpp", ".cc", ".cxx", ".c++", ".C"], _CPP),
    ".java": Java(),
    ".py": Python(),
}


def language_of(path: Path) -> Language | None:
    return LANGUAGES.get(path.suffix) or LANGUAGES.get(path.suffix.lower())
