"""A lesson keeps a picture upright, on white, and no larger than a projector needs."""

from io import BytesIO

import pytest
from PIL import Image

from gdviz.errors import InputError
from gdviz.files.pictures import prepared_to_keep


def saved(image, kind, **how):
    file = BytesIO()
    image.save(file, kind, **how)
    return file.getvalue()


def test_a_photograph_is_turned_upright_made_smaller_and_loses_its_metadata():
    photograph, exif = Image.new("RGB", (4000, 3000), "blue"), Image.Exif()
    photograph.paste("red", (0, 0, 2000, 3000))
    exif[0x0112] = 6
    kept = Image.open(BytesIO(prepared_to_keep(saved(photograph, "JPEG", exif=exif))))
    assert (kept.format, kept.size, dict(kept.getexif())) == ("JPEG", (1440, 1920), {})
    assert kept.getpixel((700, 100)) == pytest.approx((255, 0, 0), abs=3)


@pytest.mark.parametrize(
    ("mode", "colour", "seen"),
    [("RGBA", (0, 0, 0, 0), 255), ("I;16", 128 * 257, 128), ("P", 0, 0), ("1", 1, 255)],
)
def test_other_pictures_look_as_they_do_on_paper(mode, colour, seen):
    kept = Image.open(BytesIO(prepared_to_keep(saved(Image.new(mode, (9, 9), colour), "PNG"))))
    assert kept.getpixel((4, 4)) == (seen,) * 3


def test_what_is_no_picture_or_far_too_large_is_refused():
    with pytest.raises(InputError, match="not one of these: PNG"):
        prepared_to_keep(b"<svg/>")
    with pytest.raises(InputError, match="60 million"):
        prepared_to_keep(saved(Image.new("1", (9000, 9000)), "PNG"))
