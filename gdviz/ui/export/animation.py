"""A run as a GIF or an MP4, paced as playback is."""

import sys
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import groupby
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage

from gdviz.analysis import curves
from gdviz.analysis.pacing import Pacing
from gdviz.errors import InputError
from gdviz.files.disk import Progress
from gdviz.i18n import tr
from gdviz.ui.export.figure import Figure, Size
from gdviz.ui.system.bundle import is_bundled

ANIMATION_SIZE = 1280, 720
TICKS_A_SECOND = 10
SPEED = 1.25
HOLD_TICKS = 12  # on the first and the last step
MOST_PIXELS = 3840 * 2160
BT_709 = LIMITED_RANGE = 1  # as FFmpeg numbers them

Frame = tuple[NDArray[np.uint8], int]  # RGB pixels, and for how many ticks they stay


def frames(figure: Figure, size: Size, last_step: int | None, progress: Progress) -> Iterator[Frame]:
    if size[0] * size[1] > MOST_PIXELS:
        raise InputError(tr("An animation can be as large as 3840×2160 at most."))
    analysis = figure.workspace.analysis
    pacing = Pacing(
        curves.steps_in_view(analysis) if last_step is None else min(last_step, analysis.last_step)
    )
    ticks = [
        int(pacing.step_at(seconds)) for seconds in np.arange(0, pacing.duration, SPEED / TICKS_A_SECOND)
    ]
    stays = [
        (step, len(list(same)))
        for step, same in groupby([0] * HOLD_TICKS + ticks + [pacing.end] * HOLD_TICKS)
    ]
    for index, (step, length) in enumerate(stays):
        progress(index / len(stays))
        figure.workspace.playhead.go_to(step)
        image = figure.image(size).convertToFormat(QImage.Format.Format_RGB888)
        rows = np.frombuffer(image.constBits(), np.uint8).reshape(size[1], image.bytesPerLine())
        yield rows[:, : 3 * size[0]].reshape(size[1], size[0], 3).copy(), length


def _gif(stream: Iterator[Frame], size: Size, file: BinaryIO) -> None:
    from PIL import Image

    pictures: list[Image.Image] = []
    durations = []
    for pixels, ticks in stream:
        picture = Image.fromarray(pixels)
        # One palette for all frames, or flat colours would flicker.
        palette = pictures[0] if pictures else picture.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
        pictures.append(picture.quantize(palette=palette, dither=Image.Dither.NONE))
        durations.append(ticks * 1000 // TICKS_A_SECOND)
    pictures[0].save(file, "GIF", save_all=True, append_images=pictures[1:], duration=durations, loop=0)


def _mp4(stream: Iterator[Frame], size: Size, file: BinaryIO) -> None:
    try:
        import av
    except ImportError:
        raise InputError(_how_to_get_mp4()) from None
    with av.open(file, "w", format="mp4") as container:
        video = container.add_stream("libx264", rate=Fraction(TICKS_A_SECOND), options={"crf": "18"})
        video.width, video.height = (side // 2 * 2 for side in size)  # they must be even
        video.pix_fmt = "yuv420p"
        # Converted and tagged alike, or a player would guess, and shift the colours.
        codec = video.codec_context
        codec.colorspace = codec.color_primaries = codec.color_trc = BT_709
        codec.color_range = LIMITED_RANGE
        for pixels, ticks in stream:
            even = np.ascontiguousarray(pixels[: video.height, : video.width])
            frame = av.VideoFrame.from_ndarray(even, format="rgb24")
            frame = frame.reformat(format=video.pix_fmt, dst_colorspace="ITU709", dst_color_range="MPEG")
            for _ in range(ticks):
                frame.pts = None
                container.mux(video.encode(frame))
        container.mux(video.encode())


def _how_to_get_mp4() -> str:
    if is_bundled():
        return tr(
            "This installed copy cannot write MP4. Export a GIF, which PowerPoint and Keynote also play."
        )
    return tr('MP4 needs the package av. To add it, run: "{python}" -m pip install av', python=sys.executable)


ANIMATORS: dict[str, Callable[[Iterator[Frame], Size, BinaryIO], None]] = {".gif": _gif, ".mp4": _mp4}
