"""What each panel looks at: the cameras of the plots, and the angles of the surface."""

from gdviz.analysis import framing
from gdviz.analysis.analysis import Analysis
from gdviz.core.geometry.box import Box
from gdviz.scene.page import Angles, Camera
from gdviz.scene.scene import PanelName, Scene
from gdviz.state.signal import Signal


class Viewpoints:
    """A camera stays still during a drag, after a zoom, and for as long as it suits."""

    def __init__(self, analysis: Analysis) -> None:
        self.changed: Signal[[PanelName]] = Signal()
        self._analysis, self._angles = analysis, Angles()
        self._cameras: dict[PanelName, Camera] = {}

    @property
    def angles(self) -> Angles:
        return self._angles

    @property
    def cameras(self) -> tuple[Camera, ...]:
        return tuple(self._cameras.values())

    def camera(self, panel: PanelName) -> Camera | None:
        return self._cameras.get(panel)

    def box(self, panel: PanelName) -> Box:
        """Of a plot that is shown."""
        return self._cameras[panel].box

    def zoom_to(self, panel: PanelName, box: Box) -> None:
        self._cameras[panel] = Camera(panel, box, zoomed=True)
        self.changed.emit(panel)

    def turn(self, angles: Angles) -> None:
        self._angles = angles
        self.changed.emit(PanelName.SURFACE)

    def reset(self, *panels: PanelName) -> None:
        self._cameras = {name: camera for name, camera in self._cameras.items() if name not in panels}
        self.follow(self._analysis, dragging=False)
        for panel in panels:
            self.changed.emit(panel)

    # For the workspace, which announces the change itself

    def load(self, analysis: Analysis, cameras: tuple[Camera, ...], angles: Angles | None) -> None:
        self._analysis, self._angles = analysis, angles or Angles()
        self._cameras = {camera.panel: camera for camera in cameras}
        self.follow(analysis, dragging=False)

    def follow(self, analysis: Analysis, dragging: bool) -> None:
        before, scene, self._analysis = self._analysis.scene, analysis.scene, analysis
        if _data_axes(scene) != _data_axes(before):
            self._cameras = {}
        elif _theta_axes(scene) != _theta_axes(before):
            self._cameras = {name: each for name, each in self._cameras.items() if name is PanelName.DATA}
        staying = {name for name, camera in self._cameras.items() if dragging or camera.zoomed}
        movable = [name for name in scene.visible_panels if name not in staying]
        for name, wanted in framing.frames(analysis, movable).items():
            if name not in self._cameras or not _suits(self.box(name), wanted):
                self._cameras[name] = Camera(name, wanted)


def _suits(box: Box, wanted: Box) -> bool:
    return box.holds(wanted, slack=0.07) and bool((wanted.size / box.size).min() > 0.3)


def _data_axes(scene: Scene) -> object:
    return scene.data.name, scene.features, scene.target, scene.landscape


def _theta_axes(scene: Scene) -> object:
    return scene.run.scaling, scene.intercept, scene.pair, scene.along, scene.equal_units
