"""A progress bar on standard error, for commands that can take a while."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console, RenderableType
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn
from rich.text import Text

from solvers.core.system import shows_unicode


class _LocaleConsole(Console):
    """Rich chooses the bar's characters by this encoding."""

    @property
    def encoding(self) -> str:
        return super().encoding if shows_unicode() else "ascii"


class _Bar(Progress):
    headline = ""

    def get_renderables(self) -> Iterator[RenderableType]:
        if self.headline:
            yield Text(self.headline)
        yield from super().get_renderables()

    def show(self, activity: str, share: float, headline: str = "") -> None:
        self.headline = headline
        self.update(self.task_ids[0], description=activity, completed=share)


@contextmanager
def progress_bar() -> Iterator[Callable[..., None]]:
    """Yields the bar's `show`. The bar appears only on a terminal, and leaves nothing behind."""
    columns = BarColumn(bar_width=30), TextColumn("{task.description}", markup=False), TimeElapsedColumn()
    hidden = not sys.stderr.isatty()
    with _Bar(*columns, console=_LocaleConsole(stderr=True), transient=True, disable=hidden) as bar:
        bar.add_task("", total=1)
        yield bar.show
