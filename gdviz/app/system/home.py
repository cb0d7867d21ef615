"""This module finds the folder in which gdviz keeps its own files."""

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths


def home() -> Path:
    """Return the folder that holds the preferences, the recovery copies and the log."""
    usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(os.environ.get("GDVIZ_HOME") or Path(usual, "gdviz"))
