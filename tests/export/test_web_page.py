"""These tests use the exported web page in headless Chromium."""

import re
import shutil
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import sync_playwright

from gdviz.export.web.document import save_web_page
from gdviz.files.built_in_lessons import lesson, lesson_names
from gdviz.files.decks import open_deck
from gdviz.files.pictures import prepared_to_keep
from gdviz.lessons.captions import PLACEHOLDER
from gdviz.lessons.page import Beat, Layout, Lesson, Page
from gdviz.lessons.slide import question_of
from gdviz.scene.samples import sample_scene
from gdviz.scene.teaching import Callout, Thing
from gdviz.scene.view import PanelName
from tests import oracle
from tests.app.driver import coloured
from tests.app.pictures import THEME, numbers_in
from tests.decks import deck, grey_of
from tests.small_pages import NEXT_STEP, SAYS_ALPHA, TWO_HOUSES

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
DESKTOP, PHONE, PHONE_SIDEWAYS = (1920, 1080), (390, 844), (844, 390)
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
ROWS, Y = oracle.design(np.array([1.0, 2, 3]), "none"), np.array([1.0, 2, 3])

pytestmark = [
    pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH"),
    pytest.mark.usefixtures("qapp"),
]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a lesson's page, and afterwards checks that it asked for nothing and raised nothing."""
    faults, contexts = [], []

    def open_page(shown, size=DESKTOP, place=""):
        path = tmp_path / "lesson.html"
        save_web_page(shown, path, "light")
        assert path.stat().st_size <= 3_000_000
        contexts.append(
            browser.new_context(viewport={"width": size[0], "height": size[1]}, has_touch=True, offline=True)
        )
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: faults.append(message.text))
        page.on(
            "request",
            lambda request: request.url.startswith((path.as_uri(), "data:")) or faults.append(request.url),
        )
        page.goto(f"{path.as_uri()}#{place}")
        page.wait_for_selector("#page:not([hidden])")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def said(page, name):
    return page.inner_text(f"#{name}").replace("\xa0", " ")


def pixels(locator):
    return np.asarray(Image.open(BytesIO(locator.screenshot())).convert("RGB")).astype(int)


def where(page):
    return page.evaluate("location.hash")[1:]


def is_filled_from(shown, written):
    """Tell whether these are the words that were written, whatever their live numbers have become."""
    return re.fullmatch(re.escape(PLACEHOLDER.sub("LIVE", written)).replace("LIVE", "[^{}]+"), shown)


OVERFLOWS = """() => [document.documentElement, document.getElementById("body")].flatMap((each) => [
    each.scrollWidth > each.clientWidth + 1,
    innerWidth > innerHeight && each.scrollHeight > each.clientHeight + 1,
])"""


@pytest.mark.parametrize(
    ("name", "size"), list(zip(lesson_names(), [DESKTOP, PHONE, PHONE_SIDEWAYS] * 7, strict=False))
)
def test_every_beat_of_every_lesson_is_reached_by_the_keys_and_fits(show, name, size):
    page, headings = show(lesson(name), size), {}
    for number, written in enumerate(lesson(name).pages, 1):
        for index, beat in enumerate(written.beats, 1):
            if beat.play and said(page, "play") == "Pause":
                page.keyboard.press("]")  # pauses; a press of the arrow might come just as it ends
            place = f"{number}.{index}"
            headings[place] = question_of(beat) or written.heading
            assert where(page) == place and not any(page.evaluate(OVERFLOWS)), place
            page.keyboard.press("ArrowRight")
    for place, heading in reversed(headings.items()):  # Going back plays nothing, so no words wait.
        assert where(page) == place and not any(page.evaluate(OVERFLOWS)), place
        assert is_filled_from(said(page, "heading"), heading), place
        page.keyboard.press("ArrowLeft")


def three_points(*beats):
    scene = sample_scene("three-points").with_run(alpha=0.1).with_view(panels=(PanelName.CONTOUR,))
    return Lesson("Mine", (Page(scene, beats),))


