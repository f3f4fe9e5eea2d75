"""Adjustments and groups."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from statsmodels.stats.multitest import multipletests

from reportgen.stats.adjust import adjusted
from reportgen.stats.groups import groups


@given(st.lists(st.sampled_from([0.0, 0.01, 0.02, 1.0]) | st.floats(1e-9, 1), min_size=1, max_size=25))
def test_hommel_agrees_with_statsmodels(p):
    assert adjusted(np.array(p), "hommel") == pytest.approx(multipletests(p, method="hommel")[1])


def test_an_undefined_pair_still_counts_in_the_family():
    assert adjusted(np.array([0.01, np.nan, 0.02]), "holm") == pytest.approx([0.03, np.nan, 0.04], nan_ok=True)


@given(st.lists(st.booleans(), min_size=21, max_size=21))
def test_groups_are_the_maximal_sets(flags):
    separated = np.zeros((7, 7), dtype=bool)
    separated[np.triu_indices(7, 1)] = flags
    clean = [set(s) for size in range(1, 8) for s in combinations(range(7), size) if not separated[np.ix_(s, s)].any()]
    maximal = sorted(sorted(one) for one in clean if not any(one < other for other in clean))
    assert groups(separated | separated.T) == (maximal, True)


def test_exponentially_many_groups_are_cut_short():
    separated = np.kron(np.eye(30), [[0, 1], [1, 0]]).astype(bool)
    found, complete = groups(separated)
    assert not complete
    assert {model for group in found for model in group} == set(range(60))
    assert not any(separated[np.ix_(group, group)].any() for group in found)
