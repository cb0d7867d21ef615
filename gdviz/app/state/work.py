"""The user's work as one immutable value. Saving, recovery, undo and every "discard?" look at it alone."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, Self

from gdviz.app.state.origin import Origin
from gdviz.app.state.unsaved import lesson_is_unsaved, scene_is_unsaved
from gdviz.core.data.dataset import Dataset
from gdviz.edits import checks, courses
from gdviz.files import built_in_lessons
from gdviz.lessons import conventions
from gdviz.lessons.page import Document, Lesson, Page
from gdviz.lessons.page_edits import carried, with_scene_at
from gdviz.scene.course import STANDARD, Course
from gdviz.scene.samples import is_sample
from gdviz.scene.scene import Scene


class Part(Enum):
    """The two parts of the user's work. Each is saved in a file of its own."""

    LESSON = auto()
    SCENE = auto()


@dataclass(frozen=True)
class Place:
    """A page of a lesson."""

    lesson: str | None  # the name of a built-in one; None for the user's own
    page: int = 0


@dataclass(frozen=True)
class Work:
    scene_origin: Origin
    own_scene: Page  # what is shown outside any lesson
    lesson_origin: Origin = field(default_factory=lambda: Origin(None))
    own_lesson: Lesson = field(default_factory=Lesson)
    # The page of a lesson that is shown in place of the user's own scene, and what they have made of it.
    place: Place | None = None
    beat: int = 0
    changed: Page | None = None
    what_if: bool = False  # whether that change was made in front of a class
    saved_copy: Scene | None = None  # of a built-in page, in the user's lesson
    course: Course = STANDARD  # the built-in lessons follow it

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    @property
    def document(self) -> Document:
        """All that can be saved. Turning a page never takes anything out of it."""
        return Document(self.own_scene, (self.with_page_kept() if self._change_counts else self).own_lesson)

    def document_of(self, part: Part) -> Document:
        """What the file of one part holds. Until the lesson has a page, its title goes with the scene."""
        lesson = self.document.lesson
        if part is Part.LESSON:
            return Document(lesson=lesson)
        return Document(self.own_scene, Lesson() if lesson.pages else lesson)

    def origin_of(self, part: Part) -> Origin:
        return self.lesson_origin if part is Part.LESSON else self.scene_origin

    @property
    def parts(self) -> list[Part]:
        """The parts that there are: always the scene, and the lesson if it has pages."""
        return [Part.LESSON, Part.SCENE] if self.document.lesson.pages else [Part.SCENE]

    @property
    def unsaved_parts(self) -> list[Part]:
        lesson = self.document.lesson
        is_unsaved = {
            Part.LESSON: lesson_is_unsaved(lesson, self.lesson_origin),
            Part.SCENE: scene_is_unsaved(self.own_scene.scene, self.scene_origin, lesson),
        }
        return [part for part in Part if is_unsaved[part]]

    @property
    def part_in_hand(self) -> Part:
        """What Save saves. That is the lesson, unless the scene is on screen and is work in its own right."""
        if Part.LESSON not in self.parts:
            return Part.SCENE
        scene_is_work = self.scene_origin.file is not None or Part.SCENE in self.unsaved_parts
        return Part.SCENE if self.place is None and scene_is_work else Part.LESSON

    @property
    def in_own_lesson(self) -> bool:
        return self.place is not None and self.place.lesson is None

    @property
    def lesson(self) -> Lesson:
        """The built-in lesson that is shown, or else the user's."""
        return self.built_in(self.place.lesson) if self.place and self.place.lesson else self.own_lesson

    def built_in(self, name: str) -> Lesson:
        return built_in_lessons.lesson_for(name, self.course.cost, self.course.notation)

    @property
    def page(self) -> Page:
        """The page on screen, as its lesson has it."""
        return self.lesson.pages[self.place.page] if self.place else self.own_scene

    @property
    def written(self) -> Scene | None:
        """What a what-if is compared with."""
        return self.page.scene_at(self.beat) if self.place else None

    @property
    def shown(self) -> Page:
        """The page on screen, with its change."""
        changed = self.changed
        if changed is None:
            return self.page
        return with_scene_at(self.page, self.beat, changed.scene).but(cameras=changed.cameras)

    @property
    def datasets(self) -> list[Dataset]:
        return [
            page.scene.last_fit.data
            for page in (self.own_scene, *self.own_lesson.pages, self.changed)
            if page
        ]

    def showing(self, view: Page) -> Self:
        """The work with this scene, step and zoom on screen."""
        if self.place is None:
            return self.but(own_scene=view)
        return self.but(changed=None if view.scene == self.written else view)

    def edited_to(self, view: Page, is_presenting: bool) -> Self:
        """Take in an edit on screen. Points added to a built-in page stay work, even before a class."""
        is_work_already = self._change_counts and not self.in_own_lesson
        return self.showing(view).but(what_if=is_presenting and not is_work_already)

    def in_course(self, course: Course) -> Self:
        cost, notation = course.cost, course.notation
        return self.but(
            course=course,
            own_scene=self.own_scene.but(
                scene=checks.checked_again(self.own_scene.scene, lambda own: courses.with_course(own, course))
            ),
            own_lesson=conventions.lesson_in(self.own_lesson, cost, notation),
            changed=self.changed and conventions.page_in(self.changed, cost, notation),
        )

    def turned_to(self, place: Place | None, beat: int = 0) -> Self:
        own_lesson = self.document.lesson
        return self.but(own_lesson=own_lesson, place=place, beat=beat, changed=None, saved_copy=None)

    def at_beat(self, beat: int) -> Self:
        """An author's change stays with the beat where it was made. A what-if goes along."""
        if self.in_own_lesson and not self.what_if:
            return self.with_page_kept().but(beat=beat)
        if self.changed is None:
            return self.but(beat=beat)
        scene = carried(self.changed.scene, self.page.scene_at(self.beat), self.page.scene_at(beat))
        return self.but(beat=beat).showing(self.changed.but(scene=scene))

    def with_page_kept(self) -> Self:
        """A page of the user's lesson takes its change. A changed built-in page joins that lesson."""
        if self.place is None or self.changed is None:
            return self
        if self.in_own_lesson:
            return self.but(own_lesson=self.own_lesson.with_page(self.place.page, self.shown), changed=None)
        scene, pages = self.changed.scene, self.own_lesson.pages
        if any(page.scene == scene for page in pages):
            return self
        earlier = [index for index, page in enumerate(pages) if page.scene == self.saved_copy]
        if earlier:
            updated = pages[earlier[0]].but(scene=scene, cameras=self.changed.cameras)
            return self.but(own_lesson=self.own_lesson.with_page(earlier[0], updated), saved_copy=scene)
        return self.but(
            own_lesson=self.own_lesson.but(pages=(*pages, self.changed.with_beat(0, callouts=()))),
            saved_copy=scene,
        )

    @property
    def _change_counts(self) -> bool:
        """Trying other settings on a built-in page, or in front of a class, is not work to be kept."""
        if self.changed is None:
            return False
        data = self.changed.scene.last_fit.data
        new_points = data != self.page.scene.last_fit.data and not is_sample(data)
        if self.in_own_lesson:
            return new_points or not self.what_if
        return new_points and not self.what_if
