"""These tests check what `gdviz export` takes from a lesson, and when its options replace the words."""

import pytest
from PIL import Image

from gdviz.cli import main
from gdviz.files.document import save_document
from gdviz.lessons.page import Beat, Document, Layout, Lesson, Page
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import Hidden, PanelName
from tests.cli.commands import run_json
from tests.decks import deck, grey_of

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


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--compare alpha=0.01,0.1", ["α = 0.01", "α = 0.1", "Step 20"]),
        ("--compare degree=1,2 --steps 3", ["Degree 2", "Step 3"]),
        ("--compare l2 --lang zh", ["λ = 0", "并排"]),
    ],
)
def test_a_comparison_is_exported_at_a_step_that_tells_its_columns_apart(tmp_path, options, words):
    assert main(["export", "noisy-line", *options.split(), "-o", str(tmp_path / "a.svg")]) == 0
    assert all(each in (tmp_path / "a.svg").read_text("utf-8") for each in words)


@pytest.mark.parametrize("suffix", ["png", "pdf", "gif", "html"])
def test_the_pictures_that_explain_are_in_every_export(tmp_path, suffix):
    sizes = []
    for panel in ("code", "compare", "directions", "steepest", "loss", "weights", "data"):
        path = tmp_path / f"{panel}.{suffix}"
        options = "--x size --x age --run-for 3 --steps 3 --notation wb --theme dark"
        assert main(["export", "houses", *options.split(), "--panel", panel, "-o", str(path)]) == 0
        sizes.append(path.stat().st_size)
    assert len(set(sizes)) == 7 and min(sizes) > 3_000


BEATS = (
    Beat(caption="Begin at {step}.", text="First point"),
    Beat(4, alpha=0.05, text="Second point"),
    Beat(4, question="Which way?", caption="Now it is {alpha} at {step}."),
)


@pytest.mark.parametrize(
    ("options", "shown", "not_shown"),
    [
        ("--beat 1", ["Plots", "Begin at 0.", "First point"], ["Second point"]),
        ("--page 1 --beat 2", ["Plots", "Begin at 4.", "First point", "Second point"], []),
        ("--beat 3", ["Which way?", "Now it is 0.05 at 4."], ["Plots"]),
        ("--beat 3 --steps 9", ["Now it is 0.05 at 9."], []),
        ("--beat 3 --alpha 0.02", ["What if?", "is 0.02."], ["Which way?"]),
    ],
)
def test_any_beat_is_exported_as_a_figure(export, tmp_path, options, shown, not_shown):
    save_document(Document(lesson=Lesson("Mine", (PAGES[0].but(beats=BEATS),))), tmp_path / "mine.gdviz")
    svg = export("a.svg", options)
    assert [text for text in (*shown, *not_shown) if text in svg] == shown


def test_a_beat_is_a_figure_even_as_pdf_and_gives_run_its_settings(export, tmp_path, capsys):
    path = tmp_path / "mine.gdviz"
    save_document(Document(lesson=Lesson("Mine", (PAGES[0].but(beats=BEATS),))), path)
    assert [export("a.pdf", options).count("/MediaBox") for options in ("", "--beat 2")] == [3, 1]
    assert run_json(capsys, str(path), "--beat", "2")["alpha"] == 0.05
    for beat, name, reason in (
        ("0", "a.png", "from 1 to 3"),
        ("4", "a.png", "from 1 to 3"),
        ("2", "a.html", "every beat"),
    ):
        assert main(["export", str(path), "--beat", beat, "-o", str(tmp_path / name)]) == 2
        assert reason in capsys.readouterr().err


def test_a_slide_of_a_deck_fills_its_figure_and_has_no_run(tmp_path, capsys):
    (path := tmp_path / "deck.pdf").write_bytes(deck(3))
    assert (
        main(["export", str(path), "--page", "3", "--size", "3840x2160", "-o", str(tmp_path / "a.png")]) == 0
    )
    with Image.open(tmp_path / "a.png") as image:
        assert [image.getpixel((x, 1080))[0] for x in (0, 399, 400, 401, 1920)] == [
            255,
            255,
            0,
            255,
            grey_of(2),
        ]
    assert main(["run", str(path)]) == 2 and "is a slide" in capsys.readouterr().err
    assert main(["export", str(path), "-o", str(path)]) == 2 and path.read_bytes() == deck(3)


def test_a_web_page_names_a_page_by_its_headline_and_keeps_its_question(export, tmp_path):
    save_document(Document(lesson=Lesson("Mine", (PAGES[0].but(beats=BEATS),))), tmp_path / "mine.gdviz")
    html = export("a.html", "")
    assert "<h2>Plots</h2>" in html and html.count("Plots") == 1 and "<p>Which way?</p>" in html
