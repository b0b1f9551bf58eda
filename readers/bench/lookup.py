"""Prints the nanoseconds of a lookup in random rows: lookup.py READER_DIR TABLE JOB [columns]."""

from __future__ import annotations

import functools
import inspect
import random
import sys
import time

sys.path.insert(0, sys.argv[1])

import pourtable

# Each job's method, and its goal if that is no column.
JOBS: dict[str, tuple[str, tuple[object, ...]]] = {
    "moves": ("moves", ()),
    "amounts": ("amounts", ()),
    "amount": ("pours", (7,)),
    "one-jug": ("pours", ((None, 2, None),)),
    "state": ("pours", ((0, 2, None),)),
    "tap": ("tap", ()),
}

table = pourtable.load(sys.argv[2])
method, goal = JOBS[sys.argv[3]]
# Random jugs need `full`, which the reader of an old revision does not take.
options = {"full": "c"} if "full" in inspect.signature(getattr(table, method)).parameters else {}
if "columns" in sys.argv[4:]:
    import tracemalloc

    import numpy as np

    count = 1_000_000
    ask = getattr(table, f"{method}_array")
    if goal and isinstance(goal[0], tuple):
        ask, goal = functools.partial(ask, state=goal[0]), ()
    columns = np.random.default_rng(0).integers(1, table.max + 1, (3, count))
    tracemalloc.start()
    result = ask(*columns, *goal, **options)
    arrays = result if isinstance(result, tuple) else [result]
    spare_bytes = tracemalloc.get_traced_memory()[1] - sum(array.nbytes for array in arrays)
    tracemalloc.stop()
    start = time.process_time()
    ask(*columns, *goal, **options)
    print((time.process_time() - start) * 1e9 / count, spare_bytes)
else:
    count = 30_000
    ask = getattr(table, method)
    random.seed(0)
    rows = [(*random.choices(range(1, table.max + 1), k=3), *goal) for _ in range(count)]
    start = time.process_time()
    for row in rows:
        ask(*row, **options)
    print((time.process_time() - start) * 1e9 / count)
