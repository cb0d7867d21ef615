"""The update rule, then the same rule with this step's numbers."""

from itertools import accumulate

from PySide6.QtCore import QRectF

from gdviz.analysis.worked_step import WorkedStep, Worksheet
from gdviz.app.plots.formula import formula_height, paint_formula
from gdviz.app.plots.panel import Drag, Panel
from gdviz.app.plots.scroller import Scroller
from gdviz.app.state.workspace import Workspace
from gdviz.core.base.arrays import Array
from gdviz.i18n import phrase, tr
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import CENTRE, LEFT, RIGHT, Lettering
from gdviz.scene.teaching import Phase
from gdviz.scene.view import PanelName
from gdviz.text.formulas import update_formula
from gdviz.text.numbers import count, is_exact, number, operand, unrounded, vector

MOST_DIGITS, FEWEST_DIGITS = 5, 3
LINE = 1.55
HEADING = 1.3  # ems, for the words over the columns
SMALLEST_FORMULA = 0.95  # ems
NAME, BEFORE, MINUS, ALPHA, SLOPE, EQUALS, RESULT = range(7)  # the columns of a line
PADDING = 0.35, 0.1, 0.7, 0.2, 0.45, 0.5, 0.2  # of each, in ems
ANCHORS = LEFT, RIGHT, CENTRE, CENTRE, CENTRE, CENTRE, RIGHT
PHASE_NAMES = {
    Phase.ERRORS: phrase("1. The errors"),
    Phase.GRADIENT: phrase("2. The gradient"),
    Phase.TIMES_ALPHA: phrase("3. Times α"),
    Phase.MOVE: phrase("4. The move"),
}


