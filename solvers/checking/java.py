"""What only Java needs: a file that is named after its class, and the class to run."""

import re
from pathlib import Path

from solvers.checking.languages import JAVA

CLASS = r"\b(?:class|interface|enum|record)\s+([\w$]+)"
MAIN = r"\bvoid\s+main\s*\("
_NAME_OF_MAIN = b"\x00\x04main"
_TAKES_ARGUMENTS = b"([Ljava/lang/String;)V"
"""These two are how a class file spells the name of `main`, and its usual signature."""


def file_name(source: Path) -> str:
    """A Java file must be named after its public class, if it has one at the top level."""
    code = JAVA.code_in(source)
    if _at_the_top_level(MAIN, code):  # since Java 25 the whole file is then one class, and holds the others
        return "Main.java"
    public_class = _at_the_top_level(rf"\bpublic\s+(?:\w+\s+)*?{CLASS}", code)
    return f"{public_class[1]}.java" if public_class else "Main.java"


def _at_the_top_level(pattern: str, code: str) -> re.Match[str] | None:
    for match in re.finditer(pattern, code):
        before = code[: match.start()]
        if before.count("{") == before.count("}"):
            return match
    return None


def main_class(source: Path) -> str:
    """The compiled class that is likeliest to be the program, with its package.

    Which forms of `main` can be run depends on the version of Java, so that is left for `java` to say.
    """

    def likelihood(class_file: Path) -> tuple[bool, ...]:
        compiled = class_file.read_bytes()
        return _NAME_OF_MAIN in compiled, class_file.stem == source.stem, _TAKES_ARGUMENTS in compiled

    likeliest = max(sorted(source.parent.rglob("*.class")), key=likelihood, default=source)
    return ".".join(likeliest.relative_to(source.parent).with_suffix("").parts)
