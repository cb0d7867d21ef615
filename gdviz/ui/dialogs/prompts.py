"""Messages, questions, file choosers and progress."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import wait
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QProgressDialog, QWidget

from gdviz.core.base.background import in_background
from gdviz.errors import CancelledError, InputError
from gdviz.files.disk import Progress
from gdviz.i18n import tr

Button = QMessageBox.StandardButton
T = TypeVar("T")
PATIENCE = 0.3  # seconds before a task shows its progress


def tell(parent: QWidget, text: str, icon: QMessageBox.Icon = QMessageBox.Icon.Warning) -> None:
    box = _message_box(parent, text, icon, Button.Ok)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def ask(
    parent: QWidget, question: str, buttons: Button, default: Button, labels: dict[Button, str] | None = None
) -> Button:
    box = _message_box(parent, question, QMessageBox.Icon.Question, buttons)
    for which, text in (labels or {}).items():
        box.button(which).setText(text)
    box.setDefaultButton(default)
    if buttons & Button.Ignore:
        box.setEscapeButton(Button.Ignore)
    answer = Button(box.exec())
    box.deleteLater()
    return answer


@contextmanager
def reporting(parent: QWidget) -> Iterator[None]:
    """Bad input ends the block with a message; cancelling ends it quietly."""
    try:
        yield
    except InputError as error:
        tell(parent, str(error))
    except CancelledError:
        pass


@contextmanager
def progress(parent: QWidget, text: str) -> Iterator[Progress]:
    """The task runs in the interface's own thread, and lets events through whenever it reports."""
    dialog = QProgressDialog(text, tr("Cancel"), 0, 1000, parent, autoClose=False, autoReset=False)
    dialog.setWindowTitle("gdviz")
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.reset()  # or it would show itself later
    due, shown = time.monotonic() + PATIENCE, False

    def report(share: float) -> None:
        nonlocal due, shown
        if time.monotonic() < due:
            return
        if not shown:
            dialog.show()
        due, shown = time.monotonic() + 0.05, True
        dialog.setValue(round(share * 1000))
        QApplication.processEvents()
        if not dialog.isVisible() or dialog.wasCanceled():
            raise CancelledError

    try:
        yield report
    finally:
        dialog.hide()
        dialog.deleteLater()


def path_to_open(parent: QWidget, filters: list[str], folder: Path) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent.window(), tr("Open"), str(folder), ";;".join(filters))
    return Path(name) if name else None


def path_to_save(parent: QWidget, suggestion: Path, others: Sequence[str] = ()) -> Path | None:
    """A path with the suggestion's suffix, unless one of the others is typed."""
    suffix = suggestion.suffix
    name, _ = QFileDialog.getSaveFileName(parent, tr("Save"), str(suggestion), f"*{suffix}")
    if not name or name.lower().endswith((suffix, *others)):
        return Path(name) if name else None
    path = Path(name + suffix)  # the chooser has not asked about replacing this one
    return path if _may_replace(parent, path) else None


def folder_to_fill(parent: QWidget, suggestion: Path, first_file: str) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, tr("Save"), str(suggestion))
    return Path(name) if name and _may_replace(parent, Path(name, first_file)) else None


def _may_replace(parent: QWidget, path: Path) -> bool:
    question = tr("{name} already exists. Replace it?", name=path.name)
    return not path.exists() or ask(parent, question, Button.Yes | Button.No, Button.No) == Button.Yes


def _message_box(parent: QWidget, text: str, icon: QMessageBox.Icon, buttons: Button) -> QMessageBox:
    box = QMessageBox(icon, "gdviz", text, buttons, parent.window())
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box


def wait_for(parent: QWidget, work: Callable[[], T], may_cancel: bool) -> T:
    """The window keeps painting meanwhile. Keys and clicks wait their turn."""
    result = in_background(work)
    try:
        with progress(parent, tr("Finding the minimum…")) as report:
            while not wait([result], 0.01).done:
                QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
                if may_cancel:
                    report(0)
    except CancelledError:
        raise InputError(tr("Cancelled. Nothing was changed.")) from None
    return result.result()
