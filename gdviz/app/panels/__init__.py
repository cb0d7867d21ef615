"""The panels. Each draws what the analysis computed, and knows no other panel."""

from gdviz.app.panels.check import CheckPanel
from gdviz.app.panels.contour import ContourPanel
from gdviz.app.panels.curve import CurvePanel
from gdviz.app.panels.data import DataPanel
from gdviz.app.panels.examples import ExamplesPanel
from gdviz.app.panels.normal import NormalPanel
from gdviz.app.panels.runs import RunsPanel
from gdviz.app.panels.scalings import ScalingsPanel
from gdviz.app.panels.slice import SlicePanel
from gdviz.app.panels.step import StepPanel
from gdviz.app.panels.surface import SurfacePanel
from gdviz.app.panels.sweep import SweepPanel
from gdviz.app.panels.worksheet import WorksheetPanel
from gdviz.app.plots.panel import Panel
from gdviz.scene.view import PanelName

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
