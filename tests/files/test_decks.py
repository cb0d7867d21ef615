"""A PDF's slides become pages, which a file keeps and draws at any size."""

import re
import zlib
from contextlib import suppress

import numpy as np
import pytest

from gdviz.errors import InputError
from gdviz.files import decks, stored_decks
from gdviz.files.decks import open_deck, slide_count, slide_pixels, slide_size
from gdviz.files.document import decode
from gdviz.lessons.page import Document, Layout, Lesson
from gdviz.text.typesetting.markup import parse
from tests.decks import deck, grey_of, photograph_on
from tests.documents import encode


@pytest.fixture
def opened(tmp_path):
    def open_content(content, progress=lambda share: None):
        (tmp_path / "deck.pdf").write_bytes(content)
        return open_deck(tmp_path / "deck.pdf", progress)

    return open_content


def greys(page, width=96, height=54):
    return np.frombuffer(slide_pixels(page.picture, width, height), np.uint8).reshape(height, width, 4)[
        ..., 1
    ]


def photographs_in(pdf):
    for stream in re.findall(rb"stream\r?\n(.*?)endstream", pdf, re.DOTALL):
        with suppress(zlib.error):
            pdf += zlib.decompressobj().decompress(stream)
    return [index for index in range(100) if photograph_on(index) in pdf]


@pytest.mark.parametrize("slides", [1, 40, 41, 85])
def test_each_slide_becomes_a_page_in_its_order(opened, slides):
    shares = []
    pages = opened(deck(slides), shares.append)
    assert [greys(page)[27, 48] for page in pages] == [grey_of(index) for index in range(slides)]
    assert {(page.layout, slide_size(page.picture)) for page in pages} == {(Layout.PICTURE, (960, 540))}
    assert shares == sorted(shares) and shares[0] == 0 and 0.5 <= shares[-1] < 1


def test_a_slides_tallest_line_names_it_and_all_its_text_describes_it(opened):
    page = opened(deck(2))[1]
    assert parse(page.heading) == (r"Slide 2: *$x$* \{m}",)
    assert page.picture_words == "Footnote Slide 2: *$x$* {m}"
    assert b"private note" in deck(2) and b"private note" not in page.picture.pdf


def test_a_slide_keeps_an_opacity_that_pdfium_takes_for_unused(opened):
    shades = [greys(page)[27, 48] for page in opened(deck(12, veiled=10))[9:]]
    assert shades == [grey_of(9), pytest.approx(grey_of(10) / 2, abs=1), grey_of(11)]


def test_such_a_slide_keeps_its_words_and_its_sharpness_but_no_picture_of_another(opened):
    page = opened(deck(12, veiled=10))[10]
    (kept,) = decode(encode(Document(lesson=Lesson("", (page,))))).pages
    assert set(photographs_in(kept.picture.pdf)) <= {10} and "Slide 11" in kept.picture_words
    assert greys(kept, 3840, 2160)[1000, 398:403].tolist() == [255, 255, 0, 255, 255]


def test_a_hairline_is_one_sharp_pixel_at_4k(opened):
    (page,) = opened(deck(1))
    assert greys(page, 3840, 2160)[1000, 398:403].tolist() == [255, 255, 0, 255, 255]


def test_a_file_holds_each_deck_once_and_nothing_of_the_slides_that_were_deleted(opened, monkeypatch):
    monkeypatch.setattr(stored_decks, "BYTES_IN_A_LINE", 300)
    one, other = opened(deck(50)), opened(deck(3))
    kept = (one[44], other[2], one[2], one[44], *other[:2])
    content = encode(Document(lesson=Lesson("", kept)))
    pages = decode(content).lesson.pages
    assert [greys(page)[27, 48] for page in pages] == [grey_of(index) for index in (44, 2, 2, 44, 0, 1)]
    assert [page.picture_words for page in pages] == [page.picture_words for page in kept]
    assert [slide_count(page.picture.pdf) for page in pages[:2]] == [2, 3]
    assert (
        photographs_in(pages[0].picture.pdf) == [2, 44]
        and len(re.findall(rb"\n\[decks.deck\d\]", content)) == 2
    )
    assert encode(decode(content)) == content == encode(decode(content.replace(b"\n", b"\r\n")))
    everything = Document(lesson=Lesson("", tuple(one)))
    assert (
        decode(encode(everything)).pages[49].picture == one[49].picture and len(encode(everything)) > 30_000
    )


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "damaged, or not a PDF"),
        (b"x,y\n1,2\n", "damaged, or not a PDF"),
        (deck(30)[:-3000], "damaged"),
        (deck(3) + deck(30)[:5000], "damaged"),
        (deck(0), "damaged"),
        (deck(2, locked=True), "locked"),
        (deck(501), "It has 501 pages, and a deck can have 500"),
    ],
    ids=["empty", "table", "cut short", "update cut short", "no pages", "locked", "long"],
)
def test_a_bad_deck_is_refused_for_its_cause(opened, content, reason):
    with pytest.raises(InputError, match=reason):
        opened(content)


def test_a_huge_deck_is_refused_before_it_is_read(opened, monkeypatch):
    monkeypatch.setattr(decks, "MOST_MEGABYTES", 1)
    assert len(opened(deck(1).ljust(1_000_000, b"\0"))) == 1
    monkeypatch.setattr(decks, "read_bytes", None)
    with pytest.raises(InputError, match="A deck can have 1 MB"):
        opened(deck(1).ljust(1_000_001, b"\0"))


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (b"page = 2", b"page = 3", "page 2: The deck has no slide 3"),
        (b"page = 2", b"page = 0", "page 2: The deck has no slide 0"),
        (b"decks.deck1", b"decks.deck2", r"There is no deck “deck1”.*pages\[0\]"),
        (b"\nJVBER", b"\n!JVBER", "decks: It is not written in Base64"),
        (b"[decks.deck1]", b"[decks.deck1]\npdf = 'AAAA'\n[decks.other]", "page 1: It is damaged"),
        (b'layout = "picture"', b'picture = "AAAA"', "a picture or a slide, not both"),
    ],
)
def test_a_file_with_a_bad_slide_names_the_place(opened, old, new, reason):
    content = encode(Document(lesson=Lesson("", tuple(opened(deck(2))))))
    with pytest.raises(InputError, match=reason):
        decode(content.replace(old, new))
