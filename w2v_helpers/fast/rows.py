"""A band of a table's row as one value, which the processor holds in its vector registers.

A row of up to 112 floats is one band, and a longer one is cut into several.

In compiled code `load(table, i, band)` gives a band, `dot` and `add_scaled` compute with bands, and
`store` or `add_to` puts one back. None of them is a loop: each writes an instruction or two for
every 16 floats, and LLVM, Numba's compiler, fits those to whatever registers the processor has.
"""

import math
from typing import Any, NamedTuple

import numba.extending
import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import models, register_model

LINE = 16  # memory reaches the processor in cache lines of 64 bytes, which is 16 floats
WIDEST = 7  # lines in a band. AVX2's registers hold 8, and we need one to work in.
VECTOR, INT = ir.VectorType(ir.FloatType(), LINE), ir.IntType(32)
FUSE = ("contract",)  # a multiplication and an addition may become one instruction


class Table(NamedTuple):
    """Rows that are padded with zeros to whole bands."""

    array: np.ndarray  # (V, bands * len(lines) * 16)
    lines: tuple[int, ...]  # where each line starts in a band; Numba compiles anew for each length
    bands: int  # in a row


def zero_table(rows: int, columns: int) -> Table:
    """A table of zeros in which every row starts at the start of a cache line."""
    band = _band_width(math.ceil(columns / LINE)) * LINE
    bands = math.ceil(columns / band)
    memory = np.zeros(rows * bands * band + LINE, np.float32)
    skip = -memory.ctypes.data // 4 % LINE
    array = memory[skip : skip - LINE].reshape(rows, bands * band)
    return Table(array, tuple(range(0, band, LINE)), bands)


def _band_width(lines: int) -> int:
    """The lines in each band of a row of so many lines: the width that leaves the least padding."""
    return lines if lines <= WIDEST else min(range(WIDEST, 3, -1), key=lambda width: -lines % width)


def unpad(table: Table, columns: int) -> np.ndarray:
    """The rows without their padding. They move up in the table's own memory, which uses it up."""
    rows = len(table.array)
    packed = table.array.reshape(-1)[: rows * columns].reshape(rows, columns)
    for i in range(0, rows, 1024):
        packed[i : i + 1024] = table.array[i : i + 1024, :columns]
    return packed


class Band(types.Type):
    """Numba's type for a band of so many lines."""

    def __init__(self, lines: int) -> None:
        self.lines = lines
        super().__init__(f"Band{lines}")


@register_model(Band)
class BandModel(models.PrimitiveModel):
    """To LLVM, a band is an array of vectors."""

    def __init__(self, manager: Any, band: Band) -> None:
        super().__init__(manager, band, ir.ArrayType(VECTOR, band.lines))


# An intrinsic is called while compiling, with the *types* of its arguments. It returns its
# signature, and a function that writes its instructions.
intrinsic: Any = numba.extending.intrinsic


@intrinsic
def zero_band(_: Any, table: Any) -> Any:
    """A band of zeros, as wide as the table's."""

    def write(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return context.get_constant_null(signature.return_type)

    return _band_of(table)(table), write


@intrinsic
def load(_: Any, table: Any, i: Any, band: Any) -> Any:
    """table[i, band]"""

    def write(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        addresses = _addresses(context, builder, table, *args)
        return cgutils.pack_array(builder, [builder.load(at, align=64) for at in addresses])

    return _band_of(table)(table, types.intp, types.intp), write


@intrinsic
def store(_: Any, table: Any, i: Any, band: Any, x: Any) -> Any:
    """table[i, band] = x"""

    def write(context: Any, builder: Any, signature: Any, args: Any) -> None:
        for line, at in enumerate(_addresses(context, builder, table, *args[:3])):
            builder.store(builder.extract_value(args[3], line), at, align=64)

    return types.none(table, types.intp, types.intp, _band_of(table)), write


@intrinsic
def prefetch(_: Any, table: Any, i: Any, band: Any) -> Any:
    """Start bringing table[i, band] from memory into the cache, and go on without waiting."""

    def write(context: Any, builder: Any, signature: Any, args: Any) -> None:
        kind = ir.FunctionType(ir.VoidType(), [VECTOR.as_pointer(), INT, INT, INT])
        fetch = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        to_write, keep_close, is_data = INT(1), INT(3), INT(1)
        for at in _addresses(context, builder, table, *args):
            builder.call(fetch, [at, to_write, keep_close, is_data])

    return types.none(table, types.intp, types.intp), write


@intrinsic
def add_scaled(_: Any, x: Any, scale: Any, y: Any) -> Any:
    """x + scale * y"""

    def write(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        pairs = _side_by_side(builder, args[0], args[2])
        return cgutils.pack_array(builder, [_add_scaled(builder, a, args[1], b) for a, b in pairs])

    return x(x, types.float32, x), write


@intrinsic
def add_to(_: Any, table: Any, i: Any, band: Any, scale: Any, y: Any) -> Any:
    """table[i, band] += scale * y, a line at a time, since y may fill the registers."""

    def write(context: Any, builder: Any, signature: Any, args: Any) -> None:
        for line, at in enumerate(_addresses(context, builder, table, *args[:3])):
            old, other = builder.load(at, align=64), builder.extract_value(args[4], line)
            builder.store(_add_scaled(builder, old, args[3], other), at, align=64)

    return types.none(table, types.intp, types.intp, types.float32, y), write


@intrinsic
def dot(_: Any, x: Any, y: Any) -> Any:
    """x @ y"""

    def write(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        sums, *others = (builder.fmul(a, b, flags=FUSE) for a, b in _side_by_side(builder, *args))
        for product in others:  # 16 running sums
            sums = builder.fadd(sums, product, flags=FUSE)
        for half in (8, 4, 2, 1):  # folded in half until one is left
            low, high = (_pick(builder, sums, range(i, i + half)) for i in (0, half))
            sums = builder.fadd(low, high)
        return builder.extract_element(sums, INT(0))

    return types.float32(x, x), write


def _add_scaled(builder: Any, a: Any, scale: Any, b: Any) -> Any:
    """a + scale * b, for one line."""
    scales = _pick(builder, builder.insert_element(VECTOR(None), scale, INT(0)), [0] * LINE)
    return builder.fadd(a, builder.fmul(scales, b, flags=FUSE), flags=FUSE)


def _band_of(table: Any) -> Band:
    return Band(len(table[1]))


def _addresses(context: Any, builder: Any, table_type: Any, table: Any, i: Any, band: Any) -> Any:
    """Where the lines of table[i, band] are."""
    array = context.make_array(table_type[0])(context, builder, builder.extract_value(table, 0))
    lines, bands = _band_of(table_type).lines, builder.extract_value(table, 2)
    start = builder.bitcast(array.data, VECTOR.as_pointer())
    bands_before = builder.add(builder.mul(i, bands), band)
    first = builder.gep(start, [builder.mul(bands_before, i.type(lines))])
    return [builder.gep(first, [INT(line)]) for line in range(lines)]


def _side_by_side(builder: Any, x: Any, y: Any) -> Any:
    """The lines of two bands, in pairs."""
    return zip(cgutils.unpack_tuple(builder, x), cgutils.unpack_tuple(builder, y), strict=True)


def _pick(builder: Any, vector: Any, places: Any) -> Any:
    """vector[places]"""
    return builder.shuffle_vector(vector, vector, ir.VectorType(INT, len(places))(list(places)))
