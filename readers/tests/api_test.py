"""Tests what only the Python reader has. It runs without NumPy."""

import faulthandler
import itertools
import multiprocessing
import os
import unittest
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pourtable

STONES = Path("data/stones.ptb")
JUGS = pourtable.load("data/pours.ptb")


class Api(unittest.TestCase):
    def test_puzzle_and_max(self):
        stones, jugs = pourtable.load(STONES), pourtable.load("tests/v1/jugs.ptb")
        self.assertEqual((stones.puzzle, stones.max), ("stones", 500))
        self.assertEqual((jugs.puzzle, jugs.max), ("jugs", 20))

    def test_answer_types(self):
        moves = pourtable.load(STONES).moves(1, 1, 2)
        amounts = pourtable.load("tests/v1/jugs.ptb").amounts(1, 1, 1)
        self.assertEqual((moves, amounts), (None, [0, 1]))

    def test_other_puzzle(self):
        with self.assertRaisesRegex(pourtable.TableError, "stones.ptb: a stones table, not a jugs"):
            pourtable.load(STONES).amounts(1, 2, 3)

    def test_range_error_names_the_value_and_the_range(self):
        table = pourtable.load(STONES)
        with self.assertRaisesRegex(ValueError, "^0 .* 1 to 500$"):
            table.moves(1, 0, 1)
        with self.assertRaisesRegex(ValueError, "^501 .* 1 to 500.*pourtable-gen build stones"):
            table.moves(1, 1, 501)

    def test_only_whole_numbers(self):
        table = pourtable.load(STONES)
        decimals = map(Decimal, ("1.5", "2.000000000000000001", "NaN", "sNaN", "1e999999999"))
        floats = (1.5, 2 + 1e-15, float("nan"), float("inf"))
        for value in (*floats, *decimals, Fraction(3, 2), 2 + 0j, "2", None, True):
            with self.subTest(value), self.assertRaisesRegex(TypeError, "integer; .* 1 to 500$"):
                table.moves(1, value, 3)

    def test_whole_numbers_of_any_type(self):
        class Five:
            def __index__(self):
                return 5

        for five in (Five(), 5.0, Decimal(5), Decimal("5.00"), Fraction(10, 2)):
            answers = [
                pourtable.load(STONES).moves(five, 10, 15),
                *JUGS.amounts(2, five, five),
                JUGS.pours(3, five, 8, five),
                JUGS.pours(3, 5, 8, (None, None, five)),
                JUGS.tap(3, five, five),
            ]
            self.assertEqual(repr(answers), "[1, 0, 1, 2, 3, 4, 5, 1, 1, 1]")
        with self.assertRaisesRegex(ValueError, "^201 is out of range"):
            JUGS.amounts(1, 2, 201.0)

    def test_a_column_is_not_printed_and_points_to_the_array_method(self):
        column = list(range(1000))
        for method, arguments in (
            (pourtable.load(STONES).moves, (column, 2, 3)),
            (JUGS.amounts, (1, 2, column)),
            (JUGS.pours, (1, 2, 3, column)),
            (JUGS.pours, (1, 2, 3, (None, column, None))),
            (JUGS.tap, (1, 2, column)),
        ):
            with self.assertRaisesRegex(TypeError, f"^.{{,150}} use {method.__name__}_array$"):
                method(*arguments)

    def test_a_goal_is_an_amount_or_a_state(self):
        texts = ("", "_", "four", "-1", "4.5", "0,4", "0,4,4,", "0,,4", "[4]", "(0,4,4]", "total 4")
        for goal in (None, 4.5, True, (), (2, None), (2, "_", 1), [2, None], b"4", *texts):
            with self.subTest(goal), self.assertRaisesRegex(TypeError, r"\(2, None, None\)"):
                JUGS.pours(3, 5, 8, goal)

    def test_a_goal_as_text(self):
        for text in ("0,4,4", "0,4,_", " [0, 4, 4] ", "(_,4,4)", "0 4 4"):
            self.assertEqual(JUGS.pours(3, 5, 8, text), 7)
        self.assertEqual([JUGS.pours(3, 5, 8, text) for text in ("4", "_,_,_", "9")], [6, 0, None])
        self.assertEqual(JUGS.tap(3, 5, "4"), 6)
        self.assertEqual([JUGS.tap(3, 5, text) for text in ("_,3", "Total 4", "3,2")], [2, 7, 2])
        self.assertEqual([JUGS.tap(3, 5, text) for text in ("4.000", "total 4.000")], [6, 7])
        for text in ("_", "total", "total 1,2", "0,4,4"):
            with self.assertRaisesRegex(TypeError, 'not a goal; expected .* or "total 4"$'):
                JUGS.tap(3, 5, text)

    def test_the_book_puzzle_needs_full(self):
        for sizes, jug in (((8, 5, 3), "a"), ((5, 8, 3), "b")):
            for ask, goal in itertools.product((JUGS.pours, JUGS.steps), (4, (4, 4, 0), "4,4,_")):
                with self.assertRaisesRegex(ValueError, f'^say which .*full="{jug}".*full="c"'):
                    ask(*sizes, goal)
                self.assertIsNone(ask(*sizes, goal, full="c"))
            self.assertEqual(JUGS.pours(*sizes, 4, full=jug), 6)
        with self.assertRaisesRegex(ValueError, "^say which jug"):
            JUGS.steps(8, 5, 3, 4, from_=(3, 5, 0))

    def test_steps_from_a_step_are_the_rest_of_the_solution(self):
        stones = pourtable.load(STONES)
        self.assertGreater(max(max(step.state) for step in stones.steps(200, 201, 367)), 500)
        for ask, question, options in (
            (stones.steps, (200, 201, 367), {}),
            (JUGS.steps, (3, 5, 8, "0,4,4"), {}),
            (JUGS.steps, (8, 5, 3, (4, 4, 0)), {"full": "a"}),
            (JUGS.tap_steps, (3, 5, 4), {}),
            (JUGS.tap_steps, (3, 5, 4), {"in_": "total"}),
        ):
            whole = ask(*question, **options)
            rests = [ask(*question, **options, from_=step.state) for step in whole]
            self.assertEqual(rests, [whole[done + 1 :] for done in range(len(whole))])
            self.assertGreater(len(rests), 1)

    def test_from_decides_whether_there_is_a_solution(self):
        stones = pourtable.load(STONES)
        self.assertIsNone(stones.steps(3, 3, 3, from_=(1, 1, 7)))
        self.assertEqual(stones.steps(1, 1, 7, from_=(3, 3, 3)), [])
        self.assertIsNone(JUGS.steps(2, 4, 6, 3))
        self.assertEqual(JUGS.steps(2, 4, 6, 3, from_=(1, 0, 5))[-1].state, (2, 1, 3))
        self.assertIsNone(JUGS.tap_steps(2, 4, 3))
        self.assertEqual(JUGS.tap_steps(2, 4, 3, from_=[1.0, Decimal(2)]), [("A->B", (0, 3))])

    def test_from_must_fit_the_puzzle(self):
        for ask, question, states in (
            (pourtable.load(STONES).steps, (1, 2, 3), ((1, 2, 6), (0, 3, 3), (-1, 3, 4))),
            (JUGS.steps, (3, 5, 8, 4), ((4, 0, 4), (0, 0, 7), (-1, 1, 8))),
            (JUGS.steps, (2, 4, 6, 3), ((3, 3, 0),)),
            (JUGS.tap_steps, (3, 5, 4), ((4, 0), (0, 6), (0, -1))),
        ):
            for state in states:
                with self.subTest(state), self.assertRaisesRegex(ValueError, "^from_ .* no state"):
                    ask(*question, from_=state)

    def test_from_must_be_a_state(self):
        cells = [(0, cell, 7) for cell in (None, "1", 1.5, True)]
        unordered = ({0, 3, 5}, dict.fromkeys((0, 3, 5)))
        for state in (8, (), (0, 8), (0, 0, 8, None), "008", bytes((0, 0, 8)), *cells, *unordered):
            with self.subTest(state), self.assertRaisesRegex(TypeError, "^from_ .* 3 whole"):
                JUGS.steps(3, 5, 8, 4, from_=state)
        for state in ((0, 0, 8), JUGS.tap_steps(3, 5, 4)[0]):
            with self.subTest(state), self.assertRaisesRegex(TypeError, "^from_ .* 2 whole"):
                JUGS.tap_steps(3, 5, 4, from_=state)

    def test_version_1_has_no_pours(self):
        old = pourtable.load("tests/v1/jugs.ptb")
        for ask in (lambda: old.pours(3, 5, 8, 4), lambda: old.tap(3, 5, 4)):
            with self.assertRaisesRegex(pourtable.TableError, "^tests/v1/jugs.ptb: .*load pours"):
                ask()

    def test_load_and_loads_point_to_each_other(self):
        data = STONES.read_bytes()
        for form in (bytes, bytearray, memoryview):
            self.assertEqual(pourtable.loads(form(data)).moves(10, 15, 35), 2)
            with self.assertRaisesRegex(TypeError, "use loads$"):
                pourtable.load(form(data))
        for path in (STONES, str(STONES)):
            with self.assertRaisesRegex(TypeError, "use load$"):
                pourtable.loads(path)
        self.assertEqual(pourtable.load(bytes(STONES)).max, 500)

    def test_loads_checks_and_copies(self):
        data = bytearray(STONES.read_bytes())
        table = pourtable.loads(data)
        data[100:] = bytes(len(data) - 100)
        self.assertEqual(table.moves(10, 15, 35), 2)
        with self.assertRaisesRegex(pourtable.TableError, "wrong checksum"):
            pourtable.loads(data)

    def test_other_processes(self):
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            self.assertEqual(pool.starmap(JUGS.tap, [(3, 5, 4), (2, 3, 4)]), [6, None])
            with self.assertRaisesRegex(pourtable.TableError, "not a stones table"):
                pool.apply(JUGS.moves, (1, 2, 3))

    def test_a_copy_with_no_tables_and_no_numpy_says_so(self):
        with self.assertRaisesRegex(FileNotFoundError, "no pours.ptb beside .*pourtable.py"):
            pourtable.jugs()
        with self.assertRaisesRegex(ImportError, "pip install numpy"):
            JUGS.tap_array([3], [5], 4)

    def test_stream_that_never_ends(self):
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
