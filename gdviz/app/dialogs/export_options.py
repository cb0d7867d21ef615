"""What to export, in which format, and how large."""

from dataclasses import dataclass

from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from gdviz.app.dialogs.base import Dialog, form
from gdviz.app.panels import PANELS
from gdviz.app.widgets.basics import Choice, label
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.practice.exercises import MOST_VARIANTS
from gdviz.practice.seeds import Seed, fresh_seed, parse_seed
from gdviz.scene.scene import Scene
from gdviz.scene.view import PanelName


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


def ask_homework_options(parent: QWidget) -> tuple[int, Seed] | None:
    """Ask for the number of variants and a seed. The seed is a fresh one unless the user types one."""
    dialog = Dialog(parent, tr("Homework"))
    variants = QSpinBox(minimum=1, maximum=MOST_VARIANTS)
    variants.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
    seed_field = QLineEdit(placeholderText=tr("a fresh one"))

    def seed() -> Seed:
        return parse_seed(seed_field.text()) if seed_field.text().strip() else fresh_seed()

    def check_seed() -> None:
        try:
            seed()
        except InputError as error:
            dialog.report(str(error))
        else:
            dialog.report("")

    seed_field.textChanged.connect(check_seed)
    about = tr(
        "A4 question sheets from a few rows of this data, with separate solutions and one key. "
        "They fit a line without scaling. Unless the rows are few and simple, "
        "they also choose α and the start. "
        "Each variant has its own numbers. "
        "To make an earlier set again, paste the seed from its key."
    )
    dialog.lay_out(
        label(about, wrap=True), form({tr("Variants"): variants, tr("Seed"): seed_field}), size=(32, 20)
    )
    return (variants.value(), seed()) if dialog.accepted_by_user() else None
