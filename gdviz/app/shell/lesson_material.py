"""This module brings a lecturer's own material into a lesson: their deck of slides, and their table."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from gdviz.app.dialogs import prompts
from gdviz.app.dialogs.own_table import OwnTableDialog, TablePlace, Where
from gdviz.app.state import lesson_edits
from gdviz.app.state.jobs import job
from gdviz.app.state.signal import Signal
from gdviz.app.state.task import Task
from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.disk import naming
from gdviz.errors import InputError
from gdviz.files.decks import DECK_SUFFIX, open_deck
from gdviz.files.preferences import Preferences
from gdviz.i18n import tr
from gdviz.lessons.captions import shows_data
from gdviz.lessons.course import lesson_around, page_number
from gdviz.lessons.own_table import with_table_on_each
from gdviz.lessons.page import Page
from gdviz.scene.scene import Scene

MOST_REFUSALS_TOLD = 3


class LessonMaterial:
    """LessonMaterial only adds to the user's work, so it never has to ask about discarding any."""

    def __init__(self, window: QWidget, keeper: WorkKeeper, preferences: Preferences) -> None:
        self.deck_added: Signal[[]] = Signal()
        self.jobs = keeper.jobs
        self._window = window
        self._keeper = keeper
        self._preferences = preferences

    @job
    async def choose_deck(self, as_lesson: bool = True) -> None:
        if path := prompts.path_to_open(self._window, [f"PDF (*{DECK_SUFFIX})"], self._preferences.folder):
            await self.add_deck(path, as_lesson)

    @job
    async def add_deck(self, path: Path, as_lesson: bool = True) -> None:
        """Add a deck's slides to the user's course: as a lesson at its end, or after the page on screen."""
        with prompts.reporting(self._window):
            with naming(path.name):
                pages = await Task(partial(open_deck, path), tr("Opening…"))
            if as_lesson:
                await self._keeper.change(
                    lambda work: lesson_edits.with_lesson_appended(work, path.stem, pages)
                )
            else:
                await self._keeper.change(lambda work: lesson_edits.with_pages_added(work, pages))
            self._preferences.add_recent(path)
            self.deck_added.emit()

    def ask_where(self, scene: Scene) -> TablePlace | None:
        """Ask where a table should go, if a lesson on screen could take it. Return None after a cancel."""
        work = self._keeper.work
        if work.place is None or work.detour or not len(scene.last_fit.data):
            return TablePlace(Where.OWN_SCENE, scene)
        places = [
            where for where in (Where.PAGE, Where.LESSON) if any(map(shows_data, self._pages(where).values()))
        ]
        if not places:
            return TablePlace(Where.OWN_SCENE, scene)
        with_data = filter(shows_data, self._pages(Where.LESSON).values())
        features_needed = max(len(page.scene.last_fit.features) for page in with_data)
        return OwnTableDialog(self._window, scene, [*places, Where.OWN_SCENE], features_needed).run()

    async def put_table(self, place: TablePlace, notes: Sequence[str]) -> None:
        """Put a table on the page or on its lesson. Raise InputError if no page can take it."""
        pages = self._pages(place.where)
        fitted = await Task(partial(with_table_on_each, list(pages.values()), place.table), tr("Computing…"))
        first = min(pages)
        number_of_first = page_number(self._keeper.work.lesson, first)
        refusals = [
            tr("Page {number} keeps its own data. {reason}", number=number_of_first + index, reason=reason)
            for index, reason in fitted.refusals.items()
        ]
        if (untold := len(refusals) - MOST_REFUSALS_TOLD) > 0:
            refusals[MOST_REFUSALS_TOLD:] = [tr("More pages that keep theirs: {count}.", count=untold)]
        if len(fitted.refusals) == sum(map(shows_data, pages.values())):
            raise InputError("\n".join(refusals))
        if await self._keeper.change(
            lambda work: lesson_edits.with_pages_replaced(work, first, fitted.pages)
        ):
            way_back = tr("Undo brings the old data back.")
            self._keeper.told.emit(" ".join([*notes, *refusals, way_back]))

    def _pages(self, where: Where) -> dict[int, Page]:
        """Return the page on screen, or those of its lesson, by their indices. An author's change counts."""
        work = self._keeper.work
        assert work.place is not None
        course = work.document.lesson if work.is_in_own_lesson else work.lesson
        indices = [work.place.page] if where is Where.PAGE else lesson_around(course, work.place.page).pages
        return {index: course.pages[index] for index in indices}
