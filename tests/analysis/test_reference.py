"""Every procedure against values computed in R or certified by NIST."""

import json
from fractions import Fraction
from functools import cache

import numpy as np
import pytest

from tests.analysis.studies import analysed, pair, read
from tests.data import data_path

INDEPENDENT = ["architectures_3x5", "architectures_4x5", "heavy_ties", "heteroscedastic", "unbalanced"]
NIST = [f"nist_{name}" for name in ("sirstv", "smls01", "smls02", "smls04", "smls05", "smls07", "smls09")]
BLOCKED = [
    *(f"exact_{shape}{ties}" for shape in ("k3_n4", "k3_n6", "k4_n5") for ties in ("", "_ties")),
    "exact_k3_n4_ties_borderline",
    "architectures_3x5_by_seed",
    "cd_diagram_example",
    "demsar_2006",
    "demsar_2006_ranks",
    "garcia_herrera_2008",
    "tsml_bakeoff",
    "two_factor",
]
RANGE_TAIL = 1e-11


@cache
def load(case):
    folder = data_path(f"reference/{case}")
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    return read(folder / "scores.csv"), expected


def run(case, test, **options):
    columns, expected = load(case)
    alpha = options.pop("alpha", 0.05)
    tests = [{"test": test} | options]
    analysis = analysed(columns, expected["higher_is_better"], tests=tests, alpha=alpha, robustness=False)
    over_cell_means = "cell_means" in expected and analysis.design.kind == "paired"
    return analysis, analysis.tests[0], expected["cell_means"] if over_cell_means else expected


def agree(ours, theirs, absolute=1e-12):
    assert ours == pytest.approx(theirs, rel=1e-6, abs=absolute)


def same_p(ours, theirs):
    if theirs is None:
        assert ours is None
    else:
        agree(ours, theirs, absolute=1e-300)


def pairs_of(test, block):
    """Each reference pair with ours, and the sign that turns ours into their order."""
    assert len(test.pairwise.pairs) == len(block["pairs"])
    ours = {frozenset((each.a, each.b)): each for each in test.pairwise.pairs}
    for theirs in block["pairs"]:
        each = ours[frozenset((theirs["a"], theirs["b"]))]
        yield each, theirs, 1 if each.a == theirs["a"] else -1


def check_range_pairs(test, block):
    for ours, theirs, turn in pairs_of(test, block):
        agree([turn * ours.difference, ours.statistic, *ours.df], [theirs["diff"], theirs["q"], theirs["df"]])
        agree(sorted(turn * np.array(ours.ci)), [theirs["ci_low"], theirs["ci_high"]])
        agree(ours.p_value, theirs["p"], RANGE_TAIL)


@pytest.mark.parametrize("case", INDEPENDENT)
def test_anova_tukey_and_assumptions(case):
    analysis, test, expected = run(case, "anova")
    ours, theirs = test.omnibus, expected["anova"]
    agree([term.ss for term in ours.terms], [theirs["ss_between"], theirs["ss_within"], theirs["ss_total"]])
    agree([ours.statistic, *ours.df], [theirs["f"], theirs["df_between"], theirs["df_within"]])
    agree(ours.details["f_critical"], theirs["f_critical_05"])
    agree(ours.effect_sizes, {name: theirs[name] for name in ("eta_squared", "omega_squared")})
    same_p(ours.p_value, theirs["p"])
    agree(test.pairwise.details["q_critical"], expected["tukey"]["q_critical_05"])
    check_range_pairs(test, expected["tukey"])
    normal, spreads = analysis.assumptions.checks[:2]
    agree([normal.statistic, normal.p_value], [expected["shapiro_residuals"][key] for key in "wp"])
    agree([spreads.statistic, spreads.p_value], [expected["brown_forsythe"][key] for key in "fp"])
    models = {model.name: model for model in analysis.models}
    for group in expected["descriptives"]["groups"]:
        keys = ("n", "mean", "sd", "median")
        agree([getattr(models[group["model"]], key) for key in keys], [group[key] for key in keys])


