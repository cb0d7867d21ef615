"""This panel shows every row's share of this step, so that it can be checked by hand."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from gdviz.analysis.frame import Frame, Pointed
from gdviz.analysis.worked_step import Worksheet
from gdviz.core.costs.losses import LOSSES, Loss
from gdviz.core.data.scaling import Scaling
from gdviz.i18n import phrase, tr
from gdviz.marks.gestures import Hover, Spot
from gdviz.marks.looks import CURRENT
from gdviz.marks.mark import Mark
from gdviz.marks.panel import Heading, Panel
from gdviz.marks.room import Room
from gdviz.marks.table import Align, Cell, Sizing, Table, TableColumn, TableRow
from gdviz.panels.shared.lists import heading_cells, list_columns, row_number
from gdviz.panels.shared.worked import WAYS_TO_WORK_A_STEP
from gdviz.scene.scene import Scene
from gdviz.scene.teaching import Phase
from gdviz.scene.view import Hidden
from gdviz.text.numbers import count, indexed, number

DIGITS = 5
FIRST_WIDTH = 4.6  # ems
FEW_ROWS = 4  # Alone on a page, a sheet of one feature and no more rows than these is written large.
LARGE_TEXT = 2.3  # ems
MOST_TERMS_FIRST = 3  # Any more terms of a polynomial would push the working out of view, so they come last.


class WorksheetLine(NamedTuple):
    """A WorksheetLine holds the texts of one line of the worksheet. Any that are not given stay blank."""

    label: str
    x: Sequence[str] = ()
    terms: Sequence[str] = ()  # These are what descent sees: the features and their powers, scaled.
    y: str = ""
    h: str = ""
    error: str = ""
    fresh_errors: Sequence[str] = ()  # A sequential update works the error out again for each θ after θ₀.
    products: Sequence[str] = ()
    loss: str = ""


def describe(frame: Frame) -> str:
    now = frame.now[0]
    return tr(
        "A table of each row's share of step {step}. J is {cost}.",
        step=count(now.step),
        cost=number(now.cost, DIGITS),
    )


def heading(frame: Frame, room: Room) -> Heading:
    title = tr("Worksheet, step {step}", step=count(frame.now[0].step))
    return Heading(title, [] if frame.analysis.is_empty else _notes(frame))


def moving(frame: Frame, room: Room) -> list[Mark]:
    if _is_large(frame):
        return [_large_table(frame)]
    sheet, headings, pointed = _sheet(frame), _headings(frame), frame.pointed.example
    table = Table(
        list_columns(headings, FIRST_WIDTH),
        row_count=sheet.count,
        rows=partial(_rows, frame),
        headings=heading_cells(headings),
        footer=[TableRow.of(_in_columns(texts, frame.scene), CURRENT) for texts in _footer(frame)],
        highlighted=None if pointed is None else sheet.position_of(pointed),
    )
    return [table]


def hover(frame: Frame, room: Room, spot: Spot) -> Hover:
    if spot.row is None or _is_large(frame):
        return Hover()
    (example,) = _sheet(frame).rows(spot.row, spot.row + 1).examples.tolist()
    return Hover(pointed=Pointed(example=example))


def _is_large(frame: Frame) -> bool:
    """Tell whether a page has room for the large sheet, and its sums give the slopes that it names."""
    is_alone = frame.is_on_a_page and len(frame.scene.visible_panels) == 1
    is_short = frame.scene.problem.size == 2 and frame.analysis.examples.m <= FEW_ROWS
    return is_alone and is_short and frame.now[0].uses_whole_gradient


def _large_table(frame: Frame) -> Table:
    """Return a short sheet for the back row, with the name of each slope under its column."""
    headings, footer = _headings(frame), _footer(frame)
    rows = [TableRow.of(_in_columns(texts, frame.scene), CURRENT) for texts in footer]
    if not frame.scene.view.hides(Hidden.GRADIENT):
        first, second = (f"∂J/∂{frame.names.parameter(j)}" for j in (0, 1))
        rows[-1] = TableRow([Cell(text, CURRENT, bold=True) for text in rows[-1].texts])
        rows.append(TableRow.of(_in_columns(WorksheetLine("", error=first, products=[second]), frame.scene)))
    # The headings are a row like any other, so that they grow too.
    body = [TableRow(heading_cells(headings)), *_rows(frame, range(_sheet(frame).count))]
    return Table(
        [TableColumn(Align.LEFT, gap=0.6), *(TableColumn(Align.RIGHT, gap=1.2) for _ in headings[1:])],
        row_count=len(body),
        rows=lambda places: [body[place] for place in places],
        footer=rows,
        sizing=Sizing.SNUG,
        largest_size=LARGE_TEXT,
        is_in_middle=True,
    )


def _sheet(frame: Frame) -> Worksheet:
    return Worksheet(frame.analysis.current_model, frame.now[0])


def _loss(frame: Frame) -> Loss:
    return LOSSES[frame.scene.last_fit.loss]


def _notes(frame: Frame) -> list[str]:
    """Return how J comes from the sum of the last column, and then J alone."""
    sheet, loss, is_penalised = _sheet(frame), _loss(frame), frame.scene.problem.is_penalised
    if frame.analysis.run.batches:
        return [tr("batch of {size}", size=count(sheet.count))]
    cost = number(frame.now[0].cost, DIGITS)
    divisor = loss.divisor * sheet.count // frame.scene.last_fit.cost.weight(loss, sheet.count)
    if divisor == 1 and not is_penalised:
        return [f"J = {cost}"]
    working = number(loss.divisor * sheet.loss_sum, DIGITS)
    if divisor != 1:
        working += f" / {count(divisor)}"
    if is_penalised:
        working += f" + {number(sheet.penalty, DIGITS)}"
    return [f"J = {working} = {cost}", f"J = {cost}"]


def _headings(frame: Frame) -> list[str]:
    names = frame.names
    error, loss = map(tr, _loss(frame).headings)
    terms = names.terms(names.x_prime)
    texts = WorksheetLine(
        label="i",
        x=names.terms()[: names.features],
        terms=terms,
        y=f"y{names.y_prime}",
        h=f"{names.h}{names.y_prime}(x)",
        error=error,
        fresh_errors=[indexed(error, j) for j in range(1, names.size)],
        products=[f"{error}·{term}" for term in terms],
        loss=loss,
    )
    return _in_columns(texts, frame.scene)


def _rows(frame: Frame, places: range) -> list[TableRow]:
    worked, divisor = _sheet(frame).rows(places.start, places.stop), _loss(frame).divisor
    rows = []
    for i, example in enumerate(worked.examples.tolist()):
        error, *fresh_errors = _numbers(worked.errors[i].tolist())
        texts = WorksheetLine(
            label=row_number(frame.analysis, example),
            x=_numbers(worked.x[i].tolist()),
            terms=_numbers(worked.scaled[i].tolist()),
            y=number(worked.y[i], DIGITS),
            h=number(worked.h[i], DIGITS),
            error=error,
            fresh_errors=fresh_errors,
            products=_numbers(worked.products[i, 1:].tolist()) if frame.reveals(Phase.GRADIENT) else (),
            loss=number(divisor * worked.losses[i], DIGITS),
        )
        rows.append(TableRow.of(_in_columns(texts, frame.scene)))
    return rows


def _footer(frame: Frame) -> list[WorksheetLine]:
    """Return the sums of the columns, and the lines that make the gradient of them."""
    sheet, loss, scene = _sheet(frame), _loss(frame), frame.scene
    total = number(loss.divisor * sheet.loss_sum, DIGITS)
    if scene.view.hides(Hidden.GRADIENT):
        return [WorksheetLine(tr("sum"), loss=total)]

    def line(label: str, values: Iterable[float]) -> WorksheetLine:
        cells = _numbers(values) if frame.reveals(Phase.GRADIENT) else ["?" for _ in values]
        return WorksheetLine(label, error=cells[0], products=cells[1:])

    gradient = sheet.gradient
    lines = [line(tr("sum"), sheet.product_sums)._replace(loss=total), line(_operation(frame), gradient)]
    if scene.problem.is_penalised:
        lines.append(line(tr("+ penalty"), [gradient[0], *frame.now[0].gradient[1:]]))
    if not frame.analysis.run.updates_in_turn:  # Those slopes are taken at different θ.
        lines[-1] = lines[-1]._replace(h="∇J:")
    return lines


def _operation(frame: Frame) -> str:
    """Return what turns the sums into the gradient under the course's convention, such as “× 2 ÷ 50”."""
    convention = frame.scene.last_fit.cost
    multiple = convention.multiple(_loss(frame))
    if not convention.averaged:
        return f"× {multiple}"
    division = f"÷ {count(_sheet(frame).count)}"
    return division if multiple == 1 else f"× {multiple} {division}"


