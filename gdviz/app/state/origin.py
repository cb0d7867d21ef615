"""This module records where a part of the user's work can be had again, if the window is closed now."""

from dataclasses import dataclass
from pathlib import Path

from gdviz.disk import fingerprint
from gdviz.files.unused_columns import ColumnName
from gdviz.lessons.page import Document


@dataclass(frozen=True)
class KnownFile:
    """A KnownFile is a .gdviz file as it was when this window last read or wrote it."""

    path: Path
    fingerprint: bytes | None
    is_written_here: bool = False  # This is true if the window wrote it, and false if it only read it.

    @classmethod
    def at(cls, path: Path, is_written_here: bool = False) -> "KnownFile":
        """Take note of the file as it is on disk now."""
        return cls(path, fingerprint(path), is_written_here)

    def is_at(self, path: Path) -> bool:
        return self.path.resolve() == path.resolve()

    def has_changed(self) -> bool:
        """Tell whether the file has since been overwritten or deleted. This reads all of it."""
        return fingerprint(self.path) != self.fingerprint


@dataclass(eq=False)
class Origin:
    """An Origin is a .gdviz file or, without one, the table or data set that the work began from.

    Undo entries share it, so that undoing an edit does not undo what is known of the disk.
    """

    stored: Document | None  # This is what the origin holds. With None, the work exists only in this window.
    file: KnownFile | None = None
    former_path: Path | None = None  # Recovered work came from here, but never goes over that file unasked.
    left_out: frozenset[ColumnName] = frozenset()  # These unused columns are not in the file.

    @property
    def path(self) -> Path | None:
        return self.file.path if self.file else None

    @property
    def suggestion(self) -> Path | None:
        """Return the path at which to offer to save."""
        return self.path or self.former_path

    def is_at(self, path: Path) -> bool:
        return self.file is not None and self.file.is_at(path)

    def note_saved(self, document: Document, file: KnownFile, left_out: frozenset[ColumnName]) -> None:
        self.stored = document
        self.file = file
        self.left_out = left_out

    def note_overwritten(self) -> None:
        """Forget the file, because another part of the work has been saved over it."""
        self.stored = None
        self.file = None
        self.left_out = frozenset()
