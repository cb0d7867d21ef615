"""gdviz allows for what Windows, macOS, Chinese keyboards and the bundle do differently."""

import sys

import av
import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from gdviz import disk
from gdviz.errors import InputError
from gdviz.export import encoders
from gdviz.export.encoders import ENCODERS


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
