"""A spec before it is checked: a tree that remembers how and where each value was typed."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from reportgen.errors import InputError, Problem

MAX_NODES = 100_000
MAX_DEPTH = 50


@dataclass(frozen=True, slots=True)
class Node:
    value: Any
    """A scalar, a list of nodes, or a dict of nodes by their keys as typed."""
    text: str | None = None
    """A scalar as typed."""
    line: int | None = None
    column: int = 0
    bare: bool = False
    """Whether it stood in YAML without quotes."""


def check_size(nodes: int, depth: int, where: str) -> None:
    if depth > MAX_DEPTH:
        raise InputError(Problem(where, f"the spec is nested more than {MAX_DEPTH} levels deep", "flatten it"))
    if nodes > MAX_NODES:
        why = f"the spec expands to more than {MAX_NODES:,} values"
        raise InputError(Problem(where, why, "use fewer aliases, and keep long lists of scores in a table"))


def from_python(data: object) -> Node:
    count = 0

    def convert(value: Any, depth: int) -> Node:
        nonlocal count
        count += 1
        check_size(count, depth, "spec")
        if hasattr(value, "tolist") and not isinstance(value, type):
            value = value.tolist()
        if isinstance(value, Mapping):
            return Node({str(key): convert(item, depth + 1) for key, item in value.items()})
        if isinstance(value, list | tuple | range):
            return Node([convert(item, depth + 1) for item in value])
        if isinstance(value, os.PathLike):
            value = os.fsdecode(value)
        elif isinstance(value, date):
            value = value.isoformat()
        return Node(value, str(value) if isinstance(value, str | int | float) else None)

    return convert(data, 0)
