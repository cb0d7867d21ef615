"""Symbols that German and French keyboards type with AltGr or Option work, however a system reports them."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gdviz.app.widgets import symbol_keys

Modifier = Qt.KeyboardModifier
CTRL_ALT = Modifier.ControlModifier | Modifier.AltModifier
ALT_GR = {
    "X11": ("linux", Modifier.GroupSwitchModifier),
    "Windows": ("win32", CTRL_ALT),
    "German Mac": ("darwin", Modifier.AltModifier),
    "French Mac": ("darwin", Modifier.AltModifier | Modifier.ShiftModifier),
}


def send(app, key, text, modifiers):
    """Send a key whose text and modifiers are as a system would report them."""
    QTest.sendKeyEvent(QTest.KeyAction.Click, app.window.windowHandle(), Qt.Key(ord(key)), text, modifiers)
    app.settle()


def commands_run(app):
    """Return a list that the name of each command joins when it is run."""
    names = []
    for name, action in app.window.commands.actions.items():
        action.triggered.connect(lambda *_, name=name: names.append(name))
    return names


@pytest.fixture(params=ALT_GR)
def alt_gr(request, monkeypatch):
    """Pretend to be each system in turn, and return the modifiers that it reports for AltGr."""
    platform, modifiers = ALT_GR[request.param]
    monkeypatch.setattr(symbol_keys, "sys", SimpleNamespace(platform=platform))
    return modifiers


def test_brackets_step_whether_the_event_names_the_symbol_or_the_key_under_it(app, alt_gr):
    for key, text in ("]]", "9]", "]]", "8["):
        send(app, key, text, alt_gr)
    assert app.workspace.playhead.step == 2


def test_every_symbol_that_is_a_key_runs_its_own_command_once(app, alt_gr):
    app.press("F5")  # blanking the screen needs it
    commands, names = app.window.commands.named, commands_run(app)
    symbols = {
        key: name
        for name, command in commands.items()
        for key in command.keys.split()
        if len(key) == 1 and not key.isalnum()
    }
    assert {*"[]*/+=-.?"} <= symbols.keys()
    for symbol in sorted(symbols, key=lambda each: ".?".find(each)):
        app.window.presenter.blank_screen.hide()
        names.clear()
        send(app, symbol, symbol, alt_gr)
        assert names == [symbols[symbol]]


def test_a_text_box_keeps_what_is_typed_and_no_command_runs(app, alt_gr):
    box = app.window.set_writing(True).title
    box.setFocus()
    names = commands_run(app)
    for key, text in ("[[", "]]", "Q@", "E€"):
        send(app, key, text, alt_gr)
    assert (box.toPlainText(), names) == ("[]@€", [])


def test_other_modifiers_keep_their_meaning_and_a_new_language_does_not_double_a_key(app, monkeypatch):
    monkeypatch.setattr(symbol_keys, "sys", SimpleNamespace(platform="linux"))
    app.menu("View", "Language", "中文")
    for modifiers in (Modifier.AltModifier, Modifier.ControlModifier, CTRL_ALT, Modifier.GroupSwitchModifier):
        send(app, "]", "]", modifiers)
    assert app.workspace.playhead.step == 1
