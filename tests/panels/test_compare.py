"""Each column that stands side by side has the oracle's line and numbers for its own value."""

import numpy as np
import pytest

from gdviz.edits.comparisons import with_comparison, with_comparison_asked
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.edits.functions import with_function
from gdviz.errors import InputError
from gdviz.marks.foot import Foot
from gdviz.marks.labels import Footnotes, GuideLabel
from gdviz.marks.looks import BAD, GOOD, HELD_OUT, MUTED
from gdviz.marks.runs import RunLine
from gdviz.marks.shapes import Arrow, Contours, Errors, Line, Points
from gdviz.scene.comparison import Compared
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import Hidden
from gdviz.text.numbers import number
from tests import oracle
from tests.panels.frames import Case, Shown, close_to, each_case, frame_of

LINE = {"n": 1, "m": 14, "loss": "squared"}


def columns_of(scene, setting, values=(), step=0, **room):
    frame = frame_of(with_comparison(scene, Compared(setting), values), step=step)
    return [Shown("compare", frame, part, **room) for part in range(len(frame.analysis.variants))]


def texts_of(column):
    return [line.text for line in column.one(Foot).lines]


def assert_shows(column, case):
    (line,) = column.one(RunLine).pieces
    assert line[:, 1] == close_to(case.h(case.theta(), line[:, 0]), 1e-6)


@each_case(12, n=1, m=14)
def test_each_alpha_has_its_own_line_and_cost_on_the_same_axes(case):
    alphas = [case.alpha / 4, case.alpha]
    columns = columns_of(case.scene, "alpha", alphas, case.step)
    for column, case.alpha in zip(columns, alphas, strict=True):
        assert_shows(column, case)
        assert texts_of(column)[0] == f"J = {number(case.j(case.theta()))}"
    assert [plot.title for plot in columns[0].plots] == [f"α = {number(alpha, 7)}" for alpha in alphas]
    assert columns[0].room.box == columns[1].room.box


@each_case(8, **LINE, degree=2, hold_out=0.3, cost="half-mean", step=5)
def test_each_penalty_has_its_weights_on_one_scale_and_its_held_out_errors(case):
    case.alpha /= 4
    columns, weights = columns_of(case.scene, "l2", [0, 2], case.step), []
    x, y = case.x[case.is_held_out], case.y[case.is_held_out]
    for column, case.l2 in zip(columns, [0, 2], strict=True):
        assert_shows(column, case)
        h = case.h(case.theta(), x)
        assert column.one(Errors, colour=HELD_OUT).ideals == close_to(np.column_stack([x, h]), 1e-6)
        assert f"held-out J = {number(np.mean((h - y) ** 2) / 2, 3)}" in texts_of(column)
        unpenalised = oracle.cost(case.rows, case.training_y, case.theta(), "half-mean", "squared", 0)
        assert f"J (no penalty) = {number(unpenalised)}" in texts_of(column)
        weights.append(case.theta()[1:])
    heights = [column.one(Foot).bars.points[:, 1] for column in columns]
    assert heights == close_to(np.array(weights) / np.abs(weights).max(), 1e-6)


@each_case(6, **LINE, degree=1, l2=0.0, step=5)
def test_every_scaling_starts_from_the_same_line_with_an_alpha_that_converges(case):
    first_lines = [column.one(RunLine).pieces[0] for column in columns_of(case.scene, "scaling")]
    for line in first_lines:
        assert line[:, 1] == close_to(case.h(case.start, line[:, 0]), 1e-6)
    for column in columns_of(case.scene, "scaling", step=5):
        variant = list(column.frame.analysis.variants.values())[column.room.part]
        rows, run = oracle.design(case.training_x, variant.run.settings.scaling, case.sample_std), variant.run
        theta = oracle.descend(rows, case.training_y, run.start, run.alpha, 5, cost=case.cost)
        assert texts_of(column)[0] == f"J = {number(oracle.cost(rows, case.training_y, theta, case.cost))}"
        assert run.converges_at is not None


def test_each_loss_is_judged_by_both():
    case = Case(0, **LINE, degree=1, l2=0.0, step=0)
    squared, absolute = (
        oracle.cost(case.rows, case.training_y, case.start, case.cost, loss) for loss in Compared.LOSS.names
    )
    for column in columns_of(case.scene, "loss"):
        assert texts_of(column)[:2] == [
            f"Squared error: J = {number(squared)}",
            f"Absolute error: J = {number(absolute)}",
        ]


