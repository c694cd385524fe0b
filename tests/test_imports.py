"""Imports run one way. Those inside functions or for type checking count too."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter
from itertools import pairwise

import pytest

from tests.helpers import TESTS
from tui.cli.arguments import SUMMARIES

ROOT = TESTS.parent
SOURCES = [
    path.relative_to(ROOT) for package in ("solvers", "tui") for path in (ROOT / package).rglob("*.py")
]
LAYERS = [
    "solvers/core",
    "solvers/monocycle solvers/abbott",
    "solvers/analysis",
    "solvers/checking",
    "tui/drawing tui/pixels",
    "tui/session/jobs tui/session/mode",
    *(f"tui/session/{part}" for part in ["saved", "library", "play", "search", "browser", "session", "text"]),
    "tui/session/sources tui/session/saving tui/session/editing tui/session/commands",
    "tui/explorer",
    "tui/cli",
]


def imported_by(source):
    """The dotted names. In `from a import b`, b may be a module or something inside one."""
    for node in ast.walk(ast.parse((ROOT / source).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{source} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
    if source.parts == ("tui", "cli", "__init__.py"):  # it loads the commands by name
        yield from (f"tui.cli.{command}" for command in ("explore", *SUMMARIES))


FILES = {".".join(path.with_suffix("").parts).removesuffix(".__init__"): path for path in SOURCES}
IMPORTS = [
    (source, target)
    for source in SOURCES
    for name in imported_by(source)
    if (target := FILES.get(name) or FILES.get(name.rpartition(".")[0])) and target != source
]


def test_the_files_and_subfolders_of_every_folder_form_no_circle():
    needs = defaultdict(set)
    for source, target in IMPORTS:
        depth = next(
            at for at, (a, b) in enumerate(zip(source.parts, target.parts, strict=False), 1) if a != b
        )
        needs["/".join(source.parts[:depth])].add("/".join(target.parts[:depth]))
    order = list(TopologicalSorter(needs).static_order())  # raises CycleError, which names the circle
    assert order.index("solvers") < order.index("tui")


@pytest.mark.parametrize("above", range(len(LAYERS) - 1), ids=[above for above, _ in pairwise(LAYERS)])
def test_a_folder_imports_nothing_from_those_below_it(above):
    ours, below = tuple(LAYERS[above].split()), tuple(" ".join(LAYERS[above + 1 :]).split())
    pairs = [(source.as_posix(), target.as_posix()) for source, target in IMPORTS]
    assert [pair for pair in pairs if pair[0].startswith(ours) and pair[1].startswith(below)] == []


def test_only_the_explorer_imports_textual():
    users = {
        source.parts[:2] for source in SOURCES for name in imported_by(source) if name.startswith("textual")
    }
    assert users == {("tui", "explorer")}
