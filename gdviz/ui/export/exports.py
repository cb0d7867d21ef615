"""The window's export and copy commands."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from gdviz.analysis.analysis import Analysis
from gdviz.files.csv_out import data_csv, save_csv, steps_csv
from gdviz.files.disk import Progress
from gdviz.i18n import tr
from gdviz.scene.page import Lesson
from gdviz.scene.scene import PanelName
from gdviz.state.editor import Editor
from gdviz.state.workspace import Workspace
from gdviz.text.names import Names
from gdviz.text.numpy_script import numpy_script
from gdviz.ui.dialogs import prompts, waiting
from gdviz.ui.dialogs.export_options import ExportOptions, ask_export_options, ask_homework_options
from gdviz.ui.export.animation import ANIMATION_SIZE
from gdviz.ui.export.encoders import ENCODERS
from gdviz.ui.export.figure import Figure
from gdviz.ui.export.formats import FIGURE_SIZE, STILLS, WEB_SUFFIXES, save_figure, save_handout
from gdviz.ui.export.homework import KEY, save_homework
from gdviz.ui.export.web.document import as_lesson, save_web_page
from gdviz.ui.playback.lesson_player import LessonPlayer
from gdviz.ui.plots.panel import Panel
from gdviz.ui.theme.appearance import Appearance
from gdviz.ui.widgets.commands import Command, Entry
from gdviz.ui.widgets.toast import Toast

PANEL_SIZE = 1600, 1200


class Exports:
    def __init__(
        self,
        window: QWidget,
        workspace: Workspace,
        lesson_player: LessonPlayer,
        editor: Editor,
        appearance: Appearance,
        toast: Toast,
    ) -> None:
        self._window, self._workspace, self._lesson_player = window, workspace, lesson_player
        self._editor, self._appearance, self._toast = editor, appearance, toast
        self._folder = Path.cwd()

    def panel_entries(self, panel: Panel) -> list[Entry]:
        return [
            Command(tr("Copy this panel"), lambda: self.copy_figure(panel.name)),
            Command(tr("Export this panel…"), lambda: self.figure(panel.name)),
        ]

    def figure(self, panel: PanelName | None = None) -> None:
        self._picture(list(STILLS), ExportOptions(panel, ".png", PANEL_SIZE if panel else FIGURE_SIZE))

    def animation(self) -> None:
        self._picture(list(ENCODERS), ExportOptions(None, ".gif", ANIMATION_SIZE))

    def handout(self) -> None:
        lesson = self._lesson
        self._write("handout.pdf", lambda path, progress: save_handout(lesson, path, "light", None, progress))

    def web_page(self) -> None:
        """Of the lesson on screen, or else of the scene."""
        lesson = self._lesson if self._lesson_player.active else as_lesson(self._workspace.page())
        theme = self._appearance.theme
        self._write(
            "lesson.html", lambda path, progress: save_web_page(lesson, path, theme, progress), WEB_SUFFIXES
        )

    def homework(self) -> None:
        if (wanted := ask_homework_options(self._window)) and (
            folder := prompts.folder_to_fill(self._window, self._folder, KEY)
        ):
            self._folder = folder
            with self._exporting() as progress:
                save_homework(self._workspace.scene, folder, *wanted, progress)
                self._toast.say(tr("Saved {name}", name=folder.name))

    @property
    def _lesson(self) -> Lesson:
        work = self._editor.work
        return work.lesson if work.place and not work.in_own_lesson else work.document.lesson

    def steps(self) -> None:
        def write(path: Path, progress: Progress) -> None:
            analysis = self._finished(progress)
            last = min(max(analysis.run.end, self._workspace.playhead.step), analysis.run.last_computed)
            save_csv(steps_csv(analysis.run, Names.of(analysis.scene), last, progress), path)

        self._write("steps.csv", write)

    def data(self) -> None:
        self._write(
            "data.csv", lambda path, progress: save_csv(data_csv(self._workspace.scene.data, progress), path)
        )

    def copy_figure(self, panel: PanelName | None = None) -> None:
        with self._exporting() as progress:
            image = self._figure(panel, progress).image(PANEL_SIZE if panel else FIGURE_SIZE)
            QGuiApplication.clipboard().setImage(image)
            self._toast.say(tr("Copied the figure"))

    def copy_script(self) -> None:
        with self._exporting() as progress:
            QGuiApplication.clipboard().setText(
                numpy_script(self._finished(progress), self._workspace.playhead.step)
            )
            self._toast.say(tr("Copied a NumPy script"))

    @contextmanager
    def _exporting(self) -> Iterator[Progress]:
        with prompts.reporting(self._window), waiting.progress(self._window, tr("Exporting…")) as progress:
            yield progress

    def _finished(self, progress: Progress) -> Analysis:
        analysis = self._workspace.analysis
        while not analysis.ready:
            progress(0.0)
            analysis.work(0.05)
        return analysis

    def _figure(self, panel: PanelName | None, progress: Progress) -> Figure:
        analysis = self._finished(progress)
        page = self._workspace.page()
        page = page.but(scene=page.scene.but(maximised=panel)) if panel else page
        if self._workspace.contradicts_page:
            page = page.with_beat(0, callouts=())
        return Figure(page, self._appearance.theme, self._lesson_player.slide, panel is None, known=analysis)

    def _picture(self, suffixes: list[str], suggested: ExportOptions) -> None:
        if options := ask_export_options(self._window, self._workspace.scene, suffixes, suggested):
            self._write(
                f"{options.panel or 'gdviz'}{options.suffix}",
                lambda path, progress: save_figure(
                    self._figure(options.panel, progress), path, options.size, progress
                ),
                suffixes,
            )

    def _write(
        self, name: str, write: Callable[[Path, Progress], None], suffixes: Sequence[str] = ()
    ) -> None:
        if path := prompts.path_to_save(self._window, self._folder / name, suffixes):
            self._folder = path.parent
            with self._exporting() as progress:
                write(path, progress)
                self._toast.say(tr("Saved {name}", name=path.name))
