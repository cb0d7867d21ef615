"""A copy of unsaved work, which outlives a crash."""

import json
import time
import uuid
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from gdviz.errors import InputError
from gdviz.files.disk import replacing
from gdviz.files.document import SUFFIX, encoded
from gdviz.scene.page import Document
from gdviz.state.editor import Editor
from gdviz.ui.system.home import home

DELAY_MS = 2_000
PAUSE = 0.005  # seconds between two pieces of a table, in which the window has the processor


class Recovery(QObject):
    def __init__(self, editor: Editor, parent: QObject) -> None:
        super().__init__(parent)
        self._editor = editor
        self.path = home() / "recovery" / f"{uuid.uuid4().hex}{SUFFIX}"
        self._lock = _lock_of(self.path)  # held while this window lives
        self._writer = ThreadPoolExecutor(max_workers=1)  # a large table takes seconds to write
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self.write)

    def schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def write(self) -> None:
        work = self._editor.work
        self._writer.submit(
            self._store, work.document if self._editor.unsaved else None, work.origin.suggestion
        )

    def close(self) -> None:
        """The window closed in good order, so there is nothing to recover."""
        self._timer.stop()
        self._timer.timeout.disconnect()
        self._writer.shutdown(cancel_futures=True)
        self._store(None, None)
        self._lock.unlock()

    def abandoned(self) -> Iterator[Path]:
        """The copies left by windows that died."""
        for path in sorted(self.path.parent.glob(f"*{SUFFIX}")):
            lock = _lock_of(path)
            if path != self.path and lock.tryLock(0):
                yield path
                lock.unlock()

    def take_over(self, abandoned: Path) -> None:
        """Recovered work is still unsaved, so its copy stays, as this window's."""
        self._lock.tryLock(0)
        with suppress(OSError):
            abandoned.replace(self.path)

    def _store(self, document: Document | None, original: Path | None) -> None:
        # Without a place to write, only the safety copy is lost; a real save will say why.
        with suppress(OSError, InputError):
            if document is None:
                self.path.unlink(missing_ok=True)
                return
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self._lock.isLocked():
                self._lock.tryLock(0)
            with replacing(self.path) as file:
                file.write(f"# {json.dumps(str(original or ''))}\n".encode())
                file.writelines(encoded(document, lambda _: time.sleep(PAUSE)))


def original_of(copy: Path) -> Path | None:
    """The file that a recovery copy is a change to, which a comment on its first line names."""
    with suppress(OSError, ValueError), copy.open("rb") as file:
        if name := json.loads(file.readline().removeprefix(b"#")):
            return Path(name)
    return None


def _lock_of(path: Path) -> QLockFile:
    lock = QLockFile(f"{path}.lock")
    lock.setStaleLockTime(0)  # stale only once its process is gone
    return lock
