"""The contour panel's marks are held against the oracle."""

import numpy as np
import pytest

from gdviz.analysis.frame import Glide, Pointed
from gdviz.core.geometry.box import Box
from gdviz.edits.functions import with_function, with_landscape
from gdviz.marks.gestures import Answer, Cursor
from gdviz.marks.labels import Annotation, ContourLabels, Footnotes, Label, Tip
from gdviz.marks.looks import ACCENT, CURRENT, GHOST, INK, MUTED
from gdviz.marks.runs import EdgeArrow, Head, NamesReached, PathAhead, PathSoFar, PlacesForNames, Start
from gdviz.marks.shapes import Arrow, Contours, Line, Points, Region, Rings
from gdviz.scene.cameras import Camera
from gdviz.scene.runs import SlipName
from gdviz.scene.teaching import Callout, Phase, Quiz, Thing
from gdviz.scene.view import Hidden, Overlay, PanelName
from gdviz.text.numbers import cost_text, number
from tests import oracle
from tests.panels.frames import Case, Shown, close_to, each_case, frame_of, spot

PLAIN = {"loss": "squared", "method": "gd", "batch_size": None, "n": 1, "degree": 1}
WIDE = (Camera(PanelName.CONTOUR, Box(-9, 9, -8, 8)),)


def on_map(case, theta):
    return np.asarray(theta)[..., list(case.pair)]


def path_of(mark):
    return np.vstack([mark.route.points[mark.route.steps < mark.before], mark.then])


@each_case(40)
def test_the_path_goes_through_the_oracles_steps(case):
    shown = case.shown("contour")
    thetas = on_map(case, [case.theta(step) for step in range(case.step + 1)])
    assert shown.one(Start).point == close_to(thetas[0])
    assert shown.one(Head).point == close_to(thetas[-1])
    assert [path_of(mark) for mark in shown.all(PathSoFar)] == [close_to(thetas)] * (case.step > 0)
    ahead = shown.one(PathAhead).route
    assert ahead.points[:3] == close_to(on_map(case, [case.theta(step) for step in ahead.steps[:3]]))
    assert ahead.is_noisy == (case.batch_size is not None)
    assert number(case.j(case.theta())) in shown.description


@each_case(12, loss="squared", m=14)
def test_each_contour_has_its_level_of_j_and_the_star_is_the_best_fit(case):
    shown, best = case.shown("contour"), oracle.best_fit(case.rows, case.training_y, case.l2)
    assert shown.one(Points, symbol="star").points == close_to([on_map(case, best)])
    assert shown.one(Label, text="minimum").places == close_to(on_map(case, best))
    checked = 0
    for contour in shown.one(Contours).contours:
        for point in filter(shown.room.holds, np.vstack(contour.outlines)[::7]):
            theta = best.copy()
            theta[list(case.pair)] = point
            assert case.j(theta) == pytest.approx(contour.level, rel=1e-6)
            checked += 1
    assert checked > 10


@each_case(20, batch_size=None, l2=0.7)
def test_the_arrows_are_the_gradient_and_the_move(case):
    here, following = on_map(case, case.theta()), on_map(case, case.theta(case.step + 1))
    gradient = on_map(case, case.gradient(case.theta()))
    reach = 3 * np.abs(following - here).max()
    camera = Camera(PanelName.CONTOUR, Box.centred(here, np.array([reach, 0.9 * reach])))
    shown = case.shown("contour", phase=Phase.TIMES_ALPHA, cameras=(camera,))
    move, uphill = shown.one(Arrow, colour=INK), shown.one(Arrow, colour=MUTED)
    assert [move.tail, move.tip, uphill.tail] == [close_to(here), close_to(following), close_to(here)]
    drawn = uphill.tip - uphill.tail
    assert drawn / np.linalg.norm(drawn) == close_to(gradient / np.linalg.norm(gradient), 1e-5)
    assert shown.room.holds(uphill.tip) and not shown.room.holds(here + gradient)
    edge = shown.one(Line, colour=MUTED).points[1]
    assert np.abs((edge - here) / shown.room.box.size).max() == pytest.approx(0.5)
    name = "−α∇J" if case.method == "gd" else "move"
    assert shown.one(Label, text=name).places == close_to([(here + following) / 2, following, here])
    assert shown.one(Label, text="∇J: uphill, and off the map").places[0] == close_to(uphill.tip)


