"""While a screen reader listens, each panel says in a sentence what it shows now."""

from PySide6.QtGui import QAccessible


def test_a_panels_description_follows_the_step_and_the_edits(app, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    app.press("Right")
    assert "The run is at θ = (284.6, −123.2)" in app.view("contour").accessibleDescription()
    assert app.view("cost").accessibleDescription().endswith("at step 1.")
    app.press("Home")
    app.workspace.set_run(start=(1.0, 2.0))
    app.settle()
    assert "The run is at θ = (1, 2)" in app.view("contour").accessibleDescription()
