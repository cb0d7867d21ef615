"""The current and the pinned runs, compared."""

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.i18n import phrase, tr
from gdviz.scene.scene import PanelName
from gdviz.text import verdicts, words
from gdviz.text.numbers import number
from gdviz.ui.canvas.canvas import Canvas
from gdviz.ui.plots.table_panel import TablePanel
from gdviz.ui.plots.trail import paint_run_marker


class RunsPanel(TablePanel):
    name = PanelName.RUNS
    menu_title = phrase("Runs compared")
    indent = 1.4
    options = ("pin", "alpha-family", "unpin-all")

    def draw_plan(self, canvas: Canvas) -> None:
        self._names = words.run_names(self.analysis.runs)

    def column_widths(self, em: float, columns: int) -> tuple[float, float]:
        width = min(7 * em, max(self.body.width() / 4.5, 5.2 * em), self.body.width() / 3)
        return self.body.width() - 2 * width, width

    def headings(self) -> list[str]:
        return [tr("run"), tr("steps"), tr("J now")]

    def row_count(self) -> int:
        return len(self.analysis.runs)

    def rows(self, shown: range) -> list[list[str]]:
        now = self.playhead.now
        return [
            [
                self._names[i],
                verdicts.outcome(now[i].run),
                number(now[i].cost, 4 if 1e-4 <= now[i].cost < 1e9 else 2),
            ]
            for i in shown
        ]

    def decorate(self, canvas: Canvas, row: int, rect: QRectF) -> None:
        paint_run_marker(canvas, row, np.array([rect.left() + 0.55 * canvas.em, rect.center().y()]))
