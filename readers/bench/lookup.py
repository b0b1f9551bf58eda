"""Prints the nanoseconds of a lookup in random rows: lookup.py READER_DIR TABLE."""

import random
import sys
import time

sys.path.insert(0, sys.argv[1])

import pourtable

table = pourtable.load(sys.argv[2])
ask = table.moves if table.puzzle == "stones" else table.amounts
random.seed(0)
rows = [random.choices(range(1, table.max + 1), k=3) for _ in range(30_000)]
start = time.process_time()
for a, b, c in rows:
    ask(a, b, c)
print((time.process_time() - start) * 1e9 / len(rows))
