"""The check of a student's run in words, for the window, the command line and Python alike."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.checking.diagnosis import Diagnosis, Finding
from gdviz.checking.roles import COST, OTHER, STEP, theta_role
from gdviz.core.costs.conventions import Cost
from gdviz.core.data.scaling import Scaling
from gdviz.core.runs.verdict import Status
from gdviz.i18n import phrase, tr
from gdviz.reports.numpy_script import one_step
from gdviz.reports.run_names import method_traits
from gdviz.reports.words import model_traits
from gdviz.scene.printout import Inferred
from gdviz.scene.scene import Scene
from gdviz.text import verdicts
from gdviz.text.formulas import cost_formula
from gdviz.text.names import Names
from gdviz.text.numbers import count, number

FIRST_STEPS = 5
SCALING_WORDS = {
    Scaling.NONE: phrase("no scaling"),
    Scaling.MINMAX: phrase("min-max scaling"),
    Scaling.MEAN: phrase("mean normalisation"),
    Scaling.ZSCORE: phrase("z-scores"),
}


@dataclass(frozen=True)
class Explanation:
    headline: str
    remarks: list[str]
    fix: str = ""
    code: list[str] = field(default_factory=list)
    right_if: Mapping[str, Any] = field(default_factory=dict)  # options under which the run may be right
    agrees: bool = False


@dataclass(frozen=True)
class Compared:
    name: str
    expected: str
    yours: str
    differs: bool


def explain(analysis: Analysis) -> Explanation:
    diagnosis = analysis.check.diagnosis
    if analysis.check_is_stale:
        return Explanation(tr("Let go, and your run is checked again"), [])
    if diagnosis is None:
        return Explanation(tr("Your run cannot be checked"), [analysis.check.problem])
    if diagnosis.agrees:
        remarks = [_all_lines(diagnosis), _settings(analysis, diagnosis)]
        if "alpha" in inferred_in(analysis.scene):
            remarks.append(tr("If your program has another α, give it and check again."))
        looks = " ".join(_why_it_may_look_wrong(analysis, diagnosis))
        return Explanation(tr("Your run is right"), remarks, looks, agrees=True)
    return _with_cause(analysis, diagnosis) if diagnosis.findings else _without_cause(analysis, diagnosis)


def comparison(diagnosis: Diagnosis, names: Names) -> list[Compared]:
    """Both sets of numbers at one step, to about the digits that were printed."""
    line, rows = diagnosis.shown, []
    for j in (*names.order, names.size):
        expected, yours = float(line.expected[j]), float(line.yours[j])
        if diagnosis.reading.printed.present[j]:
            digits = _digits(expected, yours, float(line.errors[j]))
            name = names.parameter(j) if j < names.size else "J"
            own = tr("not a number") if math.isnan(yours) else number(yours, digits)
            rows.append(Compared(name, number(expected, digits), own, bool(line.differs[j])))
    return rows


def role_titles(names: Names) -> dict[str, str]:
    parameters = {theta_role(j): names.parameter(j) for j in names.order}
    return {STEP: tr("step"), **parameters, COST: "J", OTHER: tr("other")}


def what_was_read(diagnosis: Diagnosis, names: Names) -> str:
    printed, titles = diagnosis.reading.printed, role_titles(names)
    roles = printed.layout.roles(len(printed.listing.labels))
    listed = ", ".join(titles[role] for role in roles[:8]) + (", …" if len(roles) > 8 else "")
    read = tr("Lines read: {lines}, as {roles}.", lines=count(len(printed.values)), roles=listed)
    skipped = printed.listing.skipped
    return f"{read} {tr('Other lines passed over: {lines}.', lines=count(skipped))}" if skipped else read


def _with_cause(analysis: Analysis, diagnosis: Diagnosis) -> Explanation:
    scene, names, (found, *others) = analysis.scene, Names.of(analysis.scene), diagnosis.findings
    line, right_if = diagnosis.shown, found.variant.right_if
    headline = tr(
        "Your run leaves gradient descent at step {step}: {slip}",
        step=count(line.step),
        slip=_slip(found, scene),
    )
    if found.slip.id == "cost-formula":
        ratio = float(line.yours[-1] / line.expected[-1]) if line.expected[-1] else math.inf
        headline = tr(
            "Your steps are right, but your J is {factor} times the true one", factor=number(ratio, 3)
        )
    lines = count(len(diagnosis.reading.steps))
    reproduces = tr("That one change reproduces every line that you printed ({lines}).", lines=lines)
    remarks = [reproduces] if found.match else []
    if others:
        more = tr("Print the first steps with more digits, and the gradient too, to tell them apart.")
        if not diagnosis.reading.printed.present[:-1].all():
            more = tr("Print every parameter too, to tell them apart.")
        slips = "; ".join(_slip(each, scene) for each in others)
        remarks += [tr("The lines would be the same if {slips}.", slips=slips), more]
    if "cost" in right_if:
        formula = cost_formula(scene.with_fit(cost=right_if["cost"]))
        remarks.append(tr("It is no slip if your course has {formula}.", formula=formula))
    elif "intercept" in right_if:
        remarks.append(tr("It is no slip if your line is meant to go through the origin."))
    elif "batch_size" in right_if:
        remarks.append(tr("It is no slip if you meant stochastic descent."))
    code = [cost_formula(scene)] if found.slip.id == "cost-formula" else one_step(scene)
    own = [found.slip.code.replace("theta", "w") if names.wb else found.slip.code] if found.slip.code else []
    remarks.append(_settings(analysis, diagnosis))
    return Explanation(headline, remarks, names.reword(tr(found.slip.fix)), own or code, right_if)


def _without_cause(analysis: Analysis, diagnosis: Diagnosis) -> Explanation:
    scene, step, printed = analysis.scene, diagnosis.shown.step, diagnosis.reading.printed
    headline = tr("Your run differs at step {step}, for no cause that gdviz knows", step=count(step))
    advice = [tr("See that the data, the columns and the method are those of your program.")]
    if analysis.dropped_rows and printed.blown.any():
        advice = [tr("The data has missing values. gdviz leaves those rows out, and your program must too.")]
    elif step > FIRST_STEPS or printed.layout.step is None or not printed.present[:-1].all():
        advice.append(tr("Then print the first few steps, with their numbers and every parameter."))
    return Explanation(headline, [_settings(analysis, diagnosis)], " ".join(advice), one_step(scene))


def _slip(found: Finding, scene: Scene) -> str:
    factor, right_if = found.variant.factor, found.variant.right_if
    theirs = scene.with_fit(
        sample_std=right_if.get("sample_std", False), scale_y=right_if.get("scale_y", False)
    )
    scaling = _scaling(theirs.with_run(scaling=right_if.get("scaling", Scaling.NONE)))
    return Names.of(scene).reword(tr(found.variant.what)).format(factor=number(factor or 1), scaling=scaling)


def _all_lines(diagnosis: Diagnosis) -> str:
    lines = len(diagnosis.reading.steps)
    if lines == 1:
        return tr(
            "Your line is step {step}, to the digits that you printed.", step=count(diagnosis.shown.step)
        )
    agree = tr("All {lines} lines agree, to the digits that you printed.", lines=count(lines))
    if diagnosis.reading.printed.listing.unchecked_end:
        return f"{agree} {tr('The result after the loop was not checked: paste it alone, with its step.')}"
    return agree


def _scaling(scene: Scene) -> str:
    words = [tr(SCALING_WORDS[scene.runs.current.scaling])]
    if scene.runs.current.scaling is Scaling.ZSCORE:
        words.append(tr("σ by m − 1") if scene.last_fit.sample_std else tr("σ by m"))
    if scene.is_y_scaled:
        words.append(tr("y too"))
    return words[0] + (f" ({', '.join(words[1:])})" if words[1:] else "")


def inferred_in(scene: Scene) -> dict[str, str]:
    """Those that the scene still has, with their names in a sentence."""
    was = scene.runs.printout.inferred if scene.runs.printout else Inferred()
    run = scene.runs.current
    still = {
        "alpha": ("α", was.alpha == run.alpha),
        "scaling": (tr("the scaling"), was.scaling is run.scaling),
        "cost": ("J", was.cost is scene.last_fit.cost),
        "theta": (tr("the start"), was.start is not None and was.start == run.start),
    }
    return {key: name for key, (name, holds) in still.items() if holds}


def _settings(analysis: Analysis, diagnosis: Diagnosis) -> str:
    scene = analysis.scene
    names, inferred = Names.of(scene), inferred_in(scene)
    alpha = f"α = {number(diagnosis.right.alpha, 6)}"
    parts = [alpha, *([cost_formula(scene)] if "cost" in inferred else []), _scaling(scene)]
    parts += [*model_traits(scene), *method_traits(analysis.run)]
    start = f"{names.theta} = {names.vector(diagnosis.start)}"
    sentence = tr("Checked with {settings}, from {start}.", settings=", ".join(parts), start=start)
    if not inferred:
        return sentence
    reproduced = diagnosis.agrees or any(found.match for found in diagnosis.findings)
    how = phrase("Worked out from your lines: {names}.") if reproduced else phrase("Only guessed: {names}.")
    return f"{sentence} {tr(how, names=', '.join(inferred.values()))}"


def _why_it_may_look_wrong(analysis: Analysis, diagnosis: Diagnosis) -> list[str]:
    scene = analysis.scene
    run = analysis.run
    names = Names.of(analysis.scene)
    reading = diagnosis.reading
    if not run.ready:
        return []
    verdict, last, sentences = run.verdict(), run.end, []
    if verdict.trend in (Status.DIVERGING, Status.OSCILLATING):
        too_large = tr("It never settles because α is too large for this data.")
        limit = tr("Keep α below {limit}.", limit=verdicts.alpha_limit(run)) if run.alpha_limit else ""
        return [
            too_large,
            *filter(None, [limit]),
            *([] if scene.is_scaled else [tr("Or scale the features.")]),
        ]
    if verdict.converges_at is not None and verdict.converges_at > last:
        slow = tr(
            "It is not there yet: J is {cost} at step {step}. It converges at step {end}, with J = {best}.",
            cost=number(run.cost(last)),
            step=count(last),
            best=number(run.objective.lowest),
            end=count(verdict.converges_at),
        )
        sentences += [slow, *_what_scaling_would_do(analysis, verdict.converges_at)]
    else:
        sentences.append(f"{verdicts.sentence(run, verdict, last)}.")
    if not reading.printed.moves and len(reading.steps) > 1:
        sentences.append(tr("Every line is the same. If you expected a path, store a copy at each step."))
    if scene.is_scaled:
        original = f"{names.theta} = {names.vector(run.theta_original(last))}"
        sentences.append(tr("Your numbers are for scaled data. In original units, {theta}.", theta=original))
    if (column := reading.printed.layout.step) is not None:
        theirs, ours = int(reading.printed.listing.values[-1, column]), int(reading.steps[-1])
        if theirs != ours:
            sentences.append(
                tr("What you number {theirs} is step {ours} here.", theirs=count(theirs), ours=count(ours))
            )
    has_a_half = scene.last_fit.cost is Cost.HALF_MEAN and scene.last_fit.squares_errors
    if "alpha" in inferred_in(scene) and has_a_half and not reading.printed.present[-1]:
        sentences.append(tr("If your J has no ½, your α is {alpha}.", alpha=number(run.alpha / 2, 6)))
    return sentences


def _what_scaling_would_do(analysis: Analysis, steps: int) -> list[str]:
    scaled = None if analysis.scene.is_scaled else analysis.under_scaling(Scaling.ZSCORE)
    if scaled and scaled.ready and (arrival := scaled.converges_at) is not None and 10 * arrival < steps:
        alpha = number(scaled.alpha)
        return [
            tr("With z-scores and α = {alpha}, it would at step {step}.", alpha=alpha, step=count(arrival))
        ]
    return []


def _digits(expected: float, yours: float, error: float) -> int:
    size = max(abs(expected), abs(yours))
    if not (0 < size < math.inf and 0 < error < math.inf):
        return 4
    printed = round(math.floor(math.log10(size)) - math.log10(2 * error)) + 1
    gap = abs(expected - yours)
    telling = math.ceil(math.log10(size / gap)) + 1 if gap > error else 0
    return int(np.clip(printed, 4, max(7, min(telling, 15))))
