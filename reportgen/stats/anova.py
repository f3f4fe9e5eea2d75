"""Analysis of variance for independent runs, and the pieces that every F test shares."""

import numpy as np
from scipy import special

from reportgen.stats.base import Overall, Row, Sample
from reportgen.stats.ties import Array, ratio


def f_critical(alpha: float, df1: float, df2: float) -> float:
    return float(special.fdtri(df1, df2, 1 - alpha))


def sum_of_squares(sample: Sample, deviations: Array, copies: Array | float = 1.0) -> float:
    """Of deviations that each stand for `copies` scores; zero when they are only floating-point noise."""
    return 0.0 if np.nanmax(np.abs(deviations)) <= sample.noise else float(np.nansum(copies * deviations**2))


def error_row(source: str, ss: float, df: float) -> Row:
    return Row(source, ss, df, float(ratio(ss, df)))


def effect_row(source: str, ss: float, df: float, error: Row) -> Row:
    ms = float(ratio(ss, df))
    f = float(ratio(ms, error.ms))
    return Row(source, ss, df, ms, f, float(special.fdtrc(df, error.df, f)))


def with_total(*rows: Row) -> tuple[Row, ...]:
    return (*rows, Row("total", sum(row.ss for row in rows), sum(row.df for row in rows)))


def why_undefined(model: Row, error: Row) -> str | None:
    if error.df == 0:
        return "too_few"
    return None if error.ss > 0 else "no_variance" if model.ss > 0 else "identical"


def eta_squared_interval(f: float, df1: float, df2: float, alpha: float) -> list[float] | None:
    """From the noncentralities under which the observed F lies at either tail (Steiger, 2004)."""
    if np.isnan(f):
        return None
    below, size = np.array([1 - alpha / 2, alpha / 2]), df1 + df2 + 1
    if f * df1 > 1e5 * df2:
        # For so large an F all its randomness is the denominator's, and the noncentral series is slow.
        noncentrality = f * df1 * special.chdtri(df2, below) / df2
        return [float(bound) for bound in noncentrality / (noncentrality + size)]
    low, high = np.zeros(2), np.ones(2)
    for _ in range(50):
        middle = (low + high) / 2
        too_small = special.ncfdtr(df1, df2, size * middle / (1 - middle), f) > below
        low, high = np.where(too_small, middle, low), np.where(too_small, high, middle)
    return [float(bound) for bound in low]


def one_way(sample: Sample, alpha: float) -> Overall:
    grand = np.average(sample.centred_means, weights=sample.counts)
    error = error_row("error", float(sample.squares.sum()), float(sample.counts.sum()) - sample.k)
    between = sum_of_squares(sample, sample.centred_means - grand, sample.counts)
    model = effect_row("model", between, sample.k - 1, error)
    total = model.ss + error.ss
    return Overall(
        model.f,
        (model.df, error.df),
        model.p_value,
        why_undefined(model, error),
        {
            "eta_squared": float(ratio(model.ss, total)),
            "omega_squared": float(ratio(model.ss - model.df * error.ms, total + error.ms)),
        },
        with_total(model, error),
        {
            "grand_mean": float(np.nanmean(sample.values)),
            "f_critical": f_critical(alpha, model.df, error.df),
            "eta_squared_ci": lambda: eta_squared_interval(model.f, model.df, error.df, alpha),
            "ss_by_model": sample.squares,
        },
    )


def welch(sample: Sample, alpha: float) -> Overall:
    k = sample.k
    if sample.counts.min() < 2:
        return Overall(np.nan, (), np.nan, "too_few")
    if not sample.squares.all():
        return Overall(np.nan, (), np.nan, one_way(sample, alpha).undefined or "constant_model")
    weights = sample.counts / sample.variances
    shares = weights / weights.sum()
    imbalance = np.sum((1 - shares) ** 2 / (sample.counts - 1)) / (k**2 - 1)
    between = sum_of_squares(sample, sample.centred_means - shares @ sample.centred_means, weights)
    f, df2 = float(between / (k - 1) / (1 + 2 * (k - 2) * imbalance)), float(1 / (3 * imbalance))
    excess = (k - 1) * (f - 1)
    return Overall(
        f,
        (k - 1, df2),
        float(special.fdtrc(k - 1, df2, f)),
        effect_sizes={"omega_squared": float(excess / (excess + sample.counts.sum()))},
        details={"f_critical": f_critical(alpha, k - 1, df2), "weighted_mean": float(shares @ sample.means)},
    )
