"""The settings that data opens with, and the way back to them."""

from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import Settings
from gdviz.edits import edits, models
from gdviz.edits.courses import with_course
from gdviz.scene.course import Course
from gdviz.scene.generators import RECIPES
from gdviz.scene.samples import SAMPLES, sample_scene
from gdviz.scene.scene import Scene


def unscaled_if_alpha_or_start_given(scene: Scene) -> Scene:
    """Leave the data as it is, if the user gave an α or a start and asked for no scaling.

    Such numbers come from a course or a program, and most of those do not scale.
    """
    is_given = scene.run.alpha is not None or scene.run.start is not None
    return scene.with_run(scaling=Scaling.NONE) if is_given and scene.default_scaling else scene


def started_over(scene: Scene, course: Course) -> Scene:
    """Bring back the run and the model that this data, landscape or function opens with.

    The data, its columns, the panels and the conventions stay.
    """
    run = Settings(scaling=scene.run.scaling, beta=course.beta)
    plain = edits.without_pinned(scene).but(run=run, run_for=None)
    if scene.landscape:
        return models.with_landscape(plain, scene.landscape)
    if scene.function is not None:
        return models.with_function(plain, scene.function)
    conventions = Course.of(scene).but(scaling=course.scaling, beta=course.beta)
    opening = with_course(_as_opened(scene), conventions)
    model = models.with_degree(models.with_loss(plain, opening.loss), opening.degree)
    return model.but(
        run=opening.run, default_scaling=opening.default_scaling, intercept=True, l2=0.0, hold_out=0.0
    )


def _as_opened(scene: Scene) -> Scene:
    """Return the scene's data and columns with their first settings, before any course's conventions.

    Built-in and generated data have settings of their own, which suit only the columns that they open with.
    """
    data, columns = scene.data, (scene.features, scene.target)
    if data.name in SAMPLES:
        sample = sample_scene(data.name)
        if columns == (sample.features, sample.target):
            return sample.but(data=data)
    for recipe in RECIPES:
        if data.name == recipe.name and columns == (data.names[:-1], data.names[-1]):
            return Scene(data, *columns, default_scaling=True, **recipe.model)
    return Scene(data, *columns, loss=scene.loss if scene.classifies else "squared", default_scaling=True)
