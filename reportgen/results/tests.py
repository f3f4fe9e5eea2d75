"""The two shapes that every statistical test fills, and the verdict drawn from them."""

from typing import Any, Literal

from reportgen.results.base import Interval, Record


class Term(Record):
    """A row of an ANOVA table."""

    source: str
    """model, dataset, block, interaction, subject_error, error or total."""
    ss: float
    df: float
    ms: float | None = None
    f: float | None = None
    p_value: float | None = None


class Omnibus(Record):
    name: str
    statistic: float | None
    df: list[float]
    p_value: float | None
    """The one that decides."""
    p_method: str
    """exact, asymptotic or greenhouse_geisser."""
    p_asymptotic: float | None
    """The plain textbook value, before any exact or sphericity refinement."""
    significant: bool
    undefined: str | None = None
    effect_sizes: dict[str, float | None] = {}
    terms: list[Term] = []
    details: dict[str, Any] = {}


class Probabilities(Record):
    better: float
    equivalent: float
    worse: float


class Pair(Record):
    a: str
    """The better one, by this test's own measure."""
    b: str
    difference: float
    """a minus b, in the metric's units."""
    ci: Interval | None = None
    rank_difference: float | None = None
    statistic: float | None = None
    df: list[float] = []
    effect_sizes: dict[str, float | None] = {}
    probabilities: Probabilities | None = None
    p_value: float | None = None
    p_unadjusted: float | None = None
    significant: bool
    undefined: str | None = None
    details: dict[str, Any] = {}


class Pairwise(Record):
    name: str
    adjust: str | None = None
    """None when the test itself covers the family of pairs, or there is one pair."""
    control: str | None = None
    critical_difference: float | None = None
    estimate: Literal["mean", "hodges_lehmann", "median"] = "mean"
    """What each pair's `difference` and `ci` estimate."""
    simultaneous: bool = False
    """Whether the intervals hold for all pairs at once."""
    pairs: list[Pair]
    groups: list[list[str]]
    """The maximal sets with no significant pair inside, best first. Empty with a control."""
    details: dict[str, Any] = {}


Outcome = Literal["winner", "some_pairs", "global_only", "no_difference", "equivalent", "identical", "undefined"]


class Verdict(Record):
    outcome: Outcome
    winner: str | None = None
    """The model shown to be better than every other."""
    attainable: bool = True
    """False when no scores at all could have separated a pair with this design and test."""


class TestResult(Record):
    name: str
    omnibus: Omnibus | None
    pairwise: Pairwise
    verdict: Verdict