@each_case(12, method="gd", batch_size=None, l2=0.7)
def test_the_move_is_drawn_alpha_times_as_long_as_the_gradient(case):
    here, gradient = on_map(case, case.theta()), on_map(case, case.gradient(case.theta()))

    def seen_from(distance):
        camera = Camera(PanelName.CONTOUR, Box.centred(here, np.full(2, distance * np.abs(gradient).max())))
        return case.shown(
            "contour", room={"width": 1e4, "height": 1e4}, phase=Phase.TIMES_ALPHA, cameras=(camera,)
        )

    shown = seen_from(3)
    move, uphill = shown.one(Arrow, colour=INK), shown.one(Arrow, colour=MUTED)
    assert uphill.tip - uphill.tail == close_to(gradient, 1e-5) and shown.all(Label, text="∇J: uphill")
    assert move.tip - move.tail == close_to(-case.alpha * (uphill.tip - uphill.tail), 1e-5)
    afar = seen_from(1e6)
    assert not afar.all(Arrow) and afar.all(Label, text="∇J is too short to see")


@each_case(30, m=14)
def test_rings_have_numbers_only_if_they_give_the_runs_own_j(case):
    shown = case.shown("contour")
    assert bool(shown.all(ContourLabels)) == (case.size == 2)
    assert any("move too" in line for line in shown.one(Footnotes).lines) == (case.size > 2)


def test_a_run_that_keeps_to_the_plane_keeps_the_numbers():
    case = Case(2, **PLAIN | {"n": 2, "scaling": "zscore", "m": 14})
    case.pair, case.start[0] = (1, 2), case.training_y.mean()
    assert case.shown("contour").all(ContourLabels)
    case.pair, case.start[2] = (0, 1), oracle.best_fit(case.rows, case.training_y, case.l2)[2]
    assert not case.shown("contour").all(ContourLabels)  # It starts on this plane, but leaves it.


@pytest.mark.parametrize(
    ("moment", "arrows"),
    [
        ({}, {INK}),
        ({"phase": Phase.ERRORS}, set()),
        ({"phase": Phase.GRADIENT}, {MUTED}),
        ({"phase": Phase.MOVE}, {INK}),
        ({"quiz": Quiz.ASK}, set()),
        ({"quiz": Quiz.REVEAL}, {INK, MUTED}),
        ({"glide": Glide([np.zeros(2)], None, 0.5)}, set()),
    ],
)
def test_each_arrow_comes_in_its_phase(moment, arrows):
    shown = Case(1, step=0, **PLAIN).shown("contour", **moment)
    assert {arrow.colour for arrow in shown.all(Arrow)} == arrows
    lands = moment.get("phase") is Phase.MOVE or moment.get("quiz") is Quiz.REVEAL
    assert bool(shown.all(Label, text="next step")) == bool(shown.all(Rings)) == lands
    assert bool(shown.all(PathAhead)) == (moment.get("quiz") is not Quiz.ASK)


def test_a_sequential_move_is_not_called_minus_alpha_times_the_gradient():
    shown = Case(1, step=0, update="sequential", **PLAIN).shown("contour")
    assert shown.all(Label, text="move") and not shown.all(Label, text="−α∇J")


@each_case(6, **PLAIN | {"l2": 0.7, "m": 14})
def test_the_path_of_minima_runs_from_no_penalty_to_a_large_one(case):
    shown = case.shown("contour", cameras=(Camera(PanelName.CONTOUR, Box(-50, 50, -50, 50)),))
    unpenalised = oracle.best_fit(case.rows, case.training_y)
    flat = oracle.best_fit(case.rows, case.training_y, 1e12)
    assert shown.one(Label, text="λ = 0").places == close_to(on_map(case, unpenalised))
    to_go = shown.one(Label, text="large λ").places - on_map(case, flat)
    assert np.linalg.norm(to_go) < 0.2 * np.linalg.norm(unpenalised - flat)
    assert shown.one(Line, dashed=True).points[0] == close_to(on_map(case, unpenalised))