def test_the_usual_alphas_crawl_arrive_and_diverge_and_are_coloured_so():
    slow, good, wild = (column.one(Foot).lines for column in columns_of(sample_scene(), "alpha", step=6))
    assert (good[0].colour, wild[0].colour, wild[-1].text) == (GOOD, BAD, "diverges")
    assert good[-1].text == "arrives at step 445" and slow[0].colour not in (GOOD, BAD)


def test_a_run_that_never_arrives_says_so_in_words_that_fit_a_column():
    _, wavy = columns_of(sample_scene(), "degree", [1, 9])
    assert texts_of(wavy)[-1] == "not there by step 10¹⁵"


def test_with_the_line_hidden_the_columns_have_only_the_examples_and_keep_their_size():
    scene = sample_scene("noisy-curve").with_fit(hold_out=0.3)
    shown, hidden = (columns_of(each, "degree", [1, 3])[1] for each in (scene, scene.with_view(overlays=())))
    assert hidden.moving == [] and hidden.all(Points) and "J" not in hidden.description
    assert hidden.plots == shown.plots


def test_beside_a_held_out_cost_the_other_is_called_that_of_training():
    line, _ = columns_of(sample_scene("noisy-curve").with_fit(hold_out=0.3), "degree", [1, 3])
    assert [text.partition(" =")[0] for text in texts_of(line)[1:3]] == ["training J", "held-out J"]


def test_exact_solutions_have_no_earlier_line_and_no_word_of_their_steps():
    case = Case(0, **LINE, degree=2, l2=0.0, hold_out=0.0, method="newton", batch_size=None, step=1)
    case.alpha = 1.0
    _, curve = columns_of(case.scene, "degree", [1, 2], step=1)
    best = oracle.best_fit(case.rows, case.training_y)
    assert texts_of(curve)[-1] == f"J = {number(case.j(best))}" and not curve.all(Line, dashed=False)
    _, halfway = columns_of(case.scene.with_run(alpha=0.5), "degree", [1, 2], step=1)
    assert "step" in texts_of(halfway)[-1] and halfway.all(Line, dashed=False)


@pytest.mark.parametrize(
    ("setting", "is_slide", "has_bars"),
    [("degree", False, True), ("degree", True, False), ("l2", True, False)],
)
def test_the_weights_have_bars_except_on_a_slide(setting, is_slide, has_bars):
    column, _ = columns_of(sample_scene("noisy-curve"), setting, [1, 3], is_slide=is_slide)
    assert (column.one(Foot).bars is not None) == has_bars
    assert column.plots[0].foot_height == column.one(Foot).height


def test_a_page_that_hides_the_headings_has_no_note_above_the_columns():
    assert columns_of(sample_scene(), "scaling")[0].heading.notes
    assert not columns_of(sample_scene().with_view(hidden=(Hidden.HEADINGS,)), "scaling")[0].heading.notes


def test_methods_keep_the_batch_size_but_newtons_takes_all_the_rows():
    scene = with_comparison(sample_scene().with_run(batch_size=5), Compared.METHOD, ["gd", "adam", "newton"])
    variants = frame_of(scene).analysis.variants.values()
    assert [variant.run.settings.batch_size for variant in variants] == [5, 5, None]


def test_a_setting_is_not_blamed_for_an_alpha_that_is_too_large_for_it_alone():
    def alphas_and_fates(alpha):
        scene = with_comparison(sample_scene().with_run(alpha=alpha), Compared.L2, [0, 1000])
        runs = [variant.run for variant in frame_of(scene).analysis.variants.values()]
        return [(run.alpha == alpha, run.diverging) for run in runs]

    assert alphas_and_fates(1.0) == [(True, False), (False, False)]
    assert alphas_and_fates(2.5) == [(True, True), (True, True)]


def test_a_map_of_classes_has_no_upright_errors():
    case = Case(0, n=2, m=14, loss="logistic", hold_out=0.3)
    assert not any(column.all(Errors) for column in columns_of(case.scene, "l2", [0.1, 1]))


@pytest.mark.parametrize(("rows", "is_laborious"), [(900, False), (1100, True)])
def test_large_fits_are_compared_in_the_background(rows, is_laborious):
    scene = scene_from_arrays(np.arange(rows), np.sin(np.arange(rows)))
    assert with_comparison(scene, Compared.DEGREE).is_laborious == is_laborious