@pytest.mark.parametrize("case", INDEPENDENT)
def test_welch_and_games_howell(case):
    _, test, expected = run(case, "welch_anova")
    agree([test.omnibus.statistic, *test.omnibus.df], [expected["welch_anova"][key] for key in ("f", "df1", "df2")])
    same_p(test.omnibus.p_value, expected["welch_anova"]["p"])
    check_range_pairs(test, expected["games_howell"])


@pytest.mark.parametrize("case", INDEPENDENT)
def test_kruskal_and_dunn(case):
    analysis, test, expected = run(case, "kruskal")
    theirs = expected["kruskal_wallis"]
    agree([test.omnibus.statistic, test.omnibus.details["uncorrected"]], [theirs["h"], theirs["h_uncorrected"]])
    same_p(test.omnibus.p_value, theirs["p"])
    agree({model.name: model.mean_rank for model in analysis.models}, expected["dunn"]["mean_ranks"])
    for ours, theirs, _ in pairs_of(test, expected["dunn"]):
        agree(ours.statistic, abs(theirs["z"]))
        same_p([ours.p_unadjusted, ours.p_value], [theirs["p"], theirs["p_holm"]])


@pytest.mark.parametrize("case", NIST)
def test_certified_anova(case):
    _, test, expected = run(case, "anova")
    between, within, _ = test.omnibus.terms
    ours = [between.ss, within.ss, between.f, test.omnibus.effect_sizes["eta_squared"]]
    theirs = [float(expected["certified"][key]) for key in ("ss_between", "ss_within", "f", "r_squared")]
    if case[-2:] in ("07", "09"):
        # Reading 13 constant digits as floats moves the sums themselves, so those are held to exact arithmetic.
        assert ours[2:] == pytest.approx(theirs[2:], rel=1e-4)
        scores = [Fraction(score) for score in load(case)[0]["score"]]
        total = sum(score**2 for score in scores) - sum(scores) ** 2 / len(scores)
        assert between.ss + within.ss == pytest.approx(float(total), rel=1e-9)
    else:
        assert ours == pytest.approx(theirs, rel=1e-6)


@pytest.mark.parametrize("case", BLOCKED)
def test_friedman_and_nemenyi(case):
    analysis, test, expected = run(case, "friedman")
    ours, theirs, f = test.omnibus, expected["friedman"], expected["iman_davenport"]
    agree({model.name: model.mean_rank for model in analysis.models}, expected["ranks"]["mean_ranks"])
    agree({model.name: model.mean for model in analysis.models}, expected["ranks"]["mean_scores"])
    agree([ours.statistic, ours.details["uncorrected"]], [theirs["chi2"], theirs["chi2_uncorrected"]])
    agree(ours.details["tie_correction"], theirs["tie_correction"])
    agree(ours.effect_sizes["kendall_w"], expected["kendall_w"]["w"])
    same_p(ours.p_asymptotic, theirs["p"])
    same_p(ours.details["iman_davenport"]["f"], f["f"])
    same_p(ours.details["iman_davenport"]["p_value"], f["f"] and f["p"])
    if "friedman_exact" in expected:
        assert ours.p_method == "exact"
        same_p(ours.p_value, expected["friedman_exact"]["p"])
    agree(test.pairwise.critical_difference, expected["nemenyi"]["cd_05"])
    agree(run(case, "friedman", alpha=0.1)[1].pairwise.details["q_critical"], expected["nemenyi"]["q_10"])
    for ours, theirs, turn in pairs_of(test, expected["nemenyi"]):
        agree(turn * ours.rank_difference, theirs["diff"])
        agree(ours.p_value, theirs["p"], RANGE_TAIL)


