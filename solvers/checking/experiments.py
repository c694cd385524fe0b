"""Names a cause from the source, or by running cases that differ from a failure in just one way."""

import re
from itertools import islice
from random import Random

from solvers.checking import timing
from solvers.checking.build import Executable
from solvers.checking.cases import ordinary_cases, tied_routes
from solvers.checking.diagnosis import Diagnosis, Location, diagnose
from solvers.checking.program import Program, Symptom, Trial
from solvers.checking.source import Source
from solvers.core.checks import Cause, Mistake
from solvers.core.progress import OnProgress
from solvers.core.puzzle import AnyPuzzle
from solvers.kinds import judge_answers

PLAIN_NAMES = ["Maze", "SAMPLE"]
MOST_CASES_IN_A_CARRY_OVER = 20
"""A failure that needs more cases than this may come from an array with one place for each case."""
MANY_ROUTES = 100_000
"""Enough ties to slow down a program that follows each route.

That is not unusual: large ordinary cases have a few million, so such a program may fail on one of those.
"""
CASES_TRIED_ALONE = 80
FEWEST_CASES_ALONE = CASES_TRIED_ALONE // 3 + 1
"""A slow program does not get through all the cases in time. Over a third of them is evidence enough."""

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

_HARMLESS = re.compile(r"/dev/std|stderr|setErr")
"""A sign that a line opens only a standard stream, or a file for debug prints."""
_WRITES = re.compile(r"""stdout|ofstream|Writer|PrintStream|OutputStream|write_text|["']w[bt+]?["']""")
"""A sign, in any of the languages, that a line opens its file for writing."""


def uses_a_file(built: Executable, failure: Trial) -> Diagnosis | None:
    """The cause `reads-a-file`, if the source opens a file, and ignores standard input or prints nothing."""
    run, source = failure.run, built.build.source
    if failure.answers_are_right:
        return None
    ends_normally = run.status == 0 and not run.exceeded
    ends_in_silence = ends_normally and not run.output.strip()
    if run.read_input and not ends_in_silence:
        return None
    if not re.search(source.language.opens_a_file, source.code):  # that saves running the preprocessor
        return None
    compiled = built.build.compiled_lines(built)
    for number in source.lines_with(source.language.opens_a_file, compiled):
        line = source.code.split("\n")[number - 1]
        if _HARMLESS.search(line):
            continue
        location = Location(number, "It opens a file here")
        if not run.read_input:
            return Diagnosis(READS_A_FILE, "It did not read standard input.", location)
        if _WRITES.search(line):
            return Diagnosis(READS_A_FILE, "It printed nothing.", location)
    return None


def mixes_outputs(source: Source, failure: Trial) -> Diagnosis | None:
    """The right words and line ends in the wrong order, from a source that mixes cout and printf."""
    expected, actual = "".join(judge_answers(failure.cases)), failure.run.output
    is_a_reordering = len(actual) == len(expected) and sorted(actual.split()) == sorted(expected.split())
    if failure.broke_off or not is_a_reordering:
        return None
    if any(judgement.parsed.misprinted for judgement in failure.judgements):
        return None  # a reversed route has the right words too
    unsyncing_lines = source.lines_with(r"sync_with_stdio\s*\(\s*(?:false|0|NULL)")
    printf_lines = source.lines_with(r"\b(?:printf|puts|putchar)\s*\(")
    cout_lines = source.lines_with(r"\bcout\b")
    if unsyncing_lines and printf_lines and cout_lines:
        location = Location(unsyncing_lines[0], "The call is here")
        return Diagnosis(MIXED_OUTPUT, evidence="", location=location)
    return None


