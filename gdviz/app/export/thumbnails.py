"""This module makes small pictures of a lesson's pages, without stalling the window."""

import time

from PySide6.QtCore import QObject, QSize
from PySide6.QtGui import QIcon, QPainter, QPixmap

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.page_analyses import PageScenes
from gdviz.app.state.task import Task
from gdviz.app.state.workspace import Workspace
from gdviz.app.system.threads import background_jobs
from gdviz.errors import InputError
from gdviz.export.figure import Figure
from gdviz.lessons.frames import open_lesson_page, scenes_of
from gdviz.lessons.page import Lesson
from gdviz.lessons.slide import slide_at
from gdviz.render.theme.colours import THEMES

BETWEEN_MS = 10  # The window has its turn for so long between two thumbnails.
HURRY = 0.04  # A thumbnail shows as much of a long run as so many seconds can compute.
SLOW = 0.02  # A figure that took more seconds than these to work out is painted on the next call.


class Thumbnails:
    """Thumbnails does slow work in a task or in turns. Until it is done a picture is None, so ask again."""

    def __init__(self, workspace: Workspace, owner: QObject) -> None:
        self._workspace, self._jobs = workspace, background_jobs(owner)
        self._asked: PageScenes | None = None  # These are the last scenes that needed a task.
        self._analyses: list[Analysis] | None = None  # They have these, once the task is over.
        self._unpainted: tuple[object, Figure] | None = None

    def picture(self, lesson: Lesson, index: int, beat: int, theme: str, size: QSize) -> QPixmap | None:
        if (figure := self._figure(lesson, index, beat, theme)) is None:
            return None
        picture = QPixmap(figure.image((max(size.width(), 1), max(size.height(), 1))))
        with QPainter(picture) as painter:
            painter.setPen(THEMES[theme].border)
            painter.drawRect(picture.rect().adjusted(0, 0, -1, -1))
        return picture

    def icon(self, lesson: Lesson, index: int, theme: str, size: QSize) -> QIcon | None:
        """Return the thumbnail of a page as it ends."""
        picture = self.picture(lesson, index, len(lesson.pages[index].beats) - 1, theme, size)
        if picture is None:
            return None
        icon = QIcon(picture)
        icon.addPixmap(picture, QIcon.Mode.Selected)  # Otherwise it would be tinted.
        return icon

    def _figure(self, lesson: Lesson, index: int, beat: int, theme: str) -> Figure | None:
        wanted, page = (lesson, index, beat, theme), lesson.pages[index]
        unpainted, self._unpainted = self._unpainted, None
        if unpainted and unpainted[0] == wanted:
            return unpainted[1]
        if (known := self._known(scenes_of(page, beat, None))) is None:
            return None
        began = time.perf_counter()
        frame = open_lesson_page(page, beat, known=known, seconds=HURRY).frame
        figure = Figure(frame, theme, slide_at(lesson, index, beat), is_preview=True)
        if time.perf_counter() - began < SLOW:
            return figure
        self._unpainted = wanted, figure
        return None

    def _known(self, scenes: PageScenes) -> list[Analysis] | None:
        """Return analyses from which those of the scenes are quickly made, or None while a task is at it."""
        on_screen = [self._workspace.analysis]
        if not scenes.is_laborious(on_screen):
            return on_screen
        if scenes != self._asked:
            self._asked, self._analyses = scenes, None
            self._jobs.overtake(self._analyse(scenes, on_screen))
        analyses, self._analyses = self._analyses, None
        if analyses is not None:
            self._asked = None  # A large table must not be kept for long.
        return analyses

    async def _analyse(self, scenes: PageScenes, known: list[Analysis]) -> None:
        try:
            made = await Task(lambda _: scenes.analysed(known))
            self._analyses = made.all
        except InputError:  # Making the figure will raise it again, for whoever asked.
            self._analyses = known
