"""Holds the installed Textual to the table of its private parts in docs/architecture.md.

We override or replace some of those parts. If Textual renamed one, ours would silently never be called.
"""

import ast
import re
import tomllib
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.helpers import TESTS

ROOT = TESTS.parent


def listed_parts():
    """Each name in the table, with its module."""
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    for module, names in re.findall(r"^\| `(textual[\w.]*)` \|([^|]*)\|", page, re.MULTILINE):
        for name in re.findall(r"`([\w.]+)`", names):
            yield module, name


def tree_of(path):
    return ast.parse(Path(path).read_text(encoding="utf-8"))


def names_in(tree):
    """The functions that some code defines, and the variables and attributes that it uses."""
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name=name) | ast.Name(id=name) | ast.Attribute(attr=name):
                yield name


def test_the_installed_textual_is_the_pinned_one():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert f"textual=={version('textual')}" in project["dependencies"]


@pytest.mark.parametrize(("module", "name"), list(listed_parts()))
def test_textual_still_has_the_part(module, name):
    tree = tree_of(find_spec(module).origin)  # Each system can import only its own driver.
    class_name, _, name = name.rpartition(".")
    if class_name:
        classes = {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}
        tree = classes[class_name]
    assert name in set(names_in(tree))


def test_each_private_import_from_textual_is_in_the_table():
    listed = {f"{module}.{name.partition('.')[0]}" for module, name in listed_parts()}
    imported = set()
    for path in (ROOT / "tui").rglob("*.py"):
        for node in ast.walk(tree_of(path)):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("textual"):
                imported.update(f"{node.module}.{alias.name}" for alias in node.names)
    private = {name for name in imported if "._" in name}
    assert private
    assert private <= listed
