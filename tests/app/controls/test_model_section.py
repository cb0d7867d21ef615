"""The Model section works through clicks and keys, and its panels draw the right values."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.edits.functions import with_function
from gdviz.lessons.page import Beat, Page
from gdviz.scene.generators import Classes, Wave
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import PanelName, Swept
from tests import oracle
from tests.app.pictures import THEME, near, numbers_in, shown

X = np.array([-2, -1.6, -1, -0.5, 0, 0.4, 1, 1.3, 1.8, 2.2])
Y = np.array([3.1, 2, 0.2, 0.6, -0.4, 0.5, 0.1, 1.9, 2.2, 4.6])
CLASSES = np.array([0, 0, 0, 1, 0, 1, 0, 1, 1, 1])
HELD = oracle.held_out(10, 0.3)
ORANGE, STEP = THEME.runs[0], 2


def scene(y=Y, x=X, **how):
    """Return an unscaled scene of the data, with α = 0.1."""
    return scene_from_arrays(x, y, scaling="none", alpha=0.1, **how)


def rows(degree=1, x=X):
    """Return the oracle's design matrix for a polynomial of this degree."""
    return oracle.design(oracle.terms(x, degree), "none")


@pytest.fixture
def show(app):
    """Return a function that shows one panel of a scene, and returns its Picture."""
    return lambda panel, scene, step=STEP: shown(app, panel, scene, Beat(step))


@pytest.fixture
def model(app):
    """Unfold the Model section in a tall window, and return it."""
    app.resize(1280, 1400)
    app.click(app.sidebar.model.opener)
    return app.sidebar.model


def test_the_controls_set_the_model_and_each_is_one_undo(app, model):
    before = app.scene
    app.type(model.degree.field, "3")
    app.type(model.l2.field, "2.5")
    app.choose(model.hold_out, "20%")
    app.choose(model.loss, "Absolute error")
    assert (
        app.scene.last_fit.degree,
        app.scene.last_fit.l2,
        app.scene.last_fit.hold_out,
        app.scene.last_fit.loss,
    ) == (3, 2.5, 0.2, "absolute")
    app.drag(model.degree.track, [(model.degree.track.x_of(share), 8) for share in (0.1, 0, 1)])
    app.drag(model.l2.track, [(model.l2.track.x_of(share), 8) for share in (0.5, 0)])
    assert (app.scene.last_fit.degree, app.scene.last_fit.l2, app.scene.runs.current.start[:3]) == (
        20,
        0,
        (400, -100, 0),
    )
    app.press(*["Ctrl+Z"] * 6)
    assert app.scene == before


def test_only_what_makes_sense_is_offered(app, model):
    assert model.loss.findText("Logistic: two classes") < 0
    app.choose(model.loss, "Absolute error")
    app.click(app.sidebar.method.opener)
    assert app.sidebar.method.rule.findText("Newton's method") < 0


def test_a_y_of_two_values_suggests_classifying(app):
    app.workspace.edit(lambda _: scene(CLASSES))
    app.settle()
    app.click_button("y has two values: classify it")
    assert app.scene.last_fit.loss == "logistic"


def test_the_curve_and_the_held_out_rows(show):
    picture = show("data", scene(degree=2, hold_out=0.3))
    theta = oracle.descend(rows(2)[~HELD], Y[~HELD], [0, 0, 0], 0.1, STEP)
    assert all(picture.has(ORANGE, x, theta @ [1, x, x * x]) for x in (-1.8, -0.8, 0.7, 2))
    assert [picture.has(THEME.held_out, *point, within=6) for point in zip(X, Y, strict=True)] == list(HELD)


def test_a_curve_that_leaves_far_behind_is_true_where_it_shows(show):
    picture = show("data", scene(degree=20, theta=[1, 1, *[0] * 18, 1e8]), step=0)
    assert picture.has(ORANGE, -0.3, 0.7) and picture.has(ORANGE, 0.25, 1.25)


