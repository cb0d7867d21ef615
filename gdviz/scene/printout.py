"""A scene can keep what a student's own program printed, to check it against the right run."""

from gdviz.core.base.record import Record
from gdviz.core.costs.conventions import Cost
from gdviz.core.data.scaling import Scaling


class Inferred(Record, frozen=True):
    """Inferred holds the settings that were worked out from a printout. Each counts until it is changed."""

    alpha: float | None = None
    scaling: Scaling | None = None
    cost: Cost | None = None
    start: tuple[float, ...] | None = None


class Printout(Record, frozen=True):
    """A Printout is the text that was printed, with what is known about it."""

    text: str
    roles: tuple[str, ...] = ()  # what each number of a line is, if the student has said
    inferred: Inferred = Inferred()
