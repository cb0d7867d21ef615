"""This module makes the printout of a program with a common slip, for a user to try the check on."""

from gdviz.core.data.examples import Examples
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.rates import good_alpha
from gdviz.core.methods.settings import Settings, Update
from gdviz.core.runs.start import start_run
from gdviz.scene.scene import Scene
from gdviz.text.names import Names

STEPS = 150


def example_printout(scene: Scene, examples: Examples) -> str:
    """Return what a program prints that fits the scene's model, but updates one parameter after another.

    It uses min-max scaling, under which that slip makes a difference.
    """
    settings = Settings(scaling=Scaling.MINMAX, update=Update.SEQUENTIAL, max_steps=STEPS)
    objective = scene.problem.objective(settings, examples, make=lambda maker, *arguments: maker(*arguments))
    run = start_run(objective, settings.but(alpha=good_alpha(objective)))
    names = Names.of(scene)

    def line(step: int) -> str:
        parameters = "  ".join(f"{names.identifier(j)} = {run.theta(step)[j]:.7g}" for j in names.order)
        return f"iteration {step}:  {parameters}  cost = {run.cost(step):.7g}"

    return "\n".join(line(step) for step in range(STEPS + 1))
