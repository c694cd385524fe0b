"""The outcomes of `stress` as data: a table with a row for each program, its CSV file, and JSON."""

import csv
import json
from collections import Counter
from io import StringIO

from solvers.checking.outcome import Outcome
from solvers.core.text import counted, visible
from solvers.kinds import judge_input

MARKS_COLUMNS = ["program", "verdict", "cases", "passed", "line", "cause"]


def as_json(outcome: Outcome) -> str:
    return json.dumps(_fields(outcome))


def _fields(outcome: Outcome) -> dict[str, object]:
    return {
        "program": outcome.program,
        "kind": outcome.kind,
        "verdict": None if outcome.verdict is None else outcome.verdict.name,
        "cases": outcome.cases_run,
        "passed": outcome.passed,
        "input": judge_input(outcome.failure.cases) if outcome.failure else None,
        "cause": outcome.diagnosis.cause.name if outcome.diagnosis else None,
        "line": outcome.line,
        "unusual": bool(outcome.unusual),
        "trace_line": outcome.trace.report.line if outcome.trace else None,
    }


class VerdictTable:
    """The rows are printed as they come, so the widths are fixed beforehand."""

    def __init__(self, programs: list[str], has_marks: bool) -> None:
        self.width = max(len(visible(name)) for name in ["program", *programs])
        self.has_marks = has_marks
        self.rows: list[dict[str, object]] = []

    def heading(self) -> str:
        return self._line(*MARKS_COLUMNS)

    def add(self, outcome: Outcome) -> str:
        """Returns the new row."""
        row = _fields(outcome)
        row |= {"program": visible(outcome.program), "verdict": row["verdict"] or "error"}
        notes = {
            f"seems to solve {outcome.other_kind}, not {outcome.kind}": outcome.other_kind,
            "an unusual case": row["unusual"] and not outcome.other_kind,
            f"{outcome.untried:,} cases given up": outcome.untried,
        }
        note = row["note"] = "; ".join(note for note, applies in notes.items() if applies)
        self.rows.append(row)
        *cells, cause = ("" if row[column] is None else str(row[column]) for column in MARKS_COLUMNS)
        return self._line(*cells, f"{cause} ({note})".strip() if note else cause)

    def ending(self, seed: int | None, folder: str | None) -> str:
        verdicts = Counter(row["verdict"] for row in self.rows)
        totals = ", ".join(f"{count:,} {verdict}" for verdict, count in verdicts.most_common())
        repeat = "" if seed is None else f" Repeat it with --seed {seed}."
        if folder:
            reports = f"The marks, the reports and the failing inputs are in {visible(folder)}."
        else:
            reports = "For a full report, name one program alone, or add -o FOLDER."
        return f"\n{counted(len(self.rows), 'program')}: {totals}.{repeat}\n{reports}"

    def as_csv(self) -> str:
        text = StringIO()
        columns = [*MARKS_COLUMNS, "note"]
        writer = csv.DictWriter(text, columns, extrasaction="ignore", quoting=csv.QUOTE_NONNUMERIC)
        writer.writeheader()
        for row in self.rows:
            # A spreadsheet runs a cell that begins with = + - or @. With ./ before it, it is the same path.
            name = str(row["program"])
            is_safe = name[0].isalnum() or name[0] in "./\\"
            writer.writerow(row if is_safe else row | {"program": f"./{name}"})
        return text.getvalue()

    def _line(self, *cells: str) -> str:
        program, verdict, cases, passed, line, cause = cells
        marks = f"  {passed:>6}" if self.has_marks else ""
        return f"{program:{self.width}}  {verdict:7}  {cases:>5}{marks}  {line:>4}  {cause}".rstrip()