@each_case(6, **PLAIN)
def test_a_guess_is_joined_to_where_the_step_lands(case):
    guess, landing = (0.25, -0.5), on_map(case, case.theta(case.step + 1))
    asking = case.shown("contour", quiz=Quiz.ASK, guess=guess)
    assert asking.one(Points, colour=ACCENT).points == close_to(on_map(case, guess))
    assert not asking.all(Rings) and not asking.all(Line, width=("thin", 1.0))
    (answer,) = asking.grab(*on_map(case, guess)).at_once
    assert answer == Answer(guess, reveals=False)
    assert asking.grab(*landing).at_once[0].reveals
    nudged = asking.panel.nudge_guess(asking.frame, asking.room, np.array([4.0, -3.0]))
    assert on_map(case, nudged) - on_map(case, guess) == close_to(asking.room.box.size * [0.1, -0.1])
    revealed = case.shown("contour", quiz=Quiz.REVEAL, guess=guess)
    assert revealed.one(Rings).points == close_to(landing)
    assert revealed.one(Line, width=("thin", 1.0)).points == close_to([on_map(case, guess), landing])
    assert revealed.hover(0, 0).pointed == Pointed()


@each_case(8, loss="squared")
def test_the_pointer_reads_j_and_moves_the_start(case):
    shown = case.shown("contour", cameras=WIDE)
    hover = shown.hover(7.5, -7.0)
    theta = np.array(hover.pointed.theta)
    assert (on_map(case, theta).tolist(), hover.cursor) == ([7.5, -7.0], Cursor.CROSS)
    assert shown.hover(*on_map(case, case.start) + 0.1).cursor is Cursor.OPEN_HAND
    tip = case.shown("contour", pointed=hover.pointed).one(Tip)
    assert tip.point.tolist() == [7.5, -7.0] and tip.text.endswith(f"J = {cost_text(case.j(theta))}")
    (edit,) = shown.grab(0, 0).on_move(spot(1.5, 2.5))
    moved = case.start.copy()
    moved[list(case.pair)] = 1.5, 2.5
    assert edit.change(shown.frame.analysis).runs.current.start == close_to(moved)


def test_a_long_run_is_drawn_step_by_step_just_before_its_head():
    case = Case(3, **PLAIN | {"step": 5_000, "scaling": "zscore"})
    case.alpha = 1e-5
    path = case.shown("contour").one(PathSoFar)
    assert path.before == 4_988
    assert path.then[[0, -2, -1]] == close_to(on_map(case, [case.theta(k) for k in (4_988, 4_999, 5_000)]))


def test_a_diverging_run_is_pointed_at_and_its_late_bounces_are_left_out():
    case = Case(3, **PLAIN | {"step": 60})
    case.alpha *= 40
    shown = case.shown("contour")
    assert shown.one(EdgeArrow).target == close_to(on_map(case, case.theta()))
    assert shown.one(EdgeArrow).text.endswith("out of view") and not shown.all(Arrow)
    assert len(shown.one(PathSoFar).then) == 0


@pytest.mark.parametrize("from_step", [None, 1, 3])
def test_a_glide_draws_the_run_part_of_the_way(from_step):
    case, origin = Case(4, step=2, **PLAIN), np.array([5.0, -3.0])
    shown = case.shown("contour", glide=Glide([origin], from_step, 0.25))
    head = on_map(case, 0.75 * origin + 0.25 * case.theta())
    assert shown.one(Head).point == close_to(head)
    path = path_of(shown.one(PathSoFar))
    assert len(path) == (4 if from_step == 3 else 3)
    assert path[-1] == close_to(on_map(case, case.theta()) if from_step is None else head)


