"""Where a part of the user's work can be had again, if the window is closed now."""

from dataclasses import dataclass
from pathlib import Path

from gdviz.disk import fingerprint
from gdviz.files.unused_columns import ColumnName
from gdviz.lessons.page import Document


@dataclass(frozen=True)
class KnownFile:
    """A .gdviz file, as it was when this window last read or wrote it."""

    path: Path
    fingerprint: bytes | None
    is_written_here: bool = False

    @classmethod
    def at(cls, path: Path, is_written_here: bool = False) -> "KnownFile":
        return cls(path, fingerprint(path), is_written_here)

    def is_at(self, path: Path) -> bool:
        return self.path.resolve() == path.resolve()

    def has_changed(self) -> bool:
        """Whether it has since been overwritten or deleted. This reads the whole file."""
        return fingerprint(self.path) != self.fingerprint


@dataclass(eq=False)
class Origin:
    """A .gdviz file or, without one, the table or data set that the work began from.

    Undo entries share it, so that undoing an edit does not undo what is known of the disk.
    """

    stored: Document | None  # what it holds. With None, the work exists only in this window.
    file: KnownFile | None = None
    former_path: Path | None = None  # of recovered work, which never goes over its old file unasked
    left_out: frozenset[ColumnName] = frozenset()  # the unused columns that the file does not have

    @property
    def path(self) -> Path | None:
        return self.file.path if self.file else None

    @property
    def suggestion(self) -> Path | None:
        """Where to offer to save."""
        return self.path or self.former_path

    def is_at(self, path: Path) -> bool:
        return self.file is not None and self.file.is_at(path)

    def note_saved(self, document: Document, file: KnownFile, left_out: frozenset[ColumnName]) -> None:
        self.stored, self.file, self.left_out = document, file, left_out

    def note_overwritten(self) -> None:
        """Forget the file, because another part of the work has been saved over it."""
        self.stored, self.file, self.left_out = None, None, frozenset()
