"""This module lets the user edit the data as a table."""

import math
from collections.abc import Callable

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QPushButton,
    QWidget,
)

from gdviz.analysis.analysis import Analysis
from gdviz.app.dialogs.base import Dialog
from gdviz.app.dialogs.cells import selected_row_ranges
from gdviz.app.dialogs.data_view import DataModel, DataView
from gdviz.app.state.jobs import job
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import button, label
from gdviz.app.widgets.layout import row
from gdviz.i18n import tr
from gdviz.scene.scene import Scene
from gdviz.tables.typed import parse_number


class DataTableDialog(Dialog):
    """A DataTableDialog stays open beside the window, and each cell that is typed edits the scene."""

    def __init__(self, parent: QWidget, workspace: Workspace, rename: Callable[[], object]) -> None:
        super().__init__(parent, tr("Data"))
        self.jobs = workspace.jobs
        self._workspace = workspace
        self.model = DataModel(self, self._set_cell)
        self.view = DataView(self.model)
        hint = label(tr("Type in the last row to add a point."), "note")
        actions = row(
            button(tr("Delete rows"), self._delete_rows), button(tr("Names and units…"), rename), None
        )
        self.lay_out(self.view, hint, actions, size=(32, 32), ok=False)
        for each in self.findChildren(QPushButton):
            each.setAutoDefault(False)  # Enter is for the cells.
        self.view.horizontalHeader().sectionDoubleClicked.connect(lambda: rename())
        for key in ("Del", "Backspace"):  # The second is the key that a Mac calls delete.
            QShortcut(QKeySequence(key), self).activated.connect(self._delete_rows)

    def refresh(self) -> None:
        self.model.show(self._workspace.scene.last_fit.data)

    def finish_typing(self) -> None:
        """Take the value of a cell that is still being typed in."""
        if cell := self.view.indexWidget(self.view.currentIndex()):
            self.view.commitData(cell)
            self.view.closeEditor(cell, QAbstractItemDelegate.EndEditHint.NoHint)

    @job
    async def _set_cell(self, row: int, name: str, text: str) -> None:
        def with_cell_set(shown: Analysis) -> Scene:
            data = shown.scene.last_fit.data
            value = data.column(name).value_of(text) if text else math.nan  # It may be a word or a date.
            if value is None:
                value = parse_number(text)
            return shown.scene.with_fit(data=data.with_cells(row, {name: value}))

        self.warning.clear()
        with self._workspace.refused.heard_by(self.warning.setText):
            await self._workspace.edit(with_cell_set)

    @job
    async def _delete_rows(self) -> None:
        data = self._workspace.scene.last_fit.data
        selected: set[int] = set()
        for block in selected_row_ranges(self.view):
            selected.update(block)
        rows = sorted(row for row in selected if row < len(data))  # The blank row cannot be deleted.
        if rows:
            await self._workspace.set(data=data.without_rows(rows))
