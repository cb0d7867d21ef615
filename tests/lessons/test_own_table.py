"""A lecturer's table goes on a page, whose runs then behave as they did, and whose words are doubted."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gdviz.analysis.analysis import Analysis
from gdviz.core.data.dataset import Column, Dataset
from gdviz.core.data.scaling import Scaling
from gdviz.core.geometry.box import Box
from gdviz.errors import InputError
from gdviz.files.built_in_lessons import lesson, lesson_names
from gdviz.lessons.captions import shows_data
from gdviz.lessons.doubts import open_doubts, without_doubted
from gdviz.lessons.frames import open_lesson_page
from gdviz.lessons.own_table import OwnTable, with_table, with_table_on_each
from gdviz.lessons.own_words import general_lines
from gdviz.lessons.page import Beat, Control, Layout, Lesson, Page
from gdviz.lessons.slide import slide_at
from gdviz.scene.cameras import Camera
from gdviz.scene.comparison import Compared
from gdviz.scene.printout import Printout
from gdviz.scene.samples import sample_scene
from gdviz.scene.teaching import Callout, Quiz, Thing
from gdviz.scene.view import PanelName
from tests import oracle

HOUSES = sample_scene("houses-1000").with_run(scaling=Scaling.NONE)


def table(seed=0, x_mean=0.5, x_spread=1.0, rows=40, features=("a", "b")):
    random = np.random.default_rng(seed)
    x = x_mean + x_spread * random.normal(size=(rows, 2))
    y = 7 - 3 * x[:, 0] / x_spread + random.normal(size=rows)
    columns = [Column(name) for name in ("a", "b", "y")]
    return OwnTable(Dataset("mine.csv", columns, np.column_stack([x, y])), features, "y")


def points(scene):
    examples = Analysis(scene).examples
    return examples.x[:, 0], examples.y


def limit(scene):
    x, _ = points(scene)
    x = oracle.design(x, scene.runs.current.scaling)[:, 1]
    return 2 / np.linalg.eigvalsh([[1, x.mean()], [x.mean(), (x**2).mean()]]).max()


def miss(scene):
    """Return how far the starting line is from the best: in height and in slope, in standard deviations."""
    (x, y), (intercept, slope) = points(scene), Analysis(scene).run.theta_original(0)
    best_slope, best_intercept = np.polyfit(x, y, 1)
    height = intercept - best_intercept + (slope - best_slope) * x.mean()
    return np.array([height, (slope - best_slope) * x.std()]) / y.std()


@pytest.mark.parametrize("seed", range(12))
def test_alpha_keeps_its_share_of_the_limit_and_the_start_misses_as_it_did(seed):
    random = np.random.default_rng(seed)
    share, start = random.choice([0.03, 0.4, 0.97, 1.0, 1.04]), tuple(random.uniform(-200, 300, 2))
    old = HOUSES.with_run(alpha=share * limit(HOUSES), start=start)
    own = table(seed, x_mean=random.choice([0.0, 2.0, 2000.0]), x_spread=random.choice([0.001, 1.0, 30.0]))
    new = with_table(Page(old), own).scene
    new_share = new.runs.current.alpha / limit(new)
    assert abs(new_share - share) <= 0.02 * share * abs(1 - share) + 1e-9
    assert np.linalg.norm(miss(new) - miss(old)) <= 0.0201 * np.linalg.norm(miss(old))
    assert Analysis(new).run.trend == Analysis(old).run.trend


def test_numbers_are_round_and_zeros_and_the_automatic_alpha_stay():
    pinned = HOUSES.runs.current.but(alpha=None, start=(0.0, 0.0))
    new = with_table(Page(HOUSES.with_changes(alpha=0.3, start=(330, -60), pinned=(pinned,))), table()).scene
    assert all(float(f"{value:.3g}") == value for value in (new.runs.current.alpha, *new.runs.current.start))
    assert (new.runs.pinned[0].alpha, new.runs.pinned[0].start) == (None, None)


def test_each_beat_each_compared_alpha_and_each_tried_line_follows_the_data_and_the_zoom_goes():
    scene = HOUSES.with_changes(
        alpha=0.1, compared=Compared.ALPHA, compared_values=(0.06, 0.7), tried=((100.0, 0.0),), query=(2.8,)
    )
    callouts = Callout(Thing.EXAMPLE, row=40), Callout(Thing.EXAMPLE, row=41)
    beats = Beat(callouts=callouts), Beat(alpha=0.7, start=(100.0, 0.0))
    page = with_table(Page(scene, beats, (Camera(PanelName.DATA, Box(0, 1, 0, 1), zoomed=True),)), table())
    growth = limit(page.scene) / limit(HOUSES)
    alphas = [each.runs.current.alpha for each in page.scenes]
    assert_allclose(
        [*alphas, *page.scene.view.compared_values], np.array([0.1, 0.7, 0.06, 0.7]) * growth, rtol=0.02
    )
    assert page.scene.view.tried == (page.beats[1].start,) and page.beats[0].callouts == callouts[:1]
    assert page.cameras == () and page.scene.fit.query is None


def test_a_method_with_no_limit_keeps_its_share_of_the_automatic_alpha():
    automatic = HOUSES.with_run(method="adam", alpha=None)
    old = automatic.with_run(alpha=3 * Analysis(automatic).run.alpha)
    new = with_table(Page(old), table()).scene
    assert new.runs.current.alpha == pytest.approx(3 * Analysis(new.with_run(alpha=None)).run.alpha, rel=0.02)


@pytest.mark.parametrize(
    ("page", "x_mean", "is_scaled"),
    [
        (Page(HOUSES), 0.5, False),
        (Page(HOUSES), 2000, True),
        (Page(HOUSES.with_view(panels=(PanelName.COMPARE,))), 2000, True),
        (Page(HOUSES.with_view(panels=(PanelName.COMPARE,), compared=Compared.SCALING)), 2000, False),
        (Page(HOUSES, controls=(Control.SCALING,)), 2000, False),
        (Page(sample_scene().with_run(scaling=Scaling.NONE, start=None)), 2000, False),
        (Page(HOUSES.with_view(panels=(PanelName.DATA,))), 2000, False),
        (Page(HOUSES.with_view(panels=(PanelName.DATA,)), (Beat(), Beat(5))), 2000, True),
    ],
)
def test_the_table_is_scaled_only_where_its_units_would_spoil_the_page(page, x_mean, is_scaled):
    assert with_table(page, table(x_mean=x_mean)).scene.is_scaled == is_scaled


@pytest.mark.parametrize(
    ("scene", "reason"),
    [
        (sample_scene("rings"), "It needs 2 columns for x"),
        (sample_scene("penguins"), "It needs"),
        (HOUSES.with_runs(printout=Printout("1 2\n2 1")), "It checks a printout"),
    ],
)
def test_a_page_that_needs_what_the_table_lacks_says_so(scene, reason):
    with pytest.raises(InputError, match=reason):
        with_table(Page(scene), table(features=("a",)))


def test_a_lesson_takes_the_table_on_each_page_that_can():
    pages = [Page(HOUSES), Page(HOUSES, layout=Layout.TEXT), Page(sample_scene("rings"))]
    fitted = with_table_on_each(pages, table(), lambda share: None)
    assert fitted.pages[0].scene.fit.features == ("a",) and fitted.pages[1:] == pages[1:]
    assert fitted.refusals == {2: "It needs a y of two classes."}
    assert with_table(fitted.pages[0], table()) is fitted.pages[0]


@pytest.mark.parametrize("name", lesson_names())
def test_every_built_in_page_runs_on_a_table_and_shows_none_of_its_old_claims(name):
    old = lesson(name).pages
    fitted = with_table_on_each(old, table(x_mean=50, x_spread=20), lambda share: None)
    for index, page in enumerate(fitted.pages):
        if shows_data(page) and index not in fitted.refusals:
            frame = open_lesson_page(page, len(page.beats) - 1, seconds=0).frame
            assert frame.scene.fit.data.name == "mine.csv" and all(
                not each.label[:1].isalpha() or "=" in each.label for each in frame.callouts
            )
            said = {*without_doubted(page).texts}
            assert not said & {old[index].heading, *(beat.caption for beat in old[index].beats)} - {
                *general_lines()
            }


WORDY = Page(
    HOUSES,
    (
        Beat(question="Which is dearest?", answers="* The last\nThe first", caption="Fifty houses."),
        Beat(text="$J = {cost}$\n$J = 2587$\n$x^2 + y$\nIt rises.", callouts=(Callout(Thing.LINE, "steep"),)),
        Beat(quiz=Quiz.ASK, caption="Aim low.", callouts=(Callout(Thing.THETA, "J = {cost}"),)),
    ),
    heading="Large houses cost more",
    notes="Ask them.",
)


def test_words_and_typed_numbers_are_hidden_and_general_formulas_stay():
    page = with_table(WORDY, table())
    asked, told, quiz = (slide_at(Lesson("", (page,)), 0, beat) for beat in range(3))
    assert (asked.heading, asked.caption) == ("With your data", "Here α is {alpha}. {verdict}.")
    assert told.points == ("$J = {cost}$", "$x^2 + y$") and not without_doubted(page).beats[0].asks
    assert quiz.heading == "Where will the next step land?" and "Click where" in quiz.caption
    assert [len(open_lesson_page(page, beat).frame.callouts) for beat in (1, 2)] == [0, 1]
    assert (
        without_doubted(page).notes == "" and "$J = {cost}$" in with_table(WORDY, table(x_mean=2000)).doubted
    )


@pytest.mark.parametrize(
    ("formula", "is_doubted"),
    [
        (r"$J = \frac{1}{2m} \sum_{i=1}^{m} (e^{(i)})^2$", False),
        (r"$\color{orange}{h(x)} = {theta0} + {theta1} x$", False),
        ("{example1.error}", False),
        ("y = 0", True),
        ("$h(x) = 1 + 2x$", True),
        ("$J = 0.$", True),
        ("$y = ({example1.y}, {example2.y})$", True),
        ("${example1.error} + {example2.error} = 0$", True),
        ("${example1.error} + {example2.error} = {example3.error}$", True),
        (r"${cost} \lt {best_cost}$", True),
        (r"$\theta_1 = -1$", True),
        (r"$\color{red}{J \approx 0}$", True),
    ],
)
def test_a_formula_that_claims_something_of_the_data_is_doubted(formula, is_doubted):
    assert bool(with_table(Page(HOUSES, (Beat(text=formula),)), table()).doubted) == is_doubted


def test_a_page_with_a_valley_keeps_one_and_says_that_x_is_scaled():
    page = with_table(WORDY, table(x_mean=2000))
    assert 5 < Analysis(page.scene).objective.quadratic.condition_number < 100
    assert without_doubted(page).beats[0].caption == "Here α is {alpha}. {verdict}. x is scaled."
    raced = with_table(WORDY.but(scene=HOUSES.with_runs(pinned=(HOUSES.runs.current,))), table())
    assert without_doubted(raced).beats[0].caption == "There are {m} examples."


def test_the_general_lines_are_the_courses_own_and_stay_on_their_pages():
    assert {*general_lines()} <= {
        text for name in lesson_names() for page in lesson(name).pages for text in page.texts
    }
    summary = without_doubted(with_table(lesson("cost").pages[-1], table()))
    assert summary.heading == "What to remember" and "choose the line" in summary.beats[0].text


def test_an_edited_text_is_no_longer_doubted():
    page = with_table(WORDY, table()).but(heading="Mine falls")
    assert slide_at(Lesson("", (page,)), 0, 1).heading == "Mine falls"
    assert open_doubts(page) == list(page.doubted[1:]) and page.doubted[0] == WORDY.heading
