"""The user's work is one immutable value. Saving, recovery, undo and every "discard?" look at it alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, Self

from gdviz.app.state.checked_scenes import checked_in_course
from gdviz.app.state.origin import Origin
from gdviz.app.state.unsaved import is_lesson_unsaved, is_scene_unsaved
from gdviz.core.data.dataset import Dataset
from gdviz.edits import courses
from gdviz.files import built_in_lessons
from gdviz.lessons import conventions
from gdviz.lessons.course import gap_after, with_pages_at
from gdviz.lessons.page import Document, Lesson, Page
from gdviz.lessons.page_edits import carried, with_scene_at
from gdviz.scene.course import STANDARD, Course
from gdviz.scene.samples import is_sample
from gdviz.scene.scene import Scene


class Part(Enum):
    """The user's work has two parts, and each is saved in a file of its own."""

    LESSON = auto()
    SCENE = auto()


@dataclass(frozen=True)
class Place:
    """A Place names one page of one lesson."""

    lesson: str | None  # This is the name of a built-in lesson, or None for the user's own.
    page: int = 0


PROOF = "why?"  # In a Place, this name stands for the proof that is being shown.


@dataclass(frozen=True)
class Detour:
    """A Detour is a proof that the user has asked for, with all that it takes to come back from it."""

    proof: Lesson
    step: int
    # These are the fields of the Work when the question was asked.
    place: Place | None
    beat: int
    changed: Page | None
    is_what_if: bool
    saved_copy: Scene | None


