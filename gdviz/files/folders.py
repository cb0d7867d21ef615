"""This module replaces a set of files in a folder: all of them, or none."""

import os
import shutil
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from gdviz.disk import writing
from gdviz.errors import InputError
from gdviz.i18n import tr


def replace_files(folder: Path, old: Sequence[str], new: Mapping[str, bytes]) -> None:
    """Put the new files in place of the old ones. Whatever goes wrong, the folder stays as it was.

    The old files all leave before a new one arrives, so even a power cut cannot mix the two sets.
    """
    staging = folder / f".{os.urandom(16).hex()}.part"
    arriving, leaving = staging / "new", staging / "old"
    with ExitStack() as undo:
        with writing(folder):
            for each in (arriving, leaving):
                _make_folder(each, undo)
        for name, content in new.items():
            with writing(folder / name):
                _write_draft(arriving / name, content, undo)
                if name in old:
                    shutil.copymode(folder / name, arriving / name)
        for name in old:
            with writing(folder / name):
                (folder / name).open("r+b").close()  # moving a read-only file would succeed
                _move(folder / name, leaving / name, undo)
        for name in new:
            with writing(folder / name):
                _move(arriving / name, folder / name, undo)
        undo.pop_all()
    shutil.rmtree(staging, ignore_errors=True)


def _make_folder(folder: Path, undo: ExitStack) -> None:
    """Make a folder and any missing folders above it, noting how to take each away again."""
    for each in (*reversed(folder.parents), folder):
        if not each.exists():
            each.mkdir()
            undo.callback(_remove, each)


def _write_draft(path: Path, content: bytes, undo: ExitStack) -> None:
    undo.callback(_remove, path)
    with path.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _move(source: Path, target: Path, undo: ExitStack) -> None:
    source.rename(target)
    undo.callback(_move_back, target, source)


def _move_back(source: Path, target: Path) -> None:
    try:
        source.rename(target)
    except OSError:
        raise InputError(
            tr("Cannot put {path} back. It is now {other}.", path=target, other=source)
        ) from None


def _remove(path: Path) -> None:
    """Remove a file or an empty folder. A folder that still holds an old file stays."""
    with suppress(OSError):
        if path.is_dir():
            path.rmdir()
        else:
            path.unlink()
