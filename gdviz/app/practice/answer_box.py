"""An AnswerBox takes one typed answer, and shows how it was marked."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit

from gdviz.app.system.safety_net import contained
from gdviz.app.widgets.basics import set_look
from gdviz.app.widgets.keys import ENTER_KEYS
from gdviz.i18n import phrase, tr
from gdviz.practice.marking import Outcome

LONGEST_ANSWER = 60
# A sign and its words tell the outcomes apart without their colours.
SIGNS = {Outcome.RIGHT: "✓", Outcome.WRONG: "✗", Outcome.FOLLOWS: "↳", Outcome.UNREADABLE: "?"}
MEANINGS = {
    Outcome.RIGHT: phrase("Right"),
    Outcome.WRONG: phrase("Not right"),
    Outcome.WRONG_TOGETHER: phrase("Together, these are not right"),
    Outcome.FOLLOWS: phrase("It follows rightly from an earlier slip"),
    Outcome.UNREADABLE: phrase("gdviz cannot read that"),
}


class AnswerBox(QLineEdit):
    """An AnswerBox hands its text to `take` on Enter, and on losing the focus. Enter then calls `go_on`."""

    def __init__(self, label: str, take: Callable[[str], object], go_on: Callable[[], object]) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignCenter, maxLength=LONGEST_ANSWER)
        self.outcome = Outcome.EMPTY
        self._take, self._go_on = take, go_on
        self.setAccessibleName(label)
        self.setProperty("outcome", str(self.outcome))
        self.setAcceptDrops(False)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)  # Digits come as they are typed.
        self.textEdited.connect(lambda: self._show_outcome(Outcome.EMPTY))

    def display(self, text: str, outcome: Outcome) -> None:
        """Show an answer and its outcome, unless the student is in the middle of typing another."""
        if not self.isModified():
            if text != self.text():
                self.setText(text)
            self._show_outcome(outcome)

    def finish(self) -> None:
        """Hand over what has been typed, if anything."""
        if self.isModified():
            self.setModified(False)
            self._take(self.text())

    def event(self, event: QEvent) -> bool:
        """Leave ? to the window, which gives a hint or lists its questions."""
        if isinstance(event, QKeyEvent) and event.text() in ("?", "？"):
            event.ignore()
            return False
        return super().event(event)

    @contained()
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.finish()
            self._go_on()
        else:
            super().keyPressEvent(event)

    @contained()
    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        # A student who turns to a calculator has not finished typing.
        if event.reason() not in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
            self.finish()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            font = painter.font()
            font.setPixelSize(max(round(0.6 * self.font().pixelSize()), 1))
            painter.setFont(font)
            corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop
            painter.drawText(QRectF(self.rect()).adjusted(0, 2, -4, 0), corner, SIGNS.get(self.outcome, ""))

    def _show_outcome(self, outcome: Outcome) -> None:
        if outcome is not self.outcome:
            self.outcome = outcome
            self.setToolTip(tr(MEANINGS[outcome]) if outcome in MEANINGS else "")
            self.setAccessibleDescription(self.toolTip())
            set_look(self, "outcome", str(outcome))
