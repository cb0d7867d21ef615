"""Made-up data: a noisy line, a noisy curve, and two classes. The same recipe always gives the same data."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, ClassVar

import numpy as np

from gdviz.core.base.arrays import Array, quietly
from gdviz.core.data.dataset import Column, Dataset
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import Settings, check_seed
from gdviz.errors import InputError
from gdviz.i18n import phrase, tr
from gdviz.scene.fit import Fit
from gdviz.scene.runs import Runs
from gdviz.scene.scene import Scene
from gdviz.scene.view import View

MOST_GENERATED = 1_000_000
XY = Column("x"), Column("y")


def _titled(title: str, default: float) -> Any:
    return field(default=default, metadata={"title": title})


@dataclass(frozen=True, kw_only=True)
class Recipe(ABC):
    name: ClassVar[str]  # of the data
    columns: ClassVar[tuple[Column, ...]] = XY
    # The data opens with these settings.
    loss: ClassVar[str] = "squared"
    degree: ClassVar[int] = 1
    scaling: ClassVar[Scaling] = Scaling.ZSCORE
    pair: ClassVar[tuple[int, int]] = (0, 1)

    m: int = _titled(phrase("Points m"), 40)
    noise: float = _titled(phrase("Noise σ"), 1.0)
    seed: int = _titled(phrase("Seed"), 1)

    def data(self) -> Dataset:
        if not 1 <= self.m <= MOST_GENERATED:
            raise InputError(tr("Generate between 1 and 1,000,000 points."))
        if not self.noise >= 0:
            raise InputError(tr("The noise cannot be negative."))
        check_seed(self.seed)
        with quietly():
            rows = self._rows(np.random.RandomState(self.seed))
        return Dataset(self.name, self.columns, np.nan_to_num(rows, nan=np.inf))

    def scene(self) -> Scene:
        return self.scene_of(self.data())

    def scene_of(self, data: Dataset) -> Scene:
        """Open data of this kind with the settings that suit it. Its last column is y."""
        fit = Fit(data, data.names[:-1], data.names[-1], loss=self.loss, degree=self.degree)
        return Scene(fit, Runs(Settings(scaling=self.scaling)), View(pair=self.pair))

    @abstractmethod
    def _rows(self, random: np.random.RandomState) -> Array: ...


@dataclass(frozen=True, kw_only=True)
class NoisyLine(Recipe):
    """x is uniform over the range, and y is on the line, plus normal noise."""

    name: ClassVar[str] = phrase("Generated line")
    scaling: ClassVar[Scaling] = Scaling.MINMAX
    noise: float = _titled(phrase("Noise σ"), 2.5)
    slope: float = _titled(phrase("Slope"), 2.0)
    intercept: float = _titled(phrase("Intercept"), 5.0)
    low: float = _titled(phrase("x from"), 0.0)
    high: float = _titled(phrase("x to"), 10.0)

    def _rows(self, random: np.random.RandomState) -> Array:
        if not -1e150 <= self.low < self.high <= 1e150:
            raise InputError(tr("The range of x must run from low to high."))
        x = random.uniform(self.low, self.high, self.m)
        return np.column_stack(
            [x, self.intercept + self.slope * x + self.noise * random.standard_normal(self.m)]
        )


@dataclass(frozen=True, kw_only=True)
class Wave(Recipe):
    """A sine over x from −1 to 1, where its powers are easy to tell apart."""

    name: ClassVar[str] = phrase("Generated curve")
    degree: ClassVar[int] = 3
    m: int = _titled(phrase("Points m"), 24)
    noise: float = _titled(phrase("Noise σ"), 0.25)
    waves: float = _titled(phrase("Waves"), 1.0)

    def _rows(self, random: np.random.RandomState) -> Array:
        x = np.sort(random.uniform(-1, 1, self.m))
        return np.column_stack(
            [x, np.sin(np.pi * self.waves * x) + self.noise * random.standard_normal(self.m)]
        )


@dataclass(frozen=True, kw_only=True)
class Classes(Recipe):
    """Two clouds. With a bend of 1, the second goes all the way round the first."""

    name: ClassVar[str] = phrase("Generated classes")
    columns: ClassVar[tuple[Column, ...]] = Column("x₁"), Column("x₂"), Column("y")
    loss: ClassVar[str] = "logistic"
    pair: ClassVar[tuple[int, int]] = (1, 2)
    m: int = _titled(phrase("Points m"), 100)
    noise: float = _titled(phrase("Noise σ"), 0.7)
    distance: float = _titled(phrase("Distance apart"), 2.0)
    bend: float = _titled(phrase("Bend, from 0 to 1"), 0.0)

    def _rows(self, random: np.random.RandomState) -> Array:
        y = np.arange(self.m) % 2
        angles = np.pi * (1 / 4 + self.bend * random.uniform(-1, 1, self.m))
        centres = self.distance * y[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])
        return np.column_stack([centres + self.noise * random.standard_normal((self.m, 2)), y])


RECIPES: tuple[Recipe, ...] = NoisyLine(), Wave(), Classes()
