"""This module carries the user's habits from one launch to the next."""

from PySide6.QtCore import QByteArray

from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.app.system.home import home
from gdviz.files.preferences import Preferences, save_preferences
from gdviz.lessons.page import Page
from gdviz.scene.course import Course


class Habits:
    """The Habits are the window's place, its panels and the course. They are kept in the preferences."""

    def __init__(self, preferences: Preferences, keeper: WorkKeeper) -> None:
        self._preferences = preferences
        self._keeper = keeper
        self._course_at_launch = preferences.course

    def with_usual_panels(self, page: Page) -> Page:
        """Give a page of data the panels that the user had when they last closed gdviz."""
        if not self._preferences.panels or page.scene.fit is None:
            return page
        return page.but(scene=page.scene.with_view(panels=self._preferences.panels))

    async def follow_for_now(self, course: Course) -> None:
        """Follow conventions from the command line, which last for this launch only."""
        self._course_at_launch = course
        await self._keeper.choose_course(course)

    def remember(self, geometry: QByteArray) -> None:
        """Write the habits to the preferences' file."""
        preferences, work = self._preferences, self._keeper.work
        preferences.geometry = bytes(geometry.data())
        scene = work.own_scene.scene
        # The panels of a comparison, a check or a saved file were chosen for that purpose, and are no habit.
        has_a_purpose = bool(scene.runs.pinned or scene.runs.printout or work.scene_origin.path)
        if scene.fit is not None and not has_a_purpose:
            preferences.panels = scene.view.panels
        if work.course != self._course_at_launch:
            preferences.course = work.course
        save_preferences(preferences, home())
