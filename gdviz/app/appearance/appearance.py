"""The theme, the language and the text size: preferences, not part of any scene."""

from PySide6.QtCore import QObject, Signal

from gdviz.files.preferences import LARGEST_TEXT, SMALLEST_TEXT, Preferences
from gdviz.qt.language import set_language


class Appearance(QObject):
    restyled = Signal()
    retranslated = Signal()

    def __init__(
        self, preferences: Preferences, theme: str | None, language: str | None, parent: QObject
    ) -> None:
        """A theme or language from the command line lasts for this launch only."""
        super().__init__(parent)
        self._preferences = preferences
        self.theme = theme or preferences.theme
        self.language = language or preferences.language
        set_language(self.language)

    def toggle_theme(self) -> None:
        self.theme = self._preferences.theme = "light" if self.theme == "dark" else "dark"
        self.restyled.emit()

    def scale_text(self, change: float) -> None:
        scale = round(self._preferences.text_scale + change, 1)
        self._preferences.text_scale = min(max(scale, SMALLEST_TEXT), LARGEST_TEXT)
        self.restyled.emit()

    def set_language(self, language: str) -> None:
        self.language = self._preferences.language = language
        set_language(language)
        self.retranslated.emit()
