"""The facts of a run at one step, as `gdviz run` and a run in Python print them."""

import math
from typing import Any

from gdviz.analysis.analysis import Analysis
from gdviz.core.data.scaling import Scaling
from gdviz.core.runs.run import Run
from gdviz.core.runs.verdict import Verdict
from gdviz.reports import words
from gdviz.reports.data_notes import data_notes, scaling_notes
from gdviz.reports.run_names import method_name
from gdviz.scene.fit import Fit
from gdviz.scene.function import GivenFunction
from gdviz.scene.scene import Scene
from gdviz.text import verdicts
from gdviz.text.formulas import cost_formula
from gdviz.text.names import Names


def facts(analysis: Analysis, step: int, verdict: Verdict, asked: list[tuple[float, ...]]) -> dict[str, Any]:
    scene, run, quadratic = analysis.scene, analysis.run, analysis.objective.quadratic
    fit = scene.fit
    predictions = [run.predict(query, step) for query in asked]
    return {
        "features": list(fit.features) if fit else [],
        "target": fit.target if fit else None,
        "m": analysis.examples.m if fit else None,
        "dropped_rows": analysis.dropped_rows if fit else None,
        "scaling": scene.runs.current.scaling.value if fit else None,
        "alpha": run.alpha,
        "alpha_limit": run.alpha_limit,
        "alpha_safe": run.bounds and run.bounds.safe,
        "condition_number": quadratic and quadratic.condition_number,
        "steps": step,
        "theta": run.theta(step).tolist(),
        "theta_original": run.theta_original(step).tolist(),
        "cost": run.cost(step),
        "gradient": run.gradient(step).tolist(),
        "prediction": predictions[-1] if predictions else None,
        "predictions": predictions,
        "accuracy": accuracy(analysis, step),
        "held_out": held_out_facts(analysis, step),
        "status": verdict.status(step).value,
        "verdict": verdicts.sentence(run, verdict, step),
        "converges_at": verdict.converges_at,
        "optimum": _optimum(run),
        "notes": [
            *data_notes(analysis),
            *verdicts.lucky_start_note(run, verdict),
            *scaling_notes(analysis, verdict),
            *_suggestion(analysis),
        ],
    }


def accuracy(analysis: Analysis, step: int) -> float | None:
    model = analysis.model
    return model.accuracy(analysis.run.theta(step)) if model and model.loss.classifies else None


def held_out_facts(analysis: Analysis, step: int) -> dict[str, Any] | None:
    """Report the course's J of the held-out rows, and the two costs per row that can be compared."""
    if not analysis.scene.last_fit.hold_out:
        return None
    theta, rows = analysis.run.theta(step), analysis.rows.held_out
    training = float(analysis.objective.unpenalised_per_row.value(theta))
    if analysis.held_out is None or rows is None:
        return {"m": 0, "cost": None, "cost_per_row": None, "training_cost_per_row": training}
    per_row = float(analysis.held_out.value(theta))
    cost = per_row if analysis.scene.last_fit.cost.averaged else per_row * rows.m
    return {"m": rows.m, "cost": cost, "cost_per_row": per_row, "training_cost_per_row": training}


def _held_out_lines(scene: Scene, held_out: dict[str, Any] | None) -> dict[str, str]:
    """Write the held-out J, with a comparable training J where J is a sum or has a penalty."""
    if not (held_out and held_out["m"]):
        return {}
    held = _plain(held_out["cost_per_row"])
    if not (scene.problem.compares_per_row or scene.problem.is_penalised):
        return {"Held-out J": held}
    unit = " per row" if scene.problem.compares_per_row else ""
    penalty = ", without the penalty" if scene.problem.is_penalised else ""
    return {
        "Training J": _plain(held_out["training_cost_per_row"]) + unit + penalty,
        "Held-out J": held + unit,
    }


def _suggestion(analysis: Analysis) -> list[str]:
    suggests = analysis.scene.fit is not None and analysis.rows.suggest_classes
    return ["y has only two values. To predict them as classes, use the logistic loss."] if suggests else []


def _optimum(run: Run) -> dict[str, Any] | None:
    objective, best = run.objective, run.optimum
    if best is None:
        return None
    return {
        "theta": best.tolist(),
        "theta_original": objective.to_original(best).tolist(),
        "cost": objective.lowest if objective.convex else float(objective.value(best)),
    }


def readable(analysis: Analysis, facts: dict[str, Any]) -> str:
    scene, run, best = analysis.scene, analysis.run, facts["optimum"] or {}
    alpha = _plain(run.alpha) + (" (automatic)" if scene.runs.current.alpha is None else "")
    names = Names.of(scene)
    theta = names.theta
    for_scaled = ", for x′" if scene.is_scaled else ""

    def arranged(values: list[float] | None, wanted: bool = True) -> list[float] | None:
        return names.arranged(values) if values and wanted else None

    prediction = f"Chance of {words.class_names(analysis)[1]}" if scene.problem.classifies else "Prediction"
    lines = {
        "Data": _data(analysis),
        "Model": words.model_name(scene) if scene.fit is not None else None,
        "Scaling": _scaling(analysis) if scene.is_scaled else facts["scaling"],
        "Cost": None if scene.problem.is_landscape else cost_formula(scene),
        "Method": method_name(run),
        "α": alpha + (f"; limit {_plain(run.alpha_limit)}" if run.alpha_limit else ""),
        "Condition number": facts["condition_number"],
        "Step": f"{facts['steps']:,}",
        f"{theta}{for_scaled}": arranged(facts["theta"]),
        f"{theta}, original units": arranged(facts["theta_original"], scene.is_scaled),
        "J": facts["cost"],
        "∇J": arranged(facts["gradient"]),
        **_held_out_lines(scene, facts["held_out"]),
        "Accuracy": None if facts["accuracy"] is None else words.percentage(facts["accuracy"]),
        prediction: ", ".join(map(_plain, facts["predictions"])) or None,
        "Verdict": facts["verdict"],
        f"Best {theta}{for_scaled}": arranged(best.get("theta")),
        f"Best {theta}, original": arranged(best.get("theta_original"), scene.is_scaled),
        "Best J": best.get("cost"),
    }
    table = [
        f"{label:<{17 + len(theta)}} {_plain(value)}" for label, value in lines.items() if value is not None
    ]
    return "\n".join([*table, *facts["notes"]])


def _data(analysis: Analysis) -> str | None:
    problem = analysis.scene.problem
    if isinstance(problem, Fit):
        return f"{problem.target} from {', '.join(problem.features)}; m = {analysis.examples.m:,}"
    if isinstance(problem, GivenFunction) and problem.is_landscape:
        return f"{problem.text} (a landscape, not linear regression)"
    return None


def _scaling(analysis: Analysis) -> str:
    scene = analysis.scene
    scaling = f"{scene.runs.current.scaling.value}: {words.scaling_formula(analysis)}"
    if scene.is_y_scaled and analysis.model:
        scaling += f"; {words.y_scaling_in_numbers(analysis.model.scaler)}"
    if scene.runs.current.scaling is not Scaling.ZSCORE:
        return scaling
    return f"{scaling}; σ divides by {'m − 1' if scene.last_fit.sample_std else 'm'}"


def _plain(value: object) -> str:
    if isinstance(value, list):
        return f"({', '.join(map(_plain, value))})"
    if isinstance(value, float):
        return f"{value:.10g}" if math.isfinite(value) else "too large"
    return str(value)
