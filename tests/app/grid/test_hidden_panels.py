"""A panel that is out of sight keeps no old picture, and nothing of the table that it showed."""

import gc
import weakref

from gdviz.scene.view import PanelName


def test_a_hidden_panel_lets_go_of_what_it_showed(app):
    workspace = app.window.workspace
    workspace.set(panels=(PanelName.DATA, PanelName.WORKSHEET, PanelName.CONTOUR))
    app.settle()
    shown = weakref.ref(workspace.analysis)
    workspace.set(panels=(PanelName.COST,))
    app.settle()
    gc.collect()
    assert shown() is None


def test_a_panel_that_comes_back_during_a_drag_shows_the_scene_of_that_moment(app):
    workspace, panels = app.window.workspace, app.scene.view.panels
    workspace.set(panels=(PanelName.COST,))
    app.settle()
    workspace.preview(lambda shown: shown.scene.with_changes(panels=panels, alpha=0.0123))
    app.settle()
    assert "0.0123 ×" in app.text("step")
    workspace.end_drag()
