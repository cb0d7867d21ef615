"""This module chooses what a web page offers: which other α, and which steps of each run."""

import math

import numpy as np

from gdviz.analysis.curves import steps_in_view
from gdviz.analysis.frame import Frame
from gdviz.core.base.arrays import round_down
from gdviz.core.methods.rates import alpha_family
from gdviz.lessons.beat_steps import goal_of
from gdviz.lessons.page import Beat, Page
from gdviz.scene.view import Overlay

SLOWER_AND_FASTER = 0.3, 3  # Where the limit of α is not known, these multiples of the page's α are offered.


def other_alphas(page: Page, frame: Frame) -> list[float]:
    """Return the α to offer beside the page's own, if it has a single run and takes it somewhere."""
    if frame.analysis.has_several_runs or last_step(page, frame) == 0 or not _invites_other_alphas(page):
        return []
    run = frame.analysis.run
    if run.zones is not None and run.settings.follows_gradient:
        alphas = alpha_family(run.objective)
    else:
        alphas = [round_down(run.alpha * factor) for factor in SLOWER_AND_FASTER]
    return [alpha for alpha in alphas if 0 < alpha < math.inf]


def _invites_other_alphas(page: Page) -> bool:
    """Tell whether a page speaks of α, changes it, or says nothing at all."""
    said = "".join(page.but(notes="").texts)
    return not said or "α" in said or "alpha" in said or any(beat.alpha for beat in page.beats)


def last_step(page: Page, frame: Frame) -> int:
    """Return how far the beats go or, if they stand still and hide nothing, how far the run does."""
    if not page.layout.has_plots or frame.analysis.is_empty:
        return 0
    steps = {goal_of(beat, frame) for beat in page.beats}
    if len(steps) > 1:
        return max(steps)
    if frame.scene.view.shows(Overlay.PATH) and frame.shows_future:
        return max(goal_of(Beat(steps_in_view(frame.analysis)), frame), *steps)
    return 0


def steps_up_to(last: int, most: int) -> set[int]:
    """Choose about `most` steps: the first half of them one by one, and the others ever further apart."""
    singles = most // 2
    if last <= singles:
        return set(range(last + 1))
    spread = np.geomspace(singles, last, singles + 1).round().astype(np.int64).clip(0, last)
    return {*range(singles), *spread.tolist(), last}
