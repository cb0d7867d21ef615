"""The main window: it owns the parts, and passes each change on to what must show it."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import QMargins, QMimeData, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog, QMainWindow, QMenuBar

from gdviz.app.appearance.appearance import Appearance
from gdviz.app.appearance.stylesheet import stylesheet
from gdviz.app.export.exports import Exports
from gdviz.app.lesson_editor.lesson_editor import LessonEditor
from gdviz.app.menus.menu_bar import command_table, menus
from gdviz.app.playback.lesson_player import LessonPlayer
from gdviz.app.playback.player import Player
from gdviz.app.shell.clicker import Clicker
from gdviz.app.shell.editor_dialogs import EditorDialogs
from gdviz.app.shell.file_actions import FileActions
from gdviz.app.shell.habits import Habits
from gdviz.app.shell.held_input import HeldInput
from gdviz.app.shell.hints import Hints
from gdviz.app.shell.main_area import MainArea
from gdviz.app.shell.overview import Overview
from gdviz.app.shell.presenter import Presenter
from gdviz.app.shell.progress import ProgressWatch
from gdviz.app.shell.recovery import Recovery
from gdviz.app.shell.saving import Saving
from gdviz.app.shell.speaker_view import SpeakerView
from gdviz.app.shell.walk_through import WalkThrough
from gdviz.app.shell.worker import Worker
from gdviz.app.state.editor import Editor
from gdviz.app.state.jobs import job
from gdviz.app.state.work import Part
from gdviz.app.state.workspace import Workspace
from gdviz.app.system.application import Application
from gdviz.app.system.home import home
from gdviz.app.system.safety_net import catch_unexpected, contained
from gdviz.app.system.threads import in_thread
from gdviz.app.system.tuning import favour_the_window
from gdviz.app.widgets.commands import Commands
from gdviz.app.widgets.field import Field
from gdviz.app.widgets.toast import Toast
from gdviz.edits.courses import with_course
from gdviz.files.preferences import load_preferences
from gdviz.i18n import tr
from gdviz.lessons.page import Page
from gdviz.render.theme.style import Style
from gdviz.reports import words
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import PanelName


class MainWindow(QMainWindow):
    finished = Signal()

    def __init__(self, theme: str | None = None, language: str | None = None) -> None:
        super().__init__()
        self.closed = self.is_writing = False
        self.preferences = load_preferences(home())
        self.appearance = Appearance(self.preferences, theme, language, self)
        self.workspace = Workspace(Page(with_course(sample_scene(), self.preferences.course)))
        self.jobs = self.workspace.jobs
        ProgressWatch(self, self.jobs, HeldInput(self, self.jobs))
        self._worker = Worker(self.workspace, self)
        self.editor = Editor(self.workspace, self.preferences.course)
        self.habits = Habits(self.preferences, self.editor)
        self.player = Player(self.workspace, self)
        self.lesson_player = LessonPlayer(self.workspace, self.editor, self.player)
        self.toast = Toast(self)
        self.presenter = Presenter(self, self.preferences)
        self.overview = Overview(self, self.workspace, self.lesson_player)
        self.speaker_view = SpeakerView(
            self, self.workspace, self.editor, self.lesson_player, self.appearance
        )
        self._clicker = Clicker(self, self.lesson_player, self._clicker_listens, self.toast)
        self.recovery = Recovery(self.editor, self)
        self.saving = Saving(self, self.workspace, self.editor, self.recovery, self.preferences, self.toast)
        self.file_actions = FileActions(
            self, self.workspace, self.editor, self.saving, self.recovery, self.preferences, self.toast
        )
        self.exports = Exports(
            self, self.workspace, self.lesson_player, self.editor, self.appearance, self.toast
        )
        self.dialogs = EditorDialogs(self, self.workspace, self.editor, self.file_actions)
        self._style: Style | None = None
        self._walk_through: WalkThrough | None = None
        self.setWindowIcon(QIcon(str(files("gdviz.resources") / "icon.svg")))
        self.setAcceptDrops(True)
        self.setMinimumSize(800, 560)
        if not self.restoreGeometry(self.preferences.geometry):
            self.resize(self.screen().availableSize() * 0.92)
        self._build()
        self._connect()

    def present_to_user(self, notes: Sequence[str]) -> None:
        """Show the window as the program's own: it answers for crashes, past and future."""
        catch_unexpected(self.toast.say)
        if isinstance(app := QApplication.instance(), Application):
            app.file_given.connect(self.take_file, Qt.ConnectionType.QueuedConnection)
        self.show()
        favour_the_window()
        if notes:
            self.toast.say(" ".join(notes))
        QTimer.singleShot(0, self, self.file_actions.offer_recovery)

    def hint_once(self) -> None:
        if not self.preferences.has_had_hints:
            self.preferences.has_had_hints = True
            Hints(self.main_area, self.workspace)

    def take_file(self, path: Path) -> None:
        if not self.closed:
            self._after_typing(lambda: self.file_actions.open(path))

    def set_writing(self, writing: bool) -> LessonEditor:
        """Open or close the lesson editor."""
        self.is_writing = writing
        self._restyle()
        if not writing:
            self.main_area.panel_grid.setFocus()
        return self.main_area.lesson_editor

    def show_walk_through(self, name: str | None) -> None:
        if self._walk_through:
            self._walk_through.hide()
            self._walk_through.deleteLater()
        self._walk_through = WalkThrough(self, name, lambda: self.show_walk_through(None)) if name else None
        self._restyle()

    def press_space(self) -> None:
        """Space plays, unless the user has tabbed to a button or a list."""
        focused = QApplication.focusWidget()  # these take the focus from Tab only
        if isinstance(focused, QAbstractButton):
            focused.click()
        elif isinstance(focused, QComboBox):
            focused.showPopup()
        else:
            self.player.toggle()

    def escape(self) -> None:
        if self.presenter.ink.tool:
            self.presenter.ink.take(None)
            self.commands.refresh()
        elif self.presenter.active:
            self.presenter.stop()
        elif self.workspace.pointer.adds_points:
            self.commands.actions["edit-points"].trigger()
        self.main_area.panel_grid.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        # Until now there was nothing to keep alive, and the first picture must be of the right scene.
        self.jobs.launch = in_thread

    @contained()
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.presenter.fit_to_window()
        self.overview.dismiss()
        self._fit_walk_through()
        if self._style != self._wanted_style():
            self._restyle()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        dropped = QMimeData()
        dropped.setUrls(event.mimeData().urls())
        dropped.setText(event.mimeData().text())
        # Later, or the program that it came from would hang while a question is asked here.
        QTimer.singleShot(0, self, lambda: self._after_typing(lambda: self.file_actions.receive(dropped)))

    @contained()
    def closeEvent(self, event: QCloseEvent) -> None:
        """Closing is a job, since saving first may take a while. The window stays until that job agrees."""
        if not self.closed:
            self.presenter.blank_screen.hide()
            self._after_typing(self._close_unless_work_is_lost)
        event.setAccepted(self.closed)

    @job
    async def _close_unless_work_is_lost(self) -> None:
        if self.closed or not await self.saving.may_discard(*Part):
            return
        self.closed = True
        self.player.stop()
        self._worker.stop()
        self.speaker_view.show_on(None)
        self.presenter.let_sleep()
        for dialog in self.findChildren(QDialog):
            dialog.reject()
        self.recovery.close()
        self.jobs.drop_all()
        self.habits.remember(
            self.presenter.windowed_geometry if self.presenter.active else self.saveGeometry()
        )
        self.close()  # again, if the event that asked for it was turned down while this job waited
        self.finished.emit()

    def _connect(self) -> None:
        self.workspace.edited.connect(self._on_edited)
        self.workspace.moved.connect(self._on_moved)
        self.workspace.viewpoints.changed.connect(self._on_reframed)
        self.workspace.refused.connect(self.toast.say)
        self.jobs.cancelled.connect(self._on_cancelled)
        self.recovery.failed.connect(self.toast.say)
        self.player.changed.connect(lambda: self.main_area.timeline.show_playing())
        self.lesson_player.changed.connect(self._on_beat)
        self.editor.changed.connect(self._on_work_changed)
        self.editor.told.connect(self.toast.say)
        self.workspace.loaded.connect(self.presenter.blank_screen.hide)
        self.workspace.loaded.connect(self.presenter.ink.wipe)
        self.workspace.loaded.connect(self.overview.dismiss)
        self.presenter.changed.connect(self._on_presenting)
        self.appearance.restyled.connect(self._restyle)
        # Later, since the menu that asked for it is among the things to be replaced.
        self.appearance.retranslated.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)

    def _build(self) -> None:
        self.commands = Commands(self, command_table(self), self._after_typing)
        self.main_area = MainArea(
            self.workspace,
            self.editor,
            self.player,
            self.lesson_player,
            self.commands,
            self.dialogs.take_sample,
            self.exports.panel_entries,
            self.appearance,
        )
        self.setCentralWidget(self.main_area)
        bar = QMenuBar(self)
        for menu in menus():
            bar.addMenu(self.commands.menu(menu, bar))
        self.setMenuBar(bar)
        self._restyle()
        self.main_area.panel_grid.setFocus()

    def _rebuild(self) -> None:
        """Every word changes with the language. The widgets hold no state, so they are simply made again."""
        self.dialogs.close()
        for action in self.commands.actions.values():
            self.removeAction(action)
        self.commands.deleteLater()
        self._build()
        self.main_area.lower()  # under the ink and the other covers
        if self._walk_through:
            self.show_walk_through(self._walk_through.name)

    def _after_typing(self, act: Callable[[], object]) -> None:
        """Take any value that is still being typed. Once every job is over, act, unless it was refused."""
        refusals: list[str] = []
        listening = ExitStack()
        listening.enter_context(self.workspace.refused.heard_by(refusals.append))
        field = self.focusWidget()  # any other has taken its value on losing the focus
        if isinstance(field, Field) and field.isModified():
            field.finish()
        self.dialogs.finish_typing()

        def act_unless_refused() -> None:
            listening.close()
            if not refusals:
                act()

        self.jobs.when_idle(act_unless_refused)

    def _clicker_listens(self) -> bool:
        return self.presenter.active and not (self.overview.isVisible() or QApplication.activePopupWidget())

    def _on_presenting(self) -> None:
        self.windowHandle().installEventFilter(self._clicker)  # again has no effect
        self._restyle()

    @property
    def _shows_editor(self) -> bool:
        return self.is_writing and not self.presenter.active

    def _fit_walk_through(self) -> None:
        pane = self._walk_through
        self.setContentsMargins(
            pane.fit_to_window(self._style_for, self._shows_editor) if pane else QMargins()
        )

    def _style_for(self, size: QSize, presenting: bool = False) -> Style:
        scale = self.preferences.text_scale
        return Style.for_window(self.appearance.theme, size.width(), size.height(), scale, presenting)

    def _wanted_style(self) -> Style:
        style = self._style_for(self.contentsRect().size(), self.presenter.active)
        return replace(style, slide=True) if self.lesson_player.active else style

    def _restyle(self) -> None:
        self._fit_walk_through()
        self._style = style = self._wanted_style()
        if (sheet := stylesheet(style)) != self.styleSheet():
            self.setStyleSheet(sheet)
        self.player.glides = style.presenting
        self.editor.set_presenting(style.presenting)
        self.menuBar().setVisible(not style.presenting)
        self.main_area.restyle(style, self.presenter.what_if, self._shows_editor)
        self._show_state()

    def _on_edited(self) -> None:
        self.main_area.refresh()
        self.dialogs.refresh()
        if not self.workspace.dragging:
            self._show_state()

    def _on_cancelled(self) -> None:
        self.toast.say(tr("Cancelled."))
        self._on_edited()  # a control may still show the value that was asked for

    def _on_work_changed(self) -> None:
        if self._style != self._wanted_style():
            self._restyle()
        self.main_area.show_words()
        self.main_area.refresh_editor()
        self.main_area.sidebar.course.refresh()
        self._show_state()
        self.recovery.schedule()

    def _on_moved(self) -> None:
        self.main_area.advance()
        self.dialogs.advance()
        self.speaker_view.refresh()
        self.commands.refresh(["delete-point", "quiz"])

    def _on_reframed(self, panel: PanelName) -> None:
        self.main_area.panel_grid.reframe(panel)
        self.commands.refresh(["from-above"])

    def _on_beat(self) -> None:
        self.presenter.blank_screen.hide()
        self.main_area.show_words()
        self.main_area.refresh_editor()
        self._show_state()

    def _show_state(self) -> None:
        self.commands.refresh()
        self.speaker_view.show_on(self.presenter.speakers_screen() if self.lesson_player.active else None)
        self.speaker_view.refresh()
        name = (
            self.editor.path.name
            if self.editor.path
            else words.data_title(self.workspace.scene.last_fit.data)
        )
        self.setWindowTitle(f"{name.replace('[*]', '[*][*]')}[*] — gdviz")
        self.setWindowModified(self.editor.unsaved)
