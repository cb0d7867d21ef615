"""This module writes whatever can be painted as SVG."""

from collections.abc import Callable

from PySide6.QtCore import QBuffer, QRect, QSize
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator
from shiboken6 import delete

from gdviz.render.theme.fonts import CSS_FAMILIES, FAMILIES
from gdviz.text.printable import printable


def svg_of(paint: Callable[[QPainter], object], size: tuple[int, int]) -> str:
    buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # Tiny 1.2 cannot clip.
    generator.setOutputDevice(buffer)
    generator.setResolution(96)
    generator.setSize(QSize(*size))
    generator.setViewBox(QRect(0, 0, *size))
    generator.setTitle("gdviz")
    painter = QPainter(generator)
    try:
        paint(painter)
    finally:
        # Ending an SVG takes one of Qt's signal locks. end() would hold Python's lock meanwhile, and could
        # deadlock with a thread that takes the two in the other order. Deleting the painter lets go of it.
        delete(painter)
    svg = printable(bytes(buffer.data().data()).decode())  # Qt copies even what XML forbids.
    return svg.replace(f'font-family="{",".join(FAMILIES)}"', f'font-family="{CSS_FAMILIES}"')
