"""On the lecturer's own screen: what the class sees, the next beat, the notes and a clock."""

import time

from PySide6.QtCore import QRectF, QSizeF, Qt, QTime, QTimer
from PySide6.QtGui import QMouseEvent, QPixmap, QResizeEvent, QScreen
from PySide6.QtWidgets import QWidget

from gdviz.app.appearance.appearance import Appearance
from gdviz.app.export.thumbnails import Thumbnails
from gdviz.app.playback.lesson_player import LessonPlayer
from gdviz.app.state.editor import Editor
from gdviz.app.state.workspace import Workspace
from gdviz.app.system.safety_net import contained
from gdviz.app.widgets.painted import Painted
from gdviz.i18n import tr
from gdviz.lessons.captions import filled
from gdviz.lessons.own_words import in_language
from gdviz.lessons.slide import page_name
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import CENTRE, RIGHT
from gdviz.render.paragraphs.layout import paragraph
from gdviz.render.theme.style import THEMES, Style
from gdviz.text.typesetting.markup import Text

REST_MS = 250  # the class's screen comes first
NOTE_SIZES = 1.5, 1.3, 1.1, 0.9, 0.75, 0.6


class SpeakerView(Painted):
    """It never takes the focus, so the clicker goes on working. A click on the next beat goes there."""

    def __init__(
        self,
        window: QWidget,
        workspace: Workspace,
        editor: Editor,
        lesson_player: LessonPlayer,
        appearance: Appearance,
    ) -> None:
        super().__init__()
        self._window, self._workspace, self._editor = window, workspace, editor
        self._lesson_player, self._appearance = lesson_player, appearance
        self._now, self._next = QPixmap(), QPixmap()
        self._thumbnails = Thumbnails(workspace, self)
        self._next_shows: object = None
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
        """None puts it away."""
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
        if self.isVisible():
            self._rest.start()

    def draw(self, canvas: Canvas) -> None:
        em, theme, (now, following, notes) = canvas.em, canvas.theme, self._areas()
        minutes, seconds = divmod(int(time.monotonic() - self._began), 60)
        y, right = 1.8 * em, self.width() - em
        clock = canvas.text(
            QTime.currentTime().toString("HH:mm"), (right, y), theme.ink, RIGHT, size=2, bold=True
        )
        spent = canvas.text(
            f"{minutes}:{seconds:02}", (clock.left() - 1.5 * em, y), theme.muted, RIGHT, size=2
        )
        canvas.text(self._heading, (em, y), theme.accent, size=1.2, bold=True, room=spent.left() - 2 * em)
        for title, picture, area in (
            (tr("On the screen"), self._now, now),
            (tr("Next"), self._next, following),
        ):
            canvas.text(title, (area.left(), area.top() - 0.9 * em), theme.muted)
            size = QSizeF(picture.size()).scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio)
            canvas.image(picture.toImage(), QRectF(area.topLeft(), size))
        if self._next.isNull() and self._next_shows:
            canvas.text(tr("The end"), following.center().toTuple(), theme.muted, CENTRE, size=1.5)
        tried = [paragraph(self._notes, notes.width(), round(size * em)) for size in NOTE_SIZES]
        fitting = next((each for each in tried if each.height <= notes.height()), tried[-1])
        fitting.paint(canvas, notes.left(), notes.top(), theme.ink)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.style_ = Style(THEMES["dark"], max(self.height() // 42, 8))
        self.refresh()

    @contained()
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._areas()[1].contains(event.position()):
            self._lesson_player.advance()

    def _areas(self) -> tuple[QRectF, QRectF, QRectF]:
        """Of this beat, the next one, and the notes."""
        em = self.style_.em
        width = (self.width() - 3 * em) / 2
        now = QRectF(em, 5 * em, width, min(width * 9 / 16, self.height() / 2))
        notes = QRectF(em, now.bottom() + em, self.width() - 2 * em, self.height() - now.bottom() - 2 * em)
        return now, now.translated(width + em, 0), notes

    @contained()
    def _catch_up(self) -> None:
        work, workspace, upcoming = self._editor.work, self._workspace, self._lesson_player.upcoming
        if work.place is None or not self.isVisible():
            return
        room, theme = (self._areas()[0].size() * self.devicePixelRatio()).toSize(), self._appearance.theme
        size = self._window.size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        beat = tr("beat {number} of {count}", number=work.beat + 1, count=len(work.page.beats))
        self._heading = f"{page_name(work.lesson, work.place.page)}  ·  {beat}"
        notes = in_language(work.page.notes, work.page)
        self._notes = filled(notes, workspace.analysis, workspace.playhead.step, translate=False)
        self._now = self._window.grab().scaled(
            size, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        )
        if self._next_shows != (upcoming, size, theme):
            picture = self._thumbnails.picture(*upcoming, theme, size) if upcoming else QPixmap()
            if picture is None:
                self._rest.start()
            else:
                self._next, self._next_shows = picture, (upcoming, size, theme)
        self.update()
