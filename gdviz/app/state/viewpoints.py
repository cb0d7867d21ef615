"""The Viewpoints say what each panel looks at: the cameras of the plots, and the angles of the surface."""

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.viewfinder import Viewfinder
from gdviz.app.state.signal import Signal
from gdviz.core.geometry.box import Box
from gdviz.scene.cameras import Angles, Camera
from gdviz.scene.view import PanelName


class Viewpoints:
    """Viewpoints keeps the window's Viewfinder and angles, and announces each zoom and turn."""

    def __init__(self, analysis: Analysis) -> None:
        self.changed: Signal[[PanelName]] = Signal()
        self._viewfinder = Viewfinder(analysis)
        self._angles = Angles()
        self._is_turning = False

    @property
    def angles(self) -> Angles:
        return self._angles

    @property
    def is_turning(self) -> bool:
        return self._is_turning

    @property
    def cameras(self) -> tuple[Camera, ...]:
        return self._viewfinder.cameras

    def camera(self, panel: PanelName, part: int = 0) -> Camera | None:
        return self._viewfinder.camera(panel, part)

    def is_zoomed(self, panel: PanelName) -> bool:
        return any(camera.zoomed for camera in self.cameras if camera.panel is panel)

    def box(self, panel: PanelName) -> Box:
        """Return the box of a plot that is in sight."""
        camera = self.camera(panel)
        assert camera is not None
        return camera.box

    def zoom_to(self, panel: PanelName, box: Box, stretch: bool = False, part: int = 0) -> None:
        """Show a box that the user chose. Once stretched, a plot stays so until its view is reset."""
        before = self.camera(panel, part)
        stretched = stretch or (before is not None and before.stretched)
        camera = Camera(panel, box, zoomed=True, stretched=stretched, part=part)
        self._viewfinder = self._viewfinder.with_cameras([camera])
        self.changed.emit(panel)

    def turn(self, angles: Angles, goes_on: bool = False) -> None:
        """Turn the surface. If the turning goes on, it is drawn roughly until it comes to rest."""
        self._angles = angles
        self._is_turning = goes_on
        self.changed.emit(PanelName.SURFACE)

    def come_to_rest(self) -> None:
        if self._is_turning:
            self.turn(self._angles)

    def reset(self, *panels: PanelName) -> None:
        """Undo any zoom of these panels."""
        self._viewfinder = self._viewfinder.without(panels).aimed()
        for panel in panels:
            self.changed.emit(panel)

    # The workspace calls these, and announces the change itself.

    def load(self, viewfinder: Viewfinder, angles: Angles) -> None:
        self._viewfinder = viewfinder
        self._angles = angles
        self._is_turning = False

    def follow(self, analysis: Analysis, holds_still: bool) -> None:
        """Aim the cameras at a changed analysis, or at more of the same one."""
        self._viewfinder = self._viewfinder.following(analysis, holds_still)

    def keep_run_in_view(self, written: Analysis, last_step: int) -> None:
        self._viewfinder = self._viewfinder.with_run_in_view(written, last_step)
