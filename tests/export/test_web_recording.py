"""These tests read the recording inside a web page, without a browser."""

import gzip
import json
import re
from base64 import b64decode

import numpy as np
import pytest
from PIL import Image

from gdviz.analysis.analysis import Analysis
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import Settings
from gdviz.export.web import pictures, takes
from gdviz.export.web.document import save_web_page
from gdviz.export.web.words import HtmlWriter, picture_address
from gdviz.lessons.frames import at_step, open_lesson_page
from gdviz.lessons.page import Beat, Layout, Lesson, Page
from gdviz.lessons.slide import Slide, with_numbers
from gdviz.render.theme.colours import THEMES
from gdviz.render.theme.style import Style
from gdviz.scene.samples import sample_scene
from gdviz.scene.teaching import Callout, Quiz, Thing
from gdviz.scene.view import Hidden, PanelName
from tests import oracle
from tests.app.pictures import numbers_in

pytestmark = pytest.mark.usefixtures("qapp")


ROWS, Y, START = oracle.design(np.array([1.0, 2, 3]), "none"), np.array([1.0, 2, 3]), [1.5, -1]
SCENE = sample_scene("three-points").with_run(alpha=0.1).with_view(panels=(PanelName.CONTOUR,))


@pytest.fixture
def record(tmp_path):
    def record_pages(*pages):
        save_web_page(Lesson("Mine", pages), tmp_path / "lesson.html", "light")
        packed = re.search('id="recording">([^<]*)', (tmp_path / "lesson.html").read_text("utf-8"))[1]
        recording = json.loads(gzip.decompress(b64decode(packed)))
        return recording["pages"], recording["parts"]

    return record_pages


def frame_of(page):
    return open_lesson_page(page, 0).frame


def test_each_frame_has_the_numbers_of_its_own_alpha_and_step(record):
    (page,), parts = record(Page(SCENE, (Beat(caption="α is {alpha}, J is {cost}"), Beat(4, play=True))))
    assert [(beat["plays"], beat["asks"], beat["restarts"]) for beat in page["beats"]] == [
        (False, False, False),
        (True, False, False),
    ]
    own, *others = page["beats"][1]["takes"]
    assert [take["alpha"] for take in (own, *others)] == [0.1, 0.01, 0.1, 0.32, 0.382]
    for take in (own, *others):
        assert [frame["step"] for frame in take["frames"]] == [0, 1, 2, 3, 4] and take["own"] == 4
        for step, frame in enumerate(take["frames"]):
            theta = oracle.descend(ROWS, Y, START, take["alpha"], step)
            assert numbers_in(" ".join(frame["readout"]))[:3] == pytest.approx([step, *theta], rel=1e-3)
            assert (parts[frame["heading"]] == "What if?") == (take["alpha"] != 0.1)
            assert frame["time"] == step / 4


def test_each_alpha_and_each_beat_has_its_own_still_layer(record):
    page = Page(SCENE, (Beat(caption="α"), Beat(3), Beat(3, alpha=0.2), Beat(3, quiz=Quiz.ASK)))
    (recorded,), parts = record(page)
    style = Style(THEMES["light"], 20, slide=True, printed=True)
    for place, beat in enumerate(recorded["beats"]):
        for take in beat["takes"]:
            opened = open_lesson_page(page, place)
            frame = opened.what_if(opened.frame.scene.with_run(alpha=take["alpha"])).frame
            alone = pictures.SvgPanel(PanelName.CONTOUR, (PanelName.CONTOUR,), style).layers(frame)
            assert {parts[each["layers"][0][0]] for each in take["frames"]} == {alone.still}
    stills = {take["frames"][0]["layers"][0][0] for take in recorded["beats"][0]["takes"]}
    assert len(stills) == 4 and len(set(parts)) == len(parts)


def test_a_still_layer_is_written_only_when_it_changes(monkeypatch):
    written, svg_of = [], pictures.svg_of
    monkeypatch.setattr(pictures, "svg_of", lambda *how: written.append(how) or svg_of(*how))
    panel, frame = pictures.SvgPanel(PanelName.CONTOUR, (), Style(em=20)), frame_of(Page(SCENE))
    layers = [panel.layers(at_step(frame, step)) for step in range(3)]
    assert len(written) == 1 + 3 and len({each.moving for each in layers}) == 3


def test_a_question_has_one_frame_and_only_a_beats_own_step_has_its_label(record):
    label = Callout(Thing.THETA, "Look here")
    (page,), parts = record(Page(SCENE, (Beat(0, quiz=Quiz.ASK), Beat(2, callouts=(label,)))))
    (asked,), (labelled,) = (beat["takes"] for beat in page["beats"])
    assert len(asked["frames"]) == 1 and page["beats"][0]["asks"]
    assert ["Look here" in parts[frame["layers"][0][1]] for frame in labelled["frames"]] == [
        False,
        False,
        True,
    ]


