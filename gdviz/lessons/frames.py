"""This module makes the Frame of a page at a beat, without a window. Every export is built from these.

The window turns to a page with the same parts: scenes_of(), viewfinder_for() and the steps of beat_steps.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.frame import Frame
from gdviz.analysis.page_analyses import PageAnalyses, PageScenes
from gdviz.analysis.viewfinder import Viewfinder
from gdviz.analysis.what_if import may_falsify
from gdviz.lessons.beat_steps import step_reached
from gdviz.lessons.limits import MOST_BEATS
from gdviz.lessons.own_words import callouts_to_show
from gdviz.lessons.page import Beat, Page
from gdviz.scene.cameras import Angles
from gdviz.scene.scene import Scene


@dataclass(frozen=True)
class OpenPage:
    """An OpenPage is a page at one of its beats, with its runs computed and its cameras aimed."""

    page: Page
    beat: int
    analyses: PageAnalyses
    viewfinder: Viewfinder
    is_contradicted: bool = False  # If so, a what-if may have made the page's words false.

    @property
    def frame(self) -> Frame:
        """Return the frame that the beat shows."""
        beat, analysis = self.page.beats[self.beat], self.analyses.shown
        return Frame.of(
            analysis,
            written=self.analyses.written,
            cameras=self.viewfinder.cameras,
            angles=beat.angles or Angles(),
            step=step_reached(beat, analysis),
            phase=beat.phase,
            quiz=beat.quiz,
            callouts=() if self.is_contradicted else callouts_to_show(beat.callouts, self.page),
        )

    def what_if(self, scene: Scene, known: Sequence[Analysis] = ()) -> Self:
        """Show another scene in place of the beat's own, as a change in front of a class does."""
        changed = PageScenes(scene).analysed([self.analyses.shown, *known]).shown
        changed.finish()
        return replace(
            self,
            analyses=replace(self.analyses, shown=changed),
            viewfinder=self.viewfinder.following(changed),
            is_contradicted=may_falsify(self.page.scene_at(self.beat), scene),
        )


def open_page(
    page: Page,
    beat: int = 0,
    *,
    written: Scene | None = None,
    known: Sequence[Analysis] = (),
    seconds: float | None = None,
) -> OpenPage:
    """Open a page, taking over what the known analyses have. Raise InputError if it cannot be run.

    A lesson's page comes with its scene as written. Its runs are computed to their end, or for some seconds.
    """
    analyses = scenes_of(page, beat, written).analysed(known)
    analyses.begin_computing()
    if seconds is None:
        analyses.shown.finish()
    else:
        analyses.shown.compute_for(seconds)
    return OpenPage(page, beat, analyses, viewfinder_for(page, analyses))


def open_lesson_page(
    page: Page, beat: int, *, known: Sequence[Analysis] = (), seconds: float | None = None
) -> OpenPage:
    """Open a page of a lesson as its author left it."""
    return open_page(page, beat, written=page.scene_at(beat), known=known, seconds=seconds)


def at_step(frame: Frame, step: int) -> Frame:
    """Return the frame as playing shows it at a step, without its beat's phase, question and callouts."""
    return frame.but(step=step_reached(Beat(step), frame.analysis), phase=None, quiz=None, callouts=())


def scenes_of(page: Page, beat: int, written: Scene | None) -> PageScenes:
    """Return the scenes that are needed to turn to a page. A lesson's page has a scene as written."""
    beats = tuple(page.scenes[:MOST_BEATS])  # An older file may have more, which then get axes of their own.
    return PageScenes(page.scene_at(beat), written, beats if len(beats) > 1 else ())


def viewfinder_for(page: Page, analyses: PageAnalyses) -> Viewfinder:
    """Aim the cameras for a page that has just been turned to, starting from those that it was saved with."""
    return Viewfinder(analyses.shown, other_beats=analyses.beats).with_cameras(page.cameras).aimed()
