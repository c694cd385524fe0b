"""The table of `stress`, with one row for each of several programs."""

from collections import Counter

from solvers.checking.submission import Outcome
from solvers.core.text import counted, visible


class VerdictTable:
    """Its rows are printed as they come, so the widths are fixed beforehand."""

    def __init__(self, programs: list[str]) -> None:
        self.width = max(len(visible(name)) for name in ["program", *programs])
        self.verdicts: Counter[str] = Counter()

    def heading(self) -> str:
        return self._line("program", "verdict", "cases", "line", "cause")

    def row(self, outcome: Outcome) -> str:
        result = outcome.result
        verdict = "error" if outcome.verdict is None else outcome.verdict.name
        self.verdicts[verdict] += 1
        notes = [result.diagnosis.cause.name] if result.diagnosis else []
        notes += ["(an unusual case)"] if result.unusual else []
        if outcome.other_kind:
            notes = [f"(seems to solve {outcome.other_kind}, not {outcome.kind})"]
        cases = f"{result.cases_run:,}"
        return self._line(visible(outcome.program), verdict, cases, str(outcome.line or ""), " ".join(notes))

    def ending(self, seed: int | None, folder: str | None) -> str:
        totals = ", ".join(f"{count:,} {verdict}" for verdict, count in self.verdicts.most_common())
        repeat = "" if seed is None else f" Repeat it with --seed {seed}."
        if folder:
            reports = f"The reports and failing inputs are in {visible(folder)}."
        else:
            reports = "For a full report, name one program alone, or add -o FOLDER."
        return f"\n{counted(self.verdicts.total(), 'program')}: {totals}.{repeat}\n{reports}"

    def _line(self, program: str, verdict: str, cases: str, line: str, cause: str) -> str:
        return f"{program:{self.width}}  {verdict:7}  {cases:>5}  {line:>4}  {cause}".rstrip()
