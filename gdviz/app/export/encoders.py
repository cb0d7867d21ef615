"""Writing GIF and MP4 a frame at a time, so that memory does not grow with their length."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from fractions import Fraction
from importlib.util import find_spec
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from gdviz.app.export.figure import Size
from gdviz.bundle import is_bundled
from gdviz.errors import InputError
from gdviz.i18n import tr

TICKS_A_SECOND = 10
BT_709 = LIMITED_RANGE = 1  # as FFmpeg numbers them
UNCHANGED = 255  # the transparent colour of a GIF

Pixels = NDArray[np.uint8]
AddFrame = Callable[[Pixels, int], None]  # RGB, and for how many ticks it stays


class _Gif:
    """Pillow's own save() keeps every frame until the end."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._before: Pixels | None = None

    def add(self, pixels: Pixels, ticks: int) -> None:
        from PIL import GifImagePlugin, Image

        picture = Image.fromarray(pixels)
        if self._before is None:  # one palette for all frames, or flat colours would flicker
            self._palette = picture.quantize(UNCHANGED, Image.Quantize.MAXCOVERAGE, kmeans=2)
            self._file.writelines(GifImagePlugin.getheader(self._palette.copy(), info={"loop": 0})[0])
        colours = np.asarray(picture.quantize(palette=self._palette, dither=Image.Dither.NONE))
        change = colours if self._before is None else np.where(colours == self._before, UNCHANGED, colours)
        self._before, duration = colours, ticks * 1000 // TICKS_A_SECOND
        pieces = GifImagePlugin.getdata(
            Image.fromarray(change), duration=duration, transparency=UNCHANGED, disposal=1
        )
        self._file.writelines(pieces)


@contextmanager
def _gif(file: BinaryIO, size: Size) -> Iterator[AddFrame]:
    yield _Gif(file).add
    file.write(b";")  # its end


@contextmanager
def _mp4(file: BinaryIO, size: Size) -> Iterator[AddFrame]:
    try:
        import av
    except ImportError:
        raise InputError(_how_to_get_mp4()) from None
    with av.open(file, "w", format="mp4") as container:
        video = container.add_stream("libx264", rate=Fraction(TICKS_A_SECOND), options={"crf": "18"})
        codec = video.codec_context
        codec.width, codec.height = (side // 2 * 2 for side in size)  # they must be even
        codec.pix_fmt = "yuv420p"
        # Converted and tagged alike, or a player would guess, and shift the colours.
        codec.colorspace = codec.color_primaries = codec.color_trc = BT_709
        codec.color_range = LIMITED_RANGE

        def add(pixels: Pixels, ticks: int) -> None:
            even = np.ascontiguousarray(pixels[: codec.height, : codec.width])
            frame = av.VideoFrame.from_ndarray(even, format="rgb24")
            frame = frame.reformat(format=codec.pix_fmt, dst_colorspace="ITU709", dst_color_range="MPEG")
            for _ in range(ticks):
                frame.pts = None
                container.mux(video.encode(frame))

        yield add
        container.mux(video.encode())


def _how_to_get_mp4() -> str:
    if is_bundled():
        return tr(
            "This installed copy cannot write MP4. Export a GIF, which PowerPoint and Keynote also play."
        )
    if find_spec("pip"):
        command = f'"{sys.executable}" -m pip install av'
    else:  # uv makes its environments without pip
        command = f'uv pip install --python "{sys.executable}" av'
    return tr("MP4 needs the package av. To add it, run: {command}", command=command)


ENCODERS: dict[str, Callable[[BinaryIO, Size], AbstractContextManager[AddFrame]]] = {
    ".gif": _gif,
    ".mp4": _mp4,
}
