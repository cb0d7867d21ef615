"""Steps and drags in every model with 500 rows."""

from functools import partial

from PySide6.QtTest import QTest

from gdviz.app.launch import new_window
from gdviz.edits.data import with_columns
from gdviz.edits.functions import with_function
from gdviz.edits.models import with_degree, with_loss
from gdviz.edits.panels import with_panel
from gdviz.lessons.page import Beat, Page
from gdviz.qt.start import application
from gdviz.scene.generators import Classes, Wave
from gdviz.scene.view import PanelName
from tests.app.driver import Driver
from tests.benchmarks.baseline import Baseline
from tests.benchmarks.frames import REDRAW, STEP, baseline_workloads, dragging, rows_of, stepping

SIZE = 1920, 1080


def scenes(m):
    curve, classes = Wave(m=m).scene(), Classes(m=m, bend=1).scene()
    overfitting = with_panel(with_degree(curve, 9).with_fit(hold_out=0.3, l2=0.1), PanelName.SWEEP, True)
    return {
        "degree 9, held out": overfitting,
        "absolute": with_loss(with_degree(curve, 1), "absolute"),
        "sigmoid": with_columns(classes, classes.last_fit.features[:1], classes.last_fit.target),
        "curved boundary": with_degree(classes, 3).with_fit(l2=0.1),
        "Rosenbrock": with_function(curve, "(1-x)^2 + 100*(y-x^2)^2"),
    }


def slide(track, frames, low=0.3, high=0.7, moves=20):
    return dragging(track, (track.x_of(low), 10), (track.x_of(high) - track.x_of(low), 0), frames, moves)


def drag_start(app, frames):
    view = app.view("contour")
    ring = app.pixel("contour", *app.run.start[list(app.scene.view.pair)])
    return dragging(view, ring, (view.rect().center().toTuple() - ring) / 2, frames)


def slide_degree(app, frames):
    """From 1 to 9 and back, with a new degree in every frame."""
    return slide(app.sidebar.model.degree.track, frames, 0, 8 / (app.scene.last_fit.highest_degree - 1), 8)


def actions(app, frames):
    return {
        "Step": lambda: stepping(app, frames),
        "Drag the start": lambda: drag_start(app, frames),
        "Drag λ": lambda: slide(app.sidebar.model.l2.track, frames),
        "Drag the degree": lambda: slide_degree(app, frames),
    }


def open_window():
    application()
    app = Driver(new_window(size=SIZE))
    app.window.present_to_user([])
    app.sidebar.model.opener.click()
    QTest.qWait(500)
    return app


def measure():
    app = open_window()

    def on(scene, act):
        app.window.keeper.start_from(Page(scene, (Beat(3),)))
        app.settle()
        app.wait_for(lambda: app.workspace.analysis.ready)
        return act()

    work = baseline_workloads(app, Baseline(*SIZE))
    for title, act in actions(app, 40).items():
        for name, scene in scenes(500).items():
            if scene.fit is not None or title in ("Step", "Drag the start"):
                work[f"{title}: {name}"] = partial(on, scene, act), STEP if title == "Step" else REDRAW
    rows = list(rows_of(work, rounds=1))
    for title in actions(app, 0):
        slowest = max((each for each in rows if each.work.startswith(title)), key=lambda each: each.values)
        yield slowest._replace(work=f"{title}, in the slowest of the other models")
