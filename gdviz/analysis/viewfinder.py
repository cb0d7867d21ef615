"""A Viewfinder aims the cameras of the plots, for the window and for every export alike."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Self

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.camera_boxes import union, wanted_boxes
from gdviz.core.geometry.box import Box
from gdviz.scene.cameras import Camera, camera_of
from gdviz.scene.scene import Scene
from gdviz.scene.view import PanelName

SLACK = 0.07  # What a plot should show may overhang its camera's box by this share of its own size.
SMALLEST_SHARE = 0.3  # It must also fill more than this share of the box's width, and of its height.
PLOTS_OF_THETA = PanelName.CONTOUR, PanelName.SURFACE, PanelName.SLICE


@dataclass(frozen=True)
class Viewfinder:
    """A Viewfinder holds the cameras. Each stays still after a zoom, and for as long as it suits."""

    analysis: Analysis
    cameras: tuple[Camera, ...] = ()
    other_beats: tuple[Analysis, ...] = ()  # They are kept in view too, so that a page's axes stay still.

    def camera(self, panel: PanelName, part: int = 0) -> Camera | None:
        return camera_of(self.cameras, panel, part)

    def with_cameras(self, cameras: Iterable[Camera]) -> Self:
        """Add cameras. Each takes the place of any other that is on the same plot."""
        by_plot = {(camera.panel, camera.part): camera for camera in (*self.cameras, *cameras)}
        return replace(self, cameras=tuple(by_plot.values()))

    def without(self, panels: Collection[PanelName]) -> Self:
        """Forget the cameras of these panels."""
        return replace(self, cameras=tuple(camera for camera in self.cameras if camera.panel not in panels))

    def aimed(self, holds_still: bool = False) -> Self:
        """Give a camera to each plot that has none and, unless holding still, move those that do not suit."""
        staying = {camera.panel for camera in self.cameras if holds_still or camera.zoomed}
        movable = [name for name in self.analysis.scene.visible_panels if name not in staying]
        wanted = wanted_boxes([self.analysis, *self.other_beats], movable)
        return self.with_cameras(
            Camera(name, box) for name, box in wanted.items() if not _suits(self.camera(name), box)
        )

    def following(self, analysis: Analysis, holds_still: bool = False) -> Self:
        """Aim at the analysis of a changed scene. An axis that now means something else starts afresh."""
        before, scene = self.analysis.scene, analysis.scene
        kept = replace(self, analysis=analysis)
        if _data_axes(scene) != _data_axes(before):
            kept = replace(kept, cameras=(), other_beats=())
        elif _theta_axes(scene) != _theta_axes(before):
            kept = replace(kept, other_beats=()).without(set(PanelName) - {PanelName.DATA})
        elif _curve_axes(scene) != _curve_axes(before):
            kept = kept.without([PanelName.COST, PanelName.SWEEP])
        return kept.aimed(holds_still)

    def with_run_in_view(self, written: Analysis, last_step: int) -> Self:
        """Widen each map or slice that shows a page's own run up to a step, but not the changed run."""
        lost = [
            camera
            for camera in self.cameras
            if camera.panel in PLOTS_OF_THETA
            and self.analysis.scene.shows_panel(camera.panel)
            and _shows_run(camera, written, last_step)
            and not _shows_run(camera, self.analysis, last_step)
        ]
        wanted = wanted_boxes([self.analysis], [camera.panel for camera in lost])
        return self.with_cameras(camera.but(box=union(camera.box, wanted[camera.panel])) for camera in lost)


def _shows_run(camera: Camera, analysis: Analysis, last_step: int) -> bool:
    run, view, box = analysis.run, analysis.scene.view, camera.box
    steps = run.steps_to_draw(min(last_step, run.last_computed))
    thetas = run.thetas(steps)
    if camera.panel is PanelName.SLICE:
        across, up = thetas[:, view.along], run.costs(steps)
    else:
        across, up = thetas[:, view.pair].T
    return bool(((box.left <= across) & (across <= box.right) & (box.bottom <= up) & (up <= box.top)).all())


def _suits(camera: Camera | None, wanted: Box) -> bool:
    if camera is None:
        return False
    fills_enough = bool((wanted.size / camera.box.size).min() > SMALLEST_SHARE)
    return fills_enough and camera.box.holds(wanted, SLACK)


def _data_axes(scene: Scene) -> object:
    """Return a value that is equal for two scenes whose data plots have the same axes."""
    fit = scene.fit
    return scene.problem if fit is None else (fit.data.name, fit.columns, fit.classifies, scene.draws_a_plane)


def _theta_axes(scene: Scene) -> object:
    """Return a value that is equal for two scenes whose pictures of J have the same axes."""
    unpenalised = scene.last_fit.but(l2=0.0)
    return unpenalised.definition(scene.runs.current.scaling), scene.view.theta_axes, scene.runs.printout


def _curve_axes(scene: Scene) -> object:
    """Return a value that is equal for two scenes whose curves have the same axes."""
    return scene.view.curve_axes, scene.runs.in_epochs, scene.runs.run_for
