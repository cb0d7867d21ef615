"""The folder that holds preferences, recovery files and the log."""

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths


def home() -> Path:
    usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(os.environ.get("GDVIZ_HOME") or Path(usual, "gdviz"))
