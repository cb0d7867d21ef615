"""The current and the pinned runs, compared."""

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.app.plots.table_panel import TablePanel
from gdviz.app.plots.trail import paint_run_marker
from gdviz.i18n import phrase, tr
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.theme.style import look_of
from gdviz.reports.run_names import curve_names, run_names
from gdviz.scene.view import PanelName
from gdviz.text import verdicts
from gdviz.text.numbers import digits_to_tell_apart, number


class RunsPanel(TablePanel):
    name = PanelName.RUNS
    menu_title = phrase("Runs compared")
    indent = 1.4
    options = ("pin", "alpha-family", "unpin-all")

    def draw_plan(self, canvas: Canvas) -> None:
        self._names = (curve_names if canvas.style.presenting else run_names)(self.analysis)

    def column_widths(self, em: float, columns: int) -> tuple[float, float]:
        width = min(7.5 * em, max(self.body.width() / 4.5, 6.8 * em), self.body.width() / 3)
        return self.body.width() - 2 * width, width

    def headings(self) -> list[str]:
        return [tr("run"), tr("steps"), tr("J now")]

    def row_count(self) -> int:
        return len(self.analysis.runs)

    def rows(self, shown: range) -> list[list[str]]:
        now = self.playhead.now
        digits = digits_to_tell_apart([each.cost for each in now])
        return [
            [
                self._names[i],
                verdicts.outcome(now[i].run) if self.playhead.shows_outcome_of(now[i].run) else "?",
                number(now[i].cost, digits),
            ]
            for i in shown
        ]

    def decorate(self, canvas: Canvas, row: int, rect: QRectF) -> None:
        look = look_of(row, self.analysis.runs[row])
        paint_run_marker(canvas, look, np.array([rect.left() + 0.55 * canvas.em, rect.center().y()]))
