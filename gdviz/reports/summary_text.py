"""This module writes the facts of a run as the table that `gdviz run` and a Result in Python print."""

import math
from typing import Any

from gdviz.analysis.analysis import Analysis
from gdviz.core.data.scaling import Scaling
from gdviz.reports.data_words import class_names
from gdviz.reports.run_names import method_name, model_name
from gdviz.reports.scaling_words import scaling_formula, y_scaling_in_numbers
from gdviz.scene.fit import Fit
from gdviz.scene.function import GivenFunction
from gdviz.scene.scene import Scene
from gdviz.text.formulas import cost_formula
from gdviz.text.names import Names
from gdviz.text.traits import percentage

TITLE_WIDTH = 17  # The longest title is this much wider than the name of θ, with a space to spare.
TitledLines = dict[str, str]


def summary_text(analysis: Analysis, facts: dict[str, Any]) -> str:
    """Write the facts that summary.facts() gives, one to a line under its title, and then the notes."""
    scene = analysis.scene
    lines = {
        **_problem_lines(analysis),
        **_method_lines(analysis, facts),
        "Step": f"{facts['steps']:,}",
        **_theta_lines(scene, facts, before="", original="original units"),
        "J": _written(facts["cost"]),
        "∇J": _written_vector(scene, facts["gradient"]),
        **_held_out_lines(scene, facts["held_out"]),
        **_prediction_lines(analysis, facts),
        "Verdict": facts["verdict"],
    }
    if optimum := facts["optimum"]:
        lines |= _theta_lines(scene, optimum, before="Best ", original="original")
        lines["Best J"] = _written(optimum["cost"])
    width = TITLE_WIDTH + len(Names.of(scene).theta)
    table = [f"{title:<{width}} {text}" for title, text in lines.items()]
    return "\n".join([*table, *facts["notes"]])


def _problem_lines(analysis: Analysis) -> TitledLines:
    scene, problem, fit = analysis.scene, analysis.scene.problem, analysis.scene.fit
    if isinstance(problem, GivenFunction) and problem.is_landscape:
        return {"Data": f"{problem.text} (a landscape, not linear regression)"}
    if fit is None:
        return {"Cost": cost_formula(scene)}
    return {
        "Data": f"{fit.target} from {', '.join(fit.features)}; m = {analysis.examples.m:,}",
        "Model": model_name(scene),
        "Scaling": _scaling(analysis, fit),
        "Cost": cost_formula(scene),
    }


def _scaling(analysis: Analysis, fit: Fit) -> str:
    scene, scaling = analysis.scene, analysis.scene.runs.current.scaling
    if scaling is Scaling.NONE:
        return scaling.value
    parts = [f"{scaling.value}: {scaling_formula(analysis)}"]
    if scene.is_y_scaled:
        parts.append(y_scaling_in_numbers(analysis.current_model.scaler))
    if scaling is Scaling.ZSCORE:
        parts.append("σ divides by m − 1" if fit.sample_std else "σ divides by m")
    return "; ".join(parts)


def _method_lines(analysis: Analysis, facts: dict[str, Any]) -> TitledLines:
    alpha = _written(facts["alpha"])
    if analysis.scene.runs.current.alpha is None:
        alpha += " (automatic)"
    if facts["alpha_limit"]:
        alpha += f"; limit {_written(facts['alpha_limit'])}"
    lines = {"Method": method_name(analysis.run), "α": alpha}
    if facts["condition_number"] is not None:
        lines["Condition number"] = _written(facts["condition_number"])
    return lines


def _theta_lines(scene: Scene, point: dict[str, Any], before: str, original: str) -> TitledLines:
    """Write a point's θ as descent sees it and, under a scaling, in original units too."""
    title = before + Names.of(scene).theta
    if not scene.is_scaled:
        return {title: _written_vector(scene, point["theta"])}
    return {
        f"{title}, for x′": _written_vector(scene, point["theta"]),
        f"{title}, {original}": _written_vector(scene, point["theta_original"]),
    }


def _held_out_lines(scene: Scene, held_out: dict[str, Any] | None) -> TitledLines:
    """Write the held-out J, with a comparable training J where J is a sum or has a penalty."""
    if held_out is None or held_out["m"] == 0:
        return {}
    problem, held_out_cost = scene.problem, _written(held_out["cost_per_row"])
    if not (problem.compares_per_row or problem.is_penalised):
        return {"Held-out J": held_out_cost}
    unit = " per row" if problem.compares_per_row else ""
    penalty = ", without the penalty" if problem.is_penalised else ""
    return {
        "Training J": _written(held_out["training_cost_per_row"]) + unit + penalty,
        "Held-out J": held_out_cost + unit,
    }


def _prediction_lines(analysis: Analysis, facts: dict[str, Any]) -> TitledLines:
    lines, title = {}, "Prediction"
    if analysis.scene.problem.classifies:
        lines["Accuracy"] = percentage(facts["accuracy"])
        title = f"Chance of {class_names(analysis)[1]}"
    if facts["predictions"]:
        lines[title] = ", ".join(map(_written, facts["predictions"]))
    return lines


def _written_vector(scene: Scene, values: list[float]) -> str:
    """Write a number for each θ, in the order of the scene's notation."""
    return f"({', '.join(map(_written, Names.of(scene).arranged(values)))})"


def _written(value: float) -> str:
    return f"{value:.10g}" if math.isfinite(value) else "too large"
