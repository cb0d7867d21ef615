"""This module shows the illustrated walk-throughs, which are Markdown files in resources/help."""

from collections.abc import Callable
from importlib.resources import files

from PySide6.QtCore import QMargins, QPointF, QSize, Qt, QUrl
from PySide6.QtGui import QImage, QMouseEvent, QPixmap, QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QLabel, QTextBrowser, QWidget

from gdviz.app.dialogs.base import Dialog
from gdviz.app.widgets.basics import button, named
from gdviz.app.widgets.layout import column, row
from gdviz.i18n import tr
from gdviz.render.theme.style import Style

SHARE_OF_WIDTH = 0.25  # A walk-through at the right takes this much of the window.
SHARE_OF_HEIGHT = 0.27  # One at the bottom takes this much.
EMS_TO_WRITE_IN = 72  # The controls, the page and the lesson editor need this width together.
ENLARGED_SHARE = 0.7  # A picture that is clicked is shown at this share of the window's width.


class WalkThrough(QFrame):
    """A WalkThrough lies along an edge of the window. It covers nothing, and does not take the keys."""

    def __init__(self, window: QWidget, name: str, close: Callable[[], object]) -> None:
        super().__init__(window)
        self.name = name
        file_name = tr("{name}.md", name=name)  # Each language names its own file.
        self.reader = MarkdownView(_read(file_name).decode())
        self.setProperty("role", "card")
        self.setLayout(column(row(None, button(tr("Close"), close, "link")), self.reader, gap=0, margin=0.3))
        self.lower()  # It belongs under the ink and the other covers.
        self.show()

    def fit_to_window(self, style_for: Callable[[QSize], Style], is_writing: bool) -> QMargins:
        """Move to the right, or below if that would crush the page being written. Return the room taken."""
        whole = self.window().size()
        width = round(whole.width() * SHARE_OF_WIDTH)
        height = round(whole.height() * SHARE_OF_HEIGHT)
        rest = whole - QSize(width, 0)
        em = style_for(whole).em
        self.setStyleSheet(f"* {{ font-size: {em}px; }}")
        self.reader.set_out(em, picture_width=width - 3 * em)
        if is_writing and rest.width() < EMS_TO_WRITE_IN * style_for(rest).em:
            self.setGeometry(0, whole.height() - height, whole.width(), height)
            return QMargins(0, 0, 0, height)
        self.setGeometry(rest.width(), 0, width, whole.height())
        return QMargins(0, 0, width, 0)


class MarkdownView(QTextBrowser):
    """A MarkdownView shows the text of a walk-through. A click on one of its pictures enlarges that."""

    def __init__(self, markdown: str) -> None:
        super().__init__()
        self._markdown = markdown
        self._em = 0
        self._picture_width = 0
        first_line, _, _ = markdown.partition("\n")
        named(self, first_line.strip("# \r"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        # Qt lays the text out afresh for any new size or style, which would lose the reader's place.
        self._share_read = 0.0
        bar = self.verticalScrollBar()
        bar.actionTriggered.connect(self._note_place)
        bar.rangeChanged.connect(self._return_to_place)

    def set_out(self, em: int, picture_width: int) -> None:
        """Lay the text out for this size of letters and this width of pictures, both in pixels."""
        if (em, picture_width) == (self._em, self._picture_width):
            return
        self._em, self._picture_width = em, picture_width
        self.clear()  # This also drops the pictures of the old width.
        self.setMarkdown(self._markdown)
        self.document().setDocumentMargin(em / 2)
        self.document().setIndentWidth(1.6 * em)
        spacing, everything = QTextBlockFormat(), QTextCursor(self.document())
        spacing.setBottomMargin(0.6 * em)  # Qt leaves none if the font's size is in pixels.
        everything.select(QTextCursor.SelectionType.Document)
        everything.mergeBlockFormat(spacing)

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        return self._picture(QUrl(name).fileName(), self._picture_width)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        shape = (
            Qt.CursorShape.PointingHandCursor if self._picture_under(event) else Qt.CursorShape.ArrowCursor
        )
        self.viewport().setCursor(shape)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() is Qt.MouseButton.LeftButton and (name := self._picture_under(event)):
            self._enlarge(name)

    def _enlarge(self, name: str) -> None:
        """Show a picture in a dialog of its own, until the user closes that."""
        dialog = Dialog(self, self.accessibleName())
        picture = self._picture(name, round(ENLARGED_SHARE * self.window().width()))
        large = QLabel()
        large.setPixmap(QPixmap.fromImage(picture))
        dialog.lay_out(large, ok=False)
        dialog.accepted_by_user()

    def _note_place(self) -> None:
        bar = self.verticalScrollBar()
        self._share_read = bar.sliderPosition() / max(bar.maximum(), 1)

    def _return_to_place(self) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(round(self._share_read * bar.maximum()))

    def _picture_under(self, event: QMouseEvent) -> str:
        """Return the name of the picture under the pointer, or "" if there is none."""
        scrolled = QPointF(0, self.verticalScrollBar().value())
        return self.document().documentLayout().imageAt(event.position() + scrolled)

    def _picture(self, name: str, width: int) -> QImage:
        """Load a picture at this width, as sharp as the screen allows."""
        ratio = self.devicePixelRatio()
        image = QImage.fromData(_read(name))
        image = image.scaledToWidth(round(width * ratio), Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(ratio)
        return image


def _read(name: str) -> bytes:
    return files("gdviz.resources").joinpath(f"help/{name}").read_bytes()
