"""Each map of the scalings panel shows the oracle's descent from the same line, under its own scaling."""

import numpy as np
import pytest

from gdviz.core.data.scaling import Scaling
from gdviz.core.geometry.box import Box
from gdviz.marks.runs import Head, PathAhead, PathSoFar, Start
from gdviz.marks.shapes import Contours, Points
from gdviz.reports.scaling_words import SCALING_TITLES
from gdviz.scene.cameras import Camera
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import Hidden, PanelName
from tests import oracle
from tests.panels.frames import Case, Shown, close_to, each_case, frame_of

LINE = Case(0, loss="squared", n=1, degree=1, step=3)


def maps_of(case):
    """Yield what each of the three maps shows, with the oracle's rows under its scaling."""
    frame = case.shown("scalings").frame
    for part, scaling in enumerate(["none", "mean" if case.scaling == "mean" else "minmax", "zscore"]):
        shown = Shown("scalings", frame, part)
        assert shown.plots[part].title == SCALING_TITLES[Scaling(scaling)]
        yield shown, oracle.design(oracle.terms(case.training_x, case.degree), scaling, case.sample_std)


def facts_of(shown):
    return {fact.name: fact.value for fact in shown.plots[shown.room.part].facts}


@each_case(14, degree=1)
def test_each_map_has_plain_descent_from_the_same_line(case):
    pair = list(case.pair)
    for shown, rows in maps_of(case):
        alpha, start = float(facts_of(shown)["good α"]), np.linalg.lstsq(rows, case.rows @ case.start)[0]
        how = {"loss": case.loss, "l2": case.l2, "cost": case.cost}
        path = [oracle.descend(rows, case.training_y, start, alpha, step, **how)[pair] for step in range(10)]
        assert shown.one(Start).point == close_to(path[0])
        assert shown.one(Head).point == close_to(path[case.step])
        assert shown.one(PathAhead).route.points[:3] == close_to(path[:3])
        so_far = [mark.then[-1] for mark in shown.all(PathSoFar)]
        assert np.array(so_far) == close_to([path[case.step]] if case.step else [])


@each_case(8, loss="squared", degree=1)
def test_each_map_has_its_own_minimum_contours_and_condition(case):
    pair = list(case.pair)
    for shown, rows in maps_of(case):
        best = oracle.best_fit(rows, case.training_y, case.l2)
        assert shown.one(Points, symbol="star").points == close_to(best[pair], 1e-6)
        curvatures = np.linalg.eigvalsh(rows.T @ rows + np.diag([0] + [case.l2] * (case.size - 1)))
        condition = float(facts_of(shown)["condition"].replace(",", ""))
        assert condition == pytest.approx(curvatures[-1] / curvatures[0], rel=6e-3)
        innermost = shown.one(Contours).contours[-1]
        on_contour = best.copy()
        on_contour[pair] = min(innermost.outlines[0], key=lambda point: np.abs(point - best[pair]).max())
        cost = oracle.cost(rows, case.training_y, on_contour, case.cost, l2=case.l2)
        assert cost == pytest.approx(innermost.level, rel=1e-6)
        assert f"{shown.plots[shown.room.part].title}: {facts_of(shown)['steps needed']}" in shown.description


def test_each_map_has_a_camera_of_its_own():
    usual, box = LINE.shown("scalings"), Box(0, 1, 2, 5)
    assert all(plot.equal_units for plot in usual.plots) and "equal units" in usual.heading.title
    stretched = LINE.shown("scalings", cameras=(Camera(PanelName.SCALINGS, box, stretched=True, part=1),))
    assert [plot.box for plot in stretched.plots] == [usual.plots[0].box, box, usual.plots[2].box]
    assert [plot.equal_units for plot in stretched.plots] == [True, False, True]
    assert "equal units" not in stretched.heading.title


def test_a_page_can_hide_the_minima_and_the_paths_ahead():
    shown = LINE.shown("scalings", LINE.scene.with_view(hidden=(Hidden.FUTURE, Hidden.MINIMUM)))
    assert [type(mark) for mark in shown.still + shown.moving] == [Contours, PathSoFar, Start, Head]


def test_the_unscaled_map_names_the_unit_of_its_feature():
    scene = sample_scene("houses").with_view(panels=(PanelName.SCALINGS,))
    assert Shown("scalings", frame_of(scene)).plots[0].title == "Unscaled, in ft²"
