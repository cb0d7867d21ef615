"""This module keeps a copy of unsaved work, which outlives a crash.

The copy is a .gdviz file under two comments in JSON: the file that it is a change to, and the edited columns.
"""

import json
import time
import uuid
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile, QObject, QTimer

from gdviz.app.state.signal import Signal
from gdviz.app.state.task import Task
from gdviz.app.state.work import Part
from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.app.system.home import home
from gdviz.app.system.threads import background_jobs
from gdviz.disk import Progress, replacing
from gdviz.errors import InputError
from gdviz.files.document import SUFFIX, encoded, open_document
from gdviz.files.unused_columns import edited_columns, with_columns_marked_edited
from gdviz.i18n import tr
from gdviz.lessons.page import Document

DELAY_MS = 2_000  # The copy is written this long after an edit.
PAUSE = 0.005  # The window has the processor for this many seconds between two pieces of a table.
ORIGINAL_LINE, EDITED_COLUMNS_LINE = 0, 1


class Recovery(QObject):
    """A Recovery keeps one window's copy up to date. A lock tells other windows that its owner is alive."""

    def __init__(self, keeper: WorkKeeper, parent: QObject) -> None:
        super().__init__(parent)
        self.failed: Signal[[str]] = Signal()  # It is sent only once, until a copy has been written again.
        self.jobs = background_jobs(self)
        self.path = home() / "recovery" / f"{uuid.uuid4().hex}{SUFFIX}"
        self._keeper = keeper
        self._lock = _lock_of(self.path)
        self._is_failing = False
        self._is_closed = False
        self.timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self.timer.timeout.connect(self._write_unless_busy)

    def schedule(self) -> None:
        """Bring the copy up to date soon. Further edits do not put that off."""
        if not self.timer.isActive():
            self.timer.start()

    def write(self) -> None:
        """Bring the copy up to date: with the parts of the work that are unsaved, or by removing it."""
        work = self._keeper.work
        if self._is_closed:
            return
        if parts := work.unsaved_parts:
            is_all_unsaved = len(parts) == len(Part)
            document = work.document if is_all_unsaved else work.document_of(parts[0])
            self.jobs.overtake(self._store(document, original=work.origin_of(parts[0]).suggestion))
        else:
            self.jobs.overtake(self._remove())

    def close(self) -> None:
        """Remove the copy, since the window is closing in good order."""
        self._is_closed = True
        self.jobs.drop_all()
        if self.jobs.task:  # The task is putting its copy in place at this very moment.
            self.jobs.task.join()
        with suppress(OSError):
            self.path.unlink()
        self._lock.unlock()

    def abandoned(self) -> Iterator[Path]:
        """Yield the copies left by windows that died. Each is locked while the caller deals with it."""
        for path in sorted(self.path.parent.glob(f"*{SUFFIX}")):
            lock = _lock_of(path)
            if path != self.path and lock.tryLock(0):
                yield path
                lock.unlock()

    def take_over(self, abandoned: Path) -> None:
        """Keep the copy of recovered work as this window's, since that work is still unsaved."""
        self.jobs.overtake(self._rename(abandoned))

    def _write_unless_busy(self) -> None:
        """Write the copy, or try again later if the last one is still being written.

        A large table takes seconds to write. If each edit began it again, it might never be written.
        """
        if self.jobs.is_idle:
            self.write()
        else:
            self.timer.start()

    async def _store(self, document: Document, original: Path | None) -> None:
        with suppress(OSError):  # Writing the copy will then say what is wrong.
            self.path.parent.mkdir(parents=True, exist_ok=True)
        self._hold_lock()
        try:
            await Task(partial(_write_copy, document, original, self.path))
        except InputError as error:
            if not self._is_failing:
                warning = tr("Your work is not protected against a crash, so save it soon.")
                self.failed.emit(f"{warning} {error}")
            self._is_failing = True
        else:
            self._is_failing = False

    async def _remove(self) -> None:
        self._is_failing = False
        with suppress(OSError):
            self.path.unlink()

    async def _rename(self, abandoned: Path) -> None:
        self._hold_lock()
        with suppress(OSError):  # The copy is then offered again at the next launch.
            abandoned.replace(self.path)

    def _hold_lock(self) -> None:
        if self.path.parent.is_dir() and not self._lock.isLocked():
            self._lock.tryLock(0)


def open_copy(copy: Path, progress: Progress) -> Document:
    """Read a recovery copy, and mark the columns that the user had edited."""
    document = open_document(copy, progress)
    return with_columns_marked_edited(document, _comment_in(copy, EDITED_COLUMNS_LINE) or [])


def original_of(copy: Path) -> Path | None:
    """Return the file that a recovery copy is a change to."""
    name = _comment_in(copy, ORIGINAL_LINE)
    return Path(name) if name else None


def _write_copy(document: Document, original: Path | None, path: Path, progress: Progress) -> None:
    def report_and_pause(share: float) -> None:
        progress(share)
        time.sleep(PAUSE)

    with replacing(path, progress) as file:
        for comment in (str(original or ""), edited_columns(document)):
            file.write(f"# {json.dumps(comment)}\n".encode())
        file.writelines(encoded(document, report_and_pause))


def _comment_in(copy: Path, line: int) -> Any:
    """Return the value in one of the two comments, or None if the copy does not have it."""
    with suppress(OSError, ValueError), copy.open("rb") as file:
        lines = file.readline(), file.readline()
        return json.loads(lines[line].removeprefix(b"#"))
    return None


def _lock_of(path: Path) -> QLockFile:
    lock = QLockFile(f"{path}.lock")
    lock.setStaleLockTime(0)  # The lock is then stale only once its process is gone.
    return lock
