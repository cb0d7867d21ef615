"""Writing figures. Each is made whole in memory or in a draft file before it replaces anything."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import QImageWriter, QPageSize, QPainter, QPdfWriter

from gdviz.errors import InputError
from gdviz.files.disk import Progress, replacing, unwatched
from gdviz.i18n import tr
from gdviz.scene.page import Lesson
from gdviz.ui.export.animation import ANIMATION_SIZE, ANIMATORS, frames
from gdviz.ui.export.figure import Figure, Size
from gdviz.ui.export.handout import slides_of
from gdviz.ui.export.svg import svg_of

FIGURE_SIZE = 1920, 1080
PDF_DPI = 144


def save_figure(
    figure: Figure,
    path: Path,
    size: Size | None,
    progress: Progress = unwatched,
    last_step: int | None = None,
) -> None:
    """In the format that the path's suffix names. An animation runs from step 0 to the last step."""
    suffix = path.suffix.lower()
    if suffix not in (*STILLS, *ANIMATORS):
        known = " ".join([*STILLS, *ANIMATORS])
        raise InputError(
            tr("Cannot export {name}: its name must end in one of {known}", name=path.name, known=known)
        )
    with replacing(path) as file:
        if suffix in STILLS:
            file.write(STILLS[suffix](figure, size or FIGURE_SIZE))
        else:
            size = size or ANIMATION_SIZE
            ANIMATORS[suffix](frames(figure, size, last_step, progress), size, file)


def save_handout(
    lesson: Lesson, path: Path, theme: str, size: Size | None, progress: Progress = unwatched
) -> None:
    def slides() -> Iterator[Figure]:
        for index in range(len(lesson.pages)):
            progress(index / len(lesson.pages))
            yield from slides_of(lesson, index, theme)

    content = _pdf(slides(), size or FIGURE_SIZE)
    with replacing(path) as file:
        file.write(content)


def _png(figure: Figure, size: Size) -> bytes:
    buffer = _buffer()
    QImageWriter(buffer, b"png").write(figure.image(size))
    return bytes(buffer.data().data())


def _svg(figure: Figure, size: Size) -> bytes:
    return svg_of(lambda painter: figure.paint(painter, size), size).encode()


def _pdf(figures: Iterable[Figure], size: Size) -> bytes:
    buffer = _buffer()
    writer = QPdfWriter(buffer)
    writer.setCreator("gdviz")
    writer.setResolution(PDF_DPI)
    writer.setPageSize(
        QPageSize(QSizeF(*size) / PDF_DPI, QPageSize.Unit.Inch, "", QPageSize.SizeMatchPolicy.ExactMatch)
    )
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        for index, figure in enumerate(figures):
            if index:
                writer.newPage()
            figure.paint(painter, size)
    return bytes(buffer.data().data())


def _buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    return buffer


STILLS: dict[str, Callable[[Figure, Size], bytes]] = {
    ".png": _png,
    ".svg": _svg,
    ".pdf": lambda figure, size: _pdf([figure], size),
}
