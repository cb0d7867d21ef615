"""What is written beside held-out costs and on a changed page is true of the picture."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest

from gdviz.cli import main
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.edits.functions import with_function
from gdviz.edits.models import with_degree
from gdviz.files.document import save_document
from gdviz.lessons.page import Beat, Document, Lesson, Page
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import Hidden, Overlay, PanelName
from tests import oracle
from tests.app.pictures import THEME, shown

X, Y = np.linspace(-1, 2, 10), np.array([3.1, 2, 0.2, 0.6, -0.4, 0.5, 0.1, 1.9, 2.2, 4.6])
ROWS, HELD = oracle.design(X, "none"), oracle.held_out(10, 0.3)
Z_SCORES = Page(
    scene_from_arrays(X, Y, scaling="zscore").with_view(panels=(PanelName.CONTOUR,)),
    (Beat(caption="This is the z-score.", text=r"$(x - \mu) / \sigma$"),),
    heading="Scaling makes the valley round",
)


@pytest.fixture
def three_pages(tmp_path):
    """Return the path of a lesson whose third page is about z-scores."""
    plain = Z_SCORES.but(heading="A valley")
    save_document(Document(lesson=Lesson("Mine", (plain, plain, Z_SCORES))), tmp_path / "l.gdviz")
    return str(tmp_path / "l.gdviz")


def test_another_scaling_takes_away_the_words_and_the_formula_of_the_z_score(app, show_built_in):
    show_built_in(Z_SCORES)
    app.press("W")
    assert "valley round" in app.text() and r"\sigma" in app.text()
    app.scale("Min-max")
    said = app.text()
    assert "What if?" in said and "round" not in said and r"\sigma" not in said and "z-score" not in said
    app.press("R")
    assert "valley round" in app.text() and r"\sigma" in app.text()


def test_the_best_degree_is_named_at_its_own_point_wherever_the_marker_is(app, show_built_in):
    curve = with_degree(sample_scene("noisy-curve"), 4).with_changes(hold_out=0.3, method="newton", alpha=1.0)
    scene = curve.with_view(
        panels=(PanelName.SWEEP, PanelName.DATA), overlays=(Overlay.LINE,), hidden=tuple(Hidden)
    )
    show_built_in(Page(scene, (Beat(1),), heading="Which degree?"))
    best = 1 + np.nanargmin(app.workspace.analysis.sweeps.plotted.held_out)
    for degree in (8, 1, 12):
        app.drag_on("sweep", (degree, 0))
        app.wait_for(lambda: app.workspace.analysis.ready)
        lowest = app.workspace.analysis.sweeps.plotted.held_out[best - 1]
        x, y = app.pixel("sweep", best, np.log10(lowest))
        lines = [each for each in app.texts("sweep") if "Lowest" in each.text or f"= {best}" in each.text]
        label, reach = lines[0].rect.united(lines[-1].rect), 4 * lines[0].rect.height()
        assert app.scene.last_fit.degree == degree and label.adjusted(-reach, -reach, reach, reach).contains(
            x, y
        )
        assert f"At degree {degree} and λ = 0" in app.text() and app.layout_faults() == []


@pytest.mark.parametrize(("l2", "words"), [(0, "per row"), (30, "per row, no penalty")])
def test_under_a_sum_both_costs_are_shown_per_row(app, l2, words):
    scene = scene_from_arrays(X, Y, scaling="none", alpha=0.01, hold_out=0.3, cost="sum", l2=l2, theta=[0, 3])
    picture = shown(app, "cost", scene, Beat(1))
    theta = oracle.descend(ROWS[~HELD], Y[~HELD], [0, 3], 0.01, 1, cost="sum", l2=l2)
    training, held = (oracle.cost(ROWS[part], Y[part], theta, "mean") for part in (~HELD, HELD))
    assert f"{words}: training {training:.4g}, held out {held:.4g}" in app.text()
    assert "J per row" in picture.texts and picture.has(THEME.held_out, 1, np.log10(held), within=6)
    assert picture.has(THEME.points if l2 else THEME.runs[0], 1, np.log10(training), within=2)
    assert "J per row" in shown(app, "sweep", scene, Beat(1)).texts


def test_the_two_costs_give_way_to_the_verdict_on_a_narrow_screen(app):
    shown(app, "cost", scene_from_arrays(X, Y, hold_out=0.3, cost="sum", l2=1), Beat(1))
    app.present(1024, 768)
    assert "Converges at step" in app.text() and app.layout_faults() == []


@pytest.mark.parametrize("panel", [name for name in PanelName if name is not PanelName.CHECK])
def test_every_panel_is_drawn_when_a_held_out_row_overflows(app, panel):
    x = np.where(np.arange(10) == np.flatnonzero(HELD)[0], 1e60, X)
    scene = scene_from_arrays(x, Y, degree=6, l2=0.05, hold_out=0.3).with_view(panels=(panel, PanelName.COST))
    app.window.keeper.start_from(Page(scene, (Beat(3),)))
    app.wait_for(lambda: app.workspace.analysis.ready)
    assert app.text(panel.value) and "held out too large" in app.text()


def test_a_change_that_leaves_the_run_alone_takes_the_words_away_too(app, show_built_in):
    show_built_in(Page(sample_scene(), (Beat(caption="No house in the table has this size."),)))
    assert "No house in the table" in app.text()
    app.workspace.set(query=(float(app.workspace.analysis.examples.x[0, 0]),))
    app.wait_for(lambda: app.scene.last_fit.query[0] == app.workspace.analysis.examples.x[0, 0])
    assert "No house in the table" not in app.text()


def test_on_a_valley_of_minima_the_star_is_where_the_run_rests(app):
    picture = shown(app, "contour", with_function(sample_scene(), "(x*y - 1)^2"), Beat(0))
    x, y = app.run.theta(1000)
    assert x * y == pytest.approx(1) and picture.has(THEME.ink, x, y)
    assert app.workspace.analysis.minima == pytest.approx(np.array([[x, y]]))


@pytest.mark.parametrize(("options", "stays"), [(["--cost", "sum"], True), (["--scaling", "minmax"], False)])
def test_an_exported_page_loses_its_words_to_options_that_may_falsify_them(
    qapp, tmp_path, three_pages, options, stays
):
    assert main(["export", three_pages, "--page", "3", *options, "-o", str(tmp_path / "page.svg")]) == 0
    assert ("round" in "".join(ElementTree.parse(tmp_path / "page.svg").getroot().itertext())) == stays


@pytest.mark.parametrize("page", [[], ["--page", "3"]], ids=["whole", "one page"])
@pytest.mark.parametrize(("options", "stays"), [(["--cost", "sum"], True), (["--scaling", "minmax"], False)])
def test_so_does_a_web_page(qapp, tmp_path, three_pages, page, options, stays):
    assert main(["export", three_pages, *page, *options, "-o", str(tmp_path / "l.html")]) == 0
    headings = " ".join(re.findall("<h2>(.*?)</h2>", (tmp_path / "l.html").read_text("utf-8")))
    assert ("round" in headings) == stays and ("What if?" in headings) != stays
