"""The fonts. gdviz brings its own, so that every machine shows the same page."""

import threading
from collections.abc import Callable
from functools import cache, lru_cache, wraps
from importlib.resources import files
from typing import Any, ParamSpec, TypeVar

from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF

OWN_FILES = "Sans-Regular.ttf", "Sans-SemiBold.ttf", "Symbols.ttf"
FAMILIES = "gdviz Sans", "gdviz Symbols", "Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"
# For a browser, which may have none of them.
CSS_FAMILIES = ", ".join([*(f"'{name}'" for name in (*FAMILIES[:2], "Inter", *FAMILIES[2:])), "sans-serif"])

P = ParamSpec("P")
T = TypeVar("T")


def _cached_in_each_thread(make: Callable[P, T]) -> Callable[P, T]:
    """Qt ties a font to the thread that first uses it, so an export must not share the window's fonts."""

    class Own(threading.local):
        def __init__(self) -> None:
            self.make: Callable[..., Any] = lru_cache(maxsize=128)(make)

    own = Own()

    @wraps(make)
    def cached(*arguments: P.args, **keywords: P.kwargs) -> T:
        made: T = own.make(*arguments, **keywords)
        return made

    return cached


def font_file(name: str) -> bytes:
    return files("gdviz.resources").joinpath(f"fonts/{name}").read_bytes()


@cache
def load_fonts() -> None:
    for name in OWN_FILES:
        QFontDatabase.addApplicationFontFromData(font_file(name))


@_cached_in_each_thread
def font(pixels: int, bold: bool = False) -> QFont:
    load_fonts()
    result = QFont()
    result.setFamilies(FAMILIES)
    result.setPixelSize(max(pixels, 1))
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)  # widths scale in exports
    return result


@_cached_in_each_thread
def code_font(pixels: int) -> QFont:
    result = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    result.setFamilies(["DejaVu Sans Mono", "Consolas", "Menlo", result.family()])
    result.setPixelSize(max(pixels, 1))
    return result


@_cached_in_each_thread
def metrics(pixels: int, bold: bool = False) -> QFontMetricsF:
    return QFontMetricsF(font(pixels, bold))
