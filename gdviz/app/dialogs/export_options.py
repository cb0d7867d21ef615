"""This module asks what to export, in which format, and how large."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from gdviz.app.dialogs.base import Dialog, form
from gdviz.app.widgets.basics import Choice, whole_number_box
from gdviz.i18n import tr
from gdviz.panels.catalogue import PANELS
from gdviz.scene.scene import Scene
from gdviz.scene.view import PanelName


@dataclass(frozen=True)
class ExportOptions:
    """ExportOptions describe a figure or an animation that is to be exported."""

    panel: PanelName | None  # None stands for all the panels.
    suffix: str
    size: tuple[int, int]  # This is the width and the height in pixels.


def ask_export_options(
    parent: QWidget, scene: Scene, suffixes: list[str], suggested: ExportOptions
) -> ExportOptions | None:
    """Return the options that the user chooses, or None if the user cancels."""
    dialog = Dialog(parent, tr("Export"))
    panel, file_format = Choice(), Choice()
    titles = {name: tr(PANELS[name].menu_title) for name in scene.visible_panels}
    panel.offer({None: tr("All panels"), **titles}, suggested.panel)
    file_format.offer({suffix: suffix.removeprefix(".").upper() for suffix in suffixes}, suggested.suffix)
    width, height = (whole_number_box(minimum=100, maximum=16_000, value=side) for side in suggested.size)
    fields: dict[str, QWidget] = {
        tr("Panels"): panel,
        tr("Format"): file_format,
        tr("Width in pixels"): width,
        tr("Height in pixels"): height,
    }
    dialog.lay_out(form(fields))
    if not dialog.accepted_by_user():
        return None
    return ExportOptions(panel.value, file_format.value, size=(width.value(), height.value()))
