"""This module lets the user adjust a course's conventions, one by one."""

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from gdviz.app.dialogs.base import Dialog, form
from gdviz.app.widgets.basics import Choice
from gdviz.core.costs.conventions import Cost
from gdviz.core.data.scaling import Scaling
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.scene.course import Course, title_for
from gdviz.scene.scene import Scene
from gdviz.scene.view import Notation
from gdviz.tables.typed import parse_number
from gdviz.text.formulas import cost_formula
from gdviz.text.numbers import typed


class CourseDialog(Dialog):
    """A CourseDialog has a control for each convention of a Course."""

    def __init__(self, parent: QWidget, scene: Scene, course: Course) -> None:
        super().__init__(parent, tr("My course"))
        self._course = course
        self.cost, self.notation, self.scaling = Choice(), Choice(), Choice()
        # The formulas are those of a fit, since a function has the same J in every course.
        plain = Scene(scene.last_fit).with_changes(scale_y=False, notation=course.notation)
        formulas = {cost: cost_formula(plain.with_changes(cost=cost)) for cost in Cost}
        self.cost.offer(formulas, course.cost)
        self.notation.offer({Notation.THETA: "θ₀, θ₁, h(x)", Notation.WB: "w, b, f(x)"}, course.notation)
        scalings = {
            None: tr("As suits each data set"),
            Scaling.NONE: tr("None"),
            Scaling.MINMAX: tr("Min-max: (x − min) / (max − min)"),
            Scaling.MEAN: tr("Mean normalisation: (x − μ) / (max − min)"),
            Scaling.ZSCORE: tr("Z-score: (x − μ) / σ"),
        }
        self.scaling.offer(scalings, course.scaling)
        self.beta = QLineEdit(typed(course.beta))
        self.switches = {  # Each key is a field of Course.
            "sample_std": QCheckBox(tr("σ divides by m − 1")),
            "scale_y": QCheckBox(tr("y is scaled too")),
            "in_epochs": QCheckBox(tr("Count in epochs: passes over the data")),
        }
        for name, box in self.switches.items():
            box.setChecked(getattr(course, name))
        fields: dict[str, QWidget] = {
            tr("Cost"): self.cost,
            tr("Notation"): self.notation,
            tr("Feature scaling"): self.scaling,
            tr("Momentum's β"): self.beta,
        }
        self.lay_out(form(fields), *self.switches.values(), size=(38, 0))

    def run(self) -> Course | None:
        """Return the adjusted course, or None if the user cancels."""
        return self._course if self.accepted_by_user() else None

    def accept(self) -> None:
        cost, notation = self.cost.value, self.notation.value
        switches = {name: box.isChecked() for name, box in self.switches.items()}
        try:
            beta = parse_number(self.beta.text().strip())
            title = title_for(cost, notation, self._course)
            self._course = Course(title, cost, notation, self.scaling.value, beta=beta).but(**switches)
        except InputError as error:
            self.warning.setText(str(error))
        else:
            super().accept()
