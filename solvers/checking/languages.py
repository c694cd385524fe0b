"""How a program in each language is built, and how it says where it was when it went wrong."""

import re
import shutil
import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from solvers.checking.process import MIB, Limits, Run, StackRequest, run_command
from solvers.core import system

COMPILER_LIMITS = Limits(seconds=60, memory=2048 * MIB)

VARIABLES = {
    "ONLINE_JUDGE": "1",
    "PYTHONUTF8": "1",
    "PYTHON_COLORS": "0",
    "ASAN_OPTIONS": "handle_abort=1:handle_sigill=1:detect_leaks=0",
    "UBSAN_OPTIONS": "print_stacktrace=1",
}
"""The environment of a program that was built here."""

_STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_MAIN_METHOD = re.compile(rb"(?=.*\x00\x04main)(?=.*\(\[Ljava/lang/String;\)V)", re.DOTALL)
"""The name and the signature of `main`, as a class file holds them."""


class MissingCompilerError(Exception):
    pass


class CompileError(Exception):
    """The source does not compile. The message is what the compiler said."""


class Language(ABC):
    """A source is always built from a copy in a folder of ours, under the name that `file_name` gives."""

    name: str
    comment = r"//[^\n]*|/\*.*?\*/"
    opens_a_file: str
    """The pattern of a line of code that opens a file."""
    stack_request = StackRequest(system.ABORT_SIGNAL)
    has_sanitizers = False

    @abstractmethod
    def file_name(self, text: str) -> str: ...

    @abstractmethod
    def build(self, file: Path, memory: int) -> list[str]:
        """Compiles the file, and returns its command. Raises CompileError or MissingCompilerError."""

    def build_for_debugging(self, file: Path, command: Sequence[str]) -> Sequence[str]:
        """The command for a build that prints its stack when it crashes or is asked to."""
        return command

    @abstractmethod
    def stack(self, file: Path, run: Run) -> list[int]:
        """The lines of the file that a run was in as it ended, the innermost first."""

    def prepared(self, text: str) -> str:
        """The text as it is copied, in UTF-8."""
        return text

    def without_comments(self, text: str) -> str:
        """The code alone, with each line at its old number."""
        pattern = re.compile(f"({_STRING})|{self.comment}", re.DOTALL)
        return pattern.sub(lambda match: match[1] or "\n" * match[0].count("\n"), text)

    def live_lines(self, file: Path) -> dict[int, str]:
        """The code that is compiled, by line number."""
        return dict(enumerate(self.without_comments(file.read_text(encoding="utf-8")).split("\n"), 1))

    def find_tool(self, names: Sequence[str], to_install: str) -> str:
        if tool := next(filter(None, map(shutil.which, names)), None):
            return tool
        raise MissingCompilerError(f"{self.name} needs {names[0]}, which was not found; install {to_install}")


def _compile(command: Sequence[str], folder: Path) -> None:
    run = run_command(command, "", COMPILER_LIMITS, folder, VARIABLES)
    if run.stopped:
        raise CompileError("The compiler ran out of time or memory.")
    if run.status:
        raise CompileError(run.errors or run.output)


@dataclass
class CFamily(Language):
    name: str
    suffix: str
    compilers: Sequence[str]
    judges_standard: str

    opens_a_file = r"""\b(?:fopen|freopen)(?:_s)?\s*\((?!\s*NULL)|\b[io]?fstream\b[^>;]*[({]|\.open\s*\("""
    has_sanitizers = True

    def file_name(self, text: str) -> str:
        return f"main{self.suffix}"

    def build(self, file: Path, memory: int) -> list[str]:
        return self.compile(file, "main", ["-O2"])

    def build_for_debugging(self, file: Path, command: Sequence[str]) -> Sequence[str]:
        checks = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"]
        return self.compile(file, "sanitized", ["-g", "-O0", *checks])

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
        return [self.find_tool(self.compilers, system.WHERE_TO_GET_GCC), "-w", "-DONLINE_JUDGE", file.name]

    def stack(self, file: Path, run: Run) -> list[int]:
        report = re.search(r"^.*(?:: runtime error: |ERROR: AddressSanitizer).*\n(?:.+\n)*", run.errors, re.M)
        return list(map(int, re.findall(rf"\b{re.escape(file.name)}:([0-9]+)", report[0]))) if report else []

    def live_lines(self, file: Path) -> dict[int, str]:
        """The preprocessor drops what stands under `#ifndef ONLINE_JUDGE` and the like."""
        lines: dict[int, str] = {}
        number, is_ours = 0, False
        run = run_command([*self.compiler(file), "-E"], "", COMPILER_LIMITS, file.parent)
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
        code = re.sub(_STRING, "", self.without_comments(text))
        for public in re.finditer(r"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\w$]+)", code):
            if code.count("{", 0, public.start()) == code.count("}", 0, public.start()):
                return f"{public[1]}.java"
        return "Main.java"

    def build(self, file: Path, memory: int) -> list[str]:
        javac, java = (self.find_tool([name], system.WHERE_TO_GET_JAVA) for name in ("javac", "java"))
        _compile([javac, "-encoding", "UTF-8", "-nowarn", "-d", "classes", file.name], file.parent)
        classes = file.with_name("classes")
        mains = [path for path in sorted(classes.rglob("*.class")) if _MAIN_METHOD.match(path.read_bytes())]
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
    comment = r"#[^\n]*"
    opens_a_file = r"\bopen\s*\((?!\s*(?:[01]\b|sys\.))|\.(?:read|write)_text\s*\("

    def file_name(self, text: str) -> str:
        return "main.py"

    def prepared(self, text: str) -> str:
        return re.sub(r"\A((?:.*\n)??[ \t]*#.*coding[:=][ \t]*)[-\w.]+", r"\1utf-8", text)

    def build(self, file: Path, memory: int) -> list[str]:
        _compile([sys.executable, "-m", "py_compile", file.name], file.parent)
        return [sys.executable, "-X", "faulthandler", str(file)]

    def stack(self, file: Path, run: Run) -> list[int]:
        # Since Python 3.14, the fault handler prints the interpreter's own stack below the program's.
        errors = run.errors.partition("Current thread's C stack trace")[0]
        *before, last_stack = re.split(r"\(most recent call (first|last)\):", errors)
        lines = list(map(int, re.findall(rf'File "{re.escape(str(file))}", line ([0-9]+)', last_stack)))
        return lines[::-1] if before[-1:] == ["last"] else lines


_CPP = CFamily("C++", ".cpp", ["g++", "clang++"], "gnu++11")

LANGUAGES: dict[str, Language] = {
    ".c": CFamily("C", ".c", ["gcc", "clang"], "gnu89"),
    **dict.fromkeys([".cpp", ".cc", ".cxx", ".c++", ".C"], _CPP),
    ".java": Java(),
    ".py": Python(),
}


def language_of(path: Path) -> Language | None:
    return LANGUAGES.get(path.suffix) or LANGUAGES.get(path.suffix.lower())
