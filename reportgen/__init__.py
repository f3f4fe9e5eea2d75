"""From a short YAML spec or a table of scores to a finished statistical report."""

from typing import TYPE_CHECKING

from reportgen._version import __version__
from reportgen.errors import InputError, ReportgenError

if TYPE_CHECKING:
    from reportgen.api.public import Results, compare, load, render, run

__all__ = ["InputError", "ReportgenError", "Results", "__version__", "compare", "load", "render", "run"]


def __getattr__(name: str) -> object:
    # Imported on first use, so that `reportgen --help` starts at once.
    if name in __all__:
        from reportgen.api import public

        return getattr(public, name)
    raise AttributeError(f"module 'reportgen' has no attribute {name!r}")
