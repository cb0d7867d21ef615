"""These tests hold what the panels draw only on a lesson's page against the oracle."""

import numpy as np
import pytest

from gdviz.core.costs.conventions import Cost
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import Update
from gdviz.files.built_in_lessons import lesson_for
from gdviz.marks.labels import Caption, CurveNames, Footnotes, Label
from gdviz.marks.looks import BAD, INK, MUTED
from gdviz.marks.runs import Head
from gdviz.marks.shapes import Arrow, Line, Points, Region, Rings
from gdviz.marks.table import FullestTable, Table
from gdviz.scene.runs import SlipName
from gdviz.scene.samples import sample_scene
from gdviz.scene.teaching import Phase, Quiz
from gdviz.scene.view import Notation, Overlay, PanelName
from gdviz.text.numbers import number
from tests import oracle
from tests.panels.frames import Shown, close_to, each_case, frame_of
from tests.panels.tables import rounded, texts_of, values_of

PLAIN = {"scaling": Scaling.NONE, "start": (0.0, 0.0), "alpha": 0.2}
PARABOLA = sample_scene("three-points").with_changes(
    intercept=False, **PLAIN | {"start": (0.0, -0.5), "alpha": 0.08}
)
HOUSES = sample_scene("two-houses").with_changes(**PLAIN)
ROWS, PRICES = np.array([[1.0, 1], [1, 2]]), np.array([300.0, 500])


def page_frame(scene, written=None, **fields):
    """Return a frame of a page. The scene is a what-if if the page was written with another."""
    frame = frame_of(scene, **fields)
    return frame.but(written=frame_of(written).analysis if written else frame.analysis)


def on_a_page(panel, scene, **fields):
    return Shown(panel, page_frame(scene.with_view(panels=(PanelName(panel),)), **fields), is_slide=True)


def slide(panel, name, page, beat=0, notation=Notation.THETA):
    """Return a panel as a beat of a built-in lesson shows it."""
    page = lesson_for(name, Cost.HALF_MEAN, notation).pages[page - 1]
    scene, step = page.scene_at(beat), page.beats[beat].step
    frame = page_frame(scene, step=0 if step == "end" else step, callouts=page.beats[beat].callouts)
    return Shown(panel, frame, is_slide=True, neighbours=scene.visible_panels)


def texts(shown):
    return [label.text for label in shown.all(Label)]


def places_of(shown, beginning):
    return next(label.places for label in shown.all(Label) if label.text.startswith(beginning))


def test_each_arrow_has_its_name_at_its_middle_or_its_ends():
    shown = on_a_page("slice", PARABOLA, phase=Phase.MOVE)
    assert places_of(shown, "step +")[0, 0] == pytest.approx(-0.5 + 0.56 / 2)
    shown = on_a_page("contour", HOUSES.with_changes(slip=SlipName.SEQUENTIAL), phase=Phase.MOVE)
    assert places_of(shown, "One θ") == close_to([[80, 106], [80, 53], [80, 0]])
    shown = on_a_page("contour", HOUSES, phase=Phase.GRADIENT)
    tip, middle = places_of(shown, "∇J")
    assert middle == close_to(tip / 2)


def test_earlier_steps_keep_their_arrows_and_each_says_how_far_it_goes():
    shown = on_a_page("slice", PARABOLA, step=2)
    thetas = 1 - 1.5 * (1 - 0.08 * 14 / 3) ** np.arange(4)
    arrows = shown.all(Arrow)
    assert np.array([[arrow.tail[0], arrow.tip[0]] for arrow in arrows]) == close_to(
        np.column_stack([thetas[:-1], thetas[1:]])
    )
    assert texts(shown) == ["step +0.22", "step +0.56", "step +0.351", "slope −2.75"]


def test_a_question_shows_neither_the_step_nor_an_end_of_the_tangent():
    asked, answered = (on_a_page("slice", PARABOLA, quiz=quiz) for quiz in (Quiz.ASK, Quiz.REVEAL))
    assert texts(asked) == ["slope −7"] and not any(map(asked.room.holds, asked.one(Line, colour=INK).points))
    assert answered.one(Line, colour=MUTED).points == close_to([[0.06, 5.25], [0.06, 7 / 3 * 0.94**2]])


@pytest.mark.parametrize(("panel", "scene"), [("slice", PARABOLA), ("contour", HOUSES)])
def test_a_run_that_has_arrived_lies_under_the_star_and_is_ringed(panel, scene):
    shown = on_a_page(panel, scene, step=900)
    order = [id(mark) for mark in shown.moving]
    assert order.index(id(shown.one(Head))) < order.index(id(shown.one(Points, symbol="star")))
    assert shown.one(Rings).points == close_to(shown.one(Head).point)
    assert not on_a_page(panel, scene).all(Rings)


