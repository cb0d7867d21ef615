"""These classes say what a .gdviz file holds, key by key. docs/file-format.md explains each key.

They stand apart from the program's own classes, so that those can change while the keys and the defaults
that have been released never do.
"""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, structs


class Stored(Struct, frozen=True, forbid_unknown_fields=True):
    """A Stored value is one table of a file. A key that it does not know is an error."""


class StoredRun(Stored, frozen=True):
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


class StoredInferred(Stored, frozen=True):
    alpha: float | None = None
    scaling: str | None = None
    cost: str | None = None
    start: tuple[float, ...] | None = None


class StoredStatements(Stored, frozen=True):
    features: tuple[str, ...] | None = None
    target: str | None = None
    hold_out: float | None = None
    intercept: bool | None = None
    loss: str | None = None
    degree: int | None = None
    l2: float | None = None
    cost: str | None = None
    scaling: str | None = None
    sample_std: bool | None = None
    scale_y: bool | None = None
    alpha: float | None = None
    start: tuple[float, ...] | None = None
    method: str | None = None
    beta: float | None = None
    update: str | None = None
    batch_size: int | None = None
    shuffle: bool | None = None
    seed: int | None = None
    decay: float | None = None
    run_for: int | None = None
    in_epochs: bool | None = None
    penalises_intercept: bool | None = None


class StoredPrintout(Stored, frozen=True):
    text: str
    roles: tuple[str, ...] = ()
    stated: StoredStatements = StoredStatements()
    hints: StoredStatements = StoredStatements()
    inferred: StoredInferred | UnsetType = UNSET  # only in formats 3 to 5, in place of the two above


class StoredScene(Stored, frozen=True):
    """A file lists the fields of all of a scene's parts together. With a function, its fit is set aside."""

    data: str  # a key of the file's data, or the name of a built-in data set
    features: tuple[str, ...]
    target: str
    landscape: str | None = None
    intercept: bool = True
    sample_std: bool = False
    loss: str = "squared"
    run: StoredRun = StoredRun()
    pinned: tuple[StoredRun, ...] = ()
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
    printout: StoredPrintout | None = None
    slip: str | None = None
    function: str | None = None
    degree: int = 1
    l2: float = 0.0
    hold_out: float = 0.0
    swept: str = "degree"
    compared: str = "alpha"
    compared_values: tuple[int | float | str, ...] = ()
    hidden: tuple[str, ...] = ()
    against_actual: bool = False
    tried: tuple[tuple[float, ...], ...] = ()
    step_parts: bool = False


class StoredAngles(Stored, frozen=True):
    azimuth: float = -28.0
    elevation: float = 32.0


class StoredCallout(Stored, frozen=True):
    at: str
    label: str = ""
    row: int = 1


class StoredBeat(Stored, frozen=True):
    step: int | Literal["end"] = 0
    play: bool = False
    phase: Literal[1, 2, 3, 4] | None = None
    quiz: str | None = None
    angles: StoredAngles | None = None
    question: str = ""
    caption: str = ""
    text: str = ""
    answers: str = ""
    callouts: tuple[StoredCallout, ...] = ()
    alpha: float | Literal["auto"] | None = None
    start: tuple[float, ...] | None = None
    overlays: tuple[str, ...] | None = None
    hidden: tuple[str, ...] | None = None


class StoredBox(Stored, frozen=True):
    left: float
    right: float
    bottom: float
    top: float


class StoredCamera(Stored, frozen=True):
    panel: str
    box: StoredBox
    zoomed: bool = False
    stretched: bool = False
    part: int = 0


class StoredSlide(Stored, frozen=True):
    deck: str  # a key of the file's decks
    page: int  # counting from 1


class StoredLessonName(Stored, frozen=True):
    title: str = ""
    week: int = 1


class StoredPage(Stored, frozen=True):
    scene: StoredScene
    beats: tuple[StoredBeat, ...] = (StoredBeat(),)
    cameras: tuple[StoredCamera, ...] = ()
    heading: str = ""
    layout: str = "plots"
    picture: str | None = None  # in Base64
    notes: str = ""
    controls: tuple[str, ...] = ()
    slide: StoredSlide | None = None  # in place of the picture
    picture_words: str = ""
    lesson: StoredLessonName = StoredLessonName()
    doubted: tuple[str, ...] = ()


class StoredColumn(Stored, frozen=True):
    name: str
    unit: str = ""
    flaw: str = ""
    day_zero: datetime | None = None
    words: tuple[str, str] | None = None


class StoredData(Stored, frozen=True):
    name: str
    columns: Annotated[tuple[StoredColumn, ...], Meta(min_length=2)]
    rows: str


class StoredDeck(Stored, frozen=True):
    pdf: str  # lines of Base64


class StoredFile(Stored, frozen=True):
    format: int
    title: str = ""
    lesson: bool = False  # whether the pages are to be stepped through
    pages: tuple[StoredPage, ...] = ()
    desk: StoredPage | None = None  # beside a lesson, the scene that was being worked on
    data: dict[str, StoredData] = {}
    decks: dict[str, StoredDeck] = {}


def without_defaults(value: Any) -> Any:
    """Return a stored value as dictionaries and lists for TOML, leaving out each key that has its default."""
    if isinstance(value, tuple):
        return [without_defaults(item) for item in value]
    if not isinstance(value, Stored):
        return value
    table = {}
    for field in structs.fields(value):
        item = getattr(value, field.name)
        if item not in (field.default, {}):  # an empty dictionary is a default that msgspec makes afresh
            table[field.name] = without_defaults(item)
    return table
