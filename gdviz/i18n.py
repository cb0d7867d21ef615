"""This module translates text for every layer. Text stays English until the window plugs in a translator."""

from collections.abc import Callable

_translate: Callable[[str], str] = str  # str() returns a text as it is


def use_translator(translate: Callable[[str], str]) -> None:
    """Make tr() translate with this function from here on."""
    global _translate
    _translate = translate


def tr(text: str, /, **values: object) -> str:
    """Translate the text, then fill in its {placeholders}."""
    translated = _translate(text)
    return translated.format(**values) if values else translated


def phrase(text: str) -> str:
    """Mark text for translation where it is defined. It goes through tr() where it is shown."""
    return text
