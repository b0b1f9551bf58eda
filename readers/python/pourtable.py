"""Every answer to the stones, jugs and tap puzzles, read from pourtable's .ptb files.

>>> import pourtable
>>> pourtable.stones().moves(10, 15, 35)
2
>>> pourtable.jugs().pours(3, 5, 8, (0, 4, 4))
7

The lookups follow docs/format.md, and their short names are that page's.
"""

from __future__ import annotations

import array
import functools
import io
import itertools
import math
import operator
import os
import pkgutil
import re
import reprlib
import struct
import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence, Sized
from dataclasses import dataclass, field
from decimal import Decimal
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any, BinaryIO, Generic, Literal, NamedTuple, TypeVar

if TYPE_CHECKING:
    from typing import SupportsFloat, SupportsIndex

    import numpy as np  # type: ignore[import-not-found, unused-ignore]
    from numpy.typing import ArrayLike, NDArray  # type: ignore[import-not-found, unused-ignore]
    from typing_extensions import TypeAlias

    _Column: TypeAlias = NDArray[Any]
    _Whole: TypeAlias = "SupportsIndex | SupportsFloat"
    _Goal: TypeAlias = "_Whole | Sequence[_Whole | None] | str"
    _State: TypeAlias = "Sequence[_Whole] | _Column"

__all__ = ["Step", "Table", "TableError", "jugs", "load", "loads", "stones"]

_Puzzle = Literal["stones", "jugs"]
_Item = TypeVar("_Item")
_Number = TypeVar("_Number", int, "_Column")

_MAGIC = b"\x89PTB\r\n\x1a\n"
_HEADER = struct.Struct("<8sHHIQ")
_U8, _U32, _START = map(struct.Struct, ("<B", "<I", "<II"))
_BLOCK, _RUN, _WIDE_RUN = map(struct.Struct, ("<IQ", "<BB", "<HH"))
_PUZZLES: dict[int, _Puzzle] = {1: "stones", 2: "jugs"}
_NEWEST_VERSION = {"stones": 1, "jugs": 2}
_LARGEST_MAX = {"stones": 10_000, "jugs": 1_000}
_SHORTEST_FILE = 52
_UNSOLVABLE = 255
# A count from here up means "out of reach". Twice as much still fits in an int16.
_FAR = 8192
# Columns are answered so many rows at a time, to keep the work in the processor's cache.
_BATCH = 32_768
# The source and the target of each move, in the order that picks one of several shortest solutions.
_MOVES = tuple(itertools.permutations(range(3), 2))
_NAMES = ("A->B", "A->C", "B->A", "B->C", "C->A", "C->B")
# A goal with a tap has a cell for each of the first three.
_PLACES = ("a", "b", "total", "either")
# A tap and a drain are a jug C that holds A + B.
_TAP_NAMES = ("A->B", "empty A", "B->A", "empty B", "fill A", "fill B")
_LINE_ENDS = "its line ends seem to have been changed, so copy it again as a binary file"
_GRID = "a grid must be a NumPy array"
# Python counts four control characters as spaces, and the programs do not.
_SPACES = re.compile(r"[^\S\x1c-\x1f]+")
_DECIMAL = re.compile(r"\+?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE]([+-]?\d+))?", re.ASCII)


class TableError(Exception):
    """The file is not a table, is damaged, or does not hold what was asked."""