class StepPanel(Panel):
    name = PanelName.STEP
    menu_title = phrase("Worked step")
    buttons = ("worksheet",)
    options = ("next-phase", "quiz", "worksheet")

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._scroller = Scroller(vertical=True)
        self._table, self._heading_room, self._line_left_out = QRectF(), 0.0, False
        self._rows = QRectF()  # the part of the table that its lines take
        self._lines: list[list[str]] = []
        self._digits, self._widths = MOST_DIGITS, [0.0] * len(PADDING)

    def title(self) -> str:
        step = self.playhead.now[0].step
        if step >= 10**5:
            return tr("Step {step}", step=count(step))
        return tr("Step {step} → {next}", step=count(step), next=count(step + 1))

    def still_key(self) -> object:
        return update_formula(self.scene, self.analysis.run), self.scene.problem.size

    def draw_still(self, canvas: Canvas) -> None:
        em, body, formula = canvas.em, self.body, update_formula(self.scene, self.analysis.run)
        text_size = (1.7 if body.height() > 18 * em else 1.3) * em
        room = body.height() - (min(self.scene.problem.size, 3) * LINE + 1.4) * em
        self._heading_room = HEADING * em if room > (HEADING + 2.6) * em else 0.0
        room -= self._heading_room
        self._line_left_out = len(formula) > 1 and formula_height(formula, SMALLEST_FORMULA * em) > room
        formula = formula[:1] if self._line_left_out else formula
        height = min(formula_height(formula, text_size), room)
        height = height if height > 1.2 * em else 0.0
        for_numbers = (self.scene.problem.size * LINE * 1.25 + 1.5) * em + self._heading_room
        spare = max(body.height() - height - for_numbers, 0) / 3
        area = QRectF(body.left(), body.top() + spare, body.width(), height)
        paint_formula(canvas, formula, area, text_size)
        self._table = body.adjusted(
            0, height + 2 * spare, 0, -max(spare - self.scene.problem.size * em / 2, 0)
        )
        self._digits, self._widths = MOST_DIGITS, [0.0] * len(PADDING)

    def draw_moving(self, canvas: Canvas) -> None:
        self._scroller.paint(canvas, self._rows)

    def footprint(self) -> list[QRectF] | None:
        return None if self._scroller.needed else []

    def write_moving(self, lettering: Lettering) -> None:
        em = lettering.em
        area = self._table.adjusted(0, self._heading_room, 0, 0)
        now = self.playhead.now[0]
        self._scroller.fit(self.scene.problem.size, int((area.height() - 1.3 * em) / (LINE * em) + 0.01))
        lines = self._lines = self._fitted_lines(lettering, now)
        roomy = (area.height() - 1.3 * em) / (len(lines) * LINE * em)
        largest = 1.5 if self.body.height() > 18 * em else 1.25
        size = min(largest, max(roomy, 1), area.width() / sum(self._widths))
        size = int(size * em) / em  # whole pixels, so that the text stays sharp
        left = area.center().x() - size * sum(self._widths) / 2
        edges = list(accumulate((size * width for width in self._widths), initial=left))
        if self._heading_room:
            self._write_headings(lettering, now, edges, area.top() - self._heading_room / 2 + 0.1 * em)
        y = area.top()
        for cells in lines:
            y += LINE * em * size
            for column, (cell, anchor) in enumerate(zip(cells, ANCHORS, strict=True)):
                colour = lettering.theme.current if column == RESULT else lettering.theme.ink
                at = edges[column] + size * self._widths[column] * anchor[0], y - LINE * em * size / 2
                lettering.text(cell, at, colour, anchor, size=size, bold=column == RESULT)
        at = area.center().x(), min(y + 0.8 * em, area.bottom() - 0.5 * em)
        lettering.text(
            self._remark(now),
            at,
            lettering.theme.muted,
            CENTRE,
            size=lettering.style.small,
            room=area.width(),
        )
        self._rows = QRectF(area.left(), area.top(), area.width(), y - area.top())

    def moving_area(self) -> QRectF:
        return self._table

    def grab(self, pixel: Array) -> Drag | None:
        return self._scroller.drag_to if self._scroller.is_at(pixel) else None

    def scroll(self, across: int, down: int) -> bool:
        self._scroller.move_to(self._scroller.first + down)
        return True

    def _fitted_lines(self, lettering: Lettering, now: WorkedStep) -> list[list[str]]:
        """Columns only widen between edits, so that numbers do not jump about. Digits go before size does."""
        lines = self._widened_for(lettering, now)
        if sum(self._widths) <= self._table.width():
            return lines
        smallest = 1.0 if lettering.style.presenting else 0.85
        for digits in range(MOST_DIGITS, FEWEST_DIGITS - 1, -1):
            self._digits, self._widths = (
                digits,
                [0.0] * len(PADDING),
            )  # earlier steps must not squeeze this one
            lines = self._widened_for(lettering, now)
            if sum(self._widths) * smallest <= self._table.width():
                break
        return lines

    def _widened_for(self, lettering: Lettering, now: WorkedStep) -> list[list[str]]:
        order = self.names.order
        lines = [self._line(now, order[place]) for place in self._scroller.shown]
        for cells in lines:
            for column, cell in enumerate(cells):
                width = lettering.measure(cell, bold=column == RESULT) + PADDING[column] * lettering.em
                self._widths[column] = max(self._widths[column], width)
        return lines

    def _write_headings(self, lettering: Lettering, now: WorkedStep, edges: list[float], y: float) -> None:
        """Which numbers are of this step, and which of the next."""
        this, following = tr("this step"), tr("next step")
        if now.step < 1_000:
            this, following = (tr("step {step}", step=step) for step in (now.step, now.step + 1))
        small, muted = lettering.style.small, lettering.theme.muted
        lettering.text(this, (edges[BEFORE + 1], y), muted, RIGHT, size=small)
        taken = lettering.text(following, (edges[RESULT + 1], y), lettering.theme.current, RIGHT, size=small)
        slope = tr("slope") if now.run.settings.follows_gradient else tr("direction")
        x = (edges[SLOPE] + edges[SLOPE + 1]) / 2
        if x + lettering.measure(slope, small) / 2 + 0.7 * lettering.em < taken.left():
            lettering.text(slope, (x, y), muted, CENTRE, size=small)

    def _is_rounded(self, now: WorkedStep, j: int) -> bool:
        values = now.theta[j], now.alpha, now.direction[j], now.next_theta[j], now.alpha * now.penalties[j]
        return not all(is_exact(value, self._digits) for value in values)

    def _line(self, now: WorkedStep, j: int) -> list[str]:
        reveals, name = self.playhead.reveals, f"{self.names.parameter(j)} :="
        if not now.run.objective.free[j]:
            return [name, "0", "", "", "", "", ""]
        shrinks = now.run.settings.follows_gradient and now.penalties[j] > 0
        direction = (
            operand((now.data_gradient if shrinks else now.direction)[j], self._digits)
            if reveals(Phase.GRADIENT)
            else "?"
        )
        alpha = number(now.alpha, self._digits) if reveals(Phase.TIMES_ALPHA) else "α"
        result = number(now.next_theta[j], self._digits) if reveals(Phase.MOVE) else "?"
        equals = "≈" if self._is_rounded(now, j) else "="
        before = number(now.theta[j], self._digits)
        if shrinks:
            factor = 1 - now.alpha * now.penalties[j]
            shown = operand(factor, unrounded(factor, self._digits)) if reveals(Phase.TIMES_ALPHA) else "?"
            before += f" × {shown}"
        return [name, before, "−", f"{alpha} ×", direction, equals, result]

    def _remark(self, now: WorkedStep) -> str:
        phase, settings, model = self.playhead.phase, now.run.settings, self.analysis.model
        names = self.names
        if phase:
            values = {Phase.GRADIENT: now.gradient, Phase.TIMES_ALPHA: now.move, Phase.MOVE: now.next_theta}
            shown = names.vector(values[phase], most=3) if phase in values else ""
            if model and phase is Phase.ERRORS:
                shown = vector(Worksheet(model, now).rows(0, 4).errors[:, 0], most=3)
            return f"{tr(PHASE_NAMES[phase])}  {shown}"
        if settings.sequential:
            if names.variables:
                return tr("Each uses the new value of the one before")
            if names.wb:
                return tr("b moves first, and w uses its new value")
            return tr("Each θ uses the new values above it")
        if settings.rule.second_order:
            return f"∇J = {names.vector(now.gradient, most=3)}"
        if not settings.follows_gradient:
            beta = f"β = {number(settings.beta)},  " if settings.rule.has_beta else ""
            return f"{beta}g = {names.vector(now.gradient, most=3)}"
        if now.rows is not None:
            rows = ", ".join(map(str, self.analysis.row_numbers[now.rows[:5]] + 1))
            return tr("Rows in use: {rows}", rows=rows + (", …" if len(now.rows) > 5 else ""))
        if now.move.any() and all(
            line[BEFORE] == line[RESULT] for line in self._lines
        ):  # too small for these digits
            return f"−α∇J = {names.vector(now.move, 3, most=3)}"
        if now.penalties.any():
            return names.reword(tr("The penalty shrinks all but θ₀"))
        if self._line_left_out and model:
            return tr("For b, leave out the last x")
        if self.scene.problem.classifies:
            return f"{names.h}(x) = {names.score},  g(z) = 1 / (1 + e⁻ᶻ)"
        if now.step and any(line[EQUALS] == "≈" for line in self._lines):
            return tr("Shown rounded; every digit is used")
        return f"{names.h}{names.y_prime}(x) = {names.score}" if self.scene.problem.size > 2 else ""
