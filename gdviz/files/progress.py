"""A student's progress is the exercises that they have solved, and their place in the lessons."""

from pathlib import Path

import msgspec

from gdviz.files.remembered import recall, remember

FILE_NAME = "progress.json"


class StudentProgress(msgspec.Struct, frozen=True):
    solved: frozenset[str] = frozenset()
    lesson: str = ""  # This built-in lesson was shown last,
    page: int = 0  # at this page, counted from 0.


def load_progress(folder: Path) -> StudentProgress:
    """Read the progress. If it is missing or damaged, the student begins again."""
    return recall(folder / FILE_NAME, StudentProgress)


def save_progress(progress: StudentProgress, folder: Path) -> None:
    """Write the progress if that is possible. It keeps what another window has solved meanwhile."""
    solved = progress.solved | load_progress(folder).solved
    remember(folder / FILE_NAME, msgspec.structs.replace(progress, solved=solved))
