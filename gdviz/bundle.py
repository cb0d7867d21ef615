"""This module recognises the Windows installer's copy of gdviz, which has its own Python."""

import sys
from pathlib import Path


def is_bundled() -> bool:
    return getattr(sys, "frozen", False)


def licences_folder() -> Path | None:
    """Return the folder that has the licences of each thing in the bundle, if this is the bundle."""
    folder = Path(sys.executable).with_name("licences")
    return folder if is_bundled() and folder.is_dir() else None
