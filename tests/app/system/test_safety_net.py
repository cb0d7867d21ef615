"""An unexpected exception does not end the lecture."""

import sys

import numpy as np

from gdviz.app.system.safety_net import catch_unexpected
from gdviz.panels.data import gestures, hypothesis


def test_an_unexpected_exception_is_logged_and_survived(app, home, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    catch_unexpected(app.window.toast.say)
    with monkeypatch.context() as broken:
        broken.setattr(hypothesis, "fit_marks", lambda *_: 1 / 0)
        app.press("Right")
        broken.setattr(gestures, "_cursor", lambda *_: [][0])
        app.hover(app.view("data"), (200, 200))
    app.press("Right")
    assert "IndexError" in (home / "gdviz.log").read_text()
    assert "ZeroDivisionError" in (home / "gdviz.log").read_text()
    assert "your work is still here" in app.window.toast.text() and app.workspace.playhead.step == 2
    assert np.ptp(app.pixels(app.view("data"))) > 200
