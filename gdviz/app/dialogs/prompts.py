"""This module shows messages, asks questions, and lets the user choose files."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from gdviz.errors import InputError
from gdviz.i18n import tr

Button = QMessageBox.StandardButton


def tell(parent: QWidget, text: str, icon: QMessageBox.Icon = QMessageBox.Icon.Warning) -> None:
    """Show a message, and return without waiting for the user to close it."""
    box = _message_box(parent, text, icon, Button.Ok)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def ask(
    parent: QWidget, question: str, buttons: Button, default: Button, labels: dict[Button, str] | None = None
) -> Button:
    """Ask a question, and return the button that answers it. `labels` gives buttons other texts."""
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
    """End the block with a message if its input is bad."""
    try:
        yield
    except InputError as error:
        tell(parent, str(error))


def path_to_open(parent: QWidget, filters: list[str], folder: Path, title: str = "") -> Path | None:
    name, _ = QFileDialog.getOpenFileName(
        parent.window(), title or tr("Open"), str(folder), ";;".join(filters)
    )
    return Path(name) if name else None


def path_to_save(parent: QWidget, suggestion: Path, others: Sequence[str] = ()) -> Path | None:
    """Ask where to save. The path gets the suggestion's suffix, unless one of the others is typed."""
    suffix = suggestion.suffix
    name, _ = QFileDialog.getSaveFileName(parent, tr("Save"), str(suggestion), f"*{suffix}")
    if not name:
        return None
    if name.lower().endswith((suffix, *others)):
        return Path(name)
    path = Path(name + suffix)  # The chooser has not asked about replacing this file.
    if path.exists() and not agrees(parent, tr("{name} already exists. Replace it?", name=path.name)):
        return None
    return path


def chosen_folder(parent: QWidget, title: str, suggestion: Path) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, str(suggestion))
    return Path(name) if name else None


def agrees(parent: QWidget, question: str) -> bool:
    """Ask a question whose safe answer is No, and tell whether the user says Yes."""
    return ask(parent, question, Button.Yes | Button.No, Button.No) == Button.Yes


def _message_box(parent: QWidget, text: str, icon: QMessageBox.Icon, buttons: Button) -> QMessageBox:
    box = QMessageBox(icon, "gdviz", text, buttons, parent.window())
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box
