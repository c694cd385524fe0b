"""Names a cause from the source, or by running cases that differ from a failure in just one way."""

import re
from itertools import islice
from random import Random

from solvers.checking.cases import ordinary_cases, tied_routes
from solvers.checking.diagnosis import Diagnosis, Location, diagnose
from solvers.checking.program import Program, Symptom, Trial
from solvers.checking.source import Source
from solvers.core.checks import Cause, Mistake
from solvers.core.progress import OnProgress
from solvers.kinds import judge_answers

PLAIN_NAMES = ["Maze", "SAMPLE"]
MOST_CASES_IN_A_CARRY_OVER = 20
"""A failure that needs more cases than this may come from an array with one place for each case."""
MANY_ROUTES = 100_000
"""Enough ties to slow down a program that follows each route. Large ordinary cases have a few million."""
CASES_TRIED_ALONE = 80
SECONDS_FOR_CASES_ALONE = 5

READS_A_FILE = Cause(
    "reads-a-file",
    "it uses a file of its own",
    "The judge gives the input on standard input, and reads the answers from standard output.",
)
NOT_RESET = Cause(
    "not-reset",
    "something is not reset between cases",
    'Clear "seen", the queue, the board or the signs, and the result at the start of every case.',
)
NAME_READING = Cause(
    "name-reading",
    "the maze's name is misread",
    "A name is any word of up to 20 letters and digits. Only a line that is exactly END ends the input.",
)
MIXED_OUTPUT = Cause(
    "mixed-output",
    "it prints with both cout and printf, and their output is out of order",
    "After sync_with_stdio(false), each has a buffer of its own. Remove that call, or print with one only.",
)
SEEN_TOO_LATE = Cause(
    "seen-too-late",
    'a state is marked as "seen" too late',
    "Mark it as it joins the queue. Marked as it leaves, it is queued once for each shortest way to it.",
)

_WRITES = re.compile(r"""stdout|ofstream|Writer|PrintStream|OutputStream|write_text|["']w[bt+]?["']""")


def uses_a_file(source: Source, failure: Trial) -> Diagnosis | None:
    """A source that opens a file, and ignores standard input or prints nothing."""
    run = failure.run
    if failure.answers_are_right or (run.read_input and (run.output.strip() or run.stopped or run.status)):
        return None
    lines = source.lines_with(rf"^(?!.*(?:/dev/std|stderr|setErr)).*(?:{source.language.opens_a_file})")
    if run.read_input:  # then only a file that takes its output can be at fault
        lines = [line for line in lines if _WRITES.search(source.lines[line - 1])]
    sign = "It printed nothing." if run.read_input else "It did not read standard input."
    return Diagnosis(READS_A_FILE, sign, Location(lines[0], "It opens a file here")) if lines else None


def mixes_outputs(source: Source, failure: Trial) -> Diagnosis | None:
    """The right words and line ends in the wrong order, from a source that mixes cout and printf."""
    expected, actual = "".join(judge_answers(failure.cases)), failure.run.output
    if len(actual) != len(expected) or sorted(actual.split()) != sorted(expected.split()):
        return None
    if not failure.judgements or any(case.parsed.misprinted for case in failure.judgements):
        return None  # a reversed route has the right words too
    lines = source.lines_with(r"sync_with_stdio\s*\(\s*(?:false|0|NULL)")
    if lines and source.lines_with(r"\b(?:printf|puts|putchar)\s*\(") and source.lines_with(r"\bcout\b"):
        return Diagnosis(MIXED_OUTPUT, "", Location(lines[0], "The call is here"))
    return None


def sees_too_late(program: Program, failure: Trial) -> Diagnosis | None:
    """The cause `seen-too-late`, if the program runs away on tied routes and only on those."""
    if failure.symptom < Symptom.CRASH or len(failure.cases) > 1:
        return None
    case, tied = failure.cases[0], failure.checks.many_ties()
    if case != tied and (failure.symptom == Symptom.CRASH or tied_routes(case) < MANY_ROUTES):
        return None
    untied = program.judge([failure.checks.few_ties()])
    if not untied.answers_are_right or untied.run.seconds > program.limits.seconds / 2:
        return None
    if case != tied and program.judge([tied]).symptom != Symptom.RUNAWAY:
        return None
    return Diagnosis(SEEN_TOO_LATE, "It fails where many routes tie, and passes such a case without ties.")


def misreads_names(program: Program, failure: Trial) -> Diagnosis | None:
    judge = program.judge_briefly if failure.symptom == Symptom.RUNAWAY else program.judge
    # Names that were the same stay so, or a table that is kept by name would seem to misread them.
    names, rename = list(dict.fromkeys(case.name for case in failure.cases)), failure.checks.renamed
    for name in PLAIN_NAMES:
        renamed = [rename(case, f"{name}{names.index(case.name) or ''}") for case in failure.cases]
        if renamed == list(failure.cases) or not judge(renamed).answers_are_right:
            return None
    if judge(failure.cases).answers_are_right:  # it fails only now and then
        return None
    return Diagnosis(NAME_READING, "The same input passes under plain names.")


def does_not_reset(program: Program, failure: Trial) -> Diagnosis | None:
    wrong = [case for case in failure.judgements if case.is_answer_wrong]
    if not wrong or len(failure.cases) > MOST_CASES_IN_A_CARRY_OVER:
        return None
    for case in wrong:  # a missing answer or a wrong case number has other causes
        if case.case == 1 or not case.parsed.fault or not program.judge([case.puzzle]).answers_are_right:
            return None
    return Diagnosis(NOT_RESET, "What fails here is answered rightly when it is alone.")


def mistake_in_cases_alone(program: Program, failure: Trial, on_progress: OnProgress) -> Diagnosis | None:
    """The mistake that shows with one case to a run, where no case's leftovers can blur the next answer."""
    if failure.symptom != Symptom.WRONG_ANSWER or not failure.judgements[0].parsed.fault:
        return None
    evidence, seconds = list(failure.judgements[:1]), 0.0
    for case in islice(ordinary_cases(failure.checks, Random(0)), CASES_TRIED_ALONE):
        on_progress(len(evidence) / CASES_TRIED_ALONE)
        if not (trial := program.judge([case])).judgements:
            return None
        evidence += trial.judgements
        if (seconds := seconds + trial.run.seconds) > SECONDS_FOR_CASES_ALONE:
            break
    found = diagnose(evidence) if len(evidence) > CASES_TRIED_ALONE // 3 else None
    return found if found and isinstance(found.cause, Mistake) else None  # mere signs need more cases
