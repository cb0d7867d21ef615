"""A saved scene is a document of one page. A lesson has several pages, with beats and captions."""

from enum import StrEnum
from typing import Annotated, Any, Literal, Self

from msgspec import Meta

from gdviz.core.base.record import Record
from gdviz.core.methods.settings import MAX_STEP
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.lessons.limits import MOST_WEEKS
from gdviz.scene.cameras import Angles, Camera
from gdviz.scene.scene import Scene
from gdviz.scene.teaching import Callout, Phase, Quiz
from gdviz.scene.view import Hidden, Overlay


class Layout(StrEnum):
    """A Layout says what fills a page."""

    PLOTS = "plots"  # Any text or picture stands beside them.
    TEXT = "text"
    TITLE = "title"
    OPENING = "opening"  # A title stands beside one plot, which poses its question.
    PICTURE = "picture"  # The picture fills the screen, and no words are drawn.

    @property
    def has_plots(self) -> bool:
        return self in (Layout.PLOTS, Layout.OPENING)

    @property
    def has_title(self) -> bool:
        return self in (Layout.TITLE, Layout.OPENING)


class Control(StrEnum):
    """A Control is a setting that a lecturer can be offered in the hall."""

    ALPHA = "alpha"
    START = "start"
    SCALING = "scaling"
    DEGREE = "degree"
    PENALTY = "l2"
    LOSS = "loss"
    METHOD = "method"
    BATCH = "batch"


SETTINGS = "alpha", "start", "overlays", "hidden"  # A beat may change these.


class Beat(Record, frozen=True):
    """A Beat is one moment of a page. It depends only on the page, so going back retraces exactly."""

    step: Annotated[int, Meta(ge=0, le=MAX_STEP)] | Literal["end"] = 0
    play: bool = False  # If so, the step is reached by playing, and not by a jump.
    phase: Phase | None = None
    quiz: Quiz | None = None
    angles: Angles | None = None  # With None, the surface is seen as usual.
    question: str = ""  # For this beat it takes the place of the headline, which may be its answer.
    caption: str = ""  # If it is empty, the caption before it stays.
    text: str = ""  # Each line is a point, which joins those of the beats before.
    answers: str = ""  # With these, a student can answer the beat's question (see answers.py).
    callouts: tuple[Callout, ...] = ()
    # Each of these settings stays as it was in the beat before, if it is None.
    alpha: float | Literal["auto"] | None = None
    start: tuple[float, ...] | None = None  # An empty start stands for zeros.
    overlays: tuple[Overlay, ...] | None = None
    hidden: tuple[Hidden, ...] | None = None

    @property
    def changes(self) -> dict[str, Any]:
        """Return the settings that this beat changes, by name."""
        return {name: getattr(self, name) for name in SETTINGS if getattr(self, name) is not None}

    @property
    def takes_an_answer(self) -> bool:
        return self.quiz is Quiz.ASK or bool(self.answers.strip())

    @property
    def asks(self) -> bool:
        return self.takes_an_answer or bool(self.question)

    @property
    def changes_run(self) -> bool:
        return self.alpha is not None or self.start is not None


def settings_of(scene: Scene) -> dict[str, Any]:
    """Return those of a scene's settings that a beat may change, in the form that a beat gives them."""
    run, view = scene.runs.current, scene.view
    return {
        "alpha": run.alpha or "auto",
        "start": run.start or (),
        "overlays": view.overlays,
        "hidden": view.hidden,
    }


def with_settings(scene: Scene, changes: dict[str, Any]) -> Scene:
    """Change a scene's settings, which are in the form that a beat gives them."""
    if not changes:
        return scene
    settings = settings_of(scene) | changes
    if settings["alpha"] == "auto":
        settings["alpha"] = None
    if settings["start"] == ():
        settings["start"] = None
    return scene.with_changes(**settings)


def lines_of(text: str) -> list[str]:
    """Return the lines of a text that are not blank, without the spaces around them."""
    return [line.strip() for line in text.splitlines() if line.strip()]


class DeckSlide(Record, frozen=True):
    """A DeckSlide is one page of a PDF. All the slides of a deck share its bytes."""

    pdf: bytes
    index: int


PagePicture = bytes | DeckSlide  # The bytes are those of a PNG or a JPEG.


class LessonName(Record, frozen=True):
    """A LessonName says which lesson of a course a page is in. One with no title goes by the course's."""

    title: str = ""
    week: Annotated[int, Meta(ge=1, le=MOST_WEEKS)] = 1


class Page(Record, frozen=True):
    """A Page is a scene, the beats through which it is shown, and what is said about it."""

    scene: Scene
    beats: Annotated[tuple[Beat, ...], Meta(min_length=1)] = (Beat(),)
    cameras: tuple[Camera, ...] = ()
    heading: str = ""
    layout: Layout = Layout.PLOTS
    picture: PagePicture | None = None
    picture_words: str = ""  # They describe the picture to those who cannot see it, and are plain text.
    notes: str = ""  # Only the speaker sees these.
    controls: tuple[Control, ...] = ()  # The page is about these. With none, its scene tells.
    lesson: LessonName = LessonName()
    doubted: tuple[str, ...] = ()  # These texts were written for other data (see doubts.py).

    def __post_init__(self) -> None:
        if self.beats[0].changes:
            raise InputError(tr("The first beat cannot change a setting: put it in the page's scene."))

    @property
    def scenes(self) -> list[Scene]:
        """Return the page's own scene, and that of each beat which changes a setting."""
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
        """Return all that the page says, piece by piece."""
        found = [self.heading, self.notes]
        for beat in self.beats:
            found += [beat.question, beat.caption, *lines_of(beat.text), *lines_of(beat.answers)]
            found += [callout.label for callout in beat.callouts]
        return [text for text in found if text]

    @property
    def is_only_a_scene(self) -> bool:
        """Tell whether the page has nothing of a lesson: no words, no picture and only one beat."""
        has_more = self.texts or self.picture or self.beats[0].callouts or self.layout is not Layout.PLOTS
        return len(self.beats) == 1 and not has_more

    def scene_at(self, beat: int) -> Scene:
        """Return the scene with the changes of every beat up to this one."""
        changes: dict[str, Any] = {}
        for each in self.beats[: beat + 1]:
            changes |= each.changes
        return with_settings(self.scene, changes)

    def caption_at(self, beat: int) -> str:
        """Return the caption of this beat or, if it has none, of the last one before it that has."""
        return next((each.caption for each in reversed(self.beats[: beat + 1]) if each.caption), "")

    def with_beat(self, index: int, **changes: Any) -> Self:
        beats = list(self.beats)
        beats[index] = beats[index].but(**changes)
        return self.but(beats=tuple(beats))


class Lesson(Record, frozen=True):
    """A Lesson is pages in order. If they name several lessons, it is a whole course (see course.py)."""

    title: str = ""
    pages: tuple[Page, ...] = ()

    def with_page(self, index: int, page: Page) -> Self:
        return self.but(pages=(*self.pages[:index], page, *self.pages[index + 1 :]))


class Document(Record, frozen=True):
    """A Document is what a file holds: the scene being worked on, a lesson, or both."""

    own_scene: Page | None = None
    lesson: Lesson = Lesson()

    @property
    def pages(self) -> tuple[Page, ...]:
        """Return the lesson's pages or, if there are none, the scene as the only page."""
        if self.lesson.pages or self.own_scene is None:
            return self.lesson.pages
        return (self.own_scene,)
