"""This module shows θ, J and ∇J to full precision, for the step on screen and in a table of every step."""

from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractItemView, QPlainTextEdit, QTableView, QWidget

from gdviz.analysis.analysis import Analysis
from gdviz.app.dialogs import prompts
from gdviz.app.dialogs.base import Dialog
from gdviz.app.dialogs.cells import NO_PARENT, CellIndex, selected_row_ranges
from gdviz.app.state.jobs import job
from gdviz.app.state.task import Task
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import button, label, named
from gdviz.app.widgets.layout import row
from gdviz.core.base.arrays import Indices
from gdviz.disk import Progress
from gdviz.i18n import tr
from gdviz.text import step_table
from gdviz.text.names import Names
from gdviz.text.numbers import count

ROWS_AT_ONCE = 200


class StepsModel(QAbstractTableModel):
    """A StepsModel hands Qt a row for each step. It works out only the blocks of rows that come into view."""

    def __init__(self, parent: QObject, analysis: Analysis) -> None:
        super().__init__(parent)
        self.show(analysis, 0)

    def show(self, analysis: Analysis, last: int) -> None:
        """List the steps of this analysis's run, up to the last one given."""
        self.beginResetModel()
        self.analysis = analysis
        self._names = Names.of(analysis.scene)
        self.steps = step_table.listed_steps(last)
        self.headings = step_table.headings(self._names)
        self._blocks: dict[int, list[list[str]]] = {}
        self.endResetModel()

    def rows(self, steps: Indices) -> list[list[str]]:
        return step_table.rows(self.analysis.run, self._names, steps)

    def rowCount(self, parent: CellIndex = NO_PARENT) -> int:
        return len(self.steps)

    def columnCount(self, parent: CellIndex = NO_PARENT) -> int:
        return len(self.headings)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        is_heading = role == Qt.ItemDataRole.DisplayRole and orientation is Qt.Orientation.Horizontal
        return self.headings[section] if is_heading else None

    def data(self, index: CellIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        block, place = divmod(index.row(), ROWS_AT_ONCE)
        if block not in self._blocks:
            first = block * ROWS_AT_ONCE
            self._blocks[block] = self.rows(self.steps[first : first + ROWS_AT_ONCE])
        return self._blocks[block][place][index.column()]


class NumbersDialog(Dialog):
    """A NumbersDialog stays open beside the window, and follows the step on screen."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, tr("Every digit"))
        self.jobs = workspace.jobs
        self._workspace = workspace
        self._model = StepsModel(self, workspace.analysis)
        self.now = named(QPlainTextEdit(readOnly=True), tr("This step"))
        self.table = named(QTableView(), tr("Every step"))
        self.table.setModel(self._model)
        self.table.verticalHeader().hide()
        self.table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.table.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.table.doubleClicked.connect(self._go_to)
        shortcut = QShortcut(QKeySequence.StandardKey.Copy, self.table, self._copy_selected)
        shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
        self._status = label(tr("Row k is after k updates. Double-click a row to go there."), "note")
        copy = button(tr("Copy the table"), lambda: self._copy(self._model.steps))
        self.lay_out(self.now, self.table, row(self._status, None, copy), size=(66, 38), ok=False)
        metrics = self.fontMetrics()
        self.now.setFixedHeight(7 * metrics.lineSpacing())
        self.table.horizontalHeader().setDefaultSectionSize(
            metrics.horizontalAdvance("-0.000123456789012345  ")
        )
        self.table.setColumnWidth(0, metrics.horizontalAdvance("  100000000  "))

    def refresh(self) -> None:
        analysis, step = self._workspace.analysis, self._workspace.frame.now[0].step
        last = min(max(analysis.run.end, step), analysis.run.last_computed)
        if analysis is not self._model.analysis or last > self._model.steps[-1]:
            self._model.show(analysis, last)
        self.now.setPlainText(self._described(step))
        place = int(np.searchsorted(self._model.steps, step))
        self.table.selectRow(place)
        self.table.scrollTo(self._model.index(place, 0))

    def _described(self, step: int) -> str:
        """Return the numbers of this step's row, with a line for each quantity."""
        names = Names.of(self._workspace.scene)
        _step, cost, *numbers = self._model.rows(np.array([step]))[0]
        vectors = [", ".join(numbers[at : at + names.size]) for at in range(0, len(numbers), names.size)]
        theta, gradient, *in_original_units = vectors  # The third is there only if the data is scaled.
        lines = [tr("Step {step}", step=count(step)), f"{names.theta} = ({theta})"]
        lines += [tr("original units {theta}", theta=f"({vector})") for vector in in_original_units]
        lines += [f"J = {cost}", f"∇J = ({gradient})"]
        return "\n".join(lines)

    def _go_to(self, index: QModelIndex) -> None:
        self._workspace.playhead.go_to(int(self._model.steps[index.row()]))

    def _copy_selected(self) -> None:
        blocks = [self._model.steps[rows.start : rows.stop] for rows in selected_row_ranges(self.table)]
        if blocks:
            self._copy(np.concatenate(blocks))

    @job
    async def _copy(self, steps: Indices) -> None:
        with prompts.reporting(self):
            text = await Task(partial(_as_text, self._model.analysis, steps), tr("Exporting…"))
            QGuiApplication.clipboard().setText(text)
            self._status.setText(tr("Rows copied: {rows}.", rows=count(len(steps))))


def _as_text(analysis: Analysis, steps: Indices, progress: Progress) -> str:
    """Return the table of these steps with tabs between its cells, as a spreadsheet takes it."""
    names = Names.of(analysis.scene)
    lines = ["\t".join(step_table.headings(names))]
    for first in range(0, len(steps), ROWS_AT_ONCE):
        progress(first / len(steps))
        lines += map("\t".join, step_table.rows(analysis.run, names, steps[first : first + ROWS_AT_ONCE]))
    return "\n".join(lines) + "\n"
