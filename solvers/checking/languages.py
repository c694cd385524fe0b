"""How a program in each language is built and run, and how it says where it was when it went wrong."""

import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from solvers.checking.process import MIB, Run
from solvers.checking.verdicts import decode_output
from solvers.core import system
from solvers.core.reading import read_bytes

MAX_SOURCE_BYTES = 4 * MIB
HEADERS = Path(__file__).resolve().with_name("include")
"""The headers that are supplied to a compiler that lacks them."""
_IN_DOUBLE_QUOTES = r'"(?:\\.|[^"\\\n])*"'
_IN_SINGLE_QUOTES = r"'(?:\\.|[^'\\\n])*'"
STRING = f"{_IN_DOUBLE_QUOTES}|{_IN_SINGLE_QUOTES}"
"""The pattern of a string. Between its quotes stand escapes, such as a quoted quote, and plain characters."""


@dataclass(frozen=True)
class Language:
    """A programming language and its commands. `Build` fills in each word that begins with `$`."""

    name: str
    suffixes: Sequence[str]
    compilers: Sequence[str]
    """The compilers to look for. The first that is installed is used."""
    compile: str
    """The command that builds a program."""
    run: str
    """The command that starts the program once it is built."""
    empty_program: str
    """A program that must work on any sound machine. It may sleep, to give us time to see its memory."""
    opens_a_file: str
    """The pattern of a line of code that opens a file."""
    stack: Callable[[Path, Run], list[str]]
    """Gives the numbers of a file's lines that a run was in as it ended, the innermost first."""
    stack_signal: int | None = system.ABORT_SIGNAL
    """The signal that makes a running program print its stack."""
    comment: str = r"//[^\n]*|/\*.*?\*/"
    """The pattern of a comment. Most languages have C's two forms."""
    where_to_get: str = system.WHERE_TO_GET_GCC
    variable: str = ""
    """The environment variable that names another compiler."""
    usual_standard: str = ""
    """The flag for the standard that is tried first, if that is not the compiler's own."""
    older_standards: Sequence[str] = ()
    """They are tried in order, if the usual standard refuses a program."""
    sanitizers: str = ""
    """The flags for a build with run-time checks, if the language needs one."""
    preprocess: str = ""
    """The command that prints the source without the parts that an `#if` leaves out."""

    def without_comments(self, text: str) -> str:
        """The code alone, with each line at its old number."""

        def replacement(match: re.Match[str]) -> str:
            if match["string"]:
                return match["string"]
            line_ends_in_comment = match[0].count("\n")
            return "\n" * line_ends_in_comment

        # Strings are matched too, so that a "//" inside one is not taken for a comment.
        return re.sub(f"(?P<string>{STRING})|{self.comment}", replacement, text, flags=re.DOTALL)

    def code_in(self, file: Path) -> str:
        """A file's code, without its comments and its strings."""
        return re.sub(STRING, "", self.without_comments(read_source(file)))


def _sanitizer_stack(file: Path, run: Run) -> list[str]:
    # The first paragraph of a report has the stack. Later ones say where the memory was allocated.
    headline = r"^.*(?:: runtime error: |ERROR: AddressSanitizer).*\n"
    filled_lines = r"(?:.+\n)*"
    paragraph = re.search(headline + filled_lines, run.errors, re.MULTILINE)
    if not paragraph:
        return []
    return re.findall(rf"\b{re.escape(file.name)}:([0-9]+)", paragraph.group())


def _java_stack(file: Path, run: Run) -> list[str]:
    if run.exceeded:  # we asked for the stack, and Java prints that on standard output
        _, _, stacks = run.output.partition("Full thread dump")
    else:
        stacks = run.errors
    # One exception may wrap another. The one at the root of the trouble is printed last.
    last_exception = _after_the_last("Exception in thread", stacks)
    root_cause = _after_the_last("Caused by: ", last_exception)
    return re.findall(rf"\tat .*\({re.escape(file.name)}:([0-9]+)\)", root_cause)


def _python_stack(file: Path, run: Run) -> list[str]:
    # Since Python 3.14, the fault handler prints the interpreter's own stack below the program's.
    errors, _, _ = run.errors.partition("Current thread's C stack trace")
    # A traceback says "most recent call last", and the fault handler says "most recent call first".
    last_stack = _after_the_last("(most recent call ", errors)
    is_innermost_last = last_stack.startswith("last")
    lines = re.findall(rf'File "{re.escape(str(file))}", line ([0-9]+)', last_stack)
    return lines[::-1] if is_innermost_last else lines


