"""Control characters and non-characters in users' text break no export, and no saved file."""

import csv
import gzip
import json
import re
from base64 import b64decode
from xml.etree import ElementTree

import numpy as np
import pytest

from gdviz.core.data.dataset import Column, Dataset
from gdviz.export.figure import Figure
from gdviz.export.formats import save_figure, save_handout
from gdviz.export.homework import save_homework
from gdviz.export.web.document import save_web_page
from gdviz.files.csv_out import data_csv, save_csv
from gdviz.files.document import open_document, save_document
from gdviz.lessons.page import Beat, Document, Lesson, Page
from gdviz.practice.exercises.catalogue import exercises_of
from gdviz.practice.homework.plan import Plan
from gdviz.scene.fit import Fit
from gdviz.scene.scene import Scene
from gdviz.scene.teaching import Callout, Thing
from gdviz.scene.view import PanelName, View
from gdviz.text.printable import printable

pytestmark = pytest.mark.usefixtures("qapp")

ODD = {
    "controls": "".join(map(chr, [0, 1, 8, 11, 12, 27, 31, 127, 133])),
    "line ends": "\r\t\u2028",
    "surrogates": "\udce9-\ud83d",
    "non-characters": "\ufffe\uffff",
    "markup": "]]><&\"'",
}
FORBIDDEN_IN_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


@pytest.fixture(params=ODD.values(), ids=ODD)
def odd(request):
    return request.param


@pytest.fixture
def lesson(odd):
    """It has the odd characters in every place where text can be."""

    def said(word):
        return f"{word}{odd}z"

    columns = Column(said("size"), said("m")), Column(said("price"), said("k"))
    columns += (Column("kind", words=(said("a"), said("b"))),)
    data = Dataset(said("data"), columns, np.array([[1, 2, 0], [2, 5, 1], [3, 7, 0], [4, 6, 1]]))
    line = Scene(Fit(data, (said("size"),), said("price")), view=View((PanelName.DATA, PanelName.WORKSHEET)))
    classes = Scene(Fit(data, (said("size"),), "kind", loss="logistic"), view=View((PanelName.DATA,)))
    formulas = rf"$x{odd}y$ and $\text{{{said('t')}}}$"
    beat = Beat(caption=f"{said('Caption')} {formulas}", callouts=(Callout(Thing.LINE, said("Label")),))
    pages = (
        Page(line, (beat,), heading=said("Heading"), notes=said("Notes")),
        Page(classes, (Beat(text=f"{said('Point')}\n{formulas}"),)),
    )
    return Lesson(said("Title"), pages)


def test_printable_text_has_only_what_xml_allows_and_keeps_the_rest():
    everything = "".join(map(chr, range(0x110000)))
    assert not FORBIDDEN_IN_XML.search(printable(everything))
    assert printable("θ₀\t步\n😀\vx\ufffe") == "θ₀\t步\n😀 x\ufffd"


def test_an_svg_is_well_formed_and_keeps_the_words(lesson, tmp_path):
    words = ""
    for index in range(2):
        save_figure(Figure.of_lesson(lesson, index, 0, "light"), tmp_path / "page.svg", None)
        words += "".join(ElementTree.parse(tmp_path / "page.svg").getroot().itertext())
    assert all(word in words for word in ("Title", "Heading", "Caption", "Label", "Point", "size", "price"))


def test_a_web_page_and_each_of_its_parts_are_well_formed(lesson, tmp_path):
    save_web_page(lesson, tmp_path / "lesson.html", "light")
    html = (tmp_path / "lesson.html").read_text("utf-8")
    recording = json.loads(gzip.decompress(b64decode(re.search('id="recording">([^<]*)', html)[1])))
    assert not FORBIDDEN_IN_XML.search(html)
    parts = (f'<g xmlns:xlink="x">{part}</g>' for part in recording["parts"])
    words = "".join("".join(ElementTree.fromstring(part).itertext()) for part in parts)
    assert all(word in words for word in ("Heading", "Caption", "Label", "Point", "size"))


def test_pdfs_are_written_to_their_end(lesson, tmp_path):
    save_handout(lesson, tmp_path / "handout.pdf", "light", None)
    save_homework(lesson.pages[0].scene, tmp_path, Plan(0, exercises_of(1), roster=("<a>\x00&",)))
    for name in ("handout.pdf", "questions-01.pdf"):
        content = (tmp_path / name).read_bytes()
        assert content.rstrip().endswith(b"%%EOF") and content.count(b"/MediaBox") == 2


def test_a_csv_keeps_its_rows_and_columns(lesson, tmp_path):
    save_csv(data_csv(lesson.pages[0].scene.last_fit.data), tmp_path / "data.csv")
    with (tmp_path / "data.csv").open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    assert [name[:4] for name in header] == ["size", "pric", "kind"]
    assert [(x, y, kind[0]) for x, y, kind in rows] == [(*row,) for row in ("12a", "25b", "37a", "46b")]


def test_a_saved_lesson_opens_with_the_same_text(lesson, tmp_path):
    save_document(Document(lesson=lesson), tmp_path / "lesson.gdviz")
    opened = open_document(tmp_path / "lesson.gdviz").lesson

    def texts(each):
        found = [
            each.title,
            *each.pages[0].scene.last_fit.data.names,
            *each.pages[0].texts,
            *each.pages[1].texts,
        ]
        return [text.encode("utf-8", "replace") for text in found]  # UTF-8 cannot hold half a pair

    assert texts(opened) == texts(lesson)
