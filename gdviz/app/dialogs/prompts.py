"""Messages, questions and file choosers."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from gdviz.errors import InputError
from gdviz.i18n import tr

Button = QMessageBox.StandardButton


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
    """Bad input ends the block with a message."""
    try:
        yield
    except InputError as error:
        tell(parent, str(error))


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
    question = tr("{name} already exists. Replace it?", name=path.name)
    return path if not path.exists() or agrees(parent, question) else None


def folder_to_fill(parent: QWidget, suggestion: Path) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, tr("Save"), str(suggestion))
    return Path(name) if name else None


def agrees(parent: QWidget, question: str) -> bool:
    """Ask a question whose safe answer is No."""
    return ask(parent, question, Button.Yes | Button.No, Button.No) == Button.Yes


def _message_box(parent: QWidget, text: str, icon: QMessageBox.Icon, buttons: Button) -> QMessageBox:
    box = QMessageBox(icon, "gdviz", text, buttons, parent.window())
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box
