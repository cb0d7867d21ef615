"""This module asks what to export, in which format, and how large."""

from dataclasses import dataclass

from PySide6.QtWidgets import QLineEdit, QWidget

from gdviz.app.dialogs.base import Dialog, form
from gdviz.app.widgets.basics import Choice, label, whole_number_box
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.panels.catalogue import PANELS
from gdviz.practice.exercises import MOST_VARIANTS
from gdviz.practice.seeds import Seed, fresh_seed, parse_seed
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


def ask_homework_options(parent: QWidget) -> tuple[int, Seed] | None:
    """Ask for the number of variants and a seed. The seed is a fresh one unless the user types one."""
    dialog = Dialog(parent, tr("Homework"))
    variants = whole_number_box(minimum=1, maximum=MOST_VARIANTS)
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
