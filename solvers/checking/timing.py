"""Every guess about time, with its reason. No guess decides a TLE: only the user's own limit does."""

# Watching a run

LONGEST_GAP = 0.25
"""At most this many seconds count between two looks at a run. The rest was a pause, as by Ctrl+Z."""
SECONDS_TO_PRINT_A_STACK = 5
"""Java takes the longest, and needs about a second on a busy machine."""
SECONDS_TO_CLOSE_A_PIPE = 5
"""A pipe closes as soon as its writers are killed. This only bounds the wait for one that has escaped."""
SECONDS_TO_START_A_COMPILER = 0.15
"""Making cases waits this long. It keeps Python busy, and would hold up the start of a compiler."""
SECONDS_BETWEEN_LOOKS_AT_BUILDS = 0.05
"""Looks this often keep the progress bar moving, and let Ctrl+C take effect."""


def seconds_between_looks(seconds_so_far: float) -> float:
    """A look at a run takes processor time from it, so a long run gets fewer looks."""
    end_of_a_short_run = 0.5
    short_gap, long_gap = 0.01, 0.05
    return short_gap if seconds_so_far < end_of_a_short_run else long_gap


# Our own tools

SECONDS_FOR_A_TOOL = 60
"""A compiler needs a few seconds, and an empty program far less. Only a hang takes this long."""
SECONDS_FOR_A_PAUSED_BUILD = 3600
"""The build with run-time checks stands still while a program is judged, so its clock says little."""

# Effort: how long a user will wait for an explanation

SECONDS_FOR_SHRINKING = 20
SECONDS_FOR_SHRINKING_A_RUNAWAY = 5
"""A runaway gets less, because confirming the result takes the whole time limit as well."""
SECONDS_FOR_CASES_ALONE = 5
"""This time is enough to start Java once for each of a few dozen cases."""
SECONDS_TO_FIND_A_FAILURE_AGAIN = 20
"""A program that failed the teacher's tests may only be slow, and then our cases would take minutes."""

# Short runs. `quickest` is the time of a program's quickest run, which is about what it needs to start.


def seconds_before_suspecting(limit: float) -> float:
    """The most seconds that a short run gets. It must be well under the real limit, to save any time."""
    return limit / 3


def seconds_for_a_few_cases(quickest: float | None) -> float:
    """A right program answers a few cases in little more than it needs to start. The rest allows for load."""
    usual_start = 0.05
    return 0.1 + 4 * (quickest or usual_start)


def busy_seconds_for_tiny_cases(quickest: float, count: int) -> float:
    """The processor time that `count` tiny cases may take, reckoned in starts of the program."""
    cases_in_the_time_of_a_start = 8
    spare_starts = 3  # these allow for noise
    tick = 0.01  # the system counts processor time no more finely than this
    starts = spare_starts + count / cases_in_the_time_of_a_start
    return starts * quickest + 2 * tick


def seconds_for_a_smaller_input(seconds_of_the_failure: float) -> float:
    """A smaller input takes no longer than the failure did, unless it hangs. The rest allows for load."""
    return 0.3 + 3 * seconds_of_the_failure


def seconds_with_checks(seconds_without: float) -> float:
    """Run-time checks, with no optimising, make a program up to ten times slower, and slow to start."""
    return 2 + 10 * seconds_without


def busy_seconds_to_reach_a_loop(quickest: float | None) -> float:
    """A program that hangs has only to start, which run-time checks make a few times slower."""
    slow_start = 0.25
    return 0.1 + 5 * (quickest or slow_start)


def seconds_to_reach_a_loop(quickest: float | None) -> float:
    """The clock gets more than the processor time, since the machine may be busy."""
    return busy_seconds_to_reach_a_loop(quickest) + 0.5


# Telling a search that follows every tied route from one that is only slow


def is_quick_without_ties(seconds: float, limit: float) -> bool:
    """A program that needs most of its time even without ties has some other trouble."""
    return seconds <= limit / 2


def seconds_with_ties(seconds_without: float) -> float:
    """The case with ties has up to one and a half times the states.

    A search that keeps "seen" in a list takes under three times as long on it. One that follows every
    route takes thousands of times as long.
    """
    return 6 * seconds_without
