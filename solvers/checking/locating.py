"""Finds the student's own line, by running a failure again with the stack in view."""

import re
from dataclasses import replace
from itertools import groupby

from solvers.checking.build import CompileError
from solvers.checking.diagnosis import Location
from solvers.checking.process import MIB, Limits
from solvers.checking.program import Program
from solvers.checking.trial import Symptom, Trial

CALLERS_SHOWN = 2

_OUT_OF_RANGE = re.compile(
    r"out of bounds|buffer-(?:over|under)flow|Assertion '__(?:n|pos) <|container-overflow"
)
_FINDINGS = [
    re.compile(r": runtime error: (.*)"),
    re.compile(r"(Assertion .* failed)"),
    re.compile(r"assertion .* failed: ([^(\n]*\w)"),
    re.compile(r"what\(\): +(.*)"),
    re.compile(r"ERROR: AddressSanitizer: ([\w-]+)"),
]
_IN_PLAIN_WORDS = {
    "Assertion '__n <": "an index is out of range",
    "Assertion '__pos <": "an index is out of range",
    "Assertion '!this->empty()": "the container is empty",
    "Assertion '!empty()": "the container is empty",
    "-buffer-": "an index is outside its array",
    "stack-overflow": "the stack is full, from endless recursion or a huge local array",
    "SEGV": "it uses memory that is not its own",
    "ABRT": "it aborted",
}


def locate(program: Program, failure: Trial) -> Location | None:
    source, is_only_wrong = program.source, failure.symptom == Symptom.WRONG_ANSWER
    if not source or (is_only_wrong and not source.language.sanitizers):
        return None
    language = source.language
    try:
        program = replace(program, command=program.sanitized()) if language.sanitizers else program
    except CompileError:  # the sanitizers are not installed
        return None
    # The sanitizers take time and room of their own.
    limits = Limits(2 + 10 * failure.run.seconds, program.limits.memory + 64 * MIB, program.limits.output)
    if failure.run.stopped:  # it has only to get as far as its loop
        starting = 5 * (program.quickest or 0.25)
        limits = limits._replace(seconds=0.6 + starting, busy_seconds=0.1 + starting)
    run = program.run(failure.cases, limits, language.stack_signal)

    stack = groupby(map(int, language.stack(source.copy, run)))  # recursion repeats a line
    lines = [line for line, _ in stack if line <= len(source.lines)][: 1 + CALLERS_SHOWN]
    if not lines or (is_only_wrong and not _OUT_OF_RANGE.search(run.errors)):
        return None
    if run.stopped:
        return (
            Location(lines, "It was here when it was stopped") if failure.symptom == Symptom.RUNAWAY else None
        )
    if language.sanitizers and (finding := _finding(run.errors)):
        words = "Also found, with run-time checks" if is_only_wrong else "With run-time checks it stops here"
        return Location(lines, f"{words} ({finding})")
    return Location(lines, "It stopped here")


def _finding(errors: str) -> str | None:
    found = next((match[1] for pattern in _FINDINGS if (match := pattern.search(errors))), None)
    return found and next((words for sign, words in _IN_PLAIN_WORDS.items() if sign in found), found)
