"""Starting a run of the right kind."""

from gdviz.core.bowl import Bowl
from gdviz.core.closed_form import ClosedFormRun
from gdviz.core.iterated import IteratedRun
from gdviz.core.rates import Objective
from gdviz.core.run import Run
from gdviz.core.settings import Settings


def start_run(objective: Objective, settings: Settings) -> Run:
    if isinstance(objective, Bowl) and settings.plain(objective.examples.m):
        return ClosedFormRun(objective, settings)
    return IteratedRun(objective, settings)
