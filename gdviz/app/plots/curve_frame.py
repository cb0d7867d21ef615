"""The scales and the extent of a plot against the step."""

import math

import numpy as np

from gdviz.analysis import curves
from gdviz.analysis.analysis import Analysis
from gdviz.core.geometry.box import Box
from gdviz.core.methods.settings import MAX_STEP
from gdviz.panels.scales import COUNT, LINEAR, LOG, LOG_COUNT, Scales
from gdviz.scene.cameras import Camera
from gdviz.scene.view import Curve

MARGIN = 0.07


class CurveFrame:
    def __init__(self, analysis: Analysis, camera: Camera | None, step: int, label_share: float) -> None:
        """The minimum's label takes this share of the plot's height."""
        self.degree = analysis.scene.last_fit.degree
        self._opening = max(curves.steps_in_view(analysis), 1)
        self.horizon = self.horizon_at(analysis, camera, step)  # the last step that is drawn
        evenly = LINEAR if analysis.scene.runs.in_epochs else COUNT
        self.scales = Scales(
            LOG_COUNT if curves.uses_log_steps(analysis) else evenly,
            LOG if curves.uses_log_values(analysis) else LINEAR,
        )
        self.box = self.along_axes(camera.box) if camera else self._fitted(analysis, label_share)

    def horizon_at(self, analysis: Analysis, camera: Camera | None, step: int) -> int:
        """The axis doubles each time the step runs off its end, unless the user has set it."""
        if camera:
            last = max(curves.step_at(run, analysis.scene, camera.box.right) for run in analysis.runs)
            return min(last + 1, analysis.last_step)
        if step <= self._opening:
            return self._opening
        return min(self._opening << math.ceil(math.log2(step / self._opening)), analysis.last_step)

    def along_axes(self, limits: Box) -> Box:
        across = np.maximum([limits.left, limits.right], 0)
        return Box.around(self.scales.forward(across, [limits.bottom, limits.top]))

    def _fitted(self, analysis: Analysis, label_share: float) -> Box:
        scene = analysis.scene
        last_steps = (np.array([min(self.horizon, run.length or MAX_STEP)]) for run in analysis.runs)
        right = max(
            curves.across(run, scene, last)[0] for run, last in zip(analysis.runs, last_steps, strict=True)
        )
        corners = self.scales.forward(
            [0, right], curves.value_range(analysis, self.horizon, self.scales.y is LOG)
        )
        box = Box.around(corners, MARGIN)
        # No curve of J goes below the minimum, so its label does.
        below = max(min(label_share, 0.4) - 0.05, 0) if scene.view.curve is Curve.COST else 0
        return Box(0.0, float(corners[1, 0]) * 1.02 or 1.0, box.bottom - below * box.height, box.top)
