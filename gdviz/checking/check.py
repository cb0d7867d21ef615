"""This module checks the printout that a scene holds, and makes the student's run for the panels to draw."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gdviz.checking.diagnosis import Diagnosis
from gdviz.checking.inquiry import diagnose
from gdviz.checking.question import Question
from gdviz.core.data.examples import Examples
from gdviz.core.runs.recorded import RecordedRun
from gdviz.core.runs.run import Run
from gdviz.errors import InputError
from gdviz.scene.scene import Scene


@dataclass(frozen=True)
class Check:
    """A Check is the outcome of checking a printout: a diagnosis, or the reason why there is none."""

    diagnosis: Diagnosis | None = None
    run: RecordedRun | None = None  # This is the student's run, if any of it can be drawn.
    refusal: str = ""

    def answer(self) -> Diagnosis:
        """Return the diagnosis, or raise InputError with the reason why there is none."""
        if self.diagnosis is None:
            raise InputError(self.refusal)
        return self.diagnosis


@dataclass(frozen=True, kw_only=True)
class CheckedScene:
    """A CheckedScene is a scene with its check, and all else that it takes to put that check into words."""

    scene: Scene
    check: Check
    is_stale: bool  # A drag has changed the scene since it was checked.
    right_run: Run  # This is the scene's own run, which has the settings that the check worked out.
    has_dropped_rows: bool  # Some rows of the data are left out for a missing value.
    run_with_z_scores: Callable[[], Run]  # It is made only if the words need it.


def question_of(scene: Scene, examples: Examples, length: int | None) -> Question | None:
    """Return the question that a scene's printout asks, with every setting held as the scene has it."""
    fit, settings, printout = scene.fit, scene.runs.current, scene.runs.printout
    if printout is None or fit is None or examples.m == 0:
        return None
    definition = fit.definition(settings.scaling)
    return Question(examples, definition, settings, printout.text, roles=printout.roles, length=length)


def checked(question: Question) -> Check:
    """Check a printout. One that an edit has made unfit for the data is kept, with the reason."""
    try:
        diagnosis = diagnose(question)
    except InputError as error:
        return Check(refusal=str(error))
    return Check(diagnosis, _students_run(diagnosis, question.length))


def _students_run(diagnosis: Diagnosis, length: int | None) -> RecordedRun | None:
    """Return the lines that can be drawn, as a run that ends no later than the stated length."""
    reading, path = diagnosis.reading, diagnosis.path
    printed = reading.printed
    # The student's θ may be for another scaling than the right run's.
    objective = (diagnosis.students_match or diagnosis.right).descent.objective
    if path is None:
        steps, costs = reading.steps - reading.lag, printed.costs
        is_drawn = np.isfinite(costs)
    else:
        true_costs = objective.value(path)
        is_cost_of_same_step = printed.has_cost and reading.lag == 0
        steps, costs = reading.steps, printed.costs if is_cost_of_same_step else true_costs
        is_drawn = np.isfinite(costs) & np.isfinite(true_costs)
    is_drawn &= ~printed.has_overflowed
    is_drawn &= np.diff(steps, prepend=-1) > 0  # The last line may be printed twice.
    if length is not None:
        is_drawn &= steps <= length
    if not is_drawn.any():
        return None
    thetas = None if path is None else path[is_drawn]
    return RecordedRun(objective, diagnosis.right.alpha, steps[is_drawn], thetas, costs[is_drawn])
