"""What `gdviz run` prints."""

import argparse
import json
import math
import sys
from collections.abc import Iterable
from typing import Any

from gdviz.analysis.analysis import Analysis
from gdviz.cli.progress import step_counter
from gdviz.cli.source import Source
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import USUAL_STEPS
from gdviz.core.runs.run import Run
from gdviz.core.runs.start import start_run
from gdviz.core.runs.verdict import Verdict
from gdviz.errors import InputError
from gdviz.files.csv_out import steps_csv
from gdviz.text import verdicts, words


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
    run = analysis.run
    if options.csv and options.steps is not None:  # needs no verdict
        return steps_csv(run, run.clamp(options.steps))
    verdict = run.verdict(options.steps)
    step = run.end if options.steps is None else run.clamp(options.steps)
    if options.csv:
        return steps_csv(run, step)
    facts = _facts(analysis, step, verdict)
    facts["notes"] += _unscaled_note(analysis, options.steps)
    if not options.json:
        return _readable(analysis, facts)
    facts["notes"] += source.notes
    return [json.dumps(_strict(facts), ensure_ascii=False, allow_nan=False), "\n"]


def _facts(analysis: Analysis, step: int, verdict: Verdict) -> dict[str, Any]:
    scene, run, quadratic = analysis.scene, analysis.run, analysis.objective.quadratic
    return {
        "features": list(scene.features) if scene.has_data else [],
        "target": scene.target if scene.has_data else None,
        "m": analysis.examples.m if scene.has_data else None,
        "dropped_rows": analysis.dropped_rows if scene.has_data else None,
        "scaling": scene.run.scaling.value if scene.has_data else None,
        "alpha": run.alpha,
        "alpha_limit": run.alpha_limit,
        "condition_number": quadratic and quadratic.condition_number,
        "steps": step,
        "theta": run.theta(step).tolist(),
        "theta_original": run.theta_original(step).tolist(),
        "cost": run.cost(step),
        "gradient": run.gradient(step).tolist(),
        "prediction": run.predict(scene.query, step) if scene.has_data and scene.query else None,
        "status": verdict.status(step).value,
        "verdict": verdicts.sentence(run, verdict, step),
        "converges_at": verdict.converges_at,
        "optimum": _optimum(run),
        "notes": words.data_notes(analysis) + verdicts.lucky_start_note(run, verdict),
    }


def _optimum(run: Run) -> dict[str, Any] | None:
    objective, best = run.objective, run.optimum
    if best is None:
        return None
    return {
        "theta": best.tolist(),
        "theta_original": objective.to_original(best).tolist(),
        "cost": objective.lowest if objective.convex else float(objective.value(best)),
    }


def _unscaled_note(analysis: Analysis, steps: int | None) -> list[str]:
    """What adding --scaling none would give. That keeps the numbers of --theta, not its line."""
    scene = analysis.scene
    if not scene.hides_scaling:
        return []
    settings = scene.run.but(scaling=Scaling.NONE)
    try:
        run = start_run(analysis.objective_for(Scaling.NONE), settings)
    except InputError:  # the start overflows in these units
        return []
    run.on_progress = analysis.run.on_progress
    outcome = verdicts.unscaled_outcome(run, run.verdict(USUAL_STEPS if steps is None else steps))
    return [
        f"x is scaled by default: {words.scaling_formula(analysis)}. {outcome} Add --scaling none to see it."
    ]


def _strict(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _strict(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_strict(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _readable(analysis: Analysis, facts: dict[str, Any]) -> list[str]:
    scene, run, best = analysis.scene, analysis.run, facts["optimum"] or {}
    data = f"{scene.target} from {', '.join(scene.features)}; m = {analysis.examples.m:,}"
    alpha = _plain(run.alpha) + (" (automatic)" if scene.run.alpha is None else "")
    lines = {
        "Data": data if scene.has_data else f"{scene.landscape} (a landscape, not linear regression)",
        "Scaling": _scaling(analysis) if scene.scaled else facts["scaling"],
        "Method": words.method_name(run),
        "α": alpha + (f"; limit {_plain(run.alpha_limit)}" if run.alpha_limit else ""),
        "Condition number": facts["condition_number"],
        "Step": f"{facts['steps']:,}",
        "θ, for x′" if scene.scaled else "θ": facts["theta"],
        "θ, original units": facts["theta_original"] if scene.scaled else None,
        "J": facts["cost"],
        "∇J": facts["gradient"],
        "Prediction": facts["prediction"],
        "Verdict": facts["verdict"],
        "Best θ, for x′" if scene.scaled else "Best θ": best.get("theta"),
        "Best θ, original": best.get("theta_original") if scene.scaled else None,
        "Best J": best.get("cost"),
    }
    table = [f"{label:<19}{_plain(value)}" for label, value in lines.items() if value is not None]
    return [f"{line}\n" for line in (*table, *facts["notes"])]


def _scaling(analysis: Analysis) -> str:
    scene = analysis.scene
    scaling = f"{scene.run.scaling.value}: {words.scaling_formula(analysis)}"
    if scene.run.scaling is not Scaling.ZSCORE:
        return scaling
    return f"{scaling}; σ divides by {'m − 1' if scene.sample_std else 'm'}"


def _plain(value: object) -> str:
    if isinstance(value, list):
        return f"({', '.join(map(_plain, value))})"
    if isinstance(value, float):
        return f"{value:.10g}" if math.isfinite(value) else "too large"
    return str(value)
