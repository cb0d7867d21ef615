"""These tests read figures that were exported as PNG, SVG and PDF."""

import subprocess
import sys
import xml.etree.ElementTree as ET
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from PySide6.QtGui import QImage, QPageSize, QPainter
from PySide6.QtSvg import QSvgRenderer

from gdviz.cli import main
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.errors import InputError
from gdviz.export.figure import Figure
from gdviz.export.formats import save_figure
from gdviz.export.pdf import pdf_of
from gdviz.lessons.frames import open_page
from gdviz.lessons.page import Beat, Lesson, Page
from gdviz.lessons.slide import Slide
from gdviz.render.theme.fonts import CSS_FAMILIES, FAMILIES
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import PanelName
from tests.app.driver import coloured, pixels_of
from tests.export.exported import ORANGE, figure, texts_of

pytestmark = pytest.mark.usefixtures("qapp")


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
    save_figure(Figure(figure().frame, "dark", Slide("", caption, caption)), tmp_path / "f.svg", None)
    root = ET.parse(tmp_path / "f.svg").getroot()
    assert "<script>alert(" in "".join(root.itertext()) and not root.findall(".//{*}script")


def test_a_pdf_has_fonts_and_no_bitmap(tmp_path):
    save_figure(figure(), tmp_path / "f.pdf", None)
    content = (tmp_path / "f.pdf").read_bytes()
    assert b"/FontFile" in content and b"/Subtype /Image" not in content


@pytest.mark.parametrize("alpha", [1e-300, None, 1e300])
@pytest.mark.parametrize("scaling", ["none", "zscore"])
@pytest.mark.parametrize(
    ("x", "y"), [(1e-150, 1e-150), (1e149, 1e149), (1e-150, 1e149), (1e149, 1e-150), (0, 0)]
)
def test_every_panel_draws_at_the_ends_of_the_number_line(x, y, scaling, alpha):
    scene = scene_from_arrays(x * np.array([1, 2, 4]), y * np.array([1, 3, 2]), scaling=scaling, alpha=alpha)
    for step in (0, "end"):
        page = Page(scene.with_view(panels=tuple(PanelName)[:4] + tuple(PanelName)[5:7]), (Beat(step),))
        picture = Figure(open_page(page).frame, "light")
        assert coloured(pixels_of(picture.image((1200, 800))), ORANGE).any()


def test_on_paper_long_text_is_made_small_and_none_is_lost(tmp_path):
    beat = Beat(caption="Long words. " * 150 + "Finis", text="\n".join(f"Point {i}" for i in range(30)))
    save_figure(
        Figure.of_lesson(Lesson("", (Page(sample_scene(), (beat,)),)), 0, 0, "light"),
        tmp_path / "f.svg",
        None,
    )
    said = "".join(ET.parse(tmp_path / "f.svg").getroot().itertext())
    assert all(f"Point {i}" in said for i in range(30)) and "Finis" in said


def test_an_exported_table_has_every_column_and_counts_the_rows_that_it_leaves_out():
    (layer,) = figure(PanelName.WORKSHEET).laid_out((800, 600)).moving
    assert {"i", "y", *map(str, range(1, 51)), "sum"} <= {line.text for line in layer.written}
    assert all(line.rect.right() <= layer.bounds.right() for line in layer.written)
    beside = Page(sample_scene().with_view(panels=(PanelName.DATA, PanelName.EXAMPLES)))
    *_, last, _, _, rest = texts_of(Figure(open_page(beside).frame, "light"), (800, 600))
    assert rest == f"and {50 - int(last)} more rows"


def test_only_a_bare_figure_lacks_the_slides_words_and_the_readout():
    whole = replace(figure(), slide=Slide("", "Headline", "At step {step}"))
    assert {"Headline", "Step 3"} <= {*texts_of(whole)}
    assert not {"Headline", "Step 3"} & {*texts_of(replace(whole, is_bare=True))}


@pytest.mark.parametrize(
    ("arguments", "has_readout"), [("", True), ("--panel all", True), ("--panel data", False)]
)
def test_the_command_leaves_a_single_panel_bare(tmp_path, arguments, has_readout):
    assert main(["export", "houses", "--steps", "3", *arguments.split(), "-o", str(tmp_path / "f.svg")]) == 0
    assert (">Step 3<" in (tmp_path / "f.svg").read_text("utf-8")) == has_readout


def test_a_picture_of_too_many_pixels_is_refused():
    with pytest.raises(InputError, match="150 million"):
        figure().image((15_000, 10_001))


def test_a_page_is_scaled_to_fill_its_paper():
    scales = []
    paper = QPageSize(QPageSize.PageSizeId.Letter)  # It is 8.5 inches wide, at 144 dots an inch.
    pdf_of([lambda painter: scales.append(painter.transform().m11())], (612, 792), paper)
    assert scales == [2]


def test_the_command_loads_nothing_of_the_window(tmp_path):
    program = (
        "import sys; from gdviz.cli import main; assert main(['export', 'houses', '-o', 'f.png']) == 0; "
        "assert not [name for name in sys.modules if name.startswith('gdviz.app')]"
    )
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=True)
