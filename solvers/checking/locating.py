"""Finds the student's own line, in the source or by running a failure again with the stack in view."""

import re
from itertools import groupby
from typing import NamedTuple

from solvers.checking.diagnosis import Diagnosis
from solvers.checking.process import MIB
from solvers.checking.program import Program
from solvers.checking.trial import Runner, Symptom, Trial
from solvers.core.checks import Cause
from solvers.kinds import judge_answers, judge_input

CALLERS_SHOWN = 2
MIXED_OUTPUT = Cause(
    "mixed-output",
    "it prints with both cout and printf, and their output is out of order",
    "After sync_with_stdio(false), each has a buffer of its own. Remove that call, or print with one only.",
)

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


class Location(NamedTuple):
    lines: list[int]
    """The line itself, then those that it was called from."""
    what_happened: str
    """A sentence without its full stop."""


def locate(runner: Runner, failure: Trial) -> Location | None:
    program, source = runner.program, runner.program.source
    if not source or failure.answers_are_right:
        return None
    is_only_wrong = failure.symptom == Symptom.WRONG_ANSWER
    if is_only_wrong and not source.language.has_sanitizers:
        return None
    if source.language.has_sanitizers:
        program = program._replace(command=program.build_sanitized())
    if not program.command:  # the sanitizers are not installed
        return None
    seconds = 0.6 + 5 * (runner.quickest or 0.25) if failure.run.stopped else 2 + 10 * failure.run.seconds
    # The sanitizers take room of their own.
    limits = program.limits._replace(seconds=seconds, memory=program.limits.memory + 64 * MIB)
    run = program.run(judge_input(failure.cases), limits, source.language.stack_request)

    stack = groupby(source.language.stack(source.copy, run))  # recursion repeats a line
    lines = [line for line, _ in stack if line <= len(source.lines)][: 1 + CALLERS_SHOWN]
    if not lines or (is_only_wrong and not _OUT_OF_RANGE.search(run.errors)):
        return None
    if run.stopped:
        has_run_away = failure.symptom == Symptom.RUNAWAY
        return Location(lines, "It was here when it was stopped") if has_run_away else None
    if source.language.has_sanitizers and (finding := _finding(run.errors)):
        return Location(lines, f"With run-time checks it stops here ({finding})")
    return Location(lines, "It stopped here")


def mixes_outputs(program: Program, failure: Trial) -> tuple[Diagnosis, Location] | None:
    """The right words and line ends in the wrong order, from a source that mixes cout and printf."""
    source, actual = program.source, failure.run.output
    if not source or not failure.judgements:
        return None
    expected = "".join(judge_answers(failure.cases))
    if len(actual) != len(expected) or sorted(actual.split()) != sorted(expected.split()):
        return None
    if any(case.parsed.misprinted for case in failure.judgements):  # a reversed route has them too
        return None
    lines = source.lines_with(r"sync_with_stdio\s*\(\s*(?:false|0|NULL)")
    if not (
        lines and source.lines_with(r"\b(?:printf|puts|putchar)\s*\(") and source.lines_with(r"\bcout\b")
    ):
        return None
    return Diagnosis(MIXED_OUTPUT, ""), Location(lines[:1], "The call is here")


def _finding(errors: str) -> str | None:
    found = next((match[1] for pattern in _FINDINGS if (match := pattern.search(errors))), None)
    return found and next((words for sign, words in _IN_PLAIN_WORDS.items() if sign in found), found)
