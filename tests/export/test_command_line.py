"""These tests check what `gdviz export` takes from a lesson, and when its options replace the words."""

import pytest

from gdviz.cli import main
from gdviz.files.document import save_document
from gdviz.lessons.page import Document, Layout, Lesson, Page
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import Hidden, PanelName

pytestmark = pytest.mark.usefixtures("qapp")
SCENE = sample_scene("three-points").with_view(panels=(PanelName.DATA,), hidden=(Hidden.FUTURE,))
PAGES = Page(SCENE, heading="Plots"), Page(SCENE, heading="Prose", layout=Layout.TEXT)


@pytest.fixture
def export(tmp_path):
    save_document(Document(lesson=Lesson("Mine", PAGES)), tmp_path / "mine.gdviz")

    def exported(name, options):
        assert (
            main(["export", str(tmp_path / "mine.gdviz"), *options.split(), "-o", str(tmp_path / name)]) == 0
        )
        return (tmp_path / name).read_bytes().decode("utf-8", "replace")

    return exported


@pytest.mark.parametrize(
    ("name", "options", "headings"),
    [
        ("a.svg", "", ["Plots"]),
        ("a.svg", "--cost sum", ["Plots"]),
        ("a.svg", "--alpha 0.01", ["What if?"]),
        ("a.svg", "--page 2 --alpha 0.01", ["Prose"]),
        ("a.html", "", ["Plots", "Prose"]),
        ("a.html", "--alpha 0.01", ["What if?", "Prose"]),
        ("a.html", "--page 2", ["Prose"]),
    ],
)
def test_a_page_keeps_its_words_unless_an_option_may_falsify_them(export, name, options, headings):
    content = export(name, options)
    assert [each for each in ("Plots", "What if?", "Prose") if f">{each}<" in content] == headings


@pytest.mark.parametrize(("options", "pages"), [("", 2), ("--page 1", 1)])
def test_a_pdf_is_the_whole_handout_unless_a_page_is_named(export, options, pages):
    assert export("a.pdf", options).count("/MediaBox") == pages
