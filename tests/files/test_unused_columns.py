"""A file that has lost its unused columns still opens, and shows the same."""

import numpy as np
import pytest

from gdviz.analysis.analysis import Analysis
from gdviz.core.data.dataset import Column, Dataset
from gdviz.files.built_in_lessons import lesson, lesson_names
from gdviz.files.document import decode
from gdviz.files.unused_columns import unused_columns, without_columns
from gdviz.lessons.captions import fill
from gdviz.lessons.page import Document, Layout
from tests.documents import encode

PHONE = 5550177


def on_a_private_table(page):
    data = page.scene.last_fit.data
    values = np.column_stack([np.full(len(data), PHONE), data.values])
    return page.but(
        scene=page.scene.with_fit(data=Dataset("mine.csv", [Column("phone"), *data.columns], values))
    )


def saved_and_opened(pages):
    document = Document(lesson=lesson("cost").but(pages=tuple(pages)))
    content = encode(without_columns(document, unused_columns(document)))
    assert str(PHONE).encode() not in content
    return decode(content)


def words_of(page):
    analysis = Analysis(page.scene)
    return [fill(text, analysis, 0) for text in page.texts]


@pytest.mark.parametrize("name", lesson_names())
def test_every_page_of_the_course_says_the_same_without_its_unused_columns(name):
    pages = [on_a_private_table(page) for page in lesson(name).pages]
    opened = saved_and_opened(pages)
    assert list(map(words_of, opened.pages)) == list(map(words_of, pages))
    assert not unused_columns(opened)


@pytest.mark.parametrize("name", lesson_names())
def test_any_model_runs_on_the_table_that_stands_in_for_an_unused_one(name):
    def as_a_title(page):
        beats = tuple(
            beat.but(question="", caption="", text="", answers="", callouts=()) for beat in page.beats
        )
        return page.but(layout=Layout.TITLE, heading="{cost_formula}", notes="", beats=beats)

    pages = [as_a_title(on_a_private_table(page)) for page in lesson(name).pages]
    opened = saved_and_opened(pages)
    assert all(len(page.scene.last_fit.data) == 2 for page in opened.pages)
    assert list(map(words_of, opened.pages)) == list(map(words_of, pages))
