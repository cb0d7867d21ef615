"""One choice sets a course's conventions, everywhere."""

import json
import re

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from gdviz.analysis.analysis import Analysis
from gdviz.app.system.home import home
from gdviz.core.costs.conventions import Cost
from gdviz.edits.functions import with_function
from gdviz.files.built_in_lessons import lesson, lesson_for, lesson_names
from gdviz.lessons.page import Beat, Page
from gdviz.scene.view import Notation, PanelName
from tests import oracle
from tests.app.grid.test_painted_values import ROWS, SCENE, START, Y
from tests.app.pictures import near, numbers_in
from tests.small_pages import TWO_HOUSES


def choose_course(app, title):
    """Choose a course in the sidebar, unfolding its section if need be."""
    if not app.sidebar.course.opener.isChecked():
        app.click(app.sidebar.course.opener)
    app.choose(app.sidebar.course.choice, title)


def test_w_and_b_replace_theta_in_every_panel_and_are_remembered(launch):
    app = launch()
    choose_course(app, "Hung-yi Lee, before 2021")
    app.press("Right", "P")
    assert "J = Σ(f(x) − y)²" in app.text("cost") and "Cost J(w, b)" in app.text("contour")
    for panel in PanelName:
        app.workspace.set(maximised=panel)
        app.settle()
        assert not re.search(r"θ|h\(", app.text())
    app.window.close()
    again = launch()
    assert "Hung-yi Lee, before 2021" in again.text() and again.scene.last_fit.cost == "sum"
    assert "(w, b) = (−100, 400)" in again.text() and "f(x) = −100 x′ + 400" in again.text("data")
    again.type(again.start_fields[0], "7")
    assert again.run.start.tolist() == [400, 7]


@pytest.mark.parametrize(
    ("remembered", "title", "stated"),
    [
        (
            {"title": "Hung-yi Lee", "cost": "sum", "notation": "wb"},
            "Hung-yi Lee, before 2021",
            {"cost": "sum"},
        ),
        ({"title": "Hung-yi Lee", "cost": "mean", "notation": "wb"}, "Hung-yi Lee", {"cost": "mean"}),
        ({"title": "Standard (θ)", "cost": "half-mean"}, "Standard (θ)", {}),
    ],
)
def test_a_course_that_an_older_release_remembered_keeps_its_j(launch, remembered, title, stated):
    home().mkdir(parents=True, exist_ok=True)
    (home() / "preferences.json").write_text(json.dumps({"course": remembered}))
    app = launch()
    assert app.sidebar.course.summary() == title and app.scene.last_fit.cost == remembered["cost"]
    assert app.window.keeper.course.statements == stated


@pytest.mark.parametrize(
    ("title", "stated"),
    [
        ("Standard", {"cost": "half-mean"}),
        ("Ng, in Octave", {"cost": "half-mean", "sample_std": True}),
        ("Hung-yi Lee", {"cost": "mean"}),
        ("PyTorch", {"cost": "mean", "penalises_intercept": True}),
    ],
)
def test_a_course_is_a_statement_once_it_is_chosen_and_at_the_next_launch(launch, title, stated):
    app = launch()
    assert app.window.keeper.course.statements == {}
    choose_course(app, title)
    app.window.close()
    assert launch().window.keeper.course.statements == stated


def test_the_books_own_alpha_gets_the_books_verdict_and_undo_takes_it_back(app):
    app.type(app.sidebar.alpha.field, "0.5")
    choose_course(app, "Stanford")
    assert "Diverges: α is above 0.0368" in app.text()
    app.press("Ctrl+Z")
    assert "Converges" in app.text() and "Standard (θ)" in app.text()


