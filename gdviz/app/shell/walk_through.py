"""The illustrated walk-throughs, which are Markdown files in resources/help."""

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

SHARE = 0.25  # of the window's width
SHARE_BELOW = 0.27  # of its height
EDITOR_NEEDS = 72  # ems across, with the controls and the page


class WalkThrough(QFrame):
    """Along an edge of the window. It covers nothing, and leaves the keys to the window."""

    def __init__(self, window: QWidget, name: str, close: Callable[[], object]) -> None:
        super().__init__(window)
        self.name = name
        self.reader = Reader(_read(tr("{name}.md", name=name)).decode())  # each language names its own file
        self.setProperty("role", "card")
        self.setLayout(column(row(None, button(tr("Close"), close, "link")), self.reader, gap=0, margin=0.3))
        self.lower()  # under the ink and the other covers
        self.show()

    def fit_to_window(self, style_for: Callable[[QSize], Style], is_writing: bool) -> QMargins:
        """At the right, or below if that would crush the page being written. Returns the room it takes."""
        whole = self.window().size()
        width, height = round(whole.width() * SHARE), round(whole.height() * SHARE_BELOW)
        em, rest = style_for(whole).em, whole - QSize(width, 0)
        self.setStyleSheet(f"* {{ font-size: {em}px; }}")
        self.reader.set_out(em, width - 3 * em)
        if is_writing and rest.width() < EDITOR_NEEDS * style_for(rest).em:
            self.setGeometry(0, whole.height() - height, whole.width(), height)
            return QMargins(0, 0, 0, height)
        self.setGeometry(rest.width(), 0, width, whole.height())
        return QMargins(0, 0, width, 0)


class Reader(QTextBrowser):
    def __init__(self, markdown: str) -> None:
        super().__init__()
        self._markdown, self._em, self._picture_width = markdown, 0, 0
        named(self, markdown.partition("\n")[0].strip("# \r"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        # Qt lays the text out afresh for any new size or style, which would lose the reader's place.
        self._share_read = 0.0
        bar = self.verticalScrollBar()
        bar.actionTriggered.connect(self._note_place)
        bar.rangeChanged.connect(self._return_to_place)

    def set_out(self, em: int, picture_width: int) -> None:
        if (em, picture_width) == (self._em, self._picture_width):
            return
        self._em, self._picture_width = em, picture_width
        self.clear()  # and with it the pictures of the old width
        self.setMarkdown(self._markdown)
        self.document().setDocumentMargin(em / 2)
        self.document().setIndentWidth(1.6 * em)
        spacing, everything = QTextBlockFormat(), QTextCursor(self.document())
        spacing.setBottomMargin(0.6 * em)  # Qt leaves none if the font's size is in pixels
        everything.select(QTextCursor.SelectionType.Document)
        everything.mergeBlockFormat(spacing)

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        return self._picture(QUrl(name).fileName(), self._picture_width)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        shapes = Qt.CursorShape
        self.viewport().setCursor(shapes.PointingHandCursor if self._under(event) else shapes.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() is Qt.MouseButton.LeftButton and (name := self._under(event)):
            dialog, large = Dialog(self, self.accessibleName()), QLabel()
            large.setPixmap(QPixmap.fromImage(self._picture(name, round(0.7 * self.window().width()))))
            dialog.lay_out(large, ok=False)
            dialog.accepted_by_user()

    def _note_place(self) -> None:
        bar = self.verticalScrollBar()
        self._share_read = bar.sliderPosition() / max(bar.maximum(), 1)

    def _return_to_place(self) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(round(self._share_read * bar.maximum()))

    def _under(self, event: QMouseEvent) -> str:
        """The name of the picture there, if any."""
        scrolled = QPointF(0, self.verticalScrollBar().value())
        return self.document().documentLayout().imageAt(event.position() + scrolled)

    def _picture(self, name: str, width: int) -> QImage:
        ratio = self.devicePixelRatio()
        image = QImage.fromData(_read(name))
        image = image.scaledToWidth(round(width * ratio), Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(ratio)
        return image


def _read(name: str) -> bytes:
    return files("gdviz.resources").joinpath(f"help/{name}").read_bytes()
