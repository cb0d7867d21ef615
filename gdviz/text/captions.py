"""Captions. A {placeholder} is looked up by name and filled from the scene; nothing is evaluated."""

import re
from collections.abc import Callable

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.worked_step import WorkedStep
from gdviz.core.base.arrays import length
from gdviz.core.costs.conventions import Cost
from gdviz.core.data.scaling import Scaling
from gdviz.core.runs.run import Run
from gdviz.i18n import phrase, tr
from gdviz.scene.page import Beat, Lesson, Quiz
from gdviz.text import verdicts
from gdviz.text.formulas import cost_formula
from gdviz.text.names import Names
from gdviz.text.numbers import count, number
from gdviz.text.summary import accuracy
from gdviz.text.words import percentage

PLACEHOLDER = re.compile(r"\{(?:(\w+)\.)?(\w+)\}")

WHAT_IF_CAPTION = phrase("What if? Here α is {alpha}. {verdict}.")
QUIZ_CAPTIONS = {
    Quiz.ASK: phrase(
        "The gradient here is {gradient} and α is {alpha_now}. Click where the next step will land."
    ),
    Quiz.REVEAL: phrase(
        "The move is {move}, so {θ} lands on {next_theta}. A step follows the slope underfoot, "
        "wherever the minimum may be."
    ),
}

# These may be asked of another run, as in {pinned1.alpha} or {zscore.steps}.
OF_A_RUN: dict[str, Callable[[WorkedStep], str]] = {
    "step": lambda now: count(now.step),
    "alpha": lambda now: number(now.run.alpha),
    "alpha_now": lambda now: number(now.alpha, 3),
    "limit": lambda now: verdicts.alpha_limit(now.run),
    "steps": lambda now: verdicts.outcome(now.run),
    "verdict": lambda now: verdicts.sentence_so_far(now.run, now.step),
    "theta0": lambda now: number(now.theta[0]),
    "theta1": lambda now: number(now.theta[:2][-1]),
    "cost": lambda now: number(now.cost, 3),
    "best_cost": lambda now: number(now.run.objective.lowest, 3) if len(now.run.objective.minima) else "—",
    "slope": lambda now: number(now.gradient[:2][-1], 3),
    "step_length": lambda now: number(float(length(now.move)), 3),
    "next_theta1": lambda now: number(now.next_theta[:2][-1], 3),
    "rows_seen": lambda now: count(int(now.run.rows_seen(np.array([now.step]))[0])),
    "batch": lambda now: count(now.run.batches.size) if now.run.batches else tr("all"),
    "condition": lambda now: condition_number(now.run),
}

# So may these, which follow the notation.
OF_THE_PARAMETERS: dict[str, Callable[[WorkedStep, Names], str]] = {
    "theta": lambda now, names: names.vector(now.theta),
    "hypothesis": lambda now, names: (
        "—" if names.variables else names.hypothesis(now.run.objective.to_original(now.theta))
    ),
    "best_theta": lambda now, names: "—" if (best := now.run.optimum_so_far) is None else names.vector(best),
    "gradient": lambda now, names: names.vector(now.gradient),
    "move": lambda now, names: names.vector(now.move),
    "next_theta": lambda now, names: names.vector(now.next_theta),
}
SYMBOLS = "θ", "θ₀", "θ₁", "θ₂", "θᵀx"
COST_WORDS = {
    Cost.HALF_MEAN: (phrase("half the mean"), phrase("the mean")),  # of the squares; of their slopes
    Cost.MEAN: (phrase("the mean"), phrase("twice the mean")),
    Cost.HALF_SUM: (phrase("half the sum"), phrase("the sum")),
    Cost.SUM: (phrase("the sum"), phrase("twice the sum")),
}
OF_THE_DATA: dict[str, Callable[[Analysis, WorkedStep], str]] = {
    "h": lambda analysis, _: Names.of(analysis.scene).h,
    "cost_formula": lambda analysis, _: cost_formula(analysis.scene),
    "cost_words": lambda analysis, _: tr(COST_WORDS[analysis.scene.cost][0]),
    "slope_words": lambda analysis, _: tr(COST_WORDS[analysis.scene.cost][1]),
    "degree": lambda analysis, _: count(analysis.scene.degree),
    "lambda": lambda analysis, _: number(analysis.scene.l2),
    "held_out_cost": lambda analysis, now: (
        number(float(analysis.held_out.value(now.theta)), 3) if analysis.held_out else "—"
    ),
    "accuracy": lambda analysis, now: (
        "—" if (share := accuracy(analysis, now.step)) is None else percentage(share)
    ),
    "m": lambda analysis, _: count(analysis.examples.m),
    "n": lambda analysis, _: count(analysis.examples.n),
    "first_x": lambda analysis, _: _first(analysis.examples.x[:1, 0].tolist()),
    "first_y": lambda analysis, _: _first(analysis.examples.y[:1].tolist()),
    "range_first": lambda analysis, _: number(analysis.examples.high[0] - analysis.examples.low[0]),
    "range_last": lambda analysis, _: number(analysis.examples.high[-2] - analysis.examples.low[-2]),
    "query": lambda analysis, _: ", ".join(map(number, analysis.query)),
    "prediction": lambda analysis, now: (
        number(now.run.predict(analysis.query, now.step)) if analysis.model else "—"
    ),
}


def fill(caption: str, analysis: Analysis, step: int) -> str:
    """The caption with its numbers. Braces that name nothing stay as they were typed."""
    names = Names.of(analysis.scene)

    def value(match: re.Match[str]) -> str:
        which, name = match.groups()
        if name in OF_THE_DATA and not which:
            return OF_THE_DATA[name](analysis, WorkedStep(analysis.run, step))
        if name in SYMBOLS and not which:
            return names.reword(name)
        if name not in OF_A_RUN and name not in OF_THE_PARAMETERS:
            return match[0]
        if (run := _run_named(which, analysis)) is None:
            return "—"
        now = WorkedStep(run, step)
        return OF_A_RUN[name](now) if name in OF_A_RUN else OF_THE_PARAMETERS[name](now, names)

    return PLACEHOLDER.sub(value, tr(caption)) if caption else ""


def caption_of(beat: Beat) -> str:
    """A question or an answer that has no words of its own gets the usual ones."""
    return beat.caption or (QUIZ_CAPTIONS[beat.quiz] if beat.quiz else "")


def page_heading(lesson: Lesson, index: int) -> str:
    return f"{tr(lesson.title) if lesson.title else tr('Your lesson')}  ·  {index + 1}/{len(lesson.pages)}"


def condition_number(run: Run) -> str:
    value = run.objective.quadratic.condition_number if run.objective.quadratic else None
    return "—" if value is None else number(value, 3)


def _run_named(which: str | None, analysis: Analysis) -> Run | None:
    if which is None:
        return analysis.run
    if analysis.model and which in tuple(Scaling):
        return analysis.under_scaling(Scaling(which))
    return {f"pinned{index}": run for index, run in enumerate(analysis.runs) if index}.get(which)


def _first(values: list[float]) -> str:
    return number(values[0]) if values else "—"
