"""The time from an input event to the painted frame reaching the display server."""

import time

import numpy as np
from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gdviz.core.scaling import Scaling
from gdviz.scene import edits
from gdviz.scene.analysis import Analysis
from gdviz.scene.from_arrays import scene_from_arrays
from gdviz.scene.page import Beat, Page
from gdviz.scene.samples import sample_scene
from gdviz.scene.scene import PanelName
from gdviz.ui.launch import application, new_window
from tests.benchmarks.baseline import Baseline
from tests.ui.driver import LEFT, PLAIN, Driver, PaintCounter

FRAMES, WARM_UP = 200, 10


def timed(act, frames=FRAMES):
    """The median and the 95th percentile, in milliseconds."""
    times = []
    for frame in range(frames + WARM_UP):
        began = time.perf_counter()
        act(frame)
        QApplication.processEvents()
        QApplication.sync()
        times.append(time.perf_counter() - began)
    return np.percentile(times[WARM_UP:], [50, 95]) * 1000


def stepping(window):
    return timed(lambda _: QTest.keyClick(window.windowHandle(), Qt.Key.Key_Right))


def dragging(widget, start, reach, frames=FRAMES):
    """To and fro, so that every frame is a change."""
    handle = widget.window().windowHandle()
    origin = widget.mapTo(widget.window(), QPoint(*map(round, start)))
    path = [
        origin + QPoint(*(round(way * abs((k + 20) % 40 - 20) / 20) for way in reach)) for k in range(1, 41)
    ]
    QTest.mousePress(handle, LEFT, PLAIN, origin)
    result = timed(lambda frame: QTest.mouseMove(handle, path[frame % 40]), frames)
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


def idle(app):
    QTest.qWait(2500)
    loop = QEventLoop()
    QTimer.singleShot(3000, loop.quit)
    with PaintCounter() as counter:
        began = time.process_time()
        loop.exec()
        used = time.process_time() - began
    return f"Paused for 3 s: {counter.paints} repaints, {1000 * used:.1f} ms of CPU."


def measure(width, height):
    baseline = Baseline(width, height)
    baseline.show()
    QTest.qWaitForWindowExposed(baseline)
    QTest.qWait(300)
    frame, redraw = stepping(baseline), dragging(baseline, (500, 500), (300, 0), 60)
    baseline.close()
    app = Driver(new_window(size=(width, height)))
    app.window.show()
    app.activate()

    def on(scene, step=0):
        app.window.session.start_from(Page(scene, (Beat(step),)))
        app.wait_for(lambda: app.workspace.analysis.ready)
        return app

    def in_panel(name, *point):
        return dragging(app.view(name), app.pixel(name, *point), (-width / 12, -height / 14))

    houses = sample_scene()
    six = edits.with_alpha_family(Analysis(houses))
    six = six.but(pinned=(*six.pinned, houses.run.but(method="momentum"), houses.run.but(start=(0.0, 600.0))))
    surface = edits.with_panel_swapped(houses, PanelName.CONTOUR, PanelName.SURFACE)
    sgd = houses.with_run(batch_size=1, max_steps=100_000)
    step = stepping(on(houses).window)
    few = stepping(on(noisy_line(50)).window), dragging_alpha(on(noisy_line(50)))
    million = noisy_line(1_000_000)
    yield "Baseline: one blitted step", frame, None, ""
    yield "Baseline: full redraw", redraw, None, ""
    yield "One step", step, frame, "baseline step"
    yield "Dragging α", dragging_alpha(on(houses, 10)), redraw, "baseline redraw"
    yield "Dragging the start", on(houses, 10) and in_panel("contour", 400, -100), redraw, "baseline redraw"
    yield "Dragging a point", on(houses, 10) and in_panel("data", 3222, 320), redraw, "baseline redraw"
    yield "One step, 1,000,000 rows", stepping(on(million).window), few[0], "50 rows"
    yield "Dragging α, 1,000,000 rows", dragging_alpha(on(million)), few[1], "50 rows"
    unscaled = edits.with_scaling(Analysis(houses), Scaling.NONE)
    yield "Seeking to step 10¹²", seeking(on(unscaled)), step, "one step"
    yield "One step, six pinned runs", stepping(on(six).window), frame, "baseline step"
    yield "One step, 100,000-step SGD path", stepping(on(sgd, 99_000).window), frame, "baseline step"
    yield (
        "Rotating the surface",
        dragging(on(surface, 10).view("surface"), (300, 300), (200, 30)),
        frame,
        "baseline step",
    )
    yield idle(on(houses)), None, None, ""
    app.window.close()


def report():
    application()
    for size in ((1920, 1080), (3840, 2160)):
        print(
            "| Work at {}×{} | Median | 95th percentile | Ratios | Of |\n|---|---|---|---|---|".format(*size)
        )
        for name, times, against, what in measure(*size):
            if times is None:
                print(f"\n{name}\n")
                continue
            ratios = "" if against is None else "{:.2f}, {:.2f}".format(*(times / against[0]))
            print(f"| {name} | {times[0]:.1f} ms | {times[1]:.1f} ms | {ratios} | {what} |", flush=True)