def sees_too_late(program: Program, failure: Trial) -> Diagnosis | None:
    """The cause `seen-too-late`, if the program runs away on tied routes and only on those."""
    if not failure.broke_off or len(failure.cases) > 1:
        return None
    case, made_for_ties = failure.cases[0], failure.checks.many_ties()
    failed_on_another_case = case != made_for_ties
    if failed_on_another_case:
        # A crash may be a full queue, but only the case that was made for ties is evidence of that.
        if failure.symptom == Symptom.CRASH:
            return None
        if tied_routes(case) < MANY_ROUTES:
            return None

    # The experiment uses two cases that are alike but for their ties. The one without must pass with ease.
    limits = program.limits
    untied = program.judge([failure.checks.few_ties()])
    if not untied.answers_are_right or not timing.is_quick_without_ties(untied.run.seconds, limits.seconds):
        return None

    # The one with ties must fail. A program that is only slow finishes it, if it gets time in proportion.
    seconds = max(limits.seconds, timing.seconds_with_ties(untied.run.seconds))
    gets_more_time = seconds > limits.seconds
    if failed_on_another_case or gets_more_time:  # otherwise this run would only repeat the failure
        with_ties = program.judge_within([made_for_ties], limits._replace(seconds=seconds))
        if with_ties.symptom != failure.symptom:
            return None
    return Diagnosis(SEEN_TOO_LATE, "It fails where many routes tie, and passes such a case without ties.")


def misreads_names(program: Program, failure: Trial) -> Diagnosis | None:
    """The cause `name-reading`, if the failing cases pass under plain names."""
    judge = program.judge_briefly if failure.symptom == Symptom.RUNAWAY else program.judge
    for name in PLAIN_NAMES:
        renamed = _renamed(failure, name)
        if renamed == list(failure.cases) or not judge(renamed).answers_are_right:
            return None
    if judge(failure.cases).answers_are_right:  # it fails only now and then
        return None
    return Diagnosis(NAME_READING, "The same input passes under plain names.")


def _renamed(failure: Trial, name: str) -> list[AnyPuzzle]:
    """The failure's cases, with names such as Maze, Maze1 and Maze2.

    Two cases that shared a name still do. Otherwise a program that stores its results by name would start
    to pass, and would seem to have misread the names.
    """
    new_names: dict[str | None, str] = {}
    for case in failure.cases:
        if case.name not in new_names:
            number = len(new_names)
            new_names[case.name] = name if number == 0 else f"{name}{number}"
    return [failure.checks.renamed(case, new_names[case.name]) for case in failure.cases]


def does_not_reset(program: Program, failure: Trial) -> Diagnosis | None:
    """The cause `not-reset`, if each wrong case is answered rightly when it is alone."""
    wrong = [judgement for judgement in failure.judgements if judgement.is_answer_wrong]
    if not wrong or len(failure.cases) > MOST_CASES_IN_A_CARRY_OVER:
        return None
    for judgement in wrong:
        # The first case has none before it, and a missing answer or a wrong case number has other causes.
        if judgement.case == 1 or not judgement.parsed.fault:
            return None
        if not program.judge([judgement.puzzle]).answers_are_right:
            return None
    return Diagnosis(NOT_RESET, "What fails here is answered rightly when it is alone.")


def mistake_in_cases_alone(program: Program, failure: Trial, on_progress: OnProgress) -> Diagnosis | None:
    """The mistake that shows with one case to a run, where no case's leftovers can blur the next answer."""
    if failure.symptom != Symptom.WRONG_ANSWER:
        return None
    # Only the first case of a run is free of leftovers, so its result must be wrong for a mistake to show.
    first_judgement = failure.judgements[0]
    if not first_judgement.parsed.fault:
        return None
    evidence = [first_judgement]
    seconds = 0.0
    for case in islice(ordinary_cases(failure.checks, Random(0)), CASES_TRIED_ALONE):
        on_progress(len(evidence) / CASES_TRIED_ALONE)
        trial = program.judge([case])
        if trial.broke_off:
            return None
        evidence += trial.judgements
        seconds += trial.run.seconds
        if seconds > timing.SECONDS_FOR_CASES_ALONE:
            break
    if len(evidence) < FEWEST_CASES_ALONE:
        return None
    found = diagnose(evidence)
    # A `Mistake` predicts every answer. The other causes rest on weaker signs, and these cases are too few.
    return found if found and isinstance(found.cause, Mistake) else None
