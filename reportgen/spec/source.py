"""A spec together with where it came from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from reportgen.errors import Problem
from reportgen.spec.model import Spec

Key = tuple[str | int, ...]


@dataclass(frozen=True)
class SpecSource:
    spec: Spec
    folder: Path
    """What the spec's paths are relative to."""
    file: Path | None = None
    lines: Mapping[Key, int] = field(default_factory=dict)
    objects: Mapping[Key, object] = field(default_factory=dict)
    """Estimators and data passed from Python, under ("models", name), ("datasets", name) or ("scores",)."""
    problems: tuple[Problem, ...] = ()
    """Mistakes in the spec's form. `spec` lacks those parts, so that the rest can still be checked."""
    faulty: frozenset[str] = frozenset()
    """The top-level keys that hold those mistakes."""

    def where(self, *key: str | int) -> str:
        """The file and line of a key, or of its nearest parent."""
        dotted = ".".join(str(part) for part in key if isinstance(part, str))
        if self.file is None:
            return dotted
        line = next((self.lines[key[:depth]] for depth in range(len(key), 0, -1) if key[:depth] in self.lines), None)
        return f"{self.file}{f':{line}' if line else ''}{f' ({dotted})' if dotted else ''}"
