"""Tukey and exact Wilcoxon beside SciPy, the robustness checks beside autorank, and growth with the table's size.

Usage, from the repository's root: python -m tests.benchmarks.statistics_speed [LONG_SCORES_CSV]
The table has the columns dataset, model and score; without one, 40 models on 112 datasets are simulated.
"""

import csv
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from scipy import stats

from reportgen.analysis import analyse
from reportgen.analysis.decision import decide
from reportgen.analysis.procedures import Method
from reportgen.stats import rank_pairs, studentized
from reportgen.stats.base import Sample
from tests.analysis.studies import grid, read, source, study

AUTORANK = Path(__file__).parent / "baselines" / "table_with_autorank.py"


def timed(work, repeats=1):
    """The result and the best time, with nothing left over from an earlier call."""
    times = []
    for _ in range(repeats):
        for cached in (studentized._log_tail_series, studentized.range_critical, rank_pairs._signed_rank_cdf):
            cached.cache_clear()
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return result, min(times)


def ours(test, posthoc, values):
    comparisons = decide(Method(test, posthoc, None, 0.05), Sample(values)).comparisons
    return comparisons.p, comparisons.estimate()


def show(name, our_time, their_time, target):
    print(f"{name}: {our_time:.4f} s against {their_time:.2f} s, {their_time / our_time:.0f} times (target {target})")


def simulated(datasets, models):
    rng = np.random.default_rng(0)
    return grid(rng.normal(np.linspace(0.7, 0.8, models), 0.03, (datasets, models)).round(4), "dataset")


def beside_scipy():
    groups = np.random.default_rng(0).normal(np.linspace(0, 2, 20), 1, (10, 20))
    (p, _), our_time = timed(lambda: ours("anova", "tukey", groups), 5)
    theirs, their_time = timed(lambda: stats.tukey_hsd(*groups.T))
    np.testing.assert_allclose(p, theirs.pvalue[np.triu_indices(20, 1)], rtol=1e-6, atol=1e-11)
    show("Tukey, 20 groups", our_time, their_time, 30)

    d = np.array([1, 1, 2, 2, -2, 3, 3, 4, -1, 5, 5, 6.0])
    (p, _), our_time = timed(lambda: ours("wilcoxon", "wilcoxon", np.column_stack([d, 0 * d])), 5)
    theirs, their_time = timed(lambda: stats.wilcoxon(d))
    np.testing.assert_allclose(p, theirs.pvalue)
    show("Exact Wilcoxon, 12 tied differences", our_time, their_time, 100)


def beside_autorank(columns):
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder) / "scores.csv"
        with table.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([list(columns), *zip(*columns.values(), strict=True)])
        command, environment = [sys.executable, AUTORANK, table, folder], os.environ | {"MPLBACKEND": "Agg"}
        their_time = timed(lambda: subprocess.run(command, check=True, capture_output=True, env=environment))[1]
    scores = study(columns)
    show("The analysis with all its checks", timed(lambda: analyse(scores, source()), 3)[1], their_time, 4)


def growth():
    for datasets in (250, 500, 1000):
        scores = study(simulated(datasets, 100))
        print(f"100 models on {datasets} datasets: {timed(lambda scores=scores: analyse(scores, source()))[1]:.2f} s")


if __name__ == "__main__":
    beside_scipy()
    beside_autorank(read(Path(sys.argv[1])) if len(sys.argv) > 1 else simulated(112, 40))
    growth()
