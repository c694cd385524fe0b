"""Finds the student's own line, by running a failure again with the stack in view."""

import re
from dataclasses import replace

from solvers.checking.build import CompileError
from solvers.checking.diagnosis import Location
from solvers.checking.process import MIB, Limits
from solvers.checking.program import Program, Symptom, Trial

OUT_OF_RANGE = "an index is out of range"
FINDINGS = {
    r"out of bounds|buffer-(?:over|under)flow|Assertion '__(?:n|pos) <|container-overflow": OUT_OF_RANGE,
    r"Assertion '!(?:this->)?empty": "the container is empty",
    "stack-overflow": "the stack is full, from endless recursion or a huge local array",
    "Sanitizer: SEGV|null pointer": "it uses memory that is not its own",
    "division by zero": "it divides by zero",
    "integer overflow": "a number overflows",
}
"""What the sanitizers print, and what that means."""


def locate(program: Program, failure: Trial) -> Location | None:
    build, is_only_wrong = program.build, failure.symptom == Symptom.WRONG_ANSWER
    if not build or (is_only_wrong and not build.source.language.sanitizers):
        return None
    source, language = build.source, build.source.language
    try:
        program = replace(program, command=build.sanitized()) if language.sanitizers else program
    except CompileError:  # the sanitizers are not installed
        return None
    # The sanitizers take time and room of their own.
    limits = Limits(2 + 10 * failure.run.seconds, program.limits.memory + 64 * MIB, program.limits.output)
    if failure.run.stopped:  # it has only to get as far as its loop
        starting = 5 * (program.quickest or 0.25)
        limits = limits._replace(seconds=0.6 + starting, busy_seconds=0.1 + starting)
    run = program.run(failure.cases, limits, language.stack_signal)

    line = next((at for at in map(int, language.stack(source.copy, run)) if at <= len(source.lines)), None)
    finding = next((words for pattern, words in FINDINGS.items() if re.search(pattern, run.errors)), None)
    if not line or (run.stopped and failure.symptom != Symptom.RUNAWAY):
        return None
    if is_only_wrong:
        return Location(line, f"Also found: {finding}") if finding == OUT_OF_RANGE else None
    if run.stopped:
        return Location(line, "It was here when it was stopped")
    if language.sanitizers:
        return Location(line, "With run-time checks it stops here" + (f" ({finding})" if finding else ""))
    return Location(line, "It stopped here")
