"""A progress bar on standard error, for commands that can take a while."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress, TextColumn, TimeElapsedColumn

WIDTH = 30


@contextmanager
def progress_bar() -> Iterator[Callable[[str, float], None]]:
    """Call it with what is being done and the share that is done.

    It is plain ASCII, shows only on a terminal, and leaves nothing behind.
    """
    line = TextColumn("{task.description}", markup=False)
    console = Console(stderr=True)
    hidden = not sys.stderr.isatty()
    with Progress(line, TimeElapsedColumn(), console=console, transient=True, disable=hidden) as progress:
        task = progress.add_task("")

        def report(activity: str, share: float) -> None:
            progress.update(task, description=f"[{'#' * round(share * WIDTH):-<{WIDTH}}] {activity}")

        yield report
