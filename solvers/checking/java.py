"""What only Java needs: a file named after its class, the files that belong with it, and the class to run."""

import re
from pathlib import Path

from solvers.checking.languages import JAVA, STRING, language_of, read_source

_CLASS = r"\b(?:class|interface|enum|record)\s+([\w$]+)"
_HAS_MAIN = re.compile(r"\bvoid\s+main\s*\(")
_COMPILED_MAIN = re.compile(rb"(?=.*\x00\x04main)(?=.*\(\[Ljava/lang/String;\)V)", re.DOTALL)
"""The name and the signature of `main`, as a class file holds them."""


def file_name(source: Path) -> str:
    """A Java file must be named after its public class, if it has one at the top level."""
    code = _code(source)
    for public in re.finditer(rf"\bpublic\s+(?:\w+\s+)*?{_CLASS}", code):
        if code.count("{", 0, public.start()) == code.count("}", 0, public.start()):
            return f"{public[1]}.java"
    return "Main.java"


def helpers_of(source: Path) -> list[Path]:
    """The files with no `main` that are named after a class which a Java program uses but lacks."""
    helpers: list[Path] = []
    code = _code(source) if language_of(source) is JAVA else ""
    while _HAS_MAIN.search(code):
        lacking = set(re.findall(r"[\w$]+", code)).difference(re.findall(_CLASS, code))
        named = (path for path in sorted(source.parent.glob("*.java")) if path.stem in lacking)
        if not (helper := next(filter(_is_a_helper, named), None)):
            break
        helpers.append(helper)
        code += _code(helper)
    return helpers


def main_class(source: Path) -> str | None:
    """The compiled class that has `main`, with its package."""
    classes = sorted(source.parent.rglob("*.class"), key=lambda path: (path.stem != source.stem, path))
    main = next((path for path in classes if _COMPILED_MAIN.match(path.read_bytes())), None)
    return ".".join(main.relative_to(source.parent).with_suffix("").parts) if main else None


def _is_a_helper(file: Path) -> bool:
    code = "" if file.is_symlink() else _code(file)
    return file.stem in re.findall(_CLASS, code) and not _HAS_MAIN.search(code)


def _code(file: Path) -> str:
    return re.sub(STRING, "", JAVA.without_comments(read_source(file)))
