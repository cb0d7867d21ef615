"""The panels. Each draws what the analysis computed, and knows no other panel."""

from gdviz.scene.scene import PanelName
from gdviz.ui.panels.check import CheckPanel
from gdviz.ui.panels.contour import ContourPanel
from gdviz.ui.panels.curve import CurvePanel
from gdviz.ui.panels.data import DataPanel
from gdviz.ui.panels.examples import ExamplesPanel
from gdviz.ui.panels.normal import NormalPanel
from gdviz.ui.panels.runs import RunsPanel
from gdviz.ui.panels.scalings import ScalingsPanel
from gdviz.ui.panels.slice import SlicePanel
from gdviz.ui.panels.step import StepPanel
from gdviz.ui.panels.surface import SurfacePanel
from gdviz.ui.panels.sweep import SweepPanel
from gdviz.ui.panels.worksheet import WorksheetPanel
from gdviz.ui.plots.panel import Panel

PANELS: dict[PanelName, type[Panel]] = {
    panel.name: panel
    for panel in (
        DataPanel,
        ContourPanel,
        SurfacePanel,
        SlicePanel,
        ScalingsPanel,
        CurvePanel,
        SweepPanel,
        NormalPanel,
        StepPanel,
        WorksheetPanel,
        ExamplesPanel,
        RunsPanel,
        CheckPanel,
    )
}
