"""What one launch leaves for the next: the window's place, its panels and the course."""

from PySide6.QtCore import QByteArray

from gdviz.app.state.editor import Editor
from gdviz.app.system.home import home
from gdviz.files.preferences import Preferences, save_preferences
from gdviz.lessons.page import Page
from gdviz.scene.course import Course


class Habits:
    def __init__(self, preferences: Preferences, editor: Editor) -> None:
        self._preferences, self._editor = preferences, editor
        self._course_at_launch = preferences.course

    def with_usual_panels(self, page: Page) -> Page:
        if not self._preferences.panels or page.scene.fit is None:
            return page
        return page.but(scene=page.scene.with_view(panels=self._preferences.panels))

    async def follow_for_now(self, course: Course) -> None:
        """Conventions from the command line last for this launch only."""
        self._course_at_launch = course
        await self._editor.choose_course(course)

    def remember(self, geometry: QByteArray) -> None:
        preferences, editor = self._preferences, self._editor
        scene = editor.work.own_scene.scene
        preferences.geometry = bytes(geometry.data())
        if scene.fit is not None and not (
            scene.runs.pinned or scene.runs.printout or editor.work.scene_origin.path
        ):
            preferences.panels = scene.view.panels
        if editor.course != self._course_at_launch:
            preferences.course = editor.course
        save_preferences(preferences, home())
