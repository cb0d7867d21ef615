"""These tests hold a handout's slides against the lesson's beats."""

import re

import pytest

from gdviz.core.data.scaling import Scaling
from gdviz.export.formats import save_handout
from gdviz.export.handout import printed_beats, slides_of
from gdviz.files.built_in_lessons import lesson, lesson_names
from gdviz.lessons.frames import open_lesson_page
from gdviz.lessons.page import Beat, Layout, Lesson, Page
from gdviz.scene.samples import sample_scene
from gdviz.scene.teaching import Callout, Quiz, Thing
from gdviz.scene.view import PanelName
from tests.export.exported import texts_of

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("name", lesson_names())
def test_the_handout_keeps_every_caption_and_question_over_the_picture_of_its_own_beat(name):
    def picture(frame):
        return frame.scene, frame.step, frame.phase, frame.quiz, frame.angles, frame.callouts

    for index, page in enumerate(lesson(name).pages):
        slides = list(slides_of(lesson(name), index, "light"))
        for place, beat in enumerate(page.beats):
            own = picture(open_lesson_page(page, place).frame)
            over_it = [each.slide for each in slides if picture(each.frame) == own]
            assert {beat.caption, beat.question} - {""} <= {
                words for slide in over_it for words in (slide.caption, slide.heading)
            }
        assert not any("Click" in each.slide.caption for each in slides)
        assert slides[-1].slide.revealed == len(slides[-1].slide.points)


def test_the_handout_asks_a_question_before_it_shows_the_answer():
    scene = (
        sample_scene("two-houses")
        .with_run(alpha=0.1, scaling=Scaling.NONE)
        .with_view(panels=(PanelName.CONTOUR,))
    )
    page = Page(scene, (Beat(quiz=Quiz.ASK), Beat(quiz=Quiz.REVEAL)), heading="It lands on (40, 65)")
    question, answer = (" ".join(texts_of(slide)) for slide in slides_of(Lesson("", (page,)), 0, "light"))
    assert "Mark where the next step will land" in question and "(40, 65)" not in question
    assert "lands on (40, 65)" in answer


@pytest.mark.parametrize(
    ("middle", "printed"),
    [
        (Beat(text="One more point."), [2]),
        (Beat(caption="Another."), [0, 2]),
        (Beat(text="为什么？"), [1, 2]),
        (Beat(question="Which one"), [0, 1, 2]),
        (Beat(step=3), [0, 1, 2]),
        (Beat(callouts=(Callout(Thing.LINE),)), [0, 1, 2]),
        (Beat(alpha=0.1), [0, 2]),
        (Beat(overlays=()), [0, 2]),
    ],
)
def test_beats_share_a_slide_only_if_they_differ_in_nothing_but_their_points(middle, printed):
    assert (
        printed_beats(Page(sample_scene(), (Beat(caption="First."), middle, Beat(text="Last.")))) == printed
    )


def test_a_long_table_on_a_page_leaves_rows_out_and_does_not_shrink():
    page = Page(sample_scene().with_view(panels=(PanelName.EXAMPLES,)), (Beat(text="A point."),))
    (slide,) = slides_of(Lesson("", (page,)), 0, "light")
    written = [line for layer in slide.laid_out((1920, 1080)).moving for line in layer.written]
    assert min(line.pixels for line in written) >= 22 and any("more rows" in line.text for line in written)


def test_a_handout_has_a_page_for_each_slide_and_reports_its_progress(tmp_path):
    page, shares = Page(sample_scene(), (Beat(caption="Why?"), Beat()), layout=Layout.TEXT), []
    save_handout(Lesson("", (page, page)), tmp_path / "handout.pdf", "light", None, shares.append)
    assert (
        len(re.findall(rb"/MediaBox \[0 0 960\.\d* 540\.\d*\]", (tmp_path / "handout.pdf").read_bytes())) == 4
    )
    assert shares[:4] == [0, 0, 0.5, 0.5]
