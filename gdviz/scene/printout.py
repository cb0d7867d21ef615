"""What a student's own program printed, as it is kept with a scene."""

from gdviz.core.base.record import Record
from gdviz.core.costs.conventions import Cost
from gdviz.core.data.scaling import Scaling


class Inferred(Record, frozen=True):
    """The settings that were worked out from the printout. Each counts for as long as the scene has it."""

    alpha: float | None = None
    scaling: Scaling | None = None
    cost: Cost | None = None
    start: tuple[float, ...] | None = None


class Printout(Record, frozen=True):
    text: str
    roles: tuple[str, ...] = ()  # what each number of a line is, if the student has said
    inferred: Inferred = Inferred()
