"""The samples are the data sets that come with gdviz, each with the settings that it opens with."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from gdviz.core.data.dataset import Column, Dataset
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import Settings
from gdviz.i18n import phrase
from gdviz.scene.fit import Fit
from gdviz.scene.generators import XY, Classes, NoisyLine, Wave
from gdviz.scene.runs import Runs
from gdviz.scene.scene import Scene
from gdviz.scene.view import View

_SIZE, _PRICE = phrase("size"), Column(phrase("price"), phrase("$1000s"))
WAVE_SEED = 14  # its held-out J falls and rises again as a textbook's does
# Data that comes from no file has one of these names.
DRAWN, PASTED, FROM_PYTHON = phrase("Your points"), phrase("Pasted data"), phrase("Your data")


def no_points() -> Dataset:
    """Make an empty table, to which the user adds points by clicking."""
    return Dataset(DRAWN, XY, np.empty((0, 2)))


def _houses(name: str) -> Dataset:
    columns = Column(_SIZE, "ft²"), Column(phrase("bedrooms")), Column(phrase("age"), phrase("years")), _PRICE
    return Dataset(name, columns, np.loadtxt(_lines("ames50.csv")[1:], delimiter=","))


def _houses_in_thousands(name: str) -> Dataset:
    """Give the houses' sizes in thousands of square feet, so that descent needs no scaling."""
    houses = _houses(name)
    columns = Column(_SIZE, "1000 ft²"), *houses.columns[1:]
    return Dataset(name, columns, houses.values / [1000, 1, 1, 1])


def _outlier(name: str) -> Dataset:
    """Make ten points near a line, of which the last y has lost a digit: it should be 10.1."""
    y = [1.2, 1.8, 3.1, 4.2, 4.8, 6.1, 6.8, 8.2, 8.9, 0.1]
    return Dataset(name, XY, np.column_stack([np.arange(1, 11) / 2, y]))


def _three_points(name: str) -> Dataset:
    return Dataset(name, XY, np.array([[1, 1], [2, 2], [3, 3]]))


def _two_houses(name: str) -> Dataset:
    return Dataset(name, (Column(_SIZE, "1000 ft²"), _PRICE), np.array([[1, 300], [2, 500]]))


def _noisy_line(name: str) -> Dataset:
    # The values are rounded, so that the worksheet can be checked by hand.
    return Dataset(name, XY, NoisyLine().data().values.round(2))


def _noisy_curve(name: str) -> Dataset:
    return Dataset(name, XY, Wave(seed=WAVE_SEED).data().values.round(2))


def _rings(name: str) -> Dataset:
    return Dataset(name, Classes.columns, Classes(m=120, noise=0.55, bend=1.0).data().values.round(2))


def _penguins(name: str) -> Dataset:
    _, *rows = (line.split(",") for line in _lines("penguins.csv"))
    lengths = Column(phrase("bill length"), "mm"), Column(phrase("flipper length"), "mm")
    columns = *lengths, Column(phrase("species"), words=(phrase("Adélie"), phrase("Chinstrap")))
    values = [[bill, flipper, int(species == "Chinstrap")] for bill, flipper, species in rows]
    return Dataset(name, columns, np.array(values, dtype=float))


def _lines(name: str) -> list[str]:
    return files("gdviz.resources").joinpath(f"data/{name}").read_text("utf-8").splitlines()


@dataclass(frozen=True)
class Sample:
    """A Sample says how to load a built-in data set, and how to open it. Its last column is y."""

    title: str
    load: Callable[[str], Dataset]
    scaling: Scaling
    query: tuple[float, ...]  # where to predict; the first so many columns are the features
    start: tuple[float, ...] | None = None
    loss: str = "squared"
    degree: int = 1


SAMPLES = {
    "houses": Sample(phrase("House prices"), _houses, Scaling.MINMAX, start=(400.0, -100.0), query=(1250.0,)),
    "houses-1000": Sample(
        phrase("House prices, in 1000 ft²"),
        _houses_in_thousands,
        Scaling.NONE,
        start=(300.0, -60.0),
        query=(1.25,),
    ),
    "three-points": Sample(
        phrase("Three points"), _three_points, Scaling.NONE, start=(1.5, -1.0), query=(2.5,)
    ),
    "two-houses": Sample(phrase("Two houses"), _two_houses, Scaling.NONE, start=(0.0, 0.0), query=(1.5,)),
    "noisy-line": Sample(
        phrase("Noisy line"), _noisy_line, Scaling.MINMAX, start=(30.0, -10.0), query=(6.0,)
    ),
    "outlier": Sample(phrase("One far point"), _outlier, Scaling.NONE, start=(0.0, 2.0), query=(3.0,)),
    "noisy-curve": Sample(phrase("Noisy curve"), _noisy_curve, Scaling.ZSCORE, query=(0.5,), degree=3),
    "penguins": Sample(
        phrase("Penguins"), _penguins, Scaling.ZSCORE, start=(3.0, -2.0), query=(45.0,), loss="logistic"
    ),
    "rings": Sample(phrase("Two rings"), _rings, Scaling.ZSCORE, query=(1.0, 1.0), loss="logistic", degree=2),
}


@cache
def sample_data(name: str) -> Dataset:
    return SAMPLES[name].load(name)


def is_sample(data: Dataset) -> bool:
    """Tell whether this is a built-in data set, unedited."""
    return data.name in SAMPLES and data == sample_data(data.name)


def sample_scene(name: str = "houses") -> Scene:
    """Open a built-in data set, from a start that gives a path worth watching."""
    sample, data = SAMPLES[name], sample_data(name)
    run = Settings(start=sample.start, scaling=sample.scaling)
    features = data.names[: len(sample.query)]
    fit = Fit(data, features, data.names[-1], loss=sample.loss, degree=sample.degree, query=sample.query)
    return Scene(fit, Runs(run, default_scaling=True), View(pair=fit.usual_pair))
