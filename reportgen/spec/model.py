"""The whole spec."""

import json
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from reportgen.spec.base import Section
from reportgen.spec.experiment import DatasetSpec, Evaluation, ModelSpec, Names, Step, as_list
from reportgen.spec.imported import ScoresSpec

Format = Literal["html", "pdf", "latex", "markdown", "json"]


class TestSpec(Section):
    test: str = "auto"
    posthoc: str | None = None
    """Default: the test's usual one."""
    adjust: str | None = None
    """The correction for multiple comparisons. Default: holm, where one is needed."""
    control: str | None = None
    """Compare only this model with the rest."""
    p_method: Literal["exact", "asymptotic"] | None = None
    """Which Friedman p decides. Default: exact, where that is feasible."""


def _expand_tests(value: object) -> object:
    entries = [value] if isinstance(value, str | dict) else value
    if not isinstance(entries, list):
        return value
    return [{"test": entry} if isinstance(entry, str) else entry for entry in entries]


class OwnSection(Section):
    file: str
    """A Markdown file of your own."""


class ReportSpec(Section):
    template: str | None = None
    """assignment, paper, summary or a folder. Default: assignment for `run`, summary for `compare`."""
    formats: Annotated[list[Format], BeforeValidator(as_list, json_schema_input_type=Format | list[Format])] = Field(
        default=["html", "pdf"], min_length=1
    )
    sections: list[str | OwnSection] | None = None
    """Built-in sections and your own, in order. Default: the template's."""
    bibliography: str | None = None
    """A BibTeX file."""
    date: str | None = None
    """Printed as typed. Default: the day the results were made."""
    course: str | None = None
    institution: str | None = None
    abstract: str | None = None
    """Markdown, with live values."""
    logo: str | None = None
    """An image for the title block."""
    paper: Literal["a4", "letter"] = "a4"
    css: str | None = None
    """A style sheet applied after the template's."""


class Spec(Section):
    title: str | None = None
    authors: Names = []
    datasets: dict[str, DatasetSpec] = {}
    preprocess: list[Step] = []
    """Steps fitted inside each training fold."""
    models: dict[str, ModelSpec] = {}
    evaluation: Evaluation = Field(default_factory=Evaluation)
    scores: ScoresSpec | None = None
    """Scores made elsewhere, in place of datasets, preprocess, models and evaluation."""
    alpha: float = Field(default=0.05, ge=1e-6, lt=0.5)
    tests: Annotated[
        list[TestSpec], BeforeValidator(_expand_tests, json_schema_input_type=str | list[str | TestSpec])
    ] = Field(default_factory=lambda: [TestSpec()], min_length=1)
    """auto, or a list: the first decides, the others are cross-checks."""
    verdict_on: int | str | None = None
    """The seed whose scores decide, or pooled."""
    rope: float | None = Field(default=None, ge=0)
    """The largest difference, in the primary metric's units, that is too small to matter."""
    robustness: bool = True
    """Whether each claim is stressed and graded."""
    report: ReportSpec = Field(default_factory=ReportSpec)

    def written(self) -> dict[str, Any]:
        """The spec as plain data that loads again, without the keys left at their defaults."""
        return dict(json.loads(self.model_dump_json(exclude_unset=True, exclude_none=True)))
