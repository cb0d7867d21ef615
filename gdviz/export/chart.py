"""This module turns a chart into a PNG, of a size that suits a page of a lesson."""

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QImage, QImageWriter, QPainter

from gdviz.marks.picture import Picture
from gdviz.render.canvas.canvas import painting
from gdviz.render.picture import draw_picture
from gdviz.render.theme.style import Style

SIZE, EM = (1920, 860), 38


def chart_png(picture: Picture) -> bytes:
    image, style = QImage(*SIZE, QImage.Format.Format_RGB32), Style(em=EM, slide=True, printed=True)
    image.fill(style.theme.card)
    with QPainter(image) as painter, painting(painter, style, QRectF(image.rect())) as canvas:
        draw_picture(canvas, canvas.bounds.adjusted(EM, EM, -EM, -EM), picture)
    file = QBuffer()
    QImageWriter(file, b"png").write(image)
    return bytes(file.data().data())
