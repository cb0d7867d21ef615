"""What `gdviz run` prints."""

import argparse
import json
import math
import sys
from typing import Any

from gdviz.cli.source import Source
from gdviz.core.descent import unattended_steps
from gdviz.errors import InputError
from gdviz.files.csv_out import steps_csv
from gdviz.scene import words
from gdviz.scene.analysis import Analysis


def print_run(source: Source, options: argparse.Namespace) -> None:
    scene, saved = source.page.scene, source.path or source.document.lesson.pages
    if options.max_steps is None and not saved:
        steps = max(scene.run.max_steps, unattended_steps(scene.run, len(scene.data)))
        scene = scene.with_run(max_steps=steps)
    analysis = Analysis(scene)
    if analysis.empty:
        raise InputError(f"{options.source}: there are no rows to fit.")
    run = analysis.run
    run.work(math.inf)
    step = run.end if options.steps is None else run.clamp(options.steps)
    if options.csv:
        sys.stdout.writelines(steps_csv(run, step))
    elif options.json:
        facts = result(analysis, step)
        facts["notes"] += source.notes
        print(json.dumps(_strict(facts), ensure_ascii=False, allow_nan=False))
    else:
        print(_readable(analysis, step))


def result(analysis: Analysis, step: int) -> dict[str, Any]:
    scene, run, bowl = analysis.scene, analysis.run, analysis.bowl
    return {
        "features": list(scene.features) if bowl else [],
        "target": scene.target if bowl else None,
        "m": analysis.examples.m if bowl else None,
        "dropped_rows": analysis.dropped_rows if bowl else None,
        "alpha": run.alpha,
        "alpha_limit": run.alpha_limit,
        "condition_number": bowl and bowl.condition_number,
        "steps": step,
        "theta": run.theta(step).tolist(),
        "theta_original": run.theta_original(step).tolist(),
        "cost": run.cost(step),
        "gradient": run.gradient(step).tolist(),
        "prediction": run.predict(scene.query, step) if bowl and scene.query else None,
        "status": run.status(step).value,
        "converges_at": run.converges_at,
        "optimum": {
            "theta": run.optimum.tolist(),
            "theta_original": run.objective.to_original(run.optimum).tolist(),
            "cost": bowl.lowest if bowl else float(run.objective.value(run.optimum)),
        },
        "notes": words.data_notes(analysis),
    }


def _strict(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _strict(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_strict(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _readable(analysis: Analysis, step: int) -> str:
    scene, run, facts = analysis.scene, analysis.run, result(analysis, step)
    scaled = analysis.bowl is not None and scene.run.scaling != "none"
    data = f"{scene.target} from {', '.join(scene.features)}; m = {analysis.examples.m:,}"
    alpha = _plain(run.alpha) + (" (automatic)" if scene.run.alpha is None else "")
    lines = {
        "Data": data if analysis.bowl else f"{scene.landscape} (a landscape, not linear regression)",
        "Scaling": analysis.bowl and scene.run.scaling.value,
        "Method": words.method_name(run),
        "α": alpha + (f"; limit {_plain(run.alpha_limit)}" if run.alpha_limit else ""),
        "Condition number": facts["condition_number"],
        "Step": f"{step:,}",
        "θ": facts["theta"],
        "θ, original units": facts["theta_original"] if scaled else None,
        "J": facts["cost"],
        "∇J": facts["gradient"],
        "Prediction": facts["prediction"],
        "Verdict": words.verdict(run, step),
        "Best θ": facts["optimum"]["theta"],
        "Best θ, original": facts["optimum"]["theta_original"] if scaled else None,
        "Best J": facts["optimum"]["cost"],
    }
    table = [f"{label:<19}{_plain(value)}" for label, value in lines.items() if value is not None]
    return "\n".join([*table, *facts["notes"]])


def _plain(value: object) -> str:
    if isinstance(value, list):
        return f"({', '.join(map(_plain, value))})"
    if isinstance(value, float):
        return f"{value:.10g}" if math.isfinite(value) else "too large"
    return str(value)
