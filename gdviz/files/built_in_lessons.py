"""The built-in lessons are the files of resources/lessons, in the order of the numbers in their names."""

import tomllib
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from gdviz.core.costs.conventions import Cost
from gdviz.errors import InputError
from gdviz.files.document import SUFFIX, parsed
from gdviz.i18n import tr
from gdviz.lessons.conventions import page_in
from gdviz.lessons.page import Lesson, Page
from gdviz.scene.view import Notation


@cache
def _lesson_files() -> dict[str, Traversable]:
    """Find each lesson's file by the lesson's name: 1.2-cost.gdviz is "cost", the second of week 1."""
    folder = files("gdviz.resources").joinpath("lessons")
    found = sorted((file for file in folder.iterdir() if file.name.endswith(SUFFIX)), key=_week_and_place)
    return {file.name.removesuffix(SUFFIX).partition("-")[2]: file for file in found}


def _week_and_place(file: Traversable) -> tuple[int, int]:
    week, place = file.name.partition("-")[0].split(".")
    return int(week), int(place)


def lesson_names() -> list[str]:
    return list(_lesson_files())


def lesson_week(name: str) -> int:
    week, _ = _week_and_place(_lesson_files()[name])
    return week


def built_in_title(name: str) -> str:
    """Read a lesson's title without its pages, which the menu has no time for at launch."""
    head, _, _ = _lesson_files()[name].read_text("utf-8").partition("\n[")
    return str(tomllib.loads(head).get("title", name))


@cache
def lesson(name: str) -> Lesson:
    """Read the built-in lesson of this name, as it is written."""
    if name not in _lesson_files():
        names = ", ".join(lesson_names())
        raise InputError(tr("There is no lesson “{name}”. The lessons are: {names}.", name=name, names=names))
    return parsed(_lesson_files()[name].read_bytes()).lesson


@cache
def lesson_for(name: str, cost: Cost, notation: Notation) -> Lesson:
    return in_conventions(lesson(name), cost, notation)


def in_conventions(built_in: Lesson, cost: Cost, notation: Notation) -> Lesson:
    """Return a built-in lesson in a course's conventions.

    Sums over the training and the held-out rows could not be compared, so such pages keep to means.
    A page that checks a printout keeps the J with which that was printed.
    """

    def cost_for(page: Page) -> Cost | None:
        if page.scene.is_checked:
            return None
        as_mean = Cost.HALF_MEAN if cost.halved else Cost.MEAN
        return as_mean if page.scene.last_fit.hold_out else cost

    pages = (page_in(page, cost_for(page), notation) for page in built_in.pages)
    return built_in.but(pages=tuple(pages))


def all_lessons() -> list[Lesson]:
    return [lesson(name) for name in lesson_names()]
