"""This module draws a Picture: a plot that stands alone."""

from PySide6.QtCore import QRectF

from gdviz.marks.picture import Picture
from gdviz.marks.room import Memory, Room
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.marks.drawers import draw_mark
from gdviz.render.marks.easel import Easel, Pane
from gdviz.render.panes import draw_panes


def draw_picture(canvas: Canvas, area: QRectF, picture: Picture) -> Pane:
    """Draw a picture in an area, and return its pane, which maps between its units and pixels."""
    style = canvas.style
    room = Room(
        area.width() / style.em, area.height() / style.em, is_slide=style.slide, is_printed=style.printed
    )
    (pane,) = draw_panes(canvas, area, [picture.plot], room)
    easel = Easel(canvas, pane, canvas, Memory(), Memory(), is_dragging=False)
    with canvas.within(pane.axes.rect):
        for mark in picture.marks(pane.room):
            draw_mark(mark, easel)
    return pane
