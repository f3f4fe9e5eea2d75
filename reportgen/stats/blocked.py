"""Analysis of variance with a second factor: repeated measures, two-way and mixed. All are balanced."""

from dataclasses import replace
from typing import Any

import numpy as np
from scipy import special

from reportgen.stats.anova import effect_row, error_row, f_critical, sum_of_squares, why_undefined, with_total
from reportgen.stats.base import Overall, Row, Sample
from reportgen.stats.ties import Array, ratio


def cell_residuals(sample: Sample) -> Array:
    """Each score less the mean of its model on its dataset."""
    cube = sample.centred.reshape(sample.datasets, -1, sample.k)
    return np.asarray((cube - cube.mean(axis=1, keepdims=True)).reshape(sample.values.shape))


def within_residuals(sample: Sample) -> Array:
    """What is left after each unit's own level is taken out too."""
    residuals = cell_residuals(sample)
    return np.asarray(residuals - residuals.mean(axis=1, keepdims=True))


def _effects(sample: Sample, model_error: Row, dataset_error: Row) -> tuple[Row, Row, Row]:
    """The rows of model, dataset and interaction."""
    d, k = sample.datasets, sample.k
    cells = sample.centred.reshape(d, -1, k).mean(axis=1)
    cells -= cells.mean()
    by_model, by_dataset, replicates = cells.mean(axis=0), cells.mean(axis=1, keepdims=True), sample.n / d
    interaction = sum_of_squares(sample, cells - by_model - by_dataset, replicates)
    return (
        effect_row("model", sum_of_squares(sample, by_model, sample.n), k - 1, model_error),
        effect_row("dataset", sum_of_squares(sample, by_dataset, replicates * k), d - 1, dataset_error),
        effect_row("interaction", interaction, (d - 1) * (k - 1), model_error),
    )


def two_way(sample: Sample, alpha: float) -> Overall:
    error = error_row("error", sum_of_squares(sample, cell_residuals(sample)), (sample.n - sample.datasets) * sample.k)
    model, dataset, interaction = _effects(sample, error, error)
    return Overall(
        model.f,
        (model.df, error.df),
        model.p_value,
        why_undefined(model, error),
        {"partial_eta_squared": float(ratio(model.ss, model.ss + error.ss))},
        with_total(model, dataset, interaction, error),
        {"f_critical": f_critical(alpha, model.df, error.df)},
    )


def _mauchly(eigenvalues: Array, k: int, df: int) -> dict[str, Any]:
    """With the second-order term of the chi-square series, as in R."""
    p = k - 1
    reason = "two_models" if k == 2 else "too_few" if df < p else "singular" if eigenvalues[-1] < 1e-12 else None
    if reason:
        return {"mauchly_w": None, "mauchly_p": None, "mauchly_undefined": reason}
    log_w = np.sum(np.log(eigenvalues / eigenvalues.mean()))
    rho = 1 - (2 * p**2 + p + 2) / (6 * p * df)
    weight = (p + 2) * (p - 1) * (p - 2) * (2 * p**3 + 6 * p**2 + 3 * k + 2) / (288 * (df * p * rho) ** 2)
    first, second = special.chdtrc(p * (p + 1) / 2 - 1 + np.array([0, 4]), max(-df * rho * log_w, 0))
    p_value = float(min(first + weight * (second - first), 1))
    return {"mauchly_w": float(np.exp(log_w)), "mauchly_p": p_value, "mauchly_undefined": None}


def _sphericity(residuals: Array, df: int) -> dict[str, Any]:
    k = residuals.shape[1]
    singular_values = np.linalg.svd(residuals, compute_uv=False)[: k - 1]
    eigenvalues = (singular_values / singular_values[0]) ** 2
    rank = float(eigenvalues.sum() ** 2 / np.sum(eigenvalues**2))
    huynh_feldt = ((df + 1) * rank - 2) / ((k - 1) * (df - rank)) if df - rank > 1e-9 else 1.0
    return {"epsilon_gg": rank / (k - 1), "epsilon_hf": min(huynh_feldt, 1.0)} | _mauchly(eigenvalues, k, df)


def repeated_measures(sample: Sample, alpha: float) -> Overall:
    """Model within units. With several datasets, which lie between units, this is the mixed ANOVA."""
    residuals, df = within_residuals(sample), sample.n - sample.datasets
    error = error_row("error", sum_of_squares(sample, residuals), df * (sample.k - 1))
    units = error_row("subject_error", sum_of_squares(sample, cell_residuals(sample).mean(axis=1), sample.k), df)
    model, dataset, interaction = _effects(sample, error, units)
    undefined = why_undefined(model, error)
    details: dict[str, Any] = dict.fromkeys(("epsilon_gg", "epsilon_hf", "mauchly_w", "mauchly_p"))
    details |= {"mauchly_undefined": undefined} if undefined else _sphericity(residuals, df)
    gg, hf = details["epsilon_gg"] or np.nan, details["epsilon_hf"] or np.nan

    def corrected(row: Row, epsilon: float) -> float:
        return float(special.fdtrc(row.df * epsilon, error.df * epsilon, row.f))

    details |= {
        "f_critical": f_critical(alpha, model.df, error.df),
        "df_gg": None if undefined else [model.df * gg, error.df * gg],
        "f_critical_gg": f_critical(alpha, model.df * gg, error.df * gg),
        "p_hf": corrected(model, hf),
    }
    if sample.datasets > 1:
        details["interaction_p_gg"] = corrected(interaction, gg)
        terms = with_total(dataset, units, model, interaction, error)
    else:
        terms = with_total(model, replace(units, source="block"), error)
    effect_sizes = {
        "partial_eta_squared": float(ratio(model.ss, model.ss + error.ss)),
        "generalized_eta_squared": float(ratio(model.ss, model.ss + error.ss + units.ss)),
    }
    refined = ("greenhouse_geisser", corrected(model, gg))
    return Overall(model.f, (model.df, error.df), model.p_value, undefined, effect_sizes, terms, details, refined)