def test_the_gradient_stays_during_the_move():
    assert any(text.startswith("∇J") for text in texts(on_a_page("contour", HOUSES, phase=Phase.MOVE)))


def test_one_theta_at_a_time_goes_round_a_corner():
    shown = on_a_page("contour", HOUSES.with_changes(slip=SlipName.SEQUENTIAL), phase=Phase.MOVE)
    ends = np.array([[*arrow.tail, *arrow.tip] for arrow in shown.all(Arrow)])
    assert ends == close_to([[0, 0, 80, 0], [80, 0, 80, 106], [0, 0, 80, 130]])
    assert {"(80, 0)", "right code"} <= set(texts(shown))


@each_case(8, n=2, degree=1, loss="squared", method="gd", batch_size=None, step=0)
def test_among_more_thetas_the_corner_is_that_of_the_two_on_the_map(case):
    shown = on_a_page("contour", case.scene.with_changes(slip=SlipName.SEQUENTIAL), phase=Phase.MOVE)
    case.update = "sequential"
    start, end = case.start[list(case.pair)], case.theta(1)[list(case.pair)]
    corner = np.where(np.array(case.pair) == min(case.pair), end, start)
    ends = [[arrow.tail, arrow.tip] for arrow in shown.all(Arrow)[:2]]
    assert np.array(ends) == close_to([[start, corner], [corner, end]])


@each_case(10, scaling="none")
def test_a_dot_gives_its_cost_only_if_the_floor_is_all_of_theta(case):
    theta = case.start + 1
    shown = on_a_page(
        "surface", case.scene.with_view(overlays=(Overlay.TRIED,), tried=(tuple(theta.tolist()),))
    )
    costs = values_of(text.removeprefix("J = ") for text in texts(shown))
    assert costs == rounded([case.j(theta)] if case.size == 2 else [], digits=3)


def test_the_axis_of_j_grows_for_a_what_if_once_the_drag_is_over():
    def top(scene, **fields):
        return on_a_page("surface", scene, written=written, **fields).plots[0].third_axis.high

    written = HOUSES.with_view(overlays=(Overlay.TRIED,), tried=((100.0, 190.0),)).with_run(
        start=(100.0, 180.0)
    )
    far, near = (written.with_run(start=start) for start in [(0.0, 0.0), (100.0, 200.0)])
    assert top(far) == pytest.approx(1.2 * 85_000)
    assert top(near) == top(far, before_drag=page_frame(written)) == pytest.approx(1.2 * 500)


def test_while_the_bowl_is_withheld_the_floor_is_at_no_cost_and_earlier_dots_give_theirs():
    scene = HOUSES.with_view(overlays=(Overlay.TRIED,), tried=((0.0, 0.0), (300.0, 300.0)))
    shown = on_a_page("surface", scene)
    axis = shown.plots[0].third_axis
    assert axis.starts_at_floor and (axis.low, axis.high) == (0, pytest.approx(1.2 * 85_000))
    assert texts(shown) == ["J = 62,500"]
    assert not on_a_page("surface", HOUSES).plots[0].third_axis.starts_at_floor


@pytest.mark.parametrize("panel", ["contour", "surface"])
def test_starts_with_the_same_cost_are_joined_by_their_contour(panel):
    def rings(other_start):
        scene = HOUSES.with_changes(pinned=(HOUSES.runs.current.but(start=other_start),))
        return on_a_page(panel, scene).all(Line, colour=INK)

    points = np.vstack([ring.points[:, :2] for ring in rings((200.0, 400.0))])
    assert [oracle.cost(ROWS, PRICES, point) for point in points] == pytest.approx(
        [85_000] * len(points), rel=0.02
    )
    assert not rings((200.0, 300.0))


def test_a_short_worksheet_is_large_and_names_its_slopes():
    table = on_a_page("worksheet", HOUSES).one(Table)
    *_, slopes, names = (row.texts for row in table.footer)
    assert table.largest_size > 1 and table.rows(range(1, 2))[0].texts[:3] == ["1", "1", "300"]
    assert (slopes[4:6], names[4:6]) == (["−400", "−650"], ["∂J/∂θ₀", "∂J/∂θ₁"])


