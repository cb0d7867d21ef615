"""This module reports a check as `gdviz check` and gdviz.check() give it: as fields, or as text."""

from typing import Any

from gdviz.checking.check import CheckedScene
from gdviz.checking.words.explanation import Explanation, explain
from gdviz.checking.words.numbers import ComparisonRow, comparison_heading, comparison_rows, what_was_read
from gdviz.checking.words.set_up import inferred_settings
from gdviz.text.names import Names


def report_fields(checked: CheckedScene) -> dict[str, Any]:
    """Return the fields of `gdviz check --json`. Raise InputError if the printout could not be checked."""
    scene, run, diagnosis = checked.scene, checked.right_run, checked.check.answer()
    explanation = _explained_in_full(checked)
    sentences = _opening_sentences(explanation)
    if explanation.fix:
        sentences.append(explanation.fix)
    cause = diagnosis.findings[0] if diagnosis.findings else None
    return {
        "agrees": diagnosis.agrees,
        "cause": cause.slip.id if cause else None,
        "also": [finding.slip.id for finding in diagnosis.findings[1:]],
        "factor": cause.variant.factor if cause else None,
        "first_difference": None if diagnosis.agrees else diagnosis.shown.step,
        "settings": {
            "alpha": run.alpha,
            "scaling": scene.runs.current.scaling.value,
            "sample_std": scene.last_fit.sample_std,
            "scale_y": scene.is_y_scaled,
            "cost": scene.last_fit.cost.value,
            "method": scene.runs.current.method,
            "theta": diagnosis.start.tolist(),
            "inferred": list(inferred_settings(scene)),
        },
        "status": run.verdict().status(run.end).value,
        "explanation": " ".join(sentences),
    }


def report_text(checked: CheckedScene) -> str:
    """Return what `gdviz check` prints. Raise InputError if the printout could not be checked."""
    diagnosis, names = checked.check.answer(), Names.of(checked.scene)
    explanation = _explained_in_full(checked)
    table = [_table_line(row) for row in (comparison_heading(diagnosis), *comparison_rows(diagnosis, names))]
    fix = [explanation.fix] if explanation.fix else []
    fix += [f"    {line}" for line in explanation.code]
    paragraphs = _opening_sentences(explanation), table, fix, [what_was_read(diagnosis, names)]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _explained_in_full(checked: CheckedScene) -> Explanation:
    """Explain the check after computing the right run to its end, which the window does not wait for."""
    checked.right_run.verdict()
    return explain(checked)


def _opening_sentences(explanation: Explanation) -> list[str]:
    return [f"{explanation.headline}.", *explanation.remarks]


def _table_line(row: ComparisonRow) -> str:
    arrow = "  ←" if row.differs else ""
    return f"  {row.name:<14}{row.expected:>20}{row.yours:>20}{arrow}"
