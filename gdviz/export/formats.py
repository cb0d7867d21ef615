"""This module writes figures. Each is made whole in memory or in a draft before it replaces any file."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImageWriter

from gdviz.disk import Progress, replacing, unwatched
from gdviz.errors import InputError
from gdviz.export.animation import ANIMATION_SIZE, animate
from gdviz.export.encoders import ENCODERS
from gdviz.export.figure import Figure
from gdviz.export.handout import slides_of
from gdviz.export.pdf import pdf_of
from gdviz.export.svg import svg_of
from gdviz.i18n import tr
from gdviz.lessons.page import Lesson
from gdviz.render.figure_page import Size

FIGURE_SIZE = 1920, 1080
WEB_SUFFIXES = ".html", ".htm"


def save_figure(
    figure: Figure,
    path: Path,
    size: Size | None,
    progress: Progress = unwatched,
    last_step: int | None = None,
) -> None:
    """Write a figure in the format that the path's suffix names. An animation runs up to the last step."""
    suffix = path.suffix.lower()
    if suffix not in (*STILLS, *ENCODERS):
        known = " ".join([*STILLS, *ENCODERS, WEB_SUFFIXES[0]])
        raise InputError(
            tr("Cannot export {name}: its name must end in one of {known}", name=path.name, known=known)
        )
    with replacing(path, progress) as file:
        if suffix in STILLS:
            file.write(STILLS[suffix](figure, size or FIGURE_SIZE))
        else:
            size = size or ANIMATION_SIZE
            with ENCODERS[suffix](file, size) as add:
                animate(figure, size, last_step, add, progress)


def save_handout(
    lesson: Lesson, path: Path, theme: str, size: Size | None, progress: Progress = unwatched
) -> None:
    """Write a lesson as a PDF of slides."""

    def slides() -> Iterator[Figure]:
        for index in range(len(lesson.pages)):
            for figure in slides_of(lesson, index, theme):
                progress(index / len(lesson.pages))
                yield figure

    content = _pdf(slides(), size or FIGURE_SIZE)
    with replacing(path, progress) as file:
        file.write(content)


def _png(figure: Figure, size: Size) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(figure.image(size))
    return bytes(buffer.data().data())


def _svg(figure: Figure, size: Size) -> bytes:
    return svg_of(figure.laid_out(size).paint, size).encode()


def _pdf(figures: Iterable[Figure], size: Size) -> bytes:
    return pdf_of((figure.laid_out(size).paint for figure in figures), size)


STILLS: dict[str, Callable[[Figure, Size], bytes]] = {
    ".png": _png,
    ".svg": _svg,
    ".pdf": lambda figure, size: _pdf([figure], size),
}
