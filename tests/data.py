"""Where the tests' data lives."""

import os
from pathlib import Path

import pytest

DATA = Path(__file__).parent / "data"
CASES = DATA / "cases"


def data_path(relative):
    """A file or folder under tests/data, or else under REPORTGEN_TEST_DATA, which holds other people's tables."""
    if (DATA / relative).exists():
        return DATA / relative
    root = os.environ.get("REPORTGEN_TEST_DATA")
    if not root:
        pytest.skip(f"REPORTGEN_TEST_DATA is unset, and {relative} is not ours to ship")
    if not (Path(root) / relative).exists():
        pytest.fail(f"REPORTGEN_TEST_DATA={root} does not hold {relative}")
    return Path(root).resolve() / relative
