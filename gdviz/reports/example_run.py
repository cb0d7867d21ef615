"""What a program with a common slip would print for the data on screen, to try the check on."""

from gdviz.analysis.analysis import Analysis
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.rates import good_alpha
from gdviz.core.methods.settings import Settings, Update
from gdviz.scene.scene import Scene
from gdviz.text.names import Names

STEPS = 150


def example_printout(scene: Scene) -> str:
    """It updates its parameters one after the other. Under min-max scaling that makes a difference."""
    settings = Settings(scaling=Scaling.MINMAX, update=Update.SEQUENTIAL, max_steps=STEPS)
    scene = scene.with_runs(current=settings, pinned=(), printout=None, run_for=None)
    analysis = Analysis(scene)
    run = Analysis(scene.with_run(alpha=good_alpha(analysis.objective)), analysis).run
    names = Names.of(scene)

    def line(step: int) -> str:
        parameters = "  ".join(f"{names.identifier(j)} = {run.theta(step)[j]:.7g}" for j in names.order)
        return f"iteration {step}:  {parameters}  cost = {run.cost(step):.7g}"

    return "\n".join(map(line, range(STEPS + 1)))
