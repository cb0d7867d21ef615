"""This module assembles the bar at the bottom of the window."""

import re
import string

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QFrame

from gdviz.app.controls.readout import ReadoutLine
from gdviz.app.controls.scrubber import Scrubber
from gdviz.app.controls.sentence import SentenceBar
from gdviz.app.controls.transport_icons import set_transport_icon
from gdviz.app.controls.why import WhyLink
from gdviz.app.playback.asking import Asker
from gdviz.app.playback.player import Player
from gdviz.app.state.jobs import job
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import CommandButton, button, label, set_look, text_with_key
from gdviz.app.widgets.commands import Commands
from gdviz.app.widgets.field import Field
from gdviz.app.widgets.layout import column, row, sized
from gdviz.app.widgets.painted import Painted
from gdviz.core.runs.verdict import Status
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.lessons.proofs.catalogue import question_about_verdict
from gdviz.render.canvas import lettering
from gdviz.render.theme.style import Style
from gdviz.tables.typed import parse_count
from gdviz.text.numbers import count

STEP_FIELD_WIDTH = 8.5  # The field for the step is so many ems wide, unless a long number needs more.
NARROW_WINDOW = 62  # In fewer ems than these, the scrubber needs the room of the link that presents.
STEP_FIELD_PADDING = 1.5  # So many ems of it hold no digits.


class Timeline(QFrame):
    """The Timeline has the step's sentence, the controls that move through the run, and its numbers."""

    def __init__(self, workspace: Workspace, player: Player, asker: Asker, commands: Commands) -> None:
        super().__init__()
        self.jobs = workspace.jobs
        self._workspace = workspace
        self._player = player
        self._style = Style()
        self.setProperty("role", "card")

        self.buttons = {
            name: sized(CommandButton(commands, name, text=""), width=2.4)
            for name in ("first", "back", "forward", "last")
        }
        play_tip = text_with_key(commands.actions["play"])
        self.play = sized(button("", player.toggle, "primary", tip=play_tip), width=6)
        first, back, forward, last = self.buttons.values()
        transport = row(first, back, self.play, forward, last, gap=0.25)

        self.scrubber = sized(Scrubber(workspace, player), height=1.7)
        step_label = label(tr("Step"), "heading")
        self.step = Field(tr("Go to a step (an iteration)"), self._take_step)
        self._longest_step = ""  # The field has room for a step that is written as long as this.
        self.lessons = CommandButton(commands, "start-course", "link")
        self.practice = CommandButton(commands, "practice", "link")
        self._present = CommandButton(commands, "present", "link", tr("Present  F5"))
        self._controls = Painted()  # A Painted widget is opaque, so a step repaints nothing under it.
        links = self.lessons, self.practice, self._present
        self._controls.setLayout(row(transport, self.scrubber, step_label, self.step, *links))

        self.sentence = SentenceBar(workspace, asker)
        self.line = ReadoutLine(workspace, commands.actions["numbers"].trigger)
        self.why = WhyLink(workspace, asker, question_about_verdict)
        self.safe_alpha = button(tr("Use a safe α"), lambda: workspace.set_run(alpha=None), "link")
        self._what_if = CommandButton(commands, "what-if", "link")
        readout = row(self.line, self.safe_alpha, self.why.button, self._what_if)
        self.setLayout(column(self.sentence, self._controls, readout, gap=0.3, margin=0.45))

    def restyle(self, style: Style, offers_controls: bool) -> None:
        self._style = style
        if style.presenting and (layout := self.layout()):  # These margins match the page above.
            layout.setContentsMargins(round(1.75 * style.em), 0, style.em, style.gap)
        self._controls.setVisible(not style.presenting)
        self.lessons.setVisible(not style.slide)
        self.practice.setVisible(not style.slide)
        self._present.setVisible(self.window().width() >= NARROW_WINDOW * style.em)
        self._what_if.setVisible(offers_controls)
        for name, step_button in self.buttons.items():
            set_transport_icon(step_button, name, style.theme.ink, style)
        set_look(self.play, "role", "" if style.slide else "primary")  # In a lesson, Next stands out.
        self.show_playing()

    def offer_lessons(self, has_begun: bool) -> None:
        self.lessons.setText(tr("Back to the lessons") if has_begun else tr("Start the lessons"))

    def set_blank(self, blank: bool) -> None:
        """Blank the readout under a page that has no plots. Nothing is hidden, or the page would jump."""
        if blank != self.line.is_blank:
            self.line.is_blank = blank
            self.line.advance()
            self._what_if.setText("" if blank else tr("What if?"))

    def show_playing(self) -> None:
        """Make the play button say what a click on it will do."""
        if self._player.is_playing:
            icon, text = "pause", tr("Pause")
        else:
            icon, text = "play", tr("Play")
        self.play.setText(f" {text}")
        theme = self._style.theme
        set_transport_icon(self.play, icon, theme.ink if self._style.slide else theme.card, self._style)

    def refresh(self) -> None:
        self.sentence.setVisible(not self._workspace.is_on_a_page)  # A page has words of its own.
        run = self._workspace.analysis.run
        is_unsafe = run.ready and run.trend in (Status.DIVERGING, Status.OSCILLATING)
        self.safe_alpha.setVisible(
            is_unsafe and run.settings.alpha is not None and not self._style.presenting
        )
        self.line.refresh()
        if not self._workspace.is_dragging:
            self._longest_step = ""  # The field may become narrow again.
        self._make_room_for(self._workspace.analysis.end)
        self.advance()

    def advance(self) -> None:
        """Show the step that the playhead is at."""
        self.scrubber.advance()
        step = self._workspace.playhead.step
        self._make_room_for(step)
        self.step.display(count(step))
        self.sentence.advance()
        self.line.advance()
        is_before_a_class = self._workspace.is_on_a_page and self._style.presenting
        self.why.follow(is_wanted=self.line.shows_verdict and not is_before_a_class)
        if QAccessible.isActive():
            self.line.describe()

    def ask_for_step(self) -> None:
        """Put the cursor in the field for the step."""
        self.step.setFocus()
        self.step.selectAll()

    def _make_room_for(self, step: int) -> None:
        """Widen the field to show every step up to this one whole. Only an edit makes it narrow again."""
        written = count(step)
        if len(written) > len(self._longest_step):
            self._longest_step = written
            em = self._style.em
            # Digits may differ in width, so each is tried in every place.
            of_one_digit = (re.sub(r"\d", digit, written) for digit in string.digits)
            widest = max(lettering.advance(text, em, bold=False) for text in of_one_digit)
            self.step.setFixedWidth(round(max(STEP_FIELD_WIDTH * em, widest + STEP_FIELD_PADDING * em)))

    @job
    async def _take_step(self, text: str) -> None:
        try:
            step = parse_count(text)
        except InputError as error:
            self._workspace.refused.emit(str(error))
            return
        self._player.pause()
        await self._workspace.compute_to(step)
        last_step = self._workspace.analysis.last_step
        if step > last_step:
            self._workspace.refused.emit(tr("This run ends at step {last}.", last=count(last_step)))
