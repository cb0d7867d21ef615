"""These tests answer the questions on the lessons' pages."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from gdviz.app.state.work import Place
from gdviz.files.built_in_lessons import lesson, lesson_names
from gdviz.lessons.page import Beat, Page
from gdviz.scene.view import PanelName
from tests.app.practice.test_practising import enter
from tests.small_pages import NEXT_STEP, TWO_HOUSES

ASKING = Beat(question="Which way does J go?", answers="Up | Each step goes downhill.\n* Down\nNowhere | No.")
CHOICE = Page(TWO_HOUSES, (ASKING, Beat(1)), heading="J falls")
SLOPES = Page(TWO_HOUSES, (Beat(answers="{gradient}"), Beat(caption="They are {gradient}.")))


@pytest.fixture
def bar(app):
    return app.window.main_area.question_bar


def turn_to(app, name, number, beat=0):
    app.window.keeper.turn_to(Place(name, number - 1), beat)
    app.settle()
    return app.window.main_area.question_bar


def test_a_wrong_choice_gets_its_reason_and_the_right_one_goes_on(app, bar, show_built_in):
    show_built_in(CHOICE)
    area = app.window.main_area
    place, heading = area.panel_grid.geometry(), CHOICE.heading
    assert ASKING.question in app.text(area.caption) and heading not in app.text(area.caption)
    app.click_button("Up")
    assert app.text(bar.reply) == "Not quite | Each step goes downhill."
    assert app.window.keeper.work.beat == 0
    app.press("A", "Tab", "Return")
    assert (app.window.keeper.work.beat, bar.reply.reply.title) == (1, "Right") and not bar.options[
        0
    ].isEnabled()
    assert heading in app.text(area.caption) and area.panel_grid.geometry() == place
    app.press("PgUp")
    assert not bar.reply.reply.title and bar.options[0].isEnabled()


def test_a_what_if_takes_the_answers_away_and_a_class_sees_none(app, bar, show_built_in):
    show_built_in(CHOICE)
    app.press("W")
    app.type(app.sidebar.alpha.field, "9")
    assert bar.isVisible() and not bar.options
    app.press("R")
    assert len(bar.options) == 3
    app.present(1024, 768)
    assert not bar.isVisible() and "Your turn" not in app.text()
    assert ASKING.question in app.text(app.window.main_area.caption)


def test_answers_wait_for_their_question_and_stay_while_the_run_goes_on(app, bar, show_built_in):
    show_built_in(Page(TWO_HOUSES, (Beat(), ASKING.but(step=20, play=True))))
    app.press("PgDown")
    assert app.window.player.is_playing and not bar.options
    app.press("PgDown")
    app.click_button("Up")
    app.press("Right")
    assert bar.reply.reply.title == "Not quite"


def test_the_slopes_are_typed(app, bar, show_built_in):
    show_built_in(SLOPES)
    app.press("A")
    for value, title in (
        (-800, "A sum, not a mean"),
        (400, "The wrong sign"),
        (12, "Not quite"),
        (-400, "Right so far"),
    ):
        enter(app, value)
        assert bar.reply.reply.title == title and (bar.reply.reply.text or value == -400)
    app.click_button("Hint")
    assert "errors times x" in bar.reply.reply.text
    enter(app, -650)
    assert (app.window.keeper.work.beat, bar.reply.reply.title) == (1, "Right")


def test_next_shows_the_solution_and_takes_the_prompt_away(app, bar, show_built_in):
    show_built_in(SLOPES)
    assert "press A" in bar.reply.reply.text
    app.press("PgDown")
    assert not bar.reply.reply.text and not bar.form.isEnabled()


def test_a_price_is_read_off_the_line(app, bar, show_built_in):
    scene = TWO_HOUSES.with_changes(start=(100.0, 200.0), query=(1.2,), panels=(PanelName.DATA,))  # h is 340.
    show_built_in(Page(scene, (Beat(answers="{prediction}"), Beat())))
    app.press("A")
    for value, title in ((360, "Too high"), (320, "Too low"), (343, "Right")):
        enter(app, value)
        assert bar.reply.reply.title == title


def test_an_uphill_click_is_told_so_and_drawn_and_a_close_one_shows_the_step(app, bar, show_built_in):
    show_built_in(NEXT_STEP)
    app.drag_on("contour", (500, 700))
    assert bar.reply.reply.title == "That way is uphill" and app.workspace.frame.is_asking
    assert [float(box.text()) for box in bar.form.boxes.values()] == pytest.approx([500, 700], abs=3)
    assert "your guess" in app.text("contour") and "next step" not in app.text("contour")
    app.drag_on("contour", (283, 263))
    assert bar.reply.reply[1:] == ("Right", "That is close enough.") and app.window.keeper.work.beat == 1


def test_a_landing_is_typed_and_drawn(app, bar, show_built_in):
    show_built_in(NEXT_STEP)
    app.press("A")
    enter(app, 237, 199)
    assert (bar.reply.reply.title, app.workspace.playhead.guess) == ("Too far", (237, 199))
    enter(app, 278.5, "529/2")
    assert bar.reply.reply == ("right", "Right", "") and app.window.keeper.work.beat == 1


def test_hints_lead_to_the_true_step_outside_any_lesson_too(app):
    bar = app.window.main_area.question_bar
    app.press("Q")
    for text in ("Hint", "A stronger hint"):
        app.click_button(text)
        assert bar.reply.reply.title == "Hint" and app.workspace.frame.is_asking
    app.click_button("Show the solution")
    landing = app.run.theta(1)
    assert [float(box.text().replace("−", "-")) for box in bar.form.boxes.values()] == pytest.approx(
        landing, abs=0.01
    )
    assert app.workspace.playhead.quiz == "reveal"
    app.press("Q")
    assert not bar.isVisible()


def test_staying_put_is_no_right_guess_however_short_the_step(app):
    app.window.player.go_to(300)
    app.press("Q", "A")
    enter(app, *(round(value, 1) for value in app.run.theta(300).tolist()))
    assert app.window.main_area.question_bar.reply.reply.mood == "slip"


def test_before_a_class_one_click_shows_the_step_and_says_how_the_guess_missed(app, show_built_in):
    show_built_in(NEXT_STEP)
    app.present(1920, 1080)
    app.drag_on("contour", (500, 400))
    assert app.window.keeper.work.beat == 1 and "your guess: uphill" in app.text("contour")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_question_of_the_course_fits_a_small_window(launch, language):
    app = launch(language=language)
    app.resize(1024, 768)
    for name in lesson_names():
        for number, page in enumerate(lesson(name).pages, 1):
            for place in (place for place, beat in enumerate(page.beats) if beat.takes_an_answer):
                bar = turn_to(app, name, number, place)
                assert bar.is_asking and (bar.form or len(bar.options) > 1), (name, number)
                assert all(each.width() >= each.sizeHint().width() for each in bar.options), (name, number)
                assert app.layout_faults() == [], (name, number)


def test_a_lecturer_writes_answers_of_their_own(app):
    app.press("Ctrl+D")
    form = app.window.main_area.lesson_editor.beats
    assert not form.answers.isVisible()
    app.click_button("Ask…")
    assert form.question.hasFocus()
    QTest.keyClicks(form.question, "Which way?")
    app.click(form.answers)
    QTest.keyClicks(form.answers, "Up & away | no")
    app.settle()
    assert any("Put * before" in each.text() for each in app.window.findChildren(QLabel))
    app.press("Return")
    QTest.keyClicks(form.answers, "* Down")
    app.settle()
    assert app.window.keeper.work.page.beats[0].answers == "Up & away | no\n* Down"
    assert "Which way?" in app.text(app.window.main_area.caption)
    app.click_button("Down")
    bar = app.window.main_area.question_bar
    assert bar.reply.reply.title == "Right" and bar.options[0].text() == "Up && away"
