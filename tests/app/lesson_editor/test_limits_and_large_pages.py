"""The lesson editor keeps to its limits, and a file that holds more than they allow stays whole."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from PySide6.QtGui import QColor, QGuiApplication, QImage

from gdviz.analysis.analysis import Analysis
from gdviz.app.grid.body_view import BodyView
from gdviz.app.lesson_editor.pasted_picture import pasted_picture
from gdviz.app.state.origin import KnownFile, Origin
from gdviz.errors import InputError
from gdviz.files.document import open_document, save_document
from gdviz.files.pictures import prepared_to_keep
from gdviz.lessons.captions import fill
from gdviz.lessons.page import Beat, Document, Layout, Lesson, Page
from gdviz.lessons.page_edits import with_scene_at
from gdviz.lessons.slide import slide_at
from gdviz.render.paragraphs.layout import paragraph
from gdviz.render.slides import points
from gdviz.scene.samples import sample_scene
from gdviz.scene.teaching import Callout, Thing
from tests.app.lesson_editor.test_writing_a_lesson import pick, write


@pytest.fixture
def edit(app, tmp_path):
    """Return a function that saves a page, opens that file, and returns the lesson editor."""

    def open_in_editor(*beats, **fields):
        saved = Document(lesson=Lesson("Mine", (Page(sample_scene(), beats, **fields),)))
        save_document(saved, tmp_path / "large.gdviz")
        document = open_document(tmp_path / "large.gdviz")
        assert document.pages[0].texts == saved.pages[0].texts and document.pages[0].beats == beats
        app.window.keeper.open(document, Origin(document, KnownFile.at(tmp_path / "large.gdviz")))
        editor = app.window.set_writing(True)
        app.settle()
        return editor

    return open_in_editor


def page(app):
    """Return the page on screen, as its lesson has it."""
    return app.window.keeper.work.page


def paste(app, box, text):
    """Paste text into a box of the lesson editor."""
    QGuiApplication.clipboard().setText(text)
    box.setFocus()
    app.press("Ctrl+V")


@pytest.mark.parametrize(
    ("name", "limit"),
    [("title", 300), ("heading", 300), ("label", 300), ("caption", 2000), ("text", 5000), ("notes", 5000)],
)
def test_a_box_takes_text_up_to_its_limit_and_refuses_more_with_nothing_lost(app, edit, name, limit):
    editor = edit(Beat(callouts=(Callout(Thing.LINE),)))
    box = getattr(editor.beats if name in ("label", "caption", "text") else editor, name)
    full = ("步 a " * limit)[: limit - 1] + "."
    box.selectAll()
    paste(app, box, full)
    kept = app.window.keeper.work.own_lesson
    assert full in [kept.title, *kept.pages[0].texts]
    box.selectAll()
    paste(app, box, "word " * 400_000)
    assert f"the limit is {limit:,} characters, and that would make 2,000,000" in app.window.toast.text()
    app.press("Ctrl+Home", "Right")
    write(app, "x")
    assert f"would make {limit + 1:,}" in app.window.toast.text() and box.textCursor().position() == 1
    assert box.toPlainText() == full and app.window.keeper.work.own_lesson == kept


def test_longer_text_from_a_file_stays_whole_and_can_be_cut(app, edit):
    caption = "downhill " * 3000
    edit(Beat(caption=caption)).beats.caption.setFocus()
    write(app, "x")
    assert page(app).beats[0].caption == caption
    app.press("Backspace")
    assert page(app).beats[0].caption == caption[:-1]


def test_a_page_grows_to_a_hundred_beats_and_no_further(app, edit):
    editor = edit(Beat(text="\n".join(map(str, range(1000)))), *[Beat()] * 98)
    for button, beats in (("Reveal one by one", 1098), ("Add a question", 101)):
        app.click_button(button, editor)
        assert f"100 beats, and that would make {beats:,}" in app.window.toast.text()
        assert not app.window.keeper.has_unsaved_work
    for _ in range(2):
        app.click_button("Add a beat", editor)
        assert len(page(app).beats) == 100


def test_a_file_with_a_thousand_beats_opens_whole_and_can_be_edited(app, edit):
    editor = edit(*(Beat(step) for step in range(1000)))
    app.click_button("Delete", editor)
    assert [beat.step for beat in page(app).beats] == list(range(1, 1000))


def test_the_scenes_of_all_beats_agree_with_each_beats_own():
    beats = (
        Beat(),
        Beat(alpha=0.1),
        Beat(),
        Beat(start=(1.0, 2.0)),
        Beat(alpha="auto", overlays=()),
        Beat(start=()),
    )
    many = Page(sample_scene(), beats)
    assert many.scenes_by_beat == [many.scene_at(index) for index in range(6)] and len(many.scenes) == 5
    edited = with_scene_at(many, 1, many.scene_at(1).with_run(alpha=0.2))
    assert [scene.runs.current.alpha for scene in edited.scenes_by_beat] == [None, 0.2, 0.2, 0.2, None, None]


def test_of_thousands_of_points_the_last_are_shown_and_the_rest_are_not_laid_out(app, edit, monkeypatch):
    laid_out = set()
    monkeypatch.setattr(points, "paragraph", lambda *how: (laid_out.add(how[0]), paragraph(*how))[1])
    edit(Beat(text="\n".join(f"Point {number}" for number in range(3000))), layout=Layout.TEXT)
    painted = app.text(app.window.findChild(BodyView)).split(" | ")
    shown = [text for text in painted if text.startswith("Point ")]
    assert shown == [f"Point {number}" for number in range(3000 - len(shown), 3000)]
    assert 5 < len(shown) < len(laid_out) < 100


def photograph(width, height):
    """Return an image of random colours, which compresses as badly as a photograph."""
    pixels = np.random.default_rng(0).integers(0, 256, (height // 8, width // 8, 4), dtype=np.uint8)
    pixels[..., 3] = 255
    image = QImage(pixels.data, width // 8, height // 8, QImage.Format.Format_RGBA8888)
    return image.scaled(width, height)


def test_a_pasted_photograph_is_shrunk_and_kept_as_a_jpeg(app, edit):
    edit(Beat())
    QGuiApplication.clipboard().setImage(photograph(5472, 3648))
    pick(app, "Picture", "Paste")
    app.wait_for(lambda: page(app).picture)
    QGuiApplication.clipboard().clear()
    with Image.open(BytesIO(page(app).picture)) as kept:
        assert (kept.format, kept.size) == ("JPEG", (1920, 1280))


@pytest.mark.parametrize(("size", "kept_size"), [((300, 200), (300, 200)), ((30_000, 2), (1920, 1))])
def test_a_pasted_drawing_keeps_its_exact_colours_on_white(qapp, size, kept_size):
    for colour, seen in ((QColor(213, 94, 0), (213, 94, 0)), (QColor(0, 0, 0, 0), (255, 255, 255))):
        image = QImage(*size, QImage.Format.Format_ARGB32)
        image.fill(colour)
        with Image.open(BytesIO(pasted_picture(image))) as kept:
            assert (kept.format, kept.size, kept.getpixel((9, 0))) == ("PNG", kept_size, seen)


def test_a_colour_that_a_png_marks_as_transparent_becomes_white():
    file = BytesIO()
    Image.new("RGB", (4, 4), "red").save(file, "PNG", transparency=(255, 0, 0))
    with Image.open(BytesIO(prepared_to_keep(file.getvalue()))) as kept:
        assert kept.getpixel((0, 0)) == (255, 255, 255)


def test_a_pasted_picture_past_the_limit_is_refused(qapp):
    for image in (QImage(), QImage(8000, 8000, QImage.Format.Format_Mono)):
        with pytest.raises(InputError, match="60 million pixels"):
            pasted_picture(image)


def test_of_very_many_points_and_formulas_only_those_within_reach_are_filled():
    lines = [f"Point {number}" for number in range(1000)]
    beats = Beat(caption="$x$ " * 100_000, text="\n".join(lines[:600])), Beat(text="\n".join(lines[600:]))
    slide = slide_at(Lesson("Mine", (Page(sample_scene(), beats),)), 0, 0)
    assert slide.points == tuple(lines[450:750]) and slide.points[slide.revealed - 1] == "Point 599"
    assert fill(slide.caption, Analysis(sample_scene()), 0) == "$x$ " * 5000 + "…"
