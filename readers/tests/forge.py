"""Takes table files apart, and puts wrong ones together under a right checksum."""

import struct
import zlib

FIELDS = {"puzzle": (8, 2), "version": (10, 2), "max": (12, 4), "length": (16, 8)}


def number(data, offset, size):
    return int.from_bytes(data[offset : offset + size], "little")


def put(data, offset, size, value):
    return data[:offset] + value.to_bytes(size, "little") + data[offset + size :]


def field(file, name):
    return number(file, *FIELDS[name])


def sections(file):
    found, end = [], 24
    for _ in range(3):
        start = end + 8
        end = start + number(file, end, 8)
        found.append(file[start:end])
    return found


def resealed(file):
    return file[:-4] + struct.pack("<I", zlib.crc32(file[:-4]))


def with_fields(file, **values):
    for name, value in values.items():
        file = put(file, *FIELDS[name], value)
    return resealed(file)


def with_body(file, body):
    return with_fields(file[:24] + body + file[-4:], length=len(body) + 28)


def with_section(file, index, content):
    parts = sections(file)
    parts[index] = content
    return with_body(file, b"".join(struct.pack("<Q", len(part)) + part for part in parts))
