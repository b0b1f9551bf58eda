"""Times each reader's lookups against those of a git revision: run.py [REVISION], by default HEAD.

Rivals take turns, and each one's best CPU time counts. A ratio above 1 means faster than the rival.
"""

from __future__ import annotations

import subprocess
import sys
import tempfile
from pathlib import Path

BENCH = Path(__file__).resolve().parent
ROOT = BENCH.parents[1]
ROUNDS = 5
# A title, a table, and the name by which the lookup programs know the job.
JOBS = [
    ("stones", "stones.ptb", "moves"),
    ("all amounts", "pours.ptb", "amounts"),
    ("pours to 7", "pours.ptb", "amount"),
    ("pours to `_,2,_`", "pours.ptb", "one-jug"),
    ("pours to `0,2,_`", "pours.ptb", "state"),
    ("tap", "pours.ptb", "tap"),
]


def commands(readers: Path, program: Path) -> dict[str, list[str | Path]]:
    """Given a table and a job, each prints the nanoseconds of a lookup with a folder's reader."""
    subprocess.run(["cc", "-O2", f"-I{readers}/c", "-o", program, BENCH / "lookup.c"], check=True)
    return {
        "C": [program],
        "JavaScript": ["node", BENCH / "lookup.mjs", readers / "js/pourtable.mjs"],
        "Python": [sys.executable, "-B", BENCH / "lookup.py", readers / "python"],
    }


def race(rivals: list[list[str | Path]], *arguments: str | Path) -> list[list[float]]:
    """The numbers that each rival prints in its fastest round."""
    rounds = [
        [list(map(float, subprocess.check_output([*run, *arguments]).split())) for run in rivals]
        for _ in range(ROUNDS)
    ]
    return [min(results) for results in zip(*rounds)]


def report(rival: dict[str, list[str | Path]], ours: dict[str, list[str | Path]]) -> None:
    print("| job |", " | ".join(ours), "| NumPy | NumPy over Python | its spare memory |")
    print("|---" * 7 + "|")
    for title, file, job in JOBS:
        table = ROOT / "data" / file
        results = [race([rival[language], ours[language]], table, job) for language in ours]
        results.append(race([rival["Python"], ours["Python"]], table, job, "columns"))
        cells = [f"{now[0]:,.0f} ns, {was[0] / now[0]:.2f}x" for was, now in results]
        (_, (loop,)), (_, (column, spare_bytes)) = results[-2:]
        cells += [f"{loop / column:.0f}x", f"{spare_bytes / 1e6:.0f} MB"]
        print(f"| {title} |", " | ".join(cells), "|", flush=True)


def main(revision: str = "HEAD") -> None:
    archive = subprocess.check_output(["git", "archive", revision, "readers"], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        subprocess.run(["tar", "-x"], input=archive, cwd=scratch, check=True)
        rival = commands(scratch / "readers", scratch / "rival")
        report(rival, commands(ROOT / "readers", scratch / "ours"))


if __name__ == "__main__":
    main(*sys.argv[1:])
