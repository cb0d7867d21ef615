"""This module puts a lecturer's own table on a page, so that the page goes on making its point.

A start stays as far from the best fit, in standard deviations, and α at the same share of its limit.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.core.base.arrays import EPSILON, TINY, Array, length
from gdviz.core.costs.objective import Objective
from gdviz.core.data.dataset import Dataset
from gdviz.core.data.scaling import Scaler, Scaling
from gdviz.core.data.terms import highest_degree
from gdviz.core.methods.rates import automatic_alpha
from gdviz.core.methods.settings import Settings
from gdviz.core.runs.run import Run
from gdviz.disk import Progress
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.lessons.captions import shows_data
from gdviz.lessons.controls import controls_of
from gdviz.lessons.doubts import with_words_doubted
from gdviz.lessons.page import Beat, Control, Page
from gdviz.lessons.page_edits import of_scenes
from gdviz.scene.comparison import Compared
from gdviz.scene.limits import within_size_limit
from gdviz.scene.scene import Scene
from gdviz.scene.view import PanelName

NARROW_VALLEY = 100  # With a condition number above this, plain descent seems to stand still.
ROUNDING = 0.02  # A start or an α is rounded by at most this share of its distance from the ★ or the limit.
MOST_DIGITS = 17
NOISE = 1e-14  # A θ that is a smaller share of the largest is what rounding has left of a zero.
OF_LINES = {PanelName.DATA, PanelName.EXAMPLES, PanelName.LOSS}  # These show nothing of J's shape.


class OwnTable(NamedTuple):
    """An OwnTable is a lecturer's data with its y. A page takes as many of the features as it had."""

    data: Dataset
    features: tuple[str, ...]
    target: str


class Fitted(NamedTuple):
    """Fitted holds pages after a table has been put on them, and why each of some could not take it."""

    pages: list[Page]
    refusals: dict[int, str]  # Each is under its page's index among these pages.


def with_table_on_each(pages: Sequence[Page], table: OwnTable, progress: Progress) -> Fitted:
    """Put the table on every page that shows data. One that cannot take it keeps its own."""
    fitted = Fitted(list(pages), {})
    for index, page in enumerate(pages):
        progress(index / len(pages))
        try:
            if shows_data(page):
                fitted.pages[index] = with_table(page, table)
        except InputError as error:
            fitted.refusals[index] = str(error)
    return fitted


def with_table(page: Page, table: OwnTable) -> Page:
    """Put the table on a page that shows data. Raise InputError if the page needs what the table lacks."""
    plain = _on_table(page.scene, table)
    if plain.last_fit == page.scene.last_fit.but(query=None, chosen=()):
        return page
    old, new = Analysis(page.scene), Analysis(plain)
    must_scale = _has_become_narrow(old, new) and _may_be_scaled(page)
    scaling = _scaling_with_a_valley_like(old, new) if must_scale else None
    moved: dict[Scene, Scene] = {}
    for scene in page.scenes:
        old, blank = Analysis(scene, old), _on_table(scene, table)
        if scaling:
            blank = blank.but(runs=blank.runs.with_each(lambda run: run.but(scaling=scaling)))
        new = Analysis(blank, new)
        moved[scene] = _with_runs_like(old, new)
        Analysis(moved[scene], new)  # It raises InputError if the scene cannot be run.
    beats = tuple(_pointing_within(beat, len(table.data)) for beat in page.beats)
    page = of_scenes(page, [moved[scene] for scene in page.scenes_by_beat], beats)
    return with_words_doubted(page.but(cameras=()), is_rescaled=must_scale)


def _on_table(scene: Scene, table: OwnTable) -> Scene:
    """Return the scene on the table, with every run from zeros and at the automatic α."""
    fit = scene.last_fit
    features = table.features[: len(fit.features)]
    if scene.runs.printout:
        raise InputError(tr("It checks a printout, which belongs to its own data."))
    if len(features) < len(fit.features):
        raise InputError(tr("It needs {count} columns for x.", count=len(fit.features)))
    if fit.classifies and not table.data.has_two_values(table.target, features):
        raise InputError(tr("It needs a y of two classes."))
    if fit.degree > highest_degree(len(features), len(table.data), fit.squares_errors):
        raise InputError(tr("The table is too large for its degree."))
    blank = scene.but(runs=scene.runs.with_each(lambda run: run.but(alpha=None, start=None)))
    on_table = blank.with_fit(data=table.data, features=features, target=table.target, chosen=(), query=None)
    return within_size_limit(on_table.with_view(tried=()), before=scene)


def _has_become_narrow(old: Analysis, new: Analysis) -> bool:
    """Tell whether the table's units make J a far narrower valley than the page was written for."""
    was_meant_to_crawl = _narrowness(old.objective) > 10 * NARROW_VALLEY
    return not (new.scene.is_scaled or was_meant_to_crawl) and _narrowness(new.objective) > NARROW_VALLEY


