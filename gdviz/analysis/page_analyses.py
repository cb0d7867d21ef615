"""This module makes all the analyses that are needed to show one page."""

from collections.abc import Sequence
from dataclasses import dataclass

from gdviz.analysis.analysis import Analysis
from gdviz.core.base.cancelling import stop_if_cancelled
from gdviz.scene.scene import Scene

MOST_QUICK_SCENES = 12  # Analysing more than these at once would stall the window, however small they are.
FIRST_SLICE = 0.012  # So many seconds of computing are enough for a run of the default length.
BEATS_SLICE = 0.02  # All of a page's beats share so many seconds, however many they are.


@dataclass(frozen=True)
class PageAnalyses:
    """PageAnalyses holds the analysis that is shown, and those that it is compared with."""

    shown: Analysis
    written: Analysis | None = None  # This is a lesson's page as its author left it, without any what-if.
    beats: tuple[Analysis, ...] = ()  # If the page's beats show several scenes, these share their axes.

    @property
    def all(self) -> list[Analysis]:
        """Return every one of the analyses, with the one that is shown first."""
        return [each for each in (self.shown, self.written, *self.beats) if each is not None]

    def begin_computing(self) -> None:
        """Compute each analysis for a moment, so that the first picture of the page has its runs."""
        self.shown.compute_for(FIRST_SLICE)
        if self.written is not None and self.written is not self.shown:
            self.written.compute_for(FIRST_SLICE)
        for analysis in self.beats:
            analysis.compute_for(min(FIRST_SLICE, BEATS_SLICE / len(self.beats)))


@dataclass(frozen=True)
class PageScenes:
    """PageScenes holds the scenes of a page, before they are analysed. Its fields are PageAnalyses' own."""

    shown: Scene
    written: Scene | None = None
    beats: tuple[Scene, ...] = ()

    def is_laborious(self, known: Sequence[Analysis]) -> bool:
        """Tell whether analysing the scenes that are not yet known might stall the window."""
        scenes = [each for each in (self.shown, self.written, *self.beats) if each is not None]
        unknown = [scene for scene in scenes if _find(scene, known) is None]
        return len(unknown) > MOST_QUICK_SCENES or any(scene.is_laborious for scene in unknown)

    def analysed(self, known: Sequence[Analysis]) -> PageAnalyses:
        """Analyse each scene, taking over what the known analyses have. Raise InputError for a bad one."""
        shown = _analysis_of(self.shown, known)
        known = [shown, *known]
        written = _analysis_of(self.written, known) if self.written else None
        return PageAnalyses(shown, written, tuple(_analysis_of(scene, known) for scene in self.beats))


def _analysis_of(scene: Scene, known: Sequence[Analysis]) -> Analysis:
    stop_if_cancelled()
    if found := _find(scene, known):
        return found
    return Analysis(scene, previous=known[0] if known else None).with_runs_made()


def _find(scene: Scene, known: Sequence[Analysis]) -> Analysis | None:
    """Find the analysis of this scene among those known. An equal table from elsewhere does not count."""
    for analysis in known:
        if analysis.scene.last_fit.data is scene.last_fit.data and analysis.scene == scene:
            return analysis
    return None
