"""This module asks where in a lesson a table should go, and which of its columns are x and y."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from gdviz.app.dialogs.base import Dialog, form
from gdviz.app.widgets.basics import Choice, label
from gdviz.errors import InputError
from gdviz.i18n import phrase, tr
from gdviz.lessons.own_table import OwnTable
from gdviz.scene.scene import Scene
from gdviz.tables.table import table_of

FEATURE_NAMES = "x", "x₂", "x₃"  # A page with more features takes the other good columns in their order.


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
    where: Where
    scene: Scene  # This shows the table by itself, with the chosen x and y.
    features: tuple[str, ...] = ()  # A page takes as many of these as it needs.

    @property
    def table(self) -> OwnTable:
        return OwnTable(self.scene.last_fit.data, self.features, self.scene.last_fit.target)


class OwnTableDialog(Dialog):
    """An OwnTableDialog has a list for each x that a page of the lesson needs."""

    def __init__(self, parent: QWidget, scene: Scene, places: list[Where], features_needed: int) -> None:
        super().__init__(parent, tr("Your table"))
        self._place, fit = TablePlace(places[0], scene), scene.last_fit
        columns = {column.name: column.name for column in fit.data.columns if not column.flaw}
        self.where, self.target = Choice("", lambda _: self._enable_features()), Choice()
        self.where.offer({place: tr(WHERE_TITLES[place]) for place in places}, places[0])
        self.target.offer(columns, fit.target)
        self.features: list[Choice] = []
        fields: dict[str, QWidget] = {tr("Show it"): self.where, "y": self.target}
        suggested = self._then_the_others(fit.features, fit.target)
        for name, feature in zip(FEATURE_NAMES[:features_needed], suggested, strict=False):
            fields[name] = choice = Choice()
            choice.offer(columns, feature)
            self.features.append(choice)
        note = tr("The start, α and the axes follow the new data. Words that it may make false are hidden.")
        self.lay_out(form(fields), label(note, "note", wrap=True), size=(30, 0))

    def _enable_features(self) -> None:
        """Ask for the later x only where pages need them. By itself, the table opens as any other does."""
        for choice in self.features[1:]:
            choice.setEnabled(self.where.value is not Where.OWN_SCENE)

    def run(self) -> TablePlace | None:
        """Return what was chosen, or None if the user cancels."""
        return self._place if self.accepted_by_user() else None

    def accept(self) -> None:
        scene, fit, target = self._place.scene, self._place.scene.last_fit, self.target.value
        first, *later = (choice.value for choice in self.features)
        try:
            if self.where.value is not Where.OWN_SCENE:
                table_of(fit.data).columns([first, *later], target)  # It refuses a repeated column.
            if (first, target) != (fit.features[0], fit.target):
                scene = table_of(fit.data).scene([first], target)
        except InputError as error:
            self.warning.setText(str(error))
        else:
            self._place = TablePlace(self.where.value, scene, self._then_the_others((first, *later), target))
            super().accept()

    def _then_the_others(self, features: tuple[str, ...], target: str) -> tuple[str, ...]:
        """Return these features, each once, and after them the table's other good columns."""
        others, _ = table_of(self._place.scene.last_fit.data).columns(["all"], target)
        return tuple(name for name in dict.fromkeys((*features, *others)) if name != target)
