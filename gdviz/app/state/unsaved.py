"""This module tells which parts of the user's work would be missed if the window were closed now."""

from gdviz.app.state.origin import Origin
from gdviz.core.costs.conventions import Cost
from gdviz.lessons.page import Document, Lesson
from gdviz.scene.classics import CLASSICS
from gdviz.scene.samples import FROM_PYTHON, is_sample
from gdviz.scene.scene import Scene


def is_lesson_unsaved(lesson: Lesson, origin: Origin) -> bool:
    """Tell whether the user's lesson has pages, and differs from what its origin holds."""
    if not lesson.pages:
        return False
    return origin.stored is None or origin.stored.lesson != lesson


def is_scene_unsaved(scene: Scene, origin: Origin, lesson: Lesson) -> bool:
    """Tell whether the user's own scene has work in it that is neither in its origin nor on a page."""
    if origin.stored and _has_a_new_title_alone(lesson, origin.stored):
        return True
    stored = origin.stored.own_scene if origin.stored else None
    if origin.file:  # Once there is a file, even a change to how the scene is shown counts.
        return stored is None or stored.scene != scene
    if stored and is_only_exploring(scene, stored.scene):
        return False
    if is_on_a_page(scene, lesson):
        return False
    return stored is None or _work_in(stored.scene) != _work_in(scene)


def is_on_a_page(scene: Scene, lesson: Lesson) -> bool:
    """Tell whether a page of the lesson shows all the work that is in this scene."""
    plotted = [page.scene for page in lesson.pages if page.layout.has_plots]
    return any(_work_in(other) == _work_in(scene) for other in plotted)


def is_only_exploring(scene: Scene, given: Scene | None = None) -> bool:
    """Tell whether the scene only tries settings, on data that is built in or that a script has given."""
    formula = scene.problem.typed_formula
    has_own_formula = formula is not None and formula not in CLASSICS
    if scene.runs.printout or has_own_formula:
        return False
    data = scene.last_fit.data
    is_from_script = given is not None and data is given.last_fit.data and data.name == FROM_PYTHON
    return is_sample(data) or is_from_script or len(data) == 0


def _has_a_new_title_alone(lesson: Lesson, stored: Document) -> bool:
    """Tell whether a title has been typed for a lesson with no pages, which is saved with the scene."""
    return not lesson.pages and lesson.title not in ("", stored.lesson.title)


def _work_in(scene: Scene) -> object:
    """Return a value to compare scenes by: what would be missed of one, as opposed to how it is shown."""
    fit = scene.last_fit.but(cost=Cost.HALF_MEAN, scale_y=False, query=None, chosen=())
    return fit, scene.problem.typed_formula, scene.runs.all, scene.runs.printout
