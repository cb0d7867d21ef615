"""This module starts a run of the right kind."""

from gdviz.core.costs.objective import Objective
from gdviz.core.methods.rates import row_count_of
from gdviz.core.methods.settings import Settings
from gdviz.core.runs.closed_form import ClosedFormRun
from gdviz.core.runs.iterated import IteratedRun
from gdviz.core.runs.run import Run


def start_run(objective: Objective, settings: Settings, length: int | None = None) -> Run:
    """Return a run that has a closed form if one exists, and otherwise one that takes its steps."""
    if objective.quadratic and settings.plain(row_count_of(objective)):
        return ClosedFormRun(objective, objective.quadratic, settings, length)
    return IteratedRun(objective, settings, length)
