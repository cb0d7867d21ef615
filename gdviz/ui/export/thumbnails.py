"""Small pictures of a lesson's pages."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QPainter, QPixmap

from gdviz.analysis.analysis import Analysis
from gdviz.scene.page import Lesson
from gdviz.text.slide import slide_at
from gdviz.ui.export.figure import Figure
from gdviz.ui.theme.style import THEMES

BETWEEN_MS = 10  # two thumbnails, so that the window has its turn


def preview(
    lesson: Lesson, index: int, beat: int, theme: str, size: QSize, known: Analysis | None
) -> QPixmap:
    figure = Figure(
        lesson.pages[index], theme, slide_at(lesson, index, beat), beat=beat, known=known, is_preview=True
    )
    picture = QPixmap(figure.image((max(size.width(), 1), max(size.height(), 1))))
    with QPainter(picture) as painter:
        painter.setPen(THEMES[theme].border)
        painter.drawRect(picture.rect().adjusted(0, 0, -1, -1))
    return picture


def thumbnail(lesson: Lesson, index: int, theme: str, size: QSize, known: Analysis | None = None) -> QIcon:
    """Of the page as it ends."""
    picture = preview(lesson, index, len(lesson.pages[index].beats) - 1, theme, size, known)
    icon = QIcon(picture)
    icon.addPixmap(picture, QIcon.Mode.Selected)  # or it would be tinted
    return icon
