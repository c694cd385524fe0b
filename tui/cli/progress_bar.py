"""A progress bar on standard error, for commands that can take a while."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from solvers.core.system import shows_unicode


class _LocaleConsole(Console):
    """Rich chooses the bar's characters by this encoding."""

    @property
    def encoding(self) -> str:
        return super().encoding if shows_unicode() else "ascii"


@contextmanager
def progress_bar(title: str = "") -> Iterator[Callable[[str, float], None]]:
    """Yields a function that takes the activity and its share done. The bar shows only on a terminal."""
    columns = BarColumn(30), TextColumn("{task.description}", markup=False), TimeElapsedColumn()
    hidden = not sys.stderr.isatty()
    with Progress(*columns, console=_LocaleConsole(stderr=True), transient=True, disable=hidden) as progress:
        task = progress.add_task("", total=1)
        yield lambda activity, share: progress.update(task, description=title + activity, completed=share)
