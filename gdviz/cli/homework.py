"""This module runs `gdviz homework`. It refuses any option that would have no effect on the sheets."""

import argparse

from gdviz.cli.source import load_source
from gdviz.core.data.scaling import Scaling
from gdviz.disk import naming
from gdviz.errors import InputError
from gdviz.practice.exercises import has_simple_rows
from gdviz.practice.refusals import check_can_be_set
from gdviz.practice.seeds import fresh_seed, parse_seed
from gdviz.qt.start import application

NO_SCALING = "the sheets do not scale the data"
TWO_STEPS = "the sheets always ask for two steps"
WITHOUT_EFFECT = {
    "--sample-std": NO_SCALING,
    "--scale-y": NO_SCALING,
    "--steps": TWO_STEPS,
    "--epochs": TWO_STEPS,
    "--run-for": TWO_STEPS,
    "--max-steps": TWO_STEPS,
    "--beta": "the sheets use plain gradient descent",
    "--no-shuffle": "the sheets use all their rows in each step",
    "--predict": "the sheets ask for no prediction",
}


def homework(options: argparse.Namespace) -> int:
    _refuse_options_without_effect(options)
    with naming("--seed"):
        seed = fresh_seed() if options.sheets_seed is None else parse_seed(options.sheets_seed)
    sets_the_run = any(each is not None for each in (options.alpha, options.start, options.w, options.b))
    if sets_the_run:  # α and the start are for the rows as the sheet shows them.
        options.scaling = Scaling.NONE.value
    scene = load_source(options).page.scene
    check_can_be_set(scene)
    if sets_the_run and not has_simple_rows(scene):
        raise InputError(
            "The sheets round a few rows of this data, and choose an α and a start to suit them. "
            "Leave out --alpha, --theta, --w and --b, or give up to five rows of small, short numbers."
        )
    application(headless=True)  # It explains a failure to load Qt, so whatever needs Qt is imported after it.

    from gdviz.export.homework import save_homework
    from gdviz.qt.language import set_language

    set_language(options.lang or "en")
    save_homework(scene, options.output, options.variants, seed)
    return 0


def _refuse_options_without_effect(options: argparse.Namespace) -> None:
    if options.scaling not in (None, Scaling.NONE):
        raise InputError(f"--scaling {options.scaling} does not apply to homework: {NO_SCALING}.")
    for flag, reason in WITHOUT_EFFECT.items():
        name = flag.removeprefix("--").removeprefix("no-").replace("-", "_")
        if getattr(options, name) not in (None, []):
            raise InputError(f"{flag} does not apply to homework: {reason}.")
