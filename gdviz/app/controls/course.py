"""The one choice that sets a course's conventions."""

from gdviz.app.controls.section import Fold
from gdviz.app.dialogs.course import CourseDialog
from gdviz.app.state.editor import Editor
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import Choice
from gdviz.app.widgets.layout import row
from gdviz.i18n import tr
from gdviz.scene.course import COURSES, Course, title_for

ADJUST = object()


class CourseSection(Fold):
    follows_drags = False

    def __init__(self, workspace: Workspace, editor: Editor) -> None:
        self._editor = editor
        self.choice = Choice(tr("How your course writes J, the parameters and the scaling"), self._choose)
        super().__init__(workspace, tr("My course"), row(self.choice))

    def summary(self) -> str:
        return tr(self._shown)

    def refresh_details(self) -> None:
        shown = self._shown
        titles = dict.fromkeys([*(course.title for course in COURSES), shown])
        self.choice.offer({**{title: tr(title) for title in titles}, ADJUST: tr("Adjust…")}, shown)

    def adjust(self) -> None:
        scene, chosen = self.workspace.scene, self._editor.course
        if not chosen.is_written_in(scene):  # a file has brought its own conventions
            chosen = Course.of(scene)
        if course := CourseDialog(self, scene, chosen).run():
            self._editor.choose_course(course)

    @property
    def _shown(self) -> str:
        scene = self.workspace.scene
        return title_for(scene.last_fit.cost, scene.view.notation, self._editor.course)

    def _choose(self, title: object) -> None:
        if title is ADJUST:
            self.adjust()
        elif course := next((course for course in COURSES if course.title == title), None):
            self._editor.choose_course(course)
        self.refresh()
