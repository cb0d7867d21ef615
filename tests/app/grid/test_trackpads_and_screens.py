"""A plot follows the gestures of a trackpad, and is sharp on a screen with other pixels."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtWidgets import QApplication

Phase, PLAIN = Qt.ScrollPhase, Qt.KeyboardModifier.NoModifier


def box(app):
    """Return the box that the data plot has in sight."""
    return app.axes("data").box


def scroll(app, pixels, angle, phase, modifier=PLAIN):
    """Send the data plot a wheel event, as a trackpad does."""
    viewport, at = app.view("data").viewport(), QPointF(*app.pixel("data", 2000, 200))
    how = QPoint(*pixels), QPoint(*angle), Qt.MouseButton.NoButton, modifier, phase, False
    QApplication.sendEvent(viewport, QWheelEvent(at, viewport.mapToGlobal(at), *how))
    app.settle()


def test_two_fingers_drag_the_plot_along_and_their_momentum_does_nothing(app):
    size, before = box(app).size, app.pixel("data", 2000, 200)
    scroll(app, (30, -20), (60, -40), Phase.ScrollUpdate)
    assert app.pixel("data", 2000, 200) - before == pytest.approx([30, -20], abs=0.5)
    scroll(app, (90, 300), (180, 600), Phase.ScrollMomentum)
    scroll(app, (0, 0), (120, 8), Phase.NoScrollPhase)  # sideways, as Windows reports it
    assert app.pixel("data", 2000, 200) - before == pytest.approx([60, -18], abs=0.5)
    assert box(app).size == pytest.approx(size)


def test_a_pinch_zooms_about_the_fingers(app):
    size, before = box(app).size, app.pixel("data", 2000, 200)
    viewport, at, fingers = (
        app.view("data").viewport(),
        QPointF(*before),
        QPointingDevice.primaryPointingDevice(),
    )
    pinch = QNativeGestureEvent(
        Qt.NativeGestureType.ZoomNativeGesture, fingers, 2, at, at, at, 0.25, QPointF()
    )
    QApplication.sendEvent(viewport, pinch)
    app.settle()
    scroll(app, (0, 60), (0, 120), Phase.ScrollUpdate, Qt.KeyboardModifier.ControlModifier)
    assert size / box(app).size == pytest.approx([1.25 * 1.35] * 2)
    assert app.pixel("data", 2000, 200) == pytest.approx(before, abs=0.5)


def test_a_plot_is_drawn_afresh_for_a_screen_with_other_pixels(app, monkeypatch):
    view, drawn = app.view("data"), []
    monkeypatch.setattr(view.renderer.still, "paint", lambda painter: drawn.append(painter.device().size()))
    view.viewport().repaint()
    assert not drawn
    monkeypatch.setattr(view.viewport(), "devicePixelRatioF", lambda: 3.0)
    view.viewport().repaint()
    assert drawn == [view.viewport().size() * 3]
