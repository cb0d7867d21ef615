"""This module fills the lecturer's own screen: what the class sees, the next beat, the notes and a clock."""

import time
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt, QTime, QTimer
from PySide6.QtGui import QMouseEvent, QPixmap, QResizeEvent, QScreen
from PySide6.QtWidgets import QWidget

from gdviz.app.appearance.appearance import Appearance
from gdviz.app.export.thumbnails import Thumbnails
from gdviz.app.playback.lesson_player import LessonPlayer
from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.app.state.workspace import Workspace
from gdviz.app.system.safety_net import contained
from gdviz.app.widgets.painted import Painted
from gdviz.i18n import tr
from gdviz.lessons.captions import filled
from gdviz.lessons.doubts import without_doubted
from gdviz.lessons.own_words import in_language
from gdviz.lessons.slide import page_name
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import CENTRE, RIGHT
from gdviz.render.paragraphs.layout import paragraph
from gdviz.render.theme.colours import THEMES
from gdviz.render.theme.style import Style
from gdviz.text.typesetting.markup import Text

REST_MS = 250  # The view catches up this long after a change, since the class's screen comes first.
NOTE_SIZES = 1.5, 1.3, 1.1, 0.9, 0.75, 0.6  # The notes get the largest of these sizes, in ems, that fits.
EMS_IN_HEIGHT = 42
SMALLEST_EM = 8


class _Areas(NamedTuple):
    """The speaker's view shows this beat, the next one and the notes in these rectangles."""

    now: QRectF
    next: QRectF
    notes: QRectF


class SpeakerView(Painted):
    """The SpeakerView is a second window, in which a click on the next beat goes there.

    It never takes the focus, so the clicker goes on working.
    """

    def __init__(
        self,
        window: QWidget,
        workspace: Workspace,
        keeper: WorkKeeper,
        lesson_player: LessonPlayer,
        appearance: Appearance,
    ) -> None:
        super().__init__()
        self._window = window
        self._workspace = workspace
        self._keeper = keeper
        self._lesson_player = lesson_player
        self._appearance = appearance
        self._picture_now = QPixmap()
        self._next_picture = QPixmap()
        self._thumbnails = Thumbnails(workspace, self)
        self._next_picture_key: object = None  # It says what the next picture was drawn from.
        self._heading = ""
        self._notes: Text = ()
        self._began = time.monotonic()
        self._rest = QTimer(self, singleShot=True, interval=REST_MS)
        self._rest.timeout.connect(self._catch_up)
        self._clock = QTimer(self, interval=1000)
        self._clock.timeout.connect(self.update)
        self.setParent(window, Qt.WindowType.Window | Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setWindowTitle(tr("Presenter's view"))

    def show_on(self, screen: QScreen | None) -> None:
        """Fill this screen with the view. With None, put the view away."""
        if screen is None:
            self._clock.stop()
            self.hide()
        elif not self.isVisible() or self.screen() is not screen:
            self._began = time.monotonic()
            self.setScreen(screen)
            self.setGeometry(screen.geometry())
            self.setWindowState(Qt.WindowState.WindowFullScreen)
            self.show()
            self._window.activateWindow()
            self._clock.start()
            self.refresh()

    def refresh(self) -> None:
        """Catch up with the main window, once that has been at rest for a moment."""
        if self.isVisible():
            self._rest.start()

    def draw(self, canvas: Canvas) -> None:
        areas = self._areas()
        self._draw_top_line(canvas)
        _draw_picture(canvas, tr("On the screen"), self._picture_now, areas.now)
        _draw_picture(canvas, tr("Next"), self._next_picture, areas.next)
        if self._next_picture.isNull() and self._next_picture_key:
            canvas.text(tr("The end"), areas.next.center().toTuple(), canvas.theme.muted, CENTRE, size=1.5)
        self._draw_notes(canvas, areas.notes)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.style_ = Style(THEMES["dark"], max(self.height() // EMS_IN_HEIGHT, SMALLEST_EM))
        self.refresh()

    @contained()
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._areas().next.contains(event.position()):
            self._lesson_player.advance()

    def _draw_top_line(self, canvas: Canvas) -> None:
        """Write, from the right, the time of day, the time since the lecture began, and the heading."""
        em, theme = canvas.em, canvas.theme
        y = 1.8 * em
        time_of_day = QTime.currentTime().toString("HH:mm")
        clock = canvas.text(time_of_day, (self.width() - em, y), theme.ink, RIGHT, size=2, bold=True)
        minutes, seconds = divmod(int(time.monotonic() - self._began), 60)
        time_spent = f"{minutes}:{seconds:02}"
        spent = canvas.text(time_spent, (clock.left() - 1.5 * em, y), theme.muted, RIGHT, size=2)
        canvas.text(self._heading, (em, y), theme.accent, size=1.2, bold=True, room=spent.left() - 2 * em)

    def _draw_notes(self, canvas: Canvas, area: QRectF) -> None:
        tried = [paragraph(self._notes, area.width(), round(size * canvas.em)) for size in NOTE_SIZES]
        fitting = next((each for each in tried if each.height <= area.height()), tried[-1])
        fitting.paint(canvas, area.left(), area.top(), canvas.theme.ink)

    def _areas(self) -> _Areas:
        """Place two 16:9 pictures side by side under the top line, and the notes under those."""
        em = self.style_.em
        width = (self.width() - 3 * em) / 2
        now = QRectF(em, 5 * em, width, min(width * 9 / 16, self.height() / 2))
        notes = QRectF(em, now.bottom() + em, self.width() - 2 * em, self.height() - now.bottom() - 2 * em)
        return _Areas(now=now, next=now.translated(width + em, 0), notes=notes)

    @contained()
    def _catch_up(self) -> None:
        """Take the heading, the notes and both pictures afresh."""
        work, workspace = self._keeper.work, self._workspace
        if work.place is None or not self.isVisible():
            return
        room = (self._areas().now.size() * self.devicePixelRatio()).toSize()
        size = self._window.size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        beat = tr("beat {number} of {count}", number=work.beat + 1, count=len(work.page.beats))
        self._heading = f"{page_name(work.lesson, work.place.page)}  ·  {beat}"
        notes = in_language(without_doubted(work.page).notes, work.page)
        self._notes = filled(notes, workspace.analysis, workspace.playhead.step, translate=False)
        self._picture_now = self._window.grab().scaled(
            size, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        )
        self._renew_next_picture(size)
        self.update()

    def _renew_next_picture(self, size: QSize) -> None:
        """Get the picture of the next beat, unless it is the same. After the last beat, it is empty."""
        upcoming, theme = self._lesson_player.upcoming, self._appearance.theme
        key = upcoming, size, theme
        if key == self._next_picture_key:
            return
        picture = self._thumbnails.picture(*upcoming, theme, size) if upcoming else QPixmap()
        if picture is None:  # It is not ready yet.
            self._rest.start()
        else:
            self._next_picture = picture
            self._next_picture_key = key


def _draw_picture(canvas: Canvas, title: str, picture: QPixmap, area: QRectF) -> None:
    """Draw a picture as large as fits in an area, with a title above it."""
    canvas.text(title, (area.left(), area.top() - 0.9 * canvas.em), canvas.theme.muted)
    size = QSizeF(picture.size()).scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio)
    canvas.image(picture.toImage(), QRectF(area.topLeft(), size))
