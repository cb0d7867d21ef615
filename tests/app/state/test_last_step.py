"""The last step follows the run, and any other step stays."""

import pytest

from gdviz.app.state.workspace import Workspace
from gdviz.edits.models import with_degree
from gdviz.lessons.page import Page
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import PanelName


@pytest.fixture
def workspace():
    """Return a workspace on the opening scene, with no window."""
    return Workspace(Page(sample_scene()))


@pytest.mark.parametrize("by_number", [False, True])
def test_it_follows_through_an_edit_and_a_drag_however_it_was_reached(workspace, by_number):
    first_end = workspace.analysis.end
    workspace.playhead.go_to(first_end if by_number else None)
    for alpha in (0.1, 0.05):
        workspace.preview(lambda shown, alpha=alpha: shown.scene.with_run(alpha=alpha))
        assert workspace.playhead.step == workspace.analysis.end > first_end
    workspace.end_drag()
    workspace.set_run(alpha=None)
    assert workspace.playhead.step == first_end


def test_the_step_before_the_last_and_one_beyond_it_stay(workspace):
    for step in (workspace.analysis.end - 1, 10**9):
        workspace.playhead.go_to(step)
        workspace.set_run(alpha=workspace.analysis.run.alpha / 2)
        assert workspace.playhead.step == step


def test_step_0_stays_though_the_run_started_on_its_minimum():
    workspace = Workspace(Page(sample_scene("three-points").with_run(start=(0.0, 1.0))))
    assert workspace.analysis.end == 0
    workspace.set_run(start=(2.0, 2.0))
    assert workspace.playhead.step == 0 < workspace.analysis.end


def test_a_step_beyond_a_shorter_run_does_not_wait_for_a_sweep(monkeypatch):
    scene = with_degree(sample_scene("noisy-curve"), 5).with_changes(hold_out=0.3, panels=(PanelName.SWEEP,))
    workspace = Workspace(Page(scene))
    workspace.playhead.go_to(workspace.analysis.end - 1)
    monkeypatch.setattr(type(workspace.analysis), "compute_for", lambda *_, **__: None)
    workspace.set(l2=1.0)
    assert not workspace.analysis.ready and workspace.playhead.step == workspace.analysis.end
