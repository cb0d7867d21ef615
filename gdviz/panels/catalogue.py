"""This module finds each panel by its name. The panel called "slice" is `PANEL` in `slice.py`."""

from importlib import import_module

from gdviz.marks.panel import Panel
from gdviz.scene.view import PanelName


def _panel(name: PanelName) -> Panel:
    try:
        panel: Panel = import_module(f"gdviz.panels.{name}").PANEL
    except ModuleNotFoundError:  # TEMPORARY
        return Panel(menu_title=name, describe=lambda frame: "")
    return panel


PANELS: dict[PanelName, Panel] = {name: _panel(name) for name in PanelName}
