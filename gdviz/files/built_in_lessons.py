"""The built-in lessons: the files of resources/lessons, in the order of their names."""

import tomllib
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from gdviz.core.costs.conventions import Cost
from gdviz.errors import InputError
from gdviz.files.document import SUFFIX, parsed
from gdviz.i18n import tr
from gdviz.lessons.conventions import page_in
from gdviz.lessons.page import Lesson
from gdviz.scene.view import Notation


@cache
def _lesson_files() -> dict[str, Traversable]:
    """1.3-bowl.gdviz is the lesson "bowl", the third of week 1."""
    found = sorted(files("gdviz.resources").joinpath("lessons").iterdir(), key=lambda file: file.name)
    return {f.name.removesuffix(SUFFIX).partition("-")[2]: f for f in found if f.name.endswith(SUFFIX)}


def lesson_names() -> list[str]:
    return list(_lesson_files())


def lesson_week(name: str) -> int:
    return int(_lesson_files()[name].name.partition(".")[0])


def lesson_title(name: str) -> str:
    """Without reading its pages, which the menu has no time for at launch."""
    head = _lesson_files()[name].read_text("utf-8").partition("\n[")[0]
    return str(tomllib.loads(head).get("title", name))


@cache
def lesson(name: str) -> Lesson:
    if name not in _lesson_files():
        names = ", ".join(lesson_names())
        raise InputError(tr("There is no lesson “{name}”. The lessons are: {names}.", name=name, names=names))
    return parsed(_lesson_files()[name].read_bytes()).lesson


@cache
def lesson_for(name: str, cost: Cost, notation: Notation) -> Lesson:
    """Sums over the training and the held-out rows could not be compared, so such pages keep to means."""
    as_mean = Cost.HALF_MEAN if cost.halved else Cost.MEAN
    pages = (
        page_in(page, as_mean if page.scene.last_fit.hold_out else cost, notation)
        for page in lesson(name).pages
    )
    return lesson(name).but(pages=tuple(pages))


def all_lessons() -> list[Lesson]:
    return [lesson(name) for name in lesson_names()]
