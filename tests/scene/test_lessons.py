"""Each lesson's claims, against the engine."""

import re
from itertools import pairwise

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gdviz.analysis.analysis import Analysis
from gdviz.core.methods.rates import Zone
from gdviz.files.lessons import course, lesson, lesson_names
from gdviz.scene.page import Quiz
from gdviz.text.captions import PLACEHOLDER, fill


def pages(name):
    analyses = [Analysis(page.scene) for page in lesson(name).pages]
    for analysis in analyses:
        analysis.work(np.inf)
    return analyses


def runs(name):
    return [analysis.run for analysis in pages(name)]


def cosine(a, b):
    return a @ b / np.linalg.norm(a) / np.linalg.norm(b)


def test_the_course_has_its_twelve_lessons_in_order():
    expected = "examples cost bowl slope by-hand together learning-rate"
    expected += " fixed-alpha hills scaling features stochastic"
    assert lesson_names() == expected.split()
    assert sum(any(b.quiz is Quiz.ASK for page in each.pages for b in page.beats) for each in course()) >= 2


@pytest.mark.parametrize("name", lesson_names())
def test_captions_compute_every_number(name):
    for page, analysis in zip(lesson(name).pages, pages(name), strict=True):
        assert page.beats[0].caption
        for beat in page.beats:
            assert not re.search(r"[3-9]|[0-9][0-9.]*[0-9]", PLACEHOLDER.sub("", beat.caption))
            assert not re.search("[{}—]", fill(beat.caption, analysis, 0))


def test_examples():
    analysis = pages("examples")[3]
    slope, intercept = np.polyfit(analysis.examples.x[:, 0], analysis.examples.y, 1)
    assert analysis.run.predict(1250, analysis.end) == pytest.approx(intercept + 1250 * slope, rel=1e-3)
    assert analysis.query == [1250] and 1250 not in analysis.examples.x


def test_cost():
    assert [round(run.cost(0), 3) for run in runs("cost")[2:]] == [0.458, 0.583, 0.083]


def test_bowl():
    first, second, _, last = runs("bowl")
    assert (
        first.cost(0) > second.cost(0) > last.cost(last.end) == pytest.approx(last.objective.lowest, rel=1e-5)
    )


def test_slope():
    left, right, bottom = runs("slope")
    assert left.gradient(0)[1] < 0 and left.theta(0)[1] < left.theta(1)[1] < 1
    assert right.gradient(0)[1] > 0 and right.theta(0)[1] > right.theta(1)[1] > 1
    assert bottom.gradient(0)[1] == 0 and (bottom.theta(1) == bottom.theta(0)).all()


def test_by_hand():
    first, _, quiz = runs("by-hand")
    assert first.objective.value(first.start + 1e-3 * first.gradient(0)) > first.cost(0) > first.cost(1)
    move = quiz.theta(1) - quiz.start
    assert_allclose(move, -quiz.alpha * quiz.gradient(0))
    assert cosine(move, quiz.optimum - quiz.start) < 0.95


def test_together():
    together, sequential = pages("together")[2].runs
    assert_allclose([together.theta(1), sequential.theta(1)], [[40, 65], [40, 59]])
    assert sequential.converges_at not in (None, together.converges_at)


def test_learning_rate():
    for slow, good, overshooting, limit, diverging in (
        runs("learning-rate")[:5],
        sorted(pages("learning-rate")[5].runs, key=lambda run: run.alpha),
    ):
        assert slow.converges_at > 5 * good.converges_at
        assert overshooting.zone is Zone.OVERSHOOTING and overshooting.converges_at
        assert (limit.trend, diverging.trend) == ("oscillating", "diverging")
    _, good, overshooting, limit, diverging, _ = runs("learning-rate")
    assert abs(good.theta(1)[1] - 1) < abs(good.start[1] - 1) / 2
    assert overshooting.start[1] < 1 < overshooting.theta(1)[1] and overshooting.cost(1) < overshooting.cost(
        0
    )
    assert limit.cost(1) == pytest.approx(limit.cost(0)) and diverging.cost(2) > diverging.cost(1)


def test_fixed_alpha():
    for run in runs("fixed-alpha"):
        lengths = [np.linalg.norm(run.theta(k + 1) - run.theta(k)) for k in range(run.end)]
        assert all(a > b for a, b in pairwise(lengths)) and not run.settings.decay


def test_hills():
    first, three, _, bowl = pages("hills")
    assert first.run.cost(first.end) > first.objective.lowest + 0.5
    assert len({tuple(run.theta(1000).round(2)) for run in three.runs}) == 3
    assert_allclose([run.theta(10**5) for run in bowl.runs], [bowl.run.optimum] * 4)


def test_scaling():
    unscaled, scaled, _ = runs("scaling")
    assert unscaled.converges_at > 10**8 and scaled.converges_at < 10
    assert cosine(-scaled.gradient(0), scaled.optimum - scaled.start) == pytest.approx(1)
    three = list(pages("scaling")[2].by_scaling.values())
    assert_allclose([run.theta_original(0) for run in three], [three[0].start] * 3)
    assert_allclose([run.theta_original(10**15) for run in three], [three[0].optimum] * 3)
    for a, b in pairwise(three):
        assert (
            a.converges_at > b.converges_at
            and a.objective.quadratic.condition_number > b.objective.quadratic.condition_number
        )


def test_features():
    *_, unscaled, scaled = pages("features")
    size, bedrooms = unscaled.objective.quadratic.hessian.diagonal()[1:]
    assert np.ptp(unscaled.examples.x, axis=0).argmax() == 0 and size > 10**4 * bedrooms
    assert scaled.run.converges_at < 100 < unscaled.run.converges_at


def test_stochastic():
    *_, by_rows, decayed = pages("stochastic")
    batch, mini, single = by_rows.runs
    assert single.cost(50) < mini.cost(5) < 0.6 * batch.cost(1)  # each after one pass over the rows
    assert single.trend == "noisy"
    calm, fixed = (run.excesses(np.arange(900, 1001)).mean() for run in decayed.runs)
    assert calm < fixed / 20
