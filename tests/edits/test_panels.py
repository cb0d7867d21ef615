"""Showing one panel or overlay leaves the others in their places."""

import pytest

from gdviz.edits.panels import (
    with_overlay,
    with_panel,
    with_panel_for,
    with_panel_swapped,
    with_scalings_compared,
    with_worksheet,
)
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import Overlay, PanelName

SCENE = sample_scene()
DATA, COST, STEP, SLICE = PanelName.DATA, PanelName.COST, PanelName.STEP, PanelName.SLICE


@pytest.mark.parametrize(
    ("edited", "visible"),
    [
        (with_panel(SCENE, SLICE, shown=True), "data contour cost step slice"),
        (with_panel(SCENE.with_view(maximised=COST), DATA, shown=True), "data contour cost step"),
        (with_panel(SCENE, COST, shown=False), "data contour step"),
        (with_panel(SCENE.with_view(panels=(COST, PanelName.CHECK)), COST, shown=False), "cost"),
        (with_panel_swapped(SCENE, DATA, STEP), "step contour cost data"),
        (with_panel_swapped(SCENE.with_view(maximised=DATA), DATA, SLICE), "slice"),
        (with_panel_for(SCENE, COST, SLICE), "data contour slice step"),
        (with_panel_for(SCENE, DATA, STEP), "contour cost step"),
        (with_panel_for(SCENE, PanelName.RUNS, SLICE), "data contour cost step slice"),
        (with_worksheet(SCENE, shown=True), "data contour worksheet step"),
        (with_worksheet(with_worksheet(SCENE, shown=True), shown=False), "data contour cost step"),
        (with_scalings_compared(SCENE, shown=True), "scalings"),
        (
            with_scalings_compared(SCENE.with_view(maximised=PanelName.SCALINGS), False),
            "data contour cost step",
        ),
    ],
)
def test_the_panels_after_an_edit(edited, visible):
    assert " ".join(edited.visible_panels) == visible


def test_an_overlay_that_is_hidden_and_shown_again_leaves_an_equal_scene():
    hidden = with_overlay(SCENE, Overlay.LINE, shown=False)
    assert hidden.view.overlays == SCENE.view.overlays[1:]
    assert with_overlay(hidden, Overlay.LINE, shown=True) == SCENE
