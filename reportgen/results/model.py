"""The top of results.json."""

from typing import Any

from reportgen.results.analysis import Analysis
from reportgen.results.base import Record
from reportgen.results.protocol import Protocol

SCHEMA_VERSION = 1


class Provenance(Record):
    date: str
    """The day the results were made, as YYYY-MM-DD."""
    versions: dict[str, str]
    fingerprints: dict[str, str]


class StoredResults(Record):
    schema_version: int = SCHEMA_VERSION
    analyses: list[Analysis]
    spec: dict[str, Any]
    protocol: Protocol
    provenance: Provenance
    scores: dict[str, list[Any]]
