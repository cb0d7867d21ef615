"""These edits begin, renew and end the check of a student's run."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from gdviz.analysis.analysis import Analysis
from gdviz.checking.diagnosis import Diagnosis
from gdviz.checking.inquiry import diagnose
from gdviz.checking.question import Question
from gdviz.core.costs.conventions import Cost
from gdviz.edits.panels import with_panel_for
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.scene.printout import Inferred, Printout
from gdviz.scene.scene import Scene
from gdviz.scene.view import Curve, PanelName


def with_printout(scene: Scene, text: str, roles: Sequence[str] = (), is_cost_stated: bool = False) -> Scene:
    """Check a printout. The scene takes on whatever is worked out, so that its own run is the right one."""
    question = asked_about(scene, text, roles, is_cost_stated)
    return answered(scene, question, diagnose(question))


def asked_about(scene: Scene, text: str, roles: Sequence[str] = (), is_cost_stated: bool = False) -> Question:
    """Put the question of whether this printout is of the scene's run.

    An automatic α, a default scaling and the usual cost count as not stated.
    """
    analysis = Analysis(scene.with_runs(printout=None))
    if analysis.model is None:
        raise InputError(tr("Only a run on data can be checked, and not one on a function."))
    if analysis.is_empty:
        raise InputError(tr("Open the data that your program used, before you check its run."))
    return Question(
        analysis.examples,
        analysis.model.definition,
        scene.runs.current,
        text,
        roles=tuple(roles),
        length=analysis.length_of(scene.runs.current),
        is_scaling_stated=not scene.runs.default_scaling,
        is_cost_stated=is_cost_stated or analysis.model.definition.cost is not Cost.HALF_MEAN,
    )


def answered(scene: Scene, question: Question, diagnosis: Diagnosis) -> Scene:
    """Give the scene the settings that the diagnosis found, and show the check for the worked step."""
    right = diagnosis.right
    definition = right.descent.objective.model.definition
    start = tuple(diagnosis.start.tolist())
    inferred = Inferred(
        alpha=right.alpha if scene.runs.current.alpha is None else None,
        scaling=None if question.is_scaling_stated else definition.scaling,
        cost=None if definition.cost is question.definition.cost else definition.cost,
        start=start if right.has_fitted_start else None,
    )
    run = right.descent.settings.but(alpha=right.alpha, start=start)
    shown = with_panel_for(scene, PanelName.STEP, PanelName.CHECK)
    return shown.with_changes(
        printout=Printout(question.text, question.roles, inferred),
        current=run,
        sample_std=definition.sample_std,
        scale_y=definition.scale_y,
        cost=definition.cost,
        default_scaling=False,
        curve=Curve.COST,
    )


def without_inferences(scene: Scene) -> Scene:
    """Return the scene as the student had stated it. What they have changed since counts as stated."""
    inferred = scene.runs.printout.inferred if scene.runs.printout else Inferred()
    run, cost = scene.runs.current, scene.last_fit.cost
    return scene.with_changes(
        alpha=None if run.alpha == inferred.alpha else run.alpha,
        start=None if run.start == inferred.start else run.start,
        cost=Cost.HALF_MEAN if cost is inferred.cost else cost,
        default_scaling=scene.runs.default_scaling or run.scaling is inferred.scaling,
    )


def with_nothing_stated(scene: Scene) -> Scene:
    """Forget α and the choice of scaling: what was tried in the window says nothing of a program."""
    return without_inferences(scene).with_changes(alpha=None, default_scaling=True)


def checked_again(scene: Scene, change: Callable[[Scene], Scene]) -> Scene:
    """Change the data or the conventions, and work out afresh what had been worked out from a printout."""
    changed = change(without_inferences(scene))
    if printout := scene.runs.printout:
        with suppress(InputError):  # the check itself then says what is wrong
            return with_printout(changed, printout.text, printout.roles)
    return changed


def without_printout(scene: Scene) -> Scene:
    """End the check, and bring back the worked step."""
    return with_panel_for(scene, PanelName.CHECK, PanelName.STEP).with_runs(printout=None)
