"""This module switches between English and Chinese, with Qt's translation system."""

from functools import cache, lru_cache
from importlib.resources import files

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from gdviz.i18n import use_translator

CONTEXT = "gdviz"
LANGUAGES = {"en": "English", "zh": "简体中文"}


def set_language(language: str) -> None:
    """Switch the language to "en", "zh" or "system"."""
    if language == "system":
        language = "zh" if QLocale.system().uiLanguages()[0].startswith("zh") else "en"
    _translate.cache_clear()
    if language == "zh":
        for translator in _chinese():
            QCoreApplication.installTranslator(translator)
    elif _chinese.cache_info().currsize:  # Chinese has been loaded, so it may be installed.
        for translator in _chinese():
            QCoreApplication.removeTranslator(translator)
    use_translator(_translate if language == "zh" else str)


@lru_cache(maxsize=1024)
def _translate(text: str) -> str:
    return QCoreApplication.translate(CONTEXT, text)


@cache
def _chinese() -> tuple[QTranslator, QTranslator]:
    """Load the translations of our own strings, and Qt's for its standard buttons and dialogs."""
    own, qt = QTranslator(), QTranslator()
    own.load(str(files("gdviz.resources") / "translations/zh_CN.qm"))
    qt.load("qtbase_zh_CN", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    return own, qt
