"""Answers compare.py's commands with the Python reader."""

import sys

import pourtable


def refusal(error):
    return f"error {1 if isinstance(error, pourtable.TableError) else 2}: {error}"


def answer(table, puzzle, row):
    try:
        if puzzle == "jugs":
            return " ".join(map(str, table.amounts(*row)))
        moves = table.moves(*row)
        return "-" if moves is None else moves
    except (pourtable.TableError, ValueError) as error:
        return refusal(error)


for line in sys.stdin:
    command, argument = line.rstrip("\n").split(" ", 1)
    if command == "load":
        try:
            table, load_error = pourtable.load(argument), None
        except pourtable.TableError as error:
            load_error = refusal(error)
    else:
        print(load_error or answer(table, command, map(int, argument.split())))
