"""This module puts the main window together from its parts."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import QMimeData, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog, QMainWindow, QMenuBar

from gdviz.app.appearance.appearance import Appearance
from gdviz.app.export.exports import Exports
from gdviz.app.lesson_editor.lesson_editor import LessonEditor
from gdviz.app.menus.menu_bar import command_table, menus
from gdviz.app.playback.asking import Asker
from gdviz.app.playback.lesson_player import LessonPlayer
from gdviz.app.playback.player import Player
from gdviz.app.playback.progress_keeper import ProgressKeeper
from gdviz.app.practice.homework_actions import HomeworkActions
from gdviz.app.practice.practice import Practice
from gdviz.app.refresher import Refresher
from gdviz.app.shell.background_computing import BackgroundComputing
from gdviz.app.shell.clicker import Clicker
from gdviz.app.shell.data_dialogs import DataDialogs
from gdviz.app.shell.file_actions import FileActions
from gdviz.app.shell.habits import Habits
from gdviz.app.shell.held_input import HeldInput
from gdviz.app.shell.hints import Hints
from gdviz.app.shell.lesson_material import LessonMaterial
from gdviz.app.shell.main_area import MainArea
from gdviz.app.shell.overview import Overview
from gdviz.app.shell.presenter import Presenter
from gdviz.app.shell.progress import ProgressWatch
from gdviz.app.shell.question_list import QuestionList
from gdviz.app.shell.recovery import Recovery
from gdviz.app.shell.saving import Saving
from gdviz.app.shell.speaker_view import SpeakerView
from gdviz.app.shell.walk_through import WalkThrough
from gdviz.app.state.jobs import job
from gdviz.app.state.work import Part
from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.app.state.workspace import Workspace
from gdviz.app.system.home import home
from gdviz.app.system.safety_net import catch_unexpected, contained
from gdviz.app.system.threads import in_thread
from gdviz.app.system.tuning import favour_the_window
from gdviz.app.widgets.commands import Commands
from gdviz.app.widgets.field import Field
from gdviz.app.widgets.toast import Toast
from gdviz.edits.courses import with_course
from gdviz.files.preferences import load_preferences
from gdviz.lessons.page import Page
from gdviz.qt.application import Application
from gdviz.scene.course import brought_up_to_date
from gdviz.scene.samples import sample_scene

SMALLEST_SIZE = QSize(800, 560)
SHARE_OF_SCREEN = 0.92  # The window is this large at the first launch.


class MainWindow(QMainWindow):
    """The MainWindow owns the state and the widgets, and answers Qt's events for the window as a whole.

    A theme or a language that it is made with overrides the preferences.
    """

    finished = Signal()  # The window has closed for good.

    def __init__(self, theme: str | None = None, language: str | None = None) -> None:
        super().__init__()
        self.is_closed = False
        self.is_writing = False  # This is true while the lesson editor is open.
        self.is_sorting = False  # And this, while the sorter is.
        self.preferences = load_preferences(home())
        self.preferences.course = brought_up_to_date(self.preferences.course)
        self.appearance = Appearance(self.preferences, theme, language, self)
        self.workspace = Workspace(Page(with_course(sample_scene(), self.preferences.course)))
        self.jobs = self.workspace.jobs
        ProgressWatch(self, self.jobs, HeldInput(self, self.jobs))
        self._computing = BackgroundComputing(self.workspace, self)
        self.keeper = WorkKeeper(self.workspace, self.preferences.course)
        self.habits = Habits(self.preferences, self.keeper)
        self.player = Player(self.workspace, self)
        self.lesson_player = LessonPlayer(self.workspace, self.keeper, self.player)
        self.asker = Asker(self.workspace, self.keeper, self.player)
        self.progress = ProgressKeeper(self.keeper, self)
        self.practice = Practice(self, self.keeper, self.player, self.progress)
        self.toast = Toast(self)
        self.presenter = Presenter(self, self.preferences)
        self.overview = Overview(self, self.workspace, self.lesson_player)
        self.question_list = QuestionList(self, self.workspace, self.keeper, self.lesson_player, self.asker)
        self.speaker_view = SpeakerView(
            self, self.workspace, self.keeper, self.lesson_player, self.appearance
        )
        self._clicker = Clicker(self, self.lesson_player, self._is_clicker_listening, self.toast)
        self.recovery = Recovery(self.keeper, self)
        self.saving = Saving(self, self.workspace, self.keeper, self.recovery, self.preferences, self.toast)
        self.material = LessonMaterial(self, self.keeper, self.preferences)
        self.file_actions = FileActions(
            self,
            self.workspace,
            self.keeper,
            self.saving,
            self.recovery,
            self.preferences,
            self.toast,
            self.material,
        )
        self.exports = Exports(
            self, self.workspace, self.lesson_player, self.keeper, self.appearance, self.toast
        )
        self.homework = HomeworkActions(self, self.workspace, self.keeper, self.appearance, self.toast)
        self.dialogs = DataDialogs(self, self.workspace, self.keeper, self.file_actions)
        self.walk_through: WalkThrough | None = None
        self._refresher = Refresher(window=self, parts=self)
        self.setWindowIcon(QIcon(str(files("gdviz.resources") / "icon.svg")))
        self.setAcceptDrops(True)
        self.setMinimumSize(SMALLEST_SIZE)
        if not self.restoreGeometry(self.preferences.geometry):
            self.resize(self.screen().availableSize() * SHARE_OF_SCREEN)
        self._build_widgets()
        self._refresher.listen()
        self.presenter.changed.connect(self._on_presenting)
        self.material.deck_added.connect(self._on_deck_added)
        self.keeper.changed.connect(self._stop_sorting_in_another_lesson)
        # This is queued, since the menu that asks for another language is among the things to be replaced.
        self.appearance.retranslated.connect(self._rebuild_widgets, Qt.ConnectionType.QueuedConnection)

    def present_to_user(self, notes: Sequence[str]) -> None:
        """Show the window, with some notes, when gdviz is the whole program and not a script's guest.

        It then reports unexpected errors, and offers the work that an earlier crash left behind.
        """
        catch_unexpected(self.toast.say)
        if isinstance(app := QApplication.instance(), Application):
            app.file_given.connect(self.take_file, Qt.ConnectionType.QueuedConnection)
        self.show()
        favour_the_window()
        if notes:
            self.toast.say(" ".join(notes))
        QTimer.singleShot(0, self, self.file_actions.offer_recovery)

    def hint_once(self) -> None:
        """Show the hints, unless this user has had them."""
        if not self.preferences.has_had_hints:
            self.preferences.has_had_hints = True
            Hints(self.main_area, self.workspace)

    def take_file(self, path: Path) -> None:
        """Open a file that the system has handed over."""
        if not self.is_closed:
            self._after_typing(lambda: self.file_actions.open(path))

    def set_writing(self, writing: bool) -> LessonEditor:
        """Open or close the lesson editor, and return it."""
        self.is_writing = writing
        self._refresher.restyle()
        if not writing:
            self.main_area.panel_grid.setFocus()
        return self.main_area.lesson_editor

    def set_sorting(self, sorting: bool) -> None:
        """Open the sorter in the place of the page, or close it."""
        self.player.pause()
        self.is_sorting = sorting
        self._refresher.restyle()
        if sorting:
            self.main_area.sorter.select_page_on_screen()
        (self.main_area.sorter if sorting else self.main_area.panel_grid).setFocus()

    def show_walk_through(self, name: str | None) -> None:
        """Show the walk-through with this name in place of any other. With None, show none."""
        if self.walk_through:
            self.walk_through.hide()
            self.walk_through.deleteLater()
        self.walk_through = WalkThrough(self, name, lambda: self.show_walk_through(None)) if name else None
        self._refresher.restyle()

    def press_space(self) -> None:
        """Play or pause, unless the user has tabbed to a button or a list, which then gets the key."""
        focused = QApplication.focusWidget()  # Buttons and lists get the focus only from Tab.
        if isinstance(focused, QAbstractButton):
            focused.click()
        elif isinstance(focused, QComboBox):
            focused.showPopup()
        else:
            self.player.toggle()

    def escape(self) -> None:
        """Leave the first mode that is on: sorting, ink, a proof, presenting or adding points."""
        if self.is_sorting:
            self.set_sorting(False)
        elif self.presenter.ink.tool:
            self.presenter.ink.take(None)
            self.commands.refresh()
        elif self.keeper.shows_proof:
            self.keeper.come_back()
        elif self.presenter.is_active:
            self.presenter.stop()
        elif self.workspace.pointer.adds_points:
            self.commands.actions["edit-points"].trigger()
        self.main_area.panel_grid.setFocus()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Give the panels the focus of a widget that is being hidden, which Qt would pass on as if by Tab."""
        focused = self.focusWidget()
        if focused and not focused.isVisibleTo(self):
            self.main_area.panel_grid.setFocus()
            return True
        return super().focusNextPrevChild(forwards)

    def showEvent(self, event: QShowEvent) -> None:
        # Before this, tasks run on the spot: no window can freeze, and its first picture must be right.
        self.jobs.launch = in_thread

    @contained()
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresher.follow_resize()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        dropped = QMimeData()  # This is a copy, since the event's own data ends with the event.
        dropped.setUrls(event.mimeData().urls())
        dropped.setText(event.mimeData().text())
        # It is taken later, or the program that it came from would hang while a question is asked here.
        QTimer.singleShot(0, self, lambda: self._after_typing(lambda: self.file_actions.receive(dropped)))

    @contained()
    def closeEvent(self, event: QCloseEvent) -> None:
        """Close by way of a job, since saving first may take a while. The window stays until that agrees."""
        if not self.is_closed:
            self.presenter.blank_screen.hide()
            self._after_typing(self._close_unless_work_is_lost)
        event.setAccepted(self.is_closed)

    @job
    async def _close_unless_work_is_lost(self) -> None:
        if self.is_closed or not await self.saving.may_discard(*Part):
            return
        self.is_closed = True
        self.player.stop()
        self._computing.stop()
        self.speaker_view.show_on(None)
        self.presenter.let_sleep()
        for dialog in self.findChildren(QDialog):
            dialog.reject()
        self.recovery.close()
        self.jobs.drop_all()
        geometry = self.presenter.windowed_geometry if self.presenter.is_active else self.saveGeometry()
        self.habits.remember(geometry)
        self.progress.finish()
        self.close()  # The event that asked for this was turned down if the job had to wait.
        self.finished.emit()

    def _build_widgets(self) -> None:
        """Make the commands, the main area and the menus, in the current language."""
        self.commands = Commands(self, command_table(self), self._after_typing)
        self.main_area = MainArea(
            self.workspace,
            self.keeper,
            self.player,
            self.lesson_player,
            self.asker,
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
        self._refresher.restyle()
        self.main_area.panel_grid.setFocus()

    def _rebuild_widgets(self) -> None:
        """Make the widgets again, after a change of language. Only a half-done exercise is lost."""
        self.dialogs.close()
        self.practice.discard_view()
        self.keeper.come_back()  # A proof's words were written in the old language.
        for action in self.commands.actions.values():
            self.removeAction(action)
        self.commands.deleteLater()
        self._build_widgets()
        self.main_area.lower()  # It belongs under the ink and the other covers.
        if self.walk_through:
            self.show_walk_through(self.walk_through.name)

    def _after_typing(self, act: Callable[[], object]) -> None:
        """Take any value that is still being typed. Act once every job is over, unless it was refused."""
        refusals: list[str] = []
        listening = ExitStack()
        listening.enter_context(self.workspace.refused.heard_by(refusals.append))
        field = self.focusWidget()  # Any other field took its value when it lost the focus.
        if isinstance(field, Field) and field.isModified():
            field.finish()
        self.dialogs.finish_typing()

        def act_unless_refused() -> None:
            listening.close()
            if not refusals:
                act()

        self.jobs.when_idle(act_unless_refused)

    def _is_clicker_listening(self) -> bool:
        is_choosing = self.overview.isVisible() or self.question_list.isVisible() or self.practice.is_open
        return self.presenter.is_active and not (is_choosing or QApplication.activePopupWidget())

    def _on_presenting(self) -> None:
        self.windowHandle().installEventFilter(self._clicker)  # Installing it again has no effect.
        if self.is_sorting and self.presenter.is_active:
            self.set_sorting(False)
        self._refresher.restyle()

    def _on_deck_added(self) -> None:
        if not (self.presenter.is_active or self.is_sorting):
            self.set_writing(True)

    def _stop_sorting_in_another_lesson(self) -> None:
        if self.is_sorting and self.keeper.place and not self.keeper.work.is_in_own_lesson:
            self.set_sorting(False)
