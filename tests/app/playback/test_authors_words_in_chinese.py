"""These tests check that the Chinese window shows an author's own words as they were typed."""

from gdviz.app.state.origin import Origin
from gdviz.i18n import tr
from gdviz.lessons.page import Beat, Document, Layout, Lesson, Page
from gdviz.scene.samples import sample_scene
from gdviz.scene.teaching import Callout, Thing


def present(app, *pages):
    """Present a lesson of these pages."""
    document = Document(lesson=Lesson("Step", pages))
    app.window.keeper.open(document, Origin(document))
    app.present(1920, 1080)


def written(app):
    """Return every painted text in the window."""
    return {each.text for group in app.written().values() for each in group}


def test_a_page_shows_its_authors_words_as_they_were_typed(launch):
    app = launch(language="zh")
    present(
        app, Page(sample_scene(), (Beat(caption="Method", text="Model"),), heading="Data", layout=Layout.TEXT)
    )
    assert all(word in written(app) and tr(word) != word for word in ("Step", "Data", "Method", "Model"))


def test_an_authors_label_stays_even_if_the_course_has_the_same(launch):
    app, label = launch(language="zh"), "the best line"
    present(app, Page(sample_scene(), (Beat(callouts=(Callout(Thing.LINE, label),)),)))
    assert label in written(app) and tr(label) != label
