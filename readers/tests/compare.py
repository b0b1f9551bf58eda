"""Compares the readers with the Rust program: compare.py BIN_DIR C_DRIVER OLD_PYTHON SCRATCH_DIR.

A driver reads the commands "load PATH", "stones A B C", "jugs A B C", "pours GOAL A B C" and
"tap A B GOAL". For each question it prints the Rust program's answer, or "error STATUS: TEXT" with
the Rust program's exit status.
"""

import subprocess
import sys
from pathlib import Path

import cases

TESTS = Path(__file__).resolve().parent
ROOT = TESTS.parent.parent
BIN_DIR, C_DRIVER, OLD_PYTHON, SCRATCH = map(Path, sys.argv[1:])
DRIVERS = {
    "Python": [sys.executable, TESTS / "driver.py"],
    "NumPy": [sys.executable, TESTS / "driver.py", "--columns"],
    "The oldest NumPy": [OLD_PYTHON, TESTS / "driver.py", "--columns"],
    "JavaScript": ["node", TESTS / "driver.mjs"],
    "C": [C_DRIVER],
}


def run(command, lines=(), **options):
    text = "".join(f"{line}\n" for line in lines)
    return subprocess.run(
        command, input=text, stdout=subprocess.PIPE, text=True, timeout=300, **options
    )


def built(puzzle, bound):
    """The name and bytes of the file that the generator writes."""
    command = [BIN_DIR / "pourtable-gen", "build", puzzle, "--max", str(bound), "--out", SCRATCH]
    run(command, stderr=subprocess.STDOUT, check=True)
    name = "stones.ptb" if puzzle == "stones" else "pours.ptb"
    return [(f"{name} to {bound}", (SCRATCH / name).read_bytes())]


def stored(pattern):
    return [(path.relative_to(ROOT), path.read_bytes()) for path in sorted(ROOT.glob(pattern))]


def case_groups():
    old = stored("tests/v*/*.ptb")
    smallest = built("stones", 1) + built("jugs", 1)
    tiny = built("stones", 2) + built("jugs", 2)
    wide = built("jugs", 257)
    large = stored("data/*.ptb") + built("stones", 1000) + wide
    return {
        "sound tables": (cases.sound, old + smallest + large),
        "wide entries of version 1": (cases.first_entries, stored("tests/v1/wide/jugs.ptb")),
        "high bytes of version 1": (cases.last_entries, stored("tests/v1/largest/jugs.ptb")),
        "wrong questions": (cases.wrong_questions, old + smallest),
        "damaged files": (cases.damaged, tiny),
        "forged files": (cases.forged, old + tiny + wide),
        "forged pairs": (cases.wrong_pairs, stored("tests/v2/pours.ptb")),
    }


def rust_answers(case, path):
    """The program stops at the first row that it refuses, so it is run again on the rest."""
    words = case.question.replace("pours ", "jugs --full=c --goal=").split()
    options = [] if case.question == "jugs" else ["--moves"]
    command = [BIN_DIR / "pourtable", *words, *options, "--table", path]
    rows = [f"{a} {b} {c}" for a, b, c in case.rows]
    answers = []
    while len(answers) < len(rows):
        result = run(command, rows[len(answers) :], stderr=subprocess.PIPE)
        answers += result.stdout.splitlines()
        if result.returncode == 0:
            break
        answers.append(f"error {result.returncode}")
    return answers


def differences(questions, expected, answers):
    if not len(questions) == len(expected) == len(answers):
        yield f"{len(answers)} answers and {len(expected)} from Rust to {len(questions)} rows"
        return
    for (case, row), rust, answer in zip(questions, expected, answers):
        outcome, _, message = answer.partition(": ")
        where = f"{case.name}: {case.question} {row} gives {answer!r}"
        if outcome != rust:
            yield f"{where}, but Rust gives {rust!r}"
        elif case.refusal is not None and not (message and case.refusal in message):
            yield f"{where}, not a refusal that says {case.refusal!r}"


def compare(title, group):
    commands, questions, expected, paths = [], [], [], {}
    for case in group:
        if case.file not in paths:
            paths[case.file] = SCRATCH / f"{len(paths)}.ptb"
            paths[case.file].write_bytes(case.file)
        path = paths[case.file]
        commands += [f"load {path}", *(f"{case.question} {a} {b} {c}" for a, b, c in case.rows)]
        questions += [(case, row) for row in case.rows]
        if title == "forged files" and case.question == "jugs" and not cases.has_pours(case.file):
            # Rust reads no entry of version 1, so here the other readers must agree with Python.
            answers = run(DRIVERS["Python"], commands[-1 - len(case.rows) :], check=True).stdout
            expected += [answer.partition(": ")[0] for answer in answers.splitlines()]
        else:
            expected += rust_answers(case, path)
    refused = sum(answer.startswith("error") for answer in expected)
    print(f"{title}: {len(paths)} files, {len(questions)} rows, {refused} of them refused")

    agree = True
    for language, command in DRIVERS.items():
        answers = run(command, commands, check=True).stdout.splitlines()
        found = list(differences(questions, expected, answers))
        if found:
            agree = False
            print(f"{language} differs {len(found)} times:", *found[:5], sep="\n  ")
    return agree


results = [
    compare(title, [case for table in tables for case in make(*table)])
    for title, (make, tables) in case_groups().items()
]
sys.exit(0 if all(results) else 1)
