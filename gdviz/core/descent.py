"""Starting a run of the right kind."""

from gdviz.core.closed_form import ClosedFormRun
from gdviz.core.iterated import IteratedRun
from gdviz.core.objective import Objective
from gdviz.core.rates import rows_of
from gdviz.core.run import Run
from gdviz.core.settings import Settings


def start_run(objective: Objective, settings: Settings) -> Run:
    if objective.quadratic and settings.plain(rows_of(objective)):
        return ClosedFormRun(objective, objective.quadratic, settings)
    return IteratedRun(objective, settings)
