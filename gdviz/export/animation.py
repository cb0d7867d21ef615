"""This module makes the pictures of a GIF or an MP4, which are paced as playback is."""

from collections import Counter

import numpy as np
from PySide6.QtGui import QImage, QPainter

from gdviz.analysis.curves import steps_in_view
from gdviz.analysis.pacing import Pacing
from gdviz.disk import Progress
from gdviz.errors import InputError
from gdviz.export.encoders import TICKS_A_SECOND, AddPicture, Pixels
from gdviz.export.figure import Figure
from gdviz.i18n import tr
from gdviz.lessons.frames import at_step
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.figure_page import Size

ANIMATION_SIZE = 1280, 720
SPEED = 1.25  # An animation is so many times as fast as playback.
HOLD_TICKS = 12  # The first and the last step stay for so many more ticks.
MOST_PIXELS = 3840 * 2160


def animate(figure: Figure, size: Size, last_step: int | None, add: AddPicture, progress: Progress) -> None:
    """Hand over the picture of each step in turn. Without a last step, go as far as the cost curve does."""
    if size[0] * size[1] > MOST_PIXELS:
        raise InputError(tr("An animation can be as large as 3840×2160 at most."))
    analysis = figure.frame.analysis
    end = steps_in_view(analysis) if last_step is None else min(last_step, analysis.last_step)
    ticks_by_step = timetable(end)
    page = figure.blank_page(size)
    backdrop = QImage(*size, QImage.Format.Format_RGB32)
    on_backdrop: list[Canvas] | None = None
    for index, (step, ticks) in enumerate(ticks_by_step.items()):
        progress(index / len(ticks_by_step))
        page.show(at_step(figure.frame, step), figure.slide)
        if page.still != on_backdrop:
            with QPainter(backdrop) as painter:
                page.paint_still(painter)
            on_backdrop = page.still
        image = backdrop.copy()
        with QPainter(image) as painter:
            page.paint_moving(painter)
        add(_pixels_of(image), ticks)


def timetable(end: int) -> Counter[int]:
    """Return the steps that are shown on the way to the end, in order, and for how many ticks each stays."""
    pacing = Pacing(end)
    times = np.arange(0, pacing.duration, SPEED / TICKS_A_SECOND)
    ticks_by_step = Counter(int(pacing.step_at(seconds)) for seconds in times)
    ticks_by_step[0] += HOLD_TICKS
    ticks_by_step[end] += HOLD_TICKS
    return ticks_by_step


def _pixels_of(image: QImage) -> Pixels:
    rgb = image.convertToFormat(QImage.Format.Format_RGB888)
    width, height = rgb.width(), rgb.height()
    padded_rows = np.frombuffer(rgb.constBits(), np.uint8).reshape(height, rgb.bytesPerLine())
    return padded_rows[:, : 3 * width].reshape(height, width, 3).copy()  # The image's memory goes with it.