def test_a_start_flies_with_its_run_at_step_0():
    shown = Case(4, step=0, **PLAIN).shown("contour", glide=Glide([np.array([5.0, -3.0])], None, 0.25))
    assert shown.one(Start).point == close_to(shown.one(Head).point)


def test_pinned_runs_are_drawn_under_the_current_one_and_named_on_a_slide():
    case = Case(5, step=2, **PLAIN)
    scene = case.scene.with_runs(pinned=(case.scene.runs.current.but(alpha=case.alpha / 2),))
    shown = case.shown("contour", scene, room={"is_slide": True})
    assert [(head.look, head.point) for head in shown.all(Head)] == [
        (1, close_to(on_map(case, case.theta(alpha=case.alpha / 2)))),
        (0, close_to(on_map(case, case.theta()))),
    ]
    names = shown.one(PlacesForNames)
    assert [(route.look, name) for route, name in zip(names.routes, names.names, strict=True)] == [
        (0, f"α = {number(case.alpha)}"),
        (1, f"α = {number(case.alpha / 2)}"),
    ]
    assert shown.one(NamesReached).step is None
    unfolding = case.shown("contour", scene.with_view(hidden=(Hidden.FUTURE,)), room={"is_slide": True})
    assert unfolding.one(NamesReached).step == 2 and not unfolding.all(PathAhead)
    other_start = scene.with_runs(pinned=(scene.runs.current.but(start=None),))
    for unnamed in (
        case.shown("contour", scene),
        case.shown("contour", other_start, room={"is_slide": True}),
        case.shown("contour", scene.with_view(overlays=()), room={"is_slide": True}),
        case.shown("contour", scene, room={"is_slide": True, "neighbours": (PanelName.COST,)}),
        case.shown("contour", scene, room={"is_slide": True, "neighbours": (PanelName.RUNS,)}),
    ):
        assert not unnamed.all(PlacesForNames)


@each_case(4, **PLAIN | {"l2": 0.0, "step": 0, "notation": "theta"})
def test_broken_code_has_a_move_and_a_name_of_its_own(case):
    scene = case.scene.with_runs(slip=SlipName.SEQUENTIAL)
    how = {"cost": case.cost, "update": "sequential"}
    landing = oracle.descend(case.rows, case.training_y, case.start, case.alpha, 1, **how)
    shown = case.shown("contour", scene, phase=Phase.MOVE, cameras=WIDE)
    first, move, *_ = shown.all(Arrow)
    corners = on_map(case, [case.start, [landing[0], case.start[1]], landing])
    assert np.array([first.tail, move.tail, move.tip]) == close_to(corners)
    assert shown.one(Label, text="right code").places == close_to(on_map(case, [case.theta(1)])[0])
    assert shown.one(Label, text="One θ at a time").places[0] == close_to(move.tip)
    assert not shown.all(Label, text="−α∇J")
    halfway = case.shown("contour", scene, phase=Phase.ERRORS, cameras=WIDE).one(Arrow)
    assert halfway.tip == close_to(move.tail)
    on_a_slide = case.shown("contour", scene, room={"is_slide": True})
    assert list(on_a_slide.one(PlacesForNames).names) == ["right code", "One θ at a time"]


def test_the_name_of_the_move_is_placed_after_the_ring_that_it_must_avoid():
    shown = Case(6, step=0, **PLAIN).shown("contour", room={"width": 1e3, "height": 1e3}, phase=Phase.MOVE)
    kinds = [type(mark) for mark in shown.moving]
    assert shown.all(Label, text="−α∇J") and kinds.index(Rings) < kinds.index(Label)


def test_a_narrow_map_gives_the_gradient_its_short_name():
    case = Case(6, step=0, **PLAIN)
    close_up = (Camera(PanelName.CONTOUR, Box.centred(on_map(case, case.start), np.full(2, 0.01))),)
    for width, name in (40, "∇J: uphill, and off the map"), (15, "∇J: off the map"):
        shown = case.shown("contour", room={"width": width}, phase=Phase.GRADIENT, cameras=close_up)
        assert shown.all(Label, text=name)


