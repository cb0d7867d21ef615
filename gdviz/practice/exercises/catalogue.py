"""This module lists the exercises, in the order of the course."""

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.practice.exercises import (
    cost,
    degree,
    downhill,
    find_alpha,
    fit_line,
    logistic,
    match_curves,
    one_step,
    penalty,
    predict,
    scale,
    two_features,
    two_steps,
)
from gdviz.practice.problem import Exercise

_IN_ORDER = (
    predict,
    cost,
    fit_line,
    downhill,
    one_step,
    two_steps,
    match_curves,
    find_alpha,
    scale,
    two_features,
    degree,
    penalty,
    logistic,
)
EXERCISES: dict[str, Exercise] = {module.EXERCISE.name: module.EXERCISE for module in _IN_ORDER}
WEEKS = 1, 2, 3


def exercise_named(name: str) -> Exercise:
    if name not in EXERCISES:
        names = ", ".join(EXERCISES)
        raise InputError(
            tr("There is no exercise “{name}”. The exercises are: {names}.", name=name, names=names)
        )
    return EXERCISES[name]


def exercises_of(week: int) -> tuple[Exercise, ...]:
    return tuple(exercise for exercise in EXERCISES.values() if exercise.week == week)


def exercise_after(lesson: str) -> str | None:
    """Name the exercise to which the end of a built-in lesson leads."""
    return next((name for name, exercise in EXERCISES.items() if lesson in exercise.lessons), None)
