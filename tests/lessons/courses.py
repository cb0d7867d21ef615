"""A course is spelled with a letter for each page, so that a test can show it whole."""

from gdviz.lessons.course import lessons_in
from gdviz.lessons.page import Lesson, LessonName, Page
from gdviz.scene.samples import sample_scene

SCENE = sample_scene()


def course_of(spelled, title="ML"):
    """Make a course from text such as "A1:abc B2:d", which has a letter for each page."""
    pages = []
    for lesson in spelled.split():
        name, letters = lesson.split(":")
        pages += [
            Page(SCENE, heading=letter, lesson=LessonName(name[:-1], int(name[-1]))) for letter in letters
        ]
    return Lesson(title, tuple(pages))


def spelled(made):
    return " ".join(
        f"{name.title}{name.week}:{''.join(made.pages[index].heading for index in pages)}"
        for name, pages in lessons_in(made)
    )
