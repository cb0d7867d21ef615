"""Which parts of the user's work would be missed if the window were closed now."""

from gdviz.app.state.origin import Origin
from gdviz.core.costs.conventions import Cost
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
    if scene.runs.printout or scene.problem.typed_formula not in (None, *CLASSICS):
        return False
    data = scene.last_fit.data
    is_from_script = given is not None and data is given.last_fit.data and data.name == FROM_PYTHON
    return is_sample(data) or is_from_script or not len(data)


def _has_a_new_title_alone(lesson: Lesson, stored: Document) -> bool:
    """Whether a title has been typed for a lesson with no pages, which is saved with the scene."""
    return not lesson.pages and lesson.title not in ("", stored.lesson.title)


def _work_in(scene: Scene) -> object:
    """What would be missed of a scene, as opposed to how it is shown."""
    fit = scene.last_fit.but(cost=Cost.HALF_MEAN, scale_y=False, query=None, chosen=())
    return fit, scene.problem.typed_formula, scene.runs.all, scene.runs.printout
