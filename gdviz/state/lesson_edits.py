"""Edits of the user's lesson. If that lesson is on screen, each turns to the page that it changed."""

from gdviz.scene.page import Lesson, Page
from gdviz.state.work import Place, Work


def with_title(work: Work, title: str) -> Work:
    return work.but(own_lesson=work.own_lesson.but(title=title))


def with_caption(work: Work, index: int, beat: int, caption: str) -> Work:
    if work.in_own_lesson and work.place != Place(None, index):
        work = work.turned_to(Place(None, index))
    page = work.own_lesson.pages[index].with_beat(beat, caption=caption)
    return work.but(own_lesson=work.own_lesson.with_page(index, page))


def with_page_inserted(work: Work, index: int, view: Page) -> Work:
    pages = work.own_lesson.pages
    return _using_the_change(work, work.own_lesson.but(pages=(*pages[:index], view, *pages[index:])), index)


def with_own_scene_kept(work: Work) -> Work:
    """As the lesson's last page."""
    return work.but(own_lesson=work.own_lesson.but(pages=(*work.own_lesson.pages, work.own_scene)))


def with_beat_added(work: Work, index: int, view: Page) -> Work:
    """A beat several steps on is reached by playing. The view must be of the page's own scene."""
    page, beat = work.own_lesson.pages[index], view.beats[0]
    last = page.beats[-1].step
    plays = isinstance(last, int) and isinstance(beat.step, int) and beat.step > last + 1
    lesson = work.own_lesson.with_page(index, page.but(beats=(*page.beats, beat.but(play=plays))))
    return _using_the_change(work, lesson, index, len(page.beats))


def with_scene_replaced(work: Work, index: int, view: Page) -> Work:
    """The page keeps its captions and its later beats."""
    first, *later = work.own_lesson.pages[index].beats
    page = view.but(beats=(view.beats[0].but(caption=first.caption), *later))
    return _using_the_change(work, work.own_lesson.with_page(index, page), index)


def with_page_moved(work: Work, index: int, to: int) -> Work:
    work = _settled(work)
    pages = list(work.own_lesson.pages)
    pages.insert(to, pages.pop(index))
    return _using_the_change(work, work.own_lesson.but(pages=tuple(pages)), to)


def without_page(work: Work, index: int) -> Work:
    work = _settled(work)
    pages = work.own_lesson.pages[:index] + work.own_lesson.pages[index + 1 :]
    return _using_the_change(work, work.own_lesson.but(pages=pages), min(index, len(pages) - 1))


def without_beat(work: Work, index: int, beat: int) -> Work:
    work = _settled(work)
    page = work.own_lesson.pages[index]
    page = page.but(beats=page.beats[:beat] + page.beats[beat + 1 :])
    return _using_the_change(work, work.own_lesson.with_page(index, page), index)


def _settled(work: Work) -> Work:
    """With a change to the page on screen written into it, before pages shift."""
    return work.turned_to(work.place) if work.in_own_lesson else work


def _using_the_change(work: Work, lesson: Lesson, index: int, beat: int = 0) -> Work:
    """The new lesson holds whatever was changed on screen, so that page itself goes back to what it was."""
    if not work.in_own_lesson:
        return work.but(own_lesson=lesson)
    place = Place(None, index) if lesson.pages else None
    return work.but(own_lesson=lesson, place=place, beat=beat, changed=None)
