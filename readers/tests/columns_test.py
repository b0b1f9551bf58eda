"""Tests how the Python reader takes columns. compare.py tests the answers."""

import array
import io
import sys
import tracemalloc
import unittest
from decimal import Decimal
from functools import partial

import numpy as np
import pandas as pd

import pourtable

STONES, JUGS = pourtable.load("data/stones.ptb"), pourtable.load("data/pours.ptb")
# The oldest Python runs this with the oldest NumPy and pandas, and with nothing else.
HAS_ARROW = sys.version_info >= (3, 10)
if HAS_ARROW:
    import polars as pl
    import pyarrow as pa
    import pyarrow.compute as pc
    import pyarrow.parquet as pq


def series(values, *dtypes):
    return [pd.Series(values, index=range(len(values), 0, -1), dtype=dtype) for dtype in dtypes]


def arrow_columns(values, pandas_type, *polars_types):
    if not HAS_ARROW:
        return []
    columns = [pl.Series(values, dtype=getattr(pl, name)) for name in polars_types]
    chunked = pl.concat([columns[0][:1], columns[0][1:]], rechunk=False)
    return [*series(values, f"{pandas_type}[pyarrow]"), *columns, chunked]


def arrow_forms(column):
    """A column of pyarrow as it is, in chunks, and inside pandas."""
    chunked = pa.chunked_array([column[:1], column[1:]])
    held = pd.arrays.ArrowExtensionArray(chunked)
    return [column, pa.chunked_array([column]), chunked, held, pd.Series(held)]


def empty_columns():
    columns = [[], *(np.empty(0, dtype) for dtype in (int, np.uint8, float, bool, str, object))]
    columns += series([], "int64", "float32", "Int64", "string", "category", object)
    if not HAS_ARROW:
        return columns
    numbers = (
        pl.Int8,
        pl.Int16,
        pl.Int64,
        pl.UInt32,
        pl.Int128,
        pl.Float32,
        pl.Float64,
        pl.Decimal,
    )
    others = (pl.Null, pl.Boolean, pl.String, pl.Categorical, pl.List(int), pl.Array(pl.Int8, 3))
    columns += [pl.Series([], dtype=dtype) for dtype in (*numbers, *others)]
    columns += [pl.Series([4]).filter([False]), pl.Series([], dtype=int).to_numpy()]
    numbers = (pa.int8(), pa.int64(), pa.float64(), pa.dictionary(pa.int8(), pa.int64()))
    for kind in (*numbers, pa.null(), pa.string(), pa.list_(pa.int8())):
        columns += [*arrow_forms(pa.array([], kind)), pa.chunked_array([], kind)]
    return [*columns, pl.Series([], dtype=int).to_arrow()]


def by_row(method, *columns):
    counts = [method(*row) for row in zip(*(column.tolist() for column in columns))]
    return [-1 if count is None else count for count in counts]


