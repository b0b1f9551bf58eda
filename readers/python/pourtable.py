"""Every answer to the stones, jugs and tap puzzles, read from pourtable's .ptb files.

>>> import pourtable
>>> pourtable.stones().moves(10, 15, 35)
2
>>> pourtable.jugs().pours(3, 5, 8, (0, 4, 4))
7

The lookups follow docs/format.md, and their short names are that page's.
"""

from __future__ import annotations

import functools
import importlib.util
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
from collections.abc import Callable, Sequence, Sized
from dataclasses import dataclass, field
from decimal import Decimal
from numbers import Integral, Real
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, BinaryIO, Generic, Literal, NamedTuple, TypeVar, cast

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
# The source and the target of each move, in the order that picks one of several shortest solutions.
_MOVES = tuple(itertools.permutations(range(3), 2))
_NAMES = ("A->B", "A->C", "B->A", "B->C", "C->A", "C->B")
# A goal with a tap has a cell for each of the first three.
_PLACES = ("a", "b", "total", "either")
# A tap and a drain are a jug C that holds A + B.
_TAP_NAMES = ("A->B", "empty A", "B->A", "empty B", "fill A", "fill B")
_LINE_ENDS = "its line ends seem to have been changed, so copy it again as a binary file"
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

    The methods that end in `_array` take numbers and columns. Rows are matched by position, and all
    but a data frame's columns broadcast. They need NumPy, and the package's pourtable_arrays.py.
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
        return cast("NDArray[np.int16]", _arrays().moves_array(self, a, b, c))

    def amounts_array(
        self, a: ArrayLike, b: ArrayLike, c: ArrayLike
    ) -> tuple[NDArray[np.int64], NDArray[np.int16]]:
        """Return `(offsets, values)`. Row i's amounts are `values[offsets[i] : offsets[i + 1]]`."""
        offsets, values = _arrays().amounts_array(self, a, b, c)
        return offsets, values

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
        return cast("NDArray[np.int16]", _arrays().pours_array(self, a, b, c, goal, state, full))

    def tap_array(
        self, a: ArrayLike, b: ArrayLike, goal: ArrayLike, *, in_: str = "either"
    ) -> NDArray[np.int16]:
        """Return `tap` for each row, with -1 for out of reach."""
        return cast("NDArray[np.int16]", _arrays().tap_array(self, a, b, goal, in_))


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


@functools.cache
def _arrays() -> Any:
    """Run the second file. It gets our names, as it cannot import a renamed or pasted copy."""
    name = f"{__package__}.pourtable_arrays" if __package__ else "pourtable_arrays"
    spec: Any = importlib.util.find_spec(name)
    if spec is None:
        raise ModuleNotFoundError(
            "the _array methods need pourtable_arrays.py; "
            "copy it from pourtable's readers/python to the folder of this file",
            name=name,
        )
    module = importlib.util.module_from_spec(spec)
    vars(module)["reader"] = SimpleNamespace(**globals())
    # In Python 3.9, the loader of a zip file has no exec_module.
    exec(spec.loader.get_code(name), vars(module))
    return module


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


# Steps that pourtable_arrays.py takes for columns too. `least` is `min` or `np.minimum`.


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
