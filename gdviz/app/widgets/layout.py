"""Rows and columns of widgets. Sizes are given in ems; rescale() turns them into pixels."""

from collections.abc import Iterable
from typing import TypeVar

from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLayout,
    QVBoxLayout,
    QWidget,
)

from gdviz.app.widgets.painted import Painted
from gdviz.render.theme.style import Style

W = TypeVar("W", bound=QWidget)
Item = QWidget | QLayout | None  # None stretches


def row(*items: Item, gap: float = 0.45, margin: float = 0.0) -> QBoxLayout:
    return _filled(QHBoxLayout(), items, gap, margin)


def column(*items: Item, gap: float = 0.35, margin: float = 0.0) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margin)


def boxed(layout: QLayout) -> QWidget:
    """A layout as a widget, which can be hidden."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def sized(widget: W, width: float | None = None, height: float | None = None) -> W:
    widget.setProperty("width_in_ems", width)
    widget.setProperty("height_in_ems", height)
    return widget


def rescale(root: QWidget, style: Style) -> None:
    for layout in root.findChildren(QLayout):
        if (gap := layout.property("gap_in_ems")) is not None:
            margin = round(layout.property("margin_in_ems") * style.em)
            layout.setSpacing(round(gap * style.em))
            layout.setContentsMargins(margin, margin, margin, margin)
    for widget in (root, *root.findChildren(QWidget)):
        if width := widget.property("width_in_ems"):
            widget.setFixedWidth(round(width * style.em))
        if height := widget.property("height_in_ems"):
            widget.setFixedHeight(round(height * style.em))
        if isinstance(widget, Painted):
            widget.style_ = style


def _filled(layout: QBoxLayout, items: Iterable[Item], gap: float, margin: float) -> QBoxLayout:
    layout.setProperty("gap_in_ems", gap)
    layout.setProperty("margin_in_ems", margin)
    layout.setSpacing(round(gap * 15))
    layout.setContentsMargins(*[round(margin * 15)] * 4)
    for item in items:
        if item is None:
            layout.addStretch()
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout
