"""The compare panel shows one setting at several values, in columns with the same axes at the same step."""

from gdviz.analysis.frame import Frame
from gdviz.i18n import phrase, tr
from gdviz.marks.looks import MUTED
from gdviz.marks.mark import Mark
from gdviz.marks.panel import Heading, Panel, Plot, no_points_yet
from gdviz.marks.room import Room, holds_still
from gdviz.panels.compare import numbers, pictures
from gdviz.reports.comparison_words import SETTING_TITLES, value_title
from gdviz.scene.comparison import Compared
from gdviz.scene.view import Hidden, Overlay
from gdviz.text.numbers import count

LETTERS = "ABCD"


def describe(frame: Frame) -> str:
    if reason := why_empty(frame):
        return reason
    if _withholds_fits(frame):
        return tr("Side by side, with the fits hidden: {columns}.", columns="; ".join(_titles(frame)))
    columns = (
        f"{title}: {', '.join(line.text for line in numbers.lines_of(frame, part) if line.text)}"
        for part, title in enumerate(_titles(frame))
    )
    return tr("Side by side at step {step}. {columns}.", step=count(frame.step), columns="; ".join(columns))


def why_empty(frame: Frame) -> str:
    return no_points_yet(frame) or frame.analysis.why_no_variants


@holds_still
def heading(frame: Frame, room: Room) -> Heading:
    setting = frame.scene.view.compared
    title = tr("Side by side: {setting}", setting=tr(SETTING_TITLES[setting]))
    if frame.scene.view.hides(Hidden.HEADINGS):
        return Heading(title)
    if setting is Compared.SCALING:
        notes = [tr("Plain descent from one line, with a good α for each"), tr("plain descent")]
        return Heading(title, notes, MUTED)
    if frame.analysis.rows.held_out and frame.scene.fit:
        return Heading(title, [tr("Hollow: held out")], MUTED)
    if setting.changes_flexibility:
        return Heading(title, [tr("Hold some rows out to see which fit predicts best")], MUTED)
    return Heading(title)


def plots(frame: Frame, room: Room) -> list[Plot]:
    """Return the same plot for each column. The first one names the upright axis for them all."""
    shared = pictures.shared_plot(frame, room)
    shared = shared._replace(foot_height=numbers.foot_of(frame, room, 0).height)
    unnamed = shared._replace(up=shared.up._replace(title=""))
    first, *others = _titles(frame)
    return [shared._replace(title=first), *(unnamed._replace(title=title) for title in others)]


def still(frame: Frame, room: Room) -> list[Mark]:
    return pictures.still_marks(frame, room)


def moving(frame: Frame, room: Room) -> list[Mark]:
    if _withholds_fits(frame):
        return []
    return [*pictures.moving_marks(frame, room), numbers.foot_of(frame, room, room.part)]


def _withholds_fits(frame: Frame) -> bool:
    """Tell whether only the examples are shown, so that a class can guess which column will do best."""
    return frame.scene.problem.plots_examples and not frame.scene.view.shows(Overlay.LINE)


def _titles(frame: Frame) -> list[str]:
    view, values = frame.scene.view, frame.analysis.variants
    if view.hides(Hidden.NAMES):
        return list(LETTERS[: len(values)])
    return [value_title(view.compared, value) for value in values]


PANEL = Panel(
    menu_title=phrase("Side by side"),
    describe=describe,
    heading=heading,
    why_empty=why_empty,
    plots=plots,
    still=still,
    moving=moving,
    is_tall=True,
    weight=3.0,
    is_self_evident=True,
    options=("side-by-side", "overlay-best-fit"),
)
