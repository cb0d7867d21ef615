"""What Windows, macOS, trackpads, second screens and Chinese keyboards do differently."""

import ctypes
import os
import shutil
import subprocess
import sys

import av
import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gdviz import disk
from gdviz.app.shell import presenter
from gdviz.app.system import awake
from gdviz.errors import InputError
from gdviz.export import encoders
from gdviz.export.encoders import ENCODERS

Phase, PLAIN = Qt.ScrollPhase, Qt.KeyboardModifier.NoModifier


def box(app):
    return app.axes("data").box


def scroll(app, pixels, angle, phase, modifier=PLAIN):
    viewport, at = app.view("data").viewport(), QPointF(*app.pixel("data", 2000, 200))
    how = QPoint(*pixels), QPoint(*angle), Qt.MouseButton.NoButton, modifier, phase, False
    QApplication.sendEvent(viewport, QWheelEvent(at, viewport.mapToGlobal(at), *how))
    app.settle()


def test_two_fingers_drag_the_plot_along_and_their_momentum_does_nothing(app):
    size, before = box(app).size, app.pixel("data", 2000, 200)
    scroll(app, (30, -20), (60, -40), Phase.ScrollUpdate)
    assert app.pixel("data", 2000, 200) - before == pytest.approx([30, -20], abs=0.5)
    scroll(app, (90, 300), (180, 600), Phase.ScrollMomentum)
    scroll(app, (0, 0), (120, 8), Phase.NoScrollPhase)  # sideways, as Windows reports it
    assert app.pixel("data", 2000, 200) - before == pytest.approx([60, -18], abs=0.5)
    assert box(app).size == pytest.approx(size)


def test_a_pinch_zooms_about_the_fingers(app):
    size, before = box(app).size, app.pixel("data", 2000, 200)
    viewport, at, fingers = (
        app.view("data").viewport(),
        QPointF(*before),
        QPointingDevice.primaryPointingDevice(),
    )
    pinch = QNativeGestureEvent(
        Qt.NativeGestureType.ZoomNativeGesture, fingers, 2, at, at, at, 0.25, QPointF()
    )
    QApplication.sendEvent(viewport, pinch)
    app.settle()
    scroll(app, (0, 60), (0, 120), Phase.ScrollUpdate, Qt.KeyboardModifier.ControlModifier)
    assert size / box(app).size == pytest.approx([1.25 * 1.35] * 2)
    assert app.pixel("data", 2000, 200) == pytest.approx(before, abs=0.5)


def test_a_plot_is_drawn_afresh_for_a_screen_with_other_pixels(app, monkeypatch):
    view, drawn = app.view("data"), []
    monkeypatch.setattr(view.renderer.still, "paint", lambda painter: drawn.append(painter.device().size()))
    view.viewport().repaint()
    assert not drawn
    monkeypatch.setattr(view.viewport(), "devicePixelRatioF", lambda: 3.0)
    view.viewport().repaint()
    assert drawn == [view.viewport().size() * 3]


def test_the_screen_stays_awake_until_the_system_ends_full_screen(app, monkeypatch):
    requests = []
    monkeypatch.setattr(
        presenter, "keep_awake", lambda: requests.append("awake") or (lambda: requests.append("free"))
    )
    app.press("F5")
    assert requests == ["awake"]
    app.window.showNormal()
    app.wait_for(lambda: not app.window.presenter.is_active)
    assert requests == ["awake", "free"] and app.window.menuBar().isVisible()


@pytest.mark.skipif(sys.platform != "win32", reason="Windows' own call")
def test_windows_is_asked_to_keep_the_display_on():
    def state():
        before = ctypes.windll.kernel32.SetThreadExecutionState(0)
        return before & awake.ES_DISPLAY_REQUIRED

    release = awake.keep_awake()
    assert state()
    release()
    assert not state()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell")
