"""This module declares the commands that undo and redo, and that add and delete points."""

from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.commands import Command, CommandsByName
from gdviz.edits.panels import with_panel
from gdviz.i18n import tr
from gdviz.scene.view import PanelName


def edit_commands(workspace: Workspace, keeper: WorkKeeper) -> CommandsByName:
    async def toggle_adding_points() -> None:
        await workspace.edit(lambda shown: with_panel(shown.scene, PanelName.DATA, True))
        workspace.pointer.set_adds_points(not workspace.pointer.adds_points)
        workspace.edited.emit()

    def switch_class() -> None:
        workspace.pointer.switch_class()
        workspace.pointer.set_adds_points(True)
        workspace.edited.emit()

    def delete_point() -> None:
        example, fit = workspace.pointer.pointed.example, workspace.scene.fit
        if example is not None and fit is not None:
            row = int(workspace.analysis.row_numbers[example])
            workspace.set(data=fit.data.without_rows([row]))

    return {
        "undo": Command(
            tr("Undo"), keeper.undo, "Ctrl+Z", enabled=lambda: bool(keeper.history.past), everywhere=True
        ),
        "redo": Command(
            tr("Redo"),
            keeper.redo,
            "Ctrl+Shift+Z Ctrl+Y",
            enabled=lambda: bool(keeper.history.future),
            everywhere=True,
        ),
        "edit-points": Command(
            tr("Add points by clicking"),
            lambda: workspace.jobs.start(toggle_adding_points()),
            "E",
            checked=lambda: workspace.pointer.adds_points,
            enabled=lambda: workspace.scene.problem.plots_examples,
        ),
        "other-class": Command(
            tr("Add points of the other class"),
            switch_class,
            "C",
            enabled=lambda: workspace.scene.problem.maps_classes,
        ),
        "delete-point": Command(
            tr("Delete this point"),
            delete_point,
            "Del Backspace",
            enabled=lambda: workspace.pointer.pointed.example is not None,
        ),
    }
