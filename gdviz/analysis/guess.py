"""This module says how a guess at where the next step lands has missed."""

from collections.abc import Sequence
from enum import StrEnum

import numpy as np

from gdviz.analysis.frame import Frame, Theta
from gdviz.core.base.arrays import Array, degrees_between, length, quietly
from gdviz.scene.scene import Scene
from gdviz.scene.view import PanelName

CLOSE = 0.15  # A close guess is within this share of the step's length.
SAME_WAY = 15  # degrees


class Miss(StrEnum):
    CLOSE = "close"
    UPHILL = "uphill"
    BACKWARDS = (
        "backwards"  # It goes against a move that is not itself downhill, as one with momentum may be.
    )
    NO_ALPHA = "no-alpha"
    AT_THE_MINIMUM = "aims-at-minimum"
    TOO_FAR = "too-far"
    TOO_SHORT = "too-short"
    ASIDE = "aside"


def asked_parameters(scene: Scene) -> Sequence[int]:
    """Return the θ that a guess gives: the one along the slice, or else the two of the contour."""
    has_only_a_slice = scene.shows_panel(PanelName.SLICE) and not scene.shows_panel(PanelName.CONTOUR)
    return [scene.view.along] if has_only_a_slice or scene.problem.size == 1 else scene.view.pair


def miss_of(frame: Frame, guess: Theta) -> Miss:
    now, asked = frame.now[0], list(asked_parameters(frame.scene))
    with quietly():
        guessed, move, gradient = (np.array(guess) - now.theta)[asked], now.move[asked], now.gradient[asked]
        to_minima = [(minimum - now.theta)[asked] for minimum in frame.analysis.minima]
        if _is_close(guessed, move):
            return Miss.CLOSE
        if not move.any() or not guessed.any():
            return Miss.TOO_FAR if guessed.any() else Miss.TOO_SHORT
        if guessed @ move < 0:
            return Miss.UPHILL if guessed @ gradient > 0 > move @ gradient else Miss.BACKWARDS
        if any(_is_close(guessed, to_minimum) for to_minimum in to_minima):
            return Miss.AT_THE_MINIMUM
        if _is_close(guessed, -gradient) and now.run.settings.follows_gradient:
            return Miss.NO_ALPHA
        if degrees_between(guessed, move) <= SAME_WAY:
            return Miss.TOO_FAR if length(guessed) > length(move) else Miss.TOO_SHORT
        is_aimed = any(degrees_between(guessed, to_minimum) <= SAME_WAY for to_minimum in to_minima)
        return Miss.AT_THE_MINIMUM if is_aimed else Miss.ASIDE


def _is_close(guessed: Array, move: Array) -> bool:
    return bool(length(guessed - move) <= CLOSE * length(move))
