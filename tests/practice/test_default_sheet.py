"""The default sheets differ, suit working by hand, and keep what a lecturer has set."""

from typing import NamedTuple

import numpy as np
import pytest

from gdviz.core.data.dataset import Column
from gdviz.core.data.scaling import Scaling
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.errors import InputError
from gdviz.practice.homework.meanings import meaning
from gdviz.practice.homework.plan import Plan, sheets_of
from gdviz.practice.named_numbers import rows_in, theta_in
from gdviz.practice.small_rows import SmallRows, Unit, are_simple, units_for
from gdviz.scene.samples import sample_scene
from tests import oracle


class Numbers(NamedTuple):
    rows: tuple
    start: tuple
    alpha: float
    alphas: tuple


def exercises(source, variants, seed):
    for sheet in sheets_of(source, Plan(seed, variants=variants)):
        steps, curves = sheet.problems.values()
        rows, start = rows_in(steps.given), theta_in(steps.given, steps.names, "_step0")
        alphas = tuple(curves.given[f"alpha_{letter}"] for letter in "ABCD")
        yield Numbers(tuple(map(tuple, rows.tolist())), tuple(start), steps.given["alpha"], alphas)


def test_variants_differ_and_the_same_seed_gives_the_same_ones():
    for source in map(sample_scene, ("houses", "two-houses")):
        first, again, other = (
            list(exercises(source, count, seed)) for count, seed in ((200, 1), (5, 1), (5, 2))
        )
        assert len({(each.rows, each.start) for each in first}) == 200
        assert again == first[:5] != other and len({each.alphas for each in first}) > 10


@pytest.mark.parametrize("seed", range(12))
def test_any_data_gives_small_whole_numbers_that_stand_for_its_rows(seed):
    random = np.random.default_rng(seed)
    x, y = (random.normal(random.choice([0, 2000, -7]), 1, 9) * 10.0 ** random.integers(-6, 9) for _ in "xy")
    (exercise,) = exercises(scene_from_arrays(x, y), 1, seed)
    rows, (across, up) = np.array(exercise.rows), SmallRows(scene_from_arrays(x, y)).units
    assert (rows == rows.round()).all() and (np.abs(rows).max(axis=0) <= [8, 42]).all() and np.ptp(rows[:, 0])
    for a, b in rows:
        assert (
            (abs(across.zero + a * across.size - x) <= across.size * 0.501)
            & (abs(up.zero + b * up.size - y) <= up.size * 0.501)
        ).any()


def test_a_start_is_kept_without_an_alpha():
    (exercise,) = exercises(sample_scene("three-points").with_run(start=(1, 1), scaling=Scaling.NONE), 1, 0)
    assert exercise.start == (1, 1)


@pytest.mark.parametrize("scaling", [Scaling.NONE, Scaling.ZSCORE])
@pytest.mark.parametrize("is_default", [False, True])
@pytest.mark.parametrize(
    ("alpha", "start"), [(None, None), (0.011, None), (None, (0.5, 1.5)), (0.011, (0.5, 1.5))]
)
def test_only_the_first_variant_keeps_a_run_that_was_meant_for_its_rows(scaling, is_default, alpha, start):
    source = sample_scene("two-houses").with_changes(
        scaling=scaling, default_scaling=is_default, alpha=alpha, start=start
    )
    first, second = exercises(source, 2, 0)
    is_kept = (alpha or start) if scaling is Scaling.NONE else (alpha and is_default)
    if is_kept:
        assert (first.alpha, first.start) == (alpha or second.alpha, start or (0, 0))
    else:
        assert first.alpha == second.alpha and first.start not in (start, (0, 0))
    assert second.alpha != alpha and second.start != start


def test_rounded_rows_do_not_keep_the_run():
    (exercise,) = exercises(sample_scene("houses").with_run(alpha=0.011, scaling=Scaling.NONE), 1, 0)
    assert exercise.alpha != 0.011


