"""This module finds each panel by its name. The panel called "slice" is `PANEL` in `slice.py`."""

from importlib import import_module

from gdviz.marks.panel import Panel
from gdviz.scene.view import PanelName

PANELS: dict[PanelName, Panel] = {name: import_module(f"gdviz.panels.{name}").PANEL for name in PanelName}
