"""A student checks their run in the window, from the paste to the answer and the pictures."""

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from gdviz.files.document import open_document
from gdviz.marks.looks import STUDENT_LOOK
from gdviz.render.theme.colours import THEMES
from gdviz.scene.samples import sample_data
from tests import oracle
from tests.app.driver import Driver, coloured
from tests.app.pictures import numbers_in
from tests.checking.students import loop, printed

X, Y = sample_data("houses").values[:, [0, -1]].T
ROWS, THEME = oracle.design(X, "minmax"), THEMES["light"]
RIGHT, WRONG = (loop(ROWS, Y, [0, 0], 1.5, 20, slip) for slip in (None, "sequential"))


def paste(app, text, meanwhile=lambda dialog: None):
    def respond(dialog):
        meanwhile(dialog)
        if dialog.isVisible():
            app.click_button("Check", dialog)

    app.answer(respond)
    QApplication.clipboard().setText(text)
    app.press("Ctrl+V")
    app.activate()


def take_the_windows_settings(dialog):
    Driver(dialog.parent()).click_button("As in the window", dialog)


def finding(app):
    return app.text(app.window.main_area.check_bar).replace(" | ", " ")


def has(app, panel, colour, *point):
    x, y = app.pixel(panel, *point).round().astype(int)
    return coloured(app.pixels(app.view(panel))[y - 1 : y + 2, x - 1 : x + 2], colour).any()


@pytest.mark.parametrize("size", [(1024, 744), (1920, 1056)])
def test_the_example_is_one_click_from_the_opening_screen(app, size):
    app.resize(*size)
    app.answer(lambda dialog: (app.click_button("Try an example", dialog), app.click_button("Check", dialog)))
    app.click_button("Check my run…")
    app.activate()
    assert "leaves gradient descent at step 1: θ₁ is updated with the new θ₀" in finding(app)
    assert app.layout_faults() == []
    app.click_button("Close")
    assert app.scene.runs.printout is None and "Step 1 → 2" in app.text("step")


@pytest.mark.parametrize("style", ["numpy", "bare", "csv"])
def test_a_pasted_history_is_checked_and_both_runs_are_drawn(app, style):
    paste(app, printed(*WRONG, style))
    assert app.scene.last_fit.data.name == "houses" and app.workspace.playhead.step == 1
    assert "α = 1.5, min-max scaling, from θ = (0, 0)" in finding(app)
    (right, wrong), purple = (RIGHT[0][1], WRONG[0][1]), THEME.runs[STUDENT_LOOK]
    row = app.text("check").partition("θ₁ | ")[2].split(" | ")[:2]
    assert numbers_in(" ".join(row)) == pytest.approx([right[1], wrong[1]], rel=1e-6)
    assert has(app, "contour", THEME.runs[0], *right) and has(app, "contour", purple, *wrong)
    assert has(app, "cost", purple, 1, np.log10(WRONG[1][1]))
    assert any(has(app, "data", purple, x, wrong @ [1, (x - 715) / 2507]) for x in (2000, 2020, 2040))
    assert all("yours" in app.text(name) and "expected" in app.text(name) for name in ("contour", "cost"))
    for view in ("Surface", "Slice"):
        app.click_button(view)
        assert coloured(app.pixels(app.view(view.lower())), purple).sum() > 30


def test_j_alone_of_no_known_cause_has_a_curve_and_no_path(app):
    costs = RIGHT[1] * np.where(np.arange(21) > 4, 1.5, 1)
    paste(app, "\n".join(f"epoch {k} loss {cost:.4f}" for k, cost in enumerate(costs)))
    assert "differs at step 5, for no cause" in finding(app)
    assert has(app, "cost", THEME.runs[STUDENT_LOOK], 5, np.log10(costs[5])) and "yours" not in app.text(
        "contour"
    )


def test_a_right_run_is_right_and_a_change_of_alpha_is_checked_again(app):
    paste(app, printed(*RIGHT, "labs", "after the update"))
    assert "Your run is right" in finding(app) and "What you number 19 is step 20" in app.text("check")
    app.type(app.sidebar.alpha.field, "0.75")
    assert "2 times as long" in finding(app) and "J = Σ(h(x) − y)² / m" in finding(app)
    during, slider = [], app.sidebar.alpha.slider
    app.drag(slider, [(slider.x_of(s), 8) for s in (0.3, 0.4)], during=lambda: during.append(finding(app)))
    assert during == ["Let go, and your run is checked again"] and "times as long" in finding(app)