@dataclass(frozen=True)
class Work:
    """A Work is the user's own scene and their own lesson, with the page that they have turned to.

    A change to a lesson's page is held apart from that page at first, since it may only be a what-if.
    """

    scene_origin: Origin
    own_scene: Page  # This is shown outside any lesson.
    lesson_origin: Origin = field(default_factory=lambda: Origin(stored=None))
    own_lesson: Lesson = field(default_factory=Lesson)
    place: Place | None = None  # This page is shown. With None, the user's own scene is.
    beat: int = 0
    changed: Page | None = None  # This is what the user has made of the page, if they have changed it.
    is_what_if: bool = False  # This is true if that change was made in front of a class.
    saved_copy: Scene | None = None  # The changed built-in page joined the user's lesson with this scene.
    course: Course = STANDARD  # The built-in lessons follow its conventions.
    unchosen_alpha: float | None = None  # This α was left over from other data, or worked out by a check.
    detour: Detour | None = None
    # These built-in lessons have the user's table until the user leaves the course. Each is under its name.
    on_own_table: Mapping[str, Lesson] = field(default_factory=dict)
    kept_on_own_table: tuple[Lesson, ...] = ()  # Save has copied these of them into the user's course.

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    # These say what there is to save.

    @property
    def document(self) -> Document:
        """Return all that can be saved. Turning a page never takes anything out of it."""
        work = self.with_page_kept() if self._is_change_worth_keeping else self
        return Document(self.own_scene, work.own_lesson)

    def document_of(self, part: Part) -> Document:
        """Return what one part's file holds. Until the lesson has a page, its title goes with the scene."""
        lesson = self.document.lesson
        if part is Part.LESSON:
            return Document(lesson=lesson)
        return Document(self.own_scene, Lesson() if lesson.pages else lesson)

    def origin_of(self, part: Part) -> Origin:
        return self.lesson_origin if part is Part.LESSON else self.scene_origin

    @property
    def parts(self) -> list[Part]:
        """Return the parts that there are: always the scene, and the lesson if it has pages."""
        return [Part.LESSON, Part.SCENE] if self.document.lesson.pages else [Part.SCENE]

    @property
    def unsaved_parts(self) -> list[Part]:
        lesson = self.document.lesson
        is_unsaved = {
            Part.LESSON: is_lesson_unsaved(lesson, self.lesson_origin),
            Part.SCENE: is_scene_unsaved(self.own_scene.scene, self.scene_origin, lesson),
        }
        return [part for part in Part if is_unsaved[part]]

    @property
    def part_in_hand(self) -> Part:
        """Return what Save saves: the lesson, unless the scene is on screen and is work in its own right."""
        if Part.LESSON not in self.parts:
            return Part.SCENE
        scene_is_work = self.scene_origin.file is not None or Part.SCENE in self.unsaved_parts
        place = self.detour.place if self.detour else self.place
        return Part.SCENE if place is None and scene_is_work else Part.LESSON

    # These say what is on screen.

    @property
    def is_in_own_lesson(self) -> bool:
        return self.place is not None and self.place.lesson is None

    @property
    def is_on_own_table(self) -> bool:
        """Tell whether a built-in lesson is shown, on which the user has put their table."""
        return self.place is not None and self.place.lesson in self.on_own_table

    @property
    def lesson(self) -> Lesson:
        """Return the proof or the built-in lesson that is shown, or else the user's lesson."""
        if self.detour:
            return self.detour.proof
        if self.place and self.place.lesson:
            return self.built_in(self.place.lesson)
        return self.own_lesson

    def built_in(self, name: str) -> Lesson:
        """Return a built-in lesson, in the conventions of the user's course."""
        if name in self.on_own_table:
            return self.on_own_table[name]
        return built_in_lessons.lesson_for(name, self.course.cost, self.course.notation)

    @property
    def page(self) -> Page:
        """Return the page on screen as its lesson has it, without any change."""
        return self.lesson.pages[self.place.page] if self.place else self.own_scene

    @property
    def written(self) -> Scene | None:
        """Return the scene that the page's author wrote for this beat, with which a what-if is compared."""
        return self.page.scene_at(self.beat) if self.place else None

    @property
    def shown(self) -> Page:
        """Return the page on screen, with its change."""
        changed = self.changed
        if changed is None:
            return self.page
        return with_scene_at(self.page, self.beat, changed.scene).but(cameras=changed.cameras)

    @property
    def chosen_alpha(self) -> float | None:
        """Return the α on screen, if the user has set it for this data."""
        alpha = self._scene_on_screen.runs.current.alpha
        is_the_authors = self.written is not None and alpha == self.written.runs.current.alpha
        return None if is_the_authors or alpha == self.unchosen_alpha else alpha

    @property
    def datasets(self) -> list[Dataset]:
        """Return the data of each page that this work holds. Pages may share a data set."""
        pages = [self.own_scene, *self.own_lesson.pages]
        for lesson in self.on_own_table.values():
            pages += lesson.pages
        if self.changed:
            pages.append(self.changed)
        if self.detour and self.detour.changed:
            pages.append(self.detour.changed)
        return [page.scene.last_fit.data for page in pages]

    # These return another version of the work.

    def showing(self, view: Page) -> Self:
        """Return the work with this scene, step and zoom on screen."""
        if self.place is None:
            return self.but(own_scene=view)
        return self.but(changed=None if view.scene == self.written else view)

    def edited_to(self, view: Page, is_presenting: bool) -> Self:
        """Take in an edit on screen. Points added to a built-in page stay work, even before a class."""
        is_work_already = self._is_change_worth_keeping and not self.is_in_own_lesson
        edited = self.showing(view).but(is_what_if=is_presenting and not is_work_already)
        return edited._noting_any_check_since(self)

    def in_course(self, course: Course) -> Self:
        """Return the work with every scene and page in the conventions of a course, and checked in it."""
        if self.detour:  # The proof's words and numbers are those of the old conventions.
            return self.back_from_detour().in_course(course)
        cost, notation = course.cost, course.notation
        own = courses.with_course(self.own_scene.scene, course)
        own = checked_in_course(own, self.course, course, self.but(place=None, changed=None).chosen_alpha)
        changed = conventions.page_in(self.changed, cost, notation) if self.changed else None
        if changed and self._has_own_check_on_a_page:
            changed = changed.but(
                scene=checked_in_course(changed.scene, self.course, course, self.chosen_alpha)
            )
        work = self.but(
            course=course,
            own_scene=self.own_scene.but(scene=own),
            own_lesson=conventions.lesson_in(self.own_lesson, cost, notation),
            changed=changed,
            on_own_table={
                name: built_in_lessons.in_conventions(lesson, cost, notation)
                for name, lesson in self.on_own_table.items()
            },
        )
        return work._noting_any_check_since(self)

    def turned_to(self, place: Place | None, beat: int = 0) -> Self:
        """Turn to another page. A change that is worth keeping goes into the user's lesson first."""
        own_lesson = self.document.lesson
        detour = self.detour if place and place.lesson == PROOF else None
        return self.but(
            own_lesson=own_lesson,
            place=place,
            beat=beat,
            changed=None,
            saved_copy=None,
            detour=detour,
            on_own_table=self.on_own_table if place else {},
        )

    def on_detour_to(self, proof: Lesson, step: int) -> Self:
        """Turn to a proof, and remember what was on screen, with any what-if."""
        here = self.back_from_detour()
        if here._is_change_worth_keeping:
            here = here.with_page_kept()
        detour = Detour(proof, step, here.place, here.beat, here.changed, here.is_what_if, here.saved_copy)
        return here.turned_to(Place(PROOF)).but(detour=detour)

    def back_from_detour(self) -> Self:
        """Turn back to what was on screen before the proof, if one is shown."""
        if (detour := self.detour) is None:
            return self
        back = self.turned_to(detour.place, detour.beat)
        return back.but(changed=detour.changed, is_what_if=detour.is_what_if, saved_copy=detour.saved_copy)

    def at_beat(self, beat: int) -> Self:
        """Go to another beat. An author's change stays with its own beat, and a what-if goes along."""
        if self.is_in_own_lesson and not self.is_what_if:
            return self.with_page_kept().but(beat=beat)
        if self.changed is None:
            return self.but(beat=beat)
        scene = carried(self.changed.scene, self.page.scene_at(self.beat), self.page.scene_at(beat))
        return self.but(beat=beat).showing(self.changed.but(scene=scene))

    def restored(self) -> Self:
        """Drop the change to the page or, if there is none, the user's table from a built-in lesson."""
        if self.place and self.is_on_own_table and self.changed is None:
            others = {name: lesson for name, lesson in self.on_own_table.items() if name != self.place.lesson}
            return self.but(on_own_table=others)
        return self.but(changed=None)

    def with_page_kept(self) -> Self:
        """Write the change into its page. A changed built-in page joins the user's lesson instead."""
        if self.place is None or self.changed is None:
            return self
        if self.is_in_own_lesson:
            return self.but(own_lesson=self.own_lesson.with_page(self.place.page, self.shown), changed=None)
        return self._with_copy_of(self.changed)

    def _noting_any_check_since(self, before: "Work") -> Self:
        """Note the α on screen as not chosen, if a check has just put it there."""
        runs, earlier = self._scene_on_screen.runs, before._scene_on_screen.runs
        is_checked_anew = runs.printout is not None and runs.printout != earlier.printout
        if is_checked_anew and runs.current.alpha != before.chosen_alpha:
            return self.but(unchosen_alpha=runs.current.alpha)
        return self

    @property
    def _scene_on_screen(self) -> Scene:
        return self.changed.scene if self.changed else self.written or self.own_scene.scene

    @property
    def _has_own_check_on_a_page(self) -> bool:
        """Tell whether a lesson's page is shown with a printout that its author did not put there."""
        return self.written is not None and self._scene_on_screen.runs.printout != self.written.runs.printout

    def _with_copy_of(self, changed: Page) -> Self:
        """Put a changed built-in page in the user's lesson, in place of any earlier copy of it."""
        lesson, scene = self.own_lesson, changed.scene
        if any(page.scene == scene for page in lesson.pages):
            return self
        for index, page in enumerate(lesson.pages):
            if page.scene == self.saved_copy:
                updated = page.but(scene=scene, cameras=changed.cameras)
                return self.but(own_lesson=lesson.with_page(index, updated), saved_copy=scene)
        added = changed.with_beat(0, callouts=())
        return self.but(own_lesson=with_pages_at(lesson, [added], gap_after(lesson)).course, saved_copy=scene)

    @property
    def _is_change_worth_keeping(self) -> bool:
        """Tell whether the change is work. Trying settings on a built-in page, or before a class, is not."""
        if self.changed is None:
            return False
        data = self.changed.scene.last_fit.data
        has_new_points = data != self.page.scene.last_fit.data and not is_sample(data)
        if self.is_in_own_lesson:
            return has_new_points or not self.is_what_if
        return has_new_points and not self.is_what_if
