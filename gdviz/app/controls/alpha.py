"""The learning rate: a field, and a logarithmic slider painted with what each α will do."""

import math
from functools import partial

from gdviz.analysis.scaling_advice import needs_scaling
from gdviz.app.controls.section import Section
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import Note, button, label
from gdviz.app.widgets.field import Field
from gdviz.app.widgets.layout import boxed, column, row, sized
from gdviz.app.widgets.track import Stretch, Track
from gdviz.core.base.arrays import round_down
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.rates import Zone, automatic_alpha
from gdviz.core.runs.run import Run
from gdviz.edits.runs import with_alpha_times
from gdviz.edits.scalings import with_scaling
from gdviz.i18n import phrase, tr
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import CENTRE, LEFT, RIGHT
from gdviz.tables.typed import parse_number
from gdviz.text import verdicts
from gdviz.text.numbers import number

ZONE_WORDS = {
    Zone.SLOW: phrase("Slow. Limit: α < {limit}"),
    Zone.STEADY: phrase("Steady. Limit: α < {limit}"),
    Zone.OVERSHOOTING: phrase("Overshoots. Limit: α < {limit}"),
    Zone.STABLE: phrase("Stable. Limit: α < {limit}"),
    Zone.DIVERGING: phrase("Diverges. Limit: α < {limit}"),
}


