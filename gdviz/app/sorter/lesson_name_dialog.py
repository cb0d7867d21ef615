"""This module asks for the name and the week of a lesson."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from gdviz.app.dialogs.base import Dialog, form
from gdviz.app.widgets.basics import whole_number_box
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.lessons.course import Arranged
from gdviz.lessons.limits import LONGEST_LINE, MOST_WEEKS
from gdviz.lessons.page import LessonName


class LessonNameDialog(Dialog):
    """A LessonNameDialog stays open for as long as `arrange` refuses the name."""

    def __init__(self, parent: QWidget, name: LessonName, arrange: Callable[[LessonName], Arranged]) -> None:
        super().__init__(parent, tr("The lesson's name"))
        self._arrange = arrange
        self._arranged: Arranged | None = None
        self.name = QLineEdit(name.title, maxLength=max(LONGEST_LINE, len(name.title)))
        self.name.selectAll()
        self.week = whole_number_box(minimum=1, maximum=MOST_WEEKS, value=name.week)
        self.lay_out(form({tr("Name"): self.name, tr("Week"): self.week}), size=(30, 0))

    def run(self) -> Arranged | None:
        """Return the course with the new name in it, or None if the user cancels."""
        return self._arranged if self.accepted_by_user() else None

    def accept(self) -> None:
        try:
            if not (title := self.name.text().strip()):
                raise InputError(tr("Give the lesson a name."))
            self._arranged = self._arrange(LessonName(title, self.week.value()))
        except InputError as error:
            self.warning.setText(str(error))
        else:
            super().accept()
