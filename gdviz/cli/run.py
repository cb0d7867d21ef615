"""This module is `gdviz run`, which prints the result of a run, or its steps."""

import argparse
import sys
from collections.abc import Iterable

from gdviz.analysis.analysis import Analysis
from gdviz.cli.json_output import json_line
from gdviz.cli.page_options import queries
from gdviz.cli.progress import progress_line
from gdviz.cli.source import Source, load_source
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import USUAL_STEPS
from gdviz.core.runs.start import start_run
from gdviz.errors import InputError
from gdviz.files.csv_out import steps_csv
from gdviz.reports import summary
from gdviz.reports.scaling_words import scaling_formula
from gdviz.reports.summary_text import summary_text
from gdviz.text import verdicts
from gdviz.text.names import Names


def print_run(options: argparse.Namespace) -> int:
    source = load_source(options)
    scene = source.page.scene
    if options.max_steps is None and not source.is_saved:  # No window waits, so the run needs no limit.
        scene = scene.with_run(max_steps=None)
    analysis = Analysis(scene)
    if analysis.is_empty:
        raise InputError(f"{options.source}: there are no rows to fit.")
    with progress_line() as count_step:
        analysis.run.on_progress = count_step
        output = _steps_as_csv(analysis, options.steps) if options.csv else _result(analysis, source, options)
    sys.stdout.writelines(output)
    return 0


def _steps_as_csv(analysis: Analysis, steps: int | None) -> Iterable[str]:
    run = analysis.run
    if steps is None:
        run.verdict()  # This computes the run until its fate is clear, which is where it ends.
    last_step = run.end if steps is None else run.clamp(steps)
    return steps_csv(run, Names.of(analysis.scene), last_step)


def _result(analysis: Analysis, source: Source, options: argparse.Namespace) -> Iterable[str]:
    run = analysis.run
    verdict = run.verdict(options.steps)
    step = run.end if options.steps is None else run.clamp(options.steps)
    facts = summary.facts(analysis, step, verdict, queries(analysis.scene, options))
    facts["notes"] += _notes_on_hidden_scaling(analysis, options.steps)
    if not options.json:
        return [summary_text(analysis, facts), "\n"]
    facts["notes"] += source.notes  # A person has seen these on standard error, but a program has not.
    return [json_line(facts)]


def _notes_on_hidden_scaling(analysis: Analysis, steps: int | None) -> list[str]:
    """Say what adding --scaling none would give, if the user has set α and may not know of any scaling.

    That option keeps the numbers of --theta, and not its line.
    """
    scene = analysis.scene
    if not scene.hides_scaling:
        return []
    settings = scene.runs.current.but(scaling=Scaling.NONE)
    try:
        run = start_run(analysis.objective_for(Scaling.NONE), settings, analysis.run.length)
    except InputError:  # The start overflows in these units.
        return []
    run.on_progress = analysis.run.on_progress
    if steps is None:
        steps = run.length or USUAL_STEPS
    formula, outcome = scaling_formula(analysis), verdicts.unscaled_outcome(run, run.verdict(steps))
    return [f"x is scaled by default: {formula}. {outcome} Add --scaling none to see it."]