def test_the_offer_of_another_convention(app):
    app.type(app.sidebar.alpha.field, "0.4")
    paste(app, printed(*loop(ROWS, Y, [0, 0], 0.4, 20, convention="mean"), "csv"), take_the_windows_settings)
    app.click_button("Check it that way")
    assert "Your run is right" in finding(app) and app.scene.last_fit.cost == "mean"


def test_settings_that_were_only_tried_out_do_not_count_against_a_right_run(app):
    app.type(app.sidebar.alpha.field, "0.75")
    app.click_button("Z-score")
    paste(app, printed(*RIGHT, "numpy"))
    assert "Your run is right" in finding(app) and "α = 1.5, min-max scaling" in finding(app)
    assert "If your program has another α" in finding(app)


def test_a_method_that_was_left_on_is_named(app):
    app.workspace.set_run(method="momentum")
    paste(app, printed(*RIGHT, "numpy"))
    assert "is right" not in finding(app) and "Momentum" in finding(app)


def test_the_student_can_say_what_each_number_is(app):
    text = "\n".join(f"iter {k}: w = {b:.5f}, b = {w:.5f}" for k, (b, w) in enumerate(RIGHT[0]))

    def swap(dialog):
        assert [choice.currentText() for choice in dialog.roles.choices] == ["step", "θ₁", "θ₀"]
        app.choose(dialog.roles.choices[1], "θ₀")

    paste(app, text, swap)
    assert "Your run is right" in finding(app) and "as step, θ₀, θ₁" in app.text("check")


def test_a_second_run_that_is_pasted_takes_the_place_of_the_first(app):
    def paste_the_mended_run(dialog):
        QApplication.clipboard().setText(printed(*RIGHT, "csv"))
        dialog.text.paste()
        app.click_button("Check", dialog)

    paste(app, printed(*WRONG, "csv"))
    app.answer(paste_the_mended_run)
    app.press("Ctrl+K")
    assert app.scene.runs.printout.text == printed(*RIGHT, "csv")


def test_it_can_be_data_after_all(app):
    paste(app, "epoch,loss\n1,5.5\n2,4.25\n3,3.5", lambda dialog: app.click_button("No, it is data", dialog))
    assert app.scene.last_fit.target == "loss" and app.scene.runs.printout is None


def test_text_that_is_no_history_gets_its_error_and_stays(app):
    def respond(dialog):
        dialog.text.setPlainText("NameError: name 'm' is not defined")
        app.click_button("Check", dialog)
        assert dialog.isVisible() and "not a history" in dialog.warning.text()
        dialog.reject()

    app.answer(respond)
    app.press("Ctrl+K")
    assert app.scene.runs.printout is None


def test_it_is_work_to_be_saved_and_opens_again(app, choose_file):
    paste(app, printed(*WRONG, "numpy"))
    before, path = finding(app), choose_file("homework.gdviz")
    assert app.window.keeper.has_unsaved_work
    app.press("Ctrl+S")
    app.click_button("Close")
    app.press("Ctrl+Z", "Ctrl+O")
    assert (
        finding(app) == before and open_document(path).pages[0].scene.runs.printout == app.scene.runs.printout
    )


def test_the_history_may_come_before_its_data(app, choose_file):
    x, y = oracle.problem(1, 12, 1)
    history, data = choose_file("history.txt"), choose_file("data.csv")
    history.write_text(printed(*loop(oracle.design(x, "none"), y, [0, 0], 1e-3, 20), "chinese"), "gbk")
    np.savetxt(data, np.column_stack([x, y]), delimiter=",")
    app.answer(lambda dialog: app.click_button("Check", dialog))
    app.window.file_actions.open(history)
    app.settle()
    app.activate()
    assert "for no cause" in finding(app)
    app.answer(QMessageBox.StandardButton.Discard)
    app.press("Ctrl+O")
    app.activate()
    assert "Your run is right" in finding(app) and "α = 0.001, no scaling" in finding(app)
