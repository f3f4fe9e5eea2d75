"""The analysis of one metric."""

from typing import Literal

from reportgen.results.base import Finding, Interval, Record
from reportgen.results.robustness import Robustness, Stability
from reportgen.results.tests import TestResult


class Design(Record):
    kind: Literal["paired", "independent", "cv", "replicated", "descriptive"]
    unit: Literal["dataset", "seed", "run", "fold"]
    n: int
    """The number of units; for independent runs, the fewest that a model has."""
    verdict_on: int | str | None = None
    """The deciding seed or "pooled"; None when the study was not repeated under seeds."""
    averaged: dict[str, int] = {}
    """The factors averaged into each unit's score, with their numbers of levels."""
    test_train_ratio: float | None = None
    reason: str
    """The code of the rule that chose the deciding test (`declared` if the user did), or why nothing is tested."""
    ordered_by: Literal["mean", "mean_rank"] = "mean"


class ModelSummary(Record):
    name: str
    n: int
    mean: float
    sd: float | None
    mean_rank: float | None
    """Within units when paired, over all runs when independent; 1 is best."""
    median: float
    minimum: float
    maximum: float
    ci: Interval | None
    """For the mean; None where the units give no honest one."""


class UnitScores(Record):
    """The scores as the deciding test saw them. For replicated runs, each dataset's means."""

    units: list[str]
    values: dict[str, list[float | None]]
    """By model; None where independent runs differ in number."""
    ranks: dict[str, list[float]] | None
    """Within each unit; None for independent runs."""


class Assumption(Record):
    name: Literal["shapiro", "brown_forsythe"]
    model: str | None = None
    """None for the pooled residuals."""
    statistic: float | None
    df: list[float] = []
    p_value: float | None
    rejected: bool
    undefined: str | None = None


class Assumptions(Record):
    checks: list[Assumption]
    residuals: list[float]
    """Standardised and sorted, thinned to 500."""
    quantiles: list[float]
    """The normal quantile of each."""


class Analysis(Record):
    metric: str
    higher_is_better: bool
    alpha: float
    rope: float | None = None
    design: Design
    models: list[ModelSummary]
    """Best first."""
    table: UnitScores
    tests: list[TestResult]
    """The first decides. Empty for a descriptive report."""
    assumptions: Assumptions | None = None
    stability: Stability | None = None
    robustness: Robustness | None = None
    findings: list[Finding] = []
