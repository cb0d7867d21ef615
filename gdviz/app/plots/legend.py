"""The key to the runs, above a plot."""

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.analysis.analysis import Analysis
from gdviz.app.plots.trail import paint_run_marker
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.theme.style import look_of
from gdviz.reports.run_names import run_names


def paint_legend(canvas: Canvas, analysis: Analysis, area: QRectF) -> QRectF:
    """It takes half of the area at most. Returns what is left."""
    em, size = canvas.em, canvas.style.small
    x, y = area.left(), area.top() + 0.6 * em
    for index, name in enumerate(run_names(analysis)):
        width = min(canvas.measure(name, size), area.width() - 1.3 * em)
        if x + width + 1.3 * em > area.right() + 1:
            x, y = area.left(), y + 1.3 * em
        if y > area.center().y():
            break
        paint_run_marker(canvas, look_of(index, analysis.runs[index]), np.array([x + 0.5 * em, y]))
        canvas.text(name, (x + 1.3 * em, y), canvas.theme.ink, size=size, room=width + 1)
        x += width + 2.3 * em
    return area.adjusted(0, min(y, area.center().y()) + 0.9 * em - area.top(), 0, 0)
