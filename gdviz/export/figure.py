"""A Figure is a frame with the words that go with it. It can be painted at any size."""

from dataclasses import dataclass
from typing import Self

from PySide6.QtGui import QImage, QPainter

from gdviz.analysis.frame import Frame
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.lessons.frames import open_lesson_page
from gdviz.lessons.page import Lesson
from gdviz.lessons.slide import Slide, slide_at
from gdviz.render.figure_page import FigurePage, Size
from gdviz.render.theme.colours import THEMES

MOST_PIXELS = 150_000_000


@dataclass(frozen=True)
class Figure:
    """A Figure says what one exported picture shows, and in which theme."""

    frame: Frame
    theme: str
    slide: Slide[str] | None = None
    is_bare: bool = False  # If so, it has only the panels, without the slide's words and the readout.
    is_preview: bool = False  # If so, it is laid out as it would be presented.

    @classmethod
    def of_lesson(cls, lesson: Lesson, index: int, beat: int, theme: str) -> Self:
        """Return the figure of a lesson's page at one of its beats."""
        return cls(open_lesson_page(lesson.pages[index], beat).frame, theme, slide_at(lesson, index, beat))

    def blank_page(self, size: Size) -> FigurePage:
        """Return a page in this figure's style, on which any frame can be shown."""
        return FigurePage(size, THEMES[self.theme], is_bare=self.is_bare, is_preview=self.is_preview)

    def laid_out(self, size: Size) -> FigurePage:
        """Return a page that shows this figure, and is ready to be painted."""
        page = self.blank_page(size)
        page.show(self.frame, self.slide)
        return page

    def image(self, size: Size) -> QImage:
        if size[0] * size[1] > MOST_PIXELS:
            raise InputError(tr("A picture can have 150 million pixels at most."))
        image = QImage(*size, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            self.laid_out(size).paint(painter)
        return image
