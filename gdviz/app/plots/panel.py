"""What every panel is: a picture in layers, and what the pointer can do to it. It is not a widget."""

from collections.abc import Callable
from typing import ClassVar

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QRegion

from gdviz.analysis.analysis import Analysis
from gdviz.app.plots.callouts import paint_callout, panel_with
from gdviz.app.state.playhead import Playhead
from gdviz.app.state.pointer import Pointer
from gdviz.app.state.workspace import Workspace
from gdviz.core.base.arrays import Array
from gdviz.core.data.dataset import Column
from gdviz.core.geometry.box import Box
from gdviz.i18n import tr
from gdviz.lessons.captions import filled
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.geometry import inside
from gdviz.render.canvas.lettering import RIGHT, Lettering, Written
from gdviz.render.canvas.live_text import LiveText
from gdviz.render.plots.axes import Axes
from gdviz.render.theme.style import Style
from gdviz.scene.cameras import Camera
from gdviz.scene.scene import Scene
from gdviz.scene.teaching import Callout
from gdviz.scene.view import Hidden, PanelName
from gdviz.text.names import Names

Drag = Callable[[Array], object]  # told each position of the pointer


class Panel:
    name: ClassVar[PanelName]
    menu_title: ClassVar[str]
    tall: ClassVar[bool] = False  # whether it belongs in the upper row
    weight: ClassVar[float] = 1.0  # its share of a row's width
    self_evident: ClassVar[bool] = False  # whether a lesson's page can do without its title
    zoomable: ClassVar[bool] = False
    alternatives: ClassVar[tuple[PanelName, ...]] = ()  # panels that its tabs swap it for
    buttons: ClassVar[tuple[str, ...]] = ()  # commands in its header
    options: ClassVar[tuple[str, ...]] = ()  # commands in its menu

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.axes: Axes | None = None
        self.neighbours: tuple[PanelName, ...] = ()
        self.style = Style()  # as last painted
        self.buttons_width = 0.0  # of the header, taken by widgets
        self.body = self._header = QRectF()
        self._heading, self._numbers = LiveText(self._write_heading), LiveText(self._write_numbers)
        self._footprint: list[QRectF] | None = None
        self._forms_dropped = 0
        self._planned = False  # whether the plan is part of the still picture
        self._still_texts: list[Written] = []
        self._still_reserved: list[QRectF] = []
        self._still_ink = np.empty((0, 2))
        self.texts: list[Written] = []  # all that was last painted

    @property
    def analysis(self) -> Analysis:
        return self.workspace.analysis

    @property
    def scene(self) -> Scene:
        return self.workspace.scene

    @property
    def playhead(self) -> Playhead:
        return self.workspace.playhead

    @property
    def pointer(self) -> Pointer:
        return self.workspace.pointer

    @property
    def names(self) -> Names:
        return Names.of(self.scene)

    @property
    def minima(self) -> Array:
        """Those to mark with a star."""
        return self.analysis.minima[: 0 if self.scene.view.hides(Hidden.MINIMUM) else None]

    @property
    def box(self) -> Box:
        """What its camera shows."""
        return self.workspace.viewpoints.box(self.name)

    @property
    def camera(self) -> Camera | None:
        return self.workspace.viewpoints.camera(self.name)

    # What a panel defines

    def title(self) -> str:
        return tr(self.menu_title)

    def notes(self) -> list[str]:
        """Live text for the right of the header, in ever shorter forms."""
        return []

    def note_colour(self) -> str:
        return self.style.theme.current

    @property
    def reshaping(self) -> bool:
        """Whether a drag is changing what draw_data() shows."""
        return self.workspace.reshaping

    def why_empty(self) -> str:
        """Why there is nothing to draw, if that is so."""
        return tr("No points yet. Click on the data plot to add some.") if self.analysis.empty else ""

    def draw_still(self, canvas: Canvas) -> None:
        """After an edit: whatever depends on neither the runs nor the step."""

    def draw_data(self, canvas: Canvas, axes: Axes) -> None:
        """What the data puts inside the axes. It is still too, except while a drag changes the data."""

    def draw_plan(self, canvas: Canvas) -> None:
        """After an edit: what depends on the runs, but not on the step."""

    def draw_moving(self, canvas: Canvas) -> None:
        """Each frame, over the others, which the window keeps as a picture."""

    def write_moving(self, lettering: Lettering) -> None:
        """Each frame too: text with a place of its own. Only the lines that change are repainted."""

    def place_of(self, callout: Callout) -> Array | None:
        """The pixel of a thing that a beat points at."""
        return None

    def still_key(self) -> object:
        """What draw_still() shows. While a drag leaves it the same, it is not drawn again."""
        return self.scene.view.pair if self.axes and self.reshaping else self.analysis.plane.key

    def moving_area(self) -> QRectF:
        """Where draw_moving() draws."""
        return self.axes.rect if self.axes else self.body

    def footprint(self) -> list[QRectF] | None:
        """From step to step, draw_moving() changes nothing but in and between these areas, if known."""
        return None

    def outgrown(self) -> bool:
        """Whether the step has moved beyond what the still picture allows for."""
        return False

    def grab(self, pixel: Array) -> Drag | None:
        """The left button went down. Without a drag to return, the view pans."""
        return None

    def hover(self, pixel: Array | None) -> Qt.CursorShape | None:
        return None

    def scroll(self, across: int, down: int) -> bool:
        """Returns whether the panel scrolls."""
        return False

    # What a zoomable panel may define too

    def shown_box(self) -> Box | None:
        """Along its axes as they are drawn, which may be logarithmic."""
        return self.axes.box if self.axes else None

    def look_at(self, box: Box, stretch: bool) -> None:
        """The box is like that of shown_box()."""
        self.axes = self.axes and self.axes.showing(box)  # the next gesture may come before the next frame
        self.workspace.viewpoints.zoom_to(self.name, box, stretch)

    def limits(self) -> Box | None:
        """As the axes' labels have them."""
        return self.shown_box()

    def set_limits(self, limits: Box) -> None:
        self.look_at(limits, stretch=True)

    def axis_columns(self) -> tuple[Column, Column]:
        """What is across, and what is up."""
        across, up = (Column(self.names.parameter(j)) for j in self.scene.view.pair)
        return across, up

    # What it is given

    def paint_still(self, canvas: Canvas) -> None:
        em, rect = canvas.em, canvas.bounds
        if not canvas.style.slide:
            canvas.card()
        self.style = canvas.style
        self._forms_dropped, self._footprint = 0, None
        self._heading.forget()
        self._numbers.forget()
        inner = rect.adjusted(0.8 * em, 0.35 * em, -0.8 * em, -0.5 * em)
        self._header = QRectF(inner.left(), inner.top(), inner.width() - self.buttons_width, 1.7 * em)
        self.body = inner.adjusted(0, 0 if self._is_bare and not self.buttons_width else 2 * em, 0, 0)
        if self.why_empty() or self.body.height() < 2 * em or self.body.width() < 6 * em:
            self.axes, self.body = None, QRectF()
            canvas.paragraph(
                self.why_empty(), inner.adjusted(0, 2 * em, 0, 0), canvas.theme.muted, centred=True
            )
        else:
            self.draw_still(canvas)
            if self.axes and not self.reshaping:
                self.draw_data(canvas, self.axes)
            self._planned = not self.workspace.dragging
            if self._planned:
                self.draw_plan(canvas)
        self._still_texts, self._still_reserved, self._still_ink = canvas.written, canvas.reserved, canvas.ink

    def paint_moving(self, canvas: Canvas) -> None:
        canvas.written, canvas.reserved = [*self._still_texts], [*self._still_reserved]
        self._heading.paint(canvas)
        self._numbers.paint(canvas)
        if not self.body.isEmpty():
            if self.axes and self.reshaping:
                self.draw_data(canvas, self.axes)
            if not self._planned:
                self.draw_plan(canvas)
            self.draw_moving(canvas)
            self._draw_callouts(canvas)
        self.texts = canvas.written

    def moving_region(self) -> QRegion:
        """What may change from frame to frame. Every pixel left out is one less to send to the screen."""
        region = QRegion(self._heading.changed_area(self.style)) + self._numbers.changed_area(self.style)
        margin = self._header.height() / 2.5
        whole = self.moving_area().adjusted(-margin, -margin, margin, margin)
        whole.setTop(max(whole.top(), self._header.top() if self._is_bare else self._header.bottom()))
        before = self._footprint
        now = self._footprint = self.footprint() if self.workspace.is_undisturbed else None
        if before is None or now is None or len(before) != len(now):
            return region + whole.toAlignedRect()
        for area in map(QRectF.united, before, now):
            region += (area & whole).toAlignedRect()
        return region

    @property
    def _is_bare(self) -> bool:
        """Only a plot, with nothing above it."""
        return self.zoomable and self.scene.view.hides(Hidden.HEADINGS)

    def _draw_callouts(self, canvas: Canvas) -> None:
        for callout in self.workspace.callouts:
            at = self.place_of(callout) if panel_with(callout.at, self.neighbours) is self.name else None
            if at is not None and inside(at, area := self.axes.rect if self.axes else self.body, 1.0):
                canvas.reserve_points(self._still_ink)
                with canvas.within(area):
                    label = filled(callout.label, self.analysis, self.playhead.step, translate=False)
                    paint_callout(canvas, callout.at, at, label)

    def _write_numbers(self, lettering: Lettering) -> None:
        if not self.body.isEmpty():
            self.write_moving(lettering)

    def _write_heading(self, lettering: Lettering) -> None:
        if self._is_bare:
            return
        header, y, style = self._header, self._header.center().y(), lettering.style
        title = "" if self.workspace.is_on_a_page and self.self_evident else self.title()
        notes = [] if self.body.isEmpty() else self.notes()
        spare = header.width() - lettering.measure(title, bold=True) - style.em
        # Once a form has not fitted it stays away until the next edit, or it would flicker during play.
        while self._forms_dropped < len(notes) - 1 and lettering.measure(notes[self._forms_dropped]) > spare:
            self._forms_dropped += 1
        note = notes[min(self._forms_dropped, len(notes) - 1)] if notes else ""
        # The numbers matter more than the title.
        if not note or lettering.measure(note) * (1 if style.presenting else 0.76) <= spare:
            colour = style.theme.muted if style.slide else style.theme.ink
            lettering.text(title, (header.left(), y), colour, bold=True, room=header.width())
        else:
            spare = header.width()
        if note and (not style.presenting or lettering.measure(note) <= spare):
            lettering.text(note, (header.right(), y), self.note_colour(), RIGHT, room=spare)