@pytest.mark.parametrize("case", BLOCKED)
def test_rank_z_under_every_adjustment(case):
    expected = run(case, "friedman")[2]
    control = expected["rank_z_control"]["control"]
    for block, options in ((expected["rank_z"], {}), (expected["rank_z_control"], {"control": control})):
        for key in block["pairs"][0]:
            if key.startswith("p_") and not key.endswith("unforced"):
                for ours, theirs, _ in pairs_of(
                    run(case, "friedman", posthoc="rank_z", adjust=key[2:], **options)[1], block
                ):
                    agree(ours.statistic, abs(theirs["z"]))
                    same_p([ours.p_unadjusted, ours.p_value], [theirs["p"], theirs[key]])
    test = run(case, "friedman", control=control)[1]
    agree(test.pairwise.critical_difference, expected["bonferroni_dunn"]["cd_05"])
    for ours, theirs, _ in pairs_of(test, expected["rank_z_control"]):
        same_p(ours.p_value, theirs["p_bonferroni"])


@pytest.mark.parametrize("case", BLOCKED)
def test_quade_and_wilcoxon(case):
    _, test, expected = run(case, "quade")
    agree(test.omnibus.statistic, expected["quade"]["f"])
    same_p(test.omnibus.p_value, expected["quade"]["p"])
    methods = {each.details["method"] for each in test.pairwise.pairs}
    for ours, theirs, _ in pairs_of(test, expected["wilcoxon"]):
        assert (ours.details["n"], ours.details["draws"]) == (theirs["n_nonzero"], theirs["n_zero"])
        assert ours.statistic == min(theirs["w_plus"], theirs["w_minus"])
        key = "p_exact" if theirs["n_nonzero"] <= 50 else "p_normal"
        same_p(ours.p_unadjusted, theirs[key])
        if len(methods) == 1:
            same_p(ours.p_value, theirs[f"{key}_holm"])


def check_sphericity(details, theirs):
    for key in ("epsilon_gg", "epsilon_hf", "mauchly_w", "mauchly_p"):
        same_p(details[key], theirs.get(key))


@pytest.mark.parametrize("case", BLOCKED)
def test_repeated_measures(case):
    _, test, expected = run(case, "rm_anova")
    ours, theirs = test.omnibus, expected["rm_anova"]
    agree([term.ss for term in ours.terms[:3]], [theirs[f"ss_{name}"] for name in ("model", "block", "error")])
    agree([ours.statistic, *ours.df], [theirs[key] for key in ("f", "df1", "df2")])
    agree(ours.effect_sizes, {name: theirs[name] for name in ("partial_eta_squared", "generalized_eta_squared")})
    same_p([ours.p_asymptotic, ours.p_value, ours.details["p_hf"]], [theirs[key] for key in ("p", "p_gg", "p_hf")])
    check_sphericity(ours.details, theirs)


@pytest.mark.parametrize(("name", "block"), [("two_way_anova",) * 2, ("mixed_anova", "mixed_anova_model_within")])
def test_two_factors(name, block):
    _, test, expected = run("two_factor", name)
    terms, theirs = {term.source: term for term in test.omnibus.terms}, expected[block]
    for source in ("model", "dataset", "interaction"):
        same_p(
            [terms[source].ss, terms[source].f, terms[source].p_value],
            [theirs[source][key] for key in ("ss", "f", "p")],
        )
    agree(test.omnibus.effect_sizes["partial_eta_squared"], theirs["model"]["partial_eta_squared"])
    if name == "mixed_anova":
        same_p(test.omnibus.p_value, theirs["model"]["p_gg"])
        same_p(test.omnibus.details["interaction_p_gg"], theirs["interaction"]["p_gg"])
        check_sphericity(test.omnibus.details, theirs)


@pytest.mark.parametrize(("name", "statistic"), [("cv_5x2_t", "t"), ("cv_5x2_f", "f"), ("corrected_t", "t")])
def test_folds(name, statistic):
    _, test, expected = run("cv_5x2", name)
    ours, theirs = pair(test, "naive_bayes", "tree"), expected[name]["pairs"][0]
    agree([ours.statistic, ours.p_value], [theirs[statistic], theirs["p"]])
    if name == "corrected_t":
        agree(list(ours.ci), [theirs["ci_low"], theirs["ci_high"]])
