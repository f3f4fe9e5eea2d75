"""The maximal sets of models with no separated pair inside."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from reportgen.stats.ties import Mask

# Pairs that are tested each on its own can leave exponentially many sets.
MOST_GROUPS = 200


def _stretches(separated: Mask) -> list[range]:
    """The longest stretches of consecutive models with no separated pair inside."""
    k = len(separated)
    first_rival = np.where(np.triu(separated), np.arange(k), k).min(axis=1)
    ends = np.minimum.accumulate(first_rival[::-1])[::-1]
    return [range(start, ends[start]) for start in range(k) if start == 0 or ends[start] > ends[start - 1]]


def _cliques(neighbours: list[set[int]]) -> Iterator[list[int]]:
    """Bron and Kerbosch's search, with a pivot."""
    stack: list[tuple[list[int], set[int], set[int]]] = [([], set(range(len(neighbours))), set())]
    while stack:
        members, candidates, done = stack.pop()
        if not candidates and not done:
            yield sorted(members)
            continue
        pivot = max((len(candidates & neighbours[model]), model) for model in candidates | done)[1]
        for model in candidates - neighbours[pivot]:
            stack.append(([*members, model], candidates & neighbours[model], done & neighbours[model]))
            candidates, done = candidates - {model}, done | {model}


def groups(separated: Mask) -> tuple[list[list[int]], bool]:
    """The sets, and whether they are all of them. Past MOST_GROUPS, only stretches of consecutive models are given."""
    stretches = _stretches(separated)
    covered = separated.copy()
    for stretch in stretches:
        covered[stretch.start : stretch.stop, stretch.start : stretch.stop] = True
    if not covered.all():
        neighbours = [set(np.flatnonzero(~row).tolist()) - {model} for model, row in enumerate(separated)]
        found = list(islice(_cliques(neighbours), MOST_GROUPS + 1))
        if len(found) <= MOST_GROUPS:
            return sorted(found), True
    return [list(stretch) for stretch in stretches], bool(covered.all())
