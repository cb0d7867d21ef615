"""This module gives the fonts. gdviz brings its own, so that every machine shows the same page."""

import threading
from collections.abc import Callable
from functools import cache, lru_cache, wraps
from importlib.resources import files
from typing import Any, ParamSpec, TypeVar

from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF

OWN_FILES = "Sans-Regular.ttf", "Sans-SemiBold.ttf", "Symbols.ttf"
OWN_FAMILIES = "gdviz Sans", "gdviz Symbols"
CHINESE_FAMILIES = "Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"
FAMILIES = OWN_FAMILIES + CHINESE_FAMILIES
# A browser may have none of these, so it is given more to fall back on.
CSS_FAMILIES = ", ".join(f"'{name}'" for name in (*OWN_FAMILIES, "Inter", *CHINESE_FAMILIES)) + ", sans-serif"
CODE_FAMILIES = "DejaVu Sans Mono", "Consolas", "Menlo"
CSS_CODE_FAMILIES = ", ".join(f"'{name}'" for name in CODE_FAMILIES) + ", monospace"

P = ParamSpec("P")
T = TypeVar("T")


def _cached_in_each_thread(make: Callable[P, T]) -> Callable[P, T]:
    """Give a function a separate cache in each thread.

    Qt ties a font to the thread that first uses it, so an export must not share the window's fonts.
    """

    class ThreadCache(threading.local):
        def __init__(self) -> None:
            self.make: Callable[..., Any] = lru_cache(maxsize=128)(make)

    thread_cache = ThreadCache()

    @wraps(make)
    def cached(*arguments: P.args, **keywords: P.kwargs) -> T:
        made: T = thread_cache.make(*arguments, **keywords)
        return made

    return cached


def font_file(name: str) -> bytes:
    """Return the contents of one of gdviz's own font files."""
    return files("gdviz.resources").joinpath(f"fonts/{name}").read_bytes()


@cache
def load_fonts() -> None:
    """Make gdviz's own fonts known to Qt, the first time that it is called."""
    for name in OWN_FILES:
        QFontDatabase.addApplicationFontFromData(font_file(name))


@_cached_in_each_thread
def font(pixels: int, bold: bool = False) -> QFont:
    load_fonts()
    result = QFont()
    result.setFamilies(FAMILIES)
    result.setPixelSize(max(pixels, 1))
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    # Without hinting across, the widths of text scale exactly with the size of an export.
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return result


@_cached_in_each_thread
def italic_font(pixels: int, bold: bool = False) -> QFont:
    """Return the usual font, which Qt slants. Its letters are as wide as the upright ones."""
    result = QFont(font(pixels, bold))
    result.setItalic(True)
    return result


@_cached_in_each_thread
def code_font(pixels: int) -> QFont:
    result = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    result.setFamilies([*CODE_FAMILIES, result.family()])
    result.setPixelSize(max(pixels, 1))
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return result


@_cached_in_each_thread
def metrics(pixels: int, bold: bool = False) -> QFontMetricsF:
    return QFontMetricsF(font(pixels, bold))
