"""A deck is a PDF of slides. A lesson keeps the PDF itself, so that a slide is sharp at any size.

This is the only module that calls PDFium. No script in a PDF is run, and no link is followed.
"""

import ctypes
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from io import BytesIO
from itertools import groupby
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
COMMENT_KEYS = b"Contents", b"RC", b"T"  # These hold a comment as text and as markup, and its author.
COMPARED_SIZE = 480, 360
PICTURE_SIDE = 3840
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
        words = _words_on(DeckSlide(content, index))  # A slide that has become a picture has no text left.
        page = Page(scene, heading=as_typed(words.title), layout=Layout.PICTURE)
        pages.append(page.but(picture=DeckSlide(pdf, index), picture_words=words.all))
    return pages


def slide_count(pdf: bytes) -> int:
    with _opened(pdf) as document:
        return len(document)


def with_only(pdf: bytes, indices: Sequence[int]) -> bytes:
    """Return a PDF of just these slides, without the deck's bookmarks, attachments and author."""
    return _joined([(pdf, list(indices))])


def _with_slides_apart(pdf: bytes, count: int, progress: Progress) -> bytes:
    """Return a deck in which each slide names only its own pictures, so that a deleted one takes them along.

    Some programs give every slide the pictures of all. Mending one slide takes as long as its PDF is large,
    so the deck is mended a few slides at a time.
    """
    pieces = []
    for first in range(0, count, SLIDES_AT_ONCE):
        indices = range(count)[first : first + SLIDES_AT_ONCE]
        whole = _without_comments(with_only(pdf, indices))
        lean = _without_unused_resources(whole)
        is_intact = []
        for index in range(len(indices)):
            progress((first + index) / count)
            # PDFium can also drop what a slide needs, such as an opacity.
            before, after = (slide_pixels(DeckSlide(each, index), *COMPARED_SIZE) for each in (whole, lean))
            is_intact.append(before == after)
        for are_intact, slides in groupby(range(len(indices)), key=is_intact.__getitem__):
            if are_intact:
                pieces.append((lean, list(slides)))
            else:
                pieces += [(_as_one_picture(DeckSlide(whole, index)), [0]) for index in slides]
    return _joined(pieces)


def _as_one_picture(slide: DeckSlide) -> bytes:
    """Return a PDF that holds only the look of a slide, as a picture that is sharp at 4K."""
    from pypdfium2 import PdfDocument, PdfImage, PdfMatrix

    width, height = slide_size(slide)
    scale = PICTURE_SIDE / max(width, height)
    with _page_of(slide) as original, closing(PdfDocument.new()) as document:
        page, picture = document.new_page(width, height), PdfImage.new(document)
        with closing(original.render(scale)) as bitmap:
            picture.set_bitmap(bitmap)
        picture.set_matrix(PdfMatrix().scale(width, height))
        page.insert_obj(picture)
        page.gen_content()
        return _bytes_of(document)


def _without_comments(pdf: bytes) -> bytes:
    """Remove sticky notes, comments and attached files, which nobody would know to be there."""
    from pypdfium2 import raw

    hidden = raw.FPDF_ANNOT_TEXT, raw.FPDF_ANNOT_POPUP, raw.FPDF_ANNOT_FILEATTACHMENT
    no_words = (ctypes.c_ushort * 1)()
    with _opened(pdf) as document:
        for page in document:
            for index in reversed(range(raw.FPDFPage_GetAnnotCount(page))):
                annotation = raw.FPDFPage_GetAnnot(page, index)
                kind = raw.FPDFAnnot_GetSubtype(annotation)
                if kind != raw.FPDF_ANNOT_FREETEXT:  # Only that kind shows its words on the slide.
                    for key in COMMENT_KEYS:
                        raw.FPDFAnnot_SetStringValue(annotation, key, no_words)
                raw.FPDFPage_CloseAnnot(annotation)
                if kind in hidden:
                    raw.FPDFPage_RemoveAnnot(page, index)
            page.close()
        return _bytes_of(document)


def _without_unused_resources(pdf: bytes) -> bytes:
    """Have PDFium drop what each slide does not use, as it does only for a slide that has been edited."""
    from pypdfium2 import raw

    with _opened(pdf) as document:
        for page in document:
            invisible = raw.FPDFPageObj_CreateNewRect(0, 0, 0, 0)
            raw.FPDFPage_InsertObject(page, invisible)
            page.gen_content()
            page.close()
        return _bytes_of(document)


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
    """Read the text that lies on a slide, and not beyond its edges. Its title is its first tallest line."""
    with _page_of(slide) as page, closing(page.get_textpage()) as text:
        left, bottom, right, top = page.get_bbox()
        title, tallest, first_letter = "", 0, 0
        in_reading_order = text.get_text_range(count=min(text.count_chars(), LONGEST_TEXT))
        for line in in_reading_order.splitlines(keepends=True):
            middle_letter = first_letter + len(line.rstrip()) // 2  # The first may be a tall bullet.
            x, low, _, high = text.get_charbox(min(middle_letter, text.count_chars() - 1), loose=True)
            if line.strip() and left <= x <= right and bottom <= low <= top and round(high - low) > tallest:
                title, tallest = line, round(high - low)
            first_letter += len(line)
        return _Words(_tidy(title)[:LONGEST_LINE], _tidy(text.get_text_bounded())[:LONGEST_TEXT])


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
