"""This module tells which scenes must be analysed before a version of the user's work can be shown."""

from gdviz.analysis.page_analyses import PageScenes
from gdviz.app.state.work import Work
from gdviz.lessons.frames import scenes_of
from gdviz.lessons.page import Page


def scenes_to_load(work: Work) -> PageScenes:
    """Return the scenes that are needed to turn to the page of this work: those of all its beats."""
    return scenes_of(work.shown, beat_to_load(work), work.written)


def scenes_of_beat(work: Work) -> PageScenes:
    """Return the scenes that are needed for the beat of this work, if its page is on screen already."""
    return PageScenes(work.shown.scene_at(work.beat), work.written)


def scenes_to_show(work: Work, on_screen: Work) -> PageScenes:
    """Return the scenes that are needed to show this work. On the same page, one beat is enough."""
    if is_same_page(work, on_screen):
        return scenes_of_beat(work.but(beat=on_screen.beat))
    return scenes_to_load(work)


def beat_to_load(work: Work) -> int:
    """Return the beat to turn to. The user's own scene has only one."""
    return work.beat if work.place else 0


def is_same_page(work: Work, other: Work) -> bool:
    """Tell whether both show the same page, apart from its words and from a change made to it."""
    if work.place != other.place:
        return False
    if work.place is None:
        return True
    if work.beat != other.beat and (work.is_in_own_lesson or len(work.page.scenes) > 1):
        return False
    return _differ_only_in_words(work.page, other.page) or _differ_only_in_words(work.shown, other.shown)


def _differ_only_in_words(page: Page, other: Page) -> bool:
    return _without_words(page) == _without_words(other)


def _without_words(page: Page) -> object:
    zoom = {camera for camera in page.cameras if camera.zoomed}
    return page.scene, zoom, [beat.but(question="", caption="", text="", callouts=()) for beat in page.beats]
