"""Making and changing data and lessons: the commands that open an editor."""

from PySide6.QtWidgets import QWidget

from gdviz.scene import edits
from gdviz.scene.samples import Recipe, no_points
from gdviz.scene.scene import Scene
from gdviz.ui.dialogs.data_table import DataTableDialog
from gdviz.ui.dialogs.generator import GeneratorDialog
from gdviz.ui.dialogs.lesson_editor import LessonEditor
from gdviz.ui.documents import Documents
from gdviz.ui.session import Session
from gdviz.ui.workspace import Workspace


class Editors:
    def __init__(self, window: QWidget, workspace: Workspace, session: Session, documents: Documents) -> None:
        self._window, self._workspace, self._session, self._documents = window, workspace, session, documents
        self._recipe = Recipe()
        self.table: DataTableDialog | None = None
        self.lesson: LessonEditor | None = None

    def take_sample(self, scene: Scene) -> None:
        """In a lesson, other data is one more "what if?"."""
        if self._session.in_lesson:
            self._workspace.edit(lambda: edits.with_data_of(self._workspace.scene, scene))
        else:
            self._documents.take_data(scene)

    def start_empty(self) -> None:
        self._documents.take_data(Scene(no_points(), ("x",), "y"))

    def generate(self) -> None:
        if made := GeneratorDialog(self._window, self._recipe).run():
            self._recipe, scene = made
            self._documents.take_data(scene, stored_elsewhere=True)  # the seed makes it again

    def edit_table(self) -> None:
        self.table = self.table or DataTableDialog(self._window, self._workspace)
        self.table.bring_up()

    def edit_lesson(self) -> LessonEditor:
        self.lesson = self.lesson or LessonEditor(self._window, self._workspace, self._session)
        self.lesson.bring_up()
        return self.lesson

    def add_page(self) -> None:
        self.edit_lesson().add_page()

    def refresh(self) -> None:
        for editor in (self.table, self.lesson):
            if editor and editor.isVisible():
                editor.refresh()

    def close(self) -> None:
        for editor in filter(None, (self.table, self.lesson)):
            editor.close()
            editor.deleteLater()
        self.table = self.lesson = None
