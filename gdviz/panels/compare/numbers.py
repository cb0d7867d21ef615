"""These functions give what stands under each column. Every number can be held against its neighbours'."""

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.frame import Frame
from gdviz.core.base.arrays import Array
from gdviz.core.costs.objective import Objective
from gdviz.core.runs.run import Run
from gdviz.i18n import tr
from gdviz.marks.foot import Foot, FootLine
from gdviz.marks.looks import BAD, CURRENT, GOOD, HELD_OUT, INK, MUTED, Colour, run_colour
from gdviz.marks.room import Room
from gdviz.marks.shapes import Bars
from gdviz.reports.comparison_words import value_title
from gdviz.scene.comparison import Compared
from gdviz.scene.view import Hidden
from gdviz.text import verdicts
from gdviz.text.numbers import MOST_DIGITS, count, number

CLEARLY_WORSE = 1.1  # A held-out J is judged only if it is more than so many times the best.


def foot_of(frame: Frame, room: Room, part: int) -> Foot:
    """Return a column's numbers and, where the setting can make them run wild, the bars of its weights."""
    if not frame.scene.view.compared.changes_flexibility:
        return Foot(lines_of(frame, part))
    if room.is_slide:  # Its large text leaves the plots too little height for bars.
        return Foot(_for_a_class(frame, part))
    weights = [_weights(frame, variant) for variant in _variants(frame)]
    largest = max(float(np.abs(each).max()) for each in weights)  # All the columns have one scale.
    heights = weights[part] / (largest or 1.0)
    bars = Bars(np.column_stack([np.arange(1, len(heights) + 1), heights]), run_colour(0))
    return Foot(lines_of(frame, part), bars, bar_places=max(map(len, weights)))


def lines_of(frame: Frame, part: int) -> list[FootLine]:
    """Return as many lines for each column and at each step, so that nothing shifts. Some may be empty."""
    setting, variant = frame.scene.view.compared, _variants(frame)[part]
    if setting is Compared.LOSS:
        lines = _by_each_loss(frame, variant)
    elif setting.changes_flexibility:
        lines = [_largest_weight(frame, variant), *_training_and_held_out(frame, variant)]
    else:
        lines = [_cost_line(frame, part)]
    return lines + _about_the_run(frame, variant.run)


def jumps_to_best(run: Run) -> bool:
    """Tell whether a run is an exact solution, whose one step has no way there to show."""
    is_whole_step = run.settings.rule.second_order and run.alpha == 1
    return is_whole_step and run.objective.quadratic is not None


def _for_a_class(frame: Frame, part: int) -> list[FootLine]:
    """Put a verdict above the numbers. A degree has its worst error in place of its largest weight."""
    variant, rows = _variants(frame)[part], frame.analysis.rows.held_out
    if rows is None:
        return lines_of(frame, part)
    lines = [*_training_and_held_out(frame, variant), *_about_the_run(frame, variant.run)]
    if frame.scene.view.compared is not Compared.DEGREE:
        return [_verdict(frame, part), _largest_weight(frame, variant), *lines]
    errors = variant.current_model.predict(_theta(frame, variant), rows.x) - rows.y
    worst = tr("worst miss {miss}", miss=number(float(np.abs(errors).max()), 3))
    return [_verdict(frame, part), *lines, FootLine(worst, HELD_OUT)]


def _verdict(frame: Frame, part: int) -> FootLine:
    """Judge a column by its held-out J. The line is empty unless the difference is clear."""
    variants, no_verdict = _variants(frame), FootLine("", is_main=True)
    if frame.step == 0 or not all(jumps_to_best(each.run) for each in variants):
        return no_verdict  # A fit that is still on its way cannot be judged.
    costs = np.array([each.held_out.value(_theta(frame, each)) for each in variants if each.held_out])
    best = int(np.argmin(costs))
    noise = variants[best].objective.unpenalised_per_row.cost_tolerance
    is_worse = costs > max(CLEARLY_WORSE * costs[best], costs[best] + noise)
    if is_worse[part]:
        word = tr("overfits") if _is_more_flexible(frame, part, best) else tr("underfits")
        return FootLine(word, BAD, is_main=True)
    others_are_worse = np.delete(is_worse, part).all()
    return FootLine(tr("does best"), is_main=True) if others_are_worse else no_verdict


def _is_more_flexible(frame: Frame, part: int, other_part: int) -> bool:
    """Tell whether one column has a higher degree than another, or a smaller penalty."""
    fit, other = (_variants(frame)[each].scene.last_fit for each in (part, other_part))
    return fit.degree > other.degree or fit.l2 < other.l2


def _about_the_run(frame: Frame, run: Run) -> list[FootLine]:
    """Return a column's α and its fate, where those can tell it from the other columns."""
    view, runs = frame.scene.view, [each.run for each in _variants(frame)]
    lines = []
    has_own_alpha = view.compared is not Compared.ALPHA and len({each.alpha for each in runs}) > 1
    if has_own_alpha and not view.hides(Hidden.NAMES):
        lines.append(FootLine(f"α = {number(run.alpha)}", MUTED))
    if not all(map(jumps_to_best, runs)):
        lines.append(FootLine(_fate(frame, run), BAD if _gets_nowhere(frame, run) else MUTED))
    return lines


