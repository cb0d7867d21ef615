"""This module has the slider that moves through a run."""

from gdviz.analysis.pacing import Pacing
from gdviz.app.playback.player import Player
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.track import Track
from gdviz.i18n import tr


class Scrubber(Track):
    """A Scrubber places each step at the time at which playing the run would reach it."""

    def __init__(self, workspace: Workspace, player: Player) -> None:
        super().__init__(tr("Timeline"), self._scrub, self._end_scrub)
        self._workspace = workspace
        self._player = player
        # The pacing is kept through a drag, so that the scale does not change under the pointer.
        self._pacing_of_drag: Pacing | None = None

    def advance(self) -> None:
        """Move the knob to the step on screen."""
        pacing = self._pacing()
        time = pacing.time_of(self._workspace.playhead.step)
        self.move_knob(time / (pacing.duration or 1))

    def _pacing(self) -> Pacing:
        if self._pacing_of_drag is not None:
            return self._pacing_of_drag
        return Pacing(max(self._workspace.analysis.end, self._workspace.playhead.step))

    def _scrub(self, share: float) -> None:
        pacing = self._pacing()
        self._pacing_of_drag = pacing
        self._player.go_to(round(pacing.step_at(share * pacing.duration)))

    def _end_scrub(self) -> None:
        self._pacing_of_drag = None
        self.advance()
