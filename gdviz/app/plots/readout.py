"""The line under the panels: the step, θ, J and the verdict."""

import math
from enum import IntEnum

from PySide6.QtCore import QRectF

from gdviz.analysis.worked_step import WorkedStep
from gdviz.app.state.workspace import Workspace
from gdviz.core.runs.run import Run
from gdviz.i18n import tr
from gdviz.render.canvas.lettering import RIGHT, Lettering
from gdviz.render.theme.style import Theme
from gdviz.scene.view import Hidden, Overlay, PanelName
from gdviz.text import verdicts
from gdviz.text.names import Names
from gdviz.text.numbers import count, number


class Item(IntEnum):
    """These are the places of the readout's items, from the left. The verdict follows them."""

    STEP = 0
    THETA = 1
    ORIGINAL_THETA = 2
    COST = 3
    HELD_OUT_COST = 4


def readout_items(workspace: Workspace, most: int = 1_000) -> list[str]:
    """Step, θ, θ in original units, J and the held-out J, where each applies. A vector has `most` values."""
    now, scene, names = workspace.playhead.now[0], workspace.scene, Names.of(workspace.scene)
    original = names.vector(now.run.objective.to_original(now.theta), most=most)
    model = f"{names.h}{names.y_prime} = {names.score},  " if scene.problem.size > 2 else ""
    in_epochs = ""
    if scene.runs.in_epochs and (batches := now.run.batches):
        in_epochs = tr("Epoch {epoch}", epoch=number(now.step / batches.per_epoch)) + ",  "
    return [
        tr("Step {step}", step=count(now.step)),
        f"{in_epochs}{model}{names.theta} = {names.vector(now.theta, most=most)}",
        tr("original units {theta}", theta=original) if scene.is_scaled else "",
        cost_in_brief(now) if workspace.is_on_a_page else f"J = {number(now.cost, 5)}",
        _held_out_cost(workspace, now),
    ]


def _held_out_cost(workspace: Workspace, now: WorkedStep) -> str:
    """The held-out J. Where J is a sum or has a penalty, it comes with a comparable training J."""
    scene, held_out = workspace.scene, workspace.analysis.held_out
    if held_out is None:
        return ""
    held = number(float(held_out.value(now.theta)))
    if not (scene.problem.compares_per_row or scene.last_fit.l2):
        return tr("held out {cost}", cost=held)
    if not scene.problem.is_penalised:
        words = tr("per row: training {training}, held out {held}")
    elif scene.problem.compares_per_row:
        words = tr("per row, no penalty: training {training}, held out {held}")
    else:
        words = tr("no penalty: training {training}, held out {held}")
    training = number(float(now.run.objective.unpenalised_per_row.value(now.theta)))
    return words.format(training=training, held=held)


def readout_shown(workspace: Workspace, most: int) -> list[str]:
    """Those items and the verdict, each empty where the page keeps it back."""
    scene, run = workspace.scene, workspace.analysis.run
    descends = scene.shows_descent
    items, verdict = [""] * len(Item), ""
    if (
        scene.view.hides(Hidden.READOUT)
        or workspace.analysis.empty
        or not (descends or scene.view.shows(Overlay.LINE))
    ):
        return [*items, verdict]
    if scene.visible_panels == (PanelName.SCALINGS,):  # its three runs are not the current one
        items[Item.STEP] = readout_items(workspace, most)[Item.STEP]
        return [*items, verdict]
    if descends and workspace.playhead.shows_outcome_of(run):
        verdict = verdicts.sentence_so_far(run, workspace.playhead.step)
    return [*readout_items(workspace, most), verdict]


class Readout:
    """Its columns only widen between edits, so that the numbers stay in place while playing."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.reset()

    def reset(self) -> None:
        self._widths = [0.0] * len(Item)

    def write(self, lettering: Lettering, rect: QRectF, with_step: bool) -> None:
        workspace, gap = self._workspace, 1.2 * lettering.em
        y, run = rect.center().y(), workspace.analysis.run
        if workspace.analysis.empty:
            lettering.text(tr("No points yet"), (rect.left(), y), lettering.theme.muted)
            return
        *items, verdict = readout_shown(workspace, most=4 if rect.width() > 85 * lettering.em else 3)
        measured = (
            lettering.measure(text, bold=i == Item.STEP) + gap if text else 0.0
            for i, text in enumerate(items)
        )
        self._widths = list(map(max, self._widths, measured))
        widths = [self._widths[0] if with_step else 0.0, *self._widths[1:]]
        needed = lettering.measure(verdict, bold=True)
        smallest = 1.0 if lettering.style.presenting else 0.85
        for dispensable in (Item.ORIGINAL_THETA, Item.THETA, Item.HELD_OUT_COST):
            if (sum(widths) + needed) * smallest > rect.width():
                widths[dispensable] = 0.0
        share = max(
            min(rect.width() / (sum(widths) + needed + 1), 1.0), 1.0 if lettering.style.presenting else 0.7
        )
        size = math.floor(lettering.em * share) / lettering.em
        x = rect.left()
        for index, (text, width) in enumerate(zip(items, widths, strict=True)):
            if width:
                colour = lettering.theme.muted if index == Item.ORIGINAL_THETA else lettering.theme.ink
                lettering.text(text, (x, y), colour, size=size, bold=index == Item.STEP)
                x += width * size
        colour = _verdict_colour(lettering.theme, run)
        lettering.text(
            verdict, (rect.right(), y), colour, RIGHT, size=size, bold=True, room=rect.right() - x + 1
        )


def cost_in_brief(now: WorkedStep) -> str:
    """A class need not read J = 3.3274×10⁻⁷ when a line fits exactly."""
    negligible = 0 < now.cost < 1e-4 * min(now.run.cost(0), 1.0)
    return "J ≈ 0" if negligible else f"J = {number(now.cost)}"


def _verdict_colour(theme: Theme, run: Run) -> str:
    if run.diverging:
        return theme.bad
    return theme.good if run.ready and run.converges_at is not None else theme.muted
