"""This script remakes the pictures of the docs and the walk-throughs, by using the real window.

.venv/bin/python -m scripts.pictures
"""

import os
import re
import shlex
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from PySide6.QtWidgets import QDialog, QLabel, QWidget

from gdviz.app.launch import new_window
from gdviz.app.state.work import Place
from gdviz.cli import main
from gdviz.edits.models import with_degree
from gdviz.edits.panels import with_panel_for
from gdviz.i18n import tr
from gdviz.lessons.page import Beat, Page
from gdviz.practice.slips import SUM_NOT_MEAN
from gdviz.qt.start import application
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import PanelName
from tests.app.driver import Driver, pixels_of

ROOT = Path(__file__).resolve().parent.parent
SIZE = 1366, 768

Pictures = Iterator[tuple[str, QWidget]]  # Each name comes at the moment when its picture is to be taken.


def student(app: Driver) -> Pictures:
    """Follow the walk-through for students."""

    def check_an_example(dialog: QDialog) -> None:
        app.click_button(tr("Try an example"), dialog)
        answer.setPixmap(dialog.grab())
        answer.setFixedSize(dialog.size())
        app.click_button(tr("Show in the window"), dialog)

    answer = QLabel()  # It keeps a picture of the dialog, which is closed before this function goes on.
    app.press("Right", "Right", "Right")
    yield "window", app.window
    app.window.keeper.start_from(Page(sample_scene("two-houses")))
    app.scale(tr("None"))
    app.type(app.sidebar.alpha.field, "0.1")
    app.press("K")
    yield "worksheet", app.window
    app.window.keeper.start_from(Page(sample_scene()))
    app.answer(check_an_example)
    app.click_button(tr("Check my run…"))
    yield "answer", answer
    yield "check", app.window


def lecturer(app: Driver) -> Pictures:
    """Follow the walk-through for lecturers."""
    app.window.keeper.turn_to(Place("slope", 3))
    app.present(*SIZE)
    app.press("Right")
    app.wait_for(lambda: app.workspace.playhead.glide is None)
    yield "page", app.window
    app.window.keeper.turn_to(Place("fixed-alpha", 2), beat=1)
    app.press("W", "/")
    app.window.player.go_to(10)
    yield "what-if", app.window
    app.window.keeper.turn_to(Place("slope", 3))
    app.press("Esc", "Ctrl+D", "PgDown", "Ctrl+Home")  # The caption is shown from its beginning.
    app.resize(*SIZE)
    app.rest(1.5)  # The thumbnails are drawn meanwhile.
    yield "editor", app.window


def more_models(app: Driver) -> Pictures:
    """Show an overfitted polynomial and a map of two classes, for the docs."""
    curve = with_degree(sample_scene("noisy-curve"), 10).with_fit(hold_out=0.3)
    scenes = {
        "overfitting": with_panel_for(curve, PanelName.STEP, PanelName.SWEEP),
        "classes": sample_scene("rings"),
    }
    app.click(app.sidebar.model.opener)
    for name, scene in scenes.items():
        app.window.keeper.start_from(Page(scene, (Beat("end"),)))
        app.wait_for(lambda: app.workspace.analysis.ready)
        yield name, app.window


def practice(app: Driver) -> Pictures:
    """Add the slopes up where their mean is wanted, for the docs."""
    app.window.practice.open("one-step")
    view = app.window.practice.view
    view.random.seed(2)
    view.draw_another()
    app.settle()
    problem = view.attempt.problem
    summed = problem.worked_with(SUM_NOT_MEAN)
    for blank in problem.blanks[:-2]:
        app.type(view.form.boxes[blank.name], f"{summed[blank.name]:g}")
    yield "practice", app.window


def save(pictures: Pictures, app: Driver, folder: Path, suffix: str) -> None:
    """Take each picture, and save it with 256 colours so that its file is small."""
    for name, widget in pictures:
        app.settle()
        picture = Image.fromarray(pixels_of(widget.grab().toImage()).astype("uint8"))
        small = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE)
        small.save(folder / f"{name}{suffix}", optimize=True)
    app.window.hide()


def fresh_window(language: str) -> Driver:
    app = Driver(new_window(language=language, size=SIZE))
    app.window.show()
    app.activate()
    return app


def export_the_readmes_animation() -> None:
    """Run the very command that the README gives for its animation."""
    readme = (ROOT / "README.md").read_text("utf-8")
    (command,) = re.findall(r"^gdviz (export .*) descent.gif$", readme, re.MULTILINE)
    main([*shlex.split(command), str(ROOT / "docs" / "descent.gif")])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"GDVIZ_HOME": home, "QT_QPA_PLATFORM": "offscreen"}
        application()
        for language, suffix in (("zh", ".zh.png"), ("en", ".png")):
            for walk_through in (student, lecturer):
                app = fresh_window(language)
                save(walk_through(app), app, ROOT / "resources" / "help", suffix)
        app = fresh_window("en")
        save(more_models(app), app, ROOT / "docs", ".png")
        app = fresh_window("en")
        save(practice(app), app, ROOT / "docs", ".png")
        export_the_readmes_animation()
