"""The built-in lessons are gone through beat by beat, and each beat is live and legible."""

import re
from pprint import pformat

import pytest

from gdviz.app.state.work import Place
from gdviz.files.built_in_lessons import all_lessons
from gdviz.scene.view import PanelName
from tests.app.appearance.test_chinese import english_in
from tests.small_pages import NEXT_STEP, SAYS_ALPHA

BEATS = sum(len(page.beats) for lesson in all_lessons() for page in lesson.pages)
IN_CODE = {"alpha", "error", "grad", "gradient", "range", "step", "steps", "theta"}


def land(app):
    """Let whatever moves by itself get where it is going."""
    player = app.window.player
    player.finish()
    app.workspace.viewpoints.turn(player.turning_to)
    player.stop()
    app.workspace.playhead.set_glide(None)
    app.wait_for(lambda: app.workspace.analysis.ready)


def english_on(app):
    """Return the English words on screen, but for the names in a program, which a caption may quote."""
    views, words = app.window.main_area.panel_grid.views, set()
    for widget, texts in app.written().items():
        has_code = app.scene.is_checked or widget is views.get(PanelName.CODE)
        words |= english_in(each.text for each in texts) - (IN_CODE if has_code else set())
    work = app.window.keeper.work
    return sorted(words - set(re.findall(r"`(\w+)`", work.page.caption_at(work.beat))))


def test_page_down_goes_through_the_course_and_page_up_retraces_it(app):
    def state():
        land(app)
        words = app.window.lesson_player.slide
        return app.workspace.page(), words, app.text()

    app.click_button("Start the lessons")
    forward = [state()]
    for _ in range(BEATS - 1):
        app.press("PgDown")
        forward.append(state())
    assert (
        app.window.keeper.work.lesson == all_lessons()[-1]
        and len({(page, caption) for page, caption, _ in forward}) == BEATS
    )
    app.press("PgDown")
    for page, caption, _ in reversed(forward):
        assert state()[:2] == (page, caption)
        app.press("PgUp")


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("size", "presenting"), [((1024, 768), True), ((1920, 1080), True), ((1024, 744), False)]
)
def test_every_beat_is_legible(launch, language, size, presenting):
    app, faults, boards = launch(language=language), {}, set()
    app.present(*size) if presenting else app.resize(*size)
    app.window.lesson_player.start_course("examples")
    for _ in range(BEATS):
        land(app)
        texts = [each for group in app.written().values() for each in group]
        found = app.layout_faults() + (english_on(app) if language == "zh" else [])
        found += [f"small: {each.text}" for each in texts if size[1] == 1080 and each.pixels < 28]
        if found:
            faults[app.window.keeper.place, app.window.keeper.work.beat] = found
        if not app.scene.is_checked:  # its finding stands above the panels
            area = app.window.main_area
            board = area.panel_grid.geometry()  # On a page that asks, its answers take the bottom of that.
            boards.add(board if area.question_bar.isHidden() else board | area.question_bar.geometry())
        assert len(app.window.main_area.panel_grid.views) <= 2 or size != (1024, 768)
        app.press("PgDown")
    assert not faults, pformat(faults)
    assert len(boards) == 1


def test_the_menu_opens_a_lesson_under_its_week(app):
    app.menu("Lessons", "Week 2", "The learning rate")
    assert app.window.keeper.place == Place("learning-rate", 0)


def test_a_page_is_live_and_the_users_work_waits(app, show_built_in):
    app.type(app.sidebar.alpha.field, "0.77")
    app.press("Right")
    before = app.workspace.page()
    show_built_in(SAYS_ALPHA)
    app.press("W")
    app.type(app.sidebar.alpha.field, "0.0123")
    assert "α is 0.0123" in app.window.main_area.caption.text
    app.press("R")
    assert "α = 0.1." in app.window.main_area.caption.text
    app.click_button("Leave")
    assert app.workspace.page() == before
    app.press("Ctrl+Z")
    assert app.run.alpha == 0.0123
    app.press("Ctrl+Z", "Ctrl+Z")
    assert app.scene.runs.current.alpha is None and not app.window.lesson_player.is_active


def test_predict_then_reveal(app, show_built_in):
    show_built_in(NEXT_STEP)
    assert "278.5" not in app.text() and "−α∇J" not in app.text("contour")
    app.drag_on("contour", (200, 300))
    app.press("PgDown")
    assert "your guess" in app.text("contour") and "next step" in app.text("contour")
    assert "(278.5, 264.5)" in app.window.main_area.caption.text and app.run.start.tolist() == [320, 330]


def test_a_guess_can_be_made_with_the_keyboard(app):
    app.view("cost").setFocus()  # which takes no guess
    app.press("Q", "Alt+Left", "Alt+Left", "N")
    assert app.workspace.playhead.guess[0] < 400 and "your guess" in app.text("contour")


def test_a_glide_moves_the_picture_but_never_the_numbers(app):
    app.press("F5")
    app.window.player.step_by(1)
    assert app.workspace.playhead.step == 1 and (app.workspace.frame.drawn_thetas[0] == app.run.start).all()
    app.press("Right")
    assert "Step 2 |" in app.text(app.timeline.line)
    app.wait_for(lambda: app.workspace.playhead.glide is None)
    assert (app.workspace.frame.drawn_thetas[0] == app.run.theta(2)).all()
