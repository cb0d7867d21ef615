"""These tests read the pictures and the pace of exported GIFs and MP4s."""

from dataclasses import replace

import av
import numpy as np
import pytest
from PIL import Image

from gdviz.errors import CancelledError, InputError
from gdviz.export.animation import timetable
from gdviz.export.figure import Figure
from gdviz.export.formats import save_figure
from gdviz.lessons.frames import at_step, open_page
from gdviz.lessons.page import Page
from gdviz.render.figure_page import FigurePage
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import PanelName
from tests.app.driver import coloured, pixels_of
from tests.export.exported import ORANGE, figure

pytestmark = pytest.mark.usefixtures("qapp")


def test_animations_move(tmp_path):
    for name in ("run.gif", "run.mp4"):
        save_figure(figure(PanelName.DATA), tmp_path / name, (401, 301), last_step=5)
    with Image.open(tmp_path / "run.gif") as gif:
        first = np.asarray(gif.convert("RGB"), dtype=int)
        gif.seek(5)
        assert (
            gif.n_frames == 6
            and (coloured(first, ORANGE) != coloured(np.asarray(gif.convert("RGB"), dtype=int), ORANGE)).any()
        )
    with av.open(str(tmp_path / "run.mp4")) as video:
        frames = [frame.to_ndarray(format="rgb24").astype(int) for frame in video.decode(video=0)]
    assert frames[0].shape == (300, 400, 3) and np.abs(frames[0] - frames[-1]).max() > 100


@pytest.mark.parametrize("name", ["run.gif", "run.mp4"])
def test_a_cancelled_export_harms_nothing(name, tmp_path):
    def cancel_midway(share):
        if share > 0.05:
            raise CancelledError

    (tmp_path / name).write_bytes(b"precious")
    with pytest.raises(CancelledError):
        save_figure(figure(), tmp_path / name, (320, 200), cancel_midway)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"precious"]


def test_each_frame_of_a_gif_is_the_picture_of_its_step(tmp_path):
    shown = figure(PanelName.DATA)
    save_figure(shown, tmp_path / "run.gif", (400, 300), last_step=3)
    with Image.open(tmp_path / "run.gif") as gif:
        assert gif.info["loop"] == 0 and gif.info["duration"] > 1000
        for step in range(4):
            gif.seek(step)
            picture = replace(shown, frame=at_step(shown.frame, step)).image((400, 300))
            assert np.abs(np.asarray(gif.convert("RGB"), int) - pixels_of(picture)).max() < 90


def test_the_first_steps_are_shown_one_by_one_at_five_a_second_and_both_ends_are_held():
    assert dict(timetable(3)) == {0: 2 + 12, 1: 2, 2: 2, 3: 12}
    assert dict(timetable(0)) == {0: 24}
    steps = list(timetable(10**6))
    assert (
        steps == sorted(steps) and steps[:21] == list(range(21)) and steps[-1] == 10**6 and len(steps) < 200
    )


def test_a_gif_lasts_as_its_timetable_says_and_reports_its_progress(tmp_path):
    shares, lengths = [], []
    save_figure(figure(PanelName.COST), tmp_path / "run.gif", (201, 150), shares.append, last_step=3)
    with Image.open(tmp_path / "run.gif") as gif:
        for step in range(gif.n_frames):
            gif.seek(step)
            lengths.append(gif.info["duration"])
    assert lengths == [1400, 200, 200, 1200] and shares[:4] == [0, 0.25, 0.5, 0.75]


def test_without_a_last_step_an_animation_shows_the_whole_run(tmp_path):
    scene = sample_scene().with_runs(run_for=4).with_view(maximised=PanelName.DATA)
    save_figure(Figure(open_page(Page(scene)).frame, "light"), tmp_path / "run.gif", (320, 200))
    with Image.open(tmp_path / "run.gif") as gif:
        assert gif.n_frames == 5


@pytest.mark.parametrize(("panel", "last_step", "times"), [(PanelName.DATA, 5, 1), (PanelName.COST, 450, 2)])
def test_still_layers_are_painted_only_when_they_change(tmp_path, monkeypatch, panel, last_step, times):
    """The timeline ends at step 445, and beyond that the axis of steps must grow once."""
    painted, paint_still = [], FigurePage.paint_still
    monkeypatch.setattr(FigurePage, "paint_still", lambda *how: painted.append(paint_still(*how)))
    save_figure(figure(panel), tmp_path / "run.gif", (160, 120), last_step=last_step)
    assert len(painted) == times


def test_an_animation_larger_than_4k_is_refused(tmp_path):
    with pytest.raises(InputError, match="3840×2160"):
        save_figure(figure(), tmp_path / "run.gif", (3841, 2160))