def test_the_held_out_cost_by_step(app, show):
    picture = show("cost", scene(degree=2, hold_out=0.3, l2=2))
    theta = oracle.descend(rows(2)[~HELD], Y[~HELD], [0, 0, 0], 0.1, STEP, l2=2)
    held = oracle.cost(rows(2)[HELD], Y[HELD], theta)
    assert picture.has(THEME.held_out, STEP, np.log10(held), within=6)
    assert f"held out {held:.4g}" in app.text()


def test_both_costs_against_the_degree_and_a_click_goes_there(app, show):
    picture, held_costs = show("sweep", scene(hold_out=0.3)), []
    for degree in range(2, 6):
        best = oracle.best_fit(rows(degree)[~HELD], Y[~HELD])
        training, held = (oracle.cost(rows(degree)[part], Y[part], best) for part in (~HELD, HELD))
        assert picture.has(THEME.points, degree, np.log10(training))
        x, y = picture.at(degree, np.log10(held)).round().astype(int)
        red, green, _ = picture.pixels[y - 5 : y + 6, x - 5 : x + 6].T
        assert (green - red).max() > 60 and picture.has(THEME.card, degree, np.log10(held))  # a hollow ring
        held_costs.append(held)
    assert f"Lowest held-out J: degree = {2 + np.argmin(held_costs)}" in " ".join(picture.texts)
    app.drag_on("sweep", (4.2, 0))
    assert app.scene.last_fit.degree == 4


def test_both_costs_against_lambda_and_a_click_goes_there(app, show):
    picture = show("sweep", scene(hold_out=0.3, degree=4).with_view(swept=Swept.L2))
    for l2 in (0.1, 10):
        best = oracle.best_fit(rows(4)[~HELD], Y[~HELD], l2)
        assert picture.has(
            THEME.points, *np.log10([l2, oracle.cost(rows(4)[~HELD], Y[~HELD], best)]), within=2
        )
    app.drag_on("sweep", (1, -0.5))
    assert app.scene.last_fit.l2 == pytest.approx(10, rel=0.3)


def test_the_minimum_slides_along_the_path_of_the_penalty(show):
    x = X + 1
    picture = show("contour", scene(x=x, y=Y + 2 * x, l2=9))
    assert picture.has(THEME.ink, *oracle.best_fit(rows(x=x), Y + 2 * x, 9))
    on_path = [picture.at(*oracle.best_fit(rows(x=x), Y + 2 * x, l2)) for l2 in (0, 1000)]
    assert any(np.allclose(line[[0, -1]], on_path, atol=3) for line in picture.dashed)


def test_the_worked_step_shrinks_all_but_the_intercept(show):
    picture = show("step", scene(l2=5, theta=[1, 2]))
    now, following = (oracle.descend(rows(), Y, [1, 2], 0.1, step, l2=5) for step in (STEP, STEP + 1))
    slope = (rows() @ now - Y) @ X / 10
    (shrunk,) = [text for text in picture.texts if "× 0.95" in text]
    assert numbers_in(shrunk) == near([now[1], 0.95])
    assert numbers_in(" ".join(picture.texts[picture.texts.index(shrunk) :]))[3:5] == near(
        [slope, following[1]]
    )


@pytest.mark.parametrize("l2", [0, 3])
def test_the_normal_equation(show, l2):
    picture = show("normal", scene(l2=l2))
    cells = [numbers_in(text)[0] for text in picture.texts if text.lstrip("−")[0].isdigit()]
    matrix = rows().T @ rows() + np.diag([0, l2])
    assert cells == near(np.column_stack([matrix, oracle.best_fit(rows(), Y, l2), Y @ rows()]).ravel())


def test_the_normal_equation_says_when_there_is_no_inverse(show):
    assert "no inverse: its rank is 2 of 3" in " ".join(
        show("normal", scene(x=np.column_stack([X, 2 * X]))).texts
    )


