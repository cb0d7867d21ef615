"""A ReplyCard shows what gdviz says to an answer."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from gdviz.app.widgets.painted import Painted
from gdviz.practice.attempt import Mood, Reply
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.paragraphs.layout import paragraph
from gdviz.render.theme.colours import blend

SIZES = 1.0, 0.9, 0.8, 0.7, 0.6  # Long words shrink, so that the card need never grow.
SIDE_MARGIN, TOP_MARGIN = 0.7, 0.3  # ems
SILENT = Reply(Mood.NEUTRAL, "")


class ReplyCard(Painted):
    reply = SILENT

    def say(self, reply: Reply) -> None:
        if reply != self.reply:
            self.reply = reply
            self.setAccessibleName(f"{reply.title}. {reply.text}" if reply.title else reply.text)
            if reply.title:
                QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self.accessibleName()))
            self.update()

    def draw(self, canvas: Canvas) -> None:
        (mood, title, text), theme, em = self.reply, canvas.theme, canvas.em
        ink = {Mood.RIGHT: theme.good, Mood.SLIP: theme.yours, Mood.NEUTRAL: theme.muted}[mood]
        if title:
            canvas.rectangle(canvas.bounds, blend(theme.card, ink, 0.09), radius=em / 2)
        width = self.width() - 2 * SIDE_MARGIN * em
        for size in SIZES:
            lines = [(paragraph((title,), width, round(size * em), bold=True), ink)] if title else []
            if text:
                lines.append(
                    (paragraph((text,), width, round(size * em)), theme.ink if title else theme.muted)
                )
            height = sum(words.height for words, _ in lines)
            if height <= self.height() - 2 * TOP_MARGIN * em:
                break
        top = (self.height() - height) / 2
        for words, colour in lines:
            words.paint(canvas, SIDE_MARGIN * em, top, colour)
            top += words.height
