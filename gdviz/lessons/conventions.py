"""A lesson can be rewritten in another course's conventions, and still show the same paths."""

from gdviz.analysis.analysis import Analysis
from gdviz.core.costs.conventions import Cost
from gdviz.core.costs.losses import LOSSES
from gdviz.core.geometry.box import Box
from gdviz.core.methods.settings import Settings
from gdviz.core.runs.run import Run
from gdviz.lessons.page import Beat, Lesson, Page
from gdviz.scene.cameras import Camera
from gdviz.scene.view import Curve, Notation, PanelName


def lesson_in(lesson: Lesson, cost: Cost | None, notation: Notation | None) -> Lesson:
    return lesson.but(pages=tuple(page_in(page, cost, notation) for page in lesson.pages))


def page_in(page: Page, cost: Cost | None, notation: Notation | None) -> Page:
    """A page must show the same paths as before, or its caption would be false: α makes up for J."""
    page = _in_notation(page, notation or page.scene.view.notation)
    scene, fit = page.scene, page.scene.fit
    if fit is None or cost in (None, fit.cost):
        return page
    analysis, loss = Analysis(scene), LOSSES[fit.loss]
    m = analysis.examples.m

    def growth(rows: int) -> float:
        return (cost or fit.cost).weight(loss, rows) / fit.cost.weight(loss, rows)

    def same_path(run: Run) -> Settings:
        rows = run.batches.size if run.batches else m
        rule = run.settings.rule  # some rules take the same steps however J is scaled
        return run.settings.but(alpha=run.alpha / (1 if rule.adaptive or rule.second_order else growth(rows)))

    def same_beat(beat: Beat) -> Beat:
        return beat.but(alpha=beat.alpha * ratio) if isinstance(beat.alpha, float) else beat

    def same_view(camera: Camera) -> Camera:
        of_cost = camera.panel is PanelName.COST and scene.view.curve in (Curve.COST, Curve.EXCESS)
        box = camera.box
        factor = growth(m) if of_cost or camera.panel is PanelName.SLICE else 1.0
        return camera.but(box=Box(box.left, box.right, box.bottom * factor, box.top * factor))

    run, *pinned = map(same_path, analysis.runs[: len(scene.runs.all)])
    changed = scene.with_changes(cost=cost, current=run, pinned=tuple(pinned))
    ratio = (run.alpha or 0) / analysis.run.alpha
    beats = tuple(same_beat(beat) for beat in page.beats)
    return page.but(scene=changed, beats=beats, cameras=tuple(map(same_view, page.cameras)))


def _in_notation(page: Page, notation: Notation) -> Page:
    """A pair is written (θ₀, θ₁) but (w, b), and the map has its axes in the same order."""
    scene = page.scene
    usual = (1, 0) if scene.view.notation is Notation.WB else (0, 1)
    if (
        notation is scene.view.notation
        or scene.problem.typed_formula is not None
        or (scene.problem.size, scene.view.pair) != (2, usual)
    ):
        return page.but(scene=scene.with_view(notation=notation))

    def turned(camera: Camera) -> Camera:
        box = camera.box
        is_map = camera.panel in (PanelName.CONTOUR, PanelName.SURFACE, PanelName.SCALINGS)
        return camera.but(box=Box(box.bottom, box.top, box.left, box.right)) if is_map else camera

    return page.but(
        scene=scene.with_view(notation=notation, pair=usual[::-1]), cameras=tuple(map(turned, page.cameras))
    )
