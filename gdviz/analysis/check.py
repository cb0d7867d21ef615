"""The check of a scene's printout, and the student's run as the panels draw it."""

from dataclasses import dataclass

import numpy as np

from gdviz.checking.diagnosis import Diagnosis, Question, diagnose
from gdviz.core.data.examples import Examples
from gdviz.core.runs.recorded import RecordedRun
from gdviz.errors import InputError
from gdviz.scene.scene import Scene


@dataclass(frozen=True)
class Check:
    diagnosis: Diagnosis | None = None
    run: RecordedRun | None = None
    problem: str = ""  # why there is no diagnosis

    def answer(self) -> Diagnosis:
        if self.diagnosis is None:
            raise InputError(self.problem)
        return self.diagnosis


def question_of(scene: Scene, examples: Examples, length: int | None) -> Question | None:
    """With every setting held as the scene has it."""
    fit, run, printout = scene.fit, scene.runs.current, scene.runs.printout
    if printout is None or fit is None or not examples.m:
        return None
    return Question(examples, fit.definition(run.scaling), run, printout.text, printout.roles, length)


def checked(question: Question) -> Check:
    """An edit may leave a printout that no longer suits the data. It is kept, with the reason."""
    try:
        diagnosis = diagnose(question)
    except InputError as error:
        return Check(problem=str(error))
    return Check(diagnosis, _recorded(diagnosis, question.length))


def _recorded(diagnosis: Diagnosis, length: int | None) -> RecordedRun | None:
    reading, path = diagnosis.reading, diagnosis.path
    printed = reading.printed
    fitting = diagnosis.findings[0].match if diagnosis.findings else None
    objective = (fitting or diagnosis.right).descent.objective  # its θ may be for another scaling
    steps = reading.steps - reading.lag if path is None else reading.steps
    costs = printed.values[:, -1]
    if path is not None and (reading.lag or not printed.present[-1]):
        costs = objective.value(path)
    usable = np.isfinite(costs) & ~printed.blown & (np.diff(steps, prepend=-1) > 0)
    if path is not None:
        usable &= np.isfinite(objective.value(path))
    if length is not None:
        usable &= steps <= length
    if not usable.any():
        return None
    thetas = None if path is None else path[usable]
    return RecordedRun(objective, diagnosis.right.alpha, steps[usable], thetas, costs[usable])