def _numbers(values: Iterable[float]) -> list[str]:
    return [number(value, DIGITS) for value in values]


def _in_columns(texts: WorksheetLine, scene: Scene) -> list[str]:
    """Put a line's texts in the order of the columns, leaving out those that this scene has no use for."""
    fit, run = scene.last_fit, scene.runs.current
    blank = [""] * (scene.problem.size - 1)
    x, terms = texts.x or blank[: len(fit.features)], texts.terms or blank
    products = texts.products or blank
    if scene.view.hides(Hidden.GRADIENT):
        products = []
    elif run.sequential:
        products = list(chain.from_iterable(zip(texts.fresh_errors or blank, products, strict=True)))
    working = [texts.y, texts.h, texts.error, *products, texts.loss]
    if fit.degree > 1 and len(terms) > MOST_TERMS_FIRST:
        return [texts.label, *x, *working, *terms]
    if len(terms) > 1:
        return [texts.label, *terms, *working]
    if run.scaling is Scaling.NONE:
        return [texts.label, *x, *working]
    return [texts.label, *x, *terms, *working]


PANEL = Panel(
    menu_title=phrase("Worksheet"),
    describe=describe,
    heading=heading,
    moving=moving,
    has_symbols=True,
    hover=hover,
    weight=1.7,
    alternatives=WAYS_TO_WORK_A_STEP,
    options=("next-phase",),
)
