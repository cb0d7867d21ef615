"""The built-in data sets, and the generator of noisy lines."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from gdviz.core.data.dataset import Column, Dataset
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import Settings, check_seed
from gdviz.errors import InputError
from gdviz.i18n import phrase, tr
from gdviz.scene.scene import Scene

MOST_GENERATED = 1_000_000
_XY = Column("x"), Column("y")
_SIZE, _PRICE = phrase("size"), Column(phrase("price"), phrase("$1000s"))
GENERATED, DRAWN, PASTED = phrase("Generated line"), phrase("Your points"), phrase("Pasted data")
FROM_PYTHON = phrase("Your data")


@dataclass(frozen=True)
class Recipe:
    m: int = 40
    slope: float = 2.0
    intercept: float = 5.0
    noise: float = 2.5
    low: float = 0.0
    high: float = 10.0
    seed: int = 1


def generate(recipe: Recipe, name: str = GENERATED) -> Dataset:
    """x uniform over the range; y on the line, plus normal noise with that standard deviation."""
    if not 1 <= recipe.m <= MOST_GENERATED:
        raise InputError(tr("Generate between 1 and 1,000,000 points."))
    if not (recipe.noise >= 0 and -1e150 <= recipe.low < recipe.high <= 1e150):
        raise InputError(tr("The noise cannot be negative, and the range must run from low to high."))
    check_seed(recipe.seed)
    random = np.random.RandomState(recipe.seed)
    x = random.uniform(recipe.low, recipe.high, recipe.m)
    with np.errstate(all="ignore"):
        y = recipe.intercept + recipe.slope * x + recipe.noise * random.standard_normal(recipe.m)
    return Dataset(name, _XY, np.column_stack([x, np.nan_to_num(y, nan=np.inf)]))


def no_points() -> Dataset:
    return Dataset(DRAWN, _XY, np.empty((0, 2)))


def _houses(name: str) -> Dataset:
    lines = files("gdviz.resources").joinpath("data/ames50.csv").read_text("utf-8").splitlines()
    columns = Column(_SIZE, "ft²"), Column(phrase("bedrooms")), Column(phrase("age"), phrase("years")), _PRICE
    return Dataset(name, columns, np.loadtxt(lines[1:], delimiter=","))


def _three_points(name: str) -> Dataset:
    return Dataset(name, _XY, np.array([[1, 1], [2, 2], [3, 3]]))


def _two_houses(name: str) -> Dataset:
    return Dataset(name, (Column(_SIZE, "1000 ft²"), _PRICE), np.array([[1, 300], [2, 500]]))


def _noisy_line(name: str) -> Dataset:
    # Rounded, so that the worksheet can be checked by hand.
    return Dataset(name, _XY, generate(Recipe()).values.round(2))


@dataclass(frozen=True)
class Sample:
    title: str
    load: Callable[[str], Dataset]
    scaling: Scaling
    start: tuple[float, float]
    query: float


SAMPLES = {
    "houses": Sample(phrase("House prices"), _houses, Scaling.MINMAX, (400.0, -100.0), 1250.0),
    "three-points": Sample(phrase("Three points"), _three_points, Scaling.NONE, (1.5, -1.0), 2.5),
    "two-houses": Sample(phrase("Two houses"), _two_houses, Scaling.NONE, (0.0, 0.0), 1.5),
    "noisy-line": Sample(phrase("Noisy line"), _noisy_line, Scaling.MINMAX, (30.0, -10.0), 6.0),
}


@cache
def sample_data(name: str) -> Dataset:
    return SAMPLES[name].load(name)


def is_sample(data: Dataset) -> bool:
    """Whether this is a built-in data set, unedited."""
    return data.name in SAMPLES and data == sample_data(data.name)


def sample_scene(name: str = "houses") -> Scene:
    """A built-in data set, from a start that gives a path worth watching."""
    sample, data = SAMPLES[name], sample_data(name)
    run = Settings(start=sample.start, scaling=sample.scaling)
    return Scene(data, data.names[:1], data.names[-1], run=run, query=(sample.query,), default_scaling=True)
