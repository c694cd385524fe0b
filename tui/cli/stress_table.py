"""The outcomes of `stress` as data: a table with a row for each program, its CSV file, and JSON."""

import codecs
import csv
import json
from collections import Counter
from collections.abc import Mapping
from io import StringIO

from rich.cells import cell_len, set_cell_size

from solvers.checking.outcome import Outcome
from solvers.core.text import counted, visible
from solvers.kinds import judge_input

CSV_COLUMNS = ["program", "verdict", "cases", "passed", "line", "cause", "note", "files", "files_passed"]


def as_json(outcome: Outcome) -> str:
    return json.dumps(_fields(outcome))


def _fields(outcome: Outcome) -> dict[str, object]:
    is_marked = outcome.files and not outcome.problem
    return {
        "program": outcome.program,
        "kind": outcome.kind,
        "verdict": None if outcome.verdict is None else outcome.verdict.name,
        "files": outcome.files,
        "files_passed": outcome.files_passed if is_marked else None,
        "cases": outcome.cases_run,
        "passed": outcome.passed if is_marked else None,
        "input": judge_input(outcome.failure.cases) if outcome.failure else None,
        "cause": outcome.diagnosis.cause.name if outcome.diagnosis else None,
        "line": outcome.line,
        "unusual": bool(outcome.unusual),
        "trace_line": outcome.trace.report.line if outcome.trace else None,
    }


class VerdictTable:
    """The rows are printed as they come, so the widths are fixed beforehand."""

    def __init__(self, programs: list[str], has_marks: bool) -> None:
        self.width = max(cell_len(visible(name)) for name in ["program", *programs])
        self.widths = {"files_passed": 12, "passed": 7} if has_marks else {"cases": 5}
        self.rows: list[dict[str, object]] = []

    def add(self, outcome: Outcome) -> str:
        """Returns the new row, the first one under its heading."""
        row = _fields(outcome)
        notes = ["an unusual case"] if outcome.unusual else []
        if outcome.build and outcome.build.older_standard:
            notes.append(f"only with {outcome.build.older_standard}")
        note = "; ".join(notes)
        row |= {"program": visible(outcome.program), "verdict": row["verdict"] or "error"}
        self.rows.append(
            row | {"note": visible(f"not judged: {outcome.problem}") if outcome.problem else note}
        )
        if row["passed"] is not None:
            row["files_passed"] = f"{outcome.files_passed}/{outcome.files}"
            row["passed"] = f"{outcome.passed}/{outcome.cases_run}"
        line = self._line(row | {"cause": f"{row['cause'] or ''} ({note})".strip()} if note else row)
        return line if len(self.rows) > 1 else f"{self._line({key: key for key in row})}\n{line}"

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
            # A spreadsheet runs a cell that begins with = + - or @. With ./ before it, it is the same path.
            name = str(row["program"])
            is_safe = name[0].isalnum() or name[0] in "./\\"
            writer.writerow(row if is_safe else row | {"program": f"./{name}"})
        return text.getvalue()

    def _line(self, row: Mapping[str, object]) -> str:
        cells = {key: "" if value is None else str(value) for key, value in row.items()}
        program, verdict = set_cell_size(cells["program"], self.width), cells["verdict"].ljust(7)
        numbers = (cells[key].rjust(width) for key, width in self.widths.items())
        return "  ".join([program, verdict, *numbers, cells["line"].rjust(4), cells["cause"]]).rstrip()
