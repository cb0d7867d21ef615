import csv
import xml.etree.ElementTree as ET

import av
import numpy as np
import pytest
from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from gdviz.analysis.analysis import Analysis
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.errors import CancelledError
from gdviz.export.figure import Figure
from gdviz.export.formats import save_figure
from gdviz.export.handout import slides_of
from gdviz.files.built_in_lessons import lesson, lesson_names
from gdviz.lessons.captions import fill
from gdviz.lessons.page import Beat, Lesson, Page
from gdviz.lessons.slide import Slide
from gdviz.render.theme.fonts import CSS_FAMILIES, FAMILIES
from gdviz.render.theme.style import THEMES
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import PanelName
from tests.app.driver import coloured, pixels_of

pytestmark = pytest.mark.usefixtures("qapp")
ORANGE = THEMES["light"].runs[0]


def figure(panel=None):
    return Figure(Page(sample_scene().with_view(maximised=panel), (Beat(3),)), "light", framed=panel is None)


def test_lines_and_text_scale_with_a_png(tmp_path):
    pictures = []
    for size in [(800, 450), (3200, 1800)]:
        save_figure(figure(), tmp_path / "f.png", size)
        with Image.open(tmp_path / "f.png") as image:
            assert image.size == size
            pictures.append(
                np.asarray(image.convert("RGB").resize((200, 112), Image.Resampling.BOX), dtype=float)
            )
    assert np.abs(pictures[0] - pictures[1]).mean() < 1.5 and pictures[0].std() > 15


@pytest.mark.parametrize("panel", PanelName)
def test_an_svg_is_all_vectors_and_shows_what_the_png_shows(panel, tmp_path):
    path, size = tmp_path / "f.svg", (800, 600)
    save_figure(figure(panel), path, size)
    tags = {element.tag.split("}")[1] for element in ET.parse(path).iter()}
    assert ", sans-serif" in path.read_text("utf-8") and "text" in tags and "image" not in tags
    if "clipPath" not in tags:  # Qt's own renderer cannot clip, and takes only one family
        image = QImage(*size, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            QSvgRenderer(path.read_text("utf-8").replace(CSS_FAMILIES, FAMILIES[0]).encode()).render(painter)
        assert np.abs(pixels_of(image) - pixels_of(figure(panel).image(size))).mean() < 4


def test_the_users_text_stays_text_in_an_svg(tmp_path):
    caption = '<script>alert("θ₁ 面积")</script> & more'
    save_figure(Figure(Page(sample_scene()), "dark", Slide("", caption, caption)), tmp_path / "f.svg", None)
    root = ET.parse(tmp_path / "f.svg").getroot()
    assert "<script>alert(" in "".join(root.itertext()) and not root.findall(".//{*}script")


def test_a_pdf_has_fonts_and_no_bitmap(tmp_path):
    save_figure(figure(), tmp_path / "f.pdf", None)
    content = (tmp_path / "f.pdf").read_bytes()
    assert b"/FontFile" in content and b"/Subtype /Image" not in content


def test_animations_move(tmp_path):
    for name in ("run.gif", "run.mp4"):
        save_figure(figure(PanelName.DATA), tmp_path / name, (401, 301), last_step=5)
    with Image.open(tmp_path / "run.gif") as gif:
        first = np.asarray(gif.convert("RGB"), dtype=int)
        gif.seek(5)
        assert (
            gif.n_frames == 6
            and (coloured(first, ORANGE) != coloured(np.asarray(gif.convert("RGB"), dtype=int), ORANGE)).any()
        )
    with av.open(str(tmp_path / "run.mp4")) as video:
        frames = [frame.to_ndarray(format="rgb24").astype(int) for frame in video.decode(video=0)]
    assert frames[0].shape == (300, 400, 3) and np.abs(frames[0] - frames[-1]).max() > 100


@pytest.mark.parametrize("name", ["run.gif", "run.mp4"])
def test_a_cancelled_export_harms_nothing(name, tmp_path):
    def cancel_midway(share):
        if share > 0.05:
            raise CancelledError

    (tmp_path / name).write_bytes(b"precious")
    with pytest.raises(CancelledError):
        save_figure(figure(), tmp_path / name, (320, 200), cancel_midway)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"precious"]


