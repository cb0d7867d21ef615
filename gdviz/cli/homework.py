"""This module runs `gdviz homework`. It refuses any option that would have no effect on the sheets."""

import argparse
import gc
from collections.abc import Sequence

from gdviz.cli.progress import progress_line
from gdviz.cli.source import load_source
from gdviz.cli.terminal import harmless
from gdviz.core.data.scaling import Scaling
from gdviz.disk import naming
from gdviz.errors import InputError
from gdviz.practice.exercises import scale
from gdviz.practice.exercises.catalogue import EXERCISES, exercise_named
from gdviz.practice.homework.plan import Plan
from gdviz.practice.homework.roster import open_roster
from gdviz.practice.homework.seeds import fresh_seed, parse_seed
from gdviz.practice.problem import Exercise
from gdviz.qt.start import application

NO_SCALING = "only the exercise “scale” scales a feature"
OWN_LENGTH = "each exercise says how many steps to take"
WITHOUT_EFFECT = {
    "--scale-y": "the sheets do not scale y",
    "--steps": OWN_LENGTH,
    "--epochs": OWN_LENGTH,
    "--run-for": OWN_LENGTH,
    "--max-steps": OWN_LENGTH,
    "--beta": "the sheets use plain gradient descent",
    "--no-shuffle": "the sheets use all their rows in each step",
    "--predict": "the sheets choose their own x to predict for",
}


def homework(options: argparse.Namespace) -> int:
    plan = _plan_of(options)
    _refuse_options_without_effect(options, plan.exercises)
    sets_the_run = any(each is not None for each in (options.alpha, options.start, options.w, options.b))
    if sets_the_run:  # α and the start are for the rows as the sheet shows them.
        _check_may_set_the_run(options, plan.exercises)
        options.scaling = Scaling.NONE.value
    scene = load_source(options).page.scene
    data = plan.data_of(scene)
    if sets_the_run and data and data.units:
        raise InputError(
            "The sheets round a few rows of this data, and choose an α and a start to suit them. "
            "Leave out --alpha, --theta, --w and --b, or give up to five rows of small, short numbers."
        )
    application(headless=True)  # It explains a failure to load Qt, so whatever needs Qt is imported after it.

    from gdviz.export.homework import save_homework
    from gdviz.qt.language import set_language

    set_language(options.lang or "en")
    gc.freeze()  # Looking for garbage among all of Qt would be a tenth of the time.
    with progress_line("Writing the sheets: {:.0%}") as progress:
        save_homework(scene, options.output, plan, progress)
    if plan.roster:  # This lets the lecturer see that the roster was read as it was meant.
        print(harmless(f"Sheets: {len(plan.roster)}, from “{plan.roster[0]}” to “{plan.roster[-1]}”."))
    return 0


def _plan_of(options: argparse.Namespace) -> Plan:
    with naming("--seed"):
        seed = fresh_seed() if options.sheets_seed is None else parse_seed(options.sheets_seed)
    named = [exercise_named(name) for name in options.exercise]
    chosen = tuple(each for each in EXERCISES.values() if each.week in options.week or each in named)
    roster = open_roster(options.roster) if options.roster else ()
    return Plan(seed, chosen, 1 if options.variants is None else options.variants, roster)


def _refuse_options_without_effect(options: argparse.Namespace, exercises: Sequence[Exercise]) -> None:
    reasons = dict(WITHOUT_EFFECT)
    if scale.EXERCISE not in exercises:
        reasons["--sample-std"] = NO_SCALING
        if options.scaling not in (None, Scaling.NONE):
            raise InputError(f"--scaling {options.scaling} does not apply to this homework: {NO_SCALING}.")
    for flag, reason in reasons.items():
        name = flag.removeprefix("--").removeprefix("no-").replace("-", "_")
        if getattr(options, name) not in (None, []):
            raise InputError(f"{flag} does not apply to this homework: {reason}.")


def _check_may_set_the_run(options: argparse.Namespace, exercises: Sequence[Exercise]) -> None:
    flags = "--alpha, --theta, --w and --b"
    if not any(exercise.uses_run for exercise in exercises):
        takers = " and ".join(f"“{each.name}”" for each in EXERCISES.values() if each.uses_run)
        raise InputError(f"{flags} do not apply to this homework: only the exercises {takers} take them.")
    if options.scaling not in (None, Scaling.NONE) or options.sample_std:
        raise InputError(
            f"{flags} are for rows that are not scaled, so leave out --scaling and --sample-std."
        )