@pytest.mark.parametrize("run", [{}, {"update": Update.SEQUENTIAL}, {"batch_size": 2}], ids=str)
@each_case(4, m=4, n=1, degree=1, method="gd", batch_size=None)
def test_a_worksheet_names_only_the_slopes_of_j_itself(case, run):
    table = on_a_page("worksheet", case.scene.with_run(**run), step=case.step).one(Table)
    *_, above, last = (row.texts for row in table.footer)
    slopes = values_of(text for text, name in zip(above, last, strict=True) if name.startswith("∂J"))
    assert slopes == rounded([] if run else case.gradient(case.theta()))


def test_a_run_is_said_to_oscillate_only_once_it_has_stopped_falling():
    def outcomes(shown):
        return [end.outcome for end in shown.one(CurveNames).ends]

    assert [outcomes(slide("cost", "momentum", 5, beat))[1] for beat in (0, 1)] == ["", "oscillates"]
    failing = HOUSES.with_run(method="rmsprop", alpha=2000.0).with_changes(pinned=(HOUSES.runs.current,))
    assert outcomes(on_a_page("cost", failing, step=1000))[0] == "oscillates"


def test_a_lone_tried_line_is_dashed_and_has_its_cost():
    shown = slide("data", "polynomial", 3, 1)
    examples, line = shown.frame.analysis.examples, shown.one(Line, colour=INK, dashed=True).points
    best = np.polyfit(examples.x[:, 0], examples.y, 1)
    cost = np.mean((np.polyval(best, examples.x[:, 0]) - examples.y) ** 2) / 2
    assert line[:, 1] == pytest.approx(np.polyval(best, line[:, 0]), abs=1e-3)
    assert shown.all(Footnotes, lines=[f"Dashed: J = {number(cost, 3)}"])


def test_a_line_through_two_classes_has_bands_beyond_zero_and_one():
    shown = slide("data", "logistic", 2, 1)
    below, above = (region.outlines[0][:, 1] for region in shown.all(Region))
    assert (below.max(), above.min()) == (0, 1) and not slide("data", "logistic", 2, 0).all(Region)
    assert places_of(shown, "above 1")[0, 1] == pytest.approx(above.mean())
    assert set(shown.one(Points, symbol="t1").points[:, 1]) == {1}
    assert shown.plots[0].up.scale.ticks == ((0, "Adélie  0"), (1, "Chinstrap  1"))


def test_a_map_of_classes_has_its_names_above_it():
    shown = slide("data", "logistic", 6)
    first, second = shown.all(Caption)
    assert (first.forms[0], second.value) == ("● Adélie", "▲ Chinstrap")
    assert shown.plots[0].caption_lines == 1 and not shown.all(Label)


def test_an_example_that_is_labelled_among_the_data_is_ringed_among_the_losses():
    h, loss = slide("loss", "logistic", 4, 1).one(Rings).points
    assert h < 0.05 and loss == close_to(-np.log(h))


def test_the_normal_equation_has_the_ones_first_in_any_notation():
    fullest = slide("normal", "normal-equation", 4, notation=Notation.WB).one(FullestTable)
    table = fullest.table_with(2)
    assert [text for text in texts_of(table)[0] if text] == ["2", "3", "100", "800"]
    assert table.brackets[1].title == "(b, w)"


@pytest.mark.parametrize(
    ("name", "page", "names"),
    [("overfitting", 4, ["underfits", "overfits"]), ("regularisation", 5, ["overfits", "underfits"])],
)
def test_each_side_of_a_sweep_is_named(name, page, names):
    labels = sorted(slide("sweep", name, page).all(Label, colour=BAD), key=lambda label: label.places[0, 0])
    assert [label.text for label in labels] == names


def test_a_check_has_only_its_numbers_and_the_cure():
    table = slide("check", "debugging", 5).one(Table)
    assert [row[1:] for row in texts_of(table)] == [["40", "40"], ["65", "59"]]
    assert table.largest_size > 1 and not table.sentences and "before you change" in table.remark.text


def test_a_line_that_is_tried_for_the_bowl_stays_faint():
    shown = slide("data", "bowl", 2, 2)
    assert shown.all(Line, dashed=False, is_graph=True) and not shown.all(Line, colour=INK, dashed=True)


@pytest.mark.parametrize(("overlays", "name"), [((), "Dashed"), ((Overlay.BEST_FIT,), "Earlier fit")])
def test_an_earlier_fit_is_called_dashed_only_if_nothing_else_is(overlays, name):
    scene = HOUSES.with_changes(loss="absolute", tried=((0.0, 0.0),), overlays=(Overlay.TRIED, *overlays))
    keys = [line for notes in on_a_page("data", scene).all(Footnotes) for line in notes.lines]
    assert f"{name}: J = 400" in keys
