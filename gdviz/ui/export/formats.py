"""Writing figures. Each is made whole in memory or in a draft file before it replaces anything."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QRect, QSize, QSizeF
from PySide6.QtGui import QImageWriter, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from gdviz.errors import InputError
from gdviz.files.disk import Progress, replacing, unwatched
from gdviz.i18n import tr
from gdviz.scene.page import Lesson, Page
from gdviz.text.captions import page_heading
from gdviz.ui.export.animation import ANIMATION_SIZE, ANIMATORS, frames
from gdviz.ui.export.figure import Figure, Size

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
    """Each slide shows the last of its beats, under the captions of them all."""

    def slides() -> Iterator[Figure]:
        for index, page in enumerate(lesson.pages):
            progress(index / len(lesson.pages))
            for part in split_at_quizzes(page):
                yield Figure(part, theme, page_heading(lesson, index), summary=True)

    content = _pdf(slides(), size or FIGURE_SIZE)
    with replacing(path) as file:
        file.write(content)


def split_at_quizzes(page: Page) -> Iterator[Page]:
    """A question ends a slide, so that its answer is overleaf. So does the answer, to keep its picture."""
    first = 0
    for stop, beat in enumerate(page.beats, 1):
        if beat.quiz or stop == len(page.beats):
            opening = page.beats[first]
            opening = opening if opening.quiz else opening.but(caption=page.caption_at(first))
            yield page.but(beats=(opening, *page.beats[first + 1 : stop]))
            first = stop


def _png(figure: Figure, size: Size) -> bytes:
    buffer = _buffer()
    QImageWriter(buffer, b"png").write(figure.image(size))
    return bytes(buffer.data().data())


def _svg(figure: Figure, size: Size) -> bytes:
    buffer, generator = _buffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # Tiny 1.2 cannot clip
    generator.setOutputDevice(buffer)
    generator.setResolution(96)
    generator.setSize(QSize(*size))
    generator.setViewBox(QRect(0, 0, *size))
    generator.setTitle("gdviz")
    with QPainter(generator) as painter:
        figure.paint(painter, size)
    return bytes(buffer.data().data())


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
