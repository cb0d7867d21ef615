"""Translation for every layer. The window plugs Qt's translator in; without it, text stays English."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def use_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(text: str, /, **values: object) -> str:
    """Translate the text, then fill in its {placeholders}."""
    translated = _translate(text)
    return translated.format(**values) if values else translated


def phrase(text: str) -> str:
    """Mark text for translation where it is defined. It goes through tr() where it is shown."""
    return text
