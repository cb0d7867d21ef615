"""Steps and drags in every model with 500 rows, and the stalls and memory of a large logistic regression."""

import resource
import time
from functools import partial

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest

from gdviz.editing import edits, models
from gdviz.scene.generators import Classes, Wave
from gdviz.scene.page import Beat, Page
from gdviz.scene.scene import PanelName
from gdviz.ui.launch import application, new_window
from tests.benchmarks.baseline import Baseline
from tests.benchmarks.frames import REDRAW, STEP, baseline_workloads, dragging, print_table, stepping
from tests.ui.driver import Driver

SIZE = 1920, 1080


def scenes(m):
    curve, classes = Wave(m=m).scene(), Classes(m=m, bend=1).scene()
    overfitting = edits.with_panel(
        models.with_degree(curve, 9).but(hold_out=0.3, l2=0.1), PanelName.SWEEP, True
    )
    return {
        "degree 9, held out": overfitting,
        "absolute": models.with_loss(models.with_degree(curve, 1), "absolute"),
        "sigmoid": edits.with_columns(classes, classes.features[:1], classes.target),
        "curved boundary": models.with_degree(classes, 3).but(l2=0.1),
        "Rosenbrock": models.with_function(curve, "(1-x)^2 + 100*(y-x^2)^2"),
    }


def slide(track, frames, low=0.3, high=0.7, moves=20):
    return dragging(track, (track.x_of(low), 10), (track.x_of(high) - track.x_of(low), 0), frames, moves)


def drag_start(app, frames):
    view = app.view("contour")
    ring = view.panel.locate(view.panel.axes, app.run.start)
    return dragging(view, ring, (view.rect().center().toTuple() - ring) / 2, frames)


def slide_degree(app, frames):
    """From 1 to 9 and back, with a new degree in every frame."""
    return slide(app.sidebar.model.degree_slider, frames, 0, 8 / (app.scene.highest_degree - 1), 8)


def actions(app, frames):
    return {
        "Step": lambda: stepping(app.window, frames),
        "Drag the start": lambda: drag_start(app, frames),
        "Drag λ": lambda: slide(app.sidebar.model.l2_slider, frames),
        "Drag the degree": lambda: slide_degree(app, frames),
    }


def open_window():
    application()
    app = Driver(new_window(size=SIZE))
    app.window.present_to_user([])
    app.sidebar.model.fold.click()
    QTest.qWait(500)
    return app


def report():
    app = open_window()

    def measure(scene, act):
        app.window.editor.start_from(Page(scene, (Beat(3),)))
        app.wait_for(lambda: app.workspace.analysis.ready)
        return act()

    work = baseline_workloads(app, Baseline(*SIZE))
    for title, act in actions(app, 40).items():
        for name, scene in scenes(500).items():
            if scene.has_data or title in ("Step", "Drag the start"):
                work[f"{title}: {name}"] = partial(measure, scene, act), STEP if title == "Step" else REDRAW
    print_table(work, SIZE, rounds=3)
    app.window.close()


def report_large():
    """A stall is the longest gap between the ticks of a timer, until all the work is done."""
    app, ticks, clock = open_window(), [], QTimer(interval=1)
    clock.timeout.connect(lambda: ticks.append(time.perf_counter()))
    clock.start()

    def stall(act):
        ticks[:] = [time.perf_counter()]
        act()
        app.wait_for(lambda: app.workspace.analysis.ready, 300)
        QTest.qWait(400)
        return f"{1000 * np.diff(ticks).max():.0f} ms"

    others = actions(app, 5) | {
        "Go to the end": lambda: QTest.keyClick(app.window.windowHandle(), Qt.Key.Key_End)
    }
    print(f"| Longest stall with 100,000 rows | Open | {' | '.join(others)} |\n|{'---|' * (len(others) + 2)}")
    classes = Classes(m=100_000).scene()
    for name, scene in {"One feature": scenes(100_000)["sigmoid"], "Two features": classes}.items():
        show = partial(app.window.editor.start_from, Page(scene))
        stalls = [stall(show)]
        for act in others.values():
            stall(show)
            stalls.append(stall(act))
        print(f"| {name} | {' | '.join(stalls)} |", flush=True)
    print(f"\nPeak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB.")
    app.window.close()
