"""What each panel looks at: the cameras of the plots, and the angles of the surface."""

from collections.abc import Collection

from gdviz.analysis import framing
from gdviz.analysis.analysis import Analysis
from gdviz.app.state.signal import Signal
from gdviz.core.geometry.box import Box
from gdviz.scene.cameras import Angles, Camera
from gdviz.scene.scene import Scene
from gdviz.scene.view import PanelName


class Viewpoints:
    """A camera stays still during a drag, after a zoom, and for as long as it suits."""

    def __init__(self, analysis: Analysis) -> None:
        self.changed: Signal[[PanelName]] = Signal()
        self._analysis, self._angles = analysis, Angles()
        self._turning = False
        self._other_beats: list[Analysis] = []  # framed with it, so that a page's axes stay still
        self._cameras: dict[tuple[PanelName, int], Camera] = {}  # by panel and part

    @property
    def angles(self) -> Angles:
        return self._angles

    @property
    def turning(self) -> bool:
        return self._turning

    @property
    def cameras(self) -> tuple[Camera, ...]:
        return tuple(self._cameras.values())

    def camera(self, panel: PanelName, part: int = 0) -> Camera | None:
        return self._cameras.get((panel, part))

    def is_zoomed(self, panel: PanelName) -> bool:
        return any(camera.zoomed for camera in self.cameras if camera.panel is panel)

    def box(self, panel: PanelName) -> Box:
        """Of a plot that is shown."""
        return self._cameras[panel, 0].box

    def zoom_to(self, panel: PanelName, box: Box, stretch: bool = False, part: int = 0) -> None:
        """Once stretched, a plot stays so until its view is reset."""
        before = self.camera(panel, part)
        stretched = stretch or (before is not None and before.stretched)
        self._cameras[panel, part] = Camera(panel, box, True, stretched, part)
        self.changed.emit(panel)

    def turn(self, angles: Angles, goes_on: bool = False) -> None:
        self._angles, self._turning = angles, goes_on
        self.changed.emit(PanelName.SURFACE)

    def come_to_rest(self) -> None:
        if self._turning:
            self.turn(self._angles)

    def reset(self, *panels: PanelName) -> None:
        self._forget(panels)
        self.follow(self._analysis, dragging=False)
        for panel in panels:
            self.changed.emit(panel)

    # For the workspace, which announces the change itself

    def load(
        self,
        analysis: Analysis,
        other_beats: list[Analysis],
        cameras: tuple[Camera, ...],
        angles: Angles | None,
    ) -> None:
        self._analysis, self._other_beats, self._angles = analysis, other_beats, angles or Angles()
        self._cameras = {(camera.panel, camera.part): camera for camera in cameras}
        self._turning = False
        self.follow(analysis, dragging=False)

    def follow(self, analysis: Analysis, dragging: bool) -> None:
        before, scene, self._analysis = self._analysis.scene, analysis.scene, analysis
        if _data_axes(scene) != _data_axes(before):
            self._cameras, self._other_beats = {}, []
        elif _theta_axes(scene) != _theta_axes(before):
            self._forget({*PanelName} - {PanelName.DATA})
            self._other_beats = []
        elif _curve_axes(scene) != _curve_axes(before):
            self._forget([PanelName.COST, PanelName.SWEEP])
        staying = {camera.panel for camera in self.cameras if dragging or camera.zoomed}
        movable = [name for name in scene.visible_panels if name not in staying]
        for name, wanted in framing.frames([analysis, *self._other_beats], movable).items():
            if not (self.camera(name) and _suits(self.box(name), wanted)):
                self._cameras[name, 0] = Camera(name, wanted)

    def _forget(self, panels: Collection[PanelName]) -> None:
        self._cameras = {key: camera for key, camera in self._cameras.items() if camera.panel not in panels}


def _suits(box: Box, wanted: Box) -> bool:
    return box.holds(wanted, slack=0.07) and bool((wanted.size / box.size).min() > 0.3)


def _data_axes(scene: Scene) -> object:
    fit = scene.fit
    return scene.problem if fit is None else (fit.data.name, fit.columns, fit.classifies)


def _theta_axes(scene: Scene) -> object:
    unpenalised = scene.last_fit.but(l2=0.0)
    return unpenalised.definition(scene.runs.current.scaling), scene.view.theta_axes, scene.runs.printout


def _curve_axes(scene: Scene) -> object:
    return scene.view.curve_axes, scene.runs.in_epochs, scene.runs.run_for
