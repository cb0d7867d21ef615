"""The theme, the language and the size of text are preferences, and no part of any scene."""

from PySide6.QtCore import QObject, Signal

from gdviz.files.preferences import LARGEST_TEXT, SMALLEST_TEXT, Preferences
from gdviz.qt.language import set_language


class Appearance(QObject):
    """The Appearance changes the theme, the language and the size of text, and announces each change.

    A theme or a language that it is made with comes from the command line, and lasts for this launch only.
    """

    restyled = Signal()  # The theme or the size of text has changed.
    retranslated = Signal()  # The language has changed.

    def __init__(
        self, preferences: Preferences, theme: str | None, language: str | None, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.theme = theme or preferences.theme
        self.language = language or preferences.language
        set_language(self.language)

    def toggle_theme(self) -> None:
        self._preferences.theme = "light" if self.theme == "dark" else "dark"
        self.theme = self._preferences.theme
        self.restyled.emit()

    def scale_text(self, change: float) -> None:
        """Add to the factor by which all text is scaled, within its limits."""
        scale = round(self._preferences.text_scale + change, 1)
        self._preferences.text_scale = min(max(scale, SMALLEST_TEXT), LARGEST_TEXT)
        self.restyled.emit()

    def set_language(self, language: str) -> None:
        self.language = self._preferences.language = language
        set_language(language)
        self.retranslated.emit()
