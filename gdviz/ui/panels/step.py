"""The update rule, then the same rule with this step's numbers."""

from PySide6.QtCore import QRectF

from gdviz.analysis.worked_step import WorkedStep, Worksheet
from gdviz.core.base.arrays import Array
from gdviz.i18n import phrase, tr
from gdviz.scene.page import Phase
from gdviz.scene.scene import PanelName
from gdviz.state.workspace import Workspace
from gdviz.text import words
from gdviz.text.formulas import formula_name
from gdviz.text.numbers import count, indexed, number, operand, vector
from gdviz.ui.canvas.canvas import CENTRE, LEFT, RIGHT, Canvas
from gdviz.ui.plots.formula import formula_height, paint_formula
from gdviz.ui.plots.panel import Drag, Panel
from gdviz.ui.plots.scroller import Scroller

MOST_DIGITS, FEWEST_DIGITS = 5, 3
LINE = 1.55
PADDING = 0.35, 0.1, 0.7, 0.2, 0.45, 0.5, 0.2  # in ems, of each column of a line
PHASE_NAMES = {
    Phase.ERRORS: phrase("1. The errors"),
    Phase.GRADIENT: phrase("2. The gradient"),
    Phase.TIMES_ALPHA: phrase("3. Times α"),
    Phase.MOVE: phrase("4. The move"),
}


class StepPanel(Panel):
    name = PanelName.STEP
    menu_title = phrase("Worked step")
    buttons = ("next-phase", "worksheet")
    options = ("next-phase", "quiz", "worksheet")

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._scroller = Scroller(vertical=True)
        self._numbers = QRectF()
        self._lines: list[list[str]] = []
        self._digits, self._widths = MOST_DIGITS, [0.0] * 7

    def title(self) -> str:
        step = self.playhead.now[0].step
        if step >= 10**5:
            return tr("Step {step}", step=count(step))
        return tr("Step {step} → {next}", step=count(step), next=count(step + 1))

    def still_key(self) -> object:
        return formula_name(self.scene, self.analysis.run)

    def draw_still(self, canvas: Canvas) -> None:
        em, body, name = canvas.em, self.body, formula_name(self.scene, self.analysis.run)
        text_size = (1.7 if body.height() > 18 * em else 1.3) * em
        for_numbers = (min(self.scene.size, 3) * LINE + 1.4) * em
        height = min(formula_height(name, text_size), body.height() - for_numbers)
        height = height if height > 1.2 * em else 0.0
        spare = max(body.height() - height - (self.scene.size * LINE * 1.25 + 1.5) * em, 0) / 3
        paint_formula(canvas, name, QRectF(body.left(), body.top() + spare, body.width(), height), text_size)
        self._numbers = body.adjusted(0, height + 2 * spare, 0, 0)
        self._digits, self._widths = MOST_DIGITS, [0.0] * 7

    def draw_moving(self, canvas: Canvas) -> None:
        em, area, now = canvas.em, self._numbers, self.playhead.now[0]
        self._scroller.fit(self.scene.size, int((area.height() - 1.3 * em) / (LINE * em)))
        lines = self._lines = self._fitted_lines(canvas, now)
        roomy = (area.height() - 1.3 * em) / (len(lines) * LINE * em)
        largest = 1.5 if self.body.height() > 18 * em else 1.25
        size = min(largest, max(roomy, 1), area.width() / sum(self._widths))
        size = int(size * em) / em  # whole pixels, so that the text stays sharp
        y = area.top()
        for cells in lines:
            x, y = area.center().x() - sum(self._widths) * size / 2, y + LINE * em * size
            for column, (cell, width) in enumerate(zip(cells, self._widths, strict=True)):
                colour = canvas.theme.current if column == 6 else canvas.theme.ink
                anchor = LEFT if column == 0 else RIGHT if column in (1, 6) else CENTRE
                at = x + width * size * anchor[0], y - LINE * em * size / 2
                canvas.text(cell, at, colour, anchor, size=size, bold=column == 6)
                x += width * size
        at = area.center().x(), min(y + 0.8 * em, area.bottom() - 0.5 * em)
        canvas.text(
            self._remark(now), at, canvas.theme.muted, CENTRE, size=canvas.style.small, room=area.width()
        )
        self._scroller.paint(canvas, QRectF(area.left(), area.top(), area.width(), y - area.top()))

    def moving_area(self) -> QRectF:
        return self._numbers

    def grab(self, pixel: Array) -> Drag | None:
        return self._scroller.drag_to if self._scroller.is_at(pixel) else None

    def scroll(self, across: int, down: int) -> bool:
        self._scroller.move_to(self._scroller.first + down)
        return True

    def _fitted_lines(self, canvas: Canvas, now: WorkedStep) -> list[list[str]]:
        """Columns only widen between edits, so that numbers do not jump about. Digits go before size does."""
        if sum(self._widths) > self._numbers.width():  # earlier steps must not squeeze this one
            self._digits, self._widths = MOST_DIGITS, [0.0] * 7
        while True:
            lines = [self._line(now, j) for j in self._scroller.shown]
            for cells in lines:
                widths = (
                    canvas.measure(cell, bold=c == 6) + PADDING[c] * canvas.em for c, cell in enumerate(cells)
                )
                self._widths = list(map(max, self._widths, widths))
            smallest = 1.0 if canvas.style.presenting else 0.85
            if self._digits == FEWEST_DIGITS or sum(self._widths) * smallest <= self._numbers.width():
                return lines
            self._digits, self._widths = self._digits - 1, [0.0] * 7

    def _line(self, now: WorkedStep, j: int) -> list[str]:
        reveals, name = self.playhead.reveals, f"{indexed('θ', j)} :="
        if not now.run.objective.free[j]:
            return [name, "0", "", "", "", "", ""]
        direction = operand(now.direction[j], self._digits) if reveals(Phase.GRADIENT) else "?"
        alpha = number(now.alpha, self._digits) if reveals(Phase.TIMES_ALPHA) else "α"
        result = number(now.next_theta[j], self._digits) if reveals(Phase.MOVE) else "?"
        return [name, number(now.theta[j], self._digits), "−", f"{alpha} ×", direction, "=", result]

    def _remark(self, now: WorkedStep) -> str:
        phase, settings, model = self.playhead.phase, now.run.settings, self.analysis.model
        if phase:
            values = {Phase.GRADIENT: now.gradient, Phase.TIMES_ALPHA: now.move, Phase.MOVE: now.next_theta}
            if model:
                values[Phase.ERRORS] = Worksheet(model, now).rows(0, 4).errors[:, 0]
            return f"{tr(PHASE_NAMES[phase])}  {vector(values[phase], most=3) if phase in values else ''}"
        if settings.sequential:
            return tr("Each θ uses the new values above it")
        if not settings.follows_gradient:
            return f"g = {vector(now.gradient, most=3)}"
        if now.rows is not None:
            rows = ", ".join(map(str, self.analysis.row_numbers[now.rows[:5]] + 1))
            return tr("Rows in use: {rows}", rows=rows + (", …" if len(now.rows) > 5 else ""))
        if now.move.any() and all(line[1] == line[6] for line in self._lines):  # too small for these digits
            return f"−α∇J = {vector(now.move, 3, most=3)}"
        prime = words.prime(self.scene)
        return f"h(x) = θᵀx{prime},  x₀{prime} = 1" if self.scene.size > 2 else ""