@pytest.mark.parametrize("cost", Cost)
def test_the_worksheet_and_the_step_follow_the_cost(app, cost):
    scene = SCENE.with_changes(cost=cost, notation=Notation.WB, panels=(PanelName.WORKSHEET, PanelName.STEP))
    app.window.keeper.start_from(Page(scene.with_run(alpha=0.01), (Beat(0),)))
    app.settle()
    errors, divisor = ROWS @ START - Y, oracle.divisor(cost, 5)
    gradient = 2 * ROWS.T @ errors / divisor
    sheet = app.text("worksheet")
    assert numbers_in(sheet.partition("∇J:")[2])[:2] == near(gradient, 5)
    assert numbers_in(sheet.partition("J = ")[2].partition(" | ")[0])[-1:] == near(
        [errors @ errors / divisor], 5
    )
    operation = {"half-mean": "÷ 5", "mean": "× 2 ÷ 5", "half-sum": "× 1", "sum": "× 2"}[cost]
    assert f"| {operation} | ∇J:" in sheet
    lines = [[START[j], 0.01, gradient[j], START[j] - 0.01 * gradient[j]] for j in (1, 0)]
    assert numbers_in(app.text("step").partition("w :=")[2]) == near(np.ravel(lines), 5)


def test_under_a_function_the_costs_to_choose_from_are_those_of_a_fit(app):
    offered = []

    def look(dialog):
        offered.extend(dialog.cost.itemText(index) for index in range(dialog.cost.count()))
        dialog.reject()

    app.window.keeper.start_from(Page(with_function(SCENE, "x^2 + y^2")))
    app.settle()
    app.answer(look)
    choose_course(app, "Adjust")
    assert set(offered) == {f"J = Σ(h(x) − y)²{ending}" for ending in (" / (2m)", " / m", " / 2", "")}


def test_adjusting_mean_normalisation_scaled_y_beta_and_epochs(app):
    line = app.run.theta_original(0)

    def adjust(dialog):
        app.choose(dialog.scaling, "Mean normalisation")
        for name in ("scale_y", "in_epochs"):
            app.click(dialog.switches[name], (8, 8))
        dialog.beta.setText("1")
        dialog.accept()
        assert "below 1" in dialog.warning.text()
        dialog.beta.setText("0.5")
        dialog.accept()

    app.answer(adjust)
    choose_course(app, "Adjust")
    app.activate()
    np.testing.assert_allclose(app.run.theta_original(0), line)
    y = app.workspace.analysis.examples.y
    assert f"y′ = (y − {y.mean():.5g}) / {np.ptp(y):.5g}" in app.text("data") and "h′(x) =" in app.text(
        "data"
    )
    assert app.sidebar.scaling.choice.value == "mean" and app.scene.runs.current.beta == 0.5
    method = app.sidebar.method
    app.click(method.opener)
    app.choose(method.rows_used, "Stochastic")
    app.type(method.length, "3")
    app.press("End")
    assert app.workspace.playhead.step == 150 and "Epoch 3," in app.text() and "epoch" in app.text("cost")
    assert app.limits("cost").right == pytest.approx(3, rel=0.03)


@pytest.mark.parametrize("name", lesson_names())
def test_a_lesson_shows_the_same_paths_in_another_course(name):
    for usual, page in zip(lesson(name).pages, lesson_for(name, Cost.SUM, Notation.WB).pages, strict=True):
        for scenes in zip(usual.scenes, page.scenes, strict=True):
            for old, new in zip(*(Analysis(scene).runs for scene in scenes), strict=True):
                step = min(5, old.last_step)
                np.testing.assert_allclose(new.theta(step), old.theta(step), rtol=1e-5, atol=1e-9)


def test_choosing_a_course_on_a_lesson_page_rewrites_it(app, show_built_in):
    show_built_in(Page(TWO_HOUSES, (Beat(caption="J is {cost_words} of the squares", text="$J = {cost}$"),)))
    app.press("W")
    body = app.window.main_area.panel_grid.body
    assert re.sub(r"\D", "", app.text(body)) == "85000"
    choose_course(app, "Google")
    assert "J is the mean of the squares" in app.text() and re.sub(r"\D", "", app.text(body)) == "170000"
    assert not app.window.lesson_player.is_altered


def test_the_csv_and_the_script_follow(app, choose_file):
    choose_course(app, "Ng, in Python")
    path = choose_file("steps.csv")
    app.menu("File", "Export", "Steps as CSV")
    header, first = path.read_text().splitlines()[:2]
    assert header == "step,cost,w,b,w_original,b_original" and first.split(",")[2:4] == ["-100", "400"]
    app.press("Ctrl+Shift+C")
    assert "w, b = np.array([-100.0]), 400.0" in QApplication.clipboard().text()
