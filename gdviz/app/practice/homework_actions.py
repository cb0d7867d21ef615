"""This module holds the window's commands that set homework and mark it.

Each loads the exercises only when it runs, so that the launch does not wait for them.
"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from gdviz.app.appearance.appearance import Appearance
from gdviz.app.dialogs import prompts
from gdviz.app.state import lesson_edits
from gdviz.app.state.jobs import job
from gdviz.app.state.task import Task
from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.toast import Toast
from gdviz.edits.courses import with_course
from gdviz.files.csv_out import save_csv
from gdviz.i18n import tr
from gdviz.lessons.page import Layout, Page
from gdviz.scene.samples import sample_scene

if TYPE_CHECKING:
    from gdviz.practice.homework.class_marks import ClassMarks


class HomeworkActions:
    def __init__(
        self, window: QWidget, workspace: Workspace, keeper: WorkKeeper, appearance: Appearance, toast: Toast
    ) -> None:
        self.jobs = workspace.jobs
        self._window, self._workspace, self._keeper = window, workspace, keeper
        self._appearance, self._toast = appearance, toast
        self._folder = Path.cwd()

    @job
    async def export(self) -> None:
        from gdviz.app.practice.homework_dialog import HomeworkDialog
        from gdviz.export.homework import homework_in, save_homework

        scene = self._workspace.scene
        dialog = HomeworkDialog(self._window, scene, self._folder)
        if not dialog.accepted_by_user():
            return
        plan, folder = dialog.plan(), prompts.chosen_folder(self._window, tr("Save"), self._folder)
        with prompts.reporting(self._window):
            if folder and self._may_replace(folder, homework_in(folder)):
                self._folder = folder
                await Task(partial(save_homework, scene, folder, plan), tr("Exporting…"))
                self._toast.say(tr("Saved {name}", name=folder.name))

    @job
    async def mark(self) -> None:
        from gdviz.app.practice.marks_dialog import MarksDialog
        from gdviz.practice.homework.class_marks import mark_class
        from gdviz.practice.homework.key import KEY

        filters = [f"{tr('All files')} (*)"]
        answers = prompts.path_to_open(self._window, filters, self._folder, tr("The class's answers"))
        if answers is None:
            return
        folder: Path | None = answers.parent
        if not (answers.parent / KEY).exists():
            folder = prompts.chosen_folder(
                self._window, tr("The homework's folder, with its key"), self._folder
            )
        if folder is None:
            return
        self._folder = folder
        with prompts.reporting(self._window):
            marks = await Task(partial(mark_class, folder, answers), tr("Marking…"))
            dialog = MarksDialog(self._window, marks, self._appearance.theme, partial(self._save, marks))
            if dialog.accepted_by_user():
                await self._add_chart(marks)

    def _may_replace(self, folder: Path, old: list[str]) -> bool:
        question = tr(
            "{name} already holds homework, with {count} files. Replace them all?",
            name=folder.name,
            count=len(old),
        )
        return not old or prompts.agrees(self._window, question)

    def _save(self, marks: "ClassMarks", dialog: QWidget) -> None:
        if path := prompts.path_to_save(dialog, self._folder / "marks.csv"):
            with prompts.reporting(dialog):
                marks.check_may_write(path)
                save_csv([marks.as_csv()], path)
                self._toast.say(tr("Saved {name}", name=path.name))

    async def _add_chart(self, marks: "ClassMarks") -> None:
        from gdviz.export.chart import chart_png
        from gdviz.practice.homework.slips_chart import slips_chart

        scene = with_course(sample_scene(), self._keeper.course)  # A page needs one, and shows none of it.
        page = Page(
            scene,
            heading=tr("The commonest slips"),
            layout=Layout.TEXT,
            picture=chart_png(slips_chart(marks)),
        )
        await self._keeper.change(lambda work: lesson_edits.with_pages_added(work, [page]))