def test_only_a_page_without_words_follows_another_alpha_to_its_end(record):
    scene = SCENE.with_run(scaling=Scaling.ZSCORE, alpha=0.5).with_view(panels=(PanelName.STEP,))
    pages, _ = record(Page(scene), Page(scene, heading="α"))
    silent, worded = (
        [take["frames"][-1]["step"] for take in page["beats"][0]["takes"][:2]] for page in pages
    )
    assert silent[0] == worded[0] == worded[1] < silent[1]


def test_a_page_has_its_panels_in_order_and_only_the_first_beside_its_points(record):
    scene = SCENE.with_view(panels=(PanelName.COST, PanelName.DATA), hidden=(Hidden.FUTURE,))
    pages, _ = record(Page(scene), Page(scene, (Beat(text="A point"),)), Page(scene, layout=Layout.TEXT))
    assert [(len(page["sizes"]), page["hasPoints"]) for page in pages] == [(2, False), (1, True), (0, False)]
    frames = [page["beats"][0]["takes"][0]["frames"][0] for page in pages]
    assert [(len(frame["layers"]), bool(frame["readout"])) for frame in frames] == [
        (2, True),
        (1, True),
        (0, False),
    ]


@pytest.mark.parametrize(
    ("page", "alphas"),
    [
        (Page(SCENE), [0.01, 0.1, 0.32, 0.382]),
        (Page(SCENE, heading="Try α", notes="Nothing"), [0.01, 0.1, 0.32, 0.382]),
        (Page(SCENE, heading="{alpha}"), [0.01, 0.1, 0.32, 0.382]),
        (Page(SCENE, (Beat(), Beat(alpha=0.2)), heading="Look"), [0.01, 0.1, 0.32, 0.382]),
        (Page(SCENE.with_run(method="adam")), [0.03, 0.3]),
        (Page(SCENE.with_run(method="momentum")), [0.03, 0.3]),
        (Page(SCENE, heading="Look", notes="α"), []),
        (Page(SCENE.with_runs(pinned=(Settings(0.2),))), []),
        (Page(SCENE, layout=Layout.TEXT), []),
    ],
)
def test_other_alphas_are_offered_where_one_run_is_about_alpha(page, alphas):
    assert takes.other_alphas(page, frame_of(page)) == alphas


@pytest.mark.parametrize(
    ("view", "steps", "last"),
    [
        ({}, (2, 7), 7),
        ({}, (3, 3), 20),
        ({}, (25,), 25),
        ({"overlays": ()}, (3,), 0),
        ({"hidden": (Hidden.FUTURE,)}, (3,), 0),
    ],
)
def test_a_page_can_be_scrubbed_as_far_as_its_beats_go_or_its_path_is_shown(view, steps, last):
    scene = SCENE.with_view(**view).with_run(scaling=Scaling.ZSCORE, alpha=0.3)
    page = Page(scene, tuple(map(Beat, steps)))
    frame = frame_of(page)
    assert takes.last_step(page, frame) == (max(frame.analysis.end, *steps) if last >= 20 else last)


def test_the_first_steps_are_all_there_and_the_later_ones_are_ever_further_apart():
    assert takes.steps_up_to(3, most=6) == {0, 1, 2, 3}
    assert takes.steps_up_to(3000, most=6) == {0, 1, 2, 3, 30, 300, 3000}


def test_points_get_bullets_and_formulas_stand_on_the_baseline():
    slide = Slide("", "", "", ("One <b>", "$y$", "Two $x$", "Secret"), revealed=3)
    html = HtmlWriter(THEMES["light"]).points(with_numbers(slide, Analysis(SCENE), 0))
    assert re.findall('<li class="([a-z]*)"', html) == ["bullet", "large", "bullet"]
    assert "One &lt;b&gt;" in html and "Secret" not in html
    sizes = re.findall(r"width:(.*?)em;height:(.*?)em;vertical-align:(.*?)em", html)
    (_, y_height, y_drop), (x_width, _, x_drop) = np.array(sizes, dtype=float)
    assert 0.4 < x_width < 0.8 and 0.6 < y_height < 1 and -0.3 < y_drop < -0.15 and abs(x_drop) < 0.05


def test_a_picture_is_kept_in_the_smaller_of_png_and_jpeg(tmp_path):
    noise = np.random.default_rng(0).integers(0, 255, (80, 80, 3), np.uint8)
    for pixels, kind in ((noise, "jpeg"), (noise * 0, "png")):
        Image.fromarray(pixels).save(tmp_path / "picture.png")
        assert picture_address((tmp_path / "picture.png").read_bytes(), 80).startswith(f"data:image/{kind};")
