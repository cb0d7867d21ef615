"""What a user should know about the data and its minimum."""

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.scaling_advice import needs_scaling
from gdviz.core.runs.verdict import Verdict
from gdviz.i18n import tr
from gdviz.reports.words import column_as_shown, column_title
from gdviz.scene.scene import Scene
from gdviz.text.names import Names
from gdviz.text.numbers import count


def data_notes(analysis: Analysis) -> list[str]:
    """What the user should know about this data."""
    scene, fit = analysis.scene, analysis.scene.fit
    if fit is None or analysis.model is None:
        return []
    examples, notes = analysis.examples, []
    if analysis.dropped_rows:
        notes.append(tr("Rows left out for a missing value: {rows}.", rows=count(analysis.dropped_rows)))
    for column in (column_as_shown(fit.data, name) for name in fit.columns):
        if column.day_zero:
            notes.append(tr("{name} counts days from {date}.", name=column.name, date=column.meaning(0)))
        if column.words and not (fit.classifies and column.name == fit.target):
            zero, one = column.words
            notes.append(
                tr("In {name}, “{zero}” is 0 and “{one}” is 1.", name=column.name, zero=zero, one=one)
            )
    if analysis.objective.ill_conditioned:
        notes.append(
            tr(
                "At this degree the terms are too alike for 16 digits, so no minimum is shown. "
                "Lower the degree, centre x or add a penalty."
            )
        )
    if analysis.objective.separable:
        notes.append(
            tr(
                "A boundary can leave no point on the wrong side, so J has no minimum. "
                "A penalty gives it one."
            )
            if 0 < analysis.model.y_mean < 1
            else tr("The training rows are all of one class.")
        )
    for position in fit.ones:
        name = column_title(fit.data, fit.chosen[position])
        notes.append(
            tr(
                "{name} is all ones, so it is x₀, and {intercept} is its weight.",
                name=name,
                intercept=_intercept(scene),
            )
        )
    if examples.m == 1 and fit.intercept and not (fit.l2 or fit.classifies):
        notes.append(tr("One point: every line through it fits exactly."))
    elif examples.m > 1:
        notes += [_constant_note(scene, fit.features[j]) for j in examples.constant_features]
    if examples.m and analysis.objective.flat_bottom:
        notes.append(
            tr("Many parameters fit equally well: the minimum is a line or plane. ★ is where descent ends.")
        )
    return notes


def scaling_notes(analysis: Analysis, verdict: Verdict) -> list[str]:
    """Advise scaling, in the terms of the command line and Python, if the run needs it."""
    advice = (
        "x is not scaled, which makes J a long, narrow valley. "
        "Set the scaling to zscore, and leave α automatic."
    )
    return [advice] if needs_scaling(analysis, verdict) else []


def _constant_note(scene: Scene, feature: str) -> str:
    fit = scene.last_fit
    name = column_title(fit.data, feature)
    if not fit.data.values[:, fit.data.index(feature)].any():
        return tr("{name} is always 0, so it says nothing about y.", name=name)
    if not fit.intercept:
        return tr(
            "{name} is constant, so its weight does the work of {intercept}.",
            name=name,
            intercept=_intercept(scene),
        )
    if scene.is_scaled:
        return tr("{name} is constant, so it scales to 0.", name=name)
    return tr(
        "{name} is constant, so its weight and {intercept} share the intercept.",
        name=name,
        intercept=_intercept(scene),
    )


def _intercept(scene: Scene) -> str:
    return Names.of(scene).parameter(0)
