"""Makes the files and the rows that compare.py asks about."""

import itertools
import math
import random
import struct
from typing import NamedTuple

from forge import field, number, put, resealed, sections, with_body, with_fields, with_section

PUZZLES = {1: "stones", 2: "jugs"}
LARGEST_MAX = {"stones": 10_000, "jugs": 1_000}

AMOUNTS = ("0", "1", "4", "7", "60", "999", str(2**32 - 1))
STATES = ("_,_,_", "0,_,_", "2,_,_", "_,0,_", "_,3,_", "_,_,0", "_,_,5", "0,4,_", "2,3,_", "5,_,0")
GOALS = (*AMOUNTS, *STATES, "_,4,4", "3,0,5", "0,0,1", f"_,{2**31 + 1},_")


class Case(NamedTuple):
    name: str
    file: bytes
    # "stones", "jugs" or "tap", or a goal for the jugs, such as "pours 2,_,_".
    question: str
    rows: list
    # None lets the Rust program decide. Otherwise each row must be refused with these words.
    refusal: "str | None" = None


def describe(file):
    return PUZZLES[field(file, "puzzle")], field(file, "max")


def has_pours(file):
    return field(file, "version") == 2


def solvable_piles(rng, bound):
    """Piles whose sum over their gcd is 3·2^k: random ones almost never are."""
    while True:
        total = 3 << rng.randrange(bound.bit_length())
        x, y = rng.randint(1, total), rng.randint(1, total)
        piles = (x, y, total - x - y)
        if min(piles) >= 1 and max(piles) <= bound:
            factor = rng.randint(1, bound // max(piles))
            return tuple(pile * factor for pile in piles)


def sample_rows(puzzle, bound, count, seed=0):
    if bound**3 <= count:
        return list(itertools.product(range(1, bound + 1), repeat=3))
    rng = random.Random(seed)
    rows = list(itertools.product((1, bound), repeat=3))
    while len(rows) < count:
        if puzzle == "stones" and rng.random() < 0.6:
            rows.append(solvable_piles(rng, bound))
        else:
            rows.append(tuple(rng.randint(1, bound) for _ in range(3)))
    return rows


def sound(name, file):
    puzzle, bound = describe(file)
    yield Case(name, file, puzzle, sample_rows(puzzle, bound, 10_000))
    if not has_pours(file):
        return
    small = sample_rows(puzzle, min(bound, 10), 1000)
    for seed, goal in enumerate(GOALS):
        yield Case(name, file, f"pours {goal}", small + sample_rows(puzzle, bound, 500, seed))
    goals = [(a, b, goal) for a, b, _ in small[::10] for goal in (0, a + b, bound + 1, 2**31)]
    yield Case(name, file, "tap", small + goals + sample_rows(puzzle, bound, 5000))


def first_entries(name, file):
    """For a table that is cut off after jugs of 20."""
    yield Case(name, file, "jugs", sample_rows("jugs", 20, 20**3))


def last_entries(name, file):
    """For a table that has only the entries of its largest jugs."""
    _, bound = describe(file)
    rows = [row for low in range(1, bound) for row in ((low, bound, bound), (bound, low, bound))]
    yield Case(name, file, "jugs", rows)


def wrong_questions(name, file):
    puzzle, bound = describe(file)
    values = (0, -1, bound + 1, 2**16 + 1, 2**32 + 1, 1 - 2**32, 2**63 - 1, -(2**63))
    rows = [row for v in values for row in ((v, 1, 1), (1, v, 1), (1, 1, v))]
    yield Case(name, file, puzzle, rows, "out of range")
    yield Case(name, file, puzzle, [(1, 1, bound + 1)], "--max N --out DIR` builds a larger table")
    yield Case(name, file, "jugs" if puzzle == "stones" else "stones", [(1, 1, 1)], "table")
    if puzzle == "stones":
        for question in ("pours 1", "tap"):
            yield Case(name, file, question, [(1, 1, 1)], "table")
    elif has_pours(file):
        yield Case(name, file, "pours 1", rows, "out of range")
        yield Case(name, file, "tap", [row for row in rows if row[2] == 1], "out of range")
        for question in ("pours -1", "pours _,-1,_", "tap"):
            row = (1, 1, -1 if question == "tap" else 1)
            yield Case(name, file, question, [row], "out of range")


def longest_file(puzzle, bound):
    return 1024 + (8 * bound + bound**2 if puzzle == "stones" else 8 * bound**2 + bound**3 // 8)


def damaged(name, file):
    """Files that no reader may load."""
    puzzle, bound = describe(file)
    largest, longest = LARGEST_MAX[puzzle], longest_file(puzzle, bound)

    def case(change, data, refusal):
        return Case(f"{name}, {change}", data, puzzle, [(1, 1, 1)], refusal)

    for size in range(len(file)):
        yield case(f"first {size} bytes", file[:size], "too few" if size < 24 else "cut short")
    for extra in (b"\0", file):
        yield case(f"{len(extra)} more bytes", file + extra, "longer than")
    for at, bit in itertools.product(range(len(file)), range(8)):
        cause = (
            "magic" if at < 4 else "line ends" if at < 8 else "" if at < 24 else "wrong checksum"
        )
        yield case(f"bit {bit} of byte {at}", put(file, at, 1, file[at] ^ 1 << bit), cause)
    for old, new in ((b"\r\n", b"\n"), (b"\n", b"\r\n"), (b"\n", b"\r")):
        yield case(f"{old} as {new}", file.replace(old, new), "copy it again as a binary file")

    # Those with two faults hold the readers to the format's order of checks.
    unknown = 2 if puzzle == "stones" else 3
    headers = {
        "unknown puzzle": [{"puzzle": 0}, {"puzzle": 257}, {"puzzle": 3, "version": 2}],
        "unknown version": [{"version": 0}, {"version": 257}, {"version": unknown, "max": 0}],
        "impossible max": [{"max": largest + 1}, {"max": 2**32 - 1}, {"max": 0, "length": 0}],
        "impossible length": [
            *({"length": n} for n in (0, 51, longest + 1, 2**32 + len(file), 2**64 - 1)),
            {"max": largest - 1, "length": longest_file(puzzle, largest - 1) + 1},
        ],
        "longer than": [{"length": 52}],
        "cut short": [
            {"length": longest},
            {"max": largest - 1, "length": longest_file(puzzle, largest - 1)},
        ],
    }
    for cause, changes in headers.items():
        for values in changes:
            yield case(values, with_fields(file, **values), cause)

    at = 24
    for index, section in enumerate(sections(file)):
        size, left = len(section), len(file) - 4 - (at + 8)
        near_end = range(max(left - 8, 0), left + 6)
        for wrong in sorted({0, size + 1, *near_end, 2**32 + size, 2**63, 2**64 - 8} - {size}):
            data = resealed(put(file, at, 8, wrong))
            yield case(f"section {index} claims {wrong} bytes", data, "sections")
        at += 8 + size
    yield case("a gap before the checksum", with_body(file, file[24:-4] + b"\0"), "sections")


def wrong_contents(section, rng):
    size = len(section)
    for keep in sorted({0, 1, size // 2, size - 2, size - 1} & set(range(size))):
        yield f"cut to {keep} bytes", section[:keep]
    yield "with a byte more", section + b"\1"
    for word in (0, 1, 2, 255, 2**31, 2**32 - 2, 2**32 - 1):
        yield f"full of {word}", (word.to_bytes(4, "little") * size)[:size]
    for trial in range(6):
        changed = bytearray(section)
        for at in range(0, size - 3, 4):
            if rng.random() < 0.3:
                near = (number(section, at, 4) + rng.randint(-3, 3)) % 2**32
                word = rng.choice((0, near, near, rng.getrandbits(32)))
                changed[at : at + 4] = word.to_bytes(4, "little")
        yield f"with wrong words, trial {trial}", changed


def wrong_bits(section, rng):
    """Small faults get past the first checks of a lookup, and so try the later ones."""
    for trial in range(20):
        changed = bytearray(section)
        for _ in range(len(section) // 4):
            changed[rng.randrange(len(section))] ^= 1 << rng.randrange(8)
        yield f"with wrong bits, trial {trial}", changed


def wrong_pairs(name, file):
    """Version 2 files with no marks in their rows, so that any `beyond` is put to the test."""
    _, bound = describe(file)
    _, pairs, marks = sections(file)
    words = [word for (word,) in struct.iter_unpack("<I", pairs)]

    def with_pairs(file, change):
        return with_section(file, 1, struct.pack(f"<{len(words)}I", *map(change, words)))

    rows = sample_rows("jugs", bound, bound**3)
    yield Case(f"{name}, unread bits set", with_pairs(file, lambda w: w | 3 << 30), "jugs", rows)
    stopped = [(a, b, c) for a, b, c in rows if max(a, b) <= c < a + b - math.gcd(a, b)]
    unmarked = with_section(file, 2, bytes(len(marks)))
    for beyond in range(bound // 2):
        data = with_pairs(unmarked, lambda w, beyond=beyond: w % 2**20 | beyond << 20)
        yield Case(f"{name}, beyond {beyond}", data, "jugs", stopped[beyond::11])


def forged(name, file):
    """Files that load, but whose lookups may go wrong."""
    puzzle, bound = describe(file)
    rng = random.Random(0)
    parts = sections(file)
    faults = [wrong_contents, wrong_bits] if has_pours(file) else [wrong_contents]
    changes = [
        (f"section {index} {change}", with_section(file, index, content))
        for index, section in enumerate(parts)
        for fault in faults
        for change, content in fault(section, rng)
    ]
    for wrong in (bound - 1, bound + 1, 255, 256, LARGEST_MAX[puzzle]):
        changes.append((f"max {wrong}", with_fields(file, max=wrong)))
    changes.append(("three empty sections", with_body(file, bytes(24))))
    if puzzle == "stones":
        for offset in range(len(parts[2]) - 1, len(parts[2]) + 2):
            offsets = offset.to_bytes(4, "little") * bound
            changes.append((f"every offset {offset}", with_section(file, 1, offsets)))
    else:
        changes.append(
            ("the other version", with_fields(file, version=1 if has_pours(file) else 2))
        )

    for change, data in changes:
        questions = [puzzle]
        if has_pours(data):
            questions += [f"pours {rng.choice(GOALS)}", "tap"]
        for question in questions:
            count = 20 if question == puzzle else 12
            rows = sample_rows(puzzle, field(data, "max"), count, rng.getrandbits(32))
            yield Case(f"{name}, {change}", data, question, rows)
