"""These tests work the exercises in the window, with real keys and clicks."""

from types import SimpleNamespace

import numpy as np
import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from gdviz.app.state.work import Place
from gdviz.cli import main
from gdviz.files import built_in_lessons
from gdviz.files.progress import StudentProgress, load_progress, save_progress
from gdviz.practice.exercises.catalogue import EXERCISES
from gdviz.practice.slips import SUM_NOT_MEAN
from gdviz.scene.course import LEE
from tests.app.driver import coloured


def practise(app, name):
    app.press("Ctrl+P")
    view = app.window.practice.view
    view.random.seed(1)
    view.turn_to(name)
    app.click(view.another)
    return view


def enter(app, *values):
    """Type into whichever box has the cursor."""
    for value in values:
        QTest.keyClicks(
            QApplication.focusWidget(), f"{value:.6g}" if isinstance(value, float) else str(value)
        )
        app.press("Return")


def solution_of(view):
    problem = view.attempt.problem
    return [float(problem.solution[blank.name]) for blank in problem.blanks]


def ask_for_help(app):
    QTest.keyClick(app.window.windowHandle(), "?")
    app.settle()


def test_every_exercise_is_solved_by_keyboard_alone_and_remembered(launch, home):
    app = launch()
    app.click_button("Practice")
    view = app.window.practice.view
    for done, name in enumerate(EXERCISES):
        assert (view.exercise.name, view.count.text()) == (name, f"{done} of 13 done")
        enter(app, *solution_of(view))
        assert view.reply.reply.title == "Right" and view.choice.currentText().endswith("✓")
        app.press("Return")
    assert load_progress(home).solved == set(EXERCISES)
    assert practise(launch(), "cost").count.text() == "13 of 13 done"


@pytest.mark.parametrize("name", EXERCISES)
@pytest.mark.parametrize(
    ("language", "size", "zoom"), [("en", (1024, 768), 0), ("zh", (1920, 1080), 0), ("en", (800, 560), 5)]
)
def test_a_wrong_answer_gets_words_and_is_drawn_and_nothing_moves(launch, name, language, size, zoom):
    app = launch(language=language)
    app.resize(*size)
    view = practise(app, name)
    app.press(*["Ctrl+="] * zoom)
    places, before = (
        [each.geometry() for each in (view.picture, view.reply, view.next)],
        app.pixels(view.picture),
    )
    assert not view.reply.reply.title
    for box, value in zip(view.form.boxes.values(), solution_of(view), strict=True):
        box.setFocus()
        enter(app, 6 if name == "degree" else 1 - 2 * value)
    ask_for_help(app)
    ask_for_help(app)
    assert view.reply.reply.mood == "slip" and view.reply.reply.title in app.text(view.reply)
    assert (app.pixels(view.picture) != before).any() and app.layout_faults() == []
    assert places == [each.geometry() for each in (view.picture, view.reply, view.next)]
    assert all(app.window.rect().contains(each.geometry()) for each in (view.picture, view.next, view.count))


def test_summed_slopes_get_their_reason_and_are_then_mended(app):
    view = practise(app, "one-step")
    problem, boxes = view.attempt.problem, view.form.boxes
    summed = problem.worked_with(SUM_NOT_MEAN)
    app.click(boxes["slope_theta0"])
    enter(app, summed["slope_theta0"])
    assert boxes["slope_theta0"].hasFocus() and boxes["slope_theta0"].selectedText()
    assert app.text(view.reply) == "A sum, not a mean | J divides by m, so its slopes do too."
    assert "your move in θ₀" in app.text(view.picture)
    assert coloured(app.pixels(boxes["slope_theta0"]), "#A8408A").any()
    app.press("Tab")
    enter(app, problem.solution["slope_theta1"], summed["theta0_new"], problem.solution["theta1_new"])
    assert [boxes[each.name].outcome for each in problem.results] == ["wrong", "right", "follows", "right"]
    assert "where yours would land" in app.text(view.picture)
    assert boxes["theta0_new"].accessibleDescription() == "It follows rightly from an earlier slip"
    assert boxes["slope_theta0"].hasFocus()  # Enter has come back to the slip.
    enter(app, problem.solution["slope_theta0"], problem.solution["theta0_new"])
    assert view.count.text() == "1 of 13 done" and view.next.hasFocus() and not view.help.isVisible()


def test_hints_then_the_solution_then_another_like_it(app, home):
    view = practise(app, "cost")
    problem = view.attempt.problem
    for button, hint in zip(("Hint", "A stronger hint"), problem.hints, strict=True):
        app.click_button(button)
        assert view.hint.reply.text == hint and not view.form.boxes["J"].text()
    app.click_button("Show the solution")
    assert (
        float(view.form.boxes["J"].text()) == pytest.approx(problem.solution["J"])
        and view.form.boxes["J"].isReadOnly()
    )
    assert not load_progress(home).solved and not view.hint.reply.text
    app.press("Return")
    assert (
        view.attempt.problem.given != problem.given
        and view.form.boxes["h1"].hasFocus()
        and view.help.text() == "Hint"
    )


def test_answers_that_are_judged_together_are_mended_one_after_another(app):
    view = practise(app, "match-curves")
    enter(app, *solution_of(view)[::-1])
    assert {box.outcome for box in view.form.boxes.values()} == {"wrong-together"}
    enter(app, *solution_of(view))
    assert view.reply.reply.title == "Right"


