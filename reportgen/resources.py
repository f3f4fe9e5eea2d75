"""The templates and example specs that ship with the package."""

from pathlib import Path
from typing import Literal


def bundled(folder: Literal["templates", "specs"]) -> Path:
    """The installed copy of a folder, or the checkout's own when running from source."""
    package = Path(__file__).resolve().parent
    installed = package / "_bundled" / folder
    return installed if installed.is_dir() else package.parent / folder