class Step(NamedTuple):
    """A move, such as "A->B" or "fill A", and what each pile or jug holds after it."""

    move: str
    state: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Table:
    """The answers to `puzzle` for all inputs from 1 to `max`.

    The methods that end in `_array` need NumPy. They take numbers and columns. Rows are matched by
    position, and all but a data frame's columns broadcast.
    """

    puzzle: _Puzzle
    max: int
    _name: str
    _version: int = field(repr=False)
    _sections: list[bytes] = field(repr=False)

    def moves(self, a: _Whole, b: _Whole, c: _Whole) -> int | None:
        """Return the fewest moves that make three piles equal, or None if none do."""
        return _find_moves(self, *_inputs(self, "moves", a, b, c))

    def amounts(self, a: _Whole, b: _Whole, c: _Whole) -> list[int]:
        """Return the amounts that jug C can hold while A is empty, ascending."""
        a, b, c = _inputs(self, "amounts", a, b, c)
        key = _key(a, b, c, min)
        if self._version == 1:
            return _stored_amounts(self, *key, c)
        return _Walks(self, *key).amounts(c)

    def pours(
        self, a: _Whole, b: _Whole, c: _Whole, goal: _Goal, *, full: str | None = None
    ) -> int | None:
        """Return the fewest pours to the goal, or None if it is out of reach.

        The goal is an amount in any jug, or the amounts in A, B and C, with None for any amount.
        It may be text, such as "4" or "0,4,_". `full` is the jug that starts full: "a", "b" or "c".
        Without it C is full, but it is a ValueError if A or B is larger than C, or is as large
        and the goal is a state.
        """
        sizes, wanted = _inputs(self, "pours", a, b, c), _goal(self, "pours", goal)
        if full is None and _needs_full(sizes, not isinstance(wanted, int)):
            raise _no_full(sizes)
        a, b, c = _full_last(sizes, full)
        walks = _Walks(self, *_key(a, b, c, min))
        if isinstance(wanted, int):
            pours = walks.in_any(wanted, c)
        else:
            pours = walks.in_each(_full_last(wanted, full), c)
        return pours if pours < _FAR else None

    def tap(self, a: _Whole, b: _Whole, goal: _Whole | str, *, in_: str = "either") -> int | None:
        """Return the fewest moves to an amount with two jugs, a tap and a drain, or None.

        `in_` says where: "either" jug, "a", "b", or "total" for both together.
        As text, the goal may say so itself: "4,_" or "total 4".
        """
        a, b = _inputs(self, "tap", a, b)
        wanted = _tap_goal(self, goal, in_)
        walks = _Walks(self, a, b, a + b)
        moves = walks.in_either(wanted) if isinstance(wanted, int) else walks.with_tap(wanted)
        return moves if moves < _FAR else None

    def steps(
        self,
        a: _Whole,
        b: _Whole,
        c: _Whole,
        goal: _Goal | None = None,
        *,
        full: str | None = None,
        from_: _State | None = None,
    ) -> list[Step] | None:
        """Return a shortest solution, or None. Jugs need a goal, as `pours` does.

        `from_` is a state to go on from in place of the start, such as a step's.
        """
        if self.puzzle == "stones":
            if goal is not None or full is not None:
                raise TypeError("stones take no goal and no full jug; for those, use a jugs table")
            piles = _inputs(self, "moves", a, b, c)
            # The table holds every way to split a total, so a pile may have grown past `max`.
            return _stones_steps(self, *_start(from_, piles, 1, [sum(piles) - 2] * 3))
        if goal is None:
            raise TypeError("the steps of jugs need a goal")
        # The table only knows the way from the start, and another state may reach more.
        if self.pours(a, b, c, goal, full=full) is None and from_ is None:
            return None
        sizes, wanted = _inputs(self, "pours", a, b, c), _goal(self, "pours", goal)
        filled = [size * (jug == _full_jug(full)) for jug, size in enumerate(sizes)]
        return _search(sizes, _start(from_, filled, 0, sizes), wanted, _NAMES, 3)

    def tap_steps(
        self,
        a: _Whole,
        b: _Whole,
        goal: _Whole | str,
        *,
        in_: str = "either",
        from_: _State | None = None,
    ) -> list[Step] | None:
        """Return a shortest solution of what `tap` counts, or None.

        `from_` is the amounts in A and B to go on from, in place of two empty jugs.
        """
        if self.tap(a, b, goal, in_=in_) is None and from_ is None:
            return None
        (a, b), wanted = _inputs(self, "tap", a, b), _tap_goal(self, goal, in_)
        if not isinstance(wanted, int) and wanted[2] is not None:
            wanted = [None, None, a + b - wanted[2]]
        x, y = _start(from_, (0, 0), 0, (a, b))
        return _search((a, b, a + b), (x, y, a + b - x - y), wanted, _TAP_NAMES, 2)

    def moves_array(self, a: ArrayLike, b: ArrayLike, c: ArrayLike) -> NDArray[np.int16]:
        """Return `moves` for each row, with -1 for no solution."""
        return _counts(self, _moves_of_rows, _columns(self, "moves", {"a": a, "b": b, "c": c}))

    def amounts_array(
        self, a: ArrayLike, b: ArrayLike, c: ArrayLike
    ) -> tuple[NDArray[np.int64], NDArray[np.int16]]:
        """Return `(offsets, values)`. Row i's amounts are `values[offsets[i] : offsets[i + 1]]`."""
        columns = _columns(self, "amounts", {"a": a, "b": b, "c": c})
        offsets = np.zeros(np.prod(_shape(columns), dtype=np.int64) + 1, np.int64)
        # This grows in place, where joining the batches would hold every value twice.
        values = bytearray()
        # A row may have `max` amounts.
        for rows, batch in _batches(columns, min(_BATCH, 2**20 // self.max)):
            ends, amounts = _amounts_of_rows(self, *batch)
            offsets[1:][rows] = offsets[rows.start] + ends
            values += amounts.data
        return offsets, np.frombuffer(values, np.int16)

    def pours_array(
        self,
        a: ArrayLike,
        b: ArrayLike,
        c: ArrayLike,
        goal: ArrayLike | Sequence[object] | None = None,
        *,
        state: Sequence[ArrayLike | None] | str | None = None,
        full: str | None = None,
    ) -> NDArray[np.int16]:
        """Return `pours` for each row, with -1 for out of reach.

        `goal` is what `pours` takes, or a column of that.
        `state` is instead the amounts in A, B and C, each of which is None, an amount or a column.
        """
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
        columns = _columns(self, "pours", {"a": a, "b": b, "c": c, **goals})
        sizes, wanted = columns[:3], columns[3:]
        if full is None:
            _check_c_is_full(columns, wanted[0] < 0 if "goal" in goals else True)

        answer: Callable[..., _Column]
        if "goal" not in goals:
            moved = [_full_last(range(3), full)[jug] for jug in given]
            answer = functools.partial(_state_pours_of_rows, moved)
        elif len(wanted) == 1:
            answer = _pours_of_rows
        else:
            answer, wanted[1:] = _mixed_pours_of_rows, _full_last(wanted[1:], full)
        return _counts(self, answer, [*_full_last(sizes, full), *wanted])

    def tap_array(
        self, a: ArrayLike, b: ArrayLike, goal: ArrayLike, *, in_: str = "either"
    ) -> NDArray[np.int16]:
        """Return `tap` for each row, with -1 for out of reach."""
        cell = _option("in_", in_, *_PLACES)
        columns = _columns(self, "tap", {"a": a, "b": b, "goal": goal}, in_)
        if len(columns) == 3:
            return _counts(self, functools.partial(_tap_of_rows, cell), columns)
        return _counts(self, _mixed_taps_of_rows, columns)


# Loading


@functools.cache
def stones() -> Table:
    """Return the package's stones table, for piles of 1 to 500."""
    return _packaged("stones.ptb")


@functools.cache
def jugs() -> Table:
    """Return the package's jugs table, for jugs of 1 to 200."""
    return _packaged("pours.ptb")


def load(path: str | os.PathLike[str]) -> Table:
    """Read and check a table file. Raise TableError if it is bad, OSError if it is unreadable."""
    given: object = path
    # Bytes may be a path too, but every table has a zero byte, and no path does.
    if isinstance(given, (bytearray, memoryview)) or (isinstance(given, bytes) and 0 in given):
        raise TypeError("load takes a path; for a table's bytes, use loads")
    with open(os.fspath(path), "rb") as file:
        return _read(file, os.fsdecode(path))


def loads(data: bytes | bytearray | memoryview) -> Table:
    """Check a table file's bytes, and copy them. Raise TableError if they are bad."""
    if isinstance(data, (str, os.PathLike)):
        raise TypeError("loads takes a table's bytes; for a path, use load")
    return _read(io.BytesIO(memoryview(data).tobytes()), "<bytes>")


def _packaged(name: str) -> Table:
    try:
        data = pkgutil.get_data(__name__, name)
    except FileNotFoundError:
        data = None
    if data is None:
        raise FileNotFoundError(
            f"there is no {name} beside {__file__}; copy it there, or give load its path"
        )
    return _read(io.BytesIO(data), name)


def _read(file: BinaryIO, name: str) -> Table:
    header = file.read(_HEADER.size)
    puzzle, version, bound, length = _parse_header(header, name)
    # One byte more shows a file that goes on, without reading an endless one to its end.
    rest = memoryview(file.read(length - len(header) + 1))
    size = len(header) + len(rest)
    if size < length:
        raise _damaged(name, f"cut short at {size} of {length} bytes")
    if size > length:
        raise _damaged(name, f"longer than the {length} bytes that its header gives")
    body, checksum = rest[:-4], int.from_bytes(rest[-4:], "little")
    if zlib.crc32(body, zlib.crc32(header)) != checksum:
        raise _damaged(name, "wrong checksum")
    return Table(puzzle, bound, name, version, _split_sections(body, name))


def _parse_header(header: bytes, name: str) -> tuple[_Puzzle, int, int, int]:
    if len(header) < _HEADER.size:
        raise TableError(f"{name}: not a table: {len(header)} bytes are too few for a header")
    magic, code, version, bound, length = _HEADER.unpack(header)
    if magic != _MAGIC:
        # The rest of the magic is line ends, which a transfer as text changes.
        if magic[:4] == _MAGIC[:4]:
            raise _damaged(name, _LINE_ENDS)
        raise TableError(f"{name}: not a table: wrong magic bytes")
    if code not in _PUZZLES:
        raise TableError(f"{name}: unknown puzzle {code}")
    puzzle = _PUZZLES[code]
    if not 1 <= version <= _NEWEST_VERSION[puzzle]:
        known = f"this reader knows {puzzle} up to version {_NEWEST_VERSION[puzzle]}"
        raise TableError(f"{name}: unknown version {version}; {known}")
    if not 1 <= bound <= _LARGEST_MAX[puzzle]:
        raise _damaged(name, f"impossible max {bound}")
    room = 8 * bound + bound**2 if puzzle == "stones" else 8 * bound**2 + bound**3 // 8
    if not _SHORTEST_FILE <= length <= 1024 + room:
        raise _damaged(name, f"impossible length {length}")
    return puzzle, version, bound, length


def _split_sections(body: memoryview, name: str) -> list[bytes]:
    sections = []
    end = 0
    for _ in range(3):
        start = end + 8
        # Slices stop at the end of the body, and `end` only grows, so one check covers all three.
        end = start + int.from_bytes(body[end:start], "little")
        sections.append(bytes(body[start:end]))
    if end != len(body):
        raise _damaged(name, "the sections do not end at the checksum")
    return sections


def _damaged(name: str, cause: str = "an item is impossible or outside its section") -> TableError:
    return TableError(f"{name}: damaged table: {cause}")


# Checking a question


def _check_holds(table: Table, question: str) -> None:
    puzzle = "stones" if question == "moves" else "jugs"
    if puzzle != table.puzzle:
        raise TableError(f"{table._name}: a {table.puzzle} table, not a {puzzle} table")
    if table._version == 1 and question in ("pours", "tap"):
        raise TableError(
            f"{table._name}: a version 1 table holds no pour counts; load pours.ptb, not jugs.ptb"
        )


def _inputs(table: Table, question: str, *values: Any) -> Sequence[int]:
    _check_holds(table, question)
    for value in values:
        if type(value) is not int or not 1 <= value <= table.max:
            return [_input(table, question, value) for value in values]
    return values


def _input(table: Table, question: str, value: object) -> int:
    number = _integer(value)
    if number is None:
        raise _not_an_integer(question, value, _expected_input(table))
    if not 1 <= number <= table.max:
        raise ValueError(f"{number} is out of range; expected {_expected_input(table, number)}")
    return number


def _expected_input(table: Table, refused: float = 0) -> str:
    expected = f"a whole number from 1 to {table.max}"
    if refused > table.max:
        expected += (
            f". `pourtable-gen build {table.puzzle} --max N --out DIR` builds a larger table, "
            f"for N up to {_LARGEST_MAX[table.puzzle]}"
        )
    return expected


def _goal(table: Table, question: str, goal: object) -> int | list[int | None]:
    """An amount, or a state."""
    if isinstance(goal, str):
        return _parse_goal(table, question, goal)
    # A list of another length is more likely a column than a state.
    if question == "pours" and (
        isinstance(goal, tuple) or (isinstance(goal, list) and len(goal) == 3)
    ):
        given = _given_jugs(goal)
        return [_amount(question, goal[jug]) if jug in given else None for jug in range(3)]
    return _amount(question, goal)


def _tap_goal(table: Table, goal: object, in_: str) -> int | list[int | None]:
    """An amount in either jug, or the amounts in A, in B and in both together."""
    wanted = _goal(table, "tap", goal)
    if in_ == "either" or (cell := _option("in_", in_, *_PLACES)) == 3:
        return wanted
    if not isinstance(wanted, int):
        raise TypeError(f"{goal!r} says where the amount is wanted, so leave out in_")
    return [wanted if at == cell else None for at in range(3)]


def _start(from_: Any, usual: Sequence[int], least: int, most: Sequence[int]) -> tuple[int, ...]:
    """The state to go on from. Each amount must be from `least` to its own of `most`."""
    if from_ is None:
        return tuple(usual)
    # Bytes, sets and dicts yield numbers too, but are no states.
    is_row = isinstance(from_, (tuple, list)) or len(getattr(from_, "shape", ())) == 1
    cells = map(_integer, from_) if is_row and len(from_) == len(usual) else ()
    state = tuple(cell for cell in cells if cell is not None)
    if len(state) != len(usual):
        raise TypeError(
            f"from_ is {reprlib.repr(from_)}; "
            f"expected {len(usual)} whole amounts, such as {tuple(usual)}"
        )
    fits = all(least <= held <= limit for held, limit in zip(state, most))
    # Only a tap changes the total.
    has_tap = len(usual) == 2
    if not fits or not (has_tap or sum(state) == sum(usual)):
        total = "" if has_tap else f" that add up to {sum(usual)}"
        raise ValueError(
            f"from_ is {state}, which is no state of this puzzle; "
            f"expected amounts from {least} to {tuple(most)}{total}"
        )
    return state


def _option(name: str, value: object, *choices: str) -> int:
    if not isinstance(value, str) or value.lower() not in choices:
        raise ValueError(f"{name} is {reprlib.repr(value)}; expected one of {sorted(choices)}")
    return choices.index(value.lower())


def _full_jug(full: str | None) -> int:
    return 2 if full is None else _option("full", full, "a", "b", "c")


def _full_last(items: Sequence[_Item], full: str | None) -> Sequence[_Item]:
    """The table has the full jug last, so that changes places with C."""
    if full is None:
        return items
    jug, swapped = _full_jug(full), list(items)
    swapped[jug], swapped[2] = items[2], items[jug]
    return swapped


def _needs_full(sizes: Sequence[_Number], is_state: Any) -> Any:
    """Books fill the largest jug, and BOJ 2251 fills C. Between equals, only a state can tell.

    It serves for one row and for columns.
    """
    a, b, c = sizes
    return (a + is_state > c) | (b + is_state > c)


def _no_full(sizes: Sequence[int], place: str = "") -> ValueError:
    largest = "a" if sizes[0] >= sizes[1] else "b"
    return ValueError(
        f'{place}say which jug starts full: full="{largest}" for the largest, as in books, '
        'or full="c" as in BOJ 2251'
    )


def _parse_goal(table: Table, question: str, text: str) -> int | list[int | None]:
    """Read the text as the programs read a goal."""
    inner = _SPACES.sub(" ", text).strip(" ")
    is_total = question == "tap" and inner[:5].lower() == "total"
    inner, bound = (inner[5:].strip(" "), 2 * table.max) if is_total else (inner, table.max)
    bracketed = inner[:1] + inner[-1:] in ("[]", "()")
    inner = inner[1:-1].strip(" ") if bracketed else inner
    cells = [cell.strip(" ") for cell in inner.split("," if "," in inner else " ")]
    amounts = [_parse_amount(cell, bound) for cell in cells]
    if len(cells) == 1 and amounts[0] is not None and (is_total or not bracketed):
        return [None, None, amounts[0]] if is_total else amounts[0]
    is_state = len(cells) == (3 if question == "pours" else 2) and not is_total
    if is_state and amounts.count(None) == cells.count("_"):
        return [*amounts, None][:3]
    others = '"2,_,_" or (2, None, None)' if question == "pours" else '"4,_" or "total 4"'
    raise TypeError(
        f"{reprlib.repr(text)} is not a goal; expected whole amounts from 0 to 4294967295, "
        f'with no mark for thousands, as in "4", {others}'
    )


@functools.lru_cache(4096)
def _parse_amount(cell: str, bound: int) -> int | None:
    """A whole number of 32 bits, also as 4.0 or 1e1. No float is used, so nothing is rounded."""
    match = _DECIMAL.fullmatch(cell)
    if not match or (match[1] and not -(2**31) <= float(match[1]) < 2**31):
        return None
    number = Decimal(cell)
    if number >= 2**32 or number != int(number):
        return None
    # "1,000,000" is no state, and "1.000" could be 1000 where the jugs hold that much.
    is_thousands = cell == "000" or (cell.endswith(".000") and 1 <= number <= bound // 1000)
    return None if is_thousands else int(number)


def _amount(question: str, value: object) -> int:
    number = _integer(value)
    if number is None:
        state = ", or a tuple such as (2, None, None)" if question == "pours" else ""
        raise _not_an_integer(question, value, f"an amount of 0 or more{state}")
    if number < 0:
        raise ValueError(f"{number} is out of range; expected an amount of 0 or more")
    return number


def _given_jugs(state: Sequence[object]) -> list[int]:
    if len(state) != 3:
        kind = type(state).__name__
        raise TypeError(f"a {kind} of {len(state)} is not a state such as (2, None, None)")
    return [jug for jug in range(3) if state[jug] is not None]


def _integer(value: Any) -> int | None:
    """A whole number of any type as an int, as NumPy's small ones would overflow in a lookup."""
    if type(value) is int:
        return value
    # By name, as NumPy's truth values have an index too, in its older versions.
    if type(value).__name__ in ("bool", "bool_"):
        return None
    try:
        if isinstance(value, Integral) or not isinstance(value, (float, Decimal, Real)):
            # A masked number has an index too: that of what lies under the mask.
            return None if getattr(value, "recordmask", False) else operator.index(value)
        # The first test also keeps Decimal("1e999999999") from being written out.
        return round(value) if math.isfinite(value) and value == round(value) else None
    except (TypeError, ValueError, OverflowError):
        return None


def _not_an_integer(question: str, value: object, expected: str) -> TypeError:
    is_scalar = isinstance(value, (str, bytes)) or getattr(value, "ndim", None) == 0
    if isinstance(value, Sized) and not is_scalar:
        return TypeError(
            f"expected {expected}, and got {type(value).__name__}; "
            f"for whole columns, use {question}_array"
        )
    return TypeError(f"{reprlib.repr(value)} is not an integer; expected {expected}")


# Steps that are the same for one row and for columns. `least` is `min` or `np.minimum`.


def _pile_index(x: _Number, y: _Number, s: _Number) -> _Number:
    index: _Number = (s - 1) ** 2 // 4 - (s - x) ** 2 // 4 + (x - 1) - x * (x - 1) // 2 + (y - x)
    return index


def _key(
    a: _Number, b: _Number, c: _Number, least: Callable[[_Number, _Number], _Number]
) -> tuple[_Number, _Number, _Number]:
    ka, kb = least(a, c), least(b, c)
    return ka, kb, least(c, ka + kb)


class _Counts(ABC, Generic[_Number]):
    """The fewest pours to each kind of goal, from a key's walks. A jug is 0 for A, or 1 for B."""

    ka: _Number
    kb: _Number
    kc: _Number

    @abstractmethod
    def arrivals(self, w: _Number) -> tuple[_Number, _Number]:
        """The format's A(w) and B(w)."""

    @staticmethod
    @abstractmethod
    def least(*counts: _Number) -> _Number: ...

    @staticmethod
    @abstractmethod
    def only_if(possible: Any, count: _Number) -> _Number: ...

    def in_any(self, v: _Number, c: _Number) -> _Number:
        return self.least(self.in_either(v), self.in_both(c - v))

    def in_either(self, v: _Number) -> _Number:
        """With a tap. Otherwise it leaves out ways on which C holds `v` sooner."""
        ka, kb = self.ka, self.kb
        a, b = self.arrivals(v)
        pours = self.least(a + (v > ka) - (v < ka), b + (v > kb) - (v < kb))
        return self.only_if((v <= ka) | (v <= kb), pours + (v == 0))

    def in_both(self, w: _Number) -> _Number:
        return self.least(*self.arrivals(w), 2 + self.least(*self.arrivals(self.kc - w)))

    def in_jug(self, v: _Number, jug: int) -> _Number:
        sizes, other, rest = (self.ka, self.kb), 1 - jug, self.kc - v
        direct, mirrored = self.arrivals(v), self.arrivals(rest)
        left = direct[jug] - ((v > 0) & (v < sizes[jug]))
        dry = mirrored[jug] + 2 + (rest > sizes[other])
        poured_in = 1 + self.least(direct[other], mirrored[other])
        return self.only_if(v <= sizes[jug], self.least(left, dry, poured_in))

    def in_each(self, state: Sequence[_Number | None], c: _Number) -> _Number:
        x, y, z = state
        if z is None:
            if x is None:
                return 0 * c if y is None else self.in_jug(y, 1)
            return self.in_jug(x, 0) if y is None else self.in_state(x, y)
        if x is None:
            return self.in_both(c - z) if y is None else self.in_state(c - y - z, y)
        pours = self.in_state(x, c - x - z)
        return pours if y is None else self.only_if(x + y + z == c, pours)

    def with_tap(self, cells: Sequence[_Number | None]) -> _Number:
        """For the amounts in A and B, or else for their total."""
        return self.in_each(cells, self.kc) if cells[2] is None else self.in_both(cells[2])

    def in_state(self, x: _Number, y: _Number) -> _Number:
        ka, kb, w = self.ka, self.kb, x + y
        (a, b), (mirror_a, mirror_b) = self.arrivals(w), self.arrivals(self.kc - w)
        (a_x, b_x), (a_y, b_y) = self.arrivals(x), self.arrivals(y)
        pours = self.least(
            self.only_if((x == 0) | (y == kb), self.least(b, a + 1, mirror_a + 2, mirror_b + 3)),
            self.only_if((y == 0) | (x == ka), self.least(a, b + 1, mirror_b + 2, mirror_a + 3)),
            self.only_if(w == self.kc, self.least(a_x + 1, b_x + 2, b_y + 1, a_y + 2)),
        )
        return self.only_if((x >= 0) & (x <= ka) & (y >= 0) & (y <= kb), pours)


# One row


def _item(table: Table, section: bytes, index: int, layout: struct.Struct) -> tuple[int, ...]:
    try:
        return layout.unpack_from(section, index * layout.size)
    except (struct.error, OverflowError):
        raise _damaged(table._name) from None


def _find_moves(table: Table, a: int, b: int, c: int) -> int | None:
    factors, offsets, distances = table._sections
    total = a + b + c
    (factor,) = _item(table, factors, total // 3 - 1, _U32)
    (offset,) = _item(table, offsets, total // 3 - 1, _U32)
    if factor == 0 or offset > len(distances):
        raise _damaged(table._name)
    if total % 3 or a % factor or b % factor or c % factor:
        return None
    x, y, z = sorted((a // factor, b // factor, c // factor))
    (moves,) = _item(table, distances, offset + _pile_index(x, y, x + y + z), _U8)
    return None if moves == _UNSOLVABLE else moves


def _stones_steps(table: Table, *start: int) -> list[Step] | None:
    """Each step is the first after which the table gives one move less."""
    moves, piles, steps = _find_moves(table, *start), start, []
    for left in reversed(range(moves or 0)):
        for name, (source, target) in zip(_NAMES, _MOVES):
            after = _moved(piles, source, target, piles[target])
            if after[source] > 0 and _find_moves(table, *after) == left:
                steps.append(Step(name, piles := after))
                break
        else:
            raise _damaged(table._name)
    return None if moves is None else steps


def _search(
    sizes: Sequence[int],
    start: tuple[int, ...],
    goal: int | list[int | None],
    names: Sequence[str],
    shown: int,
) -> list[Step] | None:
    """A BFS. Only the first `shown` jugs count for an amount, and are in the steps."""
    links: dict[tuple[int, ...], tuple[str, tuple[int, ...]]] = {start: ("", start)}
    queue = [start]
    for state in queue:
        if _meets(state, goal, shown):
            steps = []
            while state != start:
                name, before = links[state]
                steps.append(Step(name, state[:shown]))
                state = before
            return steps[::-1]
        for name, (source, target) in zip(names, _MOVES):
            after = _moved(state, source, target, min(state[source], sizes[target] - state[target]))
            if after not in links:
                links[after] = (name, state)
                queue.append(after)
    return None


def _meets(state: tuple[int, ...], goal: int | list[int | None], shown: int) -> bool:
    if isinstance(goal, int):
        return goal in state[:shown]
    return all(wanted in (None, held) for wanted, held in zip(goal, state))


def _moved(state: tuple[int, ...], source: int, target: int, amount: int) -> tuple[int, ...]:
    after = list(state)
    after[source] -= amount
    after[target] += amount
    return tuple(after)


def _stored_amounts(table: Table, ka: int, kb: int, kc: int, c: int) -> list[int]:
    """The amounts, from version 1."""
    starts, blocks, runs = table._sections
    high, low = max(ka, kb), min(ka, kb)
    (start,) = _item(table, starts, 2 * (high - 1) + (ka > kb), _U32)
    p, w = low - 1, table.max - high
    t = min(p, w)
    position = start + p + t * (t + 1) // 2 + (p - t) * w + (kc - high)
    before, marks = _item(table, blocks, position // 64, _BLOCK)
    number = before + bin(marks & ((2 << position % 64) - 1)).count("1")
    if number == 0:
        raise _damaged(table._name)
    first, count = _item(table, runs, number - 1, _RUN if table.max <= 255 else _WIDE_RUN)
    in_c = {c - kb}
    for y in range(first, first + min(count, kb) * ka, ka):
        in_c.add(c - y % kb)
        in_c.add(c - (kc - y) % kb)
    return sorted(in_c)


class _Walks(_Counts[int]):
    """A key's entry in version 2: how far each of the two walks gets."""

    least: Any = staticmethod(min)

    def __init__(self, table: Table, ka: int, kb: int, kc: int) -> None:
        starts, pairs, _ = table._sections
        high, low = (ka, kb) if ka > kb else (kb, ka)
        s = ka + kb
        first_pair, first_bit = _item(table, starts, low - 1, _START)
        (pair,) = _item(table, pairs, first_pair + high % low, _U32)
        g = pair & 1023
        u, remainder = divmod(g + (pair >> 10 & 1023) * s, low)
        if g == 0 or s % g or low % g or remainder or u * g >= s:
            raise _damaged(table._name)
        period = s // g
        self.ka, self.kb, self.kc, self.g, self.period = ka, kb, kc, g, period
        self.u = period - u if ka > kb else u
        lack = s - kc
        if lack <= g:
            self.n = self.m = period - 1
            self.e = self.f = g
            self.shift = kc % g
            return

        below, above = _find_marks(table, first_bit, high, low, kc - high, pair >> 20 & 1023)
        e, f = low - above, above - below
        if not (0 < e < lack and 0 < f < lack) or e % g or f % g:
            raise _damaged(table._name)
        turn_e, turn_f = self.turn(e), self.turn(f)
        if turn_e < turn_f:
            e, f, turn_e, turn_f = f, e, turn_f, turn_e
        self.n, self.m = period - turn_e - 1, turn_f - 1
        if (self.n + 1) * f + (self.m + 1) * e != s:
            raise _damaged(table._name)
        self.e, self.f, self.shift = e, f, kc - high - below

    def amounts(self, c: int) -> list[int]:
        n, m, e, f, shift = self.n, self.m, self.e, self.f, self.shift
        if e == f and not shift:
            # The same with no loop, for the keys that have the most amounts.
            return list(range(c - self.kb, c + 1, e))
        amounts = []
        amount, k = c - self.kb, n + 1
        while amount < c:
            amounts.append(amount)
            if k < n:
                amount, k = amount + f, k + m + 1
            else:
                amount, k = amount + e, k - n - 1
            if shift:
                amounts.append(amount - shift)
        amounts.append(c)
        return amounts

    def arrivals(self, w: int) -> tuple[int, int]:
        if w == 0:
            return 0, 0
        never = 2 * _FAR
        if not 0 < w < self.ka + self.kb or w % self.g:
            return never, never
        i = self.turn(w)
        j = self.period - i
        return 2 * i - 1 if i <= self.n else never, 2 * j - 1 if j <= self.m else never

    def turn(self, w: int) -> int:
        return w // self.g * self.u % self.period

    @staticmethod
    def only_if(possible: bool, count: int) -> int:
        return count if possible else _FAR


def _find_marks(
    table: Table, first_bit: int, high: int, low: int, place: int, beyond: int
) -> tuple[int, int]:
    marks = table._sections[2]
    rest, room = high % low, table.max - low + 1
    whole = min(rest, room - low) if room > low else 0
    row = first_bit + whole * low + (rest - whole) * (2 * room + 1 - whole - rest) // 2
    width = min(low, room - rest)
    if (row + width - 1) // 64 >= len(marks) // 8:
        raise _damaged(table._name)
    bits = int.from_bytes(marks[row // 8 : (row + width + 7) // 8], "little") >> row % 8
    lower = bits & ((2 << place) - 1)
    upper = bits & ((1 << width) - (2 << place))
    return (lower | 1).bit_length() - 1, (upper & -upper).bit_length() - 1 if upper else beyond


# Checking columns, and cutting them into batches


def _import_numpy() -> None:
    global np
    try:
        import numpy as np
    except ImportError as error:
        raise ImportError("whole columns need NumPy: pip install numpy") from error


def _columns(
    table: Table, question: str, arguments: dict[str, Any], in_: str = "either"
) -> list[_Column]:
    """Check the arguments of an `_array` method, and convert them to int16 columns, in order."""
    _check_holds(table, question)
    _import_numpy()
    arrays = {name: _cells(name, argument) for name, argument in arguments.items()}
    # An empty column of polars points at no memory, and NumPy may read there all the same.
    arrays = {name: cells if cells.size else cells.copy() for name, cells in arrays.items()}
    _check_rows_match(arguments, arrays)
    columns = []
    for name, cells in arrays.items():
        if name in ("a", "b", "c"):
            sizes = _checked(name, cells, 1, table.max, functools.partial(_expected_input, table))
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
    given = _given_jugs(state)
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
        goal = _tap_goal(table, cell, in_) if question == "tap" else _goal(table, question, cell)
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
    doubts = np.broadcast_to(_needs_full(columns[:3], is_state), _shape(columns))
    if doubts.any():
        row = int(doubts.argmax())
        sizes = [int(np.broadcast_to(size, doubts.shape).flat[row]) for size in columns[:3]]
        raise _no_full(sizes, f"{_place('the puzzle', row, doubts)}: ")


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
    if isinstance(cell, (float, np.floating)) or _integer(cell) is not None:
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
    number = _integer(cell)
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
        raise _damaged(table._name)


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
    found = _items(table, distances, offset[rows] + _pile_index(x, s - x - z, s), "u1")
    moves = np.full(len(total), -1, np.int16)
    moves[rows] = np.where(found == _UNSOLVABLE, -1, found.astype(np.int16))
    return moves


def _amounts_of_rows(table: Table, a: _Column, b: _Column, c: _Column) -> tuple[_Column, _Column]:
    """Where each row's amounts end, and all the amounts."""
    ka, kb, kc = key = _key(a, b, c, np.minimum)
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
    return _known(_RowWalks(table, *_key(a, b, c, np.minimum)).in_any(goal, c))


def _state_pours_of_rows(
    given: list[int], table: Table, a: _Column, b: _Column, c: _Column, *amounts: _Column
) -> _Column:
    state = list(map(dict(zip(given, amounts)).get, range(3)))
    return _known(_RowWalks(table, *_key(a, b, c, np.minimum)).in_each(state, c))


def _mixed_pours_of_rows(
    table: Table, a: _Column, b: _Column, c: _Column, amount: _Column, *state: _Column
) -> _Column:
    walks = _RowWalks(table, *_key(a, b, c, np.minimum))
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
    return (pours + 1) * (pours < _FAR) - 1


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


class _RowWalks(_Counts["_Column"]):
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
        """A `first` and `count` as in version 1, which give a batch's amounts with no loop."""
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
        result: _Column = np.maximum(count, (~possible).astype(np.int16) * _FAR)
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
