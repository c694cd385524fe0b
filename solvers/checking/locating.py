"""Finds the student's own line, by running a failure again with the stack in view."""

import re
from dataclasses import replace

from solvers.checking import timing
from solvers.checking.build import CompileError, Executable
from solvers.checking.diagnosis import Location
from solvers.checking.process import MIB, Limits
from solvers.checking.program import Program, Symptom, Trial
from solvers.core.text import shortened

MEMORY_FOR_SANITIZERS = 64 * MIB
MOST_CHARACTERS_OF_A_FINDING = 120
FINDINGS = {
    "out of bounds|buffer-overflow|buffer-underflow": "an index is out of range",
    "Assertion '__(?:n|pos) <|container-overflow": "an index is out of range",
    r"Assertion '!(?:this->)?empty": "the container is empty",
    "stack-overflow": "the stack is full, from endless recursion or a huge local array",
    "Sanitizer: SEGV|null pointer": "it uses memory that is not its own",
    "division by zero": "it divides by zero",
    "integer overflow": "a number overflows",
}
"""What the sanitizers print, and what that means."""
_ANY_FINDING = re.compile(
    r"(?:: runtime error: |SUMMARY: AddressSanitizer: (?!ABRT|ILL|TRAP))(?P<words>.+?)(?: \(?/.*)?$",
    re.MULTILINE,
)
"""A sanitizer's own words, up to any path.

ABRT, ILL and TRAP are left out. They are signals, and say only that something else ended the run.
"""


def locate(program: Program, built: Executable, failure: Trial) -> Location | None:
    """The line at which the program stops, when it is run on the failure again with run-time checks."""
    source = built.build.source
    language = source.language
    is_only_wrong = failure.symptom == Symptom.WRONG_ANSWER
    if language.sanitizers:
        try:
            with_checks = built.build.sanitized()
        except CompileError:  # the sanitizers are not installed
            return None
    else:
        # Python and Java always make such checks, so a run that ended with a wrong answer has passed them.
        if is_only_wrong:
            return None
        with_checks = built

    checked_program = replace(program, command=with_checks.command, sandbox=with_checks.sandbox)
    run = checked_program.run(failure.cases, _limits_for(program, failure), language.stack_signal)
    stack = map(int, language.stack(with_checks.copy, run))
    # A program can print a stack of its own making, so a number may be past the end of the source.
    lines = [line for line in stack if line <= len(source.lines)]
    if not lines:
        return None
    line = lines[0]
    if run.exceeded:
        if failure.symptom != Symptom.RUNAWAY:
            return None  # only this second run met a limit, so its stack says nothing about the failure
        return Location(line, "It was here when it was stopped")
    if not language.sanitizers:
        return Location(line, "It stopped here")
    finding = _finding_in(run.errors)
    if is_only_wrong:
        return Location(line, f"Also found: {finding}") if finding else None
    return Location(line, "With run-time checks it stops here" + (f" ({finding})" if finding else ""))


def _limits_for(program: Program, failure: Trial) -> Limits:
    limits = program.limits._replace(memory=program.limits.memory + MEMORY_FOR_SANITIZERS)
    if failure.run.exceeded:  # a runaway will not finish, so it needs only the time to get into its loop
        return limits._replace(
            seconds=timing.seconds_to_reach_a_loop(program.quickest),
            busy_seconds=timing.busy_seconds_to_reach_a_loop(program.quickest),
        )
    return limits._replace(seconds=timing.seconds_with_checks(failure.run.seconds))


def _finding_in(errors: str) -> str | None:
    """What a sanitizer found: in our words if we have some, and otherwise in its own."""
    for pattern, words in FINDINGS.items():
        if re.search(pattern, errors):
            return words
    finding = _ANY_FINDING.search(errors)
    return shortened(finding["words"], MOST_CHARACTERS_OF_A_FINDING) if finding else None
