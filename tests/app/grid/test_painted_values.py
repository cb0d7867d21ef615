"""Every arrow, curve and printed number has the value that the oracle gives, and is painted there.

The scene has no symmetry, so a sign, a factor or a swap always shows.
"""

import re

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import Settings
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.lessons.page import Beat, Page
from gdviz.render.canvas.shapes import Shapes
from gdviz.scene.cameras import FROM_ABOVE
from gdviz.scene.teaching import Phase, Quiz
from gdviz.scene.view import Curve, Overlay, PanelName
from tests import oracle
from tests.app.pictures import THEME, Picture, near, numbers_in, shown

X, Y = np.array([2.0, 3.0, 5.0, 8.0, 9.5]), np.array([7.0, 6.0, 13.0, 15.0, 22.0])
ROWS, START, ALPHA, STEP = oracle.design(X, "minmax"), (17.0, -9.0), 0.9, 2
BEST = oracle.best_fit(ROWS, Y)
SCENE = scene_from_arrays(X, Y, scaling="minmax", theta=START, alpha=ALPHA).with_fit(query=(6.5,))


def theta(step=STEP, **how):
    """Return the oracle's θ after some steps."""
    return oracle.descend(ROWS, Y, START, ALPHA, step, **how)


def cost(at):
    """Return the oracle's J at a θ."""
    return oracle.cost(ROWS, Y, at)


def h(at, x):
    """Return the hypothesis of a θ at an unscaled x."""
    return at[0] + at[1] * (x - 2) / 7.5


@pytest.fixture
def show(app):
    """Return a function that shows one panel of a scene, and returns its Picture."""
    return lambda panel, scene=SCENE, beat=None: shown(app, panel, scene, beat or Beat(STEP))


# The data


def test_points_line_residuals_best_fit_and_prediction(show):
    picture, now = show("data"), theta()
    for x, y in zip(X, Y, strict=True):
        assert picture.has(THEME.points, x, y) and picture.has(THEME.error, x, (y + h(now, x)) / 2)
        assert not picture.has(THEME.error, x, y + np.sign(y - h(now, x)) * 0.7)
    assert picture.has(THEME.runs[0], 1, h(now, 1)) and picture.has(THEME.runs[0], 8.7, h(now, 8.7))
    assert picture.dashed_through((1, h(BEST, 1)), (9, h(BEST, 9)))
    assert picture.has(THEME.ink, 6.5, h(now, 6.5)) and numbers_in(picture.text("h(6.5)")) == near(
        [6.5, h(now, 6.5)]
    )
    assert numbers_in(picture.app.columns.prediction.text) == near([h(now, 6.5)])


@pytest.mark.parametrize("step", [0, 30])
def test_the_hypothesis_in_words(show, step):
    now = theta(step)
    picture = show("data", beat=Beat(step))
    assert numbers_in(picture.text("h(x) =").replace("− ", "−")) == near(now)
    picture.app.present(1920, 1080)
    written = picture.app.text("data").partition("h(x) =")[2].partition("|")[0]
    assert numbers_in(written.replace("− ", "−")) == near([*now, h(now, 0), now[1] / 7.5])


def test_predicted_against_actual(show):
    x, y = oracle.problem(4, 7, 2)
    scene, rows = (
        scene_from_arrays(x, y, alpha=0.3).with_view(against_actual=True),
        oracle.design(x, "zscore"),
    )
    predicted = rows @ oracle.descend(rows, y, np.zeros(3), 0.3, 9)
    picture = show("data", scene, Beat(9))
    assert all(picture.has(THEME.points, *point) for point in zip(y, predicted, strict=True))
    assert picture.dashed_through((y.min(), y.min()), (y.max(), y.max()))


def test_a_batch_rings_its_own_rows(show):
    picture = show("data", SCENE.with_run(batch_size=2, seed=3), Beat(1))
    batch, radius = (
        np.random.RandomState([3, 0]).permutation(5)[2:4],
        0.525 * picture.app.view("data").style_.em,
    )
    ringed = [
        i for i in range(5) if picture.has(THEME.ink, pixel=picture.at(X[i], Y[i]) + np.array([radius, 0]))
    ]
    assert ringed == sorted(batch)


@pytest.mark.parametrize(("x", "pivot"), [(1, 9.1), (5.05, None), (9, 1.01)])
def test_a_dragged_line_follows_the_pointer_and_tilts_about_its_far_end(show, x, pivot):
    app = show("data", SCENE.with_view(overlays=(Overlay.LINE,)), Beat(0)).app
    app.drag_on("data", (x, h(START, x)), (x, h(START, x) + 3))
    moved = [h(app.run.start, at) - h(START, at) for at in (x, pivot or 0)]
    assert moved == pytest.approx([3, 0 if pivot else 3], abs=0.1)


