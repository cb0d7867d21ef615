"""The time from an input event to the painted frame reaching the display server."""

import time
from collections import defaultdict

import numpy as np
from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gdviz.analysis.analysis import Analysis
from gdviz.core.data.scaling import Scaling
from gdviz.editing import edits
from gdviz.editing.from_arrays import scene_from_arrays
from gdviz.scene.page import Beat, Page
from gdviz.scene.samples import sample_scene
from gdviz.scene.scene import PanelName
from gdviz.ui.launch import application, new_window
from tests.benchmarks.baseline import Baseline
from tests.ui.driver import LEFT, PLAIN, Driver, PaintCounter

ROUNDS, FRAMES, WARM_UP = 6, 80, 5
STEP, REDRAW = "Baseline step", "Baseline redraw"


def timed(act, frames=FRAMES):
    """In milliseconds."""
    times = []
    for frame in range(frames + WARM_UP):
        began = time.perf_counter()
        act(frame)
        QApplication.processEvents()
        QApplication.sync()
        times.append(time.perf_counter() - began)
    return [1000 * seconds for seconds in times[WARM_UP:]]


def stepping(window, frames=FRAMES):
    return timed(lambda _: QTest.keyClick(window.windowHandle(), Qt.Key.Key_Right), frames)


def dragging(widget, start, distance, frames=FRAMES, moves=20):
    """To and fro, so that every frame is a change."""
    handle = widget.window().windowHandle()
    origin = widget.mapTo(widget.window(), QPoint(*map(round, start)))
    shares = [move / moves for move in (*range(1, moves), *range(moves, -1, -1))]
    path = [origin + QPoint(*(round(way * share) for way in distance)) for share in shares]
    QTest.mousePress(handle, LEFT, PLAIN, origin)
    result = timed(lambda frame: QTest.mouseMove(handle, path[frame % len(path)]), frames)
    QTest.mouseRelease(handle, LEFT, PLAIN, origin)
    return result


def dragging_alpha(app):
    slider = app.sidebar.alpha.slider
    return dragging(slider, (slider.x_of(0.35), 10), (slider.x_of(0.8) - slider.x_of(0.35), 0))


def seeking(app):
    def seek(frame):
        app.timeline.step.setText(str(10**12 - 7919 * frame))
        app.timeline.step.setModified(True)
        QTest.keyClick(app.timeline.step, Qt.Key.Key_Return)

    return timed(seek)


def noisy_line(m):
    random = np.random.default_rng(0)
    x = random.normal(size=m)
    return scene_from_arrays(x, 2 * x + random.standard_t(6, size=m), scaling="minmax")


def idle():
    QTest.qWait(2500)
    loop = QEventLoop()
    QTimer.singleShot(3000, loop.quit)
    with PaintCounter() as counter:
        began = time.process_time()
        loop.exec()
        used = time.process_time() - began
    return f"Paused for 3 s: {counter.paints} repaints, {1000 * used:.1f} ms of CPU."


def baseline_workloads(app, baseline):
    def in_baseline(work):
        app.window.hide()  # or its shortcuts would take the keys
        baseline.show()
        baseline.activateWindow()
        QTest.qWait(400)
        before = baseline.frames
        times = work()
        assert baseline.frames - before >= len(times), "the baseline missed events"
        baseline.hide()
        app.window.show()
        app.activate()
        return times

    return {
        STEP: (lambda: in_baseline(lambda: stepping(baseline)), None),
        REDRAW: (lambda: in_baseline(lambda: dragging(baseline, (500, 500), (300, 0), 15)), None),
    }


def workloads(app):
    """Each with the workload that it is compared with."""

    def on(scene, step=0):
        app.window.editor.start_from(Page(scene, (Beat(step),)))
        app.wait_for(lambda: app.workspace.analysis.ready)
        return app

    def dragging_from(panel, *point):
        view = on(houses, 10).view(panel)
        return dragging(view, app.pixel(panel, *point), (-view.width() / 5, -view.height() / 7))

    houses, few, million = sample_scene(), noisy_line(50), noisy_line(1_000_000)
    six = edits.with_alpha_family(Analysis(houses))
    six = six.but(pinned=(*six.pinned, houses.run.but(method="momentum"), houses.run.but(start=(0.0, 600.0))))
    surface = edits.with_panel_swapped(houses, PanelName.CONTOUR, PanelName.SURFACE)
    sgd = houses.with_run(batch_size=1, max_steps=100_000)
    unscaled = edits.with_scaling(Analysis(houses), Scaling.NONE)
    return {
        "Step": (lambda: stepping(on(houses).window), STEP),
        "Drag α": (lambda: dragging_alpha(on(houses, 10)), REDRAW),
        "Drag the start": (lambda: dragging_from("contour", 400, -100), REDRAW),
        "Drag a point": (lambda: dragging_from("data", 3222, 320), REDRAW),
        "Step, 50 rows": (lambda: stepping(on(few).window), None),
        "Step, 1,000,000 rows": (lambda: stepping(on(million).window), "Step, 50 rows"),
        "Drag α, 50 rows": (lambda: dragging_alpha(on(few)), None),
        "Drag α, 1,000,000 rows": (lambda: dragging_alpha(on(million)), "Drag α, 50 rows"),
        "Seek to step 10¹²": (lambda: seeking(on(unscaled)), "Step"),
        "Step, six pinned runs": (lambda: stepping(on(six).window), STEP),
        "Step, 100,000-step SGD path": (lambda: stepping(on(sgd, 99_000).window), STEP),
        "Rotate the surface": (
            lambda: dragging(on(surface, 10).view("surface"), (300, 300), (200, 30)),
            STEP,
        ),
    }


def print_table(work, size, rounds=ROUNDS):
    times = defaultdict(list)
    for _ in range(rounds):  # in turns, since a shared machine's speed drifts
        for name, (measure, _) in work.items():
            times[name] += measure()
    print("| Work at {}×{} | Median | 95th percentile | Ratios | To the median of |".format(*size))
    print("|---|---|---|---|---|")
    for name, (_, against) in work.items():
        median, slow = np.percentile(times[name], [50, 95])
        usual = np.median(times[against]) if against else None
        ratios = f"{median / usual:.2f}, {slow / usual:.2f}" if against else ""
        print(f"| {name} | {median:.1f} ms | {slow:.1f} ms | {ratios} | {against or ''} |")


def report():
    application()
    for size in ((1920, 1080), (3840, 2160)):
        app = Driver(new_window(size=size))
        work = baseline_workloads(app, Baseline(*size)) | workloads(app)
        app.window.present_to_user([])
        print_table(work, size)
        print(f"\n{idle()}\n", flush=True)
        app.window.close()
