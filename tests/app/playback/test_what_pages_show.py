"""A lesson's page shows its words, formulas and labels, and its beats change it."""

import numpy as np
import pytest
from PySide6.QtGui import QGuiApplication

from gdviz.app.state.origin import Origin
from gdviz.core.methods.settings import Settings
from gdviz.lessons.page import Beat, Document, Layout, Lesson, Page
from gdviz.scene.samples import sample_scene
from gdviz.scene.teaching import Callout, Quiz, Thing
from gdviz.scene.view import Hidden, Overlay, PanelName
from gdviz.text.numbers import number
from tests import oracle
from tests.app.driver import coloured
from tests.app.pictures import THEME, Picture, numbers_in

X, Y = np.array([1.0, 2, 3]), np.array([1.0, 2, 3])
ROWS = oracle.design(X, "none")


def scene(*panels, **changes):
    """Return the scene of three points, with only these panels."""
    usual = sample_scene("three-points").with_run(alpha=0.1, start=(1.5, -1.0))
    return usual.with_changes(panels=tuple(map(PanelName, panels)), default_scaling=False, **changes)


def present(app, *pages, size=(1920, 1080)):
    """Present a lesson of these pages."""
    document = Document(lesson=Lesson("Mine", pages))
    app.window.keeper.open(document, Origin(document))
    app.present(*size)


def land(app):
    """Let playback and any glide get where they are going."""
    app.window.player.finish()
    app.wait_for(lambda: app.workspace.playhead.glide is None)


def body(app):
    """Return the widget that shows the points and formulas of the page."""
    return app.window.main_area.panel_grid.body


def test_points_come_one_by_one_and_nothing_moves(app):
    beats = Beat(text="First"), Beat(text="$x^2$"), Beat(text="Third\nFourth")
    present(app, Page(scene("data"), beats, heading="Points", layout=Layout.TEXT))
    seen = []
    for _ in beats:
        seen.append([(each.text, each.rect) for each in body(app).texts])
        app.press("Right")
    assert [text for text, _ in seen[2]] == ["First", "$x^2$", "Third", "Fourth"]
    assert seen[0] == seen[2][:1] and seen[1] == seen[2][:2]
    assert not app.window.main_area.panel_grid.views and "J =" not in app.text()


def test_too_many_points_scroll_and_do_not_shrink(app):
    present(app, Page(scene("data"), (Beat(text="\n".join(f"Point {i}" for i in range(40))),)))
    assert body(app).texts[-1].text == "Point 39" and {each.pixels for each in body(app).texts} == {28}
    assert app.layout_faults() == []


def test_a_formula_has_live_numbers_and_the_colours_of_its_things(app):
    formula = r"$\color{orange}{h} - \color{blue}{y} = {cost}$"
    present(app, Page(scene("data"), (Beat(text=formula, caption=r"Wrong: $\fract{1}{2}$"),)))
    app.press("]", "]")
    cost = oracle.cost(ROWS, Y, oracle.descend(ROWS, Y, [1.5, -1], 0.1, 2))
    assert numbers_in(app.text(body(app))) == [pytest.approx(cost, rel=5e-3)]
    pixels = app.pixels(body(app))
    orange, blue = (np.flatnonzero(coloured(pixels, c).any(axis=0)) for c in (THEME.runs[0], THEME.points))
    assert orange.max() < blue.min()
    assert r"Wrong: $\fract{1}{2}$" in app.text(app.window.main_area.caption)


def test_beats_change_alpha_and_the_start_and_are_retraced_on_still_axes(app):
    beats = Beat(1), Beat(1, alpha=0.3), Beat(0, start=(-2.0, 3.0)), Beat(4, play=True, alpha=0.05)
    present(app, Page(scene("contour", "data"), beats))
    expected = [(0.1, [1.5, -1], 1), (0.3, [1.5, -1], 1), (0.3, [-2, 3], 0), (0.05, [-2, 3], 4)]
    box = app.axes("contour").box
    for key, (alpha, start, step) in zip(
        ["Right"] * 3 + ["Left"] * 3, expected[1:] + expected[-2::-1], strict=True
    ):
        app.press(key)
        land(app)
        theta = oracle.descend(ROWS, Y, start, alpha, step)
        assert (
            Picture(app, "contour").has(THEME.runs[0], *theta, within=6)
            and not app.window.lesson_player.is_altered
        )
        assert app.axes("contour").box == box
    assert not app.window.isWindowModified()