def _variants(frame: Frame) -> list[Analysis]:
    return list(frame.analysis.variants.values())


def _theta(frame: Frame, variant: Analysis) -> Array:
    return variant.run.theta(variant.run.shown_at(frame.step))


def _weights(frame: Frame, variant: Analysis) -> Array:
    """Return every θ but the intercept, which no penalty touches."""
    return _theta(frame, variant)[1:]


def _leaves_penalty_out(frame: Frame) -> bool:
    """Tell whether there is a penalty that would count differently from one column to the next."""
    setting = frame.scene.view.compared
    is_penalised = any(variant.scene.problem.is_penalised for variant in _variants(frame))
    return is_penalised and (setting.changes_best_fit or setting is Compared.SCALING)


def _is_per_row(frame: Frame) -> bool:
    """Tell whether J is taken per row and without its penalty, as that of held-out rows is."""
    is_beside_held_out = frame.scene.view.compared.changes_flexibility and frame.analysis.held_out is not None
    return is_beside_held_out or _leaves_penalty_out(frame)


def _name_of_cost(frame: Frame) -> str:
    """Name J so that it is not mistaken for the scene's own, or for that of the held-out rows."""
    was_a_sum = _is_per_row(frame) and not frame.scene.last_fit.cost.averaged
    if _leaves_penalty_out(frame):
        return tr("J per row (no penalty)") if was_a_sum else tr("J (no penalty)")
    if was_a_sum:
        return tr("J per row")
    return tr("training J") if _is_per_row(frame) else "J"


def _yardstick(frame: Frame, analysis: Analysis) -> Objective:
    return analysis.objective.unpenalised_per_row if _is_per_row(frame) else analysis.objective


def _cost(frame: Frame, variant: Analysis) -> float:
    """Return a column's J. Another scaling may scale y too, so its line is measured in the scene's units."""
    run, own = variant.run, frame.analysis
    if frame.scene.view.compared is Compared.SCALING and (_is_per_row(frame) or frame.scene.last_fit.scale_y):
        return float(_yardstick(frame, own).value(own.in_view_units(run, _theta(frame, variant))))
    if _is_per_row(frame):
        return float(_yardstick(frame, variant).value(_theta(frame, variant)))
    return run.cost(run.shown_at(frame.step))


def _cost_line(frame: Frame, part: int) -> FootLine:
    costs = [_cost(frame, variant) for variant in _variants(frame)]
    colour = _colour_of(frame, _variants(frame)[part].run, costs[part], costs)
    return FootLine(f"{_name_of_cost(frame)} = {number(costs[part])}", colour, is_main=True)


def _colour_of(frame: Frame, run: Run, cost: float, costs: list[float]) -> Colour:
    """Return red for the highest J if its run gets nowhere, and green for the lowest, unless all tie."""
    if len(set(map(number, costs))) == 1:
        return INK
    if cost == max(costs) and _gets_nowhere(frame, run):
        return BAD
    return GOOD if number(cost) == number(min(costs)) else INK


def _gets_nowhere(frame: Frame, run: Run) -> bool:
    return frame.shows_outcome_of(run) and (run.diverging or run.is_far_too_slow)


def _largest_weight(frame: Frame, variant: Analysis) -> FootLine:
    largest = number(float(np.abs(_weights(frame, variant)).max()), 3)
    return FootLine(tr("largest |weight| {weight}", weight=largest), CURRENT)


def _training_and_held_out(frame: Frame, variant: Analysis) -> list[FootLine]:
    held_out = variant.held_out
    lines = [FootLine(f"{_name_of_cost(frame)} = {number(_cost(frame, variant))}", is_main=held_out is None)]
    if held_out is not None:
        cost = number(float(held_out.value(_theta(frame, variant))), 3)
        lines.append(FootLine(tr("held-out J = {cost}", cost=cost), HELD_OUT, is_main=True))
    return lines


def _by_each_loss(frame: Frame, variant: Analysis) -> list[FootLine]:
    """Measure one column's fit by every column's loss, since the J of two losses cannot be compared."""
    lines = []
    for loss, judge in frame.analysis.variants.items():
        cost = number(float(_yardstick(frame, judge).value(_theta(frame, variant))))
        lines.append(FootLine(f"{value_title(Compared.LOSS, loss)}: {_name_of_cost(frame)} = {cost}"))
    return lines


def _fate(frame: Frame, run: Run) -> str:
    """Say where a run stands if it has not got as far as this step, or else what becomes of it."""
    shown = run.shown_at(frame.step)
    has_arrived = run.ready and run.converges_at is not None and run.converges_at <= shown
    if shown < frame.step and not has_arrived:
        words = tr("overflows after step {step}") if run.diverging else tr("only as far as step {step}")
        return words.format(step=count(shown))
    if not (run.ready and frame.shows_outcome_of(run)):
        return ""
    if run.converges_at is not None and run.converges_at <= run.last_step:
        return tr("arrives at step {step}", step=count(run.converges_at))
    last_step = number(run.verdict().steps, MOST_DIGITS)  # In full, 10¹⁵ would not fit a column.
    return verdicts.outcome_in_words(run) or tr("not there by step {step}", step=last_step)
