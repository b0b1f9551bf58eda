"""Compares the readers' steps and options with the Rust program: compare_steps.py BIN_DIR.

The steps from another state than the start are compared between the two readers.
"""

import json
import random
import subprocess
import sys
from pathlib import Path

import cases
import pourtable

STONES, JUGS = pourtable.load("data/stones.ptb"), pourtable.load("data/pours.ptb")


def output(command, text):
    printed = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True)
    return [json.loads(line) for line in printed.stdout.splitlines()]


def batches():
    """A puzzle, its goal, its option and its rows."""
    rng = random.Random(1)
    rows = cases.sample_rows("jugs", 5, 125) + cases.sample_rows("jugs", 200, 60)
    yield "stones", None, None, [*cases.sample_rows("stones", 500, 1000), (1, 1, 382)]
    for full in "abc":
        for goal in cases.GOALS:
            yield "jugs", goal, full, rows
    totals = [(a, b, rng.randint(0, a + b + 1)) for a, b, _ in rows]
    for place in ("either", "a", "b", "total"):
        yield "tap", None, place, rows + totals + [(200, 200, 400), (199, 200, 398)]


def in_python(puzzle, goal, option, rows, texts):
    """For each row its count and its steps, which each other way to ask must give too."""
    columns = [list(column) for column in zip(*rows)]
    if puzzle == "stones":
        counts, steps = [STONES.moves(*row) for row in rows], [STONES.steps(*row) for row in rows]
        twins = [STONES.moves_array(*columns)]
    elif puzzle == "jugs":
        counts = [JUGS.pours(*row, goal, full=option) for row in rows]
        steps = [JUGS.steps(*row, goal, full=option) for row in rows]
        cells = [None if cell == "_" else int(cell) for cell in goal.split(",")]
        parsed = {"state": cells} if len(cells) == 3 else {"goal": cells[0]}
        twins = [JUGS.pours_array(*columns, **way, full=option) for way in ({"goal": goal}, parsed)]
    else:
        counts = [JUGS.tap(*row, in_=option) for row in rows]
        steps = [JUGS.tap_steps(*row, in_=option) for row in rows]
        assert steps == [JUGS.tap_steps(a, b, text) for (a, b, _), text in zip(rows, texts)]
        twins = [JUGS.tap_array(*columns, in_=option), JUGS.tap_array(*columns[:2], texts)]
    for twin in twins:
        assert twin.tolist() == [-1 if count is None else count for count in counts], (goal, option)
    return [[count, as_json(way)] for count, way in zip(counts, steps)]


def as_json(steps):
    return steps and [{"move": move, "state": list(state)} for move, state in steps]


def hint(rng, puzzle, row, text, option):
    """Any state that fits, even one that the start cannot reach, and Python's steps from it."""
    a, b, c = row
    if puzzle == "tap":
        state = [rng.randint(0, a), rng.randint(0, b)]
        return state, JUGS.tap_steps(*row, in_=option, from_=state)
    if puzzle == "stones":
        low, high = sorted(rng.sample(range(1, a + b + c), 2))
        state = [low, high - low, a + b + c - high]
        return state, STONES.steps(*row, from_=state)
    water = row["abc".index(option)]
    x = rng.randint(max(0, water - b - c), min(a, water))
    y = rng.randint(max(0, water - x - c), min(b, water - x))
    state = [x, y, water - x - y]
    return state, JUGS.steps(*row, text, full=option, from_=state)


questions, expected, rng = [], [], random.Random(2)
for puzzle, goal, option, rows in batches():
    flags = {"stones": [], "jugs": ["--goal", goal, "--full", option], "tap": ["--in", option]}
    command = [Path(sys.argv[1]) / "pourtable", puzzle, *flags[puzzle], "--json", "--steps"]
    lines = output(command, "".join(f"{a} {b} {c}\n" for a, b, c in rows))
    right, texts = [[it["moves"], it["steps"]] for it in lines], [it.get("goal") for it in lines]
    assert in_python(puzzle, goal, option, rows, texts) == right, (
        f"Python: {puzzle} {goal} {option}"
    )
    for row, text, answer in zip(rows, texts, right):
        question = (puzzle, row, text, option)
        state, steps = hint(rng, *question)
        questions.append((question, state))
        expected.append([*answer, as_json(steps)])

answers = output(["node", Path(__file__).with_name("steps_driver.mjs")], json.dumps(questions))
for question, answer, right in zip(questions, answers, expected, strict=True):
    assert answer == right, f"JavaScript: {question}"
print(f"steps and options: {len(questions)} questions")
