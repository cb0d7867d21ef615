"""A student's progress is the exercises that they have solved, and their place in the lessons."""

from contextlib import suppress
from pathlib import Path

import msgspec

from gdviz.disk import replacing
from gdviz.errors import InputError

FILE_NAME = "progress.json"


class StudentProgress(msgspec.Struct, frozen=True):
    solved: frozenset[str] = frozenset()
    lesson: str = ""  # This built-in lesson was shown last,
    page: int = 0  # at this page, counted from 0.


def load_progress(folder: Path) -> StudentProgress:
    """Read the progress. If it is missing or damaged, the student begins again."""
    try:
        return msgspec.json.decode((folder / FILE_NAME).read_bytes(), type=StudentProgress)
    except (OSError, ValueError, RecursionError, msgspec.DecodeError):
        return StudentProgress()


def save_progress(progress: StudentProgress, folder: Path) -> None:
    """Write the progress if that is possible. It keeps what another window has solved meanwhile."""
    merged = msgspec.structs.replace(progress, solved=progress.solved | load_progress(folder).solved)
    with suppress(OSError, InputError):
        folder.mkdir(parents=True, exist_ok=True)
        with replacing(folder / FILE_NAME) as file:
            file.write(msgspec.json.encode(merged, order="sorted"))
