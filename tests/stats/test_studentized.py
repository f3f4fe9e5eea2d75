import numpy as np
import pytest
from scipy import special, stats

from reportgen.stats.studentized import range_critical, range_criticals, range_sf


@pytest.mark.parametrize("k", [3, 20, 500])
@pytest.mark.parametrize("df", [1, 2.5, 12, 300, np.inf])
def test_tail_agrees_with_scipy(k, df):
    q = np.array([0.5, 3.5, 6.0, 8.0])
    assert range_sf(q, k, df) == pytest.approx(stats.studentized_range.sf(q, k, df), rel=1e-7, abs=1e-10)


@pytest.mark.parametrize("df", [1, 1.3, 4, 50, 20_000, np.inf])
def test_far_tail_of_two_means_is_students(df):
    q = np.array([1e-3, 1, 10, 19.99, 20.01, 45])
    assert range_sf(q, 2, df) == pytest.approx(2 * special.stdtr(df, -q / np.sqrt(2)), rel=1e-8, abs=0)


def test_far_tail_nears_the_bonferroni_bound():
    q = np.array([15.0, 19.9, 30.0])
    assert range_sf(q, 10, np.inf) == pytest.approx(90 * special.ndtr(-q / np.sqrt(2)), rel=1e-6, abs=0)


@pytest.mark.parametrize("alpha", [1e-6, 0.05, 0.49])
@pytest.mark.parametrize("k", [2, 5, 500])
def test_critical_values_invert_the_tail(alpha, k):
    df = np.append(np.geomspace(1, 5000, 40), np.nan)
    assert range_sf(range_criticals(alpha, k, df), k, df)[:-1] == pytest.approx(alpha, rel=1e-6)
    assert range_sf(np.array([range_critical(alpha, k, np.inf)]), k, np.inf) == pytest.approx(alpha, rel=1e-8)
