"""Edits of the user's lesson. Each turns to the page and the beat that it changed."""

from collections.abc import Callable, Sequence
from typing import Any

from gdviz.app.state.work import Place, Work
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.lessons import page_edits
from gdviz.lessons.limits import MOST_BEATS
from gdviz.lessons.page import Beat, Page
from gdviz.scene.teaching import Quiz
from gdviz.text.numbers import count


def with_title(work: Work, title: str) -> Work:
    return work.but(own_lesson=work.own_lesson.but(title=title))


def with_pages_added(work: Work, added: Sequence[Page]) -> Work:
    """Add pages after the one on screen or, outside the user's lesson, at its end."""
    work = _settled(work)
    old = work.own_lesson.pages
    index = work.place.page + 1 if work.place and work.in_own_lesson else len(old)
    return _showing(work, (*old[:index], *added, *old[index:]), index)


def with_lesson_appended(work: Work, title: str, added: Sequence[Page]) -> Work:
    """Put a whole lesson after the last page. Its title is taken if the user's lesson has none."""
    work = with_title(_settled(work), work.own_lesson.title or title)
    old = work.own_lesson.pages
    return _showing(work, (*old, *added), len(old))


def with_view_added(work: Work, view: Page, with_words: bool) -> Work:
    """The new page takes what was changed on screen, and the page under it goes back to what it was."""
    is_built_in = work.place is not None and not work.in_own_lesson
    page = page_edits.translated(work.shown) if is_built_in and with_words else view.with_beat(0, callouts=())
    return with_pages_added(work.but(changed=None), [page])


# These are of the page on screen, which is one of the user's.


def with_page_changed(work: Work, change: Callable[[Page], Page], beat: int | None = None) -> Work:
    work, index = _settled(work), _index(work)
    page = change(work.page)
    if len(page.beats) > max(MOST_BEATS, len(work.page.beats)):  # a saved page may have more already
        raise InputError(
            tr(
                "A page can have {limit} beats, and that would make {beats}. Go on with a new page.",
                limit=MOST_BEATS,
                beats=count(len(page.beats)),
            )
        )
    changed = work.own_lesson.with_page(index, page)
    return _showing(work, changed.pages, index, work.beat if beat is None else beat)


def with_beat_changed(work: Work, **changes: Any) -> Work:
    return with_page_changed(work, lambda page: page.with_beat(work.beat, **changes))


def with_view_taken(work: Work, view: Page) -> Work:
    """The beat gets the step that is on screen, and the page the zoom."""
    place = {name: getattr(view.beats[0], name) for name in ("step", "phase", "quiz", "angles")}
    return with_page_changed(work, lambda page: page.with_beat(work.beat, **place).but(cameras=view.cameras))


def with_beat_added(work: Work, shown: Beat) -> Work:
    """A beat several steps on is reached by playing."""
    last = work.page.beats[work.beat].step
    plays = isinstance(last, int) and isinstance(shown.step, int) and shown.step > last + 1
    quiz = None if shown.quiz == work.page.beats[work.beat].quiz else shown.quiz
    return _with_beats_added(work, [shown.but(play=plays, quiz=quiz, callouts=())])


def with_question_added(work: Work, shown: Beat) -> Work:
    return _with_beats_added(work, [Beat(shown.step, quiz=quiz) for quiz in Quiz])


def with_points_one_by_one(work: Work) -> Work:
    return with_page_changed(work, lambda page: page_edits.with_points_one_by_one(page, work.beat))


def without_beat(work: Work) -> Work:
    return with_page_changed(
        work, lambda page: page_edits.without_beat(page, work.beat), max(work.beat - 1, 0)
    )


def with_beat_moved(work: Work, to: int) -> Work:
    return with_page_changed(work, lambda page: page_edits.with_beats_swapped(page, work.beat, to), to)


def with_page_moved(work: Work, way: int) -> Work:
    to = _index(work) + way
    moved = list(_settled(work).own_lesson.pages)
    moved.insert(to, moved.pop(_index(work)))
    return _showing(work, moved, to, work.beat)


def without_page(work: Work) -> Work:
    index, old = _index(work), work.own_lesson.pages
    return _showing(work, old[:index] + old[index + 1 :], min(index, len(old) - 2))


def _with_beats_added(work: Work, beats: list[Beat]) -> Work:
    at = work.beat + 1
    return with_page_changed(
        work, lambda page: page.but(beats=(*page.beats[:at], *beats, *page.beats[at:])), at
    )


def _index(work: Work) -> int:
    return work.place.page if work.place else 0


def _settled(work: Work) -> Work:
    """The work after any change to the page on screen has been written into that page."""
    return work.turned_to(work.place, work.beat)


def _showing(work: Work, pages: Sequence[Page], index: int, beat: int = 0) -> Work:
    lesson = work.own_lesson.but(pages=tuple(pages))
    place = Place(None, index) if pages else None
    return work.but(own_lesson=lesson, place=place, beat=beat, changed=None, what_if=False)
