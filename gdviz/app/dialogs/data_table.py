"""The data as a table that can be edited."""

import math
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QApplication,
    QHeaderView,
    QPushButton,
    QStyledItemDelegate,
    QTableView,
    QWidget,
)

from gdviz.analysis.analysis import Analysis
from gdviz.app.dialogs.base import Dialog
from gdviz.app.state.jobs import job
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import button, label
from gdviz.app.widgets.layout import row
from gdviz.core.base.arrays import Indices
from gdviz.core.data.dataset import Dataset
from gdviz.i18n import tr
from gdviz.reports import words
from gdviz.scene.scene import Scene
from gdviz.tables.typed import parse_number

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()
ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter


class DataModel(QAbstractTableModel):
    """With a function that takes edits, it ends in a blank row for a new example."""

    def __init__(self, parent: QWidget, edit: Callable[[int, str, str], object] | None = None) -> None:
        super().__init__(parent)
        self._edit = edit
        self._data: Dataset | None = None
        self.row_numbers: Indices | range | None = None  # if they are not simply 1, 2, 3

    @property
    def names(self) -> tuple[str, ...]:
        return self._data.names if self._data is not None else ()

    def show(self, data: Dataset | None) -> None:
        old = self._data
        if (
            not self._edit
            or old is None
            or data is None
            or old.columns != data.columns
            or not 0 <= len(data) - len(old) <= 1
        ):
            self.beginResetModel()
            self._data = data
            self.endResetModel()
        elif data is not old:  # keep the cursor where the user is typing
            if len(data) > len(old):
                self.beginInsertRows(_ROOT, self.rowCount(), self.rowCount())
            self._data = data
            if len(data) > len(old):
                self.endInsertRows()
            self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, self.columnCount() - 1))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if self._data is None or parent.isValid() else len(self._data) + bool(self._edit)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if self._data is None or parent.isValid() else len(self._data.names)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        if role not in (Role.DisplayRole, Role.EditRole) or self._data is None:
            return None
        value = (
            float(self._data.values[index.row(), index.column()])
            if index.row() < len(self._data)
            else math.nan
        )
        return words.cell_text(self._data.columns[index.column()], value)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role != Role.DisplayRole or self._data is None:
            return None
        if orientation is Qt.Orientation.Horizontal:
            return words.with_unit(words.column_as_shown(self._data, self._data.names[section]))
        if self.row_numbers is not None:
            return str(self.row_numbers[section])
        return str(section + 1) if section < len(self._data) else "+"

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | (Qt.ItemFlag.ItemIsEditable if self._edit else Qt.ItemFlag.NoItemFlags)

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if self._edit is None or self._data is None or value == self.data(index):
            return False
        self._edit(index.row(), self._data.names[index.column()], value.strip())
        return True


class _PromptCells(QStyledItemDelegate):
    """Takes a cell's value at just the moment when its number is complete."""

    def eventFilter(self, cell: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress and event.key() in ENTER:
            # Qt would take it after the events that are waiting, so a digit typed ahead would join it.
            self.commitData.emit(cell)
            self.closeEditor.emit(cell, QAbstractItemDelegate.EndEditHint.SubmitModelCache)
            return True
        if event.type() is QEvent.Type.FocusOut and QApplication.activeWindow() is None:
            return False  # a progress dialog has flashed by, or another program is in front: typing goes on
        return super().eventFilter(cell, event)


class DataView(QTableView):
    def __init__(self, model: DataModel) -> None:
        super().__init__()
        self.setAccessibleName(tr("Data"))
        self.setTabKeyNavigation(False)
        self.setModel(model)
        self.setItemDelegate(_PromptCells(self))
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.horizontalHeader().setResizeContentsPrecision(30)
        self.horizontalHeader().setMinimumSectionSize(90)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Enter goes down, as in a spreadsheet; into the blank row, it goes to the first column."""
        super().closeEditor(editor, hint)
        if hint is QAbstractItemDelegate.EndEditHint.SubmitModelCache:
            at, last = self.currentIndex(), self.model().rowCount() - 1
            if at.row() < last:
                self.setCurrentIndex(
                    self.model().index(at.row() + 1, 0 if at.row() + 1 == last else at.column())
                )


class DataTableDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, rename: Callable[[], object]) -> None:
        super().__init__(parent, tr("Data"))
        self.jobs, self._workspace = workspace.jobs, workspace
        self.model = DataModel(self, self._set_cell)
        self.view = DataView(self.model)
        hint = label(tr("Type in the last row to add a point."), "note")
        actions = row(
            button(tr("Delete rows"), self._delete_rows), button(tr("Names and units…"), rename), None
        )
        self.lay_out(self.view, hint, actions, size=(32, 32), ok=False)
        for each in self.findChildren(QPushButton):
            each.setAutoDefault(False)  # Enter is for the cells
        self.view.horizontalHeader().sectionDoubleClicked.connect(lambda: rename())
        for key in ("Del", "Backspace"):  # the second is the key that a Mac calls delete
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
        workspace = self._workspace

        def changed(shown: Analysis) -> Scene:
            scene = shown.scene
            value = scene.last_fit.data.column(name).value_of(text) if text else math.nan
            cells = {name: parse_number(text) if value is None else value}
            return scene.with_fit(data=scene.last_fit.data.with_cells(row, cells))

        self.problem.clear()
        with workspace.refused.heard_by(self.problem.setText):
            await workspace.edit(changed)

    @job
    async def _delete_rows(self) -> None:
        data, selection = self._workspace.scene.last_fit.data, self.view.selectionModel().selection()
        spans = [selection.at(i) for i in range(selection.count())]
        if rows := sorted(
            {row for span in spans for row in range(span.top(), min(span.bottom() + 1, len(data)))}
        ):
            await self._workspace.set(data=data.without_rows(rows))
