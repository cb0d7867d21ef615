"""This module refuses a scene that the sheets of homework would not be true to."""

from gdviz.analysis.analysis import Analysis
from gdviz.core.costs.losses import LOSSES
from gdviz.core.methods.settings import Settings
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.practice.small_rows import MOST_ROWS
from gdviz.scene.fit import Fit
from gdviz.scene.scene import Scene


def check_can_be_set(source: Scene) -> None:
    """Refuse a scene whose model or method is not the one that the sheets ask about."""
    fit = source.fit
    if fit is None:
        raise InputError(tr("Homework is about fitting a line, so it needs data whose y is a number."))
    if fit.classifies or _holds_classes(fit, source):
        raise InputError(
            tr(
                "Homework is about fitting a line, so it needs data whose y is a number. "
                "“{name}” holds two classes.",
                name=fit.target,
            )
        )
    if settings := _settings_beyond_the_sheets(fit, source.runs.current):
        raise InputError(
            tr(
                "Homework fits a line to one feature, with squared error and plain gradient descent. "
                "Its sheets would ignore these settings: {settings}.",
                settings="; ".join(settings),
            )
        )


def _holds_classes(fit: Fit, source: Scene) -> bool:
    """Tell whether y is two words, or two numbers over more rows than a made-up exercise has."""
    if fit.data.column(fit.target).words:
        return True
    return len(fit.data) > MOST_ROWS and Analysis(source).rows.suggest_classes


def _settings_beyond_the_sheets(fit: Fit, run: Settings) -> list[str]:
    x = fit.data.column(fit.features[0])
    is_set = {
        tr("{count} features", count=len(fit.features)): len(fit.features) > 1,
        tr("the words of “{name}” as x", name=x.name): x.words is not None,
        tr(LOSSES[fit.loss].title): not fit.squares_errors,
        tr("degree {degree}", degree=fit.degree): fit.degree > 1,
        tr("a penalty (λ = {value})", value=f"{fit.l2:g}"): fit.l2 > 0,
        tr("held-out rows"): fit.hold_out > 0,
        tr("no intercept"): not fit.intercept,
        tr(run.rule.title): not run.follows_gradient,
        tr("the sequential update"): run.sequential,
        tr("a batch size of {size}", size=run.batch_size): run.stochastic(len(fit.data)),
        tr("a decay of α"): not run.fixed_alpha,
    }
    return [setting for setting, applies in is_set.items() if applies]
