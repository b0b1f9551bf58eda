"""Compares where the readers and the program ask which jug is full: compare_full.py BIN_DIR."""

import itertools
import json
import re
import subprocess
import sys
from pathlib import Path

import cases
import pourtable

JUGS = pourtable.load("data/pours.ptb")
ROWS = cases.sample_rows("jugs", 6, 6**3)
STATES = [list(state) for state in itertools.product((None, 0, 2), repeat=3)]
GOALS = [0, 2, 5, 99, *STATES]


def text(goal):
    cells = goal if isinstance(goal, list) else [goal]
    return ",".join("_" if cell is None else str(cell) for cell in cells)


def choices(message):
    """The two jugs that a refusal offers, such as "ac"."""
    assert "say which jug starts full" in message, message
    return "".join(re.findall(r'full[ =:"]+([abc])\b', message))


def in_rust(goal):
    command = [Path(sys.argv[1]) / "pourtable", "jugs", "--json", "--keep-going", "--goal", goal]
    rows = "".join(f"{a} {b} {c}\n" for a, b, c in ROWS)
    printed = subprocess.run(command, input=rows, capture_output=True, text=True).stdout
    lines = map(json.loads, printed.splitlines())
    return [choices(line["error"]) if "error" in line else line["moves"] for line in lines]


def in_python(ask, *arguments, **options):
    try:
        answer = ask(*arguments, **options)
    except ValueError as error:
        return choices(str(error))
    if isinstance(answer, list):
        return len(answer)
    return None if answer is None or answer == -1 else int(answer)


def last_of_mixed(a, b, c, goal):
    """The row follows one of each kind of goal, which must not decide for it."""
    return JUGS.pours_array([1, 1, a], [1, 1, b], [2, 2, c], [1, "1,_,_", goal])[-1]


questions, expected = [], []
for goal in GOALS:
    for row, right in zip(ROWS, in_rust(text(goal)), strict=True):
        for form in (goal, text(goal)):
            named = {"state" if isinstance(goal, list) else "goal": form}
            answers = [
                in_python(ask, *row, form) for ask in (JUGS.pours, JUGS.steps, last_of_mixed)
            ]
            answers.append(in_python(JUGS.pours_array, *row, **named))
            assert answers == [right] * 4, f"Python gives {answers} for {row} {form}, not {right}"
            questions.append([*row, form])
            expected.append(right)

driver = ["node", Path(__file__).with_name("full_driver.mjs")]
found = json.loads(subprocess.check_output(driver, input=json.dumps(questions).encode()))
for question, pair, right in zip(questions, found, expected, strict=True):
    answers = [choices(answer) if isinstance(answer, str) else answer for answer in pair]
    assert answers == [right] * 2, f"JavaScript gives {answers} for {question}, not {right}"
refused = expected.count("ac") + expected.count("bc")
assert 0 < refused < len(expected)
print(f"the full jug: {len(questions)} questions, {refused} of them refused")