# The contour and the surface


def test_start_path_head_minimum_and_move(show):
    picture = show("contour")
    assert (
        picture.has(THEME.runs[0], *theta())
        and picture.has(THEME.ink, *BEST)
        and picture.has(THEME.card, *START)
    )
    assert picture.has(THEME.runs[0], *(theta(0) + theta(1)) / 2) and picture.has(THEME.runs[0], *theta(1))
    assert_allclose(picture.arrows, [[picture.at(*theta()), picture.at(*theta(STEP + 1))]], atol=0.01)
    assert picture.has(THEME.ink, *(0.3 * theta() + 0.7 * theta(STEP + 1)))


def test_the_uphill_arrow_points_uphill(show):
    picture = show("contour", beat=Beat(STEP, phase=Phase.GRADIENT))
    ((tail, tip),), gradient = picture.arrows, (theta() - theta(STEP + 1)) / ALPHA
    wanted = picture.at(*theta() + gradient) - tail
    assert_allclose(
        [tail, (tip - tail) / np.hypot(*tip - tail)], [picture.at(*theta()), wanted / np.hypot(*wanted)]
    )
    assert picture.has(THEME.muted, pixel=(tail + tip) / 2) and "∇J: uphill" in picture.texts


@pytest.mark.parametrize("panel", ["contour", "slice"])
def test_the_answer_to_a_quiz_is_the_next_step(show, panel):
    picture, landing = show(panel, beat=Beat(0, quiz=Quiz.REVEAL)), theta(1)
    on_this_slice = landing[1], cost([theta(0)[0], landing[1]])
    centre = picture.at(*landing) if panel == "contour" else picture.at(*on_this_slice)
    radius = picture.app.view(panel).style_.em / 2
    assert all(
        picture.has(THEME.ink, pixel=centre + radius * np.array(way)) for way in [(0, 1), (0, -1), (1, 0)]
    )


def test_each_contour_label_stands_on_its_level(show):
    picture = show("contour")
    axes = picture.app.axes("contour")
    labels = [
        each
        for each in picture.app.texts("contour")
        if axes.rect.contains(each.rect) and each.text[0].isdigit()
    ]
    assert len(labels) >= 3
    for label in labels:
        under = axes.to_data(np.array(label.rect.center().toTuple()))
        assert cost(under) == pytest.approx(numbers_in(label.text)[0], rel=0.03)


@pytest.mark.parametrize("panel", ["contour", "slice"])
def test_hovering_tells_theta_and_cost(show, panel):
    app = show(panel).app
    app.hover(app.view(panel), app.pixel(panel, 12, 4))
    *where, told = numbers_in(Picture(app, panel).text(("θ =", "θ₁ =")))
    assert where == pytest.approx([12, 4][: len(where)], abs=0.1)
    assert [told] == near([cost(where if panel == "contour" else [theta()[0], *where])], 3)


def test_a_pinned_run_of_another_scaling_is_drawn_as_the_same_lines(show):
    pinned, rows = Settings(0.02, (3.0, 0.5), Scaling.NONE), oracle.design(X, "none")
    there = oracle.descend(rows, Y, pinned.start, 0.02, STEP)
    in_view = np.linalg.lstsq(ROWS, rows @ there)[0]
    assert show("contour", SCENE.with_runs(pinned=(pinned,))).has(THEME.runs[1], *in_view, within=0)
    assert show("data", SCENE.with_runs(pinned=(pinned,))).has(THEME.runs[1], 4, there @ [1, 4])
    start = np.linalg.lstsq(ROWS, rows @ pinned.start)[0]
    assert show("contour", SCENE.with_runs(pinned=(pinned,))).has(THEME.card, *start, within=0)
    assert numbers_in(show("runs", SCENE.with_runs(pinned=(pinned,))).texts[-1]) == near(
        [oracle.cost(rows, Y, there)]
    )


def test_the_line_of_minima_and_the_line_of_a_held_intercept(show):
    flat = scene_from_arrays([3, 3], [4, 8], scaling="none", theta=[1, -1])
    assert show("contour", flat).dashed_through((3, 1), (0, 2))  # θ₀ + 3θ₁ = 6
    held = scene_from_arrays(X, Y, intercept=False)
    assert show("contour", held).dashed_through((0, 1), (0, 5))


def test_from_above_the_surface_has_the_run_and_the_minimum_where_the_contour_has(show):
    picture = show("surface", beat=Beat(STEP, angles=FROM_ABOVE))
    ticks = [each for each in picture.app.texts("surface") if re.fullmatch(r"−?\d+", each.text)]
    lowest = max(each.rect.center().y() for each in ticks)

    def axis(along_the_bottom):
        own = [each for each in ticks if (abs(each.rect.center().y() - lowest) < 1) == along_the_bottom]
        places = [each.rect.center().toTuple()[not along_the_bottom] for each in own]
        return np.poly1d(np.polyfit([numbers_in(each.text)[0] for each in own], places, 1))

    for colour, (across, up) in [(THEME.runs[0], theta()), (THEME.ink, BEST)]:
        assert picture.has(colour, pixel=(axis(True)(across), axis(False)(up)))


