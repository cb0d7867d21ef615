"""A deck is a PDF of slides. A lesson keeps the PDF itself, so that a slide is sharp at any size.

This is the only module that calls PDFium. No script in a PDF is run, and no link is followed.
"""

import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from gdviz.disk import Progress, read_bytes, unwatched
from gdviz.errors import InputError
from gdviz.i18n import phrase, tr
from gdviz.lessons.limits import LONGEST_LINE, LONGEST_TEXT
from gdviz.lessons.page import DeckSlide, Layout, Page
from gdviz.scene.samples import sample_scene
from gdviz.text.printable import printable
from gdviz.text.typesetting.markup import as_typed

if TYPE_CHECKING:
    from pypdfium2 import PdfDocument, PdfPage

DECK_SUFFIX = ".pdf"
MOST_MEGABYTES, MOST_SLIDES = 100, 500
SLIDES_AT_ONCE = 40
END_MARK, END_MARK_WITHIN = b"%%EOF", 2_048  # A whole PDF has this mark among its last bytes.
WHITE = 255, 255, 255, 255
DAMAGED = phrase("It is damaged, or not a PDF. Export your slides as a PDF again.")

_pdfium_lock = threading.RLock()  # PDFium must never be called from two threads at once.


class _Words(NamedTuple):
    title: str
    all: str


def is_deck(path: Path) -> bool:
    return path.suffix.lower() == DECK_SUFFIX


def open_deck(path: Path, progress: Progress = unwatched) -> list[Page]:
    """Make a page of each slide. A slide's own text is its name in lists, and the words for its picture."""
    if path.is_file() and path.stat().st_size > MOST_MEGABYTES * 1_000_000:
        raise InputError(
            tr("A deck can have {most} MB. Export it with smaller pictures.", most=MOST_MEGABYTES)
        )
    content = read_bytes(path)
    count = slide_count(content)
    if END_MARK not in content.rstrip(b"\0")[-END_MARK_WITHIN:]:  # PDFium would show what is left of it.
        raise InputError(tr(DAMAGED))
    if count > MOST_SLIDES:
        raise InputError(
            tr("It has {count} pages, and a deck can have {most}.", count=count, most=MOST_SLIDES)
        )
    pdf = _with_slides_apart(content, count, lambda share: progress(share / 2))
    scene, pages = sample_scene(), []
    for index in range(count):
        progress((1 + index / count) / 2)
        slide = DeckSlide(pdf, index)
        words = _words_on(slide)
        page = Page(scene, heading=as_typed(words.title), layout=Layout.PICTURE)
        pages.append(page.but(picture=slide, picture_words=words.all))
    return pages


def slide_count(pdf: bytes) -> int:
    with _opened(pdf) as document:
        return len(document)


def with_only(pdf: bytes, indices: Sequence[int]) -> bytes:
    """Return a PDF of just these slides, without the deck's bookmarks, attachments and author."""
    return _joined([(pdf, list(indices))])


def _with_slides_apart(pdf: bytes, count: int, progress: Progress) -> bytes:
    """Return a deck in which each slide names only its own pictures, so that a deleted one takes them along.

    Some programs give every slide the pictures of all. PDFium drops those that a slide does not use once
    that slide has been edited, which takes as long as the PDF is large. So it gets a few slides at a time.
    """
    from pypdfium2 import raw

    pieces = []
    for first in range(0, count, SLIDES_AT_ONCE):
        progress(first / count)
        with _opened(with_only(pdf, range(count)[first : first + SLIDES_AT_ONCE])) as piece:
            for page in piece:
                raw.FPDFPage_InsertObject(
                    page, raw.FPDFPageObj_CreateNewRect(0, 0, 0, 0)
                )  # It draws nothing.
                page.gen_content()
                page.close()
            pieces.append((_bytes_of(piece), list(range(len(piece)))))
    return _joined(pieces)


def _joined(pieces: list[tuple[bytes, list[int]]]) -> bytes:
    """Make one PDF of some slides of each of several."""
    from pypdfium2 import PdfDocument

    with _pdfium_lock, closing(PdfDocument.new()) as joined:
        for pdf, indices in pieces:
            with _opened(pdf) as document:
                joined.import_pages(document, indices)
        return _bytes_of(joined)


def _bytes_of(document: "PdfDocument") -> bytes:
    file = BytesIO()
    document.save(file)
    return file.getvalue()


def check_slide(slide: DeckSlide) -> None:
    """Raise InputError unless the deck has such a slide."""
    if not 0 <= slide.index < slide_count(slide.pdf):
        raise InputError(tr("The deck has no slide {number}.", number=slide.index + 1))
    slide_size(slide)


def slide_size(slide: DeckSlide) -> tuple[float, float]:
    """Return a slide's width and height, in points."""
    with _opened(slide.pdf) as document:
        width, height = document.get_page_size(slide.index)
    return width, height


def slide_pixels(slide: DeckSlide, width: int, height: int) -> bytes:
    """Draw a slide on white, at just this size. A pixel has four bytes: blue, green, red and a spare one."""
    from pypdfium2 import PdfBitmap, raw

    with _page_of(slide) as page, closing(PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRx)) as bitmap:
        bitmap.fill_rect(WHITE, 0, 0, width, height)
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, raw.FPDF_ANNOT)
        return bytes(bitmap.buffer)


def slide_as_png(slide: DeckSlide, longest_side: int) -> bytes:
    from PIL import Image

    shape = slide_size(slide)
    width, height = (max(round(longest_side * side / max(shape)), 1) for side in shape)
    image = Image.frombytes("RGB", (width, height), slide_pixels(slide, width, height), "raw", "BGRX")
    file = BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()


def _words_on(slide: DeckSlide) -> _Words:
    """Read a slide's text. Its title is the first of its tallest lines."""
    with _page_of(slide) as page, closing(page.get_textpage()) as text:
        everything = text.get_text_range(count=min(text.count_chars(), LONGEST_TEXT))
        lines, heights, first_letter = everything.splitlines(keepends=True), [], 0
        for line in lines:
            middle_letter = first_letter + len(line.rstrip()) // 2  # The first may be a tall bullet.
            _, bottom, _, top = text.get_charbox(min(middle_letter, text.count_chars() - 1), loose=True)
            heights.append(round(top - bottom) if line.strip() else 0)
            first_letter += len(line)
    title = lines[heights.index(max(heights))] if lines else ""
    return _Words(_tidy(title)[:LONGEST_LINE], _tidy(everything))


def _tidy(text: str) -> str:
    return printable(" ".join(text.split()))


@contextmanager
def _page_of(slide: DeckSlide) -> Iterator["PdfPage"]:
    with _opened(slide.pdf) as document, closing(document[slide.index]) as page:
        yield page


@contextmanager
def _opened(pdf: bytes) -> Iterator["PdfDocument"]:
    """Open a PDF for one thread. Whatever is wrong with it becomes an InputError."""
    from pypdfium2 import PdfDocument, PdfiumError, raw

    try:
        with _pdfium_lock, closing(PdfDocument(pdf)) as document:
            yield document
    except PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError(tr("It is locked. Save a copy without the password, and open that.")) from None
        raise InputError(tr(DAMAGED)) from None
