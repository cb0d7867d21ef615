"""This module draws the icons of the buttons that play a run and step through it."""

import numpy as np
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QPushButton

from gdviz.render.canvas.canvas import painting
from gdviz.render.theme.style import Style

_SIDE = 96  # An icon is drawn this many pixels wide and high, and Qt shrinks it.
_PIXELS_PER_UNIT = 9.0

# An outline lists the (x, y) of its corners, measured from the middle of the icon.
# Negating it turns it round to point left.
_TRIANGLE = np.array([[-3, -4], [4, 0], [-3, 4]])
_BAR = np.array([[-1, -4], [1, -4], [1, 4], [-1, 4]])
_THICK_BAR = _BAR * np.array([1.3, 1])
_CHEVRON = np.array([[-3, -3], [-1.5, -4.5], [3, 0], [-1.5, 4.5], [-3, 3], [0, 0]])
_RIGHT = np.array([1, 0])
_TO_THE_END = [_TRIANGLE - _RIGHT, _BAR + 4 * _RIGHT]
_OUTLINES = {
    "first": [-outline for outline in _TO_THE_END],
    "back": [-_CHEVRON],
    "forward": [_CHEVRON],
    "last": _TO_THE_END,
    "play": [_TRIANGLE],
    "pause": [_THICK_BAR - 2.2 * _RIGHT, _THICK_BAR + 2.2 * _RIGHT],
}


def set_transport_icon(button: QPushButton, name: str, colour: str, style: Style) -> None:
    """Give the button the icon of this name, one em high."""
    outlines = [_SIDE / 2 + _PIXELS_PER_UNIT * outline for outline in _OUTLINES[name]]
    pixmap = QPixmap(_SIDE, _SIDE)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter, painting(painter, style, QRectF(pixmap.rect())) as canvas:
        canvas.region(outlines, colour, smooth=True)
    button.setIcon(QIcon(pixmap))
    button.setIconSize(QSize(style.em, style.em))
