"""Vectors of 64 small numbers, so that one instruction works on 64 guesses.

They are plain LLVM vectors, which LLVM fits to the processor at hand (AVX-512, AVX2, NEON).
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from .state import Array

LANES = 64
SET_RANGE = 15  # a set has 16 bits, and the last takes whatever is out of range

_BYTES = ir.VectorType(ir.IntType(8), LANES)
_SETS = ir.VectorType(ir.IntType(16), LANES)


def aligned_zeros(rows: int, columns: int, dtype: type[np.integer]) -> Array:
    """An array that starts on a cache line, so that no vector or bucket straddles two."""
    size = rows * columns * np.dtype(dtype).itemsize
    spare = np.zeros(size + LANES, np.uint8)
    start = -spare.ctypes.data % LANES
    return spare[start : start + size].view(dtype).reshape(rows, columns)


class _Vector(types.Type):
    def __init__(self, layout: ir.VectorType) -> None:
        self.layout = layout
        super().__init__(name=f"lanes{layout.element.width}")


@register_model(_Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: _Vector) -> None:
        super().__init__(manager, vector, vector.layout)  # type: ignore[no-untyped-call]


_bytes, _sets, _int = _Vector(_BYTES), _Vector(_SETS), types.int64
_row = types.Array(types.uint8, 1, "C")


def _operation(signature: Any) -> Callable[[Callable[..., Any]], Any]:
    """Turn `emit(builder, *arguments)` into a function that compiled code can call."""

    def define(emit: Callable[..., Any]) -> Any:
        def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
            arguments = [
                context.make_array(kind)(context, builder, value).data if kind == _row else value
                for kind, value in zip(signature.args, values, strict=True)
            ]
            return emit(builder, *arguments)

        # numba reads the number of arguments from the function that gives the types.
        typers = {
            0: lambda context: (signature, generate),
            1: lambda context, a: (signature, generate),
            2: lambda context, a, b: (signature, generate),
            3: lambda context, a, b, c: (signature, generate),
        }
        return intrinsic(typers[len(signature.args)])

    return define


def _constant(layout: ir.VectorType, value: int) -> ir.Constant:
    return ir.Constant(layout, [value] * LANES)


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    function = builder.module.globals.get(name) or ir.Function(builder.module, kind, name)
    return builder.call(function, arguments)


def _address(builder: Any, row: Any, start: Any) -> Any:
    return builder.bitcast(builder.gep(row, [start]), _BYTES.as_pointer())


@_operation(_bytes(_row, _int))
def load(builder: Any, row: Any, start: Any) -> Any:
    return builder.load(_address(builder, row, start), align=1)


@_operation(types.none(_row, _int, _bytes))
def store(builder: Any, row: Any, start: Any, lanes: Any) -> Any:
    builder.store(lanes, _address(builder, row, start), align=1)
    return ir.Constant(cgutils.voidptr_t, None)


@_operation(_bytes(_int))
def repeat(builder: Any, value: Any) -> Any:
    """The same byte in every lane."""
    byte = builder.trunc(value, _BYTES.element)
    first = builder.insert_element(_constant(_BYTES, 0), byte, cgutils.int32_t(0))
    return builder.shuffle_vector(first, first, _constant(ir.VectorType(cgutils.int32_t, LANES), 0))


@_operation(_bytes(_bytes, _bytes))
def add(builder: Any, left: Any, right: Any) -> Any:
    return builder.add(left, right)


@_operation(_bytes(_bytes, _bytes))
def excess(builder: Any, left: Any, right: Any) -> Any:
    """`max(left - right, 0)` in each lane."""
    return _call(builder, f"llvm.usub.sat.v{LANES}i8", _BYTES, left, right)


@_operation(_bytes(_bytes, _bytes))
def equal(builder: Any, left: Any, right: Any) -> Any:
    """1 in the lanes that are equal, 0 in the others."""
    return builder.zext(builder.icmp_unsigned("==", left, right), _BYTES)


@_operation(_bytes(_bytes, _bytes))
def larger(builder: Any, left: Any, right: Any) -> Any:
    return _call(builder, f"llvm.umax.v{LANES}i8", _BYTES, left, right)


@_operation(_int(_bytes))
def largest(builder: Any, lanes: Any) -> Any:
    byte = _call(builder, f"llvm.vector.reduce.umax.v{LANES}i8", _BYTES.element, lanes)
    return builder.zext(byte, ir.IntType(64))


@_operation(types.boolean(_bytes, _bytes))
def any_equal(builder: Any, left: Any, right: Any) -> Any:
    matches = builder.icmp_unsigned("==", left, right)
    return _call(builder, f"llvm.vector.reduce.or.v{LANES}i1", ir.IntType(1), matches)


@_operation(_sets())
def empty_sets(builder: Any) -> Any:
    """In each lane, a set of numbers below `SET_RANGE`, held as bits."""
    return _constant(_SETS, 0)


@_operation(_sets(_sets, _bytes))
def include(builder: Any, sets: Any, lanes: Any) -> Any:
    """Add each lane's number to its set, unless the number is `SET_RANGE` or more."""
    numbers = _call(builder, f"llvm.umin.v{LANES}i8", _BYTES, lanes, _constant(_BYTES, SET_RANGE))
    return builder.or_(sets, builder.shl(_constant(_SETS, 1), builder.zext(numbers, _SETS)))


@_operation(_bytes(_sets))
def sizes(builder: Any, sets: Any) -> Any:
    in_range = builder.and_(sets, _constant(_SETS, (1 << SET_RANGE) - 1))
    return builder.trunc(_call(builder, f"llvm.ctpop.v{LANES}i16", _SETS, in_range), _BYTES)


@_operation(_bytes(_sets))
def has_zero(builder: Any, sets: Any) -> Any:
    """1 in the lanes whose set holds 0."""
    return builder.trunc(builder.and_(sets, _constant(_SETS, 1)), _BYTES)