class Forms(unittest.TestCase):
    def test_every_kind_of_column(self):
        piles = [100, 1, 50]
        types = [*np.typecodes["AllInteger"], *np.typecodes["Float"], ">i4", object]
        for column in (
            piles,
            pd.Index(piles),
            [100.0, np.uint8(1), 50],
            np.array([50, 0, 1, 0, 100])[::-2],
            np.ma.array(piles),
            *(np.array(piles, dtype) for dtype in types),
            [Decimal(100), Decimal("1.0"), 50],
            *series(piles, "int64", "Int8", "UInt64", "Float64", "category"),
            *arrow_columns(piles, "int32", "Int8", "UInt64", "Int128", "Float32", "Decimal"),
        ):
            with self.subTest(column=column):
                moves = STONES.moves_array(column, 100, 100)
                self.assertEqual((moves.dtype, moves.tolist()), (np.int16, [0, -1, -1]))
                self.assertEqual(JUGS.tap_array(100, 150, column).tolist(), [1, -1, 2])

    def test_columns_broadcast(self):
        a, b = np.arange(1, 5)[:, None], np.arange(1, 8)
        expected = by_row(JUGS.pours, *(x.ravel() for x in np.broadcast_arrays(a, b, 9, a + 1)))
        pours = JUGS.pours_array(a, b, 9, a + 1)
        self.assertEqual((pours.shape, pours.ravel().tolist()), ((4, 7), expected))
        self.assertEqual(STONES.moves_array(10, 15, 35).tolist(), 2)

    def test_amounts_are_flat_and_in_row_order(self):
        offsets, values = JUGS.amounts_array(np.array([[1, 2], [8, 1]]).T, 9, 10)
        self.assertEqual((offsets.dtype, values.dtype), (np.int64, np.int16))
        lists = [part.tolist() for part in np.split(values, offsets[1:-1])]
        self.assertEqual(lists, [JUGS.amounts(a, 9, 10) for a in (1, 8, 2, 1)])
        self.assertTrue(values.flags.writeable)

    def test_no_rows_in_any_argument(self):
        def to_state(a, b, c, *state):
            return JUGS.pours_array(a, b, c, state=state)

        def amounts(*sizes):
            offsets, values = JUGS.amounts_array(*sizes)
            self.assertEqual(offsets.tolist(), [0])
            return values

        for empty in empty_columns():
            for ask, row in (
                (STONES.moves_array, (1, 2, 3)),
                (amounts, (3, 5, 8)),
                (JUGS.pours_array, (3, 5, 8, 4)),
                (JUGS.pours_array, (8, 5, 3, "4,4,_")),
                (to_state, (3, 5, 8, 0, 4, 4)),
                (JUGS.tap_array, (3, 5, 4)),
            ):
                singly = [(*row[:at], empty, *row[at + 1 :]) for at in range(len(row))]
                for arguments in (*singly, [empty] * len(row)):
                    with self.subTest(ask=ask.__name__, arguments=arguments):
                        answer = ask(*arguments)
                        self.assertEqual((answer.dtype, answer.shape), (np.int16, (0,)))
        self.assertEqual(STONES.moves_array(np.empty((0, 2), int), 1, 1).shape, (0, 2))

    def test_one_value_is_never_taken_for_a_column(self):
        values = [b"4", bytearray(b"4"), memoryview(b"4")]
        if HAS_ARROW:
            values += [pa.py_buffer(b"4"), pa.scalar(None, pa.string())]
            values += [pa.array([value])[0] for value in ("4", b"4", [0, 4, 4])]
            self.assertEqual(JUGS.tap_array(3, 100, pa.scalar(4)).tolist(), 64)
        for value in values:
            for ask in (
                partial(JUGS.tap_array, 3, 100, value),
                partial(JUGS.tap_array, 3, 100, [value]),
                partial(JUGS.pours_array, 3, 5, 8, state=(0, value, None)),
                partial(STONES.moves_array, value, 1, 1),
            ):
                with self.subTest(ask):
                    self.assertRaisesRegex(TypeError, "not an integer", ask)
        self.assertEqual(JUGS.tap_array(3, 100, np.uint8(4)).tolist(), 64)
        self.assertEqual(JUGS.tap_array(3, 100, array.array("B", [4])).tolist(), [64])

    def test_a_list_has_a_goal_for_each_row(self):
        states = [(0, 4, 4), (3, 5, 0), (0, None, 8)]
        for goals in (
            states,
            [list(state) for state in states],
            [np.array([0, 4, 4]), "3,5,0", 8],
            *series(states, object),
        ):
            self.assertEqual(JUGS.pours_array([3, 3, 3], 5, 8, goals).tolist(), [7, 2, 0])
        self.assertEqual(JUGS.pours_array(3, 5, 8, [0, 4, 4]).tolist(), [0, 6, 6])
        self.assertEqual(JUGS.pours_array(3, 5, 8, np.array([[0, 4, 4]])).tolist(), [[0, 6, 6]])
        for goals in ([[4, 1], [2, 5]], pd.DataFrame([[0, 4, 4]]), [(0, 4, 4), (0, 4, True)]):
            with self.assertRaises(TypeError):
                JUGS.pours_array(3, 5, 8, goals)

    def test_one_state_for_all_rows(self):
        self.assertEqual(JUGS.pours_array(3, 5, 8, state=(0, 4, 4)).tolist(), 7)
        self.assertEqual(JUGS.pours_array(3, 5, [7, 8], state="0,4,_").tolist(), [3, 7])
        self.assertEqual(JUGS.pours_array(3, 5, 8, state=(0, [4, 5, 9], None)).tolist(), [7, 1, -1])
        for goals in ({}, {"goal": 4, "state": (0, 4, 4)}):
            with self.assertRaisesRegex(TypeError, "either a goal or state="):
                JUGS.pours_array(3, 5, 8, **goals)

    def test_states_are_never_taken_for_columns_or_a_grid(self):
        rows = [(0, 4, 4), (3, 5, 0), (0, 0, 8)]
        for state in (rows, tuple(rows)):
            with self.assertRaisesRegex(TypeError, "a state for each row"):
                JUGS.pours_array(3, 5, 8, state=state)
        columns = tuple(map(list, zip(*rows)))
        self.assertEqual(JUGS.pours_array(3, 5, 8, state=columns).tolist(), [7, 2, 0])
        pairs = [(0, 4), (3, 1)]
        for goal in (pairs, tuple(pairs), pd.Series(pairs)):
            with self.assertRaisesRegex(TypeError, "a state is text such as"):
                JUGS.tap_array([3, 3], 5, goal)
        self.assertEqual(JUGS.tap_array([3, 3], 5, ["0,4", "3,1"]).tolist(), [7, 7])
        self.assertEqual(JUGS.tap_array(3, 5, np.array(pairs)).tolist(), [[0, 6], [1, 4]])

    def test_a_tuple_of_goals_could_be_a_state(self):
        rows = [(3, 5, 8, 4), (3, 5, 8, 2), (3, 5, 8, 5), (3, 5, 8, 3)]
        for count in (1, 2, 3, 4):
            with self.assertRaisesRegex(TypeError, r"state=.*list\(goal\)"):
                JUGS.pours_array(*zip(*rows[:count]))
        a, b, c, goal = zip(*rows[:3])
        self.assertEqual(JUGS.pours_array(a, b, c, list(goal)).tolist(), [6, 2, 1])
        self.assertEqual(JUGS.tap_array(a, b, goal).tolist(), [6, 2, 1])

    def test_goals_as_text(self):
        cells = ("0", "3", "5", "_")
        states = [f"{x},{y},{z}" for x in cells for y in cells for z in cells]
        goals = ["4", "[0, 4, 4]", "65540", *states]
        expected = by_row(lambda goal: JUGS.pours(3, 5, 8, goal), np.array(goals))
        for column in (
            goals,
            [4, *goals[1:]],
            np.array(goals),
            *series(goals, None, "string", "category"),
            *arrow_columns(goals, "string", "String"),
        ):
            self.assertEqual(JUGS.pours_array(3, 5, 8, column).tolist(), expected)
        self.assertEqual(JUGS.pours_array(3, 5, [7, 8], "0,4,_").tolist(), [3, 7])
        self.assertEqual(JUGS.tap_array(3, 5, np.array([["4"], ["1"]])).tolist(), [[6], [4]])
        with self.assertRaisesRegex(TypeError, "^goal at position 1: '_,_,3' is not a goal"):
            JUGS.tap_array(3, 5, ["4", "_,_,3"])
        with self.assertRaisesRegex(TypeError, "is not a goal"):
            JUGS.pours_array(3, 5, 8, "1,000,000")
        with self.assertRaisesRegex(ValueError, "^goal at position 1: -1 is out of range"):
            JUGS.pours_array(3, 5, 8, ["4", -1])

    def test_a_frame_of_json_lines_by_row_and_by_column(self):
        line = '{"a":3,"b":5,"c":8,"goal":"%s","share":0.5}\n'
        for goals, pours in ((("4", "2"), [6, 2]), (("4", "0,4,4"), [6, 7])):
            df = pd.read_json(io.StringIO("".join(line % goal for goal in goals)), lines=True)
            applied = df.apply(lambda row: JUGS.pours(row.a, row.b, row.c, row.goal), axis=1)
            self.assertEqual(applied.tolist(), pours)
            self.assertEqual(JUGS.pours_array(df.a, df.b, df.c, df.goal).tolist(), pours)

    def test_a_large_goal_does_not_wrap_round(self):
        for goal in (2**16 + 4, 2**32 + 4, 2**63 + 4, 10**400, 1e300):
            self.assertEqual(JUGS.tap_array(3, 5, [goal, 4]).tolist(), [-1, 6])

    def test_steps_from_a_state_of_numpy_numbers(self):
        state = np.array([75, 225, 150], np.uint8)
        for form in (state, tuple(state), state.astype(float), pd.Series(state, list("abc"))):
            steps = STONES.steps(1, 1, 448, from_=form)
            self.assertEqual(repr(steps), "[Step(move='B->A', state=(150, 150, 150))]")
        for form in (state[:, None], state[0], np.ma.array(state, mask=[0, 1, 0])):
            with self.assertRaisesRegex(TypeError, "^from_ is"):
                STONES.steps(1, 1, 448, from_=form)

    def test_many_batches(self):
        a, b, c, goal = np.random.default_rng(0).integers(1, 201, (4, 70_000), np.uint8)
        goal //= 4
        every = np.s_[::37]
        for one, many, columns in (
            (STONES.moves, STONES.moves_array, (a, b, c)),
            (partial(JUGS.pours, full="c"), partial(JUGS.pours_array, full="c"), (a, b, c, goal)),
            (JUGS.tap, JUGS.tap_array, (a, b, goal)),
        ):
            expected = by_row(one, *(column[every] for column in columns))
            self.assertEqual(many(*columns)[every].tolist(), expected)
        offsets, values = JUGS.amounts_array(a, b, c)
        lists = [part.tolist() for part in np.split(values, offsets[1:-1])[every]]
        self.assertEqual(lists, by_row(JUGS.amounts, a[every], b[every], c[every]))

    def test_memory_grows_only_by_a_narrow_copy_of_each_column(self):
        def beyond_result(rows):
            column = np.full(rows, 7.0)
            tracemalloc.start()
            result = JUGS.pours_array(column, column, column, column)
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            return peak - result.nbytes

        self.assertLess((beyond_result(1_100_000) - beyond_result(100_000)) / 1e6, 12)