def test_absolute_error_is_shown_beside_squared(app, show):
    y = np.append(2 * X[:-1] + 1, -9)
    picture, squares = show("data", scene(y, loss="absolute")), oracle.best_fit(rows(), y)
    assert picture.dashed_through((-1, -1), (1, 3)) and picture.dashed_through(
        *((x, squares @ [1, x]) for x in (-1, 1))
    )


def test_the_sigmoid_and_the_accuracy(show):
    picture = show("data", scene(CLASSES, loss="logistic", theta=[-1, 2]))
    theta = oracle.descend(rows(), CLASSES, [-1, 2], 0.1, STEP, loss="logistic")
    assert all(picture.has(ORANGE, x, oracle.sigmoid(theta @ [1, x])) for x in (-1.3, 0.6, 1.5))
    assert any(
        text.endswith(f"accuracy {np.mean((rows() @ theta >= 0) == CLASSES):.0%}") for text in picture.texts
    )


def test_a_curved_boundary_and_the_shading_on_either_side(show):
    x, start = np.column_stack([X, np.roll(X, 3)]), [-2, 0, 0, 2, 0, 2]
    picture = show("data", scene(CLASSES, x, loss="logistic", degree=2, theta=start), step=0)
    assert all(picture.has(ORANGE, np.cos(angle), np.sin(angle), within=2) for angle in range(6))
    (_, green_inside, blue_inside), (_, green, blue) = picture.colour(0.2, -0.2), picture.colour(-1.5, -1.5)
    assert blue_inside > green_inside and green > blue


def test_points_of_either_class_are_added_by_clicking(app, show):
    show("data", sample_scene("rings"))
    app.press("E")
    app.drag_on("data", (-2.6, 2.9))
    app.press("C")
    app.drag_on("data", (0, 3))
    assert_allclose(app.scene.last_fit.data.values[-2:], [[-2.6, 2.9, 0], [0, 3, 1]], atol=0.06)
    app.press("Del")  # the pointer is still on the new point
    assert_allclose(app.scene.last_fit.data.values[-1], [-2.6, 2.9, 0], atol=0.06)


def test_a_function_is_typed_corrected_and_descended(app):
    def type_in(dialog):
        QTest.keyClicks(dialog.text, "x^2 + 3*z^2")
        dialog.accept()
        assert dialog.text.selectedText() == "z" and "▸z" in dialog.warning.text()
        QTest.keyClicks(dialog.text, "y")
        dialog.accept()

    houses = app.scene.last_fit.data
    app.answer(type_in)
    app.choose(app.sidebar.data.source, "Any function…")
    app.activate()
    app.type(app.sidebar.alpha.field, "0.1")
    app.press("Right")
    assert_allclose(app.workspace.frame.now[0].theta, [-2 * 0.8, 1.5 * 0.4])
    assert app.scene.last_fit.data == houses


@pytest.mark.parametrize("size", [(1024, 744), (1920, 1056)])
@pytest.mark.parametrize("name", ["noisy-curve", "penguins", "rings"])
def test_nothing_is_clipped_or_overlapping(app, model, name, size):
    app.workspace.edit(lambda _: sample_scene(name).with_fit(l2=0.1, hold_out=0.3))
    app.resize(*size)
    for key in ("Home", "Right", "End"):
        app.wait_for(lambda: app.workspace.analysis.ready)
        app.press(key)
        assert app.layout_faults() == []


def test_a_function_of_one_variable_is_offered_no_contour(app):
    app.workspace.edit(lambda shown: with_function(shown.scene, "x^2"))
    app.settle()
    assert not any(
        tab.isVisible() for tab in app.view("slice").findChildren(QPushButton) if tab.text() == "Contour"
    )


def test_the_sweep_says_why_it_has_gaps(show):
    assert "Blank: no minimum" in show("sweep", sample_scene("rings").with_fit(hold_out=0.3)).texts


