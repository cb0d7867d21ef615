"""This module makes the control that suits an Option: a tick box, a list or a field."""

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
    """A Control is an option's widget, with the function that shows a value of the option in it."""

    widget: QWidget
    show: Callable[[Any], None]


def control_for(option: Option, workspace: Workspace) -> Control:
    if option.kind is bool:
        return _tick_box(option, workspace)
    if option.choices:
        return _list(option, workspace)
    return _field(option, workspace)


def _tick_box(option: Option, workspace: Workspace) -> Control:
    def inverted_if_need_be(value: bool) -> bool:
        return not value if option.inverted else value

    def take(is_ticked: bool) -> None:
        value = inverted_if_need_be(is_ticked)
        workspace.edit(lambda shown: with_options(shown.scene, {option.field_name: value}))

    box = check_box(tr(option.label), take)
    return Control(box, show=lambda value: box.setChecked(inverted_if_need_be(value)))


def _list(option: Option, workspace: Workspace) -> Control:
    def take(value: str) -> None:
        workspace.edit(lambda shown: with_options(shown.scene, {option.field_name: value}))

    titles = {value: tr(option.titles.get(value, value)) for value in option.choices}
    choice = sized(Choice(tr(option.label), take), width=9.5)
    return Control(choice, show=lambda value: choice.offer(titles, value))


def _field(option: Option, workspace: Workspace) -> Control:
    def parsed(text: str) -> object:
        if not text:
            return option.default
        return parse_count(text) if option.kind is int else parse_number(text)

    def take(text: str) -> None:
        # The text is parsed inside the edit, which tells the user if it is not a number.
        workspace.edit(lambda shown: with_options(shown.scene, {option.field_name: parsed(text)}))

    def show(value: float | None) -> None:
        if isinstance(value, float):
            field.display_number(value)
        else:
            field.display("" if value is None else str(value))

    field = sized(Field(tr(option.label), take), width=5.6)
    if option.when_empty:
        field.setPlaceholderText(tr(option.when_empty))
    return Control(field, show)
