"""What to export, in which format, and how large."""

from dataclasses import dataclass

from PySide6.QtWidgets import QSpinBox, QWidget

from gdviz.i18n import tr
from gdviz.scene.scene import PanelName, Scene
from gdviz.ui.dialogs.base import Dialog, form
from gdviz.ui.panels import PANELS
from gdviz.ui.widgets.basics import Choice


@dataclass(frozen=True)
class ExportOptions:
    panel: PanelName | None  # None: all of them
    suffix: str
    size: tuple[int, int]


def ask_export_options(
    parent: QWidget, scene: Scene, suffixes: list[str], suggested: ExportOptions
) -> ExportOptions | None:
    dialog = Dialog(parent, tr("Export"))
    what, kind = Choice("", lambda _: None), Choice("", lambda _: None)
    panels = {name: tr(PANELS[name].menu_title) for name in scene.visible_panels}
    what.offer({None: tr("All panels"), **panels}, suggested.panel)
    kind.offer({suffix: suffix[1:].upper() for suffix in suffixes}, suggested.suffix)
    width, height = (QSpinBox(minimum=100, maximum=16_000, value=side) for side in suggested.size)
    for side in (width, height):
        side.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
    dialog.lay_out(
        form(
            {
                tr("Panels"): what,
                tr("Format"): kind,
                tr("Width in pixels"): width,
                tr("Height in pixels"): height,
            }
        )
    )
    return (
        ExportOptions(what.value, kind.value, (width.value(), height.value()))
        if dialog.accepted_by_user()
        else None
    )
