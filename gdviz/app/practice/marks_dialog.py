"""This dialog shows a class's marks, with a chart of its commonest slips."""

from collections.abc import Callable

from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QPlainTextEdit,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from gdviz.app.dialogs.base import Dialog
from gdviz.app.practice.picture_view import PictureView
from gdviz.app.widgets.basics import button, label, named
from gdviz.app.widgets.layout import row
from gdviz.i18n import tr
from gdviz.practice.homework.class_marks import ClassMarks
from gdviz.practice.homework.slips_chart import slips_chart
from gdviz.render.theme.colours import THEMES
from gdviz.render.theme.style import Style

NOTES_HEIGHT, CHART_HEIGHT = 6, 15  # ems


class MarksDialog(Dialog):
    """The MarksDialog is accepted if the lecturer wants the chart in their lesson."""

    def __init__(
        self, parent: QWidget, marks: ClassMarks, theme: str, save: Callable[[QWidget], object]
    ) -> None:
        super().__init__(parent, tr("Marks"))
        self.ensurePolished()
        em = self.font().pixelSize()
        self.table = _table_of(marks)
        self.chart = PictureView()
        self.chart.style_ = Style(THEMES[theme], em)
        self.chart.setFixedHeight(CHART_HEIGHT * em)
        self.chart.show_picture(slips_chart(marks))
        self.notes = named(QPlainTextEdit("\n".join(marks.notes), readOnly=True), tr("To look at"))
        self.notes.setTabChangesFocus(True)
        self.notes.setFixedHeight(NOTES_HEIGHT * em)
        notes = [label(tr("To look at"), "heading"), self.notes] if marks.notes else []
        add = button(tr("Add the chart to your lesson"), self.accept)
        add.setEnabled(bool(marks.commonest_slips))
        actions = row(button(tr("Save the marks…"), lambda: save(self), "primary"), add, None)
        self.lay_out(
            self.table,
            *notes,
            label(tr("The commonest slips"), "heading"),
            self.chart,
            actions,
            size=(62, 54),
            ok=False,
        )
        self.warning.hide()
        self.table.ensurePolished()
        self.table.resizeColumnsToContents()


def _table_of(marks: ClassMarks) -> QTableWidget:
    headings = (
        tr("Name"),
        tr("Variant"),
        tr("Score, of {count}", count=marks.students[0].out_of),
        tr("Slips"),
        tr("Wrong answers"),
    )
    table = named(QTableWidget(len(marks.students), len(headings)), tr("Marks"))
    table.setHorizontalHeaderLabels(headings)
    for down, student in enumerate(marks.students):
        slips, wrong = "; ".join(student.slips.values()), ", ".join(student.wrong)
        for across, value in enumerate((student.name, student.variant, student.score, slips, wrong)):
            table.setItem(down, across, QTableWidgetItem(str(value)))
    table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    table.setTabKeyNavigation(False)
    table.verticalHeader().hide()
    table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    table.horizontalHeader().setStretchLastSection(True)
    return table
