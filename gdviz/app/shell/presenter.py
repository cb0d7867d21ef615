"""This module takes the window into full screen for a class, and back."""

from PySide6.QtCore import QByteArray, QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QMouseEvent, QScreen
from PySide6.QtWidgets import QWidget

from gdviz.app.shell.covers import BlankScreen, Spotlight
from gdviz.app.shell.ink import Ink, Tool
from gdviz.app.system.awake import Release, keep_awake
from gdviz.files.preferences import Preferences

STATE_SETTLES_MS = 700


class Presenter(QObject):
    """The Presenter fills a chosen display with the window, and owns the ink and the other covers."""

    changed = Signal()

    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        super().__init__(window)
        self._window = window
        self._preferences = preferences
        self.is_active = False
        self.shows_controls = False  # In a lesson or in the hall, the user has asked for them.
        self.windowed_geometry = QByteArray()
        self._screen: QScreen | None = None  # The class sees this one.
        self._release: Release | None = None
        # The system passes through other states on its way to full screen, so its state is read later.
        self.state_check = QTimer(self, singleShot=True, interval=STATE_SETTLES_MS)
        self.state_check.timeout.connect(self._follow_the_system)
        self.blank_screen = BlankScreen(window)
        self.spotlight = Spotlight(window)
        self.ink = Ink(window)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.screenRemoved.connect(self._on_screen_removed)

    def screen(self) -> QScreen:
        """Return the screen to present on. Unless one is chosen, a second screen is the projector."""
        screens = [self._window.screen(), *QGuiApplication.screens()]
        for screen in screens:
            if screen.name() == self._preferences.display:
                return screen
        for screen in screens:
            if screen is not QGuiApplication.primaryScreen():
                return screen
        return screens[0]

    def speakers_screen(self) -> QScreen | None:
        """Return a screen that the class does not see, if the speaker's view should be on one now."""
        if not (self.is_active and self._screen and self._preferences.speaker_view):
            return None
        others = (screen for screen in QGuiApplication.screens() if screen is not self._screen)
        return next(others, None)

    def toggle_speaker_view(self) -> None:
        self._preferences.speaker_view = not self._preferences.speaker_view
        self.changed.emit()

    def choose(self, screen: QScreen) -> None:
        """Present on this screen from here on, and move there if a presentation is under way."""
        self._preferences.display = screen.name()
        if self.is_active:
            self.stop()
            self.start()

    def start(self) -> None:
        if self.is_active:
            return
        window = self._window
        self._screen = self.screen()
        self.is_active = True
        self.shows_controls = False
        self.windowed_geometry = window.saveGeometry()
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
        if not self.is_active:
            return
        self.is_active = False
        self.shows_controls = False
        self.let_sleep()
        self.blank_screen.hide()
        self.spotlight.hide()
        self.ink.take(None)
        self.ink.wipe()
        for watched in self._watched():
            watched.removeEventFilter(self)
        self._window.showNormal()
        self._window.restoreGeometry(self.windowed_geometry)  # Qt keeps it on a screen that exists.
        self.changed.emit()

    def let_sleep(self) -> None:
        """Let the system turn the screen off again when it is idle."""
        if release := self._release:
            self._release = None
            release()

    def toggle_blank(self) -> None:
        self.blank_screen.setGeometry(self._window.rect())
        self.blank_screen.setVisible(not self.blank_screen.isVisible())
        self.blank_screen.raise_()

    def take(self, tool: Tool) -> None:
        """Pick up the pen or the highlighter, or put it down if it is in hand already."""
        self.ink.take(tool)
        self.ink.raise_()

    def fit_to_window(self) -> None:
        for cover in (self.blank_screen, self.ink):
            cover.setGeometry(self._window.rect())

    def toggle_what_if(self) -> None:
        self.shows_controls = not self.shows_controls
        self.changed.emit()

    def toggle_spotlight(self) -> None:
        self._preferences.spotlight = not self._preferences.spotlight
        self.spotlight.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Notice a change of the window's state, move the spotlight, and keep tooltips off the picture."""
        if event.type() is QEvent.Type.WindowStateChange:
            self.state_check.start()
        if isinstance(event, QMouseEvent) and watched.isWindowType() and self._wants_spotlight():
            self.spotlight.follow(event)
        return event.type() is QEvent.Type.ToolTip

    def _wants_spotlight(self) -> bool:
        return self._preferences.spotlight and not (self.blank_screen.isVisible() or self.ink.tool)

    def _watched(self) -> list[QObject]:
        """Return the objects whose events are filtered during a presentation."""
        with_tips = [widget for widget in self._window.findChildren(QWidget) if widget.toolTip()]
        return [self._window, self._window.windowHandle(), *with_tips]

    def _follow_the_system(self) -> None:
        """Stop presenting if the user has left full screen in one of the system's own ways."""
        if not (self._window.isFullScreen() or self._window.isMinimized()):
            self.stop()

    def _on_screen_removed(self, screen: QScreen) -> None:
        if screen is self._screen:
            self._screen = None
            QTimer.singleShot(0, self, self.stop)  # By then Qt has moved the window off that screen.
        elif self.is_active:  # The speaker's view must not be moved in front of the class.
            self.changed.emit()
