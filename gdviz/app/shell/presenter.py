"""Presenting: full screen on a chosen display, ink, a blank screen, and a highlight around the pointer."""

from PySide6.QtCore import QByteArray, QEvent, QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QGuiApplication, QMouseEvent, QPainter, QPaintEvent, QPen, QScreen
from PySide6.QtWidgets import QWidget

from gdviz.app.shell.ink import Ink, Tool
from gdviz.app.system.awake import Release, keep_awake
from gdviz.files.preferences import Preferences

SPOTLIGHT_RESTS_MS = 2_500
STATE_SETTLES_MS = 700


class Presenter(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._preferences = window, preferences
        self.active = self.what_if = False
        self.windowed_geometry = QByteArray()
        self._screen: QScreen | None = None
        self._release: Release | None = None
        # The system passes through other states on its way to full screen, so the answer waits.
        self.state_check = QTimer(self, singleShot=True, interval=STATE_SETTLES_MS)
        self.state_check.timeout.connect(self._follow_the_system)
        self.blank_screen = Curtain(window)
        self.spotlight = Spotlight(window)
        self.ink = Ink(window)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.screenRemoved.connect(self._on_screen_removed)

    def screen(self) -> QScreen:
        """Unless one is chosen, the projector is taken to be a screen other than the main one."""
        screens = self._window.screen(), *QGuiApplication.screens()
        chosen = (screen for screen in screens if screen.name() == self._preferences.display)
        others = (screen for screen in screens if screen is not QGuiApplication.primaryScreen())
        return next(chosen, next(others, screens[0]))

    def speakers_screen(self) -> QScreen | None:
        """While presenting, another than the class's."""
        others = (screen for screen in QGuiApplication.screens() if screen is not self._screen)
        return next(others, None) if self.active and self._screen and self._preferences.speaker_view else None

    def toggle_speaker_view(self) -> None:
        self._preferences.speaker_view = not self._preferences.speaker_view
        self.changed.emit()

    def choose(self, screen: QScreen) -> None:
        self._preferences.display = screen.name()
        if self.active:
            self.stop()
            self.start()

    def start(self) -> None:
        if self.active:
            return
        window, self._screen = self._window, self.screen()
        self.active, self.windowed_geometry = True, window.saveGeometry()
        if self._screen is not window.screen():
            window.showNormal()
            window.setScreen(self._screen)
            window.move(self._screen.geometry().topLeft())
        window.showFullScreen()
        self._release = keep_awake()
        for watched in self._watched():
            watched.installEventFilter(self)
        self.changed.emit()

    def stop(self) -> None:
        if not self.active:
            return
        self.active = self.what_if = False
        self.let_sleep()
        self.blank_screen.hide()
        self.spotlight.hide()
        self.ink.take(None)
        self.ink.wipe()
        for watched in self._watched():
            watched.removeEventFilter(self)
        self._window.showNormal()
        self._window.restoreGeometry(self.windowed_geometry)  # which Qt keeps on a screen that exists
        self.changed.emit()

    def let_sleep(self) -> None:
        if release := self._release:
            self._release = None
            release()

    def toggle_blank(self) -> None:
        self.blank_screen.setGeometry(self._window.rect())
        self.blank_screen.setVisible(not self.blank_screen.isVisible())
        self.blank_screen.raise_()

    def take(self, tool: Tool) -> None:
        self.ink.take(tool)
        self.ink.raise_()

    def fit_to_window(self) -> None:
        for cover in (self.blank_screen, self.ink):
            cover.setGeometry(self._window.rect())

    def toggle_what_if(self) -> None:
        self.what_if = not self.what_if
        self.changed.emit()

    def toggle_spotlight(self) -> None:
        self._preferences.spotlight = not self._preferences.spotlight
        self.spotlight.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.WindowStateChange:
            self.state_check.start()
        if (
            isinstance(event, QMouseEvent)
            and watched.isWindowType()
            and self._preferences.spotlight
            and not (self.blank_screen.isVisible() or self.ink.tool)
        ):
            self.spotlight.follow(event)
        return event.type() is QEvent.Type.ToolTip  # it would cover the picture

    def _watched(self) -> list[QObject]:
        with_tips = (widget for widget in self._window.findChildren(QWidget) if widget.toolTip())
        return [self._window, self._window.windowHandle(), *with_tips]

    def _follow_the_system(self) -> None:
        """It has its own ways to leave full screen."""
        if not (self._window.isFullScreen() or self._window.isMinimized()):
            self.stop()

    def _on_screen_removed(self, screen: QScreen) -> None:
        if screen is self._screen:
            self._screen = None
            QTimer.singleShot(0, self, self.stop)  # once Qt has moved the window off it
        elif self.active:  # the presenter's view must not be moved in front of the class
            self.changed.emit()


class Curtain(QWidget):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.black)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()


class Spotlight(QWidget):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._rest = QTimer(self, singleShot=True, interval=SPOTLIGHT_RESTS_MS)
        self._rest.timeout.connect(self.hide)
        self.hide()

    def follow(self, event: QMouseEvent) -> None:
        radius, at = self.window().height() // 22, event.position().toPoint()
        self.setGeometry(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius)
        if not self.isVisible():
            self.show()
            self.raise_()
        self._rest.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        rim = self.width() / 20
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(230, 159, 0, 220), rim))
            painter.setBrush(QColor(255, 214, 0, 60))
            painter.drawEllipse(QRectF(self.rect()).adjusted(rim, rim, -rim, -rim))
