"""A run of descent: θ, J and the verdict at any step."""

import numbers
from abc import ABC, abstractmethod
from enum import StrEnum

import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.arrays import Array, Indices, Mask, quietly
from gdviz.core.batches import Batches
from gdviz.core.bowl import Bowl
from gdviz.core.rates import Objective, Zone, alpha_zones, automatic_alpha
from gdviz.core.settings import Settings
from gdviz.errors import InputError
from gdviz.i18n import tr

EVERY_STEP_UP_TO = 300  # milestones thin out after this
UNENDING_STEPS = 100  # how much to show of a run that never gets anywhere


class Status(StrEnum):
    CONVERGED = "converged"
    CONVERGING = "converging"
    OSCILLATING = "oscillating"
    DIVERGING = "diverging"
    NOISY = "noisy"


class Run(ABC):
    """Step 0 is the start, and step k is after k updates. Plural methods take an array of steps."""

    batches: Batches | None = None

    def __init__(self, objective: Objective, settings: Settings) -> None:
        self.objective, self.settings = objective, settings
        self.alpha = settings.alpha or automatic_alpha(objective, settings)
        self.zones = alpha_zones(objective, settings)
        self.start = _checked_start(objective, settings)

    def theta(self, step: int) -> Array:
        return np.array(self.thetas(self._at(step))[0])

    def theta_original(self, step: int) -> Array:
        return self.objective.to_original(self.theta(step))

    def cost(self, step: int) -> float:
        return float(self.costs(self._at(step))[0])

    def gradient(self, step: int) -> Array:
        """∇J over all rows."""
        with quietly():
            return self.objective.gradient(self.theta(step))

    def predict(self, x: ArrayLike, step: int) -> float:
        """h(x) for one example's features, in original units."""
        features = np.atleast_1d(np.asarray(x, dtype=float))
        count = self.objective.size - 1
        if not isinstance(self.objective, Bowl):
            raise InputError(tr("A landscape makes no predictions."))
        if features.shape != (count,) or not np.isfinite(features).all():
            raise InputError(tr("To predict, give one number for each feature: {count}.", count=count))
        return float(self.objective.predict(self.theta(step), features))

    def status(self, step: int) -> Status:
        arrived = self.converges_at is not None and step >= self.converges_at
        return Status.CONVERGED if arrived else self.trend

    def alpha_at(self, step: int) -> float:
        """The α of the update that leaves this step."""
        return self.alpha / (1 + self.settings.decay * step)

    def rows_seen(self, steps: Indices) -> Array:
        if self.batches:
            return self.batches.rows_seen(steps).astype(float)
        rows = self.objective.examples.m if isinstance(self.objective, Bowl) else 1
        return np.asarray(steps.astype(float) * rows)

    @property
    def alpha_limit(self) -> float | None:
        return self.zones.limit if self.zones else None

    @property
    def zone(self) -> Zone | None:
        return self.zones.of(self.alpha) if self.zones else None

    @property
    def known_trend(self) -> Status | None:
        """What theory says before any step is taken, if α is not below a known limit."""
        if self.zones and self.zones.at_limit(self.alpha):
            return Status.OSCILLATING
        return Status.DIVERGING if self.zone is Zone.DIVERGING else None

    @property
    def diverging(self) -> bool:
        """As far as is known without further computing."""
        return self.ready and self.trend is Status.DIVERGING

    @property
    def ready(self) -> bool:
        """Whether the verdict can be had without further computing."""
        return True

    def work(self, seconds: float) -> None:  # noqa: B027 (a closed form has nothing to compute)
        """Compute for about this long, towards being ready."""

    @abstractmethod
    def thetas(self, steps: Indices) -> Array: ...

    @abstractmethod
    def excesses(self, steps: Indices) -> Array:
        """J − J*."""

    def costs(self, steps: Indices) -> Array:
        return self.objective.lowest + self.excesses(steps)

    @abstractmethod
    def directions(self, steps: Indices) -> Array:
        """The d of the update θ := θ − αd that leaves each step."""

    @abstractmethod
    def milestones(self, until: int) -> Indices:
        """A few hundred steps from 0 to `until` that draw the same picture as all of them."""

    @property
    @abstractmethod
    def converges_at(self) -> int | None: ...

    @property
    @abstractmethod
    def trend(self) -> Status:
        """The status before `converges_at`, or throughout if there is no such step."""

    @property
    @abstractmethod
    def optimum(self) -> Array:
        """The minimum that this run heads for."""

    @property
    @abstractmethod
    def end(self) -> int:
        """Where the story is over: at convergence, overflow or the last step computed so far."""

    @property
    @abstractmethod
    def reach(self) -> int:
        """The last step that is available without further computing."""

    @abstractmethod
    def clamp(self, step: int) -> int:
        """The step itself or, if the run overflows before it, the last finite step."""

    def _at(self, step: int) -> Indices:
        if not isinstance(step, numbers.Real) or not 0 <= step < np.inf or step != int(step):
            raise InputError(tr("A step is a whole number from 0 up, not {value}.", value=step))
        return np.array([self.clamp(int(step))])


def finite_states(objective: Objective, thetas: Array) -> Mask:
    """Whether θ in both units and J are numbers, for each row of thetas."""
    finite = np.isfinite(objective.to_original(thetas)).all(axis=-1) & np.isfinite(thetas).all(axis=-1)
    return np.asarray(finite & np.isfinite(objective.value(thetas)))


def _checked_start(objective: Objective, settings: Settings) -> Array:
    start = np.zeros(objective.size) if settings.start is None else np.array(settings.start, dtype=float)
    if len(start) != objective.size:
        raise InputError(
            tr("The start θ (theta) needs {need} numbers, not {got}.", need=objective.size, got=len(start))
        )
    if start[~objective.free].any():
        raise InputError(tr("θ₀ is held at 0, so the start θ (theta) must begin with 0."))
    if not finite_states(objective, start):
        raise InputError(tr("The start θ (theta) is so far away that J overflows."))
    return start