class AlphaSlider(Track):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("Learning rate α"), self._preview, workspace.end_drag)
        self._workspace = workspace
        self._low, self._high = -3.0, 1.0  # powers of ten

    def follow(self, run: Run) -> None:
        anchor = math.log10(run.alpha_limit or 6 * automatic_alpha(run.objective, run.settings))
        anchor = min(max(anchor, -297), 299)
        self._low = anchor - 2.3
        self._high = anchor + (0.4 if run.zones else 1.3 if run.bounds else 0.8)
        self.show_share(self._share_of(run.alpha))

    def stretches(self) -> list[Stretch]:
        zones, theme = self._workspace.analysis.run.zones, self.style_.theme
        if bounds := self._workspace.analysis.run.bounds:
            safe, hopeless = self._share_of(bounds.safe), self._share_of(bounds.hopeless)
            return [
                (0.0, 1.0, theme.border),
                (0.0, safe, theme.zone(Zone.STABLE)),
                (hopeless, 1.0, theme.zone(Zone.DIVERGING)),
            ]
        if zones is None:
            return [(0.0, 1.0, theme.border)]
        ends = [self._share_of(end) for _, end in zones.ends]
        return [
            (a, b, theme.zone(zone)) for a, b, (zone, _) in zip([0.0, *ends], ends, zones.ends, strict=False)
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        zones = self._workspace.analysis.run.zones
        names = {0.0: (tr("smaller"), LEFT), 1.0: (tr("larger"), RIGHT)}
        if zones:
            names = {0.0: (tr("slow"), LEFT), 0.52: (tr("steady"), CENTRE), 1.0: (tr("diverges"), RIGHT)}
            x = self.x_of(self._share_of(zones.limit))
            canvas.line([(x, 0.2 * canvas.em), (x, 1.5 * canvas.em)], canvas.theme.ink, canvas.style.thin)
        for share, (name, anchor) in names.items():
            canvas.text(
                name,
                (share * self.width(), 2.2 * canvas.em),
                canvas.theme.muted,
                anchor,
                size=canvas.style.small,
            )

    def _share_of(self, alpha: float) -> float:
        return min(max((math.log10(alpha) - self._low) / (self._high - self._low), 0.0), 1.0)

    def _preview(self, share: float) -> None:
        alpha = 10 ** (self._low + share * (self._high - self._low))
        leading_digit = alpha / 10 ** math.floor(math.log10(alpha))
        digits = 3 if leading_digit < 3 else 2  # about equally fine all along the slider
        rounded = float(f"{alpha:.{digits}g}")
        self._workspace.preview(lambda shown: shown.scene.with_run(alpha=rounded))


class AlphaSection(Section):
    def __init__(self, workspace: Workspace, brief: bool = False) -> None:
        """A brief one, for what-ifs, has ÷10 and ×10, and no room to speak of the scaling."""
        super().__init__(workspace)
        self._brief = brief
        self.field = sized(Field(tr("Learning rate α"), self._take), 5.6)
        self.slider = sized(AlphaSlider(workspace), height=2.9)
        self._note = Note()
        self._automatic = button(
            tr("Auto"),
            lambda: workspace.set_run(alpha=None),
            "tab",
            tr("Choose a safe α automatically"),
            True,
        )
        self.unscaled = sized(label(role="note", wrap=True), height=2.5)
        unscale = button(tr("Turn the scaling off"), self._unscale, "link")
        self._about_scaling = boxed(column(self.unscaled, row(None, unscale), gap=0))
        self.advice = label(tr("x is not scaled, which makes J a long, narrow valley."), "note", wrap=True)
        scale = button(tr("Scale x, and choose α for me"), self._scale, "link")
        self._advice_to_scale = boxed(column(self.advice, row(None, scale), gap=0))
        factors = {"÷10": 0.1, "×10": 10.0} if brief else {}
        leaps = (button(text, partial(self._multiply, factor), "link") for text, factor in factors.items())
        heading = row(label(tr("Learning rate α"), "heading"), None, *leaps, self.field, gap=0)
        remarks = row(self._note, self._automatic, gap=0)
        self.setLayout(
            column(heading, self.slider, remarks, self._about_scaling, self._advice_to_scale, gap=0.15)
        )

    def refresh(self) -> None:
        workspace, run = self.workspace, self.workspace.analysis.run
        self.field.display_number(run.alpha)
        self.slider.follow(run)
        self._automatic.setChecked(run.settings.alpha is None)
        self._note.say(_zone_words(run))
        if workspace.dragging:  # it would shift the controls, and cost a second run for each frame
            self.unscaled.clear()
            return
        self._advice_to_scale.setVisible(
            not self._brief and run.ready and needs_scaling(workspace.analysis, run.verdict())
        )
        unscaled = None if self._brief else workspace.analysis.unscaled
        self._about_scaling.setVisible(unscaled is not None)
        if unscaled:
            self.unscaled.setText(
                verdicts.unscaled_outcome(unscaled, unscaled.verdict()) if unscaled.ready else ""
            )

    def _multiply(self, factor: float, *_: object) -> None:
        self.workspace.edit(lambda shown: with_alpha_times(shown, factor))

    def _unscale(self) -> None:
        self.workspace.edit(lambda shown: with_scaling(shown, Scaling.NONE))

    def _scale(self) -> None:
        workspace = self.workspace
        workspace.edit(lambda shown: with_scaling(shown, Scaling.ZSCORE).with_run(alpha=None))

    def _take(self, text: str) -> None:
        self.workspace.edit(lambda shown: shown.scene.with_run(alpha=parse_number(text) if text else None))


def _zone_words(run: Run) -> str:
    """The zone names what most starts do. This one may be an exception."""
    if run.bounds and run.alpha > run.bounds.hopeless:
        return tr("Cannot settle above {limit}", limit=number(run.bounds.hopeless, 3))
    if run.bounds:
        return tr("Always safe below {limit}", limit=number(round_down(run.bounds.safe, 3), 3))
    if run.zones is None or run.zone is None:
        return tr("No exact limit here")
    words = ZONE_WORDS[run.zone]
    if run.zones.at_limit(run.alpha):
        words = phrase("At the limit of {limit}")
    elif run.zone is Zone.DIVERGING and not run.diverging:
        words = phrase("Above the limit of {limit}")
    elif run.zone is Zone.OVERSHOOTING and not run.zigzags:
        words = ZONE_WORDS[Zone.STABLE]
    return tr(words, limit=verdicts.alpha_limit(run))
