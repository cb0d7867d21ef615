"""The normal equation, with its numbers."""

from PySide6.QtCore import QRectF

from gdviz.analysis.normal_equation import NormalEquation
from gdviz.app.plots.panel import Panel
from gdviz.core.base.arrays import Array
from gdviz.i18n import phrase, tr
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import CENTRE, RIGHT
from gdviz.scene.view import PanelName
from gdviz.text.numbers import number

DIGITS = 5
LINE = 1.45  # ems
Block = tuple[str, list[list[str]]]  # a title, and columns of cells


class NormalPanel(Panel):
    name = PanelName.NORMAL
    menu_title = phrase("Normal equation")
    weight = 1.3

    def still_key(self) -> object:
        return ()

    def draw_plan(self, canvas: Canvas) -> None:
        model, quadratic, body = self.analysis.model, self.analysis.objective.quadratic, self.body
        if model is None or quadratic is None:
            return
        equation, small = NormalEquation(model, quadratic), canvas.style.small
        remark = canvas.wrapped(self._remark(equation), body.width(), small)
        most_rows = max(int(body.height() / (LINE * canvas.em) - len(remark) - 1.3), 2)
        for most_columns in range(min(equation.size, most_rows), 0, -1):
            blocks = self._blocks(equation, most_rows, most_columns)
            widths = [
                [max(map(canvas.measure, column)) + 0.8 * canvas.em for column in columns]
                for _, columns in blocks
            ]
            needed = sum(map(sum, widths)) + 2.6 * canvas.em
            if needed * 0.85 <= body.width():
                break
        rows = len(blocks[0][1][0])
        size = min(
            body.width() / needed,
            body.height() / (LINE * canvas.em * (rows + len(remark) + 1.3)),
            2.0 if canvas.style.slide else 1.3,
        )
        height = LINE * canvas.em * size
        x = body.center().x() - needed * size / 2
        top = body.center().y() - (rows + 1.3) * height / 2 - len(remark) * LINE * canvas.em / 2
        for place, (block, columns) in enumerate(zip(blocks, widths, strict=True)):
            area = QRectF(x, top + 1.1 * height, sum(columns) * size, rows * height)
            self._draw_block(
                canvas,
                block,
                area,
                [width * size for width in columns],
                canvas.theme.current if place == 1 else canvas.theme.ink,
            )
            x = area.right() + (0.6, 2.0, 0)[place] * canvas.em * size
            if place == 1:
                canvas.text(
                    "=", (x - canvas.em * size, area.center().y()), canvas.theme.ink, CENTRE, size=size
                )
        for place, line in enumerate(remark):
            y = area.bottom() + (place + 0.75) * LINE * canvas.em
            canvas.text(line, (body.center().x(), y), canvas.theme.muted, CENTRE, size=small)

    def _blocks(self, equation: NormalEquation, most_rows: int, most_columns: int) -> list[Block]:
        names, free = self.names, self.analysis.objective.free
        order = [j - (not free[0]) for j in names.order if free[j]]

        def cells(values: Array | None) -> list[str]:
            texts = [
                "?" if values is None else number(values[j], DIGITS, longest=7) for j in order[:most_rows]
            ]
            return texts if len(order) <= most_rows else [*texts[:-1], "⋮"]

        columns = list(map(cells, equation.columns(order[:most_columns])))
        if len(order) > most_columns:
            columns.append(["⋯"] * len(columns[0]))
        best = self.analysis.minima[0][free] if len(self.analysis.minima) else None
        return [
            (self._left_side, columns),
            (names.theta, [cells(best)]),
            ("Xᵀy", [cells(equation.right_side)]),
        ]

    @property
    def _left_side(self) -> str:
        return "XᵀX + λL" if self.scene.problem.is_penalised else "XᵀX"

    def _remark(self, equation: NormalEquation) -> str:
        size, names = equation.size, self.names
        if self.analysis.objective.ill_conditioned:
            return tr("This is too ill-conditioned for 16 digits, so no solution is shown.")
        if equation.rank < size:
            return tr(
                "XᵀX has no inverse: its rank is {rank} of {size}. This is one of many solutions.",
                rank=equation.rank,
                size=size,
            )
        inverse = f"({self._left_side})⁻¹"
        remarks = [f"{names.theta} = {inverse} Xᵀy"]
        if self.scene.problem.is_penalised:
            remarks.append(names.reword(tr("L is the identity, with 0 for θ₀")))
        if self.scene.is_scaled:
            remarks.append(tr("X is scaled"))
        return ";  ".join(remarks)

    @staticmethod
    def _draw_block(canvas: Canvas, block: Block, area: QRectF, widths: list[float], colour: str) -> None:
        title, columns = block
        height = area.height() / len(columns[0])
        size, tick = height / (LINE * canvas.em), 0.25 * canvas.em
        canvas.text(
            title, (area.center().x(), area.top() - 0.6 * height), colour, CENTRE, size=size, bold=True
        )
        for place, column in enumerate(columns):
            right = area.left() + sum(widths[: place + 1]) - 0.4 * canvas.em * size
            for row, cell in enumerate(column):
                canvas.text(cell, (right, area.top() + (row + 0.5) * height), colour, RIGHT, size=size)
        for x, inwards in ((area.left(), tick), (area.right(), -tick)):
            bracket = [
                (x + inwards, area.top()),
                (x, area.top()),
                (x, area.bottom()),
                (x + inwards, area.bottom()),
            ]
            canvas.line(bracket, colour, max(canvas.style.thin, canvas.em / 14))
