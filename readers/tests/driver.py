"""Answers compare.py's commands with the Python reader: by row, or with --columns by column."""

import itertools
import sys

import pourtable

METHODS = {"stones": "moves", "jugs": "amounts", "pours": "pours", "tap": "tap"}
REFUSALS = (pourtable.TableError, ValueError)


def refusal(error):
    return f"error {1 if isinstance(error, pourtable.TableError) else 2}: {error}"


def text(answer):
    if isinstance(answer, list):
        return " ".join(map(str, answer))
    return "-" if answer is None else str(answer)


def parse_goal(word):
    cells = tuple(None if cell == "_" else int(cell) for cell in word.split(","))
    return cells[0] if len(cells) == 1 else cells


def full(method):
    return {"full": "c"} if method == "pours" else {}


def by_row(table, method, rows, goal):
    for row in rows:
        try:
            yield text(getattr(table, method)(*row, *goal, **full(method)))
        except REFUSALS as error:
            yield refusal(error)


def by_column(table, method, rows, goal):
    named = {"state" if isinstance(value, tuple) else "goal": value for value in goal}
    try:
        found = getattr(table, f"{method}_array")(*map(list, zip(*rows)), **named, **full(method))
    except REFUSALS as error:
        if len(rows) == 1:
            return [refusal(error)]
        answers = [by_column(table, method, [row], goal)[0] for row in rows]
        assert any(answer.startswith("error") for answer in answers), "no row is to blame"
        return answers
    if method == "amounts":
        offsets, values = found
        return [text(values[start:end].tolist()) for start, end in zip(offsets, offsets[1:])]
    return [text(None if count == -1 else count) for count in found.tolist()]


answer = by_column if "--columns" in sys.argv else by_row
for command, lines in itertools.groupby(sys.stdin, lambda line: line.split()[0]):
    if command == "load":
        try:
            table, load_error = pourtable.load(next(lines)[len("load ") : -1]), None
        except pourtable.TableError as error:
            load_error = refusal(error)
        continue
    # Each load is followed by one question, so these lines share their goal.
    words = [line.split() for line in lines]
    rows = [tuple(map(int, line[-3:])) for line in words]
    goal = [parse_goal(words[0][1])] if command == "pours" else []
    answers = (
        [load_error] * len(rows) if load_error else answer(table, METHODS[command], rows, goal)
    )
    print(*answers, sep="\n")
