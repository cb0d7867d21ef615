"""This module lets the user make up data from a recipe."""

from dataclasses import fields, replace
from typing import Any

from PySide6.QtWidgets import QLineEdit, QWidget

from gdviz.analysis.analysis import Analysis
from gdviz.app.dialogs.base import Dialog, form
from gdviz.app.state.task import Task
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.scene.generators import Recipe
from gdviz.scene.scene import Scene
from gdviz.tables.typed import parse_count, parse_number
from gdviz.text.numbers import typed

_DIGITS = 12


class GeneratorDialog(Dialog):
    """A GeneratorDialog has a field for each setting of a recipe."""

    def __init__(self, parent: QWidget, recipe: Recipe) -> None:
        super().__init__(parent, tr(recipe.name))
        self._recipe = recipe
        self._made: tuple[Recipe, Scene] | None = None
        settings = [each for each in fields(recipe) if each.name != "seed"]
        settings += [each for each in fields(recipe) if each.name == "seed"]  # The seed comes last.
        self._parsers = {each.name: parse_count if each.type is int else parse_number for each in settings}
        self.fields = {each.name: QLineEdit(typed(getattr(recipe, each.name), _DIGITS)) for each in settings}
        self.lay_out(form({tr(each.metadata["title"]): self.fields[each.name] for each in settings}))

    def run(self) -> tuple[Recipe, Scene] | None:
        """Return the recipe as it was typed, with a scene of its data, or None if the user cancels."""
        return self._made if self.accepted_by_user() else None

    def accept(self) -> None:
        self.own_jobs.overtake(self._make_and_accept())

    async def _make_and_accept(self) -> None:
        try:
            values: dict[str, Any] = {
                name: self._parsers[name](field.text().strip()) for name, field in self.fields.items()
            }
            recipe = replace(self._recipe, **values)
            scene = await Task(lambda _: Analysis(recipe.scene()).scene)
        except InputError as error:
            self.warning.setText(str(error))
        else:
            self._made = recipe, scene
            super().accept()
