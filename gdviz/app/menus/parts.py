"""This module says what the commands need of the window, so that they need not import it."""

from typing import Protocol

from gdviz.app.appearance.appearance import Appearance
from gdviz.app.export.exports import Exports
from gdviz.app.lesson_editor.lesson_editor import LessonEditor
from gdviz.app.playback.lesson_player import LessonPlayer
from gdviz.app.playback.player import Player
from gdviz.app.playback.progress_keeper import ProgressKeeper
from gdviz.app.practice.homework_actions import HomeworkActions
from gdviz.app.practice.practice import Practice
from gdviz.app.shell.data_dialogs import DataDialogs
from gdviz.app.shell.file_actions import FileActions
from gdviz.app.shell.lesson_material import LessonMaterial
from gdviz.app.shell.main_area import MainArea
from gdviz.app.shell.overview import Overview
from gdviz.app.shell.presenter import Presenter
from gdviz.app.shell.question_list import QuestionList
from gdviz.app.shell.saving import Saving
from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.commands import Commands
from gdviz.files.preferences import Preferences


class WindowParts(Protocol):
    """WindowParts lists the parts and the methods of the main window that commands use."""

    preferences: Preferences
    appearance: Appearance
    workspace: Workspace
    keeper: WorkKeeper
    player: Player
    lesson_player: LessonPlayer
    presenter: Presenter
    overview: Overview
    question_list: QuestionList
    file_actions: FileActions
    saving: Saving
    exports: Exports
    progress: ProgressKeeper
    practice: Practice
    homework: HomeworkActions
    dialogs: DataDialogs
    material: LessonMaterial
    is_writing: bool
    is_sorting: bool
    # These two are made anew when the language changes, so a command looks them up only when it runs.
    commands: Commands
    main_area: MainArea

    def close(self) -> bool: ...

    def set_writing(self, writing: bool) -> LessonEditor: ...

    def set_sorting(self, sorting: bool) -> None: ...

    def show_walk_through(self, name: str | None) -> None: ...

    def escape(self) -> None: ...

    def press_space(self) -> None: ...