class Frames(unittest.TestCase):
    DATA = (("a", [3, 2, 8]), ("b", [5, 4, 9]), ("c", [8, 6, 10]), ("goal", [4, 3, 1]))

    def setUp(self):
        self.df = pd.DataFrame(dict(self.DATA))

    def test_columns_of_one_frame_in_any_order(self):
        df = self.df.sort_values("goal")
        pours = JUGS.pours_array(df.a, df.b.copy(), df.c.to_numpy(), df.goal + 0)
        self.assertEqual(pours.tolist(), [1, -1, 6])
        df = df[df.goal > 3]
        self.assertEqual(JUGS.pours_array(df.a, df.b, 8, df.goal).tolist(), [6])

    def test_indexes_that_differ(self):
        df, goal = self.df, self.df.goal.sort_values()
        for name, ask in (
            ("goal", lambda: JUGS.pours_array(df.a, df.b, df.c, goal)),
            ("goal", lambda: JUGS.tap_array(df.a, 5, goal.astype(str))),
            ("goal", lambda: JUGS.tap_array(df.a[:1], 5, goal[:1])),
            ("c", lambda: STONES.moves_array(df.a, df.b, goal)),
            ("b", lambda: JUGS.amounts_array(df.a, goal.astype("Int8"), 9)),
            ("the goal for B", lambda: JUGS.pours_array(df.a, 5, 8, state=(0, goal, None))),
            ("the goal for C", lambda: JUGS.pours_array(3, 5, 8, state=(df.a, None, goal))),
        ):
            with self.assertRaisesRegex(ValueError, f"^the indexes of .* and {name} differ"):
                ask()
        self.assertEqual(JUGS.pours_array(df.a, df.b, df.c, goal.to_numpy()).tolist(), [4, -1, -1])

    def test_a_frames_column_is_never_repeated(self):
        columns = [self.df.goal[self.df.goal > 3], pd.Index([4]), pd.array([4])]
        if HAS_ARROW:
            columns += [pl.Series([4, 3]).filter([True, False]), pa.array([4])]
        for one in columns:
            for a in (self.df.a, [3, 2, 8], []):
                with self.assertRaisesRegex(ValueError, "^goal is a column of length 1, "):
                    JUGS.pours_array(a, 5, 8, one)
                with self.assertRaisesRegex(ValueError, "^the goal for B is a column of length 1"):
                    JUGS.pours_array(a, 5, 8, state=(0, one, None))
            self.assertEqual(JUGS.pours_array([3], 5, 8, one).tolist(), [6])
        with self.assertRaisesRegex(ValueError, r"^a is a column of length 3, .* \(3, 3\)"):
            JUGS.tap_array(self.df.a, self.df.b, self.df[["goal"]].to_numpy())
        for one in (4, [4], np.array([4])):
            self.assertEqual(JUGS.tap_array(self.df.a, self.df.b, one).tolist(), [6, 1, 14])

    def test_a_frame_is_no_column_and_no_state(self):
        frames = [self.df, self.df[["goal"]]]
        if HAS_ARROW:
            polars = pl.DataFrame(dict(self.DATA)).drop("goal")
            frames += [polars, polars.lazy(), polars.to_arrow(), polars.to_arrow().to_batches()[0]]
        for frame in frames:
            for method, arguments, options in (
                (STONES.moves_array, (frame, 1, 1), {}),
                (JUGS.amounts_array, (1, 1, frame), {}),
                (JUGS.tap_array, (3, 5, frame), {}),
                (JUGS.pours_array, (3, 5, 8, frame), {}),
                (JUGS.pours_array, (3, 5, 8), {"state": (0, frame, None)}),
            ):
                with self.assertRaisesRegex(TypeError, "is a data frame"):
                    method(*arguments, **options)
        for state in (*frames, self.df.a, np.array([0, 4, 4]), {0: 0, 1: 4, 2: 4}, range(3), 4):
            with self.assertRaisesRegex(TypeError, "^state must be a tuple, a list or text"):
                JUGS.pours_array(3, 5, 8, state=state)
        self.assertEqual(JUGS.tap_array(3, 5, pd.Series({"columns": 4})).tolist(), [6])

    def test_only_a_numpy_array_is_a_grid(self):
        df, grid = self.df, np.ones((2, 2), int)
        for rows in ([[1], [2]], [df.a, df.b], list(np.ma.array(grid, mask=True)), grid.data):
            with self.assertRaisesRegex(TypeError, "^a "):
                STONES.moves_array(rows, 1, 1)
        with self.assertRaisesRegex(TypeError, "a grid must be a NumPy array$"):
            STONES.moves_array([[1], [2]], 1, 1)

    def test_a_mask_is_never_ignored(self):
        for values in ([1, 4], [1.0, 4.0], ["1", "4"], np.array([1, "4"], object)):
            with self.assertRaisesRegex(TypeError, "^goal at position 1 is masked"):
                JUGS.tap_array(3, 5, np.ma.array(values, mask=[0, 1]))
            self.assertEqual(JUGS.tap_array(3, 5, np.ma.array(values, mask=False)).tolist(), [4, 6])
        state, four = np.ma.array([0, 4, 4], mask=[0, 0, 1]), np.ma.array(4, mask=True)
        for ask in (
            lambda: JUGS.pours_array(3, 5, 8, [state]),
            lambda: JUGS.pours_array(3, 5, 8, state=(0, state, None)),
            lambda: JUGS.pours_array(3, 5, 8, four),
            lambda: JUGS.pours_array(3, 5, 8, ["4", four]),
            lambda: JUGS.pours_array([3, four], 5, 8, 4),
            lambda: JUGS.pours(3, 5, 8, four),
        ):
            self.assertRaisesRegex(TypeError, "masked", ask)

    @unittest.skipUnless(HAS_ARROW, "needs polars and pyarrow")
    def test_an_encoding_never_hides_a_null(self):
        for values, error in (([4, None, 1], ValueError), (["4", None, "1"], TypeError)):
            plain, file = pa.array(values), io.BytesIO()
            coded = plain.dictionary_encode()
            pd.DataFrame({"goal": pd.Categorical(values)}).to_parquet(file)
            columns = [pq.read_table(file)["goal"], *series(values, "category")]
            for column in (
                coded,
                plain.dictionary_encode(null_encoding="encode"),
                pc.run_end_encode(plain),
            ):
                columns += arrow_forms(column)
            wrapped = pa.ExtensionArray.from_storage(pa.opaque(coded.type, "goal", "test"), coded)
            columns.append(pa.chunked_array([wrapped]))
            # Each chunk has a dictionary of its own.
            for nulls in ("mask", "encode"):
                chunks = [part.dictionary_encode(nulls) for part in (plain[:2], plain[2:])]
                columns.append(pa.chunked_array(chunks))
            if error is TypeError:
                kinds = (pl.Categorical, pl.Enum(["1", "4"]))
                columns += [pl.Series(values, dtype=kind) for kind in kinds]
            for column in columns:
                with self.subTest(column=column):
                    with self.assertRaisesRegex(error, "^goal at position 1.* (nan|None)"):
                        JUGS.pours_array(3, 5, 8, column)
                    self.assertEqual(JUGS.pours_array(3, 5, 8, column[2:]).tolist(), [4])

    @unittest.skipUnless(HAS_ARROW, "needs polars and pyarrow")
    def test_a_null_in_a_list_is_any_amount_and_a_null_list_is_missing(self):
        amounts = pa.array([0, None, 8, 0, 4, 4]).dictionary_encode()
        for column in arrow_forms(pa.ListArray.from_arrays([0, 3, 6], amounts)):
            self.assertEqual(JUGS.pours_array(3, 5, 8, column).tolist(), [0, 7])
        for kind in (pa.list_(pa.int8()), pa.list_(pa.int8(), 3)):
            for column in arrow_forms(pa.array([[0, 4, 4], None], kind)):
                with self.assertRaisesRegex(TypeError, "^goal at position 1: "):
                    JUGS.pours_array(3, 5, 8, column)

    @unittest.skipUnless(HAS_ARROW, "needs polars and pyarrow")
    def test_a_list_column_has_a_state_for_each_row(self):
        for last in ([0, 0, 8], [0, None, 8]):
            states = [[0, 4, 4], [3, 5, 0], last]
            for column in (
                pl.Series(states),
                pl.Series(states, dtype=pl.Array(pl.UInt8, 3)),
                pa.array(states),
                pa.chunked_array([states[:1], states[1:]]),
                *series(states, object, pd.ArrowDtype(pa.list_(pa.int8()))),
            ):
                self.assertEqual(JUGS.pours_array([3, 3, 3], 5, 8, column).tolist(), [7, 2, 0])
        for column in (pl.Series([[0, 4, 4], None]), pl.Series([[0, 4, 4], [0, 4]])):
            with self.assertRaisesRegex(TypeError, "^goal at position 1: "):
                JUGS.pours_array(3, 5, 8, column)
        with self.assertRaisesRegex(TypeError, "^goal at position 0 "):
            JUGS.pours_array(3, 5, 8, pl.Series([{"x": 0, "y": 4, "z": 4}]))


