"""Every row's share of this step, to check by hand."""

from gdviz.analysis.worked_step import Worksheet
from gdviz.app.plots.table_panel import TablePanel
from gdviz.core.costs.losses import LOSSES, Loss
from gdviz.core.data.scaling import Scaling
from gdviz.i18n import phrase, tr
from gdviz.scene.teaching import Phase
from gdviz.scene.view import Hidden, PanelName
from gdviz.text.numbers import count, indexed, number

DIGITS = 5
MOST_TERMS_FIRST = 3


class WorksheetPanel(TablePanel):
    name = PanelName.WORKSHEET
    menu_title = phrase("Worksheet")
    weight = 1.7
    first_width = 4.6
    buttons = ("worksheet",)
    options = ("next-phase", "worksheet")

    @property
    def _sheet(self) -> Worksheet:
        return Worksheet(self.analysis.model_for(self.scene.runs.current.scaling), self.playhead.now[0])

    def title(self) -> str:
        return tr("Worksheet, step {step}", step=count(self.playhead.now[0].step))

    def notes(self) -> list[str]:
        sheet = self._sheet
        if self.analysis.run.batches:
            return [tr("batch of {size}", size=count(sheet.count))]
        cost = number(self.playhead.now[0].cost, DIGITS)
        divisor = self._loss.divisor * sheet.count // self.scene.last_fit.cost.weight(self._loss, sheet.count)
        if divisor == 1 and not self.scene.problem.is_penalised:
            return [f"J = {cost}"]
        working = number(self._loss.divisor * sheet.loss_sum, DIGITS)
        if divisor != 1:
            working += f" / {count(divisor)}"
        if self.scene.problem.is_penalised:
            working += f" + {number(sheet.penalty, DIGITS)}"
        return [f"J = {working} = {cost}", f"J = {cost}"]

    def headings(self) -> list[str]:
        names, (error, loss) = self.names, map(tr, self._loss.headings)
        terms = names.terms(names.x_prime)
        products = [f"{error}·{term}" for term in terms]
        fresh = [indexed(error, j) for j in range(1, names.size)]
        y, h = f"y{names.y_prime}", f"{names.h}{names.y_prime}(x)"
        return self._arranged("i", names.terms()[: names.features], terms, y, h, error, fresh, products, loss)

    def row_count(self) -> int:
        return self._sheet.count

    def rows(self, shown: range) -> list[list[str]]:
        rows = self._sheet.rows(shown.start, shown.stop)
        summed = self.playhead.reveals(Phase.GRADIENT)

        def cells(values: list[float], revealed: bool = True) -> list[str]:
            return [number(value, DIGITS) if revealed else "" for value in values]

        return [
            self._arranged(
                count(int(self.analysis.row_numbers[rows.examples[i]]) + 1),
                cells(rows.x[i].tolist()),
                cells(rows.scaled[i].tolist()),
                number(rows.y[i], DIGITS),
                number(rows.h[i], DIGITS),
                number(rows.errors[i, 0], DIGITS),
                fresh=cells(rows.errors[i, 1:].tolist()),
                products=cells(rows.products[i, 1:].tolist(), summed),
                loss=number(self._loss.divisor * rows.losses[i], DIGITS),
            )
            for i in range(len(rows.y))
        ]

    def footer(self) -> list[list[str]]:
        sheet, blank = self._sheet, [""] * (self.scene.problem.size - 1)
        total = number(self._loss.divisor * sheet.loss_sum, DIGITS)
        if self.scene.view.hides(Hidden.GRADIENT):
            return [self._arranged(tr("sum"), blank, blank, "", "", "", blank, blank, total)]
        revealed, cost = self.playhead.reveals(Phase.GRADIENT), self.scene.last_fit.cost

        def cells(*values: float) -> list[str]:
            return [number(value, DIGITS) if revealed else "?" for value in values]

        error, *products = cells(*sheet.product_sums)
        sums = self._arranged(tr("sum"), blank, blank, "", "", error, blank, products, total)
        operation = f"× {cost.multiple(self._loss)}"
        if cost.averaged:
            operation = f"{operation} ÷ {count(sheet.count)}".removeprefix("× 1 ")
        error, *products = cells(*sheet.gradient)
        if not self.scene.problem.is_penalised:
            return [sums, self._arranged(operation, blank, blank, "", "∇J:", error, blank, products, "")]
        with_penalty = cells(*self.playhead.now[0].gradient[1:])
        return [
            sums,
            self._arranged(operation, blank, blank, "", "", error, blank, products, ""),
            self._arranged(tr("+ penalty"), blank, blank, "", "∇J:", error, blank, with_penalty, ""),
        ]

    def pointed_row(self) -> int | None:
        return None if self.pointer.example is None else self._sheet.position_of(self.pointer.example)

    def example_in(self, row: int) -> int:
        return int(self._sheet.rows(row, row + 1).examples[0])

    @property
    def _loss(self) -> Loss:
        return LOSSES[self.scene.last_fit.loss]

    @property
    def _scaled(self) -> bool:
        return self.scene.runs.current.scaling is not Scaling.NONE

    def _arranged(
        self,
        label: str,
        x: list[str],
        scaled: list[str],
        y: str,
        h: str,
        error: str,
        fresh: list[str],
        products: list[str],
        loss: str,
    ) -> list[str]:
        """One line of the table. A sequential update works out the error afresh for each θ."""
        features = scaled if len(scaled) > 1 else [*x, *scaled][: 1 + self._scaled]
        if self.scene.runs.current.sequential:
            products = [cell for pair in zip(fresh, products, strict=True) for cell in pair]
        working = [y, h, error, *([] if self.scene.view.hides(Hidden.GRADIENT) else products), loss]
        if (
            self.scene.last_fit.degree > 1 and len(features) > MOST_TERMS_FIRST
        ):  # they would push the rest out of view
            return [label, *x[: len(self.scene.last_fit.features)], *working, *features]
        return [label, *features, *working]
