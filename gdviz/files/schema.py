"""What a .gdviz file holds, apart from the model. Released keys, values and defaults never change."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

PanelName = Literal[
    "data", "contour", "surface", "slice", "scalings", "cost", "step", "worksheet", "examples", "runs"
]
Overlay = Literal["line", "residuals", "squares", "best-fit", "prediction", "path", "basins"]


class Stored(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Run(Stored, frozen=True):
    alpha: float | None = None
    start: tuple[float, ...] | None = None
    scaling: Literal["none", "minmax", "zscore"] = "zscore"
    method: Literal["gd", "momentum", "adagrad", "rmsprop", "adam"] = "gd"
    update: Literal["simultaneous", "sequential"] = "simultaneous"
    batch_size: int | None = None
    shuffle: bool = True
    seed: int = 0
    decay: float = 0.0
    max_steps: int = 1_000


class Scene(Stored, frozen=True):
    data: str
    features: tuple[str, ...]
    target: str
    landscape: str | None = None
    intercept: bool = True
    sample_std: bool = False
    run: Run = Run()
    pinned: tuple[Run, ...] = ()
    query: tuple[float, ...] | None = None
    panels: tuple[PanelName, ...] = ("data", "contour", "cost", "step")
    maximised: PanelName | None = None
    overlays: tuple[Overlay, ...] = ("line", "residuals", "best-fit", "prediction", "path")
    pair: tuple[int, int] = (0, 1)
    along: int = 1
    equal_units: bool | None = None
    curve: Literal["cost", "excess", "step-length", "theta"] = "cost"
    against_rows: bool = False
    log_steps: bool | None = None
    log_values: bool = True


class Angles(Stored, frozen=True):
    azimuth: float = -28.0
    elevation: float = 32.0


class Beat(Stored, frozen=True):
    step: int | Literal["end"] = 0
    play: bool = False
    phase: Literal[1, 2, 3, 4] | None = None
    quiz: Literal["ask", "reveal"] | None = None
    angles: Angles | None = None
    caption: str = ""


class Box(Stored, frozen=True):
    left: float
    right: float
    bottom: float
    top: float


class Camera(Stored, frozen=True):
    panel: PanelName
    box: Box
    zoomed: bool = False


class Page(Stored, frozen=True):
    scene: Scene
    beats: tuple[Beat, ...] = (Beat(),)
    cameras: tuple[Camera, ...] = ()


class Column(Stored, frozen=True):
    name: str
    unit: str = ""
    flaw: str = ""
    day_zero: datetime | None = None  # since format 2
    words: tuple[str, str] | None = None  # since format 2


class Data(Stored, frozen=True):
    name: str
    columns: Annotated[tuple[Column, ...], Meta(min_length=2)]
    rows: str


class File(Stored, frozen=True):
    format: int
    title: str = ""
    lesson: bool = False  # whether the pages are to be stepped through
    pages: tuple[Page, ...] = ()
    desk: Page | None = None  # beside a lesson, the scene that was being worked on
    data: dict[str, Data] = {}
