"""PostgreSQL's binary COPY format, written from and read into NumPy arrays with no object for each row."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import psycopg

from landalike.core.histograms import Array, copy_into, starts_of
from landalike.core.kernels import kernel

_HEADER = b"PGCOPY\n\xff\r\n\0" + bytes(8)
_TRAILER = b"\xff\xff"
_ARRAY_HEADER = 20
_CUBE_IS_POINT = 1 << 31
_INTEGER_OIDS = {2: 21, 4: 23, 8: 20}  # by width in bytes


class Field(NamedTuple):
    """One column: row i is `data[starts[i]:starts[i + 1]]`."""

    starts: Array
    data: Array


def numbers(values: Array, dtype: str) -> Field:
    return fixed(values.astype(dtype).reshape(len(values), 1))


def fixed(rows: Array) -> Field:
    data = np.ascontiguousarray(rows).view(np.uint8)
    return Field(np.arange(len(rows) + 1) * data.shape[1], data.ravel())


def arrays(starts: Array, values: Array, width: int) -> Field:
    """Integer arrays with elements of `width` bytes."""
    elements = np.empty(len(values), [("length", ">i4"), ("value", f">i{width}")])
    elements["length"], elements["value"] = width, values
    headers = np.zeros((len(starts) - 1, 5), ">i4")
    headers[:] = 1, 0, _INTEGER_OIDS[width], 0, 1
    headers[:, 3] = np.diff(starts)
    field_starts = starts * (4 + width) + np.arange(len(starts)) * _ARRAY_HEADER
    data = np.empty(field_starts[-1], np.uint8)
    _scatter(data, field_starts[:-1], *fixed(headers))
    _scatter(data, field_starts[:-1] + _ARRAY_HEADER, starts * (4 + width), elements.view(np.uint8))
    return Field(field_starts, data)


def cubes(points: Array) -> Field:
    rows = np.empty(len(points), [("header", ">u4"), ("point", ">f8", points.shape[1])])
    rows["header"], rows["point"] = _CUBE_IS_POINT | points.shape[1], points
    return fixed(rows[:, None])


def copy_in(connection: psycopg.Connection[Any], table: str, fields: dict[str, Field]) -> None:
    lengths = [np.diff(field.starts) for field in fields.values()]
    row_starts = starts_of(np.sum(lengths, axis=0) + 4 * len(fields) + 2)
    buffer, at = np.empty(row_starts[-1], np.uint8), row_starts[:-1]
    _scatter(buffer, at, *numbers(np.full(len(at), len(fields)), ">i2"))
    at = at + 2
    for field, length in zip(fields.values(), lengths, strict=True):
        _scatter(buffer, at, *numbers(length, ">i4"))
        _scatter(buffer, at + 4, *field)
        at = at + 4 + length
    with connection.cursor().copy(f"COPY {table} ({', '.join(fields)}) FROM STDIN (FORMAT binary)") as copy:
        for part in (_HEADER, buffer.data, _TRAILER):
            copy.write(part)


class Rows:
    """The result of a query, column by column."""

    def __init__(
        self, connection: psycopg.Connection[Any], query: str, parameters: Sequence[Any] = ()
    ) -> None:
        with connection.cursor().copy(f"COPY ({query}) TO STDOUT (FORMAT binary)", parameters) as copy:
            messages = list(copy)
        self._buffer = np.frombuffer(bytearray().join(messages), np.uint8)[len(_HEADER) :]
        self.count = len(messages) - 1  # the server sends a message for each row, and one to end
        self._at, self._lengths = _find_fields(self._buffer, self.count)

    def numbers(self, column: int, dtype: str) -> Array:
        return self.bytes(column).data.view(dtype).astype(np.dtype(dtype).newbyteorder("="))

    def bytes(self, column: int, skip: int = 0) -> Field:
        if not self.count:
            return Field(np.zeros(1, np.int64), np.empty(0, np.uint8))
        starts = starts_of(np.maximum(self._lengths[column] - skip, 0))
        return Field(starts, _gather(self._buffer, self._at[column] + skip, starts))

    def cubes(self, column: int) -> Array:
        """The coordinates of all the points, one after another."""
        return self.bytes(column, skip=4).data.view(">f8")

    def arrays(self, column: int, dtype: type[np.integer[Any]]) -> tuple[Array, Array]:
        width = np.dtype(dtype).itemsize
        starts, data = self.bytes(column, skip=_ARRAY_HEADER)
        elements = data.view([("length", ">i4"), ("value", f">i{width}")])
        return starts // (4 + width), elements["value"].astype(dtype)


@kernel
def _scatter(buffer: Array, at: Array, starts: Array, data: Array) -> None:
    for row in range(len(at)):
        copy_into(buffer[at[row] :], data[starts[row] : starts[row + 1]])


@kernel
def _gather(buffer: Array, at: Array, starts: Array) -> Array:
    data = np.empty(starts[-1], np.uint8)
    for row in range(len(at)):
        copy_into(data[starts[row] :], buffer[at[row] : at[row] + starts[row + 1] - starts[row]])
    return data


@kernel
def _find_fields(buffer: Array, rows: int) -> Any:
    """Where each field's bytes begin, and their number. No field may be NULL."""
    columns = buffer[1] if rows else 0
    at, lengths = np.empty((columns, rows), np.int64), np.empty((columns, rows), np.int64)
    cursor = 0
    for row in range(rows):
        cursor += 2
        for column in range(columns):
            length = 0
            for byte in buffer[cursor : cursor + 4]:
                length = length << 8 | byte
            at[column, row], lengths[column, row] = cursor + 4, length
            cursor += 4 + length
    return at, lengths
