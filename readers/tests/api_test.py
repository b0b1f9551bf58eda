"""Tests what only the Python reader has. mypy checks this file as a user's code."""

from __future__ import annotations

import doctest
import faulthandler
import os
import unittest
from pathlib import Path

import pourtable

STONES = Path("data/stones.ptb")


class Api(unittest.TestCase):
    def test_example(self) -> None:
        self.assertEqual(doctest.testmod(pourtable), (0, 3))

    def test_puzzle_and_max(self) -> None:
        stones, jugs = pourtable.load(STONES), pourtable.load("data/jugs.ptb")
        self.assertEqual((stones.puzzle, stones.max), ("stones", 500))
        self.assertEqual((jugs.puzzle, jugs.max), ("jugs", 200))

    def test_answer_types(self) -> None:
        moves: int | None = pourtable.load(STONES).moves(1, 1, 2)
        amounts: list[int] = pourtable.load("data/jugs.ptb").amounts(1, 1, 1)
        self.assertEqual((moves, amounts), (None, [0, 1]))

    def test_other_puzzle(self) -> None:
        with self.assertRaisesRegex(pourtable.TableError, "stones.ptb: a stones table, not a jugs"):
            pourtable.load(STONES).amounts(1, 2, 3)

    def test_range_error_names_the_value_and_the_range(self) -> None:
        table = pourtable.load(STONES)
        with self.assertRaisesRegex(ValueError, "^0 .* 1 to 500$"):
            table.moves(1, 0, 1)
        with self.assertRaisesRegex(ValueError, "^501 .* 1 to 500.*pourtable-gen build stones"):
            table.moves(1, 1, 501)

    def test_only_integers(self) -> None:
        table = pourtable.load(STONES)
        for value in (1.5, 2.0, float("nan"), "2", None, True):
            with self.assertRaisesRegex(TypeError, f"^{value!r} .* 1 to 500$"):
                table.moves(1, value, 3)  # type: ignore[arg-type]

    def test_integers_of_other_types(self) -> None:
        class Two:
            def __index__(self) -> int:
                return 2

        self.assertEqual(pourtable.load(STONES).moves(1, Two(), 3), 1)  # type: ignore[arg-type]

    def test_stream_that_never_ends(self) -> None:
        table = Path("tests/v1/stones.ptb").read_bytes()
        for data, cause in ((bytes(24), "magic"), (table + b"\0", "longer than")):
            read_end, write_end = os.pipe()
            self.addCleanup(os.close, read_end)
            self.addCleanup(os.close, write_end)
            os.write(write_end, data)
            path = f"/dev/fd/{read_end}"
            with self.assertRaisesRegex(pourtable.TableError, f"^{path}: .*{cause}"):
                pourtable.load(path)


if __name__ == "__main__":
    # A reader that waits for the end of a stream must fail, not hang.
    faulthandler.dump_traceback_later(60, exit=True)
    unittest.main()