def test_a_function_is_compared_on_its_map():
    scene = with_function(sample_scene(), "x^2 + 3*y^2").with_run(start=(1.0, 1.0))
    slow, quick = columns_of(scene, "alpha", [0.01, 0.1], step=1)
    assert slow.all(Contours) and texts_of(quick)[0] == f"J = {number(0.8**2 + 3 * 0.4**2)}"


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ("colour", "no setting “colour”"),
        ("alpha=0.1", "two to four"),
        ("alpha=1,2,3,4,5", "two to four"),
        ("alpha=0.1,0.10", "two to four"),
        ("alpha=-1,1", "above 0"),
        ("alpha=nan,1", "above 0"),
        ("degree=1.5,2", "whole number"),
        ("degree=1,500", "degree"),
        ("method=gd,walk", "Choose from"),
        ({"alpha": [True, 2]}, "above 0"),
        ({"alpha": [1, 2], "l2": [1, 2]}, "one setting"),
    ],
)
def test_a_comparison_that_cannot_be_made_names_its_cause(asked, cause):
    with pytest.raises(InputError, match=cause):
        with_comparison_asked(sample_scene(), asked)


@pytest.mark.parametrize("asked", ["λ=0，0.5", "lambda=0 .5", {"l2": np.array([0, 0.5])}])
def test_a_comparison_may_be_asked_for_as_people_write(asked):
    view = with_comparison_asked(sample_scene(), asked).view
    assert (view.compared, view.compared_values) == (Compared.L2, (0, 0.5))


def verdicts_on(scene, setting, values):
    solved = scene.with_fit(hold_out=0.3).with_run(method="newton", alpha=1.0)
    return [texts_of(column)[0] for column in columns_of(solved, setting, values, step=1, is_slide=True)]


def test_fits_that_are_as_good_as_each_other_get_no_verdict():
    x = np.arange(20.0)
    assert verdicts_on(scene_from_arrays(x, 2 * x + 1), "degree", [1, 2, 3]) == ["", "", ""]
    assert verdicts_on(scene_from_arrays(x, x**2), "degree", [1, 2, 3]) == ["underfits", "", ""]
    assert verdicts_on(sample_scene("houses"), "l2", [0, 0.0001, 0.001]) == ["", "", ""]


@each_case(12, **LINE, degree=2, hold_out=0.3, scaling="zscore", method="gd", batch_size=None)
def test_a_clearly_worse_penalty_is_judged_by_its_side_of_the_best(case):
    penalties, costs = [0.0, 1.0, 100.0], []
    for l2 in penalties:
        curvature = case.rows.T @ case.rows + np.diag([0, l2, l2])
        theta = np.linalg.solve(curvature, case.rows.T @ case.training_y)
        costs.append(np.mean((case.h(theta, case.x) - case.y)[case.is_held_out] ** 2))
    best, is_worse = np.argmin(costs), np.array(costs) > 1.1 * min(costs)
    expected = np.where(is_worse, np.where(np.arange(3) < best, "overfits", "underfits"), "").tolist()
    expected[best] = "does best" if is_worse.sum() == 2 else ""
    assert verdicts_on(case.scene, "l2", penalties) == expected


def test_a_slide_judges_each_degree_and_shows_the_errors_that_leave_it():
    scene = sample_scene("noisy-curve").with_fit(hold_out=0.3).with_run(method="newton", alpha=1.0)
    columns = columns_of(scene, "degree", [1, 4, 12], step=1, is_slide=True)
    assert [texts_of(column)[0] for column in columns] == ["underfits", "does best", "overfits"]
    for column in columns:
        errors, box = column.one(Errors, colour=HELD_OUT), column.room.box
        ends = errors.ideals[:, 1]
        assert texts_of(column)[-1] == f"worst miss {number(np.abs(ends - errors.points[:, 1]).max(), 3)}"
        assert len(column.all(Arrow)) == ((ends < box.bottom) | (ends > box.top)).sum()
    kinds = [type(mark) for mark in columns[2].moving]
    assert kinds.index(RunLine) < kinds.index(Errors) < kinds.index(Arrow)


def test_the_best_fit_is_named_in_a_key():
    column, *_ = columns_of(sample_scene(), "scaling")
    assert column.all(Footnotes, lines=["Dashed: best fit"]) and not column.all(GuideLabel)


def test_no_fit_is_judged_before_it_is_found_and_only_a_failing_run_is_red():
    curve = sample_scene("noisy-curve").with_fit(hold_out=0.3)
    for scene, step in (curve.with_run(method="newton", alpha=1.0), 0), (curve, 30):
        columns = columns_of(scene, "degree", [1, 4], step=step, is_slide=True)
        assert [texts_of(column)[0] for column in columns] == ["", ""]
    columns = columns_of(sample_scene(), "alpha", [0.6, 5.0], step=3, is_slide=True)
    assert [column.one(Foot).lines[-1].colour for column in columns] == [MUTED, BAD]
