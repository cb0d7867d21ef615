"""This module asks where in a lesson a table should go, and which of its columns are x and y."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from gdviz.app.dialogs.base import Dialog, form
from gdviz.app.widgets.basics import Choice, label
from gdviz.errors import InputError
from gdviz.i18n import phrase, tr
from gdviz.scene.scene import Scene
from gdviz.tables.table import table_of


class Where(Enum):
    PAGE = auto()
    LESSON = auto()
    OWN_SCENE = auto()


WHERE_TITLES = {
    Where.PAGE: phrase("On this page"),
    Where.LESSON: phrase("On the whole lesson"),
    Where.OWN_SCENE: phrase("By itself, and leave the lesson"),
}


class TablePlace(NamedTuple):
    scene: Scene  # It has the chosen x and y.
    where: Where


class OwnTableDialog(Dialog):
    def __init__(self, parent: QWidget, scene: Scene, places: list[Where]) -> None:
        super().__init__(parent, tr("Your table"))
        self._scene, fit = scene, scene.last_fit
        columns = {column.name: column.name for column in fit.data.columns if not column.flaw}
        self.where, self.feature, self.target = Choice(), Choice(), Choice()
        self.where.offer({place: tr(WHERE_TITLES[place]) for place in places}, places[0])
        self.feature.offer(columns, fit.features[0])
        self.target.offer(columns, fit.target)
        note = tr("The start, α and the axes follow the new data. Words that it may make false are hidden.")
        fields: dict[str, QWidget] = {tr("Show it"): self.where, "x": self.feature, "y": self.target}
        self.lay_out(form(fields), label(note, "note", wrap=True), size=(30, 0))

    def run(self) -> TablePlace | None:
        """Return what was chosen, or None if the user cancels."""
        return TablePlace(self._scene, self.where.value) if self.accepted_by_user() else None

    def accept(self) -> None:
        fit, feature, target = self._scene.last_fit, self.feature.value, self.target.value
        try:
            if (feature, target) != (fit.features[0], fit.target):
                self._scene = table_of(fit.data).scene([feature], target)
        except InputError as error:
            self.warning.setText(str(error))
        else:
            super().accept()
