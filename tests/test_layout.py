import subprocess
import sys

import solvers
from tests.helpers import INPUT_CASES, TESTS


def loaded_by(code):
    script = f"import sys\n{code}\nprint(*sys.modules, file=sys.stderr)"
    modules = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stderr
    return set(modules.split())


def test_no_module_of_solvers_imports_the_interface():
    loaded = loaded_by(
        "import pkgutil, solvers\n"
        "for module in pkgutil.walk_packages(solvers.__path__, 'solvers.'): __import__(module.name)"
    )
    assert "solvers" in loaded
    assert not loaded & {"tui", "textual", "rich"}


def test_solve_starts_without_textual_rich_or_the_checker():
    loaded = loaded_by(f"import tui.cli; tui.cli.run(['solve', {str(INPUT_CASES / 'maze-clean.in')!r}])")
    assert "tui" in loaded
    assert not loaded & {"textual", "rich", "PIL", "resvg_py"}
    assert [name for name in loaded if "check" in name] == []


def test_the_api_page_names_everything_public_and_its_example_prints_what_it_says(capsys):
    page = (TESTS.parent / "docs" / "api.md").read_text(encoding="utf-8")
    assert [name for name in solvers.__all__ if f"`{name}" not in page] == []
    example, printed = (block.partition("\n")[2] for block in page.split("```")[1:4:2])
    exec(example, {})
    assert capsys.readouterr().out == printed
