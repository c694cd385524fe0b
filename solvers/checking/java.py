"""What only Java needs: a file that is named after its class, and the class to run."""

import re
from pathlib import Path
from typing import NamedTuple

from solvers.checking.languages import JAVA

CLASS = r"\b(?:class|interface|enum|record)\s+(?P<name>[\w$]+)"
MAIN = r"\bvoid\s+main\s*\("
_NAME_OF_MAIN = b"\x00\x04main"
"""How a class file spells the name `main`: its length in two bytes, and then its letters."""
_TAKES_ARGUMENTS = b"([Ljava/lang/String;)V"
"""How a class file spells the signature of a method that takes a `String[]` and returns nothing."""


def file_name(source: Path) -> str:
    """A Java file must be named after its public class, if it has one at the top level."""
    code = JAVA.code_in(source)
    # Since Java 25, `main` may stand outside any class. The whole file is then one class, so a public class
    # in it is not really at the top level.
    if _at_the_top_level(MAIN, code):
        return "Main.java"
    public_class = _at_the_top_level(rf"\bpublic\s+(?:\w+\s+)*?{CLASS}", code)
    return f"{public_class['name']}.java" if public_class else "Main.java"


def _at_the_top_level(pattern: str, code: str) -> re.Match[str] | None:
    for match in re.finditer(pattern, code):
        before = code[: match.start()]
        if before.count("{") == before.count("}"):
            return match
    return None


class _Likelihood(NamedTuple):
    """How likely a class is to be the program. Each field only breaks the ties of those above it."""

    mentions_main: bool
    is_named_as_the_source: bool
    takes_arguments: bool


def main_class(source: Path) -> str:
    """The compiled class that is likeliest to be the program, with its package.

    Which forms of `main` can be run depends on the version of Java, so that is left for `java` to say.
    """

    def likelihood(class_file: Path) -> _Likelihood:
        compiled = class_file.read_bytes()
        return _Likelihood(
            mentions_main=_NAME_OF_MAIN in compiled,
            is_named_as_the_source=class_file.stem == source.stem,
            takes_arguments=_TAKES_ARGUMENTS in compiled,
        )

    folder = source.parent
    class_files = sorted(folder.rglob("*.class"))
    likeliest = max(class_files, key=likelihood, default=source)
    # The file uva/Main.class holds the class uva.Main.
    path_of_class = likeliest.relative_to(folder).with_suffix("")
    return ".".join(path_of_class.parts)
