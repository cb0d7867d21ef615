"""A scene can be put into a course's conventions."""

from gdviz.edits.scalings import with_starting_lines
from gdviz.scene.course import Course
from gdviz.scene.scene import Scene


def with_course(scene: Scene, course: Course) -> Scene:
    """Follow a course's conventions, and keep the starting line.

    α stays as it was typed, since it was probably copied from that course.
    """
    changed = scene.with_changes(
        beta=course.beta,
        cost=course.cost,
        notation=course.notation,
        sample_std=course.sample_std,
        scale_y=course.scale_y and not scene.problem.classifies,
        in_epochs=course.in_epochs,
    )
    if course.scaling and scene.fit is not None:
        changed = changed.with_changes(scaling=course.scaling, default_scaling=False)
    return with_starting_lines(changed, of=scene)
