"""This module reads and writes whole files, with errors that name the file."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from gdviz.errors import InputError
from gdviz.i18n import tr

LARGEST_FILE = 1_000_000_000  # bytes
LOCKS_OPEN_FILES = os.name == "nt"  # Windows lets no other program write a file that one has open

# A long task calls its Progress with the share that is done, which raises CancelledError if the task has been
# cancelled. A share of 1 is the point of no return, after which a cancel comes too late.
Progress = Callable[[float], None]


def unwatched(_share: float) -> None:
    """Do nothing. This is the Progress of a task that nobody is watching."""


def read_bytes(path: Path) -> bytes:
    """Return a file's contents, or raise an InputError that says why they cannot be read."""
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise InputError(tr("The file is larger than the limit of 1 GB."))
        return path.read_bytes()
    except OSError as error:
        raise InputError(tr("Cannot read it: {reason}.", reason=_reason(error, path))) from None


def fingerprint(path: Path) -> bytes | None:
    """Return a few bytes that are equal for files with equal contents, or None if the file is unreadable."""
    import hashlib  # it is slow to load, and only the window needs it

    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").digest()
    except OSError:
        return None


@contextmanager
def naming(source: object) -> Iterator[None]:
    """Put the name of a file or a place before the message of any InputError that is raised inside."""
    try:
        yield
    except InputError as error:
        error.args = (f"{source}: {error}",)
        raise


@contextmanager
def replacing(path: Path, progress: Progress = unwatched) -> Iterator[BinaryIO]:
    """Write a file whole or not at all: after a fault or a cancel, what was there stays."""
    target = Path(os.path.realpath(path))  # a symbolic link stays, and the file that it names is replaced
    draft = target.with_name(f".{os.urandom(16).hex()}.part")
    try:
        with writing(path):
            if target.exists():
                target.open("r+b").close()  # this fails for a read-only file, as renaming would not
            with draft.open("x+b") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            progress(1.0)  # this is the last chance to cancel
            draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure of the disk into an error that names the file."""
    try:
        yield
    except OSError as error:
        reason = _reason(error, path)
        raise InputError(tr("Cannot write {path}: {reason}.", path=path, reason=reason)) from None


def _reason(error: OSError, path: Path) -> object:
    """Say why a file cannot be used. Windows says only "Permission denied" if another program holds it."""
    may_be_locked = LOCKS_OPEN_FILES and isinstance(error, PermissionError)
    if may_be_locked and path.is_file() and os.access(path, os.W_OK):
        return tr("it may be open in another program, such as Excel. Close it there, and try again")
    return error.strerror or error
