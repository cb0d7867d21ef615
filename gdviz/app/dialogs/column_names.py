"""Giving the columns names and units."""

from PySide6.QtWidgets import QGridLayout, QLineEdit, QScrollArea, QWidget

from gdviz.app.dialogs.base import Dialog
from gdviz.app.widgets.basics import label, named
from gdviz.app.widgets.layout import boxed
from gdviz.edits.data import with_columns_renamed
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.reports import words
from gdviz.scene.scene import Scene


class ColumnNamesDialog(Dialog):
    def __init__(self, parent: QWidget, scene: Scene) -> None:
        super().__init__(parent, tr("Names and units"))
        self._scene, data = scene, scene.last_fit.data
        self._renamed: Scene | None = None
        self.names = [QLineEdit(words.column_title(data, name)) for name in data.names]
        self.units = [QLineEdit(words.column_as_shown(data, name).unit) for name in data.names]
        grid = QGridLayout()
        for place, heading in enumerate((tr("First value"), tr("Name"), tr("Unit"))):
            grid.addWidget(label(heading, "heading"), 0, place)
        for j, column in enumerate(data.columns):
            first = words.cell_text(column, float(data.values[0, j])) if len(data) else ""
            grid.addWidget(label(first[:19], "note"), j + 1, 0)
            grid.addWidget(named(self.names[j], tr("Name of column {number}", number=j + 1)), j + 1, 1)
            grid.addWidget(named(self.units[j], tr("Unit of column {number}", number=j + 1)), j + 1, 2)
        grid.setRowStretch(len(data.columns) + 1, 1)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFrameShape(QScrollArea.Shape.NoFrame)
        scroller.setProperty("role", "card")
        scroller.setWidget(boxed(grid))
        self.lay_out(scroller, size=(36, 12 + 2.7 * min(len(data.columns), 10)))
        self.names[0].setFocus()
        self.names[0].selectAll()

    def run(self) -> Scene | None:
        return self._renamed if self.accepted_by_user() else None

    def accept(self) -> None:
        """What was left as shown stays as stored, so that built-in names are still translated."""
        columns = [
            column.but(
                name=" ".join(name.text().split()) if name.isModified() else column.name,
                unit=" ".join(unit.text().split()) if unit.isModified() else column.unit,
            )
            for column, name, unit in zip(
                self._scene.last_fit.data.columns, self.names, self.units, strict=True
            )
        ]
        try:
            self._renamed = with_columns_renamed(self._scene, columns)
        except InputError as error:
            self.problem.setText(str(error))
        else:
            super().accept()
