"""These helpers run the pages of the built-in lessons."""

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.worked_step import WorkedStep
from gdviz.files.built_in_lessons import lesson


def analysed(scene):
    analysis = Analysis(scene)
    analysis.compute_for(np.inf)
    return analysis


def at(name, page, beat=0):
    """Pages count from 1, as they do on screen."""
    return analysed(lesson(name).pages[page - 1].scene_at(beat))


def now(name, page, beat):
    analysis, step = at(name, page, beat), lesson(name).pages[page - 1].beats[beat].step
    return WorkedStep(analysis.run, analysis.end if step == "end" else step)


def errors(worked):
    examples = worked.run.objective.model.examples
    return worked.run.objective.model.predict(worked.theta, examples.x) - examples.y


def cosine(a, b):
    return a @ b / np.linalg.norm(a) / np.linalg.norm(b)


def condition(run):
    return run.objective.quadratic.condition_number