def test_playing_scrubbing_and_another_alpha_show_the_runs_own_numbers(show):
    page = show(three_points(Beat(caption="α is {alpha}, J is {cost}"), Beat(8, play=True)))

    def shows(alpha, step):
        theta = oracle.descend(ROWS, Y, [1.5, -1], alpha, step)
        assert numbers_in(said(page, "readout"))[:3] == pytest.approx([step, *theta], rel=1e-3)
        assert numbers_in(said(page, "caption")) == pytest.approx(
            [alpha, oracle.cost(ROWS, Y, theta)], rel=5e-3
        )

    page.keyboard.press("PageDown")
    page.wait_for_selector("#step:text-is('8')")
    shows(0.1, 8)
    later = coloured(pixels(page.locator("#plots")), THEME.runs[0]).sum()
    page.locator("#scrubber").fill("1")
    shows(0.1, 1)
    assert coloured(pixels(page.locator("#plots")), THEME.runs[0]).sum() < later
    assert page.locator("#alphas button").all_inner_texts() == ["0.01", "0.1", "0.32", "0.382"]
    page.click("#alphas >> text=0.382")
    page.wait_for_selector("#play:text-is('Play')")
    assert "Diverges: α is above 0.361" in said(page, "caption")
    page.click("#alphas >> text=0.1")
    page.keyboard.press("ArrowRight")  # finishes the playing
    shows(0.1, 8)


def test_a_guess_is_marked_and_then_the_answer_is_revealed(show):
    page = show(Lesson("Mine", (NEXT_STEP,)), PHONE)
    assert "278.5" not in page.inner_text("main") + page.text_content("#plots")
    plot = page.locator("#plots > svg").first
    plot.tap(position={"x": 200, "y": 100})
    assert "lands on (278.5, 264.5)" in said(page, "caption") and "next step" in plot.text_content()
    cross, frame = page.locator("#guess").bounding_box(), plot.bounding_box()
    assert cross["x"] + cross["width"] / 2 - frame["x"] == pytest.approx(200, abs=2)


def test_a_swipe_turns_the_page_and_a_scroll_does_not(show):
    page = show(Lesson("Mine", (SAYS_ALPHA,) * 3), PHONE)
    fingers = page.context.new_cdp_session(page)
    for start, end, expected in [
        ((300, 300), (100, 310), "2.1"),
        ((200, 500), (140, 200), "2.1"),
        ((100, 300), (300, 300), "1.1"),
    ]:
        for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
            fingers.send(
                "Input.dispatchTouchEvent",
                {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]},
            )
        assert where(page) == expected


def test_the_users_text_stays_text_and_their_notes_stay_at_home(show, tmp_path):
    trap = '</script><img src=x onerror="console.log(1)"> & 面积'
    noise = BytesIO()
    Image.fromarray(np.random.default_rng(0).integers(0, 255, (1500, 2000, 3), np.uint8)).save(noise, "PNG")
    beat = Beat(
        caption=trap, text=f"{trap}\n$\\text{{<b>}} x$\n$<i \\bad$", callouts=(Callout(Thing.LINE, trap),)
    )
    scene = sample_scene().with_view(panels=(PanelName.DATA,))
    pages = (
        Page(scene, (beat,), heading=trap, notes="Secret"),
        Page(scene, layout=Layout.TEXT, picture=prepared_to_keep(noise.getvalue())),
    )
    page = show(Lesson(trap, pages))
    assert [page.title(), said(page, "heading"), said(page, "caption")] == [trap] * 3
    assert page.locator("main b, main i, main img[src=x]").count() == 0 and "</script>" in page.text_content(
        "#plots"
    )
    assert "Secret" not in (tmp_path / "lesson.html").read_text("utf-8") + page.content()
    page.keyboard.press("End")
    assert pixels(page.locator("#picture")).std() > 10


def test_each_panel_keeps_its_own_clip(show):
    scene = TWO_HOUSES.with_view(panels=(PanelName.DATA, PanelName.CONTOUR, PanelName.COST))
    page = show(Lesson("Mine", (SAYS_ALPHA, Page(scene))), place="2.1")
    names = page.eval_on_selector_all("#plots clipPath", "clips => clips.map((clip) => clip.id)")
    assert len(names) == len(set(names)) > 2


def test_a_slide_fills_the_web_page_with_its_words_and_emphasis_is_marked_up(show, tmp_path):
    (tmp_path / "deck.pdf").write_bytes(deck(2))
    slide = open_deck(tmp_path / "deck.pdf")[1].but(picture_words='A "square" <b>')
    words = Page(sample_scene(), (Beat(caption="**One** *two* `a<b`"),), layout=Layout.TEXT)
    page = show(Lesson("", (slide, words)))
    picture = page.get_by_alt_text('A "square" <b>')
    shown = pixels(picture)
    assert len(shown) > 850 and abs(shown[len(shown) // 2, shown.shape[1] // 2, 0] - grey_of(1)) < 4
    assert not page.locator("#heading").is_visible()
    page.keyboard.press("ArrowRight")
    assert [page.inner_text(f"#caption {tag}") for tag in ("strong", "em", "code")] == ["One", "two", "a<b"]
