"""The outcomes of `stress` as data: a table with a row for each program, its CSV file, and JSON."""

import codecs
import csv
import json
import math
from collections import Counter
from io import StringIO
from typing import Any

from rich.cells import cell_len, set_cell_size

from solvers.checking.outcome import Outcome
from solvers.checking.process import MIB
from solvers.core.text import counted, visible
from solvers.kinds import judge_input

CSV_COLUMNS = [
    "program",
    "verdict",
    "cases",
    "passed",
    "line",
    "cause",
    "note",
    "files",
    "files_passed",
    "seconds",
    "memory",
]
WIDTHS_WITH_FILES = {"files_passed": 12, "passed": 7, "seconds": 7, "memory": 6, "line": 4}
WIDTHS_WITH_OUR_CASES = {"cases": 5, "seconds": 7, "memory": 6, "line": 4}
"""The columns of numbers in the printed table, and their widths."""

Row = dict[str, Any]


def as_json(outcome: Outcome, file_count: int) -> str:
    return json.dumps(_fields(outcome, file_count))


def _fields(outcome: Outcome, file_count: int) -> Row:
    """What is unknown is None. `file_count` is the number of input files that the user gave."""
    mark, found = outcome.mark, outcome.explanation
    return {
        "program": outcome.program,
        "kind": outcome.kind,
        "verdict": mark.verdict.name if mark else None,
        "files": file_count or None,
        "files_passed": mark.files_passed if mark and file_count else None,
        "cases": mark.cases if mark else 0,
        "passed": mark.passed if mark and file_count else None,
        "seconds": round(mark.seconds, 2) if mark and mark.seconds is not None else None,
        "memory": math.ceil(mark.memory / MIB) if mark and mark.memory else None,
        "input": judge_input(found.trial.cases) if found else None,
        "cause": found.diagnosis.cause.name if found and found.diagnosis else None,
        "line": outcome.line,
        "unusual": bool(found and found.unusual),
        "trace_line": found.trace.report.line if found and found.trace else None,
    }


def _note(outcome: Outcome) -> str:
    notes = []
    if outcome.explanation and outcome.explanation.unusual:
        notes.append("an unusual case")
    if outcome.older_standard:
        notes.append(f"only with {outcome.older_standard}")
    return "; ".join(notes)


class VerdictTable:
    """The rows are printed as they come, so the widths are fixed beforehand."""

    def __init__(self, programs: list[str], file_count: int) -> None:
        self.name_width = max(cell_len(visible(name)) for name in ["program", *programs])
        self.widths = WIDTHS_WITH_FILES if file_count else WIDTHS_WITH_OUR_CASES
        self.file_count = file_count
        self.rows: list[Row] = []

    def add(self, outcome: Outcome) -> str:
        """Returns the new row as it is printed. The first one comes with the heading."""
        row = _fields(outcome, self.file_count)
        row["program"] = visible(outcome.program)
        row["verdict"] = row["verdict"] or "error"
        note = _note(outcome)
        # The CSV file also says why a program was not judged. On the screen, an error message says that.
        row["note"] = visible(f"not judged: {outcome.problem}") if outcome.problem else note
        self.rows.append(row)

        cells = {key: "" if value is None else str(value) for key, value in row.items()}
        was_marked_with_files = row["passed"] is not None
        if was_marked_with_files:
            cells["files_passed"] += f"/{row['files']}"
            cells["passed"] += f"/{row['cases']}"
        if row["seconds"] is not None:
            cells["seconds"] = f"{row['seconds']:.2f}"
        if note:
            cells["cause"] = f"{cells['cause']} ({note})".strip()
        if len(self.rows) > 1:
            return self._in_columns(cells)
        heading = {column: column for column in cells}  # Each column is headed by its own name.
        return f"{self._in_columns(heading)}\n{self._in_columns(cells)}"

    def _in_columns(self, cells: dict[str, str]) -> str:
        program = set_cell_size(cells["program"], self.name_width)
        verdict = cells["verdict"].ljust(len("verdict"))  # The heading is wider than any verdict.
        numbers = [cells[key].rjust(width) for key, width in self.widths.items()]
        return "  ".join([program, verdict, *numbers, cells["cause"]]).rstrip()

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
        text.write(codecs.BOM_UTF8.decode())  # without it, Excel garbles every name that is not ASCII
        writer = csv.DictWriter(text, CSV_COLUMNS, extrasaction="ignore", quoting=csv.QUOTE_NONNUMERIC)
        writer.writeheader()
        for row in self.rows:
            writer.writerow(row | {"program": _safe_in_a_spreadsheet(row["program"])})
        return text.getvalue()


def _safe_in_a_spreadsheet(path: str) -> str:
    """A spreadsheet runs a cell that begins with = + - or @. With ./ before it, it is still the same path."""
    is_safe = path[0].isalnum() or path[0] in "./\\"
    return path if is_safe else f"./{path}"