def test_a_worksheet_of_many_terms_shows_its_errors_first(show):
    texts = show("worksheet", scene(degree=9), step=0).texts
    assert texts[texts.index("i") :][:5] == ["i", "x", "y", "h(x)", "error"]
    assert numbers_in(" ".join(texts[texts.index("sum") :]))[:2] == near([-Y.sum(), -Y @ X])


def test_a_large_model_is_worked_out_beside_the_window(app):
    app.workspace.edit(lambda _: Classes(m=30_000).scene())
    assert app.scene.last_fit.data.name == "houses"
    app.settle()
    x, y = app.scene.last_fit.data.values[:, :2], app.scene.last_fit.data.values[:, 2]
    design = oracle.design(x, "zscore")
    assert_allclose((oracle.sigmoid(design @ app.run.optimum) - y) @ design, 0, atol=1e-6)


def test_the_shading_is_the_right_way_up(show):
    x = np.column_stack([X, np.roll(X, 3)])
    picture = show("data", scene(CLASSES, x, loss="logistic", theta=[0, 0, 3]), step=0)
    (_, green_below, blue_below), (_, green, blue) = picture.colour(-1.5, -1.5), picture.colour(-1.5, 1.5)
    assert blue_below > green_below and green > blue


def test_the_worksheet_adds_the_penalty_to_the_slope(show):
    texts = show("worksheet", scene(l2=5, theta=[1, 2]), step=0).texts
    slopes = (rows() @ [1, 2] - Y) @ rows() / 10 + [0, 5 * 2 / 10]
    assert numbers_in(" ".join(texts[texts.index("+ penalty") :]))[:2] == near(slopes)


@pytest.mark.parametrize("change", [{"degree": 2}, {"l2": 1.0}, {"hold_out": 0.3}, {"loss": "absolute"}])
def test_a_model_of_ones_own_data_is_work_to_save(app, change):
    app.window.keeper.start_from(Page(Wave().scene().with_fit(degree=1)))
    assert not app.window.keeper.has_unsaved_work
    app.workspace.set(**change)
    assert app.window.keeper.has_unsaved_work


def test_a_typed_function_is_work_to_save_and_a_classic_is_not(app):
    app.workspace.edit(lambda shown: with_function(shown.scene, "x^2 - y^2"))
    assert not app.window.keeper.has_unsaved_work
    app.workspace.edit(lambda shown: with_function(shown.scene, "x^2 + 7*y^4"))
    assert app.window.keeper.has_unsaved_work


def test_the_start_of_one_variable_is_dragged_beside_the_table_of_runs(app):
    app.workspace.edit(lambda shown: with_function(shown.scene, "x^2"))
    app.press("P")
    app.drag_on("slice", (0.5, 1), (1, 1))
    assert app.run.start == pytest.approx([1], abs=0.02) and PanelName.RUNS in app.scene.visible_panels


def test_a_panel_may_go_from_under_the_pointer_when_the_number_of_thetas_changes(app):
    app.workspace.set(panels=tuple(map(PanelName, ["data", "contour", "cost", "surface"])))
    app.settle()
    app.hover(app.view("data"), app.pixel("data", 3222, 320))
    app.workspace.edit(lambda shown: with_function(shown.scene, "x^2"))
    app.settle()
    assert "Cost J(x)" in app.text("slice")


@pytest.mark.parametrize("size", [(1024, 744), (1920, 1080)])
@pytest.mark.parametrize(("l2", "shown"), [(0.00023, "0.00023"), (6.1e-118, "6.1e-118"), (2.5e12, "2.5e12")])
def test_the_field_shows_the_whole_of_lambda(app, size, l2, shown):
    app.resize(*size)
    app.click(app.sidebar.model.opener)
    app.workspace.set(l2=l2)
    app.settle()
    field = app.sidebar.model.l2.field
    assert field.text() == shown
    assert field.fontMetrics().horizontalAdvance(shown) <= field.width() - 1.1 * field.fontMetrics().height()
