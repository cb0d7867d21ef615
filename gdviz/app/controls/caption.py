"""This module shows a lesson's headline and caption above the panels."""

from dataclasses import replace

from PySide6.QtGui import QResizeEvent

from gdviz.app.playback.lesson_player import LessonPlayer
from gdviz.app.widgets.basics import CommandButton
from gdviz.app.widgets.commands import Commands
from gdviz.app.widgets.layout import boxed, row
from gdviz.app.widgets.painted import Painted
from gdviz.i18n import tr
from gdviz.lessons.slide import Slide
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.slides.headline import headline_height, paint_headline
from gdviz.text.typesetting.markup import Text, plain


class CaptionBar(Painted):
    """A CaptionBar shows the top of a slide, and the buttons that turn the lesson's pages."""

    def __init__(self, lesson_player: LessonPlayer, commands: Commands) -> None:
        super().__init__()
        self._lesson_player = lesson_player
        self._slide: Slide[Text] | None = None
        self._remark = ""
        self._restore = CommandButton(commands, "restore-page", "link")
        self._practice = CommandButton(commands, "practice", "why", tr("Practise this"))
        back = CommandButton(commands, "retreat", "link", tr("‹ Back"))
        self._forward = CommandButton(commands, "advance", "next", tr("Next ›"))
        self._other_questions = CommandButton(commands, "ask", "link")
        self._leave = CommandButton(commands, "leave-lesson", "link")
        self._buttons = boxed(
            row(
                self._restore,
                self._practice,
                back,
                self._forward,
                self._other_questions,
                self._leave,
                gap=0.3,
            )
        )
        self._buttons.setParent(self)

    @property
    def text(self) -> str:
        """Return the caption without its markup."""
        return plain(self._slide.caption) if self._slide else ""

    def show_slide(self, slide: Slide[Text] | None) -> None:
        """Show the headline and the caption of this slide, or hide the bar if there is no slide."""
        if slide is not None:
            slide = replace(slide, points=(), revealed=0)  # The points are shown elsewhere.
        self.setVisible(slide is not None)
        lesson_player, presenting = self._lesson_player, self.style_.presenting
        remark = lesson_player.what_restoring_does if presenting else ""
        self._restore.setVisible(bool(lesson_player.what_restoring_does))
        self._practice.setVisible(lesson_player.is_on_last_page_of_built_in)
        self._forward.setText(tr("Done ›") if lesson_player.is_at_end_of_proof else tr("Next ›"))
        self._other_questions.setVisible(lesson_player.shows_proof)
        self._leave.setText(tr("Close  Esc") if lesson_player.shows_proof else tr("Leave"))
        self._buttons.setVisible(lesson_player.is_active and not presenting)
        if (slide, remark) != (self._slide, self._remark):
            self._slide, self._remark = slide, remark
            self.setAccessibleName(f"{slide.title}. {plain(slide.heading)} {self.text}" if slide else "")
            self.update()
        self._fit()

    def draw(self, canvas: Canvas) -> None:
        if not canvas.style.slide:
            canvas.rectangle(canvas.bounds, canvas.theme.window)
            canvas.card()
        if self._slide:
            buttons_width = self._buttons.width() if self._buttons.isVisible() else 0
            paint_headline(canvas, self._slide, buttons_width, self._remark)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Make the bar as high as its text, and put the buttons in its top right corner."""
        if self._slide is None:
            return
        em, before = self.style_.em, self._buttons.geometry()
        self.setFixedHeight(headline_height(self._slide, self.width(), self.style_))
        self._buttons.adjustSize()
        left = self.width() - self._buttons.width() - em // 2
        top = em - self._buttons.height() // 2 + 1
        self._buttons.move(left, top)
        if self._buttons.geometry() != before:
            self.update()
