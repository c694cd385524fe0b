"""The programs that `stress` is timed on: one for mazes that includes `bits/stdc++.h`, with faults."""

from tests.programs import with_fault

FAULTS_IN_A_CLASS = ["mirrored", "by-intersection", "reversed", "not-forced", "two-turns", "last-goal"]

STRESSED = {
    "`stress`, a right program": [""],
    "`stress`, a wrong answer": ["mirrored"],
    "`stress`, a crash": ["aborts"],
    "`stress`, an endless loop": ["circles"],
    "`stress`, a folder of 12, half of them wrong": [
        fault for wrong in FAULTS_IN_A_CLASS for fault in ("", wrong)
    ],
}


def write_sources(folder, faults):
    sources = [folder / f"{number:02}.cpp" for number in range(len(faults))]
    for source, fault in zip(sources, faults, strict=True):
        source.write_text("#include <bits/stdc++.h>\n" + with_fault("abbott", fault))
    return sources
