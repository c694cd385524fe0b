"""The three standard streams, by the numbers that the operating system knows them by."""

STDIN = 0
STDOUT = 1
STDERR = 2


def flush_stdout() -> None:
    """Sends on what has been printed. Unlike `sys.stdout.flush`, it works if standard output is closed."""
    print(end="", flush=True)
