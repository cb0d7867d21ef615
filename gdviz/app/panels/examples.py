"""The training examples, as a table."""

from gdviz.app.plots.table_panel import TablePanel
from gdviz.i18n import phrase
from gdviz.reports import words
from gdviz.scene.teaching import Thing
from gdviz.scene.view import PanelName
from gdviz.text.numbers import count, indexed, number


class ExamplesPanel(TablePanel):
    name = PanelName.EXAMPLES
    self_evident = True
    menu_title = phrase("Training examples")
    tall = True
    weight = 0.8
    options = ("data-table",)

    def notes(self) -> list[str]:
        return [f"m = {count(self.analysis.examples.m)}"]

    def headings(self) -> list[str]:
        scene = self.scene
        fit = scene.last_fit
        symbols = (
            ["x"] if len(fit.features) == 1 else [indexed("x", j) for j in range(1, len(fit.features) + 1)]
        )
        columns = zip([*symbols, "y"], [*fit.features, fit.target], strict=True)
        return ["i", *(f"{symbol}: {words.column_title(fit.data, name)}" for symbol, name in columns)]

    def row_count(self) -> int:
        return self.analysis.examples.m

    def rows(self, shown: range) -> list[list[str]]:
        examples, numbers = self.analysis.examples, self.analysis.row_numbers
        return [
            [count(int(numbers[i]) + 1), *(number(v, 6) for v in (*examples.x[i], examples.y[i]))]
            for i in shown
        ]

    def pointed_row(self) -> int | None:
        called = (each.row for each in self.workspace.callouts if each.at in (Thing.EXAMPLE, Thing.ERROR))
        rows = (self.pointer.example, *(self.analysis.rows.position_of(row - 1) for row in called))
        return next((row for row in rows if row is not None and row >= 0), None)

    def example_in(self, row: int) -> int:
        return row
