"""In the hall, a page that is only a picture covers all else, so nothing under it has to move."""

from contextlib import suppress

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtWidgets import QWidget

from gdviz.app.playback.lesson_player import LessonPlayer
from gdviz.app.state.task import Task
from gdviz.app.system.threads import background_jobs
from gdviz.app.widgets.painted import Painted
from gdviz.errors import InputError
from gdviz.lessons.page import Layout, PagePicture
from gdviz.lessons.slide import Slide
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.slides.picture import paint_picture, prepare_picture
from gdviz.text.typesetting.markup import Text

BESIDE_THE_PICTURE = "#000000"  # A projector throws no light there.
REST_MS = 100  # The next picture is prepared once this one has had so long to reach the screen.


class FullPicture(Painted):
    """The FullPicture also prepares the next page's picture, so that turning to it is instant."""

    def __init__(self, parent: QWidget, lesson_player: LessonPlayer) -> None:
        super().__init__()
        self._lesson_player = lesson_player
        self._picture: PagePicture | None = None
        self._jobs = background_jobs(self)
        self._rest = QTimer(self, singleShot=True, interval=REST_MS)
        self._rest.timeout.connect(lambda: self._jobs.overtake(self._prepare_next()))
        self.setParent(parent)
        self.hide()

    def show_slide(self, slide: Slide[Text] | None) -> None:
        if slide is None or not self.style_.presenting:
            self.hide()
            return
        self._rest.start()
        self.setVisible(slide.layout is Layout.PICTURE)
        if (slide.picture, slide.picture_words) != (self._picture, self.accessibleName()):
            self._picture = slide.picture
            self.setAccessibleName(slide.picture_words)
            self.update()

    def draw(self, canvas: Canvas) -> None:
        canvas.rectangle(canvas.bounds, BESIDE_THE_PICTURE)
        if self._picture:
            paint_picture(canvas, self._picture, canvas.bounds)

    async def _prepare_next(self) -> None:
        if (upcoming := self._lesson_player.upcoming) is None:
            return
        lesson, index, _ = upcoming
        page, area, ratio = lesson.pages[index], QRectF(self.rect()), self.devicePixelRatio()
        if page.layout is Layout.PICTURE and (picture := page.picture):
            with suppress(InputError):  # Painting it will say what is wrong.
                await Task(lambda _: prepare_picture(picture, area, ratio))
