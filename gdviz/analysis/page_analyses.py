"""All the analyses that are needed to show one page."""

from collections.abc import Sequence
from dataclasses import dataclass

from gdviz.analysis.analysis import Analysis
from gdviz.core.base.cancelling import stop_if_cancelled
from gdviz.scene.scene import Scene

MOST_QUICK_SCENES = 12  # analysing more than these at once takes longer than a frame, however small they are


@dataclass(frozen=True)
class PageAnalyses:
    shown: Analysis
    written: Analysis | None = None  # of a lesson's page as its author left it, for a what-if to compare with
    beats: tuple[Analysis, ...] = ()  # if the page's beats show several scenes, which then share their axes


@dataclass(frozen=True)
class PageScenes:
    """The scenes of a page, before they are analysed. Its fields are those of PageAnalyses."""

    shown: Scene
    written: Scene | None = None
    beats: tuple[Scene, ...] = ()

    def is_laborious(self, known: Sequence[Analysis]) -> bool:
        """Tell whether analysing the scenes that are not yet known may take longer than a frame."""
        scenes = filter(None, (self.shown, self.written, *self.beats))
        new = [scene for scene in scenes if _found(scene, known) is None]
        return len(new) > MOST_QUICK_SCENES or any(scene.is_laborious for scene in new)

    def analysed(self, known: Sequence[Analysis]) -> PageAnalyses:
        """Analyse each scene, taking over what the known analyses have. Raises InputError for a bad one."""
        shown = _analysis_of(self.shown, known)
        known = [shown, *known]
        written = _analysis_of(self.written, known) if self.written else None
        return PageAnalyses(shown, written, tuple(_analysis_of(scene, known) for scene in self.beats))


def _analysis_of(scene: Scene, known: Sequence[Analysis]) -> Analysis:
    stop_if_cancelled()
    return _found(scene, known) or Analysis(scene, known[0] if known else None).with_runs_made()


def _found(scene: Scene, known: Sequence[Analysis]) -> Analysis | None:
    """Find the analysis of this scene among those known. An equal table from elsewhere does not count."""
    return next(
        (each for each in known if each.scene.last_fit.data is scene.last_fit.data and each.scene == scene),
        None,
    )
