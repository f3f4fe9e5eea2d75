"""Scores in long form, whatever made them, and the one way to average them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Label = int | str | None

# `seed` names one repetition of the whole study, `run` one training within a split.
FACTORS = ("dataset", "model", "seed", "run", "repeat", "fold", "metric")


@dataclass(frozen=True)
class Factor:
    """A column of labels. One that a study lacks holds the single label None."""

    labels: tuple[Label, ...]
    codes: NDArray[np.intp]

    @classmethod
    def of(cls, column: Iterable[Label]) -> Self:
        seen: dict[Label, int] = {}
        codes = np.fromiter((seen.setdefault(label, len(seen)) for label in column), dtype=np.intp)
        return cls(tuple(seen), codes)

    def take(self, rows: NDArray[np.bool_]) -> "Factor":
        used, codes = np.unique(self.codes[rows], return_inverse=True)
        return Factor(tuple(self.labels[code] for code in used), codes)

    def column(self) -> list[Label]:
        return [self.labels[code] for code in self.codes.tolist()]


@dataclass(frozen=True)
class Scores:
    """One finite score per row, labelled by each of FACTORS. No two rows share all their labels."""

    factors: Mapping[str, Factor]
    values: NDArray[np.float64]

    @classmethod
    def from_columns(cls, columns: Mapping[str, Sequence[Any]]) -> Self:
        values = np.asarray(columns["score"], dtype=float)
        absent = Factor((None,), np.zeros(len(values), dtype=np.intp))
        return cls({name: Factor.of(columns[name]) if name in columns else absent for name in FACTORS}, values)

    def columns(self) -> dict[str, list[Any]]:
        return {name: self.factors[name].column() for name in FACTORS} | {"score": self.values.tolist()}

    def labels(self, factor: str) -> tuple[Label, ...]:
        return self.factors[factor].labels

    def varies(self, factor: str) -> bool:
        return len(self.labels(factor)) > 1

    def where(self, factor: str, label: Label) -> "Scores":
        rows = self.factors[factor].codes == self.labels(factor).index(label)
        return Scores({name: column.take(rows) for name, column in self.factors.items()}, self.values[rows])

    def mean_by(self, *factors: str) -> NDArray[np.float64]:
        """An array with one axis per factor, averaged over all other factors; NaN where there is no score."""
        shape = tuple(len(self.labels(factor)) for factor in factors)
        cells = np.ravel_multi_index(tuple(self.factors[factor].codes for factor in factors), shape)
        # Summing each cell in sorted order keeps the last digit independent of the order of rows.
        order = np.argsort(self.values, kind="stable")
        size = int(np.prod(shape))
        totals = np.bincount(cells[order], self.values[order], size)
        counts = np.bincount(cells, minlength=size)
        means = np.full(size, np.nan)
        np.divide(totals, counts, out=means, where=counts > 0)
        return means.reshape(shape)
