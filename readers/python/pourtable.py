"""Reads pourtable's .ptb files, as docs/format.md describes them.

>>> import pourtable
>>> pourtable.load("data/stones.ptb").moves(10, 15, 35)
2
>>> pourtable.load("data/jugs.ptb").amounts(8, 9, 10)
[1, 2, 8, 9, 10]
"""

from __future__ import annotations

import operator
import os
import struct
import zlib
from dataclasses import dataclass, field
from typing import BinaryIO, Literal

__all__ = ["Table", "TableError", "load"]

_Puzzle = Literal["stones", "jugs"]

_MAGIC = b"\x89PTB\r\n\x1a\n"
_HEADER = struct.Struct("<8sHHIQ")
_PUZZLES: dict[int, _Puzzle] = {1: "stones", 2: "jugs"}
_VERSION = 1
_LARGEST_MAX = {"stones": 10_000, "jugs": 1_000}
_SHORTEST_FILE = 52
_UNSOLVABLE = 255


class TableError(Exception):
    """The file is not a table, is damaged, or holds the other puzzle."""


@dataclass(frozen=True, eq=False)
class Table:
    """The answers to `puzzle` for all inputs from 1 to `max`. `load` makes one."""

    puzzle: _Puzzle
    max: int
    _path: str
    _sections: list[memoryview] = field(repr=False)

    def moves(self, a: int, b: int, c: int) -> int | None:
        """Return the fewest moves that make three piles equal, or None if none do."""
        a, b, c = self._inputs("stones", a, b, c)
        factors, offsets, distances = self._sections
        total = a + b + c
        (factor,) = self._item(factors, total // 3 - 1, "<I")
        (offset,) = self._item(offsets, total // 3 - 1, "<I")
        if factor == 0:
            raise self._damaged("a factor is 0")
        if offset > len(distances):
            raise self._damaged("an offset lies outside its section")
        if total % 3 or a % factor or b % factor or c % factor:
            return None
        x, y, z = sorted((a // factor, b // factor, c // factor))
        s = x + y + z
        index = (s - 1) ** 2 // 4 - (s - x) ** 2 // 4 + (x - 1) - x * (x - 1) // 2 + (y - x)
        (moves,) = self._item(distances, offset + index, "<B")
        return None if moves == _UNSOLVABLE else moves

    def amounts(self, a: int, b: int, c: int) -> list[int]:
        """Return the amounts that jug C can hold while A is empty, ascending."""
        a, b, c = self._inputs("jugs", a, b, c)
        ka, kb = min(a, c), min(b, c)
        kc = min(c, ka + kb)
        first, count = self._run(ka, kb, kc)
        in_b = {kb}
        for k in range(min(count, kb)):
            y = (first + k * ka) % kb
            in_b.update((y, (kc - y) % kb))
        return sorted(c - y for y in in_b)

    def _run(self, ka: int, kb: int, kc: int) -> tuple[int, ...]:
        starts, blocks, runs = self._sections
        high, low = max(ka, kb), min(ka, kb)
        (start,) = self._item(starts, 2 * (high - 1) + (ka > kb), "<I")
        p, w = low - 1, self.max - high
        t = min(p, w)
        position = start + p + t * (t + 1) // 2 + (p - t) * w + (kc - high)
        before, marks = self._item(blocks, position // 64, "<IQ")
        number = before + bin(marks & ((2 << position % 64) - 1)).count("1")
        if number == 0:
            raise self._damaged("a key belongs to no run")
        return self._item(runs, number - 1, "<BB" if self.max <= 255 else "<HH")

    def _inputs(self, puzzle: _Puzzle, *values: int) -> list[int]:
        if puzzle != self.puzzle:
            raise TableError(f"{self._path}: a {self.puzzle} table, not a {puzzle} table")
        return [self._input(value) for value in values]

    def _input(self, value: int) -> int:
        expected = f"expected a whole number from 1 to {self.max}"
        if isinstance(value, bool) or not hasattr(value, "__index__"):
            raise TypeError(f"{value!r} is not an integer; {expected}")
        # NumPy's small integers would overflow in the lookups.
        number = operator.index(value)
        if number < 1:
            raise ValueError(f"{number} is out of range; {expected}")
        if number > self.max:
            raise ValueError(
                f"{number} is out of range; {expected}. "
                f"`pourtable-gen build {self.puzzle} --max N --out DIR` builds a larger table, "
                f"for N up to {_LARGEST_MAX[self.puzzle]}"
            )
        return number

    def _item(self, section: memoryview, index: int, layout: str) -> tuple[int, ...]:
        size = struct.calcsize(layout)
        if (index + 1) * size > len(section):
            raise self._damaged("an item lies outside its section")
        return struct.unpack_from(layout, section, index * size)

    def _damaged(self, cause: str) -> TableError:
        return TableError(f"{self._path}: damaged table: {cause}")


def load(path: str | os.PathLike[str]) -> Table:
    """Read and check a table file. Raise TableError if it is bad, OSError if it is unreadable."""
    name = os.fspath(path)
    with open(name, "rb") as file:
        try:
            return _read(file, name)
        except TableError as error:
            raise TableError(f"{name}: {error}") from None


def _read(file: BinaryIO, name: str) -> Table:
    header = file.read(_HEADER.size)
    puzzle, bound, length = _parse_header(header)
    # One byte more shows a file that goes on, without reading an endless one to its end.
    rest = memoryview(file.read(length - len(header) + 1))
    size = len(header) + len(rest)
    if size < length:
        raise TableError(f"damaged table: cut short at {size} of {length} bytes")
    if size > length:
        raise TableError(f"damaged table: longer than the {length} bytes that its header gives")
    body, checksum = rest[:-4], int.from_bytes(rest[-4:], "little")
    if zlib.crc32(body, zlib.crc32(header)) != checksum:
        raise TableError("damaged table: wrong checksum")
    return Table(puzzle, bound, name, _split_sections(body))


def _parse_header(header: bytes) -> tuple[_Puzzle, int, int]:
    if len(header) < _HEADER.size:
        raise TableError(f"not a table: {len(header)} bytes are too few for a header")
    magic, code, version, bound, length = _HEADER.unpack(header)
    if magic != _MAGIC:
        raise TableError("not a table: wrong magic bytes")
    if code not in _PUZZLES:
        raise TableError(f"unknown puzzle {code}")
    puzzle = _PUZZLES[code]
    if version != _VERSION:
        raise TableError(f"unknown version {version}; this reader knows version {_VERSION}")
    if not 1 <= bound <= _LARGEST_MAX[puzzle]:
        raise TableError(f"damaged table: impossible max {bound}")
    room = 8 * bound + bound**2 if puzzle == "stones" else 8 * bound**2 + bound**3 // 8
    if not _SHORTEST_FILE <= length <= 1024 + room:
        raise TableError(f"damaged table: impossible length {length}")
    return puzzle, bound, length


def _split_sections(body: memoryview) -> list[memoryview]:
    sections = []
    end = 0
    for _ in range(3):
        start = end + 8
        # Slices stop at the end of the body, and `end` only grows, so one check covers all three.
        end = start + int.from_bytes(body[end:start], "little")
        sections.append(body[start:end])
    if end != len(body):
        raise TableError("damaged table: the sections do not end at the checksum")
    return sections
