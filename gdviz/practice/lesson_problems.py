"""This module turns the questions that a lesson asks about its own run into problems that can be marked."""

import numpy as np

from gdviz.analysis.frame import Frame, Theta
from gdviz.analysis.guess import Miss, asked_parameters, miss_of
from gdviz.core.costs.losses import LOSSES
from gdviz.i18n import phrase, tr
from gdviz.practice import slips
from gdviz.practice.conventions import Conventions
from gdviz.practice.problem import Blank, Boxes, Judgement, Numbers, Problem, constant
from gdviz.practice.rounding import is_rounding_of
from gdviz.practice.slips import Slip
from gdviz.practice.steps import ADD_UP_AGAIN, HOW_TO_UPDATE, WHICH_COLUMN, factor_slips
from gdviz.reports.guess_words import MISS_WORDS, UPHILL

MOST_SLOPES = 4
READ_OFF_WITHIN = 0.04  # A prediction that is read off a plot may be out by this share of the range of y.
HOW_TO_TYPE = phrase("Click in a box, or press A. Then type a number and press Enter.")
TOO_HIGH, TOO_LOW = Slip("too-high", phrase("Too high")), Slip("too-low", phrase("Too low"))


def landing_problem(frame: Frame) -> Problem:
    """Ask where the next step lands."""
    now, names = frame.now[0], frame.names
    right = {str(j): float(now.next_theta[j]) for j in names.ordered(asked_parameters(frame.scene))}

    def judge(answers: Numbers) -> Judgement:
        miss = miss_of(frame, guess_of(frame, answers))
        if miss is not Miss.CLOSE:
            return Judgement(Slip(miss, MISS_WORDS[miss].title), tr(MISS_WORDS[miss].reason))
        is_exact = all(is_rounding_of(answers[name], value) for name, value in right.items())
        return Judgement(None, "" if is_exact else tr("That is close enough."))

    is_plain = now.run.settings.follows_gradient
    hints = [tr(UPHILL), tr(HOW_TO_UPDATE)] if is_plain else []
    blanks = [
        Blank(name, tr("new {parameter}", parameter=names.parameter(int(name))), constant(value))
        for name, value in right.items()
    ]
    how = tr("Click on the plot, or press A and type where it lands.")
    return Problem(given={}, names=names, parts=[Boxes(blanks)], hints=hints, judge=judge, prompt=how)


def guess_of(frame: Frame, answers: Numbers) -> Theta:
    """Return the whole θ for the answers to a landing_problem(). What was not asked stays where it is."""
    return tuple(answers.get(str(j), old) for j, old in enumerate(frame.now[0].theta.tolist()))


def gradient_problem(frame: Frame) -> Problem:
    """Ask for the slopes of J where the run is."""
    names, fit, gradient = frame.names, frame.scene.fit, frame.now[0].gradient.tolist()
    factors = {slips.ERROR_BACKWARDS: -1.0}
    if fit is not None:
        factors |= factor_slips(Conventions(fit.cost), frame.analysis.examples.m, LOSSES[fit.loss])
    free = np.flatnonzero(frame.analysis.objective.free).tolist()
    blanks = [
        Blank(
            str(j),
            f"∂J/∂{names.parameter(j)}",
            constant(gradient[j]),
            {slip: constant(factor * gradient[j]) for slip, factor in factors.items()},
            tr(ADD_UP_AGAIN),
        )
        for j in names.ordered(free)[:MOST_SLOPES]
    ]
    return Problem(
        given={},
        names=names,
        parts=[Boxes(blanks)],
        hints=[tr(WHICH_COLUMN)] if fit else [],
        prompt=tr(HOW_TO_TYPE),
    )


def prediction_problem(frame: Frame) -> Problem:
    """Ask what the hypothesis predicts for the page's x."""
    examples, right = frame.analysis.examples, frame.prediction

    def judge(answers: Numbers) -> Judgement:
        error = answers["h"] - right
        if abs(error) <= READ_OFF_WITHIN * np.ptp(examples.y) or is_rounding_of(answers["h"], right):
            return Judgement(None, "")
        return Judgement(
            TOO_HIGH if error > 0 else TOO_LOW, tr("Read it off the line, and not off an example.")
        )

    return Problem(
        given={},
        names=frame.names,
        parts=[Boxes([Blank("h", f"{frame.names.h}(x)", constant(right))])],
        hints=[tr("Go straight up from that x to the line, and then across to the axis.")],
        judge=judge,
        prompt=tr(HOW_TO_TYPE),
    )
