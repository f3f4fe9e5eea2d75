"""Scores made elsewhere, from users' own tables."""

from reportgen.ingest.files import input_files
from reportgen.ingest.study import read_scores

__all__ = ["input_files", "read_scores"]
