"""A lesson keeps each of its pictures as a PNG or a JPEG, of a size that a projector can use."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import TYPE_CHECKING

from gdviz.errors import InputError
from gdviz.i18n import phrase, tr

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff"
KEPT_FORMATS = "PNG", "JPEG"
MOST_PIXELS = 60_000_000
TOO_LARGE = phrase("A picture can have 60 million pixels at most.")
LONGEST_SIDE = 1920
JPEG_QUALITY = 88
LEVELS_IN_ONE = 65535 // 255  # this many levels of 16-bit grey make one level of 8-bit grey
MOST_COLOURS_OF_A_DRAWING = 50_000  # with more it is a photograph, whose PNG is large and slow to write


def prepared_to_keep(content: bytes, longest_side: int = LONGEST_SIDE, as_photograph: bool = False) -> bytes:
    """Return the picture upright, on white, and without what a camera records of the time and place."""
    from PIL import Image, ImageOps

    with _opened(content, (*KEPT_FORMATS, "GIF", "BMP", "WEBP", "TIFF")) as picture:
        is_photograph = as_photograph or picture.format in ("JPEG", "MPO", "WEBP")
        picture.draft("RGB", (longest_side, longest_side))
        upright = ImageOps.exif_transpose(picture)
        if upright.mode.startswith("I"):  # 16 bits of grey, which would be clipped to white
            upright = upright.convert("I").point(lambda level: level / LEVELS_IN_ONE)
        if upright.mode != "RGB" or upright.has_transparency_data:
            upright = upright.convert("RGBA")
        upright.thumbnail((longest_side, longest_side))
        flat = Image.new("RGB", upright.size, "white")
        flat.paste(upright, mask=upright.convert("RGBA"))
        is_photograph = is_photograph or flat.getcolors(MOST_COLOURS_OF_A_DRAWING) is None
        file = BytesIO()
        flat.save(file, "JPEG" if is_photograph else "PNG", quality=JPEG_QUALITY)
    return file.getvalue()


def check_size(width: int, height: int) -> None:
    if width * height > MOST_PIXELS:
        raise InputError(tr(TOO_LARGE))


def check_kept(content: bytes) -> None:
    """Raise InputError unless this is a sound picture of a kind that a lesson keeps."""
    with _opened(content, KEPT_FORMATS) as picture:
        picture.verify()


@contextmanager
def _opened(content: bytes, formats: tuple[str, ...]) -> Iterator["Image"]:
    """Open a picture in one of these formats. Whatever is wrong with it becomes an InputError."""
    from PIL import Image

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(content), formats=formats) as picture,
        ):
            check_size(*picture.size)
            yield picture
    except Image.DecompressionBombError:
        raise InputError(tr(TOO_LARGE)) from None
    except InputError:
        raise
    except (OSError, SyntaxError, ValueError):
        kinds = ", ".join(formats)
        raise InputError(tr("The picture is damaged, or not one of these: {kinds}.", kinds=kinds)) from None
