"""This module lets the user type a function to descend, or pick a classic one."""

from PySide6.QtWidgets import QLineEdit, QWidget

from gdviz.analysis.analysis import Analysis
from gdviz.app.dialogs.base import Dialog, form
from gdviz.app.widgets.basics import Choice, label
from gdviz.core.costs.parsing import MistakeError
from gdviz.edits.functions import with_function
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.scene.classics import CLASSICS
from gdviz.scene.scene import Scene


class FunctionDialog(Dialog):
    """A FunctionDialog takes a formula, and points at the mistake in one that cannot be read."""

    def __init__(self, parent: QWidget, scene: Scene) -> None:
        super().__init__(parent, tr("Any function"))
        self._scene = scene
        first_classic = next(iter(CLASSICS))
        self.text = QLineEdit(scene.problem.typed_formula or first_classic)
        self.text.selectAll()
        self.classics = Choice("", self.text.setText)
        self.text.textChanged.connect(self._offer_classics)
        self._offer_classics()
        hint = tr(
            "Use x, or x and y, with + − * / ^, brackets, pi, e, "
            "sqrt, exp, log, sin, cos, tanh, abs, max and min."
        )
        self.lay_out(
            form({"J =": self.text, tr("Classics"): self.classics}),
            label(hint, "note", wrap=True),
            size=(40, 0),
        )

    def run(self) -> Scene | None:
        """Return a scene that descends the function, or None if the user cancels."""
        return self._scene if self.accepted_by_user() else None

    def accept(self) -> None:
        try:
            scene = with_function(self._scene, self.text.text())
            Analysis(scene)  # This raises an InputError if the function cannot be descended.
        except InputError as error:
            self.warning.setText(str(error))
            self.text.setFocus()
            if isinstance(error, MistakeError):
                self.text.setCursorPosition(error.position)
                self.text.setSelection(error.position, 1)
        else:
            self._scene = scene
            super().accept()

    def _offer_classics(self) -> None:
        self.classics.offer({text: tr(classic.title) for text, classic in CLASSICS.items()}, self.text.text())
