"""These functions edit the user's lesson. Each returns the work, turned to the page and beat it changed."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from gdviz.app.state.work import Place, Work
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.lessons import course, page_edits
from gdviz.lessons.course import Arranged, Gap
from gdviz.lessons.limits import MOST_BEATS
from gdviz.lessons.page import Beat, Page
from gdviz.scene.teaching import Quiz
from gdviz.text.numbers import count


def with_title(work: Work, title: str) -> Work:
    return work.but(own_lesson=work.own_lesson.but(title=title))


def with_pages_added(work: Work, added: Sequence[Page]) -> Work:
    """Add pages after the one on screen or, outside the user's lesson, at its end."""
    work = _settled(work)
    gap = course.gap_after(work.own_lesson, _page_index(work) if work.is_in_own_lesson else None)
    return rearranged(work, course.with_pages_at(work.own_lesson, added, gap))


def with_lesson_appended(work: Work, title: str, added: Sequence[Page]) -> Work:
    """Put a whole lesson after the last page. If there are pages already, it is a lesson of its own."""
    work = _settled(work)
    if not work.own_lesson.pages:
        return with_pages_added(with_title(work, work.own_lesson.title or title), added)
    old = course.with_titles_spelled_out(work.own_lesson)
    name = course.unused_name(title, old.pages[-1].lesson.week, old)
    return rearranged(work, course.with_pages_at(old, added, Gap(len(old.pages), name)))


def rearranged(work: Work, arranged: Arranged) -> Work:
    """Take on the user's course after some pages have been moved or added, and turn to the first of those."""
    return _showing(work, arranged.course.pages, arranged.pages.start)


def without_pages(work: Work, chosen: Collection[int]) -> Work:
    """Delete some of the user's pages, and turn to the one that takes their place, or else to the last."""
    pages = course.without_pages(_settled(work).own_lesson, chosen).pages
    return _showing(work, pages, min(*chosen, len(pages) - 1))


def with_pages_replaced(work: Work, first: int, replacements: Sequence[Page]) -> Work:
    """Replace pages of the lesson on screen, and stay at the beat. A built-in one changes only for now."""
    work = _settled(work)
    old = work.lesson.pages
    lesson = work.lesson.but(pages=(*old[:first], *replacements, *old[first + len(replacements) :]))
    if work.place and work.place.lesson:
        return work.but(on_own_table={**work.on_own_table, work.place.lesson: lesson})
    return work.but(own_lesson=lesson)


def with_lesson_on_own_table_kept(work: Work) -> Work:
    """Copy the built-in lesson with the user's table into their course, with any change that is on screen.

    Once it has been copied, a later change joins their course as one page, as on any built-in lesson.
    """
    if work.lesson in work.kept_on_own_table:
        return work.with_page_kept()
    lesson = work.lesson.with_page(_page_index(work), work.shown)
    pages = [page_edits.translated(page) for page in lesson.pages]
    copied = with_lesson_appended(work.but(changed=None), tr(lesson.title), pages)
    return work.but(own_lesson=copied.own_lesson, kept_on_own_table=(*work.kept_on_own_table, work.lesson))


def with_view_added(work: Work, view: Page, with_words: bool) -> Work:
    """Add what is on screen as a page. With words, a built-in page is copied with all its beats.

    The new page takes what was changed on screen, and the page under it goes back to what it was.
    """
    is_built_in = work.place is not None and not work.is_in_own_lesson
    page = view.with_beat(0, callouts=())
    if is_built_in and with_words:
        page = page_edits.translated(work.shown)
    return with_pages_added(work.but(changed=None), [page])


# The remaining edits act on the page on screen, which must be one of the user's.


def with_page_changed(work: Work, change: Callable[[Page], Page], beat: int | None = None) -> Work:
    """Change the page, and turn to the given beat of it. Without one, the beat stays."""
    work = _settled(work)
    index = _page_index(work)
    page = change(work.page)
    if len(page.beats) > max(MOST_BEATS, len(work.page.beats)):  # A saved page may have more already.
        raise InputError(
            tr(
                "A page can have {limit} beats, and that would make {beats}. Go on with a new page.",
                limit=MOST_BEATS,
                beats=count(len(page.beats)),
            )
        )
    lesson = work.own_lesson.with_page(index, page)
    return _showing(work, lesson.pages, index, work.beat if beat is None else beat)


def with_beat_changed(work: Work, **changes: Any) -> Work:
    return with_page_changed(work, lambda page: page.with_beat(work.beat, **changes))


def with_view_taken(work: Work, view: Page) -> Work:
    """Give the beat the step that is on screen, and the page the zoom."""
    shown = view.beats[0]

    def take_view(page: Page) -> Page:
        page = page.with_beat(
            work.beat, step=shown.step, phase=shown.phase, quiz=shown.quiz, angles=shown.angles
        )
        return page.but(cameras=view.cameras)

    return with_page_changed(work, take_view)


def with_beat_added(work: Work, shown: Beat) -> Work:
    """Add what is on screen as the next beat. If that is several steps on, it is reached by playing."""
    current = work.page.beats[work.beat]
    plays = isinstance(current.step, int) and isinstance(shown.step, int) and shown.step > current.step + 1
    quiz = None if shown.quiz == current.quiz else shown.quiz
    return _with_beats_added(work, [shown.but(play=plays, quiz=quiz, callouts=())])


def with_question_added(work: Work, shown: Beat) -> Work:
    """Add a beat that asks where the next step lands, and one that reveals it."""
    return _with_beats_added(work, [Beat(shown.step, quiz=quiz) for quiz in Quiz])


def with_points_one_by_one(work: Work) -> Work:
    return with_page_changed(work, lambda page: page_edits.with_points_one_by_one(page, work.beat))


def without_beat(work: Work) -> Work:
    previous = max(work.beat - 1, 0)
    return with_page_changed(work, lambda page: page_edits.without_beat(page, work.beat), beat=previous)


def with_beat_moved(work: Work, to: int) -> Work:
    """Swap the beat with the one at another index."""
    return with_page_changed(work, lambda page: page_edits.with_beats_swapped(page, work.beat, to), beat=to)


def with_page_moved(work: Work, way: int) -> Work:
    """Move the page later in the course if the way is 1, or earlier if it is −1."""
    old, chosen = _settled(work).own_lesson, [_page_index(work)]
    gap = course.gap_beside(old, chosen, way)
    return rearranged(work, course.with_pages_moved(old, chosen, gap)).but(beat=work.beat) if gap else work


def without_page(work: Work) -> Work:
    return without_pages(work, [_page_index(work)])


def _with_beats_added(work: Work, added: list[Beat]) -> Work:
    """Put beats after the one on screen, and turn to the first of them."""
    index = work.beat + 1

    def insert(page: Page) -> Page:
        return page.but(beats=(*page.beats[:index], *added, *page.beats[index:]))

    return with_page_changed(work, insert, beat=index)


def _page_index(work: Work) -> int:
    return work.place.page if work.place else 0


def _settled(work: Work) -> Work:
    """Return the work after any change to the page on screen has been written into that page."""
    return work.turned_to(work.place, work.beat)


def _showing(work: Work, pages: Sequence[Page], index: int, beat: int = 0) -> Work:
    """Give the user's lesson these pages, and turn to one of them. With no pages, leave the lesson."""
    lesson = work.own_lesson.but(pages=tuple(pages))
    place = Place(lesson=None, page=index) if pages else None
    return work.but(own_lesson=lesson, place=place, beat=beat, changed=None, is_what_if=False, detour=None)
