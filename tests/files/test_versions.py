"""Files of every format open whole, and are saved in the newest."""

from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
import tomli_w
from PIL import Image

from gdviz.analysis.analysis import Analysis
from gdviz.core.data.dataset import Column
from gdviz.core.geometry.box import Box
from gdviz.files.decks import slide_pixels, slide_size
from gdviz.files.document import decode, open_document
from gdviz.lessons.answers import options_at
from gdviz.lessons.captions import fill, filled
from gdviz.lessons.frames import open_page
from gdviz.lessons.page import Beat, LessonName
from gdviz.scene.cameras import Angles
from gdviz.scene.printout import Statements
from gdviz.scene.teaching import Callout, Phase
from gdviz.scene.view import Curve
from tests.documents import encode

VERSION_1 = Path(__file__).parent.parent / "fixtures" / "version-1.gdviz"


def test_a_version_1_file_opens_whole():
    document = open_document(VERSION_1)
    first, second = document.lesson.pages
    assert (document.lesson.title, document.own_scene.scene.problem.text) == ("Rents 房租", "saddle")
    assert first.scene.last_fit.data.columns[2] == Column("rent", "€") and np.isnan(
        first.scene.last_fit.data.values[3, 1]
    )
    assert first.beats[1] == Beat("end", True, caption="J = {cost}") and first.cameras[0].box == Box(
        0, 900, -50, 400
    )
    assert second.beats[0] == Beat(40, False, Phase.GRADIENT, None, Angles(15, 50))
    assert second.scene.runs.pinned[0].method == "adam" and second.scene.view.curve is Curve.EXCESS
    np.testing.assert_allclose(
        Analysis(second.scene).run.theta(40),
        [657.9211359337282, 166.45425653706974, 161.01774977341617],
        rtol=1e-12,
    )


def test_a_version_2_file_opens_whole():
    data = open_document(VERSION_1.with_stem("version-2")).own_scene.scene.last_fit.data
    day, is_open, _ = data.columns
    assert (day.meaning(data.values[1, 0]), is_open.meaning(data.values[1, 1])) == (
        "2024-02-01 21:00:00",
        "no",
    )


def test_a_version_3_file_opens_whole():
    page = open_document(VERSION_1.with_stem("version-3")).own_scene
    scene, (camera,) = page.scene, page.cameras
    assert (scene.last_fit.cost, scene.view.notation, scene.last_fit.scale_y, scene.runs.in_epochs) == (
        "mean",
        "wb",
        True,
        True,
    )
    assert (scene.runs.run_for, scene.runs.current.scaling, scene.runs.pinned[0].beta) == (9, "mean", 0.5)
    assert (camera.panel, camera.stretched, camera.part) == ("scalings", True, 2)
    printout = scene.runs.printout
    assert printout.roles == ("step", "theta1", "theta0")
    assert printout.hints == Statements(features=("x",), target="y", alpha=0.5)
    assert printout.stated == Statements(
        cost="mean", scaling="mean", scale_y=True, start=(0, 0.3358), run_for=9, in_epochs=True
    )
    assert Analysis(scene).check.diagnosis.agrees


def test_a_version_4_file_opens_whole():
    document = open_document(VERSION_1.with_stem("version-4"))
    scene, function = document.own_scene.scene, document.lesson.pages[0].scene
    assert (scene.last_fit.loss, scene.last_fit.degree, scene.last_fit.l2, scene.last_fit.hold_out) == (
        "logistic",
        2,
        0.5,
        0.25,
    )
    assert (scene.runs.current.method, scene.view.swept, scene.view.panels) == (
        "newton",
        "l2",
        ("data", "sweep", "normal"),
    )
    assert (function.problem.typed_formula, function.runs.current.start) == ("x^2 + 3*y^2", (1, 2))
    assert Analysis(function).run.cost(0) == 13


def test_a_version_5_file_opens_whole():
    title, page = open_document(VERSION_1.with_stem("version-5")).lesson.pages
    assert (title.layout, title.heading, title.notes) == ("title", "Steps of $α$", "Say hello")
    assert Image.open(BytesIO(title.picture)).getpixel((1, 1)) == (200, 30, 40)
    assert [
        (s.runs.current.alpha, s.runs.current.start, s.view.overlays, s.view.hidden) for s in page.scenes
    ] == [
        (0.1, (1, 2), ("line",), ("minimum", "future")),
        (0.2, (3, 4), ("line", "path"), ()),
        (None, None, ("line", "path"), ()),
    ]
    assert page.beats[1].text == "One\n$x^2$" and page.beats[1].callouts == (Callout("error", "Here", 2),)


