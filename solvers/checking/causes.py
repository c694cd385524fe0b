"""The causes that lie outside the search's rules. Those inside are each kind's `checks/mistakes.py`."""

from solvers.core.checks import Cause

READS_A_FILE = Cause(
    "reads-a-file",
    "it uses a file of its own",
    "The judge gives the input on standard input, and reads the answers from standard output.",
)
DEBUG_OUTPUT = Cause(
    "debug-output",
    "it prints more than the answers",
    "Remove debug prints and prompts, or send them to standard error.",
)
NOT_RESET = Cause(
    "not-reset",
    "something is not reset between cases",
    'Clear "seen", the queue, the board or the signs, and the result at the start of every case.',
)
ROUTE_PRINTING = Cause(
    "route-printing",
    "the route is found, but printed wrongly",
    "Print it from the entrance to the goal, with both. A route can pass the entrance again, so follow "
    "the parents back to the first state, and not just to the entrance's row and column.",
)
NOT_SHORTEST = Cause(
    "not-shortest",
    "it finds a route, but not always a shortest one",
    "Take states from the front of the queue, set each state's parent only once, and stop at the first goal.",
)
NAME_READING = Cause(
    "name-reading",
    "the maze's name is misread",
    "A name is any word of up to 20 letters and digits. Only a line that is exactly END ends the input.",
)
SEEN_TOO_LATE = Cause(
    "seen-too-late",
    'a state is marked as "seen" too late',
    "Mark it as it joins the queue. Marked as it leaves, it is queued once for each shortest way to it.",
)
