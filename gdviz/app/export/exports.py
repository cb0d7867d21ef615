"""This module holds the window's commands that export and copy."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from gdviz.analysis.page_analyses import PageAnalyses
from gdviz.app.appearance.appearance import Appearance
from gdviz.app.dialogs import prompts
from gdviz.app.dialogs.export_options import ExportOptions, ask_export_options
from gdviz.app.playback.lesson_player import LessonPlayer
from gdviz.app.state.jobs import job
from gdviz.app.state.task import Task
from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.commands import Command, Entry
from gdviz.app.widgets.toast import Toast
from gdviz.disk import Progress
from gdviz.export.animation import ANIMATION_SIZE
from gdviz.export.encoders import ENCODERS
from gdviz.export.figure import Figure
from gdviz.export.formats import FIGURE_SIZE, STILLS, WEB_SUFFIXES, save_figure, save_handout
from gdviz.export.web.document import as_lesson, save_web_page
from gdviz.files.csv_out import data_csv, save_csv, steps_csv
from gdviz.i18n import tr
from gdviz.lessons.course import alone, lesson_around
from gdviz.lessons.frames import open_page
from gdviz.lessons.page import Lesson
from gdviz.reports.numpy_script import numpy_script
from gdviz.scene.view import PanelName
from gdviz.text.names import Names

PANEL_SIZE = 1600, 1200


class Exports:
    """Exports takes the values that are on screen for each command, and hands them to a task."""

    def __init__(
        self,
        window: QWidget,
        workspace: Workspace,
        lesson_player: LessonPlayer,
        keeper: WorkKeeper,
        appearance: Appearance,
        toast: Toast,
    ) -> None:
        self._window, self._workspace, self._lesson_player = window, workspace, lesson_player
        self._keeper, self._appearance, self._toast = keeper, appearance, toast
        self.jobs = workspace.jobs
        self._folder = Path.cwd()

    def panel_entries(self, panel: PanelName) -> list[Entry]:
        return [
            Command(tr("Copy this panel"), lambda: self.copy_figure(panel)),
            Command(tr("Export this panel…"), lambda: self.figure(panel)),
        ]

    def figure(self, panel: PanelName | None = None) -> None:
        self._picture(list(STILLS), ExportOptions(panel, ".png", PANEL_SIZE if panel else FIGURE_SIZE))

    def animation(self) -> None:
        self._picture(list(ENCODERS), ExportOptions(None, ".gif", ANIMATION_SIZE))

    def handout(self) -> None:
        self._write_handout(self._lesson)

    def course_handout(self) -> None:
        self._write_handout(self._keeper.work.document.lesson)

    def _write_handout(self, lesson: Lesson) -> None:
        self._write("handout.pdf", lambda path, progress: save_handout(lesson, path, "light", None, progress))

    def web_page(self) -> None:
        """Export the lesson on screen as a web page or, outside any lesson, the scene."""
        lesson = self._lesson if self._lesson_player.is_active else as_lesson(self._workspace.page())
        theme = self._appearance.theme
        self._write(
            "lesson.html", lambda path, progress: save_web_page(lesson, path, theme, progress), WEB_SUFFIXES
        )

    @property
    def _lesson(self) -> Lesson:
        """Return the lesson on screen, without the rest of its course, or else all the user's pages."""
        work = self._keeper.work
        if work.place and work.is_in_own_lesson:
            return alone(work.document.lesson, lesson_around(work.document.lesson, work.place.page))
        return work.lesson if work.place else work.document.lesson

    def steps(self) -> None:
        analysis, step = self._workspace.analysis, self._workspace.playhead.step

        def write(path: Path, progress: Progress) -> None:
            analysis.finish()
            last = min(max(analysis.run.end, step), analysis.run.last_computed)
            save_csv(steps_csv(analysis.run, Names.of(analysis.scene), last, progress), path, progress)

        self._write("steps.csv", write)

    def data(self) -> None:
        data = self._workspace.scene.last_fit.data
        self._write("data.csv", lambda path, progress: save_csv(data_csv(data, progress), path, progress))

    @job
    async def copy_figure(self, panel: PanelName | None = None) -> None:
        make_figure, size = self._figure_maker(panel), PANEL_SIZE if panel else FIGURE_SIZE
        with prompts.reporting(self._window):
            image = await Task(lambda _: make_figure().image(size), tr("Exporting…"))
            QGuiApplication.clipboard().setImage(image)
            self._toast.say(tr("Copied the figure"))

    @job
    async def copy_script(self) -> None:
        analysis, step = self._workspace.analysis, self._workspace.playhead.step

        def script(_: Progress) -> str:
            analysis.finish()
            return numpy_script(analysis, step)

        with prompts.reporting(self._window):
            text = await Task(script, tr("Exporting…"))
            QGuiApplication.clipboard().setText(text)
            self._toast.say(tr("Copied a NumPy script"))

    def _figure_maker(self, panel: PanelName | None) -> Callable[[], Figure]:
        """Return a function that makes the figure of what is on screen. It is slow, so a task calls it."""
        on_screen = self._workspace.frame
        page = self._workspace.page().with_beat(0, callouts=on_screen.callouts)
        if panel:
            page = page.but(scene=page.scene.with_view(maximised=panel))
        known = PageAnalyses(on_screen.analysis, on_screen.written).all
        written = on_screen.written.scene if on_screen.written else None
        theme, slide = self._appearance.theme, self._lesson_player.slide

        def make_figure() -> Figure:
            frame = open_page(page, written=written, known=known).frame
            return Figure(frame, theme, slide, is_bare=panel is not None)

        return make_figure

    @job
    async def _picture(self, suffixes: list[str], suggested: ExportOptions) -> None:
        if options := ask_export_options(self._window, self._workspace.scene, suffixes, suggested):
            make_figure = self._figure_maker(options.panel)
            await self._write(
                f"{options.panel or 'gdviz'}{options.suffix}",
                lambda path, progress: save_figure(make_figure(), path, options.size, progress),
                suffixes,
            )

    @job
    async def _write(
        self, name: str, write: Callable[[Path, Progress], None], suffixes: Sequence[str] = ()
    ) -> None:
        if path := prompts.path_to_save(self._window, self._folder / name, suffixes):
            self._folder = path.parent
            with prompts.reporting(self._window):
                await Task(partial(write, path), tr("Exporting…"))
                self._toast.say(tr("Saved {name}", name=path.name))
