"""The studentized range distribution, for many values at once and with relative accuracy in the far tail."""

from functools import lru_cache

import numpy as np
from numpy.polynomial import chebyshev
from scipy import special

from reportgen.stats.base import CHUNK
from reportgen.stats.ties import Array

# Past this range two pairs practically never exceed it together, so the Bonferroni bound is the tail itself.
_FAR = 20.0
_PANELS, _DEGREE = 50, 8
# The integral over the sample's spread stops where its integrand has fallen by this many natural logs.
_DEPTH = 40.0
_QUANTILE_DEGREE = 39


@lru_cache(maxsize=32)
def _log_tail_series(k: int) -> Array:
    """Chebyshev coefficients, panel by panel, of log P(range of k standard normals > w)."""
    nodes = chebyshev.chebpts1(_DEGREE + 1)
    w = ((np.arange(_PANELS) + (nodes[:, None] + 1) / 2) * _FAR / _PANELS)[..., None]
    step = 0.125
    largest = w / 2 + np.arange(-8.5, 8.5, step)
    below = special.ndtr(largest)
    with np.errstate(divide="ignore"):
        some_far_below = -np.expm1((k - 1) * np.log1p(-special.ndtr(largest - w) / below))
    density = k * np.exp(-(largest**2) / 2) / np.sqrt(2 * np.pi) * below ** (k - 1)
    return np.asarray(chebyshev.chebfit(nodes, np.log(step * np.sum(density * some_far_below, axis=-1)), _DEGREE))


def _log_tail(w: Array, k: int) -> Array:
    place = np.minimum(w, _FAR) * _PANELS / _FAR
    panel = np.minimum(place.astype(np.intp), _PANELS - 1)
    result = chebyshev.chebval(2 * (place - panel) - 1, _log_tail_series(k)[:, panel], tensor=False)
    far = w > _FAR
    result[far] = np.log(k * (k - 1)) + special.log_ndtr(-w[far] / np.sqrt(2))
    return np.asarray(np.minimum(result, 0.0))


def _tail_over_spread(q: Array, k: int, df: Array) -> Array:
    """The trapezoid rule over the log of the sample's spread, centred where the integrand peaks."""
    reach = np.sqrt(_DEPTH / df)
    left, right = reach + _DEPTH / df, np.minimum(reach, np.log1p(4 * _DEPTH / df) / 2 + 0.3)
    points = int(np.max((left + right) / np.minimum(0.45 / np.sqrt(df), 0.2 / np.log(2 * k)))) + 2
    step = (left + right) / (points - 1)
    log_spread = -np.log1p(q**2 / (2 * df)) / 2 - left + step * np.arange(points)[:, None]
    half = df / 2
    constant = np.log(2) + half * np.log(half) - half - special.gammaln(half)
    log_density = constant + df * log_spread - half * np.expm1(2 * log_spread)
    return np.asarray(step * np.sum(np.exp(log_density + _log_tail(q * np.exp(log_spread), k)), axis=0))


def range_sf(q: Array, k: int, df: Array | float) -> Array:
    """P(Q > q) for k means; NaN where q or df is."""
    result = np.full(q.shape, np.nan)
    degrees = np.broadcast_to(df, q.shape)
    known = np.flatnonzero(~np.isnan(q + degrees))
    if np.all(np.isinf(df)):
        result[known] = np.exp(_log_tail(q[known], k))
    else:
        step = CHUNK // 500
        for start in range(0, len(known), step):
            at = known[start : start + step]
            result[at] = _tail_over_spread(q[at], k, degrees[at])
    return np.where(q == 0, 1.0, np.minimum(result, 1.0))


def _log_quantile(alpha: float, k: int, df: Array) -> Array:
    """By the Illinois method on logs, between the bounds that one pair and Bonferroni give."""

    def miss(log_q: Array) -> Array:
        return np.log(range_sf(np.exp(log_q), k, df) / alpha)

    old, new = (np.log(-np.sqrt(2) * special.stdtrit(df, tail)) for tail in (alpha / 1.9, alpha / (k * (k - 0.9))))
    old_miss, new_miss = miss(old), miss(new)
    for _ in range(100):
        moving = np.abs(new_miss) > 1e-10
        if not moving.any():
            break
        guess = new - np.divide(new_miss * (new - old), new_miss - old_miss, out=np.zeros_like(new), where=moving)
        guess_miss = miss(guess)
        crossed = guess_miss * new_miss < 0
        old, old_miss = np.where(crossed, new, old), np.where(crossed, new_miss, old_miss / 2)
        new, new_miss = guess, guess_miss
    return np.asarray(new)


@lru_cache(maxsize=256)
def range_critical(alpha: float, k: int, df: float) -> float:
    return float(np.exp(_log_quantile(alpha, k, np.array([df], dtype=float)))[0])


def range_criticals(alpha: float, k: int, df: Array) -> Array:
    """The critical value for each df; NaN where df is."""
    result = np.full(df.shape, np.nan)
    known = ~np.isnan(df)
    distinct, position = np.unique(df[known], return_inverse=True)
    if len(distinct) > _QUANTILE_DEGREE and distinct[-1] > distinct[0] * (1 + 1e-9):
        # On logs the quantile is so smooth in df that a few exact ones give all the others.
        curve = chebyshev.Chebyshev.interpolate(
            lambda log_df: _log_quantile(alpha, k, np.exp(log_df)), _QUANTILE_DEGREE, np.log(distinct[[0, -1]]).tolist()
        )
        result[known] = np.exp(curve(np.log(df[known])))
    elif len(distinct):
        result[known] = np.exp(_log_quantile(alpha, k, distinct))[position]
    return result
