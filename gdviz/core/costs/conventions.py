"""This module has the four ways in which courses write J. Each is a multiple of the mean loss."""

from enum import StrEnum

from gdviz.core.costs.losses import Loss


class Cost(StrEnum):
    """A Cost is a convention for J: the mean or the sum of the losses, with or without a ½."""

    HALF_MEAN = "half-mean"
    MEAN = "mean"
    HALF_SUM = "half-sum"
    SUM = "sum"

    @property
    def averaged(self) -> bool:
        return self in (Cost.HALF_MEAN, Cost.MEAN)

    @property
    def halved(self) -> bool:
        return self in (Cost.HALF_MEAN, Cost.HALF_SUM)

    @property
    def per_row(self) -> "Cost":
        """Return the convention that gives the mean where this one gives the sum."""
        return Cost.HALF_MEAN if self.halved else Cost.MEAN

    def multiple(self, loss: Loss) -> int:
        """Return how many times each row's loss counts, which is 2 for a squared error without its ½."""
        return 1 if self.halved else loss.divisor

    def weight(self, loss: Loss, rows: int) -> int:
        """Return J over so many rows, divided by their mean loss."""
        if self.averaged:
            return self.multiple(loss)
        return self.multiple(loss) * max(rows, 1)
