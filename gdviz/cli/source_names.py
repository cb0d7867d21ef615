"""This module tells what kind of thing the SOURCE of a command line names."""

from pathlib import Path

from gdviz.core.costs.landscapes import LANDSCAPES
from gdviz.files.decks import is_deck
from gdviz.files.document import is_document
from gdviz.scene.samples import SAMPLES

LESSON_PREFIX, FUNCTION_PREFIX = "lesson:", "function:"


def is_file(name: str | None) -> bool:
    """Tell whether SOURCE is given, and is the path of a file and not the name of something built in."""
    if name is None or name in LANDSCAPES or name in SAMPLES:
        return False
    return not name.startswith((LESSON_PREFIX, FUNCTION_PREFIX))


def is_table(name: str | None) -> bool:
    """Tell whether SOURCE is a user's table, which is any file but a .gdviz file or a deck."""
    return name is not None and is_file(name) and not (is_document(Path(name)) or is_deck(Path(name)))
