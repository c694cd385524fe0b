"""The inner loops of the search of a board. This is plain Python, which Cython compiles if it can.

A state is the number `square * 32 + pose`, where a pose is `colour * 4 + heading`. So `state >> 5` is its
square, and `state & 31` its pose. The numbers are written out, because compiled code is quicker with them.

The search runs back from the target and leaves a mark on each state: 0 until it is reached, and then
`seconds % 250 + 1`. Any move can be undone in well under 250 seconds, so neighbours never confuse their
marks.

`kernel.pxd` gives the C types. Compiled, nothing here checks an index, so only `backward.py` may call it.
"""

from collections.abc import MutableSequence, Sequence
from contextlib import nullcontext
from types import SimpleNamespace

try:
    import cython
except ImportError:  # it is installed only for the build
    cython = SimpleNamespace(compiled=False, nogil=nullcontext())


def spread(
    marks: bytearray,
    free: bytes,
    unroll: Sequence[int],
    queue: MutableSequence[int],
    tail: int,
    seconds: int,
    wanted: int,
) -> tuple[int, int, int]:
    """Add whole layers to the one in `queue[:tail]`, until `wanted` is reached or the next might not fit.

    Returns where the last layer begins and ends in the queue, and its seconds from the target.
    """
    compiled = cython.compiled
    head = 0
    with cython.nogil:  # compiled, it lets other threads run meanwhile
        # Three moves lead into each state, so the next layer is at most three times as long as this one.
        while head < tail and not marks[wanted] and tail + 3 * (tail - head) <= len(queue):
            seconds += 1
            mark = seconds % 250 + 1
            layer_end = tail
            for place in range(head, layer_end):
                state = queue[place]
                # Compiled, each state that leads here is always queued, but counted only if it is new.
                # That is quicker than a test whose outcome the processor cannot guess. Python needs the test.
                before = state + unroll[state & 31]  # the state that rolls forward into this one
                if compiled or (free[before >> 5] and not marks[before]):
                    is_new = (marks[before] == 0) & free[before >> 5]
                    marks[before] += is_new * mark
                    queue[tail] = before
                    tail += is_new

                # The heading is the lowest two bits. Flipping the lower, or both, is a quarter turn.
                before = state ^ 1
                if compiled or not marks[before]:
                    is_new = marks[before] == 0
                    marks[before] += is_new * mark
                    queue[tail] = before
                    tail += is_new

                before = state ^ 3
                if compiled or not marks[before]:
                    is_new = marks[before] == 0
                    marks[before] += is_new * mark
                    queue[tail] = before
                    tail += is_new
            head = layer_end
    return head, tail, seconds


def descend(marks: bytearray, moves: Sequence[int], state: int, route: bytearray) -> int:
    """From a marked state, keep taking the first move that is a second nearer. Returns how many it took.

    It writes them to `route` as 0, 1 and 2, and stops at the target or when `route` is full.
    """
    for length in range(len(route)):
        nearer = marks[state] - 1 or 250  # The marks go round, so the one before 1 is 250.
        for move in range(3):
            after = state + moves[(state & 31) * 3 + move]
            if marks[after] == nearer:
                break
        else:  # No move leads nearer, so this is the target.
            return length
        route[length] = move
        state = after
    return len(route)
