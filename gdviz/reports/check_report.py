"""The check of a student's run, as `gdviz check` and gdviz.check() give it."""

from typing import Any

from gdviz.analysis.analysis import Analysis
from gdviz.checking.diagnosis import Diagnosis
from gdviz.i18n import tr
from gdviz.reports.explanation import Compared, comparison, explain, inferred_in, what_was_read
from gdviz.text.names import Names
from gdviz.text.numbers import count


def facts(analysis: Analysis, diagnosis: Diagnosis) -> dict[str, Any]:
    """The fields of `gdviz check --json`."""
    scene, run, words = analysis.scene, analysis.run, explain(analysis)
    cause, *others = diagnosis.findings or (None,)
    return {
        "agrees": diagnosis.agrees,
        "cause": cause and cause.slip.id,
        "also": [each.slip.id for each in others if each],
        "factor": cause and cause.variant.factor,
        "first_difference": None if diagnosis.agrees else diagnosis.shown.step,
        "settings": {
            "alpha": run.alpha,
            "scaling": scene.runs.current.scaling.value,
            "sample_std": scene.last_fit.sample_std,
            "scale_y": scene.is_y_scaled,
            "cost": scene.last_fit.cost.value,
            "method": scene.runs.current.method,
            "theta": diagnosis.start.tolist(),
            "inferred": list(inferred_in(scene)),
        },
        "status": run.verdict().status(run.end).value,
        "explanation": " ".join(filter(None, [f"{words.headline}.", *words.remarks, words.fix])),
    }


def as_text(analysis: Analysis, diagnosis: Diagnosis) -> str:
    words, names = explain(analysis), Names.of(analysis.scene)
    heading = Compared(
        tr("Step {step}", step=count(diagnosis.shown.step)), tr("expected"), tr("yours"), False
    )
    table = [
        f"  {row.name:<14}{row.expected:>20}{row.yours:>20}{'  ←' if row.differs else ''}"
        for row in (heading, *comparison(diagnosis, names))
    ]
    ending = [*filter(None, [words.fix]), *(f"    {line}" for line in words.code)]
    parts = [f"{words.headline}.", *words.remarks], table, ending, [what_was_read(diagnosis, names)]
    return "\n\n".join("\n".join(part) for part in parts if part)
