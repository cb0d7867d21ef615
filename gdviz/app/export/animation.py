"""A run as a GIF or an MP4, paced as playback is."""

from itertools import groupby

import numpy as np
from PySide6.QtGui import QImage

from gdviz.analysis import curves
from gdviz.analysis.pacing import Pacing
from gdviz.app.export.encoders import TICKS_A_SECOND, AddFrame
from gdviz.app.export.figure import Figure, Size
from gdviz.disk import Progress
from gdviz.errors import InputError
from gdviz.i18n import tr

ANIMATION_SIZE = 1280, 720
SPEED = 1.25
HOLD_TICKS = 12  # on the first and the last step
MOST_PIXELS = 3840 * 2160


def animate(figure: Figure, size: Size, last_step: int | None, add: AddFrame, progress: Progress) -> None:
    if size[0] * size[1] > MOST_PIXELS:
        raise InputError(tr("An animation can be as large as 3840×2160 at most."))
    analysis = figure.workspace.analysis
    pacing = Pacing(
        curves.steps_in_view(analysis) if last_step is None else min(last_step, analysis.last_step)
    )
    ticks = [
        int(pacing.step_at(seconds)) for seconds in np.arange(0, pacing.duration, SPEED / TICKS_A_SECOND)
    ]
    stays = [
        (step, len(list(same)))
        for step, same in groupby([0] * HOLD_TICKS + ticks + [pacing.end] * HOLD_TICKS)
    ]
    for index, (step, length) in enumerate(stays):
        progress(index / len(stays))
        figure.workspace.playhead.go_to(step)
        image = figure.image(size).convertToFormat(QImage.Format.Format_RGB888)
        rows = np.frombuffer(image.constBits(), np.uint8).reshape(size[1], image.bytesPerLine())
        pixels = rows[:, : 3 * size[0]].reshape(size[1], size[0], 3)
        add(pixels, length)
