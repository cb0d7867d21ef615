"""What to export, in which format, and how large."""

from dataclasses import dataclass

from PySide6.QtWidgets import QSpinBox, QWidget

from gdviz.analysis.exercises import MOST_VARIANTS
from gdviz.i18n import tr
from gdviz.scene.scene import PanelName, Scene
from gdviz.ui.dialogs.base import Dialog, form
from gdviz.ui.panels import PANELS
from gdviz.ui.widgets.basics import Choice, label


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


def ask_homework_options(parent: QWidget) -> tuple[int, int] | None:
    """The number of variants, and the seed."""
    dialog = Dialog(parent, tr("Homework"))
    variants, seed = QSpinBox(minimum=1, maximum=MOST_VARIANTS), QSpinBox(maximum=999_999)
    for field in (variants, seed):
        field.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
    about = tr(
        "A4 question sheets from a few rows of this data, with separate solutions and one key. "
        "Each variant has its own numbers, and another seed gives others."
    )
    dialog.lay_out(label(about, wrap=True), form({tr("Variants"): variants, tr("Seed"): seed}))
    return (variants.value(), seed.value()) if dialog.accepted_by_user() else None
