from functools import partial

import numpy as np
import pytest
from scipy import stats
from statsmodels.stats.power import FTestAnovaPower, TTestIndPower, TTestPower

from reportgen.stats import power
from reportgen.stats.power import Setting

TRIALS = 3000


@pytest.mark.parametrize(("k", "n"), [(2, 4), (3, 5), (10, 30)])
def test_anova_agrees_with_statsmodels(k, n):
    curve, theirs = partial(power.anova, setting=Setting(k, 0.05)), FTestAnovaPower()
    cohens_f = power.detectable(curve, n) / np.sqrt(2 * k)
    assert theirs.power(cohens_f, n * k, 0.05, k) == pytest.approx(0.8)
    total = theirs.solve_power(0.7 / np.sqrt(2 * k), alpha=0.05, power=0.8, k_groups=k)
    assert power.fewest(lambda units: curve(0.7, units) >= 0.8) == np.ceil(total / k)


def test_t_tests_agree_with_statsmodels():
    setting = Setting(3, 0.05, pairs=3)
    assert power.student_t(1.1, 9, setting) == pytest.approx(TTestIndPower().power(1.1, 9, 0.05 / 3))
    assert power.paired_t(1.1, 9, setting) == pytest.approx(TTestPower().power(1.1, 9, 0.05 / 3))


def nemenyi(scores):
    n, k = scores.shape[1:]
    ranks = stats.rankdata(scores, axis=2).mean(axis=1)
    return ranks[:, 0] - ranks[:, 1] > stats.studentized_range.isf(0.05, k, np.inf) * np.sqrt(k * (k + 1) / (12 * n))


def dunn(scores):
    n, k = scores.shape[1:]
    ranks = stats.rankdata(scores.reshape(TRIALS, -1), axis=1).reshape(scores.shape).mean(axis=1)
    return (ranks[:, 0] - ranks[:, 1]) / np.sqrt(n * k * (n * k + 1) / 12 * 2 / n) > stats.norm.isf(0.025)


def tukey(scores):
    n, k = scores.shape[1:]
    q = (scores[..., 0] - scores[..., 1]).mean(axis=1) / np.sqrt(scores.var(axis=1, ddof=1).mean(axis=1) / n)
    return q > stats.studentized_range.isf(0.05, k, k * (n - 1))


def wilcoxon(scores):
    method = "exact" if scores.shape[1] <= 50 else "asymptotic"
    return stats.wilcoxon(scores[..., 0], scores[..., 1], axis=1, method=method).pvalue < 0.05


def mann_whitney(scores):
    method = "exact" if scores.shape[1] <= 25 else "asymptotic"
    return stats.mannwhitneyu(scores[..., 0], scores[..., 1], axis=1, method=method).pvalue < 0.05


def sign(scores):
    return 2 * stats.binom.cdf(np.sum(scores[..., 0] < scores[..., 1], axis=1), scores.shape[1], 0.5) < 0.05


@pytest.mark.parametrize("n", [24, 70])
@pytest.mark.parametrize(
    ("rejects", "k", "paired"),
    [
        (nemenyi, 3, 1),
        (nemenyi, 8, 1),
        (wilcoxon, 2, 1),
        (sign, 2, 1),
        (mann_whitney, 2, 0),
        (dunn, 4, 0),
        (tukey, 4, 0),
    ],
)
def test_the_detectable_gap_is_found_four_times_in_five(rejects, k, paired, n):
    rivals = 0.2 - 0.1 * np.arange(k - 2)
    curve = partial(getattr(power, rejects.__name__), setting=Setting(k, 0.05, error_df=k, rivals=tuple(rivals)))
    gap = power.detectable(curve, n, 1e-3) * (np.sqrt(2) if paired else 1)
    scores = np.random.default_rng(7).normal([gap, 0, *np.sqrt(2) * rivals], 1, (TRIALS, n, k))
    assert rejects(scores).mean() == pytest.approx(0.8, abs=0.035)


def test_nothing_is_detectable_where_the_test_cannot_reject():
    assert power.detectable(partial(power.wilcoxon, setting=Setting(2, 0.05)), 5) is None
