"""What `gdviz run` prints."""

import argparse
import json
import math
import sys
from collections.abc import Iterable
from typing import Any

from gdviz.analysis.analysis import Analysis
from gdviz.cli.progress import step_counter
from gdviz.cli.source import Source, queries
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import USUAL_STEPS
from gdviz.core.runs.start import start_run
from gdviz.errors import InputError
from gdviz.files.csv_out import steps_csv
from gdviz.reports import summary, words
from gdviz.text import verdicts
from gdviz.text.names import Names


def print_run(source: Source, options: argparse.Namespace) -> None:
    scene, saved = source.page.scene, source.path or source.document.lesson.pages
    if options.max_steps is None and not saved:
        scene = scene.with_run(max_steps=None)
    analysis = Analysis(scene)
    if analysis.empty:
        raise InputError(f"{options.source}: there are no rows to fit.")
    with step_counter() as analysis.run.on_progress:
        output = _output(analysis, source, options)
    sys.stdout.writelines(output)


def _output(analysis: Analysis, source: Source, options: argparse.Namespace) -> Iterable[str]:
    run, names = analysis.run, Names.of(analysis.scene)
    if options.csv and options.steps is not None:  # needs no verdict
        return steps_csv(run, names, run.clamp(options.steps))
    verdict = run.verdict(options.steps)
    step = run.end if options.steps is None else run.clamp(options.steps)
    if options.csv:
        return steps_csv(run, names, step)
    facts = summary.facts(analysis, step, verdict, queries(analysis.scene, options))
    facts["notes"] += _unscaled_note(analysis, options.steps)
    if not options.json:
        return [summary.readable(analysis, facts), "\n"]
    facts["notes"] += source.notes
    return [json_line(facts)]


def _unscaled_note(analysis: Analysis, steps: int | None) -> list[str]:
    """What adding --scaling none would give. That keeps the numbers of --theta, not its line."""
    scene = analysis.scene
    if not scene.hides_scaling:
        return []
    settings = scene.runs.current.but(scaling=Scaling.NONE)
    try:
        run = start_run(analysis.objective_for(Scaling.NONE), settings, analysis.run.length)
    except InputError:  # the start overflows in these units
        return []
    run.on_progress = analysis.run.on_progress
    outcome = verdicts.unscaled_outcome(
        run, run.verdict(run.length or USUAL_STEPS if steps is None else steps)
    )
    return [
        f"x is scaled by default: {words.scaling_formula(analysis)}. {outcome} Add --scaling none to see it."
    ]


def json_line(facts: dict[str, Any]) -> str:
    """In ASCII, which every terminal's code page can hold."""
    return json.dumps(_strict(facts), allow_nan=False) + "\n"


def _strict(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _strict(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_strict(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
