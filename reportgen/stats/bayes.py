"""Bayesian comparisons with a region of practical equivalence (Benavoli, Corani, Demšar and Zaffalon, 2017)."""

from dataclasses import replace

import numpy as np
from scipy import special

from reportgen.stats.base import Comparisons, Estimates, Family, Sample
from reportgen.stats.folds import corrected_contrast
from reportgen.stats.rank_pairs import wilcoxon
from reportgen.stats.ties import Array, ratio, rounded

# The weight of the prior's one pseudo-observation, which lies at zero.
_PRIOR = 0.5
# Posterior draws: as many as the work allows, within these bounds.
_FEWEST_DRAWS, _MOST_DRAWS, _WORK = 1_000, 50_000, 10_000_000


def correlated_t(sample: Sample, family: Family) -> Comparisons:
    contrast = corrected_contrast(sample, family)
    mean, df = contrast.difference, contrast.df
    better = special.stdtr(df, ratio(mean - family.rope, contrast.se))
    worse = special.stdtr(df, ratio(-mean - family.rope, contrast.se))
    inside = special.stdtr(df, ratio(family.rope - np.abs(mean), contrast.se)) - np.minimum(better, worse)
    probabilities = np.array([better, np.maximum(inside, 0.0), worse])
    probabilities[:, (mean == 0) & (contrast.se == 0)] = [[0], [1], [0]]
    details = {"test_train_ratio": sample.test_train_ratio, "rope": family.rope}
    estimates, blank = replace(contrast.t_estimates(family.alpha), details=details), np.full(len(mean), np.nan)
    return Comparisons(mean, blank, blank, lambda: estimates, probabilities=probabilities)


def _share_above(ordered: Array, weights: Array, limit: float) -> Array:
    """For each draw, the weight of the pairs (i, j) whose differences sum to over `limit`; half of those at it."""
    above = np.zeros((len(weights) + 1, weights.shape[1]))
    np.cumsum(weights[::-1], axis=0, out=above[-2::-1])
    left, right = (np.searchsorted(ordered, rounded(limit - ordered), side=side) for side in ("left", "right"))
    return np.asarray(np.einsum("ij,ij->j", weights, above[left] + above[right]) / 2)


def signed_rank(sample: Sample, family: Family) -> Comparisons:
    draws = int(np.clip(_WORK // (sample.n * len(family.first)), _FEWEST_DRAWS, _MOST_DRAWS))
    weights = np.random.default_rng(0).dirichlet([_PRIOR] + [1.0] * sample.n, draws).T.copy()

    def probabilities(d: Array) -> Array:
        if not d.any():
            return np.array([0.0, 1.0, 0.0])
        # Weights go by sorted position, so the order of the datasets changes nothing.
        observed = np.concatenate([[0.0], np.sort(d)])
        order = np.argsort(observed, kind="stable")
        ordered, weighted = observed[order], weights[order]
        better = _share_above(ordered, weighted, 2 * family.rope)
        worse = 1 - (_share_above(ordered, weighted, -2 * family.rope) if family.rope else better)
        return np.bincount(np.argmax([better, 1 - better - worse, worse], axis=0), minlength=3) / draws

    def estimate() -> Estimates:
        sizes = wilcoxon(sample, family).estimate()
        return Estimates(sizes.difference, sizes.effect_sizes, details={"rope": family.rope, "draws": draws})

    chances = family.over_differences(sample.values, lambda d: list(np.array([probabilities(row) for row in d]).T))
    blank = np.full(len(family.first), np.nan)
    return Comparisons(chances[0] - chances[2], blank, blank, estimate, probabilities=chances)