# The slice


def test_the_slice_its_tangent_its_slope_and_its_move(show):
    picture, now, following = show("slice"), theta(), theta(STEP + 1)
    slope = (now[1] - following[1]) / ALPHA
    assert all(picture.has(THEME.points, value, cost([now[0], value])) for value in (-12, 14, 18))
    assert picture.dashed_through(*((now[1] + run, cost(now) + slope * run) for run in (-5, 0, 5)))
    assert numbers_in(picture.text("slope")) == near([slope], 3)
    assert numbers_in(picture.text("θ₀ held")) == near([now[0]], 3)
    assert numbers_in(picture.text("minimum")) == near([cost(BEST)])
    assert_allclose(
        picture.arrows, [[picture.at(now[1], cost(now)), picture.at(following[1], cost(now))]], atol=0.01
    )


# The curves


@pytest.mark.parametrize("how", [{}, {"decay": 0.3, "batch_size": 2, "shuffle": False}])
@pytest.mark.parametrize("curve", Curve)
@pytest.mark.parametrize("logarithmic", [False, True])
def test_each_curve(show, curve, how, logarithmic):
    scene = SCENE.with_run(**how, max_steps=12).with_view(
        curve=curve, log_values=logarithmic, against_rows=bool(how)
    )
    now, length = theta(4, **how), np.linalg.norm(theta(5, **how) - theta(4, **how))
    values = {"cost": [cost(now)], "excess": [cost(now) - cost(BEST)], "step-length": [length], "theta": now}[
        curve
    ]
    picture, across = show("cost", scene, Beat(4)), np.log10(1 + 5 + 2) if how else 4
    for value in values:
        up = np.log10(value) if logarithmic and curve != "theta" else value
        assert picture.has(THEME.runs[0], across, up, within=0)
    if not how:
        picture.app.hover(picture.app.view("cost"), picture.at(4, up))
        assert numbers_in(Picture(picture.app, "cost").text("step 4"))[1:] == near(values)


def test_the_lowest_cost_is_marked(show):
    picture = show("cost")
    assert numbers_in(picture.text("minimum")) == near([cost(BEST)])
    assert picture.dashed_through((0, np.log10(cost(BEST))), (50, np.log10(cost(BEST))))


@pytest.mark.parametrize(("panel", "logarithmic"), [("data", False), ("contour", False), ("cost", True)])
def test_each_tick_stands_at_its_value(show, panel, logarithmic):
    picture = show(panel)
    axes = picture.app.axes(panel)
    ticks = [each for each in picture.app.texts(panel) if re.fullmatch(r"−?[\d.,]+", each.text)]
    left = [
        each
        for each in ticks
        if each.rect.right() < axes.rect.left() and each.rect.top() < axes.rect.bottom()
    ]
    below = [each for each in ticks if each.rect.top() > axes.rect.bottom()]
    assert len(left) > 1 and len(below) > 1
    for each in left:
        (value,) = numbers_in(each.text)
        assert each.rect.center().y() == pytest.approx(
            picture.at(0, np.log10(value) if logarithmic else value)[1], abs=6
        )
    for each in below:
        assert each.rect.center().x() == pytest.approx(picture.at(*numbers_in(each.text), 0)[0], abs=9)


# The numbers


@pytest.mark.parametrize(
    "how", [{}, {"method": "momentum", "decay": 0.2}, {"batch_size": 2, "shuffle": False}]
)
def test_the_worked_step(show, how):
    picture, now, following = show("step", SCENE.with_run(**how)), theta(**how), theta(STEP + 1, **how)
    alpha = ALPHA / (1 + how.get("decay", 0) * STEP)
    for j, name in enumerate(("θ₀ :=", "θ₁ :=")):
        line = " ".join(picture.texts[picture.texts.index(name) :][1:7])
        assert numbers_in(line) == near([now[j], alpha, (now[j] - following[j]) / alpha, following[j]], 5)
    if "method" in how:
        assert numbers_in(picture.text("β = 0.9,").partition("g =")[2]) == near(ROWS.T @ (ROWS @ now - Y) / 5)
    if "batch_size" in how:
        assert picture.text("Rows in use") == "Rows in use: 5"


def test_each_phase_tells_its_own_numbers(show):
    move = theta(STEP + 1) - theta()
    told = [(ROWS @ theta() - Y)[:2], -move / ALPHA, move, theta(STEP + 1)]
    for phase, values in zip(Phase, told, strict=True):
        assert numbers_in(show("step", beat=Beat(STEP, phase=phase)).text(f"{phase.value}. "))[1:] == near(
            values
        )


