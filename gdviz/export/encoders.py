"""This module writes GIF and MP4 a picture at a time, so that memory does not grow with their length."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from fractions import Fraction
from importlib.util import find_spec
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from gdviz.bundle import is_bundled
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.render.figure_page import Size

TICKS_A_SECOND = 10
BT_709 = LIMITED_RANGE = 1  # FFmpeg gives them these numbers.
UNCHANGED = 255  # This is the last colour of a GIF's palette, and is transparent.
LEAVE_IN_PLACE = 1  # With this "disposal", each picture of a GIF is laid over the one before.
END_OF_GIF = b";"

Pixels = NDArray[np.uint8]
AddPicture = Callable[[Pixels, int], None]  # It takes RGB pixels, and for how many ticks they stay.


class _Gif:
    """A _Gif writes each picture as it comes. Pillow's own save() would keep them all until the end."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._before: Pixels | None = None

    def add(self, pixels: Pixels, ticks: int) -> None:
        from PIL import GifImagePlugin, Image

        picture = Image.fromarray(pixels)
        if self._before is None:  # All the pictures share one palette, or flat colours would flicker.
            self._palette = picture.quantize(UNCHANGED, Image.Quantize.MAXCOVERAGE, kmeans=2)
            header, _ = GifImagePlugin.getheader(self._palette.copy(), info={"loop": 0})
            self._file.writelines(header)
        colours = np.asarray(picture.quantize(palette=self._palette, dither=Image.Dither.NONE))
        change = colours if self._before is None else np.where(colours == self._before, UNCHANGED, colours)
        self._before = colours
        milliseconds = ticks * 1000 // TICKS_A_SECOND
        pieces = GifImagePlugin.getdata(
            Image.fromarray(change), duration=milliseconds, transparency=UNCHANGED, disposal=LEAVE_IN_PLACE
        )
        self._file.writelines(pieces)


@contextmanager
def _gif(file: BinaryIO, size: Size) -> Iterator[AddPicture]:
    yield _Gif(file).add
    file.write(END_OF_GIF)


@contextmanager
def _mp4(file: BinaryIO, size: Size) -> Iterator[AddPicture]:
    try:
        import av
    except ImportError:
        raise InputError(_how_to_get_mp4()) from None
    with av.open(file, "w", format="mp4") as container:
        video = container.add_stream("libx264", rate=Fraction(TICKS_A_SECOND), options={"crf": "18"})
        codec = video.codec_context
        codec.width, codec.height = (side // 2 * 2 for side in size)  # They must be even.
        codec.pix_fmt = "yuv420p"
        # The colours are converted and tagged alike, or a player would guess, and shift them.
        codec.colorspace = codec.color_primaries = codec.color_trc = BT_709
        codec.color_range = LIMITED_RANGE

        def add(pixels: Pixels, ticks: int) -> None:
            even = np.ascontiguousarray(pixels[: codec.height, : codec.width])
            picture = av.VideoFrame.from_ndarray(even, format="rgb24")
            picture = picture.reformat(format=codec.pix_fmt, dst_colorspace="ITU709", dst_color_range="MPEG")
            for _ in range(ticks):
                picture.pts = None  # The encoder then gives it the next time.
                container.mux(video.encode(picture))

        yield add
        container.mux(video.encode())  # This flushes the pictures that the encoder has held back.


def _how_to_get_mp4() -> str:
    if is_bundled():
        return tr(
            "This installed copy cannot write MP4. Export a GIF, which PowerPoint and Keynote also play."
        )
    if find_spec("pip"):
        command = f'"{sys.executable}" -m pip install av'
    else:  # uv makes its environments without pip.
        command = f'uv pip install --python "{sys.executable}" av'
    return tr("MP4 needs the package av. To add it, run: {command}", command=command)


ENCODERS: dict[str, Callable[[BinaryIO, Size], AbstractContextManager[AddPicture]]] = {
    ".gif": _gif,
    ".mp4": _mp4,
}
