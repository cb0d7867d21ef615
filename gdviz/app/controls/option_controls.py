"""The control of an Option, by its type: a tick box, a list or a field."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtWidgets import QWidget

from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import Choice, check_box
from gdviz.app.widgets.field import Field
from gdviz.app.widgets.layout import sized
from gdviz.edits.options import Option, with_options
from gdviz.i18n import tr
from gdviz.tables.typed import parse_count, parse_number


@dataclass(frozen=True)
class Control:
    widget: QWidget
    show: Callable[[Any], None]  # the option's value


def control_for(option: Option, workspace: Workspace) -> Control:
    def change(value: Callable[[], object]) -> None:
        workspace.edit(lambda shown: with_options(shown.scene, {option.field_name: value()}))

    name = tr(option.label)
    if option.kind is bool:
        box = check_box(name, lambda ticked: change(lambda: ticked != option.inverted))
        return Control(box, lambda value: box.setChecked(value != option.inverted))
    if option.choices:
        titles = {choice: tr(option.titles.get(choice, choice)) for choice in option.choices}
        chooser = sized(Choice(name, lambda choice: change(lambda: choice)), 9.5)
        return Control(chooser, lambda value: chooser.offer(titles, value))
    parse = parse_count if option.kind is int else parse_number
    field = Field(name, lambda text: change(lambda: parse(text) if text else option.default))
    field.setPlaceholderText(tr(option.when_empty) if option.when_empty else "")

    def show(value: float | None) -> None:
        if isinstance(value, float):
            field.display_number(value)
        else:
            field.display("" if value is None else str(value))

    return Control(sized(field, 5.6), show)