def _scaling_with_a_valley_like(old: Analysis, new: Analysis) -> Scaling:
    """Choose the scaling under which J is most nearly as long and narrow as it was. A page may need that."""
    wanted = _narrowness(old.objective)
    scalings = Scaling.ZSCORE, Scaling.MINMAX
    return min(scalings, key=lambda scaling: abs(math.log(_narrowness(new.objective_for(scaling)) / wanted)))


def _narrowness(objective: Objective) -> float:
    """Return the condition number of J, or of a bowl that stands in for it."""
    return min(max(objective.steepest / max(objective.gentlest, TINY), 1.0), 1 / EPSILON)


def _may_be_scaled(page: Page) -> bool:
    """Tell whether a page shows the descent or J's shape, and is not about what scaling does to those."""
    shows_only_lines = {*page.scene.visible_panels} <= OF_LINES and all(beat.step == 0 for beat in page.beats)
    compares_scalings = (
        page.scene.shows_panel(PanelName.COMPARE) and page.scene.view.compared is Compared.SCALING
    )
    return not (shows_only_lines or compares_scalings or Control.SCALING in controls_of(page))


def _with_runs_like(old: Analysis, new: Analysis) -> Scene:
    """Give the new scene's runs the starts and the α with which they behave as the old ones did."""
    count = len(old.scene.runs.all)  # A run with a slip may follow these.
    pairs = list(zip(old.runs[:count], new.runs[:count], strict=True))
    current, *pinned = (_settings_like(before, after, old, new) for before, after in pairs)
    tried = [_line_like(np.array(line), old, new, Scaling.NONE) for line in old.scene.view.tried]
    scene = new.scene.with_changes(current=current, pinned=tuple(pinned), tried=tuple(tried))
    if scene.view.compared is Compared.ALPHA:
        alphas = (_alpha_like(float(alpha), old.run, new.run) for alpha in scene.view.compared_values)
        return scene.with_view(compared_values=tuple(dict.fromkeys(alphas)))
    return scene


def _settings_like(before: Run, after: Run, old: Analysis, new: Analysis) -> Settings:
    settings = after.settings
    if before.settings.alpha is not None:
        settings = settings.but(alpha=_alpha_like(before.settings.alpha, before, after))
    if before.settings.start and any(before.settings.start):
        settings = settings.but(start=_line_like(before.theta_original(0), old, new, settings.scaling))
    return settings


def _alpha_like(alpha: float, before: Run, after: Run) -> float:
    """Return a round α at the same share of the limit or, where there is none, of the automatic α."""
    if before.alpha_limit and after.alpha_limit:
        share = alpha / before.alpha_limit
        exact, slack = share * after.alpha_limit, min(abs(1 - share), 1.0)
    else:
        exact, slack = alpha / automatic_alpha(before.objective, before.settings) * after.alpha, 1.0
    return _rounded(np.array([exact]), lambda tried: abs(tried[0] / exact - 1) <= ROUNDING * slack)[0]


def _line_like(line: Array, old: Analysis, new: Analysis, scaling: Scaling) -> tuple[float, ...]:
    """Return the θ, under a scaling, of a line that misses the new data as this line missed the old."""
    old_units, new_units, scaler = _standard_units(old), _standard_units(new), new.model_for(scaling).scaler
    old_best, new_best = _best_line(old), _best_line(new)
    miss, best = old_units.from_original(line), np.zeros_like(line)
    if old_best is not None and new_best is not None:
        miss, best = miss - old_units.from_original(old_best), new_units.from_original(new_best)

    def is_near(theta: Array) -> bool:
        error = new_units.from_original(scaler.to_original(theta)) - (best + miss)
        return bool(length(error) <= ROUNDING * length(miss))

    return _rounded(np.array(new.model_for(scaling).theta_for(new_units.to_original(best + miss))), is_near)


def _standard_units(analysis: Analysis) -> Scaler:
    """Return the scaler under which the terms, and a y of numbers, have a standard deviation of 1."""
    fit, terms = analysis.scene.last_fit, analysis.current_model.terms
    return Scaler(terms, Scaling.ZSCORE, sample_std=False, shift=fit.intercept, scale_y=not fit.classifies)


def _best_line(analysis: Analysis) -> Array | None:
    """Return the best fit in original units. Classes that a line can part have none."""
    minima = analysis.objective.minima
    return analysis.current_model.scaler.to_original(minima[0]) if len(minima) else None


def _rounded(values: Array, is_near: Callable[[Array], bool]) -> tuple[float, ...]:
    """Round the values to the fewest digits at which they are still near enough."""
    without_noise = np.where(np.abs(values) < NOISE * np.abs(values).max(), 0.0, values)
    for digits in range(1, MOST_DIGITS):
        rounded = tuple(float(f"{value:.{digits}g}") for value in without_noise)
        if is_near(np.array(rounded)):
            return rounded
    return tuple(values.tolist())


def _pointing_within(beat: Beat, rows: int) -> Beat:
    return beat.but(callouts=tuple(callout for callout in beat.callouts if callout.row <= rows))
