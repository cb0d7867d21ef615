"""This module explains a check: its headline, what bears that out, and what the student should do next."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from gdviz.checking.check import CheckedScene
from gdviz.checking.diagnosis import Diagnosis, Finding
from gdviz.checking.slips.catalogue import COST_FORMULA
from gdviz.checking.words.right_run import why_it_may_look_wrong
from gdviz.checking.words.sample_code import one_step
from gdviz.checking.words.set_up import inferred_settings, scaling_words, set_up_sentence
from gdviz.i18n import tr
from gdviz.scene.scene import Scene
from gdviz.text.formulas import cost_formula
from gdviz.text.names import Names
from gdviz.text.numbers import count, number

FIRST_STEPS = 5  # A difference that shows later than this would be easier to trace from the first steps.


@dataclass(frozen=True)
class Explanation:
    """An Explanation is the answer to a check, as a student reads it."""

    headline: str
    remarks: list[str]
    fix: str = ""  # For a right run, this says why it may look wrong.
    code: list[str] = field(default_factory=list)
    right_if: Mapping[str, Any] = field(default_factory=dict)  # Under these options, the run may be right.
    agrees: bool = False


def explain(checked: CheckedScene) -> Explanation:
    """Put the check of a scene into words."""
    diagnosis = checked.check.diagnosis
    if checked.is_stale:
        return Explanation(tr("Let go, and your run is checked again"), [])
    if diagnosis is None:
        return Explanation(tr("Your run cannot be checked"), [checked.check.refusal])
    if diagnosis.agrees:
        return _right(checked, diagnosis)
    if diagnosis.findings:
        return _wrong_with_cause(checked, diagnosis)
    return _wrong_without_cause(checked, diagnosis)


def _right(checked: CheckedScene, diagnosis: Diagnosis) -> Explanation:
    remarks = [_what_agrees(diagnosis), set_up_sentence(checked, diagnosis)]
    if "alpha" in inferred_settings(checked.scene):
        remarks.append(tr("If your program has another α, give it and check again."))
    fix = " ".join(why_it_may_look_wrong(checked, diagnosis))
    return Explanation(tr("Your run is right"), remarks, fix, agrees=True)


def _what_agrees(diagnosis: Diagnosis) -> str:
    lines, step = len(diagnosis.reading.steps), diagnosis.shown.step
    if lines == 1:
        return tr("Your line is step {step}, to the digits that you printed.", step=count(step))
    sentence = tr("All {lines} lines agree, to the digits that you printed.", lines=count(lines))
    if diagnosis.reading.printed.listing.has_unchecked_end:
        sentence += " " + tr("The result after the loop was not checked: paste it alone, with its step.")
    return sentence


def _wrong_with_cause(checked: CheckedScene, diagnosis: Diagnosis) -> Explanation:
    scene, cause = checked.scene, diagnosis.findings[0]
    remarks = []
    if cause.match:
        lines = count(len(diagnosis.reading.steps))
        remarks.append(tr("That one change reproduces every line that you printed ({lines}).", lines=lines))
    remarks += _other_possible_causes(diagnosis, scene)
    remarks += _when_it_is_no_slip(cause.variant.right_if, scene)
    remarks.append(set_up_sentence(checked, diagnosis))
    return Explanation(
        headline=_headline_of_slip(diagnosis, scene),
        remarks=remarks,
        fix=Names.of(scene).reword(tr(cause.slip.fix)),
        code=_code_of_fix(cause, scene),
        right_if=cause.variant.right_if,
    )


def _headline_of_slip(diagnosis: Diagnosis, scene: Scene) -> str:
    cause, line = diagnosis.findings[0], diagnosis.shown
    if cause.slip is COST_FORMULA:
        yours, expected = line.yours[-1], line.expected[-1]
        ratio = float(yours / expected) if expected else math.inf
        return tr("Your steps are right, but your J is {factor} times the true one", factor=number(ratio, 3))
    return tr(
        "Your run leaves gradient descent at step {step}: {slip}",
        step=count(line.step),
        slip=_slip_in_words(cause, scene),
    )


def _slip_in_words(finding: Finding, scene: Scene) -> str:
    """Return a slip's description in the scene's notation, with its factor or its scaling filled in."""
    variant = finding.variant
    description = Names.of(scene).reword(tr(variant.description))
    scaling = scaling_words(variant.descent.model.definition)
    return description.format(factor=number(variant.factor or 1), scaling=scaling)


def _other_possible_causes(diagnosis: Diagnosis, scene: Scene) -> list[str]:
    """Name the less likely slips that give the same lines, and say how to tell them apart."""
    others = diagnosis.findings[1:]
    if not others:
        return []
    slips = "; ".join(_slip_in_words(finding, scene) for finding in others)
    if diagnosis.reading.printed.has_every_theta:
        advice = tr("Print the first steps with more digits, and the gradient too, to tell them apart.")
    else:
        advice = tr("Print every parameter too, to tell them apart.")
    return [tr("The lines would be the same if {slips}.", slips=slips), advice]


def _when_it_is_no_slip(right_if: Mapping[str, Any], scene: Scene) -> list[str]:
    if "cost" in right_if:
        formula = cost_formula(scene.with_fit(cost=right_if["cost"]))
        return [tr("It is no slip if your course has {formula}.", formula=formula)]
    if "intercept" in right_if:
        return [tr("It is no slip if your line is meant to go through the origin.")]
    if "batch_size" in right_if:
        return [tr("It is no slip if you meant stochastic descent.")]
    return []


def _code_of_fix(cause: Finding, scene: Scene) -> list[str]:
    """Return the one line that mends this slip or, if there is no such line, a whole right step."""
    if cause.slip is COST_FORMULA:
        return [cost_formula(scene)]
    if not cause.slip.code:
        return one_step(scene)
    return [cause.slip.code.replace("theta", "w") if Names.of(scene).wb else cause.slip.code]


def _wrong_without_cause(checked: CheckedScene, diagnosis: Diagnosis) -> Explanation:
    step = count(diagnosis.shown.step)
    return Explanation(
        headline=tr("Your run differs at step {step}, for no cause that gdviz knows", step=step),
        remarks=[set_up_sentence(checked, diagnosis)],
        fix=_how_to_find_the_cause(checked, diagnosis),
        code=one_step(checked.scene),
    )


def _how_to_find_the_cause(checked: CheckedScene, diagnosis: Diagnosis) -> str:
    printed = diagnosis.reading.printed
    if checked.has_dropped_rows and printed.has_overflowed.any():
        return tr("The data has missing values. gdviz leaves those rows out, and your program must too.")
    advice = tr("See that the data, the columns and the method are those of your program.")
    shows_enough = (
        diagnosis.shown.step <= FIRST_STEPS and printed.has_step_numbers and printed.has_every_theta
    )
    if not shows_enough:
        advice += " " + tr("Then print the first few steps, with their numbers and every parameter.")
    return advice