def test_the_progress_dialog_cancels(app, choose_file, tmp_path):
    def confirm(dialog):
        dialog.accept()
        app.answer(lambda progress: app.click_button("Cancel", progress), progress=True)

    choose_file("run.gif")
    app.answer(confirm)
    app.menu("File", "Export", "Animation")
    assert "Cancelled" in app.window.toast.text()
    app.wait_for(lambda: not list(tmp_path.iterdir()))  # the task's draft goes as the task ends


def test_the_window_exports_and_copies(app, choose_file):
    path = choose_file("steps.csv")
    app.menu("File", "Export", "Steps as CSV")
    rows = list(csv.DictReader(path.read_text().splitlines()))
    assert len(rows) == app.run.end + 1 and float(rows[7]["theta1"]) == pytest.approx(
        app.run.theta(7)[1], rel=1e-14
    )
    app.press("Ctrl+C")
    assert coloured(pixels_of(QApplication.clipboard().image()), ORANGE).sum() > 1000
    app.press("Ctrl+Shift+C")
    assert QApplication.clipboard().text().startswith("import numpy as np")


@pytest.mark.parametrize("alpha", [1e-300, None, 1e300])
@pytest.mark.parametrize("scaling", ["none", "zscore"])
@pytest.mark.parametrize(
    ("x", "y"), [(1e-150, 1e-150), (1e149, 1e149), (1e-150, 1e149), (1e149, 1e-150), (0, 0)]
)
def test_every_panel_draws_at_the_ends_of_the_number_line(x, y, scaling, alpha):
    scene = scene_from_arrays(x * np.array([1, 2, 4]), y * np.array([1, 3, 2]), scaling=scaling, alpha=alpha)
    for step in (0, "end"):
        picture = Figure(
            Page(scene.with_view(panels=tuple(PanelName)[:4] + tuple(PanelName)[5:7]), (Beat(step),)), "light"
        )
        assert coloured(pixels_of(picture.image((1200, 800))), ORANGE).any()


def test_an_exported_table_has_every_column_and_counts_the_rows_that_it_leaves_out():
    alone = figure(PanelName.WORKSHEET)
    alone.image((800, 600))
    panel = alone.panels[PanelName.WORKSHEET]
    assert {*panel.headings(), *map(str, range(1, 51)), "sum"} <= {each.text for each in panel.texts}
    assert all(panel.body.right() + 1 > each.rect.right() for each in panel.texts)
    beside = Figure(Page(sample_scene().with_view(panels=(PanelName.DATA, PanelName.EXAMPLES))), "light")
    beside.image((800, 600))
    *_, last, _, _, rest = (each.text for each in beside.panels[PanelName.EXAMPLES].texts)
    assert rest == f"and {50 - int(last)} more rows"


@pytest.mark.parametrize("name", lesson_names())
def test_the_handout_keeps_every_caption_and_point_and_ends_a_slide_with_each_question(name):
    for index, page in enumerate(lesson(name).pages):
        slides = list(slides_of(lesson(name), index, "light"))
        said = [fill(each.slide.caption, each.workspace.analysis, 0) for each in slides]
        for place, beat in enumerate(page.beats):
            analysis = Analysis(page.scene_at(place))
            analysis.work(np.inf)
            caption = fill(beat.caption, analysis, analysis.end if beat.step == "end" else beat.step)
            assert any(text.endswith(caption) if "?" in caption else caption in text for text in said)
        assert not any("Click" in text for text in said)
        assert slides[-1].slide.revealed == len(slides[-1].slide.points)


def test_on_paper_long_text_is_made_small_and_none_is_lost(tmp_path):
    beat = Beat(caption="Long words. " * 150 + "Finis", text="\n".join(f"Point {i}" for i in range(30)))
    save_figure(
        Figure.of_lesson(Lesson("", (Page(sample_scene(), (beat,)),)), 0, 0, "light"),
        tmp_path / "f.svg",
        None,
    )
    said = "".join(ET.parse(tmp_path / "f.svg").getroot().itertext())
    assert all(f"Point {i}" in said for i in range(30)) and "Finis" in said


def test_each_frame_of_a_gif_is_the_picture_of_its_step(tmp_path):
    shown = figure(PanelName.DATA)
    save_figure(shown, tmp_path / "run.gif", (400, 300), last_step=3)
    with Image.open(tmp_path / "run.gif") as gif:
        assert gif.info["loop"] == 0 and gif.info["duration"] > 1000
        for step in range(4):
            gif.seek(step)
            shown.workspace.playhead.go_to(step)
            assert np.abs(np.asarray(gif.convert("RGB"), int) - pixels_of(shown.image((400, 300)))).max() < 90
