"""What counts as equal: rounding, ranks and differences."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]

DIGITS = 12


def rounded(values: Array) -> Array:
    """To DIGITS significant digits, so that the noise of floating-point sums breaks no tie."""
    scale = 10.0 ** (DIGITS - 1 - np.floor(np.log10(np.maximum(np.abs(values), 1e-290))))
    return np.asarray(np.rint(values * scale) / scale)


def noise_floor(values: Array) -> float:
    """A spread no larger than this is a few units in the last place, and counts as none."""
    return float(4 * np.finfo(float).eps * np.nanmax(np.abs(values)))


def midranks(values: Array) -> Array:
    """Ranks along the last axis, 1 for the smallest; equal values share their mean rank."""
    order = np.argsort(values, axis=-1)
    ordered = np.take_along_axis(values, order, axis=-1)
    position = np.arange(values.shape[-1])
    starts = np.ones(values.shape, dtype=bool)
    starts[..., 1:] = ordered[..., 1:] != ordered[..., :-1]
    first = np.maximum.accumulate(np.where(starts, position, 0), axis=-1)
    ends = np.where(np.roll(starts, -1, axis=-1), position, position[-1])
    last = np.minimum.accumulate(ends[..., ::-1], axis=-1)[..., ::-1]
    ranks = np.empty(values.shape)
    np.put_along_axis(ranks, order, (first + last) / 2 + 1, axis=-1)
    return ranks


def differences(first: Array, second: Array) -> Array:
    """Zero where the scores tie. Subtracting rounded scores would split true ties among the differences."""
    return np.where(rounded(first) == rounded(second), 0.0, rounded(first - second))


def ratio(top: Array | float, bottom: Array | float) -> Array:
    """The quotient, NaN where the divisor is zero."""
    return np.asarray(top / np.where(np.asarray(bottom) == 0, np.nan, bottom))
