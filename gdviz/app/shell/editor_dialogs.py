"""Making and changing data: the commands that open an editor."""

from PySide6.QtWidgets import QWidget

from gdviz.app.dialogs.column_names import ColumnNamesDialog
from gdviz.app.dialogs.data_table import DataTableDialog
from gdviz.app.dialogs.function import FunctionDialog
from gdviz.app.dialogs.generator import GeneratorDialog
from gdviz.app.dialogs.numbers import NumbersDialog
from gdviz.app.shell.file_actions import FileActions
from gdviz.app.state.editor import Editor
from gdviz.app.state.jobs import job
from gdviz.app.state.workspace import Workspace
from gdviz.edits.data import with_data_of
from gdviz.scene.fit import Fit
from gdviz.scene.generators import RECIPES, Recipe
from gdviz.scene.samples import is_sample, no_points
from gdviz.scene.scene import Scene


class EditorDialogs:
    def __init__(
        self, window: QWidget, workspace: Workspace, editor: Editor, file_actions: FileActions
    ) -> None:
        self.jobs = workspace.jobs
        self._window = window
        self._workspace = workspace
        self._editor = editor
        self._file_actions = file_actions
        self._recipes = {type(recipe): recipe for recipe in RECIPES}  # as they were last used
        self.table: DataTableDialog | None = None
        self.numbers: NumbersDialog | None = None

    def take_sample(self, scene: Scene) -> None:
        """In a lesson, other data is one more "what if?", unless it would replace the user's own."""
        if self._editor.place and is_sample(self._workspace.scene.last_fit.data):
            self._workspace.edit(lambda shown: with_data_of(shown.scene, scene))
        else:
            self._file_actions.take_data(scene)

    def start_empty(self) -> None:
        self._file_actions.take_data(Scene(Fit(no_points(), ("x",), "y")), can_be_loaded_again=True)

    @job
    async def type_function(self) -> None:
        scene = FunctionDialog(self._window, self._workspace.scene).run()
        if scene and await self._workspace.edit(lambda _: scene):
            self._workspace.playhead.go_to(0)

    @job
    async def generate(self, kind: type[Recipe]) -> None:
        if made := GeneratorDialog(self._window, self._recipes[kind]).run():
            self._recipes[kind], scene = made
            await self._file_actions.take_data(scene, can_be_loaded_again=True)  # the seed makes it again

    def edit_table(self) -> None:
        self.table = self.table or DataTableDialog(self._window, self._workspace, self.name_columns)
        self.table.bring_up()

    @job
    async def name_columns(self) -> None:
        if scene := ColumnNamesDialog(self._window, self._workspace.scene).run():
            await self._workspace.edit(lambda _: scene)

    def show_numbers(self) -> None:
        self.numbers = self.numbers or NumbersDialog(self._window, self._workspace)
        self.numbers.bring_up()

    def advance(self) -> None:
        if self.numbers and self.numbers.isVisible():
            self.numbers.refresh()

    def finish_typing(self) -> None:
        if self.table:
            self.table.finish_typing()

    def refresh(self) -> None:
        for editor in (self.table, self.numbers):
            if editor and editor.isVisible():
                editor.refresh()

    def close(self) -> None:
        for editor in filter(None, (self.table, self.numbers)):
            editor.close()
            editor.deleteLater()
        self.table = self.numbers = None
