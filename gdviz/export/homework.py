"""This module writes a folder of homework: sheets, their solutions, a key and a table for answers."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from PySide6.QtGui import QPageSize

from gdviz.disk import Progress, unwatched, writing
from gdviz.errors import InputError
from gdviz.export.pdf import pdf_of
from gdviz.export.sheets import pages_of
from gdviz.files.folders import replace_files
from gdviz.i18n import tr
from gdviz.practice.conventions import Conventions
from gdviz.practice.homework.key import ANSWERS, KEY, KeyWriter, has_untouched_answers
from gdviz.practice.homework.meanings import meanings
from gdviz.practice.homework.plan import Plan, sheets_of
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.sheet_page import SIZE
from gdviz.scene.scene import Scene

ALL_QUESTIONS = "questions.pdf"
SHEET_NAME = re.compile(r"questions\.pdf|(questions|solutions)-\d{2,3}\.pdf")
OUR_PDF = b"/Creator (\xfe\xff" + "gdviz".encode("utf-16-be") + b")"
# This still matches after a spreadsheet has saved the key.
KEY_HEADER = re.compile(rb"\W*variant\W+(alpha\W+x1\W|.*\Wexercises\W+cost\W)")
OPENING_BYTES = 8_000  # A sheet or a key shows within so many whether gdviz wrote it.


def save_homework(source: Scene, folder: Path, plan: Plan, progress: Progress = unwatched) -> None:
    """Replace the folder's homework with a new set, whole or not at all. Its other files stay."""
    data = plan.data_of(source)
    about_the_data = meanings(source.last_fit, data.units) if data else ""
    variants = range(1, plan.sheet_count + 1)
    for name in (KEY, ANSWERS, ALL_QUESTIONS, *(name for variant in variants for name in _names_of(variant))):
        _check_may_replace(folder / name)
    key = KeyWriter(Conventions.of_scene(source), plan.seed)
    files: dict[str, bytes] = {}

    def all_question_pages() -> Iterator[Canvas]:
        """Yield the pages of every sheet, and on the way make each sheet's own two files."""
        for sheet in sheets_of(source, plan):
            progress((sheet.variant - 1) / plan.sheet_count)
            key.add(sheet)
            questions, solutions = (pages_of(sheet, about_the_data, is_solved=each) for each in (False, True))
            files.update(zip(_names_of(sheet.variant), map(_as_pdf, (questions, solutions)), strict=True))
            yield from questions

    files[ALL_QUESTIONS] = _as_pdf(all_question_pages())
    files[ANSWERS] = key.answers_csv().encode()
    files[KEY] = key.key_csv().encode()
    _check_may_replace(folder / ANSWERS)  # Somebody may have typed into it meanwhile.
    # The old key leaves first and the new one arrives last, so a key always has all its sheets beside it.
    old = homework_in(folder)
    progress(1.0)
    replace_files(folder, old, files)


def homework_in(folder: Path) -> list[str]:
    """Return the names of the files in a folder that gdviz wrote as homework, with the key first."""
    candidates = [folder / KEY, folder / ANSWERS, *sorted(folder.glob("*.pdf"))]
    return [path.name for path in candidates if _is_homework(path)]


def _names_of(variant: int) -> tuple[str, str]:
    return f"questions-{variant:02}.pdf", f"solutions-{variant:02}.pdf"


def _as_pdf(pages: Iterable[Canvas]) -> bytes:
    return pdf_of((page.paint for page in pages), SIZE, QPageSize(QPageSize.PageSizeId.A4))


def _check_may_replace(path: Path) -> None:
    if not os.path.lexists(path) or _is_homework(path):
        return
    if path.name == ANSWERS:
        raise InputError(
            tr("{path} may hold a class's answers. Move it, or choose another folder.", path=path)
        )
    raise InputError(
        tr("{path} is in the way, and is not gdviz's homework. Move it, or choose another folder.", path=path)
    )


def _is_homework(path: Path) -> bool:
    """Tell whether gdviz wrote this file, and it holds nobody's work. Its name alone does not show that."""
    if path.name == KEY:
        return KEY_HEADER.match(_opening(path)) is not None
    if path.name == ANSWERS:
        return has_untouched_answers(path.parent)
    return SHEET_NAME.fullmatch(path.name) is not None and OUR_PDF in _opening(path)


def _opening(path: Path) -> bytes:
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises if the folder cannot be entered)
        return b""
    with writing(path), path.open("rb") as file:
        return file.read(OPENING_BYTES)
