"""This module opens the dialogs that make data, change it, or list its numbers."""

from PySide6.QtWidgets import QWidget

from gdviz.app.dialogs.column_names import ColumnNamesDialog
from gdviz.app.dialogs.data_table import DataTableDialog
from gdviz.app.dialogs.function import FunctionDialog
from gdviz.app.dialogs.generator import GeneratorDialog
from gdviz.app.dialogs.numbers import NumbersDialog
from gdviz.app.shell.file_actions import FileActions
from gdviz.app.state.jobs import job
from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.app.state.workspace import Workspace
from gdviz.edits.data import with_data_of
from gdviz.scene.fit import Fit
from gdviz.scene.generators import RECIPES, Recipe
from gdviz.scene.samples import is_sample, no_points
from gdviz.scene.scene import Scene


class DataDialogs:
    """DataDialogs opens each dialog, and refreshes the two that stay open: the table and the numbers."""

    def __init__(
        self, window: QWidget, workspace: Workspace, keeper: WorkKeeper, file_actions: FileActions
    ) -> None:
        self.jobs = workspace.jobs
        self._window = window
        self._workspace = workspace
        self._keeper = keeper
        self._file_actions = file_actions
        self._recipes = {type(recipe): recipe for recipe in RECIPES}  # Each is kept as it was last used.
        self.table: DataTableDialog | None = None
        self.numbers: NumbersDialog | None = None

    def take_sample(self, scene: Scene) -> None:
        """Switch to built-in data. In a lesson that is a what-if, unless it would replace the user's data."""
        if self._keeper.place and is_sample(self._workspace.scene.last_fit.data):
            self._workspace.edit(lambda shown: with_data_of(shown.scene, scene))
        else:
            self._file_actions.take_data(scene)

    def start_empty(self) -> None:
        """Begin a scene with no points, for the user to click them in."""
        empty = Scene(Fit(no_points(), features=("x",), target="y"))
        self._file_actions.take_data(empty, can_be_loaded_again=True)

    @job
    async def type_function(self) -> None:
        scene = FunctionDialog(self._window, self._workspace.scene).run()
        if scene and await self._workspace.edit(lambda _: scene):
            self._workspace.playhead.go_to(0)

    @job
    async def generate(self, kind: type[Recipe]) -> None:
        """Ask for the settings of random data of this kind, and take that data."""
        if made := GeneratorDialog(self._window, self._recipes[kind]).run():
            recipe, scene = made
            self._recipes[kind] = recipe
            await self._file_actions.take_data(scene, can_be_loaded_again=True)  # The seed makes it again.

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
        """Bring up to date what depends on the step."""
        if self.numbers and self.numbers.isVisible():
            self.numbers.refresh()

    def finish_typing(self) -> None:
        if self.table:
            self.table.finish_typing()

    def refresh(self) -> None:
        for dialog in self._kept_dialogs():
            if dialog.isVisible():
                dialog.refresh()

    def close(self) -> None:
        """Close the table and the numbers, so that they are made afresh when they are next wanted."""
        for dialog in self._kept_dialogs():
            dialog.close()
            dialog.deleteLater()
        self.table = self.numbers = None

    def _kept_dialogs(self) -> list[DataTableDialog | NumbersDialog]:
        return [dialog for dialog in (self.table, self.numbers) if dialog is not None]
