"""This panel shows the normal equation with its numbers."""

from functools import partial

from gdviz.analysis.frame import Frame
from gdviz.analysis.normal_equation import NormalEquation
from gdviz.i18n import phrase, tr
from gdviz.marks.looks import CURRENT, MUTED
from gdviz.marks.mark import Mark
from gdviz.marks.panel import Panel
from gdviz.marks.room import Room
from gdviz.marks.table import Brackets, Cell, FullestTable, Sentence, Sizing, Table, TableColumn, TableRow
from gdviz.text.numbers import number

DIGITS = 5
LINE = 1.45  # ems
LINES_OF_WORDS = 2  # The titles and the remark take at least so many lines from the numbers.
NUMBERS = TableColumn(inset=0.4, gap=0.4)
BEFORE_THETA, FOR_EQUALS = TableColumn(gap=0.6), TableColumn(gap=2.0)  # These two columns are blank.


def describe(frame: Frame) -> str:
    return tr("The normal equation for {name}, with its numbers.", name=frame.names.theta)


def still(frame: Frame, room: Room) -> list[Mark]:
    model, quadratic = frame.analysis.model, frame.analysis.objective.quadratic
    if model is None or quadratic is None:
        return []
    equation = NormalEquation(model, quadratic)
    most_rows = max(int(room.height / LINE) - LINES_OF_WORDS, 2)
    column_counts = range(min(equation.size, most_rows), 0, -1)  # The matrix is never wider than it is high.
    return [FullestTable(column_counts, partial(_table, frame, room, equation), smallest_size=0.85)]


def _table(frame: Frame, room: Room, equation: NormalEquation, column_count: int) -> Table:
    """Return the equation with so many columns of its matrix, and dots for any others."""
    order, best = equation.positions_of(_order(frame)), frame.analysis.minima
    matrix = equation.columns(order[:column_count]).T
    solution = best[0][frame.analysis.objective.free] if len(best) else None
    more_columns = ["⋯"] if column_count < equation.size else []

    def row(left: list[str], theta: str, right: str) -> TableRow:
        left_cells = map(Cell, [*left, *more_columns])
        return TableRow([*left_cells, Cell(""), Cell(theta, CURRENT), Cell(""), Cell(right)])

    def row_of(j: int) -> TableRow:
        theta = "?" if solution is None else _number(solution[j])
        return row([_number(value) for value in matrix[j]], theta, _number(equation.right_side[j]))

    width = column_count + len(more_columns)
    return Table(
        columns=[*[NUMBERS] * width, BEFORE_THETA, NUMBERS, FOR_EQUALS, NUMBERS],
        row_count=equation.size,
        rows=lambda places: [row_of(order[place]) for place in places],
        remark=Sentence(_remark(frame, equation), MUTED),
        dots=row(["⋮"] * column_count, "⋮", "⋮"),
        brackets=[
            Brackets(range(width), _matrix_name(frame)),
            Brackets(range(width + 1, width + 2), _name_of_theta(frame), CURRENT),
            Brackets(range(width + 3, width + 4), "Xᵀy", sign="="),
        ],
        sizing=Sizing.SNUG,
        line_height=LINE,
        largest_size=2.0 if room.is_slide else 1.3,
        is_in_middle=True,
    )


def _order(frame: Frame) -> list[int]:
    """List the θ from the top. A lesson writes X with its ones first, whatever the notation."""
    return sorted(frame.names.order) if frame.is_on_a_page else frame.names.order


def _name_of_theta(frame: Frame) -> str:
    return "(b, w)" if frame.names.wb and frame.is_on_a_page else frame.names.theta


def _number(value: float) -> str:
    return number(value, DIGITS, longest=7)


def _matrix_name(frame: Frame) -> str:
    return "XᵀX + λL" if frame.scene.problem.is_penalised else "XᵀX"


def _remark(frame: Frame, equation: NormalEquation) -> str:
    if frame.analysis.objective.ill_conditioned:
        return tr("This is too ill-conditioned for 16 digits, so no solution is shown.")
    if equation.rank < equation.size:
        return tr(
            "XᵀX has no inverse: its rank is {rank} of {size}. This is one of many solutions.",
            rank=equation.rank,
            size=equation.size,
        )
    remarks = [f"{_name_of_theta(frame)} = ({_matrix_name(frame)})⁻¹ Xᵀy"]
    if frame.scene.problem.is_penalised:
        remarks.append(frame.names.reword(tr("L is the identity, with 0 for θ₀")))
    if frame.scene.is_scaled:
        remarks.append(tr("X is scaled"))
    return ";  ".join(remarks)


PANEL = Panel(
    menu_title=phrase("Normal equation"), describe=describe, still=still, weight=1.3, is_self_evident=True
)
