"""Pairs compared over the folds of one dataset, whose training sets overlap.

Seeds reshuffle the same data, so pooling them steadies each test's numerator and denominator
and leaves its degrees of freedom those of one seed.
"""

from dataclasses import replace

import numpy as np
from scipy import special

from reportgen.stats.base import Comparisons, Estimates, Family, Sample
from reportgen.stats.means import Contrast, paired_contrast, real_spread
from reportgen.stats.ties import Array, ratio


def corrected_contrast(sample: Sample, family: Family) -> Contrast:
    return paired_contrast(sample, family, sample.test_train_ratio, sample.by_seed)


def corrected_t(sample: Sample, family: Family) -> Comparisons:
    test = corrected_contrast(sample, family).t_test(family.alpha)
    details = {"test_train_ratio": sample.test_train_ratio}
    return replace(test, estimate=lambda: replace(test.estimate(), details=details))


def five_by_two(sample: Sample, family: Family) -> tuple[Array, Array, Array]:
    """The first fold's difference, the mean squared difference, and the spread within repeats."""
    first, mean_square, variance = family.over_differences(
        (sample.values if sample.by_seed is None else sample.by_seed).reshape(-1, 5, 2, sample.k),
        lambda d: (d[:, :, 0, 0].mean(axis=1), (d**2).mean(axis=(1, 2, 3)), d.var(axis=3, ddof=1).mean(axis=(1, 2))),
    )
    return first, mean_square, real_spread(np.sqrt(variance), np.sqrt(mean_square), sample, family)


def cv_5x2_t(sample: Sample, family: Family) -> Comparisons:
    first, mean_square, sd = five_by_two(sample, family)
    overall = corrected_contrast(sample, family)
    t = ratio(np.abs(first), sd)
    p = np.where(mean_square == 0, 1.0, 2 * special.stdtr(5, -t))
    details = {"first_difference": np.abs(first).tolist(), "mean_variance": (sd**2).tolist()}
    estimates = Estimates(overall.difference, overall.effect_sizes, pair_details=details)
    # A rejection speaks for whichever model won the first fold, since that is all the numerator holds.
    return Comparisons(np.where(p < family.alpha, first, overall.difference), t, p, lambda: estimates, (5,))


def cv_5x2_f(sample: Sample, family: Family) -> Comparisons:
    _, mean_square, sd = five_by_two(sample, family)
    overall = corrected_contrast(sample, family)
    f = ratio(mean_square, sd**2)
    details = {"sum_squared_differences": (10 * mean_square).tolist(), "sum_variances": (5 * sd**2).tolist()}
    estimates = Estimates(overall.difference, overall.effect_sizes, pair_details=details)
    p = np.where(mean_square == 0, 1.0, special.fdtrc(10, 5, f))
    return Comparisons(overall.difference, f, p, lambda: estimates, (10, 5))
