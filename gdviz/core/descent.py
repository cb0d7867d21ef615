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


def unattended_steps(settings: Settings, m: int) -> int:
    """How far to compute when no window waits for it: 100,000 steps, or fewer of very large batches."""
    rows = settings.batch_size if settings.batch_size and settings.stochastic(m) else 1
    return max(1_000, min(100_000, 100_000_000 // rows))
