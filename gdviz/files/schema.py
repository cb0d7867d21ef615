"""What a .gdviz file holds, apart from the model. Released keys and defaults never change.

versions.py says which format each key and each name belongs to.
"""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct


class Stored(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Run(Stored, frozen=True):
    alpha: float | None = None
    start: tuple[float, ...] | None = None
    scaling: str = "zscore"
    method: str = "gd"
    update: str = "simultaneous"
    batch_size: int | None = None
    shuffle: bool = True
    seed: int = 0
    decay: float = 0.0
    max_steps: int = 1_000
    beta: float = 0.9


class Inferred(Stored, frozen=True):
    alpha: float | None = None
    scaling: str | None = None
    cost: str | None = None
    start: tuple[float, ...] | None = None


class Printout(Stored, frozen=True):
    text: str
    roles: tuple[str, ...] = ()
    inferred: Inferred = Inferred()


class Scene(Stored, frozen=True):
    data: str
    features: tuple[str, ...]
    target: str
    landscape: str | None = None
    intercept: bool = True
    sample_std: bool = False
    loss: str = "squared"
    run: Run = Run()
    pinned: tuple[Run, ...] = ()
    query: tuple[float, ...] | None = None
    panels: tuple[str, ...] = ("data", "contour", "cost", "step")
    maximised: str | None = None
    overlays: tuple[str, ...] = ("line", "residuals", "best-fit", "prediction", "path")
    pair: tuple[int, int] = (0, 1)
    along: int = 1
    equal_units: bool | None = None
    curve: str = "cost"
    against_rows: bool = False
    log_steps: bool | None = None
    log_values: bool = True
    cost: str = "half-mean"
    scale_y: bool = False
    notation: str = "theta"
    in_epochs: bool = False
    run_for: int | None = None
    printout: Printout | None = None
    function: str | None = None
    degree: int = 1
    l2: float = 0.0
    hold_out: float = 0.0
    swept: str = "degree"
    hidden: tuple[str, ...] = ()


class Angles(Stored, frozen=True):
    azimuth: float = -28.0
    elevation: float = 32.0


class Callout(Stored, frozen=True):
    at: str
    label: str = ""
    row: int = 1


class Beat(Stored, frozen=True):
    step: int | Literal["end"] = 0
    play: bool = False
    phase: Literal[1, 2, 3, 4] | None = None
    quiz: str | None = None
    angles: Angles | None = None
    caption: str = ""
    text: str = ""
    callouts: tuple[Callout, ...] = ()
    alpha: float | Literal["auto"] | None = None
    start: tuple[float, ...] | None = None
    overlays: tuple[str, ...] | None = None
    hidden: tuple[str, ...] | None = None


class Box(Stored, frozen=True):
    left: float
    right: float
    bottom: float
    top: float


class Camera(Stored, frozen=True):
    panel: str
    box: Box
    zoomed: bool = False
    stretched: bool = False
    part: int = 0


class Page(Stored, frozen=True):
    scene: Scene
    beats: tuple[Beat, ...] = (Beat(),)
    cameras: tuple[Camera, ...] = ()
    heading: str = ""
    layout: str = "plots"
    picture: str | None = None  # in Base64
    notes: str = ""


class Column(Stored, frozen=True):
    name: str
    unit: str = ""
    flaw: str = ""
    day_zero: datetime | None = None
    words: tuple[str, str] | None = None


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