def test_a_what_if_has_the_pages_own_run_behind_it():
    case = Case(6, step=1, **PLAIN | {"l2": 0.0})
    written, changed = frame_of(case.scene).analysis, case.scene.with_run(alpha=case.alpha / 3)
    shown = case.shown("contour", changed, written=written)
    assert shown.one(Line, colour=GHOST).points[:3] == close_to(on_map(case, list(map(case.theta, range(3)))))
    best = on_map(case, oracle.best_fit(case.rows, case.training_y))
    assert shown.one(Points, colour=GHOST, symbol="star").points == close_to([best])
    assert not shown.all(Label, text="minimum")
    secret = case.shown(
        "contour", changed.with_view(hidden=(Hidden.MINIMUM,)), written=written, quiz=Quiz.ASK
    )
    assert not secret.all(Line, colour=GHOST) and not secret.all(Points, colour=GHOST)
    assert len(secret.one(Points, symbol="star").points) == 0


def test_callouts_point_at_the_start_the_run_and_the_minimum():
    case = Case(7, step=2, **PLAIN)
    things = Thing.START, Thing.THETA, Thing.MINIMUM, Thing.LINE
    shown = case.shown("contour", callouts=tuple(Callout(thing, "at step {step}") for thing in things))
    best = oracle.best_fit(case.rows, case.training_y, case.l2)
    assert [(mark.at, mark.colour, mark.has_ring, mark.words) for mark in shown.all(Annotation)] == [
        (close_to(on_map(case, theta)), colour, True, ("at step 2",))
        for theta, colour in ((case.start, CURRENT), (case.theta(), CURRENT), (best, INK))
    ]


def test_without_an_intercept_a_dashed_line_marks_where_it_is_0():
    case = Case(8, **PLAIN | {"l2": 0.0, "notation": "theta"})
    scene = case.scene.with_changes(intercept=False, start=(0.0, 1.0), pair=(0, 1))
    shown = case.shown("contour", scene, cameras=WIDE)
    (left, bottom), (right, top) = shown.one(Line, dashed=True).points
    assert [left, right] == pytest.approx([0, 0], abs=1e-6) and bottom < -8 and top > 8


def test_only_stretched_axes_are_said_to_be():
    case, box = Case(9, **PLAIN), Box(-9, 9, -8, 8)
    for is_stretched in (False, True):
        shown = case.shown("contour", cameras=(Camera(PanelName.CONTOUR, box, True, is_stretched),))
        assert shown.plots[0].equal_units != is_stretched
        assert ("Axes stretched" in shown.one(Footnotes).lines) == is_stretched


@pytest.mark.parametrize("pair", [(0, 1), (1, 0)])
def test_each_basin_holds_the_starts_that_lead_to_its_minimum(pair):
    scene = with_function(Case(0, **PLAIN).scene, "(x^2 - 1)^2 + y^2")
    scene = scene.with_changes(alpha=0.01, start=(0.5, 0.5), pair=pair, panels=(PanelName.CONTOUR,))
    camera = Camera(PanelName.CONTOUR, Box(-2, 2, -2, 2))
    shown = Shown("contour", frame_of(scene.with_view(overlays=(Overlay.BASINS,)), cameras=(camera,)))
    minima, patterns = shown.one(Points, symbol="star").points, shown.all(Points, size=0.35)
    assert len(minima) == len(patterns) == len(shown.all(Region)) == 2
    for minimum, pattern in zip(minima, patterns, strict=True):
        x = pattern.points[:, pair.index(0)]
        assert len(x) > 20 and (x * minimum[pair.index(0)] > -0.1).all()
        assert all(map(shown.room.holds, pattern.points))


def test_the_lowest_of_several_minima_is_called_global():
    scene = with_landscape(Case(0, **PLAIN).scene, "valleys").with_view(panels=(PanelName.CONTOUR,))
    shown = Shown("contour", frame_of(scene))
    minima = shown.one(Points, symbol="star").points
    lowest = minima[np.argmin(shown.frame.analysis.objective.value(minima))]
    assert shown.one(Label, text="global minimum").places == close_to(lowest)