class Errors(unittest.TestCase):
    def test_a_bad_value_is_named_with_its_position(self):
        for column, error, shown in (
            ([1, 2, 0, 0], ValueError, "0"),
            ([1, 2, 501], ValueError, "501"),
            ([1, 2, 2**16 + 1], ValueError, "65537"),
            ([1, 2, 2**70], ValueError, str(2**70)),
            (np.array([1, 2, -1], np.int8), ValueError, "-1"),
            ([1, 2, 1.5], ValueError, "1.5"),
            ([1, 2, 1 + 1e-12], ValueError, "1.000000000001"),
            (np.array([1, 2, 1 + 1e-12], object), ValueError, "1.000000000001"),
            ([1, 2, np.inf], ValueError, "inf"),
            ([1, 2, np.nan], ValueError, "nan"),
            *((gaps, ValueError, "nan") for gaps in series([1, 2, None], "Int64", "Float32")),
            *((gaps, ValueError, "nan") for gaps in arrow_columns([1, 2, None], "int8", "Int64")),
            ([1, 2, Decimal("1.5")], TypeError, r"Decimal\('1.5'\)"),
            ([1, 2, np.True_], TypeError, "(np.)?True_?"),
            ([1, 2, None], TypeError, "None"),
            ([1, 2, "3"], TypeError, "'3'"),
            ([1, 2, True], TypeError, "True"),
            ([1, 2, [3]], TypeError, r"\[3\]"),
        ):
            message = f"^b at position 2 is {shown}[ ,].*from 1 to 500"
            with self.subTest(column=column), self.assertRaisesRegex(error, message):
                STONES.moves_array(1, column, 1)

    def test_columns_that_are_not_numbers(self):
        for dtype in (bool, str, complex, "datetime64[ns]", "timedelta64[ns]"):
            with self.subTest(dtype), self.assertRaisesRegex(TypeError, "^a at position 0 "):
                STONES.moves_array(np.array([1]).astype(dtype), 1, 1)

    def test_positions_far_down_and_in_a_grid(self):
        column = np.ones(100_000)
        column[99_998] = 1.5
        with self.assertRaisesRegex(ValueError, "^c at position 99998 "):
            JUGS.amounts_array(1, 1, column)
        with self.assertRaisesRegex(ValueError, r"^c at position \(0, 49999\) "):
            JUGS.amounts_array(1, 1, column.reshape(-1, 2).T)

    def test_a_large_input_points_to_a_larger_table(self):
        with self.assertRaisesRegex(ValueError, "^a is 201, .*pourtable-gen build jugs"):
            JUGS.tap_array(201, [1, 2], 1)

    def test_bad_goals(self):
        for value in (-1, 300.5, np.inf):
            with self.assertRaisesRegex(ValueError, f"^goal at position 1 is {value}"):
                JUGS.tap_array(3, 5, [4, value])
        with self.assertRaisesRegex(ValueError, "^the goal for C at position 1 is -1"):
            JUGS.pours_array(3, 5, 8, state=(None, None, [4, -1]))

    def test_options(self):
        for error, ask in (
            (ValueError, lambda: JUGS.pours(3, 5, 8, 4, full="d")),
            (ValueError, lambda: JUGS.pours_array(3, 5, 8, 4, full=["a"])),
            (ValueError, lambda: JUGS.tap_array(3, 5, 4, in_="both")),
            (TypeError, lambda: JUGS.tap_steps(3, 5, "total 4", in_="a")),
            (TypeError, lambda: JUGS.steps(3, 5, 8)),
            (TypeError, lambda: STONES.steps(1, 2, 3, 2)),
        ):
            self.assertRaises(error, ask)

    def test_the_first_row_that_needs_full_is_named(self):
        for goal, pours in (
            ({"goal": 4}, 6),
            ({"goal": [4, (4, 4, 0)]}, 7),
            ({"goal": pd.Series(["0,4,_", "4"])}, 6),
            ({"state": "4,4,0"}, 7),
            ({"state": ([0, 4], 4, None)}, 7),
        ):
            with self.assertRaisesRegex(ValueError, '^the puzzle at position 1: .*"a".*full="c"'):
                JUGS.pours_array([3, 8], 5, [8, 3], **goal)
            self.assertEqual(JUGS.pours_array([3, 8], 5, [8, 3], **goal, full="c")[1], -1)
            self.assertEqual(JUGS.pours_array([3, 8], 5, [8, 3], **goal, full="a")[1], pours)
        with self.assertRaisesRegex(ValueError, '^the puzzle at position 2: .*full="b"'):
            JUGS.pours_array(3, 8, 8, [3, "5", "3,_,_"])
        with self.assertRaisesRegex(ValueError, r'^the puzzle at position \(1, 0\): .*full="b"'):
            JUGS.pours_array(3, np.array([[5], [9]]), 8, [1, 2])
        self.assertEqual(JUGS.pours_array(8, 5, 3, []).tolist(), [])

    def test_lengths_that_differ(self):
        with self.assertRaisesRegex(ValueError, r"\(2,\), \(3,\), \(\)"):
            STONES.moves_array([1, 2], [1, 2, 3], 1)

    def test_version_1_has_no_pours(self):
        old = pourtable.load("tests/v1/jugs.ptb")
        for ask in (lambda: old.pours_array([], 5, 8, 4), lambda: old.tap_array([], 5, 4)):
            with self.assertRaisesRegex(pourtable.TableError, "load pours.ptb"):
                ask()

    def test_a_single_lookup_points_to_columns(self):
        piles = list(range(1, 99))
        for column in (np.array(piles), pd.Series(piles), *arrow_columns(piles, "int8", "Int8")):
            with self.assertRaisesRegex(TypeError, "^.{,100} use moves_array$"):
                STONES.moves(column, column, column)


if __name__ == "__main__":
    unittest.main()
