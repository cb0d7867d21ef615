"""The state works without a window, and its parts guard their fields."""

import pytest

from gdviz.analysis.analysis import Analysis
from gdviz.app.state.workspace import Workspace
from gdviz.core.data.scaling import Scaling
from gdviz.core.geometry.box import Box
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.lessons.page import Beat, Page
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import PanelName

CONTOUR = PanelName.CONTOUR


@pytest.fixture
def workspace():
    """Return a workspace on the opening scene, with no window."""
    return Workspace(Page(sample_scene()))


def shows(box, across, up):
    """Tell whether a point lies inside a box."""
    return box.left < across < box.right and box.bottom < up < box.top


def test_a_camera_follows_an_edit_but_not_a_drag_or_a_zoom(workspace):
    workspace.set_run(start=(5000.0, 0.0))
    assert shows(workspace.viewpoints.box(CONTOUR), 5000, 0)
    workspace.preview(lambda shown: shown.scene.with_run(start=(-9e4, 0.0)))
    assert not shows(workspace.viewpoints.box(CONTOUR), -9e4, 0)
    workspace.end_drag()
    assert shows(workspace.viewpoints.box(CONTOUR), -9e4, 0)
    workspace.viewpoints.zoom_to(CONTOUR, Box(0, 1, 0, 1))
    workspace.set_run(start=(7.0, 7.0))
    assert workspace.viewpoints.box(CONTOUR) == Box(0, 1, 0, 1)
    workspace.viewpoints.reset(CONTOUR)
    assert shows(workspace.viewpoints.box(CONTOUR), 7, 7)


def test_the_step_stays_through_an_edit_unless_the_run_gets_shorter(workspace):
    workspace.playhead.go_to(100)
    workspace.set_run(alpha=0.1)
    assert workspace.playhead.step == workspace.frame.now[0].step == 100
    workspace.set_run(alpha=1.0, scaling=Scaling.ZSCORE)
    assert workspace.playhead.step == workspace.analysis.end == 1


def test_so_it_does_through_a_drag(workspace):
    workspace.playhead.go_to(100)
    for alpha in (0.9, 1.0):
        workspace.preview(
            lambda shown, alpha=alpha: shown.scene.with_run(alpha=alpha, scaling=Scaling.ZSCORE)
        )
    assert workspace.playhead.step == 100
    workspace.end_drag()
    assert workspace.playhead.step == workspace.analysis.end == 1


@pytest.mark.parametrize(
    ("part", "fields"),
    {
        "playhead": "step phase quiz guess glide",
        "viewpoints": "angles cameras",
        "pointer": "pointed adds_points",
    }.items(),
)
def test_a_field_cannot_be_assigned_from_outside(workspace, part, fields):
    for field in fields.split():
        with pytest.raises(AttributeError):
            setattr(getattr(workspace, part), field, None)


def test_more_beats_do_not_make_a_page_compute_for_longer_before_it_shows(monkeypatch):
    def seconds_allowed(count):
        allowed = []
        monkeypatch.setattr(Analysis, "compute_for", lambda _, seconds: allowed.append(seconds))
        beats = Beat(), *(Beat(alpha=1e-4 * number) for number in range(1, count))
        Workspace(Page(sample_scene().with_run(method="momentum"), beats))
        assert min(allowed) > 0 and len(allowed) >= count
        return sum(allowed)

    assert seconds_allowed(30) == pytest.approx(seconds_allowed(3))


def test_a_page_that_was_written_with_no_points_gets_its_map_with_the_first_ones():
    full = sample_scene("three-points")
    empty = full.with_fit(data=full.last_fit.data.without_rows(range(3)))
    workspace = Workspace(Page(empty, (Beat(), Beat(alpha=0.01))))
    workspace.edit(lambda _: full)
    assert shows(workspace.viewpoints.box(CONTOUR), 0, 1)  # the best fit


def test_a_slice_is_framed_when_j_is_almost_the_largest_number():
    scene = scene_from_arrays([18_000, 18_018], [0, 1], scaling="none", theta=[0, 9e149], alpha=1e-9)
    workspace = Workspace(Page(scene.with_view(along=1, panels=(PanelName.SLICE,))))
    assert shows(workspace.viewpoints.box(PanelName.SLICE), 9e149, 0)
