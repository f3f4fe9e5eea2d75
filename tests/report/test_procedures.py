"""Every procedure comes out with its method, formula, table, figure, effect size and citation."""

import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import reportgen
from reportgen.analysis import choices
from reportgen.report.drawings import Drawings
from reportgen.store import Store
from tests.data import CASES
from tests.reports import assert_holds, composed, report_text, tree_text

LABELS = {
    "runs": {"seed": 8},
    "datasets": {"dataset": 12},
    "folds": {"repeat": 5, "fold": 2},
    "replicated": {"dataset": 3, "seed": 4},
}
DESIGNS = {
    "runs": ["anova", "welch_anova", "kruskal", "rm_anova", "t", "welch_t", "paired_t", "mann_whitney"],
    "datasets": ["friedman", "quade", "wilcoxon", "sign", "bayes_signed_rank"],
    "folds": ["cv_5x2_t", "cv_5x2_f", "corrected_t", "bayes_correlated_t"],
    "replicated": ["two_way_anova", "mixed_anova"],
}
ROWS = [(design, {"test": test}) for design, tests in DESIGNS.items() for test in tests] + [
    ("datasets", {"test": "friedman", "posthoc": "rank_z"}),
    ("datasets", {"test": "friedman", "posthoc": "bonferroni_dunn", "control": "a"}),
    ("datasets", {"test": "friedman", "posthoc": "wilcoxon", "control": "b"}),
    ("runs", {"test": "rm_anova", "posthoc": "tukey"}),
]


def table(design, gap, models="abc"):
    """Every model has the same noise in another order, so with no gap the means are equal."""
    levels = LABELS[design] | {"model": 0}
    index = pd.MultiIndex.from_product([range(1, n + 1) if n else list(models) for n in levels.values()], names=levels)
    rng = np.random.default_rng(1)
    noise = rng.normal(0, 0.01, len(index) // len(models))
    scores = np.column_stack([0.7 + gap * place + rng.permutation(noise) for place in range(len(models))])
    return pd.DataFrame({"score": scores.ravel()}, index).reset_index()


def compare(design, gap, models="abc", **options):
    return reportgen.compare(table(design, gap, models), design=design if design == "replicated" else None, **options)


def test_the_rows_cover_the_table_of_procedures():
    assert {options["test"] for _, options in ROWS} == set(choices()["test"]) - {"auto"}
    named = {options.get("posthoc", options["test"]) for _, options in ROWS} | {"games_howell", "dunn", "nemenyi"}
    assert named >= set(choices()["posthoc"])


@pytest.mark.parametrize("gap", [0.1, 0])
@pytest.mark.parametrize(("design", "options"), ROWS, ids=lambda value: "-".join(getattr(value, "values", list)()))
def test_procedure(design, options, gap):
    results = compare(design, gap, rope=0.001, **options)
    assert results.pairs.significant.any() == bool(gap)
    root = composed(results)
    method = root.get_element_by_id("sec:method").getparent()
    assert method.xpath(".//span[@class='equation'][@id]")
    assert method.find_class("citation")
    assert "Effect" in root.get_element_by_id("tbl:pairs").text_content()
    plots = root.get_element_by_id("sec:results").getparent().findall(".//x-plot")
    assert plots
    with Store() as store:
        drawings = Drawings(results._draft.results, store)
        assert drawings.figure(plots[-1], "svg").startswith(b"<?xml")
        assert all(drawings.formulas(list(root.iter("x-math"))))
    text = tree_text(root)
    assert_holds(text)
    assert bool(re.search(r"is (significantly |very probably )?(better|worse) than", text)) == bool(gap)
    for template in ("paper", "summary"):
        assert_holds(report_text(results, template))


@pytest.mark.parametrize("adjust", choices()["adjust"])
def test_adjustment_is_named_in_the_caption(adjust):
    root = composed(compare("datasets", 0.1, "abcd", test="wilcoxon", adjust=adjust))
    words = {"bh": "benjamini", "none": "uncorrected", "bergmann_hommel": "bergmann"}
    assert words.get(adjust, adjust) in root.get_element_by_id("tbl:pairs").text_content().lower()


def test_lower_is_better_holds_in_text_order_and_bold():
    root = composed(compare("datasets", 0.1, metric="RMSE"))
    assert "a is significantly better in RMSE" in tree_text(root)
    scores = root.get_element_by_id("tbl:scores")
    assert [cell.text_content() for cell in scores.findall(".//thead//th")] == ["Dataset", "a", "b", "c"]
    assert all(
        [cell.find("b") is not None for cell in row[1:]] == [True, False, False] for row in scores.findall(".//tr")[1:]
    )


def test_a_weak_claim_about_the_control_is_qualified_in_the_conclusion():
    results = reportgen.compare(CASES / "baseline/scores.csv", control="forest", posthoc="wilcoxon")
    assert "This verdict is fragile" in report_text(results).rpartition("Conclusion")[2]


def test_equivalence_is_not_taken_back():
    text = report_text(compare("folds", 0, test="bayes_correlated_t", rope=0.1))
    assert_holds(text, "finds all 3 pairs very probably equivalent")
    assert "0.0000 higher" not in text
    assert "not show that the models are equal" not in text


def test_the_ignored_pairing_is_given_once_with_the_assumptions():
    root = composed(compare("runs", 0.1, test="anova"))
    assert "would use the pairing" in root.get_element_by_id("sec:assumptions").getparent().text_content()
    assert tree_text(root).count("repeated-measures ANOVA") == 1


def test_each_metric_gets_its_analysis():
    frame = table("datasets", 0.1).rename(columns={"score": "accuracy"})
    root = composed(reportgen.compare(frame.assign(fit_time=frame.accuracy**4), metric=["accuracy", "fit_time"]))
    assert_holds(tree_text(root), "c is significantly better in accuracy", "Fit time. a is significantly better")
    assert {"fig:cd", "fig:cd-fit_time", "fig:time"} <= set(root.xpath("//@id"))


@settings(max_examples=25)
@given(
    design=st.sampled_from(["dataset", "seed", "fold"]),
    rows=st.integers(1, 4).flatmap(
        lambda k: st.lists(
            st.lists(st.sampled_from([0, 0.5, 0.5, 0.7, 1]), min_size=k, max_size=k), min_size=1, max_size=6
        )
    ),
    template=st.sampled_from(["assignment", "paper", "summary"]),
)
def test_degenerate_tables_never_print_a_bad_value(design, rows, template):
    cells = [(unit + 1, f"m{place}", float(x)) for unit, row in enumerate(rows) for place, x in enumerate(row)]
    assert_holds(report_text(reportgen.compare(pd.DataFrame(cells, columns=[design, "model", "score"])), template))