def test_macos_is_kept_awake_by_caffeinate_for_as_long_as_gdviz_lives(app, tmp_path, monkeypatch):
    stand_in, said = tmp_path / "caffeinate", tmp_path / "said"
    stand_in.write_text(f'#!/bin/sh\necho $$ "$@" > {said}.part; mv {said}.part {said}; exec sleep 60\n')
    stand_in.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    release = awake.WAYS["darwin"]()
    app.wait_for(said.exists)
    release()
    process, *arguments = said.read_text().split()
    assert arguments == ["-d", "-i", "-w", str(os.getpid())]
    with pytest.raises(ProcessLookupError):
        os.kill(int(process), 0)


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("dbus-monitor"), reason="needs D-Bus")
def test_a_linux_desktop_is_asked_not_to_start_its_screen_saver(qapp, monkeypatch):
    def started(*command):
        return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)

    with started("dbus-daemon", "--session", "--print-address") as bus:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
        with started("dbus-monitor", "--session") as monitor:
            try:
                next(line for line in monitor.stdout if "NameLost" in line)  # now it listens
                release = awake.keep_awake()
                assert "org.freedesktop.ScreenSaver" in next(
                    line for line in monitor.stdout if "Inhibit" in line
                )
                release()
                assert next(line for line in monitor.stdout if "NameLost" in line)
            finally:
                monitor.kill()
                bus.kill()


@pytest.mark.parametrize(("typed", "alpha"), [("0。05", 0.05), ("１ｅ－７", 1e-7), ("０．５", 0.5)])
def test_numbers_from_a_chinese_keyboard(app, typed, alpha):
    field = app.sidebar.alpha.field
    app.click(field)
    field.selectAll()
    field.insert(typed)
    app.press("Return")
    assert app.run.alpha == alpha and not field.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)


def test_a_mac_laptops_keys_turn_pages_and_delete_rows(app):
    app.press("Ctrl+Right", "Ctrl+Right", "Ctrl+Left", "Ctrl+T")
    table = app.window.dialogs.table
    app.wait_for(table.isActiveWindow)
    table.view.selectRow(3)
    QTest.keyClick(table.windowHandle(), Qt.Key.Key_Backspace)
    assert (app.workspace.playhead.step, len(app.scene.last_fit.data)) == (1, 49)


def test_a_file_that_another_program_holds_is_explained(tmp_path, monkeypatch):
    path = tmp_path / "steps.csv"
    path.write_text("old")
    if sys.platform != "win32":  # there, holding it open is enough
        monkeypatch.setattr(disk, "LOCKS_OPEN_FILES", True)
        monkeypatch.setattr(
            type(path), "replace", lambda *_: (_ for _ in ()).throw(PermissionError(13, "Denied"))
        )
    with (
        path.open(),
        pytest.raises(InputError, match="open in another program"),
        disk.replacing(path) as file,
    ):
        file.write(b"new")
    assert path.read_text() == "old"


def test_a_video_says_how_its_colours_are_coded_and_keeps_them(tmp_path):
    colour = QColor("#D55E00").getRgb()[:3]
    with (tmp_path / "run.mp4").open("w+b") as file, ENCODERS[".mp4"](file, (64, 64)) as add:
        add(np.full((64, 64, 3), colour, np.uint8), 3)
    with av.open(str(tmp_path / "run.mp4")) as container:
        frames, codec = list(container.decode(video=0)), container.streams.video[0].codec_context
        assert (codec.colorspace, codec.color_primaries, len(frames)) == (1, 1, 3)
    luma = 16 + 219 / 255 * np.dot(colour, [0.2126, 0.7152, 0.0722])  # as BT.709 defines it
    assert frames[0].to_ndarray()[9, 9] == pytest.approx(luma, abs=1.5)


@pytest.mark.parametrize(
    ("is_bundled", "has_pip", "advice"),
    [
        (False, True, f'run: "{sys.executable}" -m pip install av'),
        (False, False, f'run: uv pip install --python "{sys.executable}" av'),
        (True, False, "Export a GIF"),
    ],
    ids=["pip", "uv", "installer"],
)
def test_the_advice_about_mp4_suits_the_installation(monkeypatch, is_bundled, has_pip, advice):
    monkeypatch.setitem(sys.modules, "av", None)
    monkeypatch.setattr(encoders, "find_spec", {"pip": has_pip}.get)
    monkeypatch.setattr(sys, "frozen", is_bundled, raising=False)
    with pytest.raises(InputError) as refusal:
        ENCODERS[".mp4"](None, (64, 64)).__enter__()
    assert advice in str(refusal.value)


def test_about_names_what_the_bundle_contains(app, tmp_path, monkeypatch):
    for part in ("numpy 2.4", "Qt 6"):
        (tmp_path / "licences" / part).mkdir(parents=True)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gdviz.exe"))
    app.menu("Help", "About")
    assert f"contains numpy 2.4, Qt 6. Their licences are in {tmp_path / 'licences'}" in app.message()
