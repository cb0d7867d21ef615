"""Every string has its Chinese, and switching the language loses nothing."""

import re

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QMenu, QWidget

from gdviz.lessons.captions import PLACEHOLDER
from gdviz.qt.language import CONTEXT, set_language
from scripts.translate import source_strings, translations

NAMES = r"gdviz|AdaGrad|RMSProp|Adam|NumPy|Z-score|Octave|pandas|Mitchell|Language|English"
NAMES += r"|Sigmoid|Python|PyTorch|Keras|Stanford"
NAMES += r"|Ctrl|Shift|Space|Home|End|Left|Right|Pg\w+|max|min"


def english_in(texts):
    """Return the English words in these texts, apart from formulas and names."""
    return {
        word for text in texts for word in re.findall("[A-Za-z]{4,}", re.sub(rf"\$.*?\$|{NAMES}", "", text))
    }


def test_every_string_is_translated_with_its_placeholders(qapp):
    catalogue = translations()
    set_language("zh")
    compiled = {source: QCoreApplication.translate(CONTEXT, source) for source in source_strings()}
    set_language("en")
    assert compiled == catalogue, "run scripts/translate.py and fill in what it adds"
    for source, chinese in catalogue.items():
        assert {*PLACEHOLDER.findall(source)} == {*PLACEHOLDER.findall(chinese)}, source


def test_switching_to_chinese_leaves_no_english_and_loses_nothing(app):
    app.type(app.sidebar.alpha.field, "1.4")
    app.press("Right", "P")
    before = app.workspace.page()
    app.menu("View", "Language", "简体中文")
    app.window.dialogs.edit_table()
    app.window.set_writing(True).add_view()
    app.activate()
    app.sidebar.model.opener.click()
    app.sidebar.method.opener.click()
    for menu in app.window.findChildren(QMenu):
        menu.aboutToShow.emit()
    texts = [app.text(), app.window.windowTitle()]
    texts += [action.text() for menu in app.window.findChildren(QMenu) for action in menu.actions()]
    texts += [each.text() for kind in (QLabel, QAbstractButton) for each in app.window.findChildren(kind)]
    texts += [
        text for each in app.window.findChildren(QWidget) for text in (each.toolTip(), each.accessibleName())
    ]
    texts += [
        box.itemText(i) for box in app.window.main_area.findChildren(QComboBox) for i in range(box.count())
    ]
    screens = english_in(screen.name() for screen in QGuiApplication.screens())
    assert english_in(texts) <= screens and app.workspace.page() == before
    app.window.dialogs.close()
    app.window.set_writing(False)
    app.let_the_desktop_catch_up()
    app.press("Ctrl+Z", "Right", "Ctrl+Z")
    assert app.workspace.playhead.step == 2 and not app.scene.runs.pinned