def test_a_version_6_file_opens_whole():
    scene = open_document(VERSION_1.with_stem("version-6")).own_scene.scene
    printout = scene.runs.printout
    assert printout.stated == Statements(target="price", cost="half-mean", alpha=0.05, start=(0, 0))
    assert (printout.hints.features, printout.hints.scaling) == (("size",), "none")
    diagnosis = Analysis(scene).check.diagnosis
    assert (diagnosis.agrees, diagnosis.findings[0].slip.id) == (False, "sum-not-mean")


def test_a_version_7_file_opens_whole():
    first, second = (page.scene for page in open_document(VERSION_1.with_stem("version-7")).lesson.pages)
    assert (first.runs.slip, first.view.tried) == ("wrong-sign", ((1, 2, 3), (4.5, 5, 6)))
    assert (first.view.compared, first.view.compared_values) == ("batch_size", (1, 8, "all"))
    assert len(first.visible_panels) == 7 and first.view.withholds_bowl
    assert first.draws_a_plane and not second.draws_a_plane


def test_a_version_8_file_opens_whole():
    (page,) = open_document(VERSION_1.with_stem("version-8")).lesson.pages
    assert [beat.answers for beat in page.beats] == ["Up | Uphill costs more.\n* Down", "{gradient}"]


@pytest.mark.parametrize("version", [6, 7])
def test_two_features_keep_the_picture_that_they_were_saved_with(version):
    page = {"scene": {"data": "houses", "features": ["size", "age"], "target": "price"}}
    document = decode(tomli_w.dumps({"format": version, "pages": [page], "desk": page}).encode())
    for each in document.own_scene, *document.lesson.pages:
        assert each.scene.draws_a_plane == (version == 7)


@pytest.mark.parametrize(
    "caption",
    ["From $5 to $6", "$x^2$ and $$y$$", r"a \$ b $c$", r"\{x\} {momentum} {example1.x} {θⱼ} {no}", "$1/$ {"],
)
def test_a_caption_of_format_1_stays_as_it_was_typed(caption):
    scene = {"data": "houses", "features": ["size"], "target": "price"}
    old = tomli_w.dumps({"format": 1, "pages": [{"scene": scene, "beats": [{"caption": caption + " {m}"}]}]})
    document = decode(old.encode())
    (page,) = document.lesson.pages
    assert filled(page.caption_at(0), Analysis(page.scene), 0) == (caption + " 50",)
    assert decode(encode(document)) == document


@pytest.mark.parametrize("version", range(1, 10))
def test_a_file_of_any_format_is_saved_in_the_newest_and_loses_nothing(version):
    document = open_document(VERSION_1.with_stem(f"version-{version}"))
    assert encode(document).startswith(b"format = 9\n")
    assert decode(encode(document)) == document


@pytest.mark.parametrize(("version", "caption"), [(4, r"\$x\$"), (5, "$x$")])
def test_dollar_signs_enclose_a_formula_from_format_5_on(version, caption):
    scene = {"data": "houses", "features": ["size"], "target": "price"}
    content = tomli_w.dumps({"format": version, "pages": [{"scene": scene, "beats": [{"caption": "$x$"}]}]})
    assert decode(content.encode()).pages[0].beats[0].caption == caption


def test_a_version_9_file_opens_whole():
    course = open_document(VERSION_1.with_stem("version-9")).lesson
    slide, opening = course.pages
    assert (course.title, slide.lesson, opening.lesson) == (
        "ML",
        LessonName("Slides"),
        LessonName("Lines", 2),
    )
    assert (slide.layout, slide.picture_words, slide_size(slide.picture)) == (
        "picture",
        "A grey square",
        (960, 540),
    )
    assert slide_pixels(slide.picture, 96, 54)[4 * (27 * 96 + 48)] == 5
    assert (opening.layout, opening.controls, opening.doubted) == ("opening", ("scaling",), ("Fifty houses",))
    assert (opening.beats[0].question, opening.beats[0].caption) == ("Which way?", "It is **down**.")
    assert opening.scene.view.step_parts and not slide.scene.view.step_parts


def test_the_asterisks_and_backticks_of_an_older_file_show_as_they_always_did():
    typed = r"*a* `b` \* $5 and $x^*$ **{m}**"
    beat = {"caption": typed, "text": f"{typed}\n{typed}", "answers": f"*{typed}\n-{typed}"}
    beat["callouts"] = [{"at": "line", "label": typed}]
    scene = {"data": "houses", "features": ["size"], "target": "price"}
    stored = {"heading": typed, "notes": typed, "scene": scene, "beats": [beat]}
    (page,) = decode(tomli_w.dumps({"format": 8, "pages": [stored]}).encode()).pages
    shown, frame = r"*a* `b` \* $5 and $x^* $ **50**", open_page(page).frame
    assert {fill(text, frame.analysis, 0) for text in page.with_beat(0, answers="").texts} == {shown}
    assert options_at(page, 0, frame) == [(shown, "", True), (f"-{shown}", "", False)]