def _after_the_last(marker: str, text: str) -> str:
    """What follows the last marker in a text, or the whole text if it has none."""
    _, _, rest = text.rpartition(marker)
    return rest


C = Language(
    name="C",
    suffixes=[".c"],
    compilers=["gcc", "clang"],
    variable="CC",
    # With -idirafter, our headers are searched last, so they serve only where the compiler has none.
    compile=f"$compiler -O2 -DONLINE_JUDGE -idirafter $headers $files -o $program -lm {system.LINKER_FLAGS}",
    preprocess="$compiler -E -O2 -DONLINE_JUDGE -idirafter $headers $files",
    older_standards=["-std=gnu11", "-std=gnu89"],
    # The checks that are left out slow the build, and seldom matter in a search.
    sanitizers="-O0 -g1 -fsanitize=address,undefined -fno-sanitize=alignment,vptr,pointer-overflow "
    "-fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS "
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
    run="$program",
    empty_program="#include <stdio.h>\nint main(void) { return 0; }",
    opens_a_file=(
        r"\b(?:fopen|freopen)(?:_s)?\s*\((?!\s*NULL)"  # freopen(NULL, ...) only changes a stream's mode
        r"|\b[io]?fstream\b[^>;]*[({]"  # such as ifstream in("a.txt"), but not #include <fstream>
        r"|\.open\s*\("
    ),
    stack=_sanitizer_stack,
)
CPP = replace(
    C,
    name="C++",
    suffixes=[".cpp", ".cc", ".cxx", ".c++", ".C"],
    compilers=["g++", "clang++"],
    variable="CXX",
    usual_standard=system.CPP_FLAGS,
    older_standards=["-std=gnu++11", "-std=gnu++98"],
    empty_program="#include <cstdio>\nint main() {}",
)
JAVA = Language(
    name="Java",
    suffixes=[".java"],
    compilers=["javac"],
    where_to_get=system.WHERE_TO_GET_JAVA,
    compile="$compiler -J-XX:-UsePerfData -proc:none -nowarn -encoding $encoding -d . $files",
    # A small heap that grows on demand keeps uncollected garbage from counting as memory in use.
    run="$launcher -XX:+UseSerialGC -Xms16m $largest_heap -Xss8m -XX:-UsePerfData -Duser.language=en "
    "-Duser.country=US -DONLINE_JUDGE=true -cp $folder $main_class",
    empty_program="class Main { public static void main(String[] a) throws Exception { Thread.sleep(99); } }",
    opens_a_file=(
        # This is new FileReader(...) or the like, unless a FileDescriptor makes it a standard stream.
        r"new\s+(?:java\.io\.)?File(?:Reader|Writer|InputStream|OutputStream)?\s*\((?!\s*FileDescriptor)"
        r'|new\s+(?:java\.io\.)?Print(?:Stream|Writer)\s*\(\s*"'  # such as new PrintWriter("a.txt")
        r"|\bFiles\.\w+\s*\("  # such as Files.readAllLines(path)
    ),
    stack=_java_stack,
    stack_signal=system.THREAD_DUMP_SIGNAL,
)
PYTHON = Language(
    name="Python",
    suffixes=[".py"],
    compilers=[sys.executable],
    compile="$compiler -m py_compile $files",
    run="$launcher -X faulthandler $source",
    empty_program="import time; time.sleep(0.1)",
    opens_a_file=(
        r"\bopen\s*\((?!\s*(?:[01]\b|sys\.))"  # open(0), open(1) and open(sys...) are standard streams
        r"|\.(?:read|write)_text\s*\("
    ),
    stack=_python_stack,
    comment=r"#[^\n]*",
)

_BY_SUFFIX = {suffix: language for language in (C, CPP, JAVA, PYTHON) for suffix in language.suffixes}


def language_of(path: Path) -> Language | None:
    # The exact suffix is tried first, because ".C" means C++ and ".c" means C.
    return _BY_SUFFIX.get(path.suffix) or _BY_SUFFIX.get(path.suffix.lower())


def read_source(file: Path) -> str:
    """The text of a source. In any encoding the code is ASCII, so only comments are garbled."""
    text = decode_output(read_source_bytes(file))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_source_bytes(file: Path) -> bytes:
    return read_bytes(str(file), source=str(file), limit=MAX_SOURCE_BYTES)
