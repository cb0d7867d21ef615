"""Pages and documents. A saved scene is a document of one page; a lesson has several, with captions."""

from enum import StrEnum
from typing import Annotated, Any, Literal, Self

from msgspec import Meta

from gdviz.core.base.record import Record
from gdviz.core.methods.settings import MAX_STEP
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.scene.cameras import Angles, Camera
from gdviz.scene.scene import Scene
from gdviz.scene.teaching import Callout, Phase, Quiz
from gdviz.scene.view import Hidden, Overlay


class Layout(StrEnum):
    PLOTS = "plots"  # with any text or picture beside them
    TEXT = "text"
    TITLE = "title"


SETTINGS = "alpha", "start", "overlays", "hidden"  # what a beat may change


class Beat(Record, frozen=True):
    """A moment of a page. It depends only on the page, so a lesson retraces exactly."""

    step: Annotated[int, Meta(ge=0, le=MAX_STEP)] | Literal["end"] = 0
    play: bool = False  # arrive by playing, not by jumping
    phase: Phase | None = None
    quiz: Quiz | None = None
    angles: Angles | None = None  # None: the default view
    caption: str = ""  # empty: the caption before it stays
    text: str = ""  # each line is a point, which joins those of the beats before
    callouts: tuple[Callout, ...] = ()
    # None: as in the beat before.
    alpha: float | Literal["auto"] | None = None
    start: tuple[float, ...] | None = None  # empty: zeros
    overlays: tuple[Overlay, ...] | None = None
    hidden: tuple[Hidden, ...] | None = None

    @property
    def changes(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in SETTINGS if getattr(self, name) is not None}

    @property
    def changes_run(self) -> bool:
        return self.alpha is not None or self.start is not None


def settings_of(scene: Scene) -> dict[str, Any]:
    """As a beat would state them."""
    run = scene.runs.current
    return dict(
        zip(
            SETTINGS,
            (run.alpha or "auto", run.start or (), scene.view.overlays, scene.view.hidden),
            strict=True,
        )
    )


def with_settings(scene: Scene, changes: dict[str, Any]) -> Scene:
    if not changes:
        return scene
    alpha, start, overlays, hidden = (settings_of(scene) | changes).values()
    run = scene.runs.current.but(alpha=None if alpha == "auto" else alpha, start=start or None)
    return scene.with_changes(current=run, overlays=overlays, hidden=hidden)


def lines_of(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


class Page(Record, frozen=True):
    scene: Scene
    beats: Annotated[tuple[Beat, ...], Meta(min_length=1)] = (Beat(),)
    cameras: tuple[Camera, ...] = ()
    heading: str = ""
    layout: Layout = Layout.PLOTS
    picture: bytes | None = None  # a PNG or a JPEG
    notes: str = ""  # for the speaker

    def __post_init__(self) -> None:
        if self.beats[0].changes:
            raise InputError(tr("The first beat cannot change a setting: put it in the page's scene."))

    @property
    def scenes(self) -> list[Scene]:
        """Each that a beat shows, once."""
        later = zip(self.beats[1:], self.scenes_by_beat[1:], strict=True)
        return [self.scene, *(scene for beat, scene in later if beat.changes)]

    @property
    def scenes_by_beat(self) -> list[Scene]:
        """Return the scene of every beat, found in one pass."""
        scenes = [self.scene]
        for beat in self.beats[1:]:
            scenes.append(with_settings(scenes[-1], beat.changes))
        return scenes

    @property
    def texts(self) -> list[str]:
        """All that it says."""
        found = [self.heading, self.notes]
        for beat in self.beats:
            found += [beat.caption, *lines_of(beat.text), *(callout.label for callout in beat.callouts)]
        return list(filter(None, found))

    @property
    def is_only_a_scene(self) -> bool:
        has_more = self.texts or self.picture or self.beats[0].callouts or self.layout is not Layout.PLOTS
        return len(self.beats) == 1 and not has_more

    def scene_at(self, beat: int) -> Scene:
        changes = {name: value for each in self.beats[: beat + 1] for name, value in each.changes.items()}
        return with_settings(self.scene, changes)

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