def test_the_worksheet(show):
    picture, errors = show("worksheet"), ROWS @ theta() - Y
    table = np.column_stack(
        [np.arange(1, 6), X, ROWS[:, 1], Y, errors + Y, errors, errors * ROWS[:, 1], errors**2]
    )
    sums = table[:, -3:].sum(axis=0)
    body = " ".join(picture.texts[picture.texts.index("error²") + 1 :])
    assert numbers_in(body) == near([*table.ravel(), *sums, 5, *sums[:2] / 5], 5)
    assert numbers_in(picture.text("J =")) == near([sums[2], 10, cost(theta())], 5)


def test_the_examples_and_the_readout(show):
    picture, now = show("examples"), theta()
    assert numbers_in(" ".join(picture.texts[picture.texts.index("y: y") :])) == [
        value for row in zip(range(1, 6), X, Y, strict=True) for value in row
    ]
    readout = numbers_in(picture.app.text(picture.app.timeline.line))
    assert readout[:5] == near([*now, h(now, 0), now[1] / 7.5, cost(now)])
    limit = 2 / np.linalg.eigvalsh(ROWS.T @ ROWS / 5).max()
    assert f"α < {limit:.3g}" in picture.app.text()


def test_the_scalings_side_by_side(show):
    texts = show("scalings").texts
    for scaling, at in zip(
        ("none", "minmax", "zscore"), np.flatnonzero(np.array(texts) == "good α"), strict=True
    ):
        rows = oracle.design(X, scaling)
        (low, high), (alpha, condition, steps) = (
            np.linalg.eigvalsh(rows.T @ rows / 5),
            numbers_in(" ".join(texts[at : at + 6])),
        )
        assert 0.4 < alpha * high <= 0.8 + 1e-9 and [condition] == near([high / low], 3)
        start, best = np.linalg.lstsq(rows, ROWS @ START)[0], oracle.in_original_units(X, ROWS, BEST)
        ends = (oracle.descend_far(rows, Y, start, alpha, int(steps) - back) for back in (1, 0))
        arrived = [oracle.has_converged(X, Y, oracle.in_original_units(X, rows, end), best) for end in ends]
        assert arrived == [False, True]


def test_each_square_has_its_error_for_a_side(show, monkeypatch):
    drawn, rectangle = [], Shapes.rectangle
    monkeypatch.setattr(
        Shapes, "rectangle", lambda *how, **more: (drawn.append(how[1]), rectangle(*how, **more))
    )
    picture = show("data", SCENE.with_view(overlays=(Overlay.LINE, Overlay.SQUARES)), Beat(40))
    for x, y in zip(X, Y, strict=True):
        side = abs(picture.at(x, y)[1] - picture.at(x, h(theta(40), x))[1])
        assert any(np.allclose(rect.size().toTuple(), side, atol=0.01) for rect in drawn)


def test_the_usual_prediction_is_at_the_mean(show):
    picture = show("data", SCENE.with_fit(query=None))
    assert numbers_in(picture.text("h(5")) == near([X.mean(), h(theta(), X.mean())])


def test_a_third_theta_is_held_at_its_best(show):
    x, y = oracle.problem(4, 7, 2)
    picture = show("contour", scene_from_arrays(x, y, theta=[1, 2, 3]))
    assert numbers_in(picture.text("θ₀ held")) == near(oracle.best_fit(oracle.design(x, "zscore"), y)[:1])


@pytest.mark.parametrize(
    "panel", [panel for panel in PanelName if panel not in ("step", "check", "normal", "sweep")]
)
@pytest.mark.parametrize(("loss", "y"), [("smooth", Y), ("logistic", [0, 0, 0, 1, 1])])
def test_each_panel_shows_another_loss_even_without_a_minimum(show, other_losses, panel, loss, y):
    picture = show(panel, scene_from_arrays(X, y, max_steps=60).with_fit(loss=loss))
    assert len(picture.texts) > 1  # more than its title
    claims_a_minimum = any(
        text.startswith(("minimum", "best fit", "Dashed: best fit")) for text in picture.texts
    )
    assert claims_a_minimum == (loss == "smooth" and panel in ("cost", "data", "contour", "slice", "compare"))


@pytest.mark.parametrize("panel", [panel for panel in PanelName if panel != "check"])
def test_painting_changes_nothing_that_is_saved(app, panel):
    app.window.keeper.start_from(Page(SCENE.with_view(panels=(panel,))))
    app.workspace.set_run(start=(300.0, 200.0))
    before = app.workspace.page()
    assert Picture(app, panel).texts and app.workspace.page() == before
