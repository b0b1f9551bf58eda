"""Times columns against a Python loop, and single lookups against the first release's readers.

Rivals take turns, and each one's best CPU time counts. A ratio above 1 means faster than the rival.
"""

from __future__ import annotations

import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

BENCH = Path(__file__).resolve().parent
ROOT = BENCH.parents[1]
sys.path.insert(0, str(ROOT / "readers/python"))

import pourtable  # noqa: E402

FIRST_RELEASE = "059eaac"
ROUNDS = 5
LOOP_ROWS, COLUMN_ROWS, MEMORY_ROWS = 50_000, 1_000_000, 10_000_000
# A title, a table, its method, and the goal if that is no column.
COLUMN_JOBS: list[tuple[str, str, str, tuple[object, ...]]] = [
    ("stones moves", "stones.ptb", "moves", ()),
    ("pours to an amount", "pours.ptb", "pours", (7,)),
    ("pours to a state", "pours.ptb", "pours", ((None, 2, None),)),
    ("tap", "pours.ptb", "tap", ()),
    ("amounts", "pours.ptb", "amounts", ()),
]
# The first release's table, and today's.
LOOKUP_JOBS = [("stones.ptb", "stones.ptb"), ("jugs.ptb", "jugs.ptb"), ("jugs.ptb", "pours.ptb")]


def race(*rivals: Callable[[], float]) -> list[float]:
    rounds = [[rival() for rival in rivals] for _ in range(ROUNDS)]
    return [min(times) for times in zip(*rounds)]


def nanoseconds_each(rows: int, work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1e9 / rows


def megabytes_beyond_result(work: Callable[[], Any]) -> float:
    tracemalloc.start()
    result = work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    arrays = result if isinstance(result, tuple) else [result]
    return float(peak - sum(array.nbytes for array in arrays)) / 1e6


def compare_column(title: str, file: str, method: str, goal: tuple[object, ...]) -> None:
    table = pourtable.load(ROOT / "data" / file)
    ask_row, ask_column = getattr(table, method), getattr(table, f"{method}_array")
    columns = np.random.default_rng(0).integers(1, table.max + 1, (3, MEMORY_ROWS))
    rows = [(*row, *goal) for row in columns[:, :LOOP_ROWS].T.tolist()]
    loop, column = race(
        lambda: nanoseconds_each(LOOP_ROWS, lambda: [ask_row(*row) for row in rows]),
        lambda: nanoseconds_each(COLUMN_ROWS, lambda: ask_column(*columns[:, :COLUMN_ROWS], *goal)),
    )
    memory = megabytes_beyond_result(lambda: ask_column(*columns, *goal))
    print(f"| {title} | {column:.0f} ns | {loop / column:.0f}x | {memory:.0f} MB |", flush=True)


def lookup_commands(readers: Path, program: Path) -> dict[str, list[str | Path]]:
    """Given a table, each prints the nanoseconds of a lookup with that folder's reader."""
    subprocess.run(["cc", "-O2", f"-I{readers}/c", "-o", program, BENCH / "lookup.c"], check=True)
    return {
        "Python": [sys.executable, "-B", BENCH / "lookup.py", readers / "python"],
        "JavaScript": ["node", BENCH / "lookup.mjs", readers / "js/pourtable.mjs"],
        "C": [program],
    }


def time_lookup(command: list[str | Path], file: str) -> float:
    return float(subprocess.check_output([*command, ROOT / "data" / file]).split()[0])


def compare_lookups(scratch: Path) -> None:
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE, "readers"], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=scratch, check=True)
    old = lookup_commands(scratch / "readers", scratch / "old")
    new = lookup_commands(ROOT / "readers", scratch / "new")
    for language in new:
        for old_file, file in LOOKUP_JOBS:
            was, now = race(
                partial(time_lookup, old[language], old_file),
                partial(time_lookup, new[language], file),
            )
            print(f"| {language}, {file} | {now:,.0f} ns | {was / now:.2f}x |", flush=True)


def main() -> None:
    print("| a column | a row | over a loop | memory beyond the result, for ten million rows |")
    print("|---|---|---|---|")
    for job in COLUMN_JOBS:
        compare_column(*job)
    print("\n| a single lookup | time | over the first release |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        compare_lookups(Path(scratch))


if __name__ == "__main__":
    main()
