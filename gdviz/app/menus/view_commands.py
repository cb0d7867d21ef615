"""The commands that choose the panels, and what they show."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from gdviz.analysis import curves, framing
from gdviz.analysis.analysis import Analysis
from gdviz.app.panels import PANELS
from gdviz.app.playback.player import Player
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.commands import Command, Entry, Submenu, Table
from gdviz.core.geometry.box import Box
from gdviz.edits.panels import with_overlay, with_panel, with_panel_for, with_worksheet
from gdviz.i18n import phrase, tr
from gdviz.scene.cameras import FROM_ABOVE, Angles, Camera
from gdviz.scene.scene import Scene
from gdviz.scene.view import Curve, Hidden, Overlay, PanelName, Swept
from gdviz.text.names import Names

OVERLAY_TITLES = {
    Overlay.LINE: phrase("Current line"),
    Overlay.RESIDUALS: phrase("Residuals"),
    Overlay.SQUARES: phrase("Residual squares"),
    Overlay.BEST_FIT: phrase("Best fit"),
    Overlay.PREDICTION: phrase("Prediction marker"),
    Overlay.PATH: phrase("Path of descent"),
    Overlay.BASINS: phrase("Colour each start by its minimum"),
}
HIDDEN_TITLES = {
    Hidden.MINIMUM: phrase("The minimum ★"),
    Hidden.FUTURE: phrase("The path to come, and the verdict"),
    Hidden.READOUT: phrase("The numbers at the bottom"),
    Hidden.GRADIENT: phrase("The gradient and its arrows"),
    Hidden.HEADINGS: phrase("The titles and equations above the plots"),
    Hidden.NAMES: phrase("The names of the runs"),
}


def view_commands(workspace: Workspace, player: Player) -> Table:
    def switch(text: str, field: str, is_on: Callable[[], bool], **rest: Any) -> Command:
        return Command(text, lambda: workspace.set(**{field: not is_on()}), checked=is_on, **rest)

    def equal_units() -> bool:
        camera = workspace.viewpoints.camera(PanelName.CONTOUR) or workspace.viewpoints.camera(
            PanelName.SURFACE
        )
        return framing.has_equal_units(workspace.scene, camera or Camera(PanelName.CONTOUR, Box(0, 1, 0, 1)))

    def toggle_equal_units() -> None:
        workspace.set(equal_units=not equal_units())
        workspace.viewpoints.reset(PanelName.CONTOUR, PanelName.SURFACE)  # they may have been stretched

    return {
        "panels": Submenu(tr("Panels"), lambda: [f"panel-{name}" for name in PANELS], changing=False),
        "overlays": Submenu(tr("Overlays"), lambda: [f"overlay-{each}" for each in Overlay], changing=False),
        "hidden": Submenu(tr("Hide"), lambda: [f"hide-{thing}" for thing in Hidden], changing=False),
        **{f"hide-{thing}": _hide_command(workspace, thing) for thing in Hidden},
        **{f"panel-{name}": _panel_command(workspace, name) for name in PANELS},
        **{f"overlay-{overlay}": _overlay_command(workspace, overlay) for overlay in Overlay},
        **{
            f"curve-{curve}": _choice(workspace, tr(curves.CURVE_TITLES[curve]), "curve", curve)
            for curve in Curve
        },
        "worksheet": Command(
            tr("Worksheet"),
            lambda: workspace.edit(
                lambda shown: with_worksheet(shown.scene, not shown.scene.shows_panel(PanelName.WORKSHEET))
            ),
            "K",
            lambda: workspace.scene.shows_panel(PanelName.WORKSHEET),
            lambda: workspace.scene.fit is not None,
        ),
        "overfitting": _in_place_of_the_step(workspace, PanelName.SWEEP),
        "normal-equation": _in_place_of_the_step(workspace, PanelName.NORMAL),
        "sweep-degree": _choice(workspace, tr("Degree"), "swept", Swept.DEGREE),
        "sweep-l2": _choice(workspace, "λ", "swept", Swept.L2),
        "from-above": Command(
            tr("View the surface from above"),
            lambda: player.turn(Angles() if player.turning_to == FROM_ABOVE else FROM_ABOVE),
            "T",
            lambda: player.turning_to == FROM_ABOVE,
            lambda: workspace.scene.shows_panel(PanelName.SURFACE),
            short=tr("Top"),
        ),
        "equal-units": Command(tr("Equal units on both axes"), toggle_equal_units, checked=equal_units),
        "log-values": switch(
            tr("Logarithmic values"),
            "log_values",
            lambda: curves.uses_log_values(workspace.analysis),
            enabled=lambda: not curves.may_be_negative(workspace.analysis),
            short=tr("Log"),
        ),
        "log-steps": switch(
            tr("Logarithmic steps"), "log_steps", lambda: curves.uses_log_steps(workspace.analysis)
        ),
        "against-rows": switch(
            tr("Against rows seen"),
            "against_rows",
            lambda: workspace.scene.view.against_rows,
            enabled=lambda: workspace.scene.fit is not None,
        ),
        "pair": Submenu(
            tr("Parameters on the axes"), lambda: _pairs(workspace), lambda: workspace.scene.problem.size > 2
        ),
        "along": Submenu(
            tr("Slice along"),
            lambda: [
                _choice(workspace, Names.of(workspace.scene).parameter(j), "along", j)
                for j in np.flatnonzero(workspace.analysis.objective.free).tolist()
            ],
        ),
    }


def _choice(workspace: Workspace, text: str, field: str, value: object) -> Command:
    return Command(
        text,
        lambda: workspace.set(**{field: value}),
        checked=lambda: workspace.scene.value_of(field) == value,
    )


def _pairs(workspace: Workspace) -> Iterator[Entry]:
    def on_axis(axis: int) -> Iterator[Entry]:
        pair = workspace.scene.view.pair
        for j in range(workspace.scene.problem.size):
            other = pair[1 - axis] if j != pair[1 - axis] else pair[axis]
            yield _choice(
                workspace, Names.of(workspace.scene).parameter(j), "pair", (other, j) if axis else (j, other)
            )

    yield Submenu(tr("Across"), lambda: on_axis(0))
    yield Submenu(tr("Up"), lambda: on_axis(1))


def _panel_command(workspace: Workspace, name: PanelName) -> Command:
    return Command(
        tr(PANELS[name].menu_title),
        lambda: workspace.edit(
            lambda shown: with_panel(shown.scene, name, not shown.scene.shows_panel(name))
        ),
        checked=lambda: workspace.scene.shows_panel(name),
        enabled=lambda: workspace.scene.offers(name),
    )


def _in_place_of_the_step(workspace: Workspace, panel: PanelName) -> Command:
    def toggle(shown: Analysis) -> Scene:
        scene, standing_in = shown.scene, (PanelName.STEP, PanelName.SWEEP, PanelName.NORMAL)
        if scene.shows_panel(panel):
            return with_panel_for(scene, panel, PanelName.STEP)
        old = next(
            (name for name in standing_in if name in scene.view.panels and name is not panel), PanelName.STEP
        )
        return with_panel_for(scene, old, panel)

    return replace(_panel_command(workspace, panel), run=lambda: workspace.edit(toggle))


def _hide_command(workspace: Workspace, thing: Hidden) -> Command:
    def toggle() -> None:
        hides = workspace.scene.view.hides
        workspace.set(hidden=tuple(each for each in Hidden if hides(each) != (each is thing)))

    return Command(tr(HIDDEN_TITLES[thing]), toggle, checked=lambda: workspace.scene.view.hides(thing))


def _overlay_command(workspace: Workspace, overlay: Overlay) -> Command:
    def applies() -> bool:
        scene = workspace.scene
        if overlay is Overlay.PATH:
            return True
        fit = scene.fit
        if overlay is Overlay.BASINS:
            return fit is None and scene.problem.size > 1
        if fit is None:
            return False
        needs = {
            Overlay.RESIDUALS: not fit.maps_classes,
            Overlay.SQUARES: fit.squares_errors,
            Overlay.PREDICTION: len(fit.features) == 1,
        }
        return needs.get(overlay, fit.plots_examples)

    return Command(
        tr(OVERLAY_TITLES[overlay]),
        lambda: workspace.edit(
            lambda shown: with_overlay(shown.scene, overlay, not shown.scene.view.shows(overlay))
        ),
        checked=lambda: workspace.scene.view.shows(overlay),
        enabled=applies,
    )
