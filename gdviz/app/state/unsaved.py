"""Which parts of the user's work would be missed if the window were closed now."""

from gdviz.app.state.origin import Origin
from gdviz.lessons.page import Document, Layout, Lesson
from gdviz.scene.classics import CLASSICS
from gdviz.scene.samples import FROM_PYTHON, is_sample
from gdviz.scene.scene import Scene


def lesson_is_unsaved(lesson: Lesson, origin: Origin) -> bool:
    return bool(lesson.pages) and (origin.stored is None or origin.stored.lesson != lesson)


def scene_is_unsaved(scene: Scene, origin: Origin, lesson: Lesson) -> bool:
    """Whether the user's own scene has work in it that is neither in its origin nor on a lesson's page."""
    stored = origin.stored.own_scene if origin.stored else None
    if origin.stored and _has_a_new_title_alone(lesson, origin.stored):
        return True
    if origin.file:
        return stored is None or stored.scene != scene
    if stored and is_only_exploring(scene, stored.scene):
        return False
    return not (is_on_a_page(scene, lesson) or (stored and _work_in(stored.scene) == _work_in(scene)))


def is_on_a_page(scene: Scene, lesson: Lesson) -> bool:
    """Whether a page of the lesson shows all the work that is in this scene."""
    plotted = [page.scene for page in lesson.pages if page.layout is Layout.PLOTS]
    return any(_work_in(other) == _work_in(scene) for other in plotted)


def is_only_exploring(scene: Scene, given: Scene | None = None) -> bool:
    """Whether the scene only tries settings, on data that is built in or that a script has given."""
    if scene.printout or scene.function not in (None, *CLASSICS):
        return False
    is_from_script = given is not None and scene.data is given.data and scene.data.name == FROM_PYTHON
    return is_sample(scene.data) or is_from_script or not len(scene.data)


def _has_a_new_title_alone(lesson: Lesson, stored: Document) -> bool:
    """Whether a title has been typed for a lesson with no pages, which is saved with the scene."""
    return not lesson.pages and lesson.title not in ("", stored.lesson.title)


def _work_in(scene: Scene) -> object:
    """What would be missed of a scene, as opposed to how it is shown."""
    data = scene.data, scene.features, scene.target, scene.sample_std, scene.hold_out
    model = scene.intercept, scene.loss, scene.degree, scene.l2, scene.function
    return data, model, scene.runs, scene.printout
