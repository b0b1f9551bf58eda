"""Compares goal text in the readers and the programs: compare_goals.py BIN_DIR SCRATCH_DIR."""

import json
import random
import re
import subprocess
import sys
from pathlib import Path

import forge
import pourtable

BIN_DIR, SCRATCH = map(Path, sys.argv[1:])
REFUSED = "refused"
WHOLE = (
    *("0", "2", "5", "7", "12", "_", "_", "+4", "05", "00", "0000", "7.0", "0.0", "5.", ".0"),
    *("1e1", "1E+1", ".5e1", "70e-1", "0.07e2", "5.000", "1.000", "+01.000", "0.000", "1.000e0"),
    *("4294967295", "4.294967295e9", "0e2147483647", "0e-2147483648", "5." + "0" * 40),
)
WRONG = (
    *("", "000", "4.5", "-1", "-0", "\u22124", "+-4", "++4", "+", ".", "e1", "1e", "1e1.0", "5e-1"),
    *("4294967296", "1e10", "1e2147483647", "1e-2147483648", "0e2147483648", "0e-2147483649"),
    *("5." + "0" * 40 + "1", "9" * 5000, "1_0", "0x4", "inf", "NaN", "\u0664", "\uff14", "__"),
)
SPACES = ("\t", "\n", "\x85", "\xa0", "\u2028", "\u3000", "\x1f", "\ufeff", "\u200b")


def random_text(rng, jugs):
    def space():
        return rng.choice(SPACES if rng.random() < 0.1 else ("", "", " "))

    count = rng.choice((1, 1, jugs, jugs, jugs, rng.randrange(5)))
    cells = [rng.choice(WRONG if rng.random() < 0.1 else WHOLE) + space() for _ in range(count)]
    inner = rng.choice((",", ",", ", ", ", ", " ", " ", ";")).join(cells)
    left, right = rng.choice([("", "")] * 8 + ["[]", "[]", "()", "(]", "{}"])
    total = rng.choice(("total", "total ", "Total ")) if rng.random() < 0.7 / jugs**2 else ""
    return space() + total + space() + left + space() + inner + right + space()


def texts(jugs):
    rng = random.Random(jugs)
    fixed = ["1,000", "1,000,000", "4,0", "0.0, 4.0, _", "total 4.0", "total [4]", "total 4,0"]
    return [*WHOLE, *WRONG, *fixed, *(random_text(rng, jugs) for _ in range(1000))]


def in_rust(command, text):
    result = subprocess.run([*command, "--moves", f"--goal={text}"], capture_output=True, text=True)
    if result.returncode == 2 and re.search("is not a goal|one amount or two", result.stderr):
        return REFUSED
    return None if result.stdout == "-\n" else int(result.stdout)


def in_python(ask, *arguments, **options):
    try:
        count = ask(*arguments, **options)
    except TypeError as error:
        assert "is not a goal" in str(error), error
        return REFUSED
    return None if count is None or count == -1 else int(count)


def compare(path, method, sizes, options, command, goals):
    right = [in_rust(command, text) for text in goals]
    refused = right.count(REFUSED)
    assert len(goals) / 5 < refused < len(goals) * 4 / 5, f"{refused} of {len(goals)} are refused"
    table, answers = pourtable.load(path), {}
    for name in (method, f"{method}_array"):
        answers[name] = [in_python(getattr(table, name), *sizes, text, **options) for text in goals]
    driver = ["node", Path(__file__).with_name("goals_driver.mjs")]
    question = json.dumps([str(path), method, sizes, options, goals]).encode()
    answers["JavaScript"] = json.loads(subprocess.check_output(driver, input=question))
    for name, counts in answers.items():
        for text, count, wanted in zip(goals, counts, right, strict=True):
            assert count == wanted, f"{name} gives {count} for {text!r}, and Rust gives {wanted}"
    print(f"goal text for {method}, to {table.max}: {len(goals)} texts, {refused} of them refused")


# Only where a jug may hold 1000 is "1.000" in doubt. No other field is read for these small jugs.
usual, large = Path("data/pours.ptb"), SCRATCH / "large.ptb"
large.write_bytes(forge.with_fields(usual.read_bytes(), max=1000))
for path, goals in ((usual, texts(3)), (large, [text for text in texts(3) if ".000" in text])):
    command = [BIN_DIR / "pourtable", "jugs", "5", "7", "12", "--full=c", "--table", path]
    compare(path, "pours", (5, 7, 12), {"full": "c"}, command, goals)
# Only `solve` takes a tap's goal as text. Its jugs are larger, so it doubts "5.000" too.
command = [BIN_DIR / "pourtable-lab", "solve", "5", "7", "--tap"]
compare(usual, "tap", (5, 7), {}, command, [text for text in texts(2) if ".000" not in text])
