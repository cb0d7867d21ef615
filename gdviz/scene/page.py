"""Pages and documents. A saved scene is a document of one page; a lesson has several, with captions."""

import math
from enum import IntEnum, StrEnum
from typing import Annotated, Any, Literal, Self

from msgspec import Meta

from gdviz.core.base.record import Record
from gdviz.core.geometry.box import Box
from gdviz.core.methods.settings import MAX_STEP
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.scene.scene import PanelName, Scene


class Phase(IntEnum):
    """How much of the next step has been revealed."""

    ERRORS = 1
    GRADIENT = 2
    TIMES_ALPHA = 3
    MOVE = 4


class Quiz(StrEnum):
    ASK = "ask"
    REVEAL = "reveal"


class Camera(Record, frozen=True):
    panel: PanelName
    box: Box
    zoomed: bool = False  # chosen by the user, so that edits leave it alone
    stretched: bool = False  # its axes were set apart, so they need not have equal units
    part: int = 0  # which of a panel's several plots


class Angles(Record, frozen=True):
    """Where the surface is seen from, in degrees."""

    azimuth: float = -28.0
    elevation: float = 32.0

    def __post_init__(self) -> None:
        if not (math.isfinite(self.azimuth) and 0 <= self.elevation <= 90):
            raise InputError(tr("The surface is seen from an elevation of 0° to 90°."))

    def turned(self, right: float, up: float) -> "Angles":
        return Angles(self.azimuth + right, min(max(self.elevation + up, 5.0), 90.0))


FROM_ABOVE = Angles(0.0, 90.0)


class Beat(Record, frozen=True):
    """A moment of a page. It states where everything stands, so a lesson retraces exactly."""

    step: Annotated[int, Meta(ge=0, le=MAX_STEP)] | Literal["end"] = 0
    play: bool = False  # arrive by playing, not by jumping
    phase: Phase | None = None
    quiz: Quiz | None = None
    angles: Angles | None = None  # None: the default view
    caption: str = ""  # empty: the caption before it stays


class Page(Record, frozen=True):
    scene: Scene
    beats: Annotated[tuple[Beat, ...], Meta(min_length=1)] = (Beat(),)
    cameras: tuple[Camera, ...] = ()

    def caption_at(self, beat: int) -> str:
        return next((b.caption for b in reversed(self.beats[: beat + 1]) if b.caption), "")

    def with_beat(self, index: int, **changes: Any) -> Self:
        beats = list(self.beats)
        beats[index] = beats[index].but(**changes)
        return self.but(beats=tuple(beats))


class Lesson(Record, frozen=True):
    title: str = ""
    pages: tuple[Page, ...] = ()

    def with_page(self, index: int, page: Page) -> Self:
        return self.but(pages=(*self.pages[:index], page, *self.pages[index + 1 :]))


class Document(Record, frozen=True):
    """What a file holds: the scene being worked on, a lesson, or both."""

    own_scene: Page | None = None
    lesson: Lesson = Lesson()

    @property
    def pages(self) -> tuple[Page, ...]:
        return self.lesson.pages or ((self.own_scene,) if self.own_scene else ())
