"""Making a noisy line."""

from dataclasses import asdict

from PySide6.QtWidgets import QLineEdit, QWidget

from gdviz.analysis.analysis import Analysis
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import Settings
from gdviz.errors import InputError
from gdviz.files.tables.typed import parse_count, parse_number
from gdviz.i18n import tr
from gdviz.scene.samples import Recipe, generate
from gdviz.scene.scene import Scene
from gdviz.text.numbers import typed
from gdviz.ui.dialogs.base import Dialog, form


class GeneratorDialog(Dialog):
    def __init__(self, parent: QWidget, recipe: Recipe) -> None:
        super().__init__(parent, tr("Generate a noisy line"))
        titles = [
            tr("Points m"),
            tr("Slope"),
            tr("Intercept"),
            tr("Noise σ"),
            tr("x from"),
            tr("x to"),
            tr("Seed"),
        ]
        self.fields = {
            name: QLineEdit(str(value) if isinstance(value, int) else typed(value))
            for name, value in asdict(recipe).items()
        }
        self._made: tuple[Recipe, Scene] | None = None
        self.lay_out(form(dict(zip(titles, self.fields.values(), strict=True))))

    def run(self) -> tuple[Recipe, Scene] | None:
        return self._made if self.accepted_by_user() else None

    def accept(self) -> None:
        texts = {name: field.text().strip() for name, field in self.fields.items()}
        try:
            m, seed = parse_count(texts.pop("m")), parse_count(texts.pop("seed"))
            recipe = Recipe(m=m, seed=seed, **{name: parse_number(text) for name, text in texts.items()})
            scene = Scene(generate(recipe), ("x",), "y", run=Settings(scaling=Scaling.MINMAX))
            Analysis(scene)
        except InputError as error:
            self.problem.setText(str(error))
        else:
            self._made = recipe, scene
            super().accept()