def test_the_picture_glides_to_a_new_start_and_the_numbers_do_not(app):
    present(app, Page(scene("contour"), (Beat(), Beat(start=(-2.0, 3.0)))))
    playhead, drawn = app.workspace.playhead, []
    playhead.moved.connect(lambda: playhead.glide and drawn.append(app.workspace.frame.drawn_thetas[0]))
    app.press("Right")
    assert "θ = (−2, 3)" in app.text()
    land(app)
    shares = (np.array(drawn) - [1.5, -1]) / [-3.5, 4]
    assert (
        shares[0, 0] == 0
        and (np.diff(shares[:, 0]) >= 0).all()
        and shares[:, 0] == pytest.approx(shares[:, 1])
    )
    assert app.workspace.frame.drawn_thetas[0].tolist() == [-2, 3]


def test_a_what_if_goes_along_until_a_beat_sets_the_same_thing(app):
    beats = Beat(), Beat(overlays=(Overlay.LINE,)), Beat(alpha=0.3)
    present(app, Page(scene("data"), beats))
    app.press("/", "Right")
    assert (app.run.alpha, app.scene.view.overlays) == (0.01, (Overlay.LINE,))
    app.press("Left")
    assert app.run.alpha == 0.01 and app.scene.view.shows(Overlay.PATH)
    app.press("Right", "Right")
    assert app.run.alpha == 0.3 and not app.window.isWindowModified()


def test_hidden_things_wait_for_their_beat(app):
    page = scene("contour", "cost", hidden=tuple(Hidden))
    present(app, Page(page, (Beat(), Beat(hidden=(Hidden.FUTURE,)), Beat("end"), Beat(hidden=()))))
    path = [oracle.descend(ROWS, Y, [1.5, -1], 0.1, step) for step in (30, 31)]

    def seen():
        picture = Picture(app, "contour")
        red, _, blue = picture.colour(*np.mean(path, axis=0))
        said = app.text()
        return picture.has(THEME.ink, 0, 1), red > blue, "J = " in said, "−α∇J" in said, "onverge" in said

    assert seen() == (False,) * 5
    app.press("Right")
    assert seen() == (True, False, True, True, False)
    app.press("Right")
    assert "Converged at step" in app.text()
    app.press("Right")
    land(app)
    assert seen() == (True,) * 5


@pytest.mark.parametrize(
    ("thing", "panel", "point", "colour"),
    [
        (Thing.EXAMPLE, "data", (2, 2), THEME.accent),
        (Thing.PREDICTION, "data", (2.5, 1.75), THEME.ink),
        (Thing.START, "contour", (0.5, 0.5), THEME.current),
        (Thing.THETA, "slice", (0.5, oracle.cost(ROWS, Y, np.array([0.5, 0.5]))), THEME.current),
        (Thing.MINIMUM, "contour", (0, 1), THEME.ink),
    ],
)
def test_a_label_rings_its_thing(app, thing, panel, point, colour):
    beat = Beat(callouts=(Callout(thing, "y is {example2.y}", 2),))
    present(app, Page(scene(panel, hidden=(Hidden.GRADIENT,)).with_run(start=(0.5, 0.5)), (beat,)))
    picture, radius = Picture(app, panel), 0.85 * 28
    assert all(
        picture.has(colour, pixel=picture.at(*point) + np.array([way, 0])) for way in (-radius, radius)
    )
    assert "y is 2" in picture.texts and app.layout_faults() == []


def test_a_labelled_error_is_bold_and_its_row_is_lit_until_the_run_moves_on(app):
    beat = Beat(callouts=(Callout(Thing.ERROR, "misses by {example3.miss}", 3),))
    present(
        app, Page(scene("data", "examples", overlays=(Overlay.LINE,)).with_run(start=(1.0, 0.0)), (beat,))
    )
    picture = Picture(app, "data")
    assert picture.has(THEME.error, 3, 1.5) and not picture.has(THEME.error, 2, 1.5)
    view = app.view("examples")
    lit = np.flatnonzero(coloured(app.pixels(view), THEME.highlight).mean(axis=1) > 0.5)
    in_lit_row = [line.text for line in view.renderer.moving.written if int(line.rect.center().y()) in lit]
    assert "misses by 2" in picture.texts and in_lit_row[0] == "3" and len(in_lit_row) == 3
    app.press("]")
    assert "misses" not in app.text()


