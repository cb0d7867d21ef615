import runpy

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.pacing import Pacing
from gdviz.analysis.worked_step import WorkedStep, Worksheet
from gdviz.core.costs.conventions import Cost
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import Update
from gdviz.edits.data import with_columns
from gdviz.edits.functions import with_landscape
from gdviz.edits.models import with_intercept
from gdviz.edits.runs import with_alpha_family
from gdviz.edits.scalings import with_scaling
from gdviz.lessons.captions import fill
from gdviz.reports.numpy_script import numpy_script
from gdviz.scene.generators import NoisyLine
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import Notation
from gdviz.text import verdicts
from gdviz.text.numbers import number, vector
from tests import oracle

HOUSES = sample_scene()
THREE_FEATURES = with_columns(HOUSES, ["size", "bedrooms", "age"], "price")
SCENES = {
    "batch": HOUSES,
    "unscaled": with_scaling(Analysis(HOUSES), Scaling.NONE),
    "sample σ": THREE_FEATURES.with_fit(sample_std=True).with_run(scaling=Scaling.ZSCORE),
    "sum, in w and b": THREE_FEATURES.with_changes(cost=Cost.SUM, notation=Notation.WB),
    "sequential, in w and b": THREE_FEATURES.with_view(notation=Notation.WB).with_run(
        update=Update.SEQUENTIAL
    ),
    "scaled y": THREE_FEATURES.with_fit(cost=Cost.MEAN, scale_y=True).with_run(scaling=Scaling.MEAN),
    "scaled y, held": with_intercept(THREE_FEATURES.with_fit(cost=Cost.MEAN, scale_y=True), False),
    "summed batches": HOUSES.with_fit(cost=Cost.HALF_SUM).with_run(batch_size=7, method="momentum", beta=0.6),
    "unscaled sum": with_scaling(Analysis(HOUSES.with_fit(cost=Cost.SUM)), Scaling.NONE),
    "no intercept": with_intercept(HOUSES, False),
    "one row, no intercept": with_intercept(
        HOUSES.with_fit(data=HOUSES.last_fit.data.without_rows(range(1, 50))), False
    ),
    "sequential": THREE_FEATURES.with_run(update=Update.SEQUENTIAL),
    "stochastic": HOUSES.with_run(batch_size=1, seed=5, decay=0.01),
    "held batches": with_intercept(HOUSES.with_run(batch_size=7, shuffle=False), False),
    **{
        name: HOUSES.with_run(method=name, batch_size=16, max_steps=60)
        for name in ("momentum", "adagrad", "rmsprop", "adam")
    },
}


def finished(scene):
    analysis = Analysis(scene)
    analysis.work(np.inf)
    return analysis


@pytest.mark.parametrize("scaling", Scaling)
def test_changing_the_scaling_keeps_the_starting_line(scaling):
    before = Analysis(HOUSES)
    after = Analysis(with_scaling(before, scaling), before)
    assert_allclose(after.run.theta_original(0), before.run.theta_original(0))
    assert after.examples is before.examples


@pytest.mark.parametrize("name", SCENES)
def test_the_worksheet_adds_up_to_the_step(name):
    analysis = finished(SCENES[name])
    worked = WorkedStep(analysis.run, 7)
    sheet = Worksheet(analysis.model, worked)
    rows = sheet.rows(0, sheet.count)
    assert_allclose(rows.products.sum(axis=0), sheet.product_sums, rtol=1e-8, atol=1e-12)
    assert_allclose(sheet.gradient * analysis.model.free, worked.gradient, rtol=1e-8)
    assert_allclose(rows.h - rows.y, rows.errors[:, 0])
    assert rows.losses.sum() == pytest.approx(sheet.loss_sum)
    assert np.sum(rows.errors[:, 0] ** 2) / oracle.divisor(
        analysis.scene.last_fit.cost, sheet.count
    ) == pytest.approx(sheet.cost)
    assert_allclose(worked.theta - worked.alpha * worked.direction, analysis.run.theta(8))


@pytest.mark.parametrize("step", [0, 25])
@pytest.mark.parametrize(
    "scene", [*SCENES.values(), with_landscape(HOUSES, "valleys")], ids=[*SCENES, "hills"]
)
def test_the_numpy_script_reproduces_the_run(scene, step, tmp_path, capsys):
    analysis, script = finished(scene), tmp_path / "run.py"
    script.write_text(numpy_script(analysis, step), "utf-8")
    made, reached = runpy.run_path(str(script)), step or analysis.run.end
    theta = [made["b"], *made["w"]] if scene.view.notation == "wb" else made["theta"]
    assert_allclose(theta, analysis.run.theta(reached), rtol=1e-7, atol=1e-12)
    assert float(capsys.readouterr().out.split("J =")[1]) == pytest.approx(analysis.run.cost(reached))


def test_the_alpha_family_shows_four_fates():
    slow, good, overshooting, diverging = Analysis(with_alpha_family(Analysis(HOUSES))).runs[1:]
    assert [run.zone.name for run in (slow, good, overshooting, diverging)] == [
        "SLOW",
        "STEADY",
        "OVERSHOOTING",
        "DIVERGING",
    ]


@pytest.mark.parametrize(
    ("alpha", "step", "verdict"),
    [
        (1.4, 0, "Zigzags, then converges at step 188"),
        (1.4, 188, "Converged at step 188"),
        (2.0, 0, "Diverges: α is above 1.84"),
        (1.8395, 0, "Diverges: α is above 1.839"),
    ],
)
def test_verdicts_in_words(alpha, step, verdict):
    assert verdicts.sentence_so_far(Analysis(HOUSES.with_run(alpha=alpha)).run, step) == verdict


def test_captions_look_names_up_and_evaluate_nothing():
    text = "m = {m}, {pinned1.alpha}, {m.__class__} {1+1} {0} {nothing} {"
    assert fill(text, Analysis(HOUSES), 0) == "m = 50, —, {m.__class__} {1+1} {0} {nothing} {"


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (4288.2, "4288"),
        (-0.03531, "−0.03531"),
        (23305.4, "23,305"),
        (9999.7, "10,000"),
        (1e-7, "10⁻⁷"),
        (-2.5e12, "−2.5×10¹²"),
        (np.inf, "too large"),
        (np.nan, "too large"),
    ],
)
def test_numbers_read_well(value, text):
    assert number(value) == text


def test_in_a_vector_commas_separate_only_the_values():
    assert vector([340302.4, -105730.2]).count(",") == 1


@pytest.mark.parametrize("end", [5, 126, 10**8, 10**15])
def test_playback_starts_one_by_one_and_ends_well_within_a_minute(end):
    pacing = Pacing(end)
    shown = [int(pacing.step_at(frame / 60)) for frame in range(30 * 60)]
    assert set(range(min(end, 20))) <= set(shown) and shown[-1] == end and shown == sorted(shown)


def test_the_generator_follows_its_recipe():
    recipe = NoisyLine(m=20_000, slope=-3, intercept=8, noise=2, low=5, high=9, seed=4)
    x, y = recipe.data().values.T
    assert recipe.data() == recipe.data() and 5 <= x.min() < 5.01 and 8.99 < x.max() <= 9
    assert_allclose([*np.polyfit(x, y, 1), (y - (8 - 3 * x)).std()], [-3, 8, 2], rtol=0.03)
