"""Why a program may get no verdict."""


class CannotJudgeError(Exception):
    """A program cannot be judged at all, and so gets no verdict."""


class MachineError(CannotJudgeError):
    """The fault is this machine's, such as a missing compiler, and not the program's."""
