"""This module turns the bytes of a text file into lines, and detects their encoding."""

import io
import re
from collections.abc import Iterator
from itertools import islice

from gdviz.errors import InputError
from gdviz.i18n import phrase, tr

# The preview of a table offers these encodings. The detector chooses among them and _OTHER_UNICODE.
ENCODINGS = {
    "utf-8": phrase("Unicode (UTF-8)"),
    "utf-16": phrase("Unicode (UTF-16)"),
    "gb18030": phrase("Simplified Chinese (GBK)"),
    "big5hkscs": phrase("Traditional Chinese (Big5)"),
    "cp932": phrase("Japanese (Shift-JIS)"),
    "cp949": phrase("Korean (Windows-949)"),
    "cp1252": phrase("Western European (Windows-1252)"),
    "cp1250": phrase("Central European (Windows-1250)"),
    "cp1251": phrase("Cyrillic (Windows-1251)"),
}
_OTHER_UNICODE = ("utf-8-sig", "utf-16-le", "utf-16-be")
_BYTE_ORDER_MARK = "\ufeff"
_BYTES_SEARCHED_FOR_ZERO = 200
_MOST_LINES_OF_EVIDENCE = 2_000

_RUN_OF_NUMBERS = re.compile(rb"[,;\t\r ][-\d.,;\t\r ]{4,}")  # This matches ,1.5,-20,3.


def decoded(content: bytes) -> str:
    """Return the whole text of a file, in the encoding that is detected."""
    return "".join(decoded_lines(content, encoding_of(content)))


def encoding_of(content: bytes) -> str:
    evidence = _evidence_of_encoding(content)
    if not evidence:
        return "utf-8"
    import chardet  # Loading the detector takes as long as reading 300,000 rows does.

    candidates = [*ENCODINGS, *_OTHER_UNICODE]
    encoding = chardet.detect(evidence, include_encodings=candidates, compat_names=False)["encoding"]
    if encoding is None:
        raise InputError(tr("It is neither a text table nor a workbook."))
    return encoding


def decoded_lines(content: bytes, encoding: str, skip: int = 0) -> Iterator[str]:
    """Yield the lines of a file after the first `skip`, decoding each only when it is asked for."""
    try:
        text = io.TextIOWrapper(io.BytesIO(content), encoding)
        first = text.readline().removeprefix(_BYTE_ORDER_MARK)
        if skip == 0:
            yield first
        yield from islice(text, max(skip - 1, 0), None)
    except (UnicodeError, LookupError):
        raise InputError(
            tr("It is not {name} text. Name its encoding with --encoding.", name=encoding)
        ) from None


def _evidence_of_encoding(content: bytes) -> bytes:
    """Return the part of a file that tells encodings apart. Rows of numbers would drown a short header."""
    if b"\0" in content[:_BYTES_SEARCHED_FOR_ZERO]:  # It may be UTF-16, in which numbers are evidence too.
        return content
    if content.isascii():
        return b""
    telling_lines = (line for line in io.BytesIO(content) if not line.isascii())
    return _RUN_OF_NUMBERS.sub(b",", b"".join(islice(telling_lines, _MOST_LINES_OF_EVIDENCE)))
