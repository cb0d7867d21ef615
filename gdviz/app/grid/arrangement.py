"""Where each panel goes, on the screen and in a figure alike."""

from itertools import pairwise

from PySide6.QtCore import QRect

from gdviz.app.panels import PANELS
from gdviz.lessons.slide import Slide
from gdviz.render.slides.body import divide
from gdviz.render.theme.style import Style
from gdviz.scene.scene import Scene
from gdviz.scene.view import PanelName
from gdviz.text.typesetting.markup import Text

NARROW, LOW = 60, 24  # ems; presenting on less than either shows two panels
WIDE = {PanelName.WORKSHEET, PanelName.SCALINGS}


def arrange_page(
    scene: Scene, slide: Slide[Text] | None, area: QRect, style: Style
) -> tuple[dict[PanelName, QRect], QRect | None]:
    """The panels, and the page's points if it has any. Beside those only the first panel is shown."""
    names = list(scene.visible_panels)
    if slide and slide.has_body:
        del names[1:]
    plots, body = divide(area, slide)
    return _arranged(names, plots, style) if plots else {}, body


def _arranged(names: list[PanelName], area: QRect, style: Style) -> dict[PanelName, QRect]:
    gap, narrow = style.gap, area.width() < NARROW * style.em
    if style.presenting and (narrow or area.height() < LOW * style.em):
        del names[2:]
    elif narrow and PanelName.WORKSHEET in names and PanelName.STEP in names[2:]:
        names.remove(PanelName.STEP)  # the worksheet's last row has the same numbers
    names.sort(key=list(PANELS).index)
    rows = [row for row in _rows(names) if row]
    if [len(row) for row in rows] == [1, 2] and not WIDE & {*names}:
        return _side_by_side(rows, area, gap)
    tables = {PanelName.WORKSHEET, PanelName.RUNS, PanelName.CHECK} & {*rows[-1]}
    lower = 0.5 if len(rows[-1]) > 3 or PANELS[rows[-1][0]].tall else 0.42 if tables else 0.36
    heights = _shares(area.height(), [1 - lower, lower][: len(rows)], gap)
    places = {}
    for row, (top, height) in zip(rows, heights, strict=True):
        widths = _shares(area.width(), [PANELS[name].weight for name in row], gap)
        for name, (left, width) in zip(row, widths, strict=True):
            places[name] = QRect(area.left() + left, area.top() + top, width, height)
    return places


def _rows(names: list[PanelName]) -> tuple[list[PanelName], list[PanelName]]:
    """Plots that need height go above; curves and numbers below. Two panels stand side by side."""
    if len(names) <= 2 and not WIDE & {*names}:
        return names, []
    upper = [name for name in names if PANELS[name].tall][:3]
    if PanelName.SCALINGS in names:
        upper = [PanelName.SCALINGS]
    upper = upper or names[: len(names) // 2]
    return upper, [name for name in names if name not in upper]


def _side_by_side(columns: list[list[PanelName]], area: QRect, gap: int) -> dict[PanelName, QRect]:
    return {
        name: QRect(area.left() + left, area.top() + top, width, height)
        for column, (left, width) in zip(columns, _shares(area.width(), [1, 1], gap), strict=True)
        for name, (top, height) in zip(column, _shares(area.height(), [1] * len(column), gap), strict=True)
    }


def _shares(total: int, weights: list[float], gap: int) -> list[tuple[int, int]]:
    """The start and length of each part."""
    edges = [round((total + gap) * sum(weights[:end]) / sum(weights)) for end in range(len(weights) + 1)]
    return [(start, stop - start - gap) for start, stop in pairwise(edges)]
