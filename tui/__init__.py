"""The command line and the explorer. Nothing here is for other programs to import."""

__version__ = "3.0.0"
__all__: list[str] = []