def test_all_the_words_and_formulas_give_way_to_a_what_if(app):
    beat = Beat(caption="It converges", text="Surely\n$x^2$", callouts=(Callout(Thing.START, "Calm"),))
    present(app, Page(scene("contour"), (beat,), heading="All is well"))
    app.press("*")
    said = app.text()
    assert "What if?" in said and "Diverges" in said
    assert not any(word in said for word in ("converges", "$x^2$", "Surely", "Calm", "well"))


def test_curves_are_named_at_their_ends_and_differ_by_dash(app):
    start = (1.5, -1.0)
    pinned = tuple(Settings(alpha, start, "none") for alpha in (0.004, 0.37))
    page = scene("cost", log_values=False, run_for=20).with_runs(
        pinned=tuple(p.but(scaling=scene().runs.current.scaling) for p in pinned)
    )
    present(app, Page(page, (Beat(20),)))
    picture, names = Picture(app, "cost"), {each.text: each.rect for each in app.texts("cost")}
    end = picture.at(20, oracle.cost(ROWS, Y, oracle.descend(ROWS, Y, start, 0.004, 20)))
    (slow,) = [rect for text, rect in names.items() if text.startswith("α = 0.004")]
    assert 0 < slow.left() - end[0] < 40 and abs(slow.center().y() - end[1]) < 5
    assert names["α = 0.37: diverges"].top() < picture.at(0, app.run.cost(0))[1]
    left, right = (round(picture.at(step, 0)[0]) for step in (2, 18))
    solid, dashed = (coloured(picture.pixels[:, left:right], c).any(axis=0).mean() for c in THEME.runs[:2])
    assert solid == 1 and 0.4 < dashed < 0.85


def test_the_presenters_view_has_the_notes_the_next_beat_and_a_clock(app, monkeypatch):
    presenter, view = app.window.presenter, app.window.speaker_view
    pages = Page(scene("data"), notes="J is {cost}"), Page(scene("data", overlays=()), layout=Layout.TITLE)
    present(app, *pages)
    assert not view.isVisible()  # there is only one screen
    monkeypatch.setattr(
        presenter, "speakers_screen", lambda: (presenter.is_active and QGuiApplication.screens()[0]) or None
    )
    app.press("V", "V")
    app.wait_for(lambda: "J is" in app.text(view))
    assert f"J is {oracle.cost(ROWS, Y, np.array([1.5, -1])):.3g}" in app.text(view) and "0:0" in app.text(
        view
    )
    now, following = np.array_split(app.pixels(view), 2, axis=1)
    line, rule = ((half[..., 0] - half[..., 2] > 70).any(axis=1).sum() for half in (now, following))
    assert line > 10 > rule > 0  # a slanting line now, and next the rule under a title
    app.press("Right")
    app.wait_for(lambda: "The end" in app.text(view))
    app.press("Esc")
    assert not view.isVisible()


def test_the_presenters_notes_follow_the_step(app, monkeypatch):
    presenter, view = app.window.presenter, app.window.speaker_view
    monkeypatch.setattr(presenter, "speakers_screen", lambda: QGuiApplication.screens()[0])
    present(app, Page(scene("data"), (Beat(), Beat(3)), notes="At step {step}, J is {cost}"))
    app.wait_for(lambda: "At step 0" in app.text(view))
    app.press("Right")
    app.wait_for(lambda: "beat 2 of 2" in app.text(view))
    cost = oracle.cost(ROWS, Y, oracle.descend(ROWS, Y, [1.5, -1], 0.1, 3))
    assert f"At step 3, J is {number(cost, 3)}" in app.text(view)


def test_going_back_from_an_answer_to_its_question_stays_there(app):
    present(app, Page(scene("contour"), (Beat(quiz=Quiz.ASK), Beat(quiz=Quiz.REVEAL, alpha=0.05))))
    app.click(app.view("contour").viewport())
    assert (app.window.keeper.work.beat, app.run.alpha) == (1, 0.05)
    app.press("Left")
    assert (app.window.keeper.work.beat, app.workspace.playhead.quiz, app.run.alpha) == (0, Quiz.ASK, 0.1)


def test_a_page_shows_a_formula_that_is_too_large_as_it_was_typed(app):
    typed = r"$\overbrace{\hspace{100000em}}$"
    page = Page(sample_scene(), (Beat(text=typed),), layout=Layout.TEXT)
    document = Document(lesson=Lesson("Mine", (page,)))
    app.window.keeper.open(document, Origin(document))
    app.present(1920, 1080)
    assert typed in app.text(app.window.main_area.panel_grid.body)