@pytest.mark.parametrize("cost", ["half-mean", "mean", "half-sum", "sum"])
@pytest.mark.parametrize("x", [[1, 2], [1, 2, 3], [-2, 0, 1, 3], [8, 9, 10, 10, 10]])
def test_each_alpha_has_its_pace(cost, x):
    (exercise,) = exercises(scene_from_arrays(x, np.arange(len(x)) + 2.5, cost=cost), 1, 0)
    rows = oracle.design(x, "none")
    of_half_sum = np.linalg.eigvalsh(rows.T @ rows).max()
    weight = oracle.weight(cost, len(x))
    tidy = [rate for rate in (0.5, 0.2, 0.1, 0.05, 0.02, 0.01, 0.005) if rate * of_half_sum < 0.75]
    alpha = exercise.alpha
    if tidy:
        assert alpha == pytest.approx(tidy[0] / weight, rel=5e-3)
    else:
        assert 0.3 < alpha * weight * of_half_sum <= 0.6
    paces = np.sort(exercise.alphas) * weight * of_half_sum
    assert (paces <= [0.02, 0.09, 0.8, 2.3]).all() and (paces > [0.01, 0.045, 0.4, 2]).all()


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(("y", "size"), [([2, 4, 3], 1), ([20, 40, 90], 1), ([-300, 500, 100], 10)])
def test_the_start_is_the_steepest_of_six_round_ones(seed, y, size):
    x = [1, -2, 4]
    (exercise,) = exercises(scene_from_arrays(x, y), 1, seed)
    starts = np.random.RandomState(seed).randint(-5, 6, (6, 2)) * size
    slopes = [start - oracle.descend(oracle.design(x, "none"), y, start, 1.0, 1) for start in starts]
    assert exercise.start == tuple(starts[np.abs(slopes).sum(axis=1).argmax()])


@pytest.mark.parametrize(
    ("x", "y", "is_simple"),
    [
        ([1, 2, 3, 4, -10], [1, 2, 3, 4, 999], True),
        ([1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 6], False),
        ([1, 11], [1, 2], False),
        ([1, 1.4], [1, 2], False),
        ([1, 2], [0.1, 0.9], False),
        ([1, 2], [1, 1000], False),
        ([1, 2], [1, 2.345], False),
    ],
)
def test_only_a_few_small_short_numbers_need_no_rounding(x, y, is_simple):
    assert are_simple(np.column_stack([x, y]).astype(float)) == is_simple


@pytest.mark.parametrize(
    ("x", "unit"),
    [
        ([0, 6.4], Unit(0, 1)),
        ([0, 6.5], Unit(0, 2)),
        ([-3000, 100], Unit(0, 500)),
        ([1993, 2021], Unit(1990, 5)),
        ([-0.0107, -0.0101], Unit(-0.0107, 0.0001)),
        ([0, 0], Unit(0, 0.2)),
    ],
)
def test_a_unit_is_round_and_starts_from_zero_unless_the_values_are_far_from_it(x, unit):
    assert units_for(np.column_stack([x, x]).astype(float)).x == unit


def test_four_rows_are_picked_even_if_x_has_only_two_values():
    points = np.column_stack([np.arange(20) % 2 * 5.0, np.arange(20.0)])
    rows = SmallRows(scene_from_arrays(*points.T)).pick(np.random.RandomState(0))
    assert len(rows) == 4 and {*rows[:, 0]} == {0, 5}


@pytest.mark.parametrize(
    ("x", "y", "cause"), [([2, 2], [1, 3], "two different"), (range(6), [0, 1] * 3, "two classes")]
)
def test_data_that_has_no_line_is_refused(x, y, cause):
    with pytest.raises(InputError, match=cause):
        list(exercises(scene_from_arrays(list(x), y, loss="squared"), 1, 0))


def test_a_few_made_up_rows_may_have_only_two_values_of_y():
    (exercise,) = exercises(scene_from_arrays([1, 2, 3, 4], [0, 1, 0, 1], loss="squared"), 1, 0)
    assert exercise.rows == ((1, 0), (2, 1), (3, 0), (4, 1))


@pytest.mark.parametrize(
    ("name", "unit", "said"),
    [
        ("x", None, ""),
        ("age", None, "x = age"),
        ("age", Unit(0, 1), "x ≈ age"),
        ("age", Unit(0, 5), "x ≈ age / 5"),
        ("age", Unit(20, 5), "x ≈ (age − 20) / 5"),
        ("age", Unit(-20, 1), "x ≈ (age + 20)"),
    ],
)
def test_the_sheet_says_how_its_x_comes_from_the_column(name, unit, said):
    assert meaning("x", Column(name), unit) == said
