"""The fonts. gdviz brings its own, so that every machine shows the same page."""

from functools import cache, lru_cache
from importlib.resources import files

from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF

OWN_FILES = "Sans-Regular.ttf", "Sans-SemiBold.ttf", "Symbols.ttf"
FAMILIES = "gdviz Sans", "gdviz Symbols", "Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"
# For a browser, which may have none of them.
CSS_FAMILIES = ", ".join([*(f"'{name}'" for name in (*FAMILIES[:2], "Inter", *FAMILIES[2:])), "sans-serif"])


def font_file(name: str) -> bytes:
    return files("gdviz.resources").joinpath(f"fonts/{name}").read_bytes()


@cache
def load_fonts() -> None:
    for name in OWN_FILES:
        QFontDatabase.addApplicationFontFromData(font_file(name))


@lru_cache(maxsize=128)
def font(pixels: int, bold: bool = False) -> QFont:
    load_fonts()
    result = QFont()
    result.setFamilies(FAMILIES)
    result.setPixelSize(max(pixels, 1))
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)  # widths scale in exports
    return result


@lru_cache(maxsize=32)
def code_font(pixels: int) -> QFont:
    result = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    result.setFamilies(["DejaVu Sans Mono", "Consolas", "Menlo", result.family()])
    result.setPixelSize(max(pixels, 1))
    return result


@lru_cache(maxsize=128)
def metrics(pixels: int, bold: bool = False) -> QFontMetricsF:
    return QFontMetricsF(font(pixels, bold))