def test_the_line_is_dragged_under_its_target(app, home):
    view = practise(app, "fit-line")
    problem = view.attempt.problem
    intercept, weight = solution_of(view)
    for x in (problem.given["x1"], problem.given["x4"]):
        assert not load_progress(home).solved
        axes = view.picture.axes
        app.drag(
            view.picture,
            [
                axes.to_pixels(np.array(each))
                for each in ((x, axes.box.centre[1]), (x, intercept + weight * x))
            ],
        )
    assert list(view.attempt.marked.answers.values()) == pytest.approx([intercept, weight], abs=0.1)
    assert load_progress(home).solved == {"fit-line"} and view.reply.reply.title == "Right"


def test_a_click_on_the_map_is_told_uphill_or_right(app):
    view = practise(app, "downhill")
    given, move = view.attempt.problem.given, np.array(solution_of(view))
    start = np.array([given["theta0_start"], given["theta1_start"]])
    app.click(view.picture, (3, 3))
    assert not view.attempt.typed
    app.click(view.picture, view.picture.axes.to_pixels(start - move))
    assert "uphill" in view.reply.reply.text
    app.click(view.picture, view.picture.axes.to_pixels(start + move))
    assert view.count.text() == "1 of 13 done"


def test_the_scene_waits_underneath_and_a_begun_exercise_is_kept(app):
    app.press("Right")
    scene, view = app.scene, practise(app, "scale")
    QTest.keyClicks(QApplication.focusWidget(), "12")
    app.press("PgDown")
    assert view.exercise.name == "two-features" and not app.window.menuBar().isVisible()
    view.next.setFocus()
    app.press("Right", "End", "P", "Ctrl+N", "PgUp", "Esc")
    assert (app.scene, app.workspace.playhead.step) == (
        scene,
        1,
    ) and app.window.main_area.panel_grid.hasFocus()
    app.press("Ctrl+P")
    assert view.exercise.name == "scale" and view.form.boxes["offset"].text() == "12"


def test_tab_goes_through_the_boxes_in_order_and_keeps_them_in_sight(app):
    app.resize(1024, 768)
    view = practise(app, "two-steps")
    for widget in (*view.form.boxes.values(), view.help, view.another, view.next):
        assert widget.hasFocus() and widget.visibleRegion().boundingRect() == widget.rect()
        app.press("Tab")


def test_the_exercises_follow_the_course_and_the_language(app):
    practise(app, "one-step")
    app.press("Esc")
    app.window.keeper.choose_course(LEE)
    app.menu("View", "Language", "中文")
    view = practise(app, "one-step")
    assert "w" in view.attempt.problem.given and r"\frac{1}{m}" in view.attempt.problem.formula
    assert view.next.text() == "下一题 ›" and "θ" not in app.text(view.task)


def test_the_end_of_a_lesson_leads_to_its_exercise_and_back(app):
    last = len(built_in_lessons.lesson("by-hand").pages) - 1
    app.window.keeper.turn_to(Place("by-hand", last - 1))
    assert "Practise this" not in [
        each.text() for each in app.window.findChildren(QPushButton) if each.isVisible()
    ]
    app.window.keeper.turn_to(Place("by-hand", last))
    app.settle()
    app.click_button("Practise this")
    assert app.window.practice.view.exercise.name == "one-step"
    app.click_button("Close  Esc")
    assert app.window.keeper.place == Place("by-hand", last) and app.window.main_area.isVisible()


def test_the_place_in_the_lessons_is_remembered(launch, home):
    first = launch()
    first.click_button("Start the lessons")
    first.window.keeper.turn_to(Place("slope", 2))
    first.wait_for(lambda: load_progress(home).page == 2)
    first.window.keeper.turn_to(Place("slope", 3))
    first.window.close()
    second = launch()
    second.click_button("Back to the lessons")
    assert second.window.keeper.place == Place("slope", 3)


@pytest.mark.parametrize(
    ("lesson", "page", "place"), [("gone", 2, Place("examples")), ("slope", 99, Place("slope"))]
)
def test_a_place_that_is_no_longer_there(launch, home, lesson, page, place):
    save_progress(StudentProgress(frozenset({"gone", "predict"}), lesson, page), home)
    app = launch()
    app.press("Ctrl+P")
    assert (app.window.practice.view.count.text(), app.window.practice.view.exercise.name) == (
        "1 of 13 done",
        "cost",
    )
    assert app.window.progress.place == place


def test_two_windows_keep_each_others_progress_and_damage_loses_only_that(home):
    for name in ("cost", "scale"):
        save_progress(StudentProgress(frozenset({name})), home)
    assert load_progress(home).solved == {"cost", "scale"}
    (home / "progress.json").write_text("{")
    assert load_progress(home) == StudentProgress()


def test_the_command_opens_an_exercise_in_the_conventions_that_it_is_given(launch, monkeypatch, capsys):
    assert main(["practice", "steps"]) == 2 and "one-step" in capsys.readouterr().err
    app = launch()
    monkeypatch.setattr("gdviz.cli.practice.new_window", lambda *_: app.window)
    monkeypatch.setattr("gdviz.cli.practice.application", lambda: SimpleNamespace(exec=lambda: 0))
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr(app.window, "present_to_user", lambda notes: None)
    assert main(["practice", "penalty", "--notation", "wb", "--cost", "sum"]) == 0
    problem = app.window.practice.view.attempt.problem
    assert "lambda" in problem.given and problem.formula.startswith(r"f(x) = w x + b, \qquad J =  \left")
