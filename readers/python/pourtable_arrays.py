"""The `_array` methods of pourtable.py: whole columns of NumPy, pandas, polars and pyarrow.

Keep this file beside pourtable.py, which runs it when one of those methods is first called.
"""

from __future__ import annotations

import array
import functools
import itertools
import operator
import reprlib
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

try:
    import numpy as np
except ImportError as error:
    raise ImportError("whole columns need NumPy: pip install numpy") from error

# pourtable.py sets `reader` first. Only tools that check or import each file need this import.
if "reader" not in globals():
    import pourtable as reader

if TYPE_CHECKING:
    from pourtable import Table, _Column

# Columns are answered so many rows at a time, to keep the work in the processor's cache.
_BATCH = 32_768
_GRID = "a grid must be a NumPy array"


def moves_array(table: Table, a: object, b: object, c: object) -> _Column:
    return _counts(table, _moves_of_rows, _columns(table, "moves", {"a": a, "b": b, "c": c}))


def amounts_array(table: Table, a: object, b: object, c: object) -> tuple[_Column, _Column]:
    columns = _columns(table, "amounts", {"a": a, "b": b, "c": c})
    offsets = np.zeros(np.prod(_shape(columns), dtype=np.int64) + 1, np.int64)
    # This grows in place, where joining the batches would hold every value twice.
    values = bytearray()
    # A row may have `max` amounts.
    for rows, batch in _batches(columns, min(_BATCH, 2**20 // table.max)):
        ends, amounts = _amounts_of_rows(table, *batch)
        offsets[1:][rows] = offsets[rows.start] + ends
        values += amounts.data
    return offsets, np.frombuffer(values, np.int16)


def pours_array(
    table: Table,
    a: object,
    b: object,
    c: object,
    goal: object,
    state: Sequence[object] | None,
    full: str | None,
) -> _Column:
    if isinstance(goal, tuple):
        raise TypeError(
            "a tuple could be one state, or a goal for each row: "
            "pass state=... for one state, or list(goal) for a goal in each row"
        )
    if (goal is None) == (state is None):
        raise TypeError("pours_array takes either a goal or state=")
    if state is None or isinstance(state, str):
        given, goals = [], {"goal": goal if state is None else state}
    else:
        given = _state_jugs(state)
        goals = {f"the goal for {'ABC'[jug]}": state[jug] for jug in given}
    columns = _columns(table, "pours", {"a": a, "b": b, "c": c, **goals})
    sizes, wanted = columns[:3], columns[3:]
    if full is None:
        _check_c_is_full(columns, wanted[0] < 0 if "goal" in goals else True)

    answer: Callable[..., _Column]
    if "goal" not in goals:
        moved = [reader._full_last(range(3), full)[jug] for jug in given]
        answer = functools.partial(_state_pours_of_rows, moved)
    elif len(wanted) == 1:
        answer = _pours_of_rows
    else:
        answer, wanted[1:] = _mixed_pours_of_rows, reader._full_last(wanted[1:], full)
    return _counts(table, answer, [*reader._full_last(sizes, full), *wanted])


def tap_array(table: Table, a: object, b: object, goal: object, in_: str) -> _Column:
    cell = reader._option("in_", in_, *reader._PLACES)
    columns = _columns(table, "tap", {"a": a, "b": b, "goal": goal}, in_)
    if len(columns) == 3:
        return _counts(table, functools.partial(_tap_of_rows, cell), columns)
    return _counts(table, _mixed_taps_of_rows, columns)


# Checking columns, and cutting them into batches


def _columns(
    table: Table, question: str, arguments: dict[str, Any], in_: str = "either"
) -> list[_Column]:
    """Check the arguments of an `_array` method, and convert them to int16 columns, in order."""
    reader._check_holds(table, question)
    arrays = {name: _cells(name, argument) for name, argument in arguments.items()}
    # An empty column of polars points at no memory, and NumPy may read there all the same.
    arrays = {name: cells if cells.size else cells.copy() for name, cells in arrays.items()}
    _check_rows_match(arguments, arrays)
    columns = []
    for name, cells in arrays.items():
        if name in ("a", "b", "c"):
            sizes = _checked(
                name, cells, 1, table.max, functools.partial(reader._expected_input, table)
            )
            columns.append(sizes.astype(np.int16, copy=False))
        elif name == "goal":
            columns += _goal_columns(table, question, cells, in_)
        else:
            columns.append(_amount_column(table, name, cells))
    return columns


def _cells(name: str, argument: Any) -> _Column:
    """The argument as a plain array. Unless it is a NumPy array, each of its rows is one cell."""
    # Ask the type, as a pandas Series has an attribute for each of its labels.
    if hasattr(type(argument), "columns"):
        raise TypeError(f'{name} is a data frame; pass one of its columns, such as df["a"]')
    if isinstance(argument, np.ndarray):
        if argument.dtype.names is None and np.ma.is_masked(argument):
            place = _place(name, int(np.ma.getmaskarray(argument).argmax()), argument)
            raise TypeError(f"{place} is masked; fill or drop the masked rows")
        return np.asarray(argument)
    if isinstance(argument, (list, tuple)):
        return _listed_cells(argument)
    if _is_one_value(argument):
        return _listed_cells([argument]).reshape(())

    dtype: Any = getattr(argument, "dtype", None)
    if hasattr(dtype, "pyarrow_dtype"):
        # pandas holds this column for pyarrow, and cannot convert all of its types.
        argument = getattr(argument, "array", argument).__arrow_array__()
    elif str(dtype) in ("Int128", "UInt128"):
        # polars has these types, and NumPy does not.
        argument = argument.cast(float)
    elif hasattr(dtype, "numpy_dtype") and dtype.kind in "iuf":
        # Before pandas 2.2, its nullable numbers would become objects.
        has_gaps = argument.isna().any()
        argument = (
            argument.to_numpy(float, na_value=np.nan)
            if has_gaps
            else argument.to_numpy(dtype.numpy_dtype)
        )
    if hasattr(type(argument), "to_pylist") and _has_nulls(argument):
        # NumPy would get another row's value for a null in a chunked dictionary of pyarrow.
        return _listed_cells([np.nan if item is None else item for item in argument.to_pylist()])
    cells = np.asarray(argument)
    # Of a column of lists NumPy makes a grid, or arrays with NaN for null, so ask for the lists.
    to_list = getattr(argument, "to_list", None) or getattr(argument, "to_pylist", None)
    if to_list and (cells.ndim > 1 or (cells.dtype == object and np.ndarray in map(type, cells))):
        return _listed_cells(to_list())
    if cells.ndim > 1:
        raise TypeError(f"{name} has {cells.ndim} dimensions; {_GRID}")
    return cells


def _is_one_value(argument: Any) -> bool:
    """Whether it is a scalar of pyarrow, or bytes. NumPy would make a row of each byte or item."""
    if hasattr(type(argument), "as_py"):
        return True
    try:
        return memoryview(argument).itemsize == 1 and not isinstance(argument, array.array)
    except TypeError:
        return False


def _has_nulls(column: Any) -> bool:
    """pyarrow does not count a null that is one of a dictionary's values."""
    chunks = getattr(column, "chunks", [column])
    parts = [column, *(getattr(chunk, "dictionary", None) for chunk in chunks)]
    return any(getattr(part, "null_count", 0) for part in parts)


def _listed_cells(items: Sequence[object]) -> _Column:
    if all(kind in (int, float) or issubclass(kind, np.number) for kind in set(map(type, items))):
        return np.asarray(items)
    # NumPy would make 1 of a True, text of the numbers beside text, and a grid of states.
    cells = np.empty(len(items), object)
    for row, item in enumerate(items):
        cells[row] = item
    return cells


def _check_rows_match(arguments: dict[str, Any], arrays: dict[str, _Column]) -> None:
    """Rows are matched by position, which is wrong if a frame's column was sorted or filtered."""
    shape = _shape(list(arrays.values()))
    first = None
    for name, argument in arguments.items():
        if isinstance(argument, (np.ndarray, Sequence)) or arrays[name].ndim == 0:
            continue
        if arrays[name].shape != shape:
            raise ValueError(
                f"{name} is a column of length {len(arrays[name])}, but the answer has the shape "
                f"{shape}; filter all columns alike or, to repeat it, pass a value or a NumPy array"
            )
        if hasattr(getattr(argument, "index", None), "equals"):
            first = first or name
            if not argument.index.equals(arguments[first].index):
                raise ValueError(
                    f"the indexes of {first} and {name} differ; take both from one frame, "
                    "or use .to_numpy() to match their rows by position"
                )


def _state_jugs(state: Sequence[object]) -> list[int]:
    """The jugs for which `state=` has an amount or a column."""
    if not isinstance(state, (tuple, list)):
        raise TypeError(
            f"state must be a tuple, a list or text, not {type(state).__name__}: "
            "pass state=(x, y, z) for amounts or columns, or a state for each row as the goal"
        )
    given = reader._given_jugs(state)
    is_square = all(operator.length_hint(item) == 3 for item in state)
    if is_square and (isinstance(state, list) or isinstance(state[0], tuple)):
        raise TypeError(
            "three sets of three could be columns, or a state for each row: "
            "pass state=([...], [...], [...]) for columns, or a list as the goal for states"
        )
    return given


def _goal_columns(table: Table, question: str, cells: _Column, in_: str) -> list[_Column]:
    """The amounts. Unless all are numbers, also the three cells of a state, with -1 for none."""
    nested = (list, tuple, np.ndarray)
    others = (str, *nested)
    if cells.dtype.kind not in "OTU" or not any(isinstance(cell, others) for cell in cells.flat):
        return [_amount_column(table, "goal", cells)]

    def narrow(cell: Any) -> list[int]:
        if isinstance(cell, nested) and getattr(cell, "ndim", 1) != 0:
            if question == "tap" or len(cell) != 3:
                state = 'text such as "0,4"' if question == "tap" else "three amounts"
                raise TypeError(
                    f"{reprlib.repr(cell)} is not a goal; a state is {state}, and {_GRID}"
                )
            cell = tuple(cell)
        goal = (
            reader._tap_goal(table, cell, in_)
            if question == "tap"
            else reader._goal(table, question, cell)
        )
        amounts = [goal, None, None, None] if isinstance(goal, int) else [None, *goal]
        return [-1 if v is None else min(v, 2 * table.max + 1) for v in amounts]

    narrow_text = functools.lru_cache(4096)(narrow)
    goals = np.empty((cells.size, 4), np.int16)
    for row, cell in enumerate(cells.flat):
        try:
            goals[row] = narrow_text(cell) if isinstance(cell, str) else narrow(cell)
        except (TypeError, ValueError) as error:
            raise type(error)(f"{_place('goal', row, cells)}: {error}") from None
    return [amounts.reshape(cells.shape) for amounts in goals.T]


def _check_c_is_full(columns: list[_Column], is_state: _Column | bool) -> None:
    doubts = np.broadcast_to(reader._needs_full(columns[:3], is_state), _shape(columns))
    if doubts.any():
        row = int(doubts.argmax())
        sizes = [int(np.broadcast_to(size, doubts.shape).flat[row]) for size in columns[:3]]
        raise reader._no_full(sizes, f"{_place('the puzzle', row, doubts)}: ")


def _amount_column(table: Table, name: str, cells: _Column) -> _Column:
    amounts = _checked(name, cells, 0, np.inf, lambda _: "a whole amount of 0 or more")
    # All amounts above what two jugs hold are equally out of reach.
    narrow = np.full(amounts.shape, 2 * table.max + 1, np.int16)
    np.copyto(narrow, amounts, casting="unsafe", where=amounts <= 2 * table.max)
    return narrow


def _checked(
    name: str, cells: _Column, lowest: int, highest: float, expected: Callable[[float], str]
) -> _Column:
    """The cells as whole numbers in the range, or an error for the first other."""
    numbers = cells
    if cells.dtype.kind not in "iuf":
        numbers = np.fromiter(map(_as_float, cells.flat), np.float32).reshape(cells.shape)
    elif cells.dtype == np.float16:
        # The bounds would be rounded to this type.
        numbers = cells.astype(np.float32)
    good = np.asarray((numbers >= lowest) & (numbers <= highest), order="C")
    if numbers.dtype.kind == "f":
        for rows, (batch,) in _batches([numbers], _BATCH):
            good.reshape(-1)[rows] &= np.isfinite(batch) & (batch == np.floor(batch))
    if good.all():
        return numbers

    row = int(good.argmin())
    cell, number, where = cells.flat[row], numbers.flat[row], _place(name, row, cells)
    if isinstance(cell, (float, np.floating)) or reader._integer(cell) is not None:
        fault = "out of range" if float(number).is_integer() else "not a whole number"
        raise ValueError(f"{where} is {cell}, {fault}; expected {expected(number)}")
    hint = f"; {_GRID}" if isinstance(cell, (list, tuple, np.ndarray)) else ""
    raise TypeError(
        f"{where} is {reprlib.repr(cell)}, not an integer; expected {expected(0)}{hint}"
    )


def _place(name: str, row: int, cells: _Column) -> str:
    at = tuple(map(int, np.unravel_index(row, cells.shape)))
    return f"{name} at position {at[0] if len(at) == 1 else at}" if at else name


def _as_float(cell: object) -> float:
    """NaN unless the cell is a whole number. Beyond 2**24, only its sign is kept."""
    number = reader._integer(cell)
    return np.nan if number is None else max(-(2**24), min(number, 2**24))


def _shape(columns: list[_Column]) -> tuple[int, ...]:
    shapes = [column.shape for column in columns]
    try:
        return tuple(np.broadcast_shapes(*shapes))
    except ValueError:
        listed = ", ".join(map(str, shapes))
        raise ValueError(f"the columns' lengths differ: shapes {listed} do not broadcast") from None


def _batches(columns: list[_Column], size: int) -> Iterator[tuple[slice, tuple[_Column, ...]]]:
    """Broadcast and flatten the columns, at most `size` rows at a time."""
    start = 0
    for batch in np.nditer(
        columns, ["buffered", "external_loop", "zerosize_ok"], order="C", buffersize=size
    ):
        parts = batch if isinstance(batch, tuple) else (batch,)
        yield slice(start, start + len(parts[0])), tuple(map(np.ascontiguousarray, parts))
        start += len(parts[0])


def _counts(table: Table, answer: Callable[..., _Column], columns: list[_Column]) -> _Column:
    counts = np.empty(_shape(columns), np.int16)
    for rows, batch in _batches(columns, _BATCH):
        counts.reshape(-1)[rows] = answer(table, *batch)
    return counts


# A batch of rows. Inputs are int16, and are widened where a product needs it.


def _items(table: Table, section: bytes, indices: _Column, layout: str) -> _Column:
    items = np.frombuffer(section, layout, len(section) // np.dtype(layout).itemsize)
    _check_sound(table, indices < len(items))
    return items.take(indices, axis=0)


def _check_sound(table: Table, sound: _Column) -> None:
    if not sound.all():
        raise reader._damaged(table._name)


def _remainder(x: _Column, y: _Column) -> _Column:
    """x mod y, as float32. That is exact below 2**23, and many times as fast as in integers."""
    x, y = x.astype(np.float32, copy=False), y.astype(np.float32, copy=False)
    remainder: _Column = x - np.floor(x / y) * y
    return remainder


def _moves_of_rows(table: Table, a: _Column, b: _Column, c: _Column) -> _Column:
    factors, offsets, distances = table._sections
    total = a + b + c
    third = total // 3
    index = (third - 1).astype(np.intp)
    factor, offset = _items(table, factors, index, "<u4"), _items(table, offsets, index, "<u4")
    _check_sound(table, (factor > 0) & (offset <= len(distances)))
    divisor = factor.astype(np.float32)
    remainders = _remainder(a, divisor) + _remainder(b, divisor) + _remainder(c, divisor)
    rows = np.flatnonzero((3 * third == total) & (remainders == 0))

    a, b, c = ((pile[rows] / divisor[rows]).astype(np.int32) for pile in (a, b, c))
    x, z, s = np.minimum(np.minimum(a, b), c), np.maximum(np.maximum(a, b), c), a + b + c
    found = _items(table, distances, offset[rows] + reader._pile_index(x, s - x - z, s), "u1")
    moves = np.full(len(total), -1, np.int16)
    moves[rows] = np.where(found == reader._UNSOLVABLE, -1, found.astype(np.int16))
    return moves


def _amounts_of_rows(table: Table, a: _Column, b: _Column, c: _Column) -> tuple[_Column, _Column]:
    """Where each row's amounts end, and all the amounts."""
    ka, kb, kc = key = reader._key(a, b, c, np.minimum)
    first, count = _find_runs(table, *key) if table._version == 1 else _RowWalks(table, *key).runs()
    count = np.minimum(count, kb).astype(np.intp)
    # Each row has a flag for each y from kb down to 0, which sorts its amounts and drops repeats.
    ends = np.cumsum(kb + 1, dtype=np.int32)
    flags = np.zeros(ends[-1], bool)
    flags[ends - 1 - kb] = True

    # From here, there is an item for each `k` of each row.
    fields = np.array([np.cumsum(count) - count, first, ka, kb, kc, ends - 1], np.float32)
    earlier_steps, first, step, size, water, flag_of_0 = np.repeat(fields, count, axis=1)
    k = np.arange(len(first), dtype=np.float32) - earlier_steps
    y = _remainder(first + k * step, size)
    flags[(flag_of_0 - y).astype(np.intp)] = True
    flags[(flag_of_0 - _remainder(water - y, size)).astype(np.intp)] = True

    flagged = np.flatnonzero(flags)
    row_ends = np.searchsorted(flagged, ends)
    amounts = flagged + np.repeat(c - (ends - 1), np.diff(row_ends, prepend=0))
    return row_ends, amounts.astype(np.int16)


def _pours_of_rows(table: Table, a: _Column, b: _Column, c: _Column, goal: _Column) -> _Column:
    return _known(_RowWalks(table, *reader._key(a, b, c, np.minimum)).in_any(goal, c))


def _state_pours_of_rows(
    given: list[int], table: Table, a: _Column, b: _Column, c: _Column, *amounts: _Column
) -> _Column:
    state = list(map(dict(zip(given, amounts)).get, range(3)))
    return _known(_RowWalks(table, *reader._key(a, b, c, np.minimum)).in_each(state, c))


def _mixed_pours_of_rows(
    table: Table, a: _Column, b: _Column, c: _Column, amount: _Column, *state: _Column
) -> _Column:
    walks = _RowWalks(table, *reader._key(a, b, c, np.minimum))
    return _by_pattern(
        walks.in_any(amount, c), lambda cells: walks.in_each(cells, c), amount, state
    )


def _tap_of_rows(cell: int, table: Table, a: _Column, b: _Column, goal: _Column) -> _Column:
    walks = _RowWalks(table, a, b, a + b)
    cells = [goal if at == cell else None for at in range(3)]
    return _known(walks.in_either(goal) if cell == 3 else walks.with_tap(cells))


def _mixed_taps_of_rows(
    table: Table, a: _Column, b: _Column, amount: _Column, *cells: _Column
) -> _Column:
    walks = _RowWalks(table, a, b, a + b)
    return _by_pattern(walks.in_either(amount), walks.with_tap, amount, cells)


def _by_pattern(
    pours: _Column,
    answer: Callable[[list[_Column | None]], _Column],
    amount: _Column,
    cells: Sequence[_Column],
) -> _Column:
    """Answers the rows of `_goal_columns` that have no amount, each pattern of blanks in turn."""
    for pattern in itertools.product((False, True), repeat=3):
        jugs = list(zip(cells, pattern))
        rows = np.all([amount < 0, *((v < 0) == blank for v, blank in jugs)], axis=0)
        if rows.any():
            pours[rows] = answer([None if blank else v for v, blank in jugs])[rows]
    return _known(pours)


def _known(pours: _Column) -> _Column:
    """With -1 for out of reach."""
    return (pours + 1) * (pours < reader._FAR) - 1


def _find_runs(table: Table, ka: _Column, kb: _Column, kc: _Column) -> tuple[_Column, _Column]:
    """The `first` and `count` that version 1 stores for each key."""
    starts, blocks, runs = table._sections
    high, low = np.maximum(ka, kb).astype(np.int64), np.minimum(ka, kb).astype(np.int64)
    start = _items(table, starts, 2 * (high - 1) + (ka > kb), "<u4")
    p, w = low - 1, table.max - high
    t = np.minimum(p, w)
    position = start + p + t * (t + 1) // 2 + (p - t) * w + (kc - high)
    block = _items(table, blocks, position // 64, "<u4,<u8")
    marks = (block["f1"] << (63 - position % 64).astype(np.uint64)).view(np.uint8)
    number = block["f0"] + np.unpackbits(marks).reshape(-1, 64).sum(axis=1, dtype=np.int64)
    _check_sound(table, number > 0)
    first, count = _items(table, runs, number - 1, "(2,)u1" if table.max <= 255 else "(2,)<u2").T
    return first, count


class _RowWalks(reader._Counts["_Column"]):
    """`_Walks` for a batch. A product with a condition stands for an `if`, and takes no branch."""

    def __init__(self, table: Table, ka: _Column, kb: _Column, kc: _Column) -> None:
        starts, pairs, _ = table._sections
        high, low, s = np.maximum(ka, kb), np.minimum(ka, kb), ka + kb
        rest = _remainder(high, low).astype(np.int32)
        first_pair, first_bit = _items(table, starts, low - 1, "(2,)<u4").T
        pair = _items(table, pairs, first_pair + rest, "<u4").astype(np.int32)
        g = (pair & 1023).astype(np.float32)
        _check_sound(table, g > 0)
        multiple = g + (pair >> 10 & 1023).astype(np.float32) * s
        u, self.period = multiple / low, s / g
        remainders = _remainder(s, g) + _remainder(low, g) + _remainder(multiple, low)
        _check_sound(table, (remainders == 0) & (u < self.period))
        self.ka, self.kb, self.kc, self.g = ka, kb, kc, g
        self.u = u + (ka > kb) * (self.period - 2 * u)
        self.last = self.period.astype(np.int16) - 1
        self.n: _Column = self.last
        self.m: _Column = self.last
        lack = s - kc
        stops = lack > g
        if not stops.any():
            return

        beyond = (pair >> 20 & 1023).astype(np.int16)
        below, above = _find_row_marks(table, first_bit, rest, low, kc - high, beyond, stops)
        e, f = low - above, above - below
        turn_e, turn_f = self.turn(e), self.turn(f)
        swap = (turn_e < turn_f) * (f - e)
        e, f = e + swap, f - swap
        n, m = self.last - np.maximum(turn_e, turn_f), np.minimum(turn_e, turn_f) - 1
        sound = (np.minimum(e, f) > 0) & (np.maximum(e, f) < lack)
        sound &= _remainder(e, g) + _remainder(f, g) == 0
        sound &= (n + 1) * f.astype(np.int32) + (m + 1) * e.astype(np.int32) == s
        _check_sound(table, sound | ~stops)
        self.n, self.m = self.last + stops * (n - self.last), self.last + stops * (m - self.last)

    def runs(self) -> tuple[_Column, _Column]:
        """A `first` and `count` as in version 1, which give a batch's amounts with no loop.

        They equal the format's amounts, as both follow from what B holds on the two walks while A
        is empty: multiples of ka (mod kb). A turn through A adds ka to the total (mod s), and wraps
        just when it empties B. So of n turns, n * ka // s empty B, and the other `ahead` fill A,
        each giving the next multiple. Likewise, of m turns through B, `behind` = m * kb // s empty
        A, each giving the multiple before. With 0, that is one run, which repeats after kb / g.
        """
        ka, kb = self.ka.astype(np.float32), self.kb.astype(np.float32)
        ahead = self.n - np.floor(self.n * ka / (ka + kb))
        behind = np.floor(self.m * kb / (ka + kb))
        return _remainder(-behind * ka, kb), np.minimum(behind + 1 + ahead, kb / self.g)

    def arrivals(self, w: _Column) -> tuple[_Column, _Column]:
        multiple, moved = w / self.g, w > 0
        on_cycle = (multiple == np.floor(multiple)) & (w >= 0) & (multiple < self.period)
        i = _remainder(multiple * self.u, self.period).astype(np.int16)
        j = (self.last + 1 - i) * moved
        i, j = self.only_if(on_cycle & (i <= self.n), i), self.only_if(on_cycle & (j <= self.m), j)
        return 2 * i - moved, 2 * j - moved

    def turn(self, w: _Column) -> _Column:
        return _remainder(w / self.g * self.u, self.period).astype(np.int16)

    @staticmethod
    def least(*counts: _Column) -> _Column:
        return functools.reduce(np.minimum, counts)

    @staticmethod
    def only_if(possible: _Column, count: _Column) -> _Column:
        """Unlike `np.where`, this takes no branch."""
        result: _Column = np.maximum(count, (~possible).astype(np.int16) * reader._FAR)
        return result


def _find_row_marks(
    table: Table,
    first_bit: _Column,
    rest: _Column,
    low: _Column,
    place: _Column,
    beyond: _Column,
    stops: _Column,
) -> tuple[_Column, _Column]:
    """`_find_marks` for a batch. Only the rows where the walks stop get a true answer."""
    marks = table._sections[2]
    room = table.max + 1 - low
    whole = np.minimum(rest, np.maximum(room - low, 0))
    row = first_bit + (whole * low + (rest - whole) * (2 * room + 1 - whole - rest) // 2)
    width = np.minimum(low, room - rest)
    _check_sound(table, (row + width <= len(marks) // 8 * 64) | ~stops)
    words = np.frombuffer(marks, "<u4", len(marks) // 4)
    below = (_mark_at_or_below(words, row + place, row) - row).astype(np.int16)
    above = (_mark_at_or_above(words, row + place + 1, row + width) - row).astype(np.int16)
    return np.maximum(below, 0), np.where(above < width, above, beyond)


def _mark_at_or_below(words: _Column, bit: _Column, first: _Column) -> _Column:
    """The nearest set bit, or any position before `first` if there is none from there."""
    word = words.take(bit >> 5, mode="clip") & ((2 << (bit & 31)) - 1)
    found: _Column = (bit & ~31) + np.frexp(word)[1] - 1
    rows = np.flatnonzero((word == 0) & (found >= first))
    if len(rows):
        found[rows] = _mark_at_or_below(words, found[rows], first[rows])
    return found


def _mark_at_or_above(words: _Column, bit: _Column, end: _Column) -> _Column:
    """The nearest set bit, or any position from `end` on if there is none before it."""
    word = words.take(bit >> 5, mode="clip") >> (bit & 31)
    found: _Column = np.where(word == 0, (bit | 31) + 1, bit + np.frexp(word & -word)[1] - 1)
    rows = np.flatnonzero((word == 0) & (found < end))
    if len(rows):
        found[rows] = _mark_at_or_above(words, found[rows], end[rows])
    return found
