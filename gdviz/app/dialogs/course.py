"""Adjusting a course's conventions, one by one."""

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
    def __init__(self, parent: QWidget, scene: Scene, course: Course) -> None:
        super().__init__(parent, tr("My course"))
        self._course = course
        self.cost, self.notation, self.scaling = (Choice("", lambda _: None) for _ in range(3))
        plain = scene.with_changes(scale_y=False, notation=Notation.THETA)
        self.cost.offer(
            {cost: cost_formula(plain.with_changes(cost=cost, notation=course.notation)) for cost in Cost},
            course.cost,
        )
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
        self.switches = {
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
        return self._course if self.accepted_by_user() else None

    def accept(self) -> None:
        cost, notation = self.cost.value, self.notation.value
        try:
            self._course = Course(
                title_for(cost, notation, self._course),
                cost,
                notation,
                self.scaling.value,
                beta=parse_number(self.beta.text().strip()),
            ).but(**{name: box.isChecked() for name, box in self.switches.items()})
        except InputError as error:
            self.problem.setText(str(error))
        else:
            super().accept()
