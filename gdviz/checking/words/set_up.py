"""This module says which settings a printout was checked with, and which of them were worked out."""

from gdviz.checking.check import CheckedScene
from gdviz.checking.diagnosis import Diagnosis
from gdviz.core.costs.model import Definition
from gdviz.core.data.scaling import Scaling
from gdviz.i18n import phrase, tr
from gdviz.scene.printout import Inferred
from gdviz.scene.scene import Scene
from gdviz.text.formulas import cost_formula
from gdviz.text.names import Names
from gdviz.text.numbers import number
from gdviz.text.traits import method_traits, model_traits

SCALING_WORDS = {
    Scaling.NONE: phrase("no scaling"),
    Scaling.MINMAX: phrase("min-max scaling"),
    Scaling.MEAN: phrase("mean normalisation"),
    Scaling.ZSCORE: phrase("z-scores"),
}


def set_up_sentence(checked: CheckedScene, diagnosis: Diagnosis) -> str:
    """Say what the lines were checked with, and what of that was worked out or only guessed."""
    scene = checked.scene
    names, inferred = Names.of(scene), inferred_settings(scene)
    settings = [f"α = {number(diagnosis.right.alpha, 6)}"]
    if "cost" in inferred:
        settings.append(cost_formula(scene))
    settings.append(scaling_words(scene.last_fit.definition(scene.runs.current.scaling)))
    settings += model_traits(scene.last_fit) + method_traits(checked.right_run)
    start = f"{names.theta} = {names.vector(diagnosis.start)}"
    sentence = tr("Checked with {settings}, from {start}.", settings=", ".join(settings), start=start)
    if not inferred:
        return sentence
    listed = ", ".join(inferred.values())
    if diagnosis.is_reproduced:
        return sentence + " " + tr("Worked out from your lines: {names}.", names=listed)
    return sentence + " " + tr("Only guessed: {names}.", names=listed)


def scaling_words(definition: Definition) -> str:
    """Name a scaling, with its details in brackets: "z-scores (σ by m, y too)"."""
    details = []
    if definition.scaling is Scaling.ZSCORE:
        details.append(tr("σ by m − 1") if definition.sample_std else tr("σ by m"))
    if definition.scaling is not Scaling.NONE and definition.scale_y:
        details.append(tr("y too"))
    name = tr(SCALING_WORDS[definition.scaling])
    return f"{name} ({', '.join(details)})" if details else name


def inferred_settings(scene: Scene) -> dict[str, str]:
    """Return the settings that were worked out and that the scene still has, each with its name in words."""
    inferred = scene.runs.printout.inferred if scene.runs.printout else Inferred()
    settings = scene.runs.current
    names = {}
    if inferred.alpha == settings.alpha:
        names["alpha"] = "α"
    if inferred.scaling is settings.scaling:
        names["scaling"] = tr("the scaling")
    if inferred.cost is scene.last_fit.cost:
        names["cost"] = "J"
    if inferred.start is not None and inferred.start == settings.start:
        names["theta"] = tr("the start")
    return names
