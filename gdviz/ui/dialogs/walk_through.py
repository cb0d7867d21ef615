"""The illustrated walk-throughs, which are Markdown files in resources/help."""

from importlib.resources import files

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser, QWidget

from gdviz.i18n import tr
from gdviz.ui.dialogs.base import Dialog
from gdviz.ui.widgets.basics import named

WIDTH, PICTURE_WIDTH = 54, 48  # ems


class Reader(QTextBrowser):
    def show_markdown(self, text: str, em: int) -> None:
        self.setMarkdown(text)
        self.document().setDocumentMargin(em)
        spacing, everything = QTextBlockFormat(), QTextCursor(self.document())
        spacing.setBottomMargin(0.6 * em)  # Qt leaves none if the font's size is in pixels
        everything.select(QTextCursor.SelectionType.Document)
        everything.mergeBlockFormat(spacing)

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """A picture, made to fit."""
        image = QImage.fromData(_read(QUrl(name).fileName()))
        ratio, room = self.devicePixelRatio(), self.window().width() * PICTURE_WIDTH / WIDTH
        image = image.scaledToWidth(round(room * ratio), Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(ratio)
        return image


def show_walk_through(parent: QWidget, name: str) -> None:
    """It stays open beside the window, so that its steps can be followed."""
    text = _read(tr("{name}.md", name=name)).decode()  # each language names its own file
    title = text.partition("\n")[0].strip("# \r")
    dialog, reader = Dialog(parent, title), named(Reader(), title)
    dialog.lay_out(reader, size=(WIDTH, 48), ok=False)
    reader.show_markdown(text, dialog.font().pixelSize())
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.show()


def _read(name: str) -> bytes:
    return files("gdviz.resources").joinpath(f"help/{name}").read_bytes()
